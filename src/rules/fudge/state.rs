//! What a FUDGE game remembers: its house rules, and the state of each subsystem.

use super::{Event, Severity, checks, combat, health, house::House};
use crate::rules::CharacterId;

#[derive(Debug, Clone, Default, PartialEq)]
pub struct State {
    pub(super) house: House,
    pub checks: checks::State,
    pub combat: combat::State,
    pub health: health::State,
}

impl State {
    /// The least damage that makes such a wound.
    pub fn least_damage(&self, severity: Severity) -> i32 {
        self.house.wound_table[severity as usize]
    }

    pub(in crate::rules) fn forget(&mut self, who: CharacterId) {
        self.combat.forget(who);
        self.health.forget(who);
    }

    pub(in crate::rules) fn apply(&mut self, event: &Event) {
        match event {
            Event::Checks(event) => self.checks.apply(event),
            Event::Combat(event) => self.combat.apply(event),
            Event::Health(event) => self.health.apply(event),
        }
    }
}
