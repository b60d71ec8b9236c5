//! What a GM can do with the field.

use pathfinding::prelude::bfs_reach;
use serde::{Deserialize, Serialize};

use super::{
    Event, Field, Ground, Size, Walker,
    route::{Route, check_free, standing},
};
use crate::rules::{self, CharacterId, Hex, Refusal, SizeLimit, Text, ruling::Ruling, stage};

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Action {
    /// Makes a field or resizes it, or with `None` takes it away.
    Lay(Option<Size>),
    Draw {
        ground: Ground,
        hexes: Vec<Hex>,
    },
    /// A group is spread round the hex. With `None` they are taken off.
    Place {
        who: Vec<CharacterId>,
        at: Option<Hex>,
    },
    Move {
        who: CharacterId,
        to: Destination,
    },
}

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Destination {
    Hex(Hex),
    /// Into reach of someone.
    Beside(CharacterId),
}

/// A whole field, as a roster brings it.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Plan {
    pub size: Size,
    pub walls: Vec<Hex>,
    pub rough: Vec<Hex>,
    /// Where characters stand, by their names.
    pub places: Vec<(Text, Hex)>,
}

/// A `Text` here is a character's name.
#[derive(Debug, Clone, PartialEq)]
pub enum FieldRefusal {
    NoField,
    OffTheField(Hex, Size),
    Wall(Hex),
    Occupied(Hex, Text),
    NotPlaced(Text),
    ThereAlready(Text),
    NoWay(Text, Hex),
    NoRoom(Hex),
}

impl From<FieldRefusal> for Refusal {
    fn from(refusal: FieldRefusal) -> Self {
        Self::Field(refusal)
    }
}

impl From<Event> for rules::Event {
    fn from(event: Event) -> Self {
        Self::Field(event)
    }
}

fn field(ruling: &Ruling) -> Result<Field, FieldRefusal> {
    ruling.game.field.clone().ok_or(FieldRefusal::NoField)
}

pub fn decide(ruling: &mut Ruling, action: &Action) -> Result<(), Refusal> {
    match action {
        Action::Lay(size) => lay(ruling, *size),
        Action::Draw { ground, hexes } => draw(ruling, *ground, hexes),
        Action::Place { who, at: Some(hex) } => place(ruling, who, *hex),
        Action::Place { who, at: None } => {
            field(ruling)?;
            for &who in who {
                ruling.emit(Event::Placed { who, at: None });
            }
            Ok(())
        }
        &Action::Move { who, to } => {
            let route = Walker::new(&ruling.game, who)?.route(to)?;
            walk(ruling, who, &route)
        }
    }
}

/// A move along a route that has been found.
pub fn walk(ruling: &mut Ruling, who: CharacterId, route: &Route) -> Result<(), Refusal> {
    ruling.living(who)?;
    ruling.actor(who)?;
    ruling.emit(Event::Moved { who, to: route.hexes[route.hexes.len() - 1], cost: route.cost });
    ruling.game.system.rules().pay_for_a_move(ruling, who, route.cost)
}

/// Characters who are outside a smaller field are taken off it.
fn lay(ruling: &mut Ruling, size: Option<Size>) -> Result<(), Refusal> {
    let Some(size) = size else {
        field(ruling)?;
        ruling.emit(Event::Laid(None));
        return Ok(());
    };
    SizeLimit::Field.check(size.is_sound())?;
    let old = ruling.game.field.clone();
    ruling.emit(Event::Laid(Some(size)));
    for (who, _) in old.iter().flat_map(Field::places).filter(|&(_, hex)| !size.holds(hex)) {
        ruling.emit(Event::Placed { who, at: None });
    }
    Ok(())
}

fn draw(ruling: &mut Ruling, ground: Ground, hexes: &[Hex]) -> Result<(), Refusal> {
    let field = field(ruling)?;
    if let Some(&hex) = hexes.iter().find(|&&hex| !field.size.holds(hex)) {
        return Err(FieldRefusal::OffTheField(hex, field.size).into());
    }
    if ground == Ground::Wall
        && let Some((who, hex)) = field.places().find(|(_, hex)| hexes.contains(hex))
    {
        return Err(FieldRefusal::Occupied(hex, ruling.game.name(Some(who))).into());
    }
    ruling.emit(Event::Drawn { ground, hexes: hexes.into() });
    Ok(())
}

/// A group takes the nearest free hexes on this side of any wall.
fn place(ruling: &mut Ruling, those: &[CharacterId], centre: Hex) -> Result<(), Refusal> {
    let field = field(ruling)?;
    if let Some(absent) =
        those.iter().filter_map(|&who| ruling.game.character(who)).find(|one| one.is_offstage())
    {
        return Err(Refusal::Offstage(absent.name.clone()));
    }
    let mut taken = standing(&ruling.game, &field);
    taken.retain(|_, who| !those.contains(who));
    check_free(&ruling.game, &field, &taken, centre)?;
    let is_passable = |hex: &Hex| field.ground(*hex).is_some_and(|ground| ground != Ground::Wall);
    let around = bfs_reach(centre, |hex| hex.neighbours().filter(is_passable));
    let mut free = around.filter(|hex| !taken.contains_key(hex));
    for &who in those {
        let hex = free.next().ok_or(FieldRefusal::NoRoom(centre))?;
        ruling.emit(Event::Placed { who, at: Some(hex) });
    }
    Ok(())
}

impl Plan {
    /// Lays out the plan, in place of any field that there is.
    pub(in crate::rules) fn lay_out(&self, ruling: &mut Ruling) -> Result<(), Refusal> {
        if ruling.game.field.is_some() {
            lay(ruling, None)?;
        }
        lay(ruling, Some(self.size))?;
        for (ground, hexes) in [(Ground::Wall, &self.walls), (Ground::Rough, &self.rough)] {
            if !hexes.is_empty() {
                draw(ruling, ground, hexes)?;
            }
        }
        for (name, hex) in &self.places {
            let who = ruling.game.named(name).ok_or(Refusal::NoSuch { name: name.clone() })?.id;
            stage::bring_on(ruling, who)?;
            place(ruling, &[who], *hex)?;
        }
        Ok(())
    }
}
