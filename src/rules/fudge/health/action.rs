//! The actions of wounds and healing, and which rule decides each.

use serde::{Deserialize, Serialize};
use strum::VariantNames;

use super::{medicine, wounds};
use crate::rules::{
    CharacterId, Odds, Refusal,
    fudge::{Herb, Severity, Treat},
    ruling::Ruling,
};

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, VariantNames)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Action {
    Treat(Treat),
    Herb(Herb),
    /// Adds to the doses that there are, or takes from them.
    Restock {
        herb: Herb,
        by: i32,
    },
    /// Removes one wound of this level from each.
    Mend {
        who: Vec<CharacterId>,
        wound: Severity,
    },
}

pub fn decide(ruling: &mut Ruling, action: &Action) -> Result<(), Refusal> {
    match action {
        Action::Treat(treat) => treat.decide(ruling),
        Action::Herb(herb) => medicine::stock(ruling, herb),
        Action::Restock { herb, by } => medicine::restock(ruling, herb, *by),
        Action::Mend { who, wound } => wounds::mend(ruling, who, *wound),
    }
}

pub fn odds(ruling: &mut Ruling, action: &Action) -> Result<Odds, Refusal> {
    match action {
        Action::Treat(treat) => Ok(treat.set_up(ruling)?.0.odds(|_, _, _| ())),
        Action::Herb(_) | Action::Restock { .. } | Action::Mend { .. } => Err(Refusal::NoOdds),
    }
}
