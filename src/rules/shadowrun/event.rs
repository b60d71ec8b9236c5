//! What can happen in Shadowrun alone: each subsystem has its own events.

use super::{combat, dice_tests, health, magic, matrix};
use crate::rules::{CharacterId, knowledge::Trace, subsystems::join_subsystems};

join_subsystems! {
    pub enum Event of Shadowrun {
        DiceTests(dice_tests::Event),
        Combat(combat::Event),
        Magic(magic::Event),
        Health(health::Event),
        Matrix(matrix::Event),
    }
}

impl Event {
    pub(in crate::rules) fn trace(&self) -> Option<Trace> {
        match self {
            Self::DiceTests(event) => event.trace(),
            Self::Combat(event) => event.trace(),
            Self::Magic(event) => event.trace(),
            Self::Health(_) | Self::Matrix(_) => None,
        }
    }

    pub(in crate::rules) fn parties(&self) -> (Option<CharacterId>, Option<CharacterId>) {
        match self {
            Self::DiceTests(event) => (event.who(), None),
            Self::Combat(event) => (event.who(), None),
            Self::Magic(event) => (event.who(), None),
            Self::Health(event) => (Some(event.who()), None),
            Self::Matrix(event) => {
                let (who, other) = event.parties();
                (Some(who), other)
            }
        }
    }
}
