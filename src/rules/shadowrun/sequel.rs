//! What follows when an effect runs out.

use serde::{Deserialize, Serialize};

use super::Crash;
use crate::rules::{CharacterId, Refusal, ruling::Ruling};

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Sequel {
    Crash(Crash),
}

impl Sequel {
    pub(in crate::rules) fn follow(
        self,
        ruling: &mut Ruling,
        who: CharacterId,
    ) -> Result<(), Refusal> {
        match self {
            Self::Crash(crash) => crash.come(ruling, who),
        }
    }
}
