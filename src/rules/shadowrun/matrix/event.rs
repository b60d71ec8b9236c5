//! The events of the Matrix, and the state that they change. An event, with whatever it carries,
//! is part of the session file's format.

use std::{collections::BTreeMap, sync::Arc};

use serde::{Deserialize, Serialize};
use strum::VariantNames;

use crate::rules::{
    CharacterId,
    shadowrun::{CONVERGENCE, Overwatch},
};

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, VariantNames)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Event {
    Overwatch { who: CharacterId, overwatch: Overwatch },
}

impl Event {
    pub fn is_convergence(&self) -> bool {
        matches!(self, Self::Overwatch { overwatch, .. } if overwatch.score == CONVERGENCE)
    }

    pub(in crate::rules) fn who(&self) -> CharacterId {
        match *self {
            Self::Overwatch { who, .. } => who,
        }
    }
}

#[derive(Debug, Clone, Default, PartialEq)]
pub struct State {
    overwatches: Arc<BTreeMap<CharacterId, Overwatch>>,
}

impl State {
    pub fn overwatch(&self, who: CharacterId) -> Overwatch {
        self.overwatches.get(&who).copied().unwrap_or_default()
    }

    pub(in crate::rules::shadowrun) fn forget(&mut self, who: CharacterId) {
        Arc::make_mut(&mut self.overwatches).remove(&who);
    }

    pub(in crate::rules::shadowrun) fn apply(&mut self, event: &Event) {
        match event {
            Event::Overwatch { who, overwatch } => {
                Arc::make_mut(&mut self.overwatches).insert(*who, *overwatch);
            }
        }
    }
}
