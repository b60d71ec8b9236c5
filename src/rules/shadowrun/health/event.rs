//! The events of damage and healing, and the state that they change. An event, with whatever it carries,
//! is part of the session file's format.

use std::{collections::BTreeMap, sync::Arc};

use serde::{Deserialize, Serialize};
use strum::VariantNames;

use super::monitor::Monitor;
use crate::rules::{CharacterId, Track};

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, VariantNames)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Event {
    Monitor { who: CharacterId, monitor: Monitor },
    Tended { who: CharacterId, dice: i32 },
}

impl Event {
    pub(in crate::rules) fn who(&self) -> CharacterId {
        match *self {
            Self::Monitor { who, .. } | Self::Tended { who, .. } => who,
        }
    }
}

#[derive(Debug, Clone, Default, PartialEq)]
pub struct State {
    monitors: Arc<BTreeMap<CharacterId, Monitor>>,
}

impl State {
    pub(in crate::rules::shadowrun) fn monitor(&self, who: CharacterId) -> Monitor {
        self.monitors.get(&who).copied().unwrap_or_default()
    }

    pub fn damage(&self, who: CharacterId, track: Track) -> i32 {
        self.monitor(who).damage(track)
    }

    /// The boxes of drain on both tracks.
    pub fn drain(&self, who: CharacterId) -> i32 {
        Track::BOTH.into_iter().map(|track| self.monitor(who).drain(track)).sum()
    }

    pub(in crate::rules::shadowrun) fn forget(&mut self, who: CharacterId) {
        Arc::make_mut(&mut self.monitors).remove(&who);
    }

    pub(in crate::rules::shadowrun) fn apply(&mut self, event: &Event) {
        match event {
            Event::Monitor { who, monitor } => {
                _ = Arc::make_mut(&mut self.monitors).insert(*who, *monitor);
            }
            Event::Tended { who, dice } => {
                Arc::make_mut(&mut self.monitors).entry(*who).or_default().tending = *dice;
            }
        }
    }
}
