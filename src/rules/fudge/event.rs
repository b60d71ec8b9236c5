//! What can happen in FUDGE alone: each subsystem has its own events.

use super::{checks, combat, health};
use crate::rules::{CharacterId, Secret, knowledge::Trace, subsystems::join_subsystems};

join_subsystems! {
    pub enum Event of Fudge {
        Checks(checks::Event),
        Combat(combat::Event),
        Health(health::Event),
    }
}

impl Event {
    pub(in crate::rules) fn trace(&self) -> Option<Trace> {
        matches!(self, Self::Combat(combat::Event::Engaged { .. }))
            .then_some(Trace::Sets(Secret::Target))
    }

    pub(in crate::rules) fn parties(&self) -> (Option<CharacterId>, Option<CharacterId>) {
        match self {
            Self::Checks(event) => (event.who(), None),
            Self::Combat(event) => event.parties(),
            Self::Health(event) => event.parties(),
        }
    }
}
