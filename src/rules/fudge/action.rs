//! What a GM can do in FUDGE alone: each subsystem has its own actions.

use super::{Severity, checks, combat, health};
use crate::rules::{Odds, Refusal, Text, ruling::Ruling, subsystems::join_subsystems};

join_subsystems! {
    pub enum Action of Fudge {
        Checks(checks::Action),
        Combat(combat::Action),
        Health(health::Action),
    }
}

pub fn decide(ruling: &mut Ruling, action: &Action) -> Result<(), Refusal> {
    match action {
        Action::Checks(action) => checks::decide(ruling, action),
        Action::Combat(action) => combat::decide(ruling, action),
        Action::Health(action) => health::decide(ruling, action),
    }
}

pub fn odds(ruling: &mut Ruling, action: &Action) -> Result<Odds, Refusal> {
    match action {
        Action::Checks(action) => checks::odds(ruling, action),
        Action::Combat(action) => combat::odds(ruling, action),
        Action::Health(action) => health::odds(ruling, action),
    }
}

/// Why one of these cannot be done.
#[derive(Debug, Clone, PartialEq)]
pub enum OwnRefusal {
    NoDoses { herb: Text },
    NoSuchWound { who: Text, wound: Severity },
    NoPoints(Text),
    NothingForAPoint { who: Text, is_for_a_wound: bool },
}
