//! Grunts, machines and spirits: characters who are not built like an ordinary person (B).

use serde::{Deserialize, Serialize};

use super::{Ratings, SpiritKind, Trait, combat};
use crate::rules::{self, CharacterId, Sheet, Value, ruling::Ruling, text::split_number};

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum BodyType {
    Grunt,
    Drone,
    Vehicle,
    Spirit(SpiritKind),
}

impl BodyType {
    /// The key of the trait that gives it.
    pub fn key(self) -> &'static str {
        match self {
            Self::Grunt => "grunt",
            Self::Drone => "drone",
            Self::Vehicle => "vehicle",
            Self::Spirit(_) => "spirit",
        }
    }

    pub fn is_a_machine(self) -> bool {
        matches!(self, Self::Drone | Self::Vehicle)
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
        let twice_pilot = || 2 * sheet.rating(Trait::Pilot);
        if let Self::Spirit(kind) = self {
            kind.implies(sheet, name)
        } else if !self.is_a_machine() {
            None
        } else if name == Trait::Initiative {
            Some(Value::Initiative { base: twice_pilot(), dice: 4 })
        } else {
            matches!(name, Trait::Attack | Trait::Defence).then(|| Value::Number(twice_pilot()))
        }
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
