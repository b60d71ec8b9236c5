//! The actions of checks, and which rule decides each.

use serde::{Deserialize, Serialize};
use strum::VariantNames;

use super::check;
use crate::rules::{
    Odds, Refusal, Text,
    fudge::{Opposition, Side},
    ruling::Ruling,
};

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, VariantNames)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Action {
    Roll {
        side: Side,
        against: Opposition,
    },
    /// Declares skills hard.
    Hard(Vec<Text>),
}

pub fn decide(ruling: &mut Ruling, action: &Action) -> Result<(), Refusal> {
    match action {
        Action::Roll { side, against } => {
            check::set_up(ruling, side, against)?.resolve(ruling).map(drop)
        }
        Action::Hard(skills) => check::declare_hard(ruling, skills),
    }
}

pub fn odds(ruling: &mut Ruling, action: &Action) -> Result<Odds, Refusal> {
    match action {
        Action::Roll { side, against } => {
            Ok(check::set_up(ruling, side, against)?.odds(|_, _, _| ()))
        }
        Action::Hard(_) => Err(Refusal::NoOdds),
    }
}
