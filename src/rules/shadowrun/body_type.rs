//! Grunts, machines, spirits and icons: characters who are not built like an ordinary person (B).

use serde::{Deserialize, Serialize};

use super::{
    Ratings, SpiritKind, Trait, combat,
    matrix::{IceKind, ice},
};
use crate::rules::{self, CharacterId, Sheet, Value, ruling::Ruling, text::split_number};

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum BodyType {
    Grunt,
    Drone,
    Vehicle,
    Spirit(SpiritKind),
    /// A host, with its rating.
    Host(i32),
    /// A lock or a camera, with its rating.
    Device(i32),
    Ice(IceKind),
}

impl BodyType {
    /// The key of the trait that gives it.
    pub fn key(self) -> &'static str {
        match self {
            Self::Grunt => "grunt",
            Self::Drone => "drone",
            Self::Vehicle => "vehicle",
            Self::Spirit(_) => "spirit",
            Self::Host(_) => "host",
            Self::Device(_) => "device",
            Self::Ice(_) => "ic",
        }
    }

    /// What it counts as where a number is wanted: its rating if it has one, and otherwise 1.
    pub fn number(self) -> i32 {
        if let Self::Host(rating) | Self::Device(rating) = self { rating } else { 1 }
    }

    /// The same with another rating, if it has one.
    pub fn rated(self, rating: i32) -> Option<Self> {
        match self {
            Self::Host(_) => Some(Self::Host(rating)),
            Self::Device(_) => Some(Self::Device(rating)),
            Self::Grunt | Self::Drone | Self::Vehicle | Self::Spirit(_) | Self::Ice(_) => None,
        }
    }

    pub fn is_a_machine(self) -> bool {
        matches!(self, Self::Drone | Self::Vehicle) || self.is_an_icon()
    }

    /// Whether it is in the game only for the Matrix.
    pub fn is_an_icon(self) -> bool {
        matches!(self, Self::Host(_) | Self::Device(_) | Self::Ice(_))
    }

    pub fn is_bodiless(self) -> bool {
        matches!(self, Self::Host(_) | Self::Ice(_))
    }

    /// Whether it only stands and is hacked.
    pub fn is_a_fixture(self) -> bool {
        matches!(self, Self::Host(_) | Self::Device(_))
    }

    /// Only people are thought of as medics (D).
    pub fn is_a_person(self) -> bool {
        self == Self::Grunt
    }

    pub(super) fn has_one_track(self) -> bool {
        self == Self::Grunt || self.is_a_machine()
    }

    /// What a trait is, on a sheet that does not set it.
    pub(super) fn implies(self, sheet: &Sheet, name: Trait) -> Option<Value> {
        match self {
            Self::Grunt => None,
            Self::Drone | Self::Vehicle => implied_for_a_machine(sheet, name),
            Self::Spirit(kind) => kind.implies(sheet, name),
            Self::Host(_) | Self::Device(_) | Self::Ice(_) => implied_for_an_icon(sheet, name),
        }
    }
}

/// A host, a device or IC has its rating in each mental attribute.
fn implied_for_an_icon(sheet: &Sheet, name: Trait) -> Option<Value> {
    let rating = || sheet.rating(Trait::DeviceRating);
    if name == Trait::Initiative {
        let base = rating() + sheet.rating(Trait::DataProcessing);
        return Some(Value::Initiative { base, dice: ice::INITIATIVE_DICE });
    }
    let is_mental =
        matches!(name, Trait::Logic | Trait::Intuition | Trait::Willpower | Trait::Charisma);
    is_mental.then(|| Value::Number(rating()))
}

/// A machine thinks and reacts with its Pilot. Where it would need an autosoft and has none, Pilot
/// stands in for that too (D).
fn implied_for_a_machine(sheet: &Sheet, name: Trait) -> Option<Value> {
    let pilot = || sheet.rating(Trait::Pilot);
    if name == Trait::Initiative {
        Some(Value::Initiative { base: 2 * pilot(), dice: 4 })
    } else if name == Trait::Attack {
        Some(Value::Number(pilot() + sheet.number(Trait::Targeting.id()).unwrap_or_else(pilot)))
    } else if name == Trait::Defence {
        Some(Value::Number(pilot() + sheet.number(Trait::Evasion.id()).unwrap_or_else(pilot)))
    } else {
        let is_the_pilots =
            matches!(name, Trait::Reaction | Trait::Logic | Trait::Intuition | Trait::Willpower);
        is_the_pilots.then(|| Value::Number(pilot()))
    }
}

/// Grunts of one name who arrive in one command are a squad, and share their initiative roll.
pub fn join_squad(ruling: &mut Ruling, who: CharacterId) {
    let squad_name = |who| {
        let character = ruling.game.character(who)?;
        (character.body_type() == Some(BodyType::Grunt)).then(|| split_number(&character.name).0)
    };
    let Some(name) = squad_name(who) else { return };
    let first = ruling.events.iter().find_map(|event| {
        let rules::Event::Added { who, .. } = *event else { return None };
        (squad_name(who) == Some(name)).then_some(who)
    });
    if let Some(leader) = first.filter(|&first| first != who) {
        ruling.emit(combat::Event::Squad { who, leader });
    }
}
