//! The actions of damage and healing, and which rule decides each.

use serde::{Deserialize, Serialize};
use strum::VariantNames;

use crate::rules::{
    CharacterId, Odds, Refusal,
    ruling::Ruling,
    shadowrun::{Drug, FirstAid, Resistance, Tending},
};

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, VariantNames)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Action {
    Treat(FirstAid),
    Tend(Tending),
    Drug {
        who: CharacterId,
        drug: Drug,
    },
    Resist(Resistance),
    /// The next try of a hospital's doctor on this patient.
    Doctor(CharacterId),
}

pub fn decide(ruling: &mut Ruling, action: &Action) -> Result<(), Refusal> {
    match *action {
        Action::Treat(ref first_aid) => first_aid.decide(ruling),
        Action::Tend(ref tending) => tending.decide(ruling),
        Action::Resist(ref resistance) => resistance.decide(ruling),
        Action::Drug { who, drug } => drug.take(ruling, who),
        Action::Doctor(patient) => super::nursing::doctor(ruling, patient),
    }
}

pub fn odds(ruling: &mut Ruling, action: &Action) -> Result<Odds, Refusal> {
    match *action {
        Action::Resist(ref resistance) => resistance.odds(ruling),
        Action::Treat(ref first_aid) => first_aid.odds(ruling),
        Action::Tend(ref tending) => tending.odds(ruling),
        Action::Drug { .. } | Action::Doctor(_) => Err(Refusal::NoOdds),
    }
}
