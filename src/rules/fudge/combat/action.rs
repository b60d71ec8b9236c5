//! The actions of combat, and which rule decides each.

use serde::{Deserialize, Serialize};
use strum::VariantNames;

use super::melee;
use crate::rules::{CharacterId, Odds, Refusal, fudge::Attack, ruling::Ruling};

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, VariantNames)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Action {
    Attack(Attack),
    Engage { target: CharacterId, foes: Vec<CharacterId> },
    Disengage(CharacterId),
}

pub fn decide(ruling: &mut Ruling, action: &Action) -> Result<(), Refusal> {
    match action {
        Action::Attack(attack) => attack.decide(ruling),
        Action::Engage { target, foes } => melee::engage_all(ruling, *target, foes),
        Action::Disengage(who) => {
            ruling.game.combatant(*who).map(|_| melee::disengage(ruling, *who))
        }
    }
}

pub fn odds(ruling: &mut Ruling, action: &Action) -> Result<Odds, Refusal> {
    match action {
        Action::Attack(attack) => attack.odds(ruling),
        Action::Engage { .. } | Action::Disengage(_) => Err(Refusal::NoOdds),
    }
}
