//! The optional field of hexes: its ground, and who stands where. The table's text asks for one (T),
//! and the rest is ours (D).

mod action;
mod distances;
mod event;
mod route;

use std::{collections::BTreeMap, sync::Arc};

pub use action::{Action, Destination, FieldRefusal, Plan};
pub(super) use action::{decide, walk};
pub use distances::Distances;
pub use event::Event;
pub use route::{Route, Walker};
use serde::{Deserialize, Serialize};

use super::{CharacterId, Game, Hex, max};

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Size {
    pub columns: u8,
    pub rows: u8,
    /// Across one hex.
    pub centimetres: i32,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Ground {
    #[default]
    Open,
    Rough,
    Wall,
}

/// Cheap to clone: what has not changed is shared.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Field {
    pub size: Size,
    /// Row by row.
    ground: Arc<Vec<Ground>>,
    places: Arc<BTreeMap<CharacterId, Hex>>,
}

impl Size {
    pub const USUAL_SCALE: i32 = 200;

    pub fn is_sound(self) -> bool {
        [self.columns, self.rows].iter().all(|side| (1..=max::FIELD).contains(side))
            && (1..=max::NUMBER).contains(&self.centimetres)
    }

    pub fn holds(self, hex: Hex) -> bool {
        (1..=self.columns).contains(&hex.column) && (1..=self.rows).contains(&hex.row)
    }

    /// Row by row.
    pub fn hexes(self) -> impl Iterator<Item = Hex> {
        (1..=self.rows)
            .flat_map(move |row| (1..=self.columns).map(move |column| Hex { column, row }))
    }

    fn index(self, hex: Hex) -> Option<usize> {
        let above = || usize::from(hex.row - 1) * usize::from(self.columns);
        self.holds(hex).then(|| above() + usize::from(hex.column - 1))
    }
}

impl Field {
    /// Whatever of an old field fits on it stays.
    fn new(size: Size, old: Option<&Self>) -> Self {
        let old_ground = |hex| old.and_then(|old| old.ground(hex)).unwrap_or_default();
        let places = old.into_iter().flat_map(Self::places).filter(|&(_, hex)| size.holds(hex));
        Self {
            size,
            ground: Arc::new(size.hexes().map(old_ground).collect()),
            places: Arc::new(places.collect()),
        }
    }

    /// `None` off the field.
    pub fn ground(&self, hex: Hex) -> Option<Ground> {
        Some(self.ground[self.size.index(hex)?])
    }

    /// How many steps on open ground it costs to enter a hex. `None` if nobody can.
    fn steps_to_enter(&self, hex: Hex) -> Option<i32> {
        match self.ground(hex)? {
            Ground::Open => Some(1),
            Ground::Rough => Some(2),
            Ground::Wall => None,
        }
    }

    pub fn place(&self, who: CharacterId) -> Option<Hex> {
        self.places.get(&who).copied()
    }

    pub fn places(&self) -> impl Iterator<Item = (CharacterId, Hex)> {
        self.places.iter().map(|(&who, &hex)| (who, hex))
    }

    pub(super) fn put(&mut self, who: CharacterId, at: Option<Hex>) {
        if self.place(who) != at {
            let places = Arc::make_mut(&mut self.places);
            _ = match at.filter(|&hex| self.size.holds(hex)) {
                Some(hex) => places.insert(who, hex),
                None => places.remove(&who),
            };
        }
    }

    /// The same ground, with only some of those who are on it.
    pub fn with_only(&self, is_kept: impl Fn(CharacterId) -> bool) -> Self {
        let places = self.places().filter(|&(who, _)| is_kept(who)).collect();
        Self { places: Arc::new(places), ..self.clone() }
    }

    pub(super) fn apply(field: &mut Option<Self>, event: &Event) {
        match (event, field.as_mut()) {
            (&Event::Laid(size), _) => *field = size.map(|size| Self::new(size, field.as_ref())),
            (Event::Drawn { ground, hexes }, Some(field)) => {
                let all = Arc::make_mut(&mut field.ground);
                for index in hexes.iter().filter_map(|&hex| field.size.index(hex)) {
                    all[index] = *ground;
                }
            }
            (&Event::Placed { who, at }, Some(field)) => field.put(who, at),
            (&Event::Moved { who, to, .. }, Some(field)) => field.put(who, Some(to)),
            (Event::Drawn { .. } | Event::Placed { .. } | Event::Moved { .. }, None) => {}
        }
    }
}

impl Game {
    pub fn hex_of(&self, who: CharacterId) -> Option<Hex> {
        self.field.as_ref()?.place(who)
    }

    pub fn centimetres_between(&self, one: CharacterId, other: CharacterId) -> Option<i32> {
        Some(self.distance(one, other)? * self.field.as_ref()?.size.centimetres)
    }

    /// The hexes between two characters, if both are on the field.
    pub fn distance(&self, one: CharacterId, other: CharacterId) -> Option<i32> {
        Some(self.hex_of(one)?.distance(self.hex_of(other)?))
    }
}
