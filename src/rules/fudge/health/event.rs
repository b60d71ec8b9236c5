//! The events of wounds and healing, and the state that they change. An event, with whatever it carries,
//! is part of the session file's format.

use std::{collections::BTreeMap, sync::Arc};

use serde::{Deserialize, Serialize};
use strum::VariantNames;

use super::wounds::WoundTrack;
use crate::rules::{CharacterId, TimeSpan, fudge::Herb};

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, VariantNames)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Event {
    Wounds {
        who: CharacterId,
        track: WoundTrack,
    },
    /// A treatment took: so many levels will be gone after so long.
    Treating {
        who: CharacterId,
        levels: i32,
        takes: TimeSpan,
    },
    Herb(Herb),
}

impl Event {
    pub(in crate::rules) fn parties(&self) -> (Option<CharacterId>, Option<CharacterId>) {
        match *self {
            Self::Wounds { who, .. } | Self::Treating { who, .. } => (Some(who), None),
            Self::Herb(_) => (None, None),
        }
    }
}

#[derive(Debug, Clone, PartialEq)]
pub struct State {
    pub herbs: Arc<Vec<Herb>>,
    pub(in crate::rules::fudge) tracks: Arc<BTreeMap<CharacterId, WoundTrack>>,
}

impl Default for State {
    fn default() -> Self {
        Self { herbs: vec![Herb::forest()].into(), tracks: Arc::default() }
    }
}

impl State {
    pub(in crate::rules::fudge) fn track(&self, who: CharacterId) -> WoundTrack {
        self.tracks.get(&who).cloned().unwrap_or_default()
    }

    /// The count at each level, scratches first.
    pub fn wounds(&self, who: CharacterId) -> [i32; 5] {
        self.tracks.get(&who).map(WoundTrack::counts).unwrap_or_default()
    }

    pub(in crate::rules::fudge) fn forget(&mut self, who: CharacterId) {
        Arc::make_mut(&mut self.tracks).remove(&who);
    }

    pub(in crate::rules::fudge) fn apply(&mut self, event: &Event) {
        match event {
            Event::Wounds { who, track } => {
                _ = Arc::make_mut(&mut self.tracks).insert(*who, track.clone());
            }
            Event::Treating { .. } => {}
            Event::Herb(herb) => herb.put_in(Arc::make_mut(&mut self.herbs)),
        }
    }
}
