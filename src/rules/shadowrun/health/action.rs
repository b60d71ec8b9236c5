//! The actions of damage and healing, and which rule decides each.

use serde::{Deserialize, Serialize};
use strum::VariantNames;

use super::healing;
use crate::rules::{
    CharacterId, Modifier, Odds, Refusal,
    ruling::Ruling,
    shadowrun::{Drug, FirstAid, Resistance},
};

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, VariantNames)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Action {
    Treat(FirstAid),
    Tend { patient: CharacterId, healer: CharacterId, modifier: Modifier },
    Drug { who: CharacterId, drug: Drug },
    Resist(Resistance),
}

pub fn decide(ruling: &mut Ruling, action: &Action) -> Result<(), Refusal> {
    match *action {
        Action::Treat(ref first_aid) => first_aid.decide(ruling),
        Action::Tend { patient, healer, ref modifier } => {
            healing::tend(ruling, patient, healer, modifier)
        }
        Action::Resist(ref resistance) => resistance.decide(ruling),
        Action::Drug { who, drug } => drug.take(ruling, who),
    }
}

pub fn odds(ruling: &mut Ruling, action: &Action) -> Result<Odds, Refusal> {
    match *action {
        Action::Resist(ref resistance) => resistance.odds(ruling),
        Action::Treat(ref first_aid) => first_aid.odds(ruling),
        Action::Tend { patient, healer, ref modifier } => {
            healing::medicine(ruling, patient, healer, modifier)?.odds(ruling.game.shadowrun.house)
        }
        Action::Drug { .. } => Err(Refusal::NoOdds),
    }
}
