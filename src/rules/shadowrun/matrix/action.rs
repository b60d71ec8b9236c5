//! The actions of the Matrix, and which rule decides each.

use serde::{Deserialize, Serialize};
use strum::VariantNames;

use super::overwatch;
use crate::rules::{CharacterId, Refusal, ruling::Ruling, shadowrun::Mode};

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, VariantNames)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Action {
    Overwatch { who: CharacterId, number: i32, is_a_change: bool },
    Mode { who: CharacterId, mode: Mode },
}

pub fn decide(ruling: &mut Ruling, action: &Action) -> Result<(), Refusal> {
    match *action {
        Action::Mode { who, mode } => mode.enter(ruling, who),
        Action::Overwatch { who, number, is_a_change } => {
            overwatch::set(ruling, who, number, is_a_change)
        }
    }
}
