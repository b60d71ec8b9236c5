//! What a spirit is made of: its kind and its Force (B).

use serde::{Deserialize, Serialize};

use crate::rules::{
    Sheet, Value,
    shadowrun::{BodyType, Ratings, Trait},
};

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum SpiritKind {
    Air,
    Beasts,
    Earth,
    Fire,
    Man,
    Water,
}

/// The attributes that differ from a spirit's Force, in the order of [`SpiritKind::changes`].
const CHANGED: [Trait; 6] =
    [Trait::Body, Trait::Agility, Trait::Reaction, Trait::Strength, Trait::Logic, Trait::Intuition];

impl SpiritKind {
    pub const ALL: [Self; 6] =
        [Self::Air, Self::Beasts, Self::Earth, Self::Fire, Self::Man, Self::Water];

    /// What the kind adds to Force for each attribute, and to twice Force for initiative.
    fn changes(self) -> ([i32; 6], i32) {
        match self {
            Self::Air => ([-2, 3, 4, -3, 0, 0], 4),
            Self::Beasts => ([2, 1, 0, 2, 0, 0], 0),
            Self::Earth => ([4, -2, -1, 4, -1, 0], -1),
            Self::Fire => ([1, 2, 3, -2, 0, 1], 3),
            Self::Man => ([1, 0, 2, -2, 0, 1], 2),
            Self::Water => ([0, 1, 2, 0, 0, 0], 2),
        }
    }

    /// Everything else follows from these two traits, so a new Force changes all of it.
    pub fn sheet(self, force: i32) -> Sheet {
        let body_type = BodyType::Spirit(self);
        let traits = vec![
            (body_type.key().into(), Value::BodyType { body_type }),
            (Trait::Force.id().into(), Value::Number(force)),
        ];
        Sheet { traits, ..Sheet::default() }
    }

    /// What a trait is, on a spirit's sheet that does not set it.
    pub(in crate::rules::shadowrun) fn implies(self, sheet: &Sheet, name: Trait) -> Option<Value> {
        let force = || sheet.rating(Trait::Force);
        let (changes, initiative) = self.changes();
        if name == Trait::Initiative {
            Some(Value::Initiative { base: 2 * force() + initiative, dice: 2 })
        } else if name == Trait::Hardened {
            Some(Value::Number(2 * force()))
        } else if name.is_attribute() && !matches!(name, Trait::Essence | Trait::Resonance) {
            let change = CHANGED
                .iter()
                .position(|&changed| changed == name)
                .map_or(0, |place| changes[place]);
            Some(Value::Number((force() + change).max(1)))
        } else {
            None
        }
    }
}
