//! The events of standing care, and the state that they change. An event, with whatever it carries, is
//! part of the session file's format.

use rpds::{RedBlackTreeMapSync, RedBlackTreeSetSync};
use serde::{Deserialize, Serialize};

use crate::rules::{self, CharacterId, Moment, RollKind, Text};

/// Who may treat a patient, and with what. An empty list leaves that choice to triage.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Means {
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub healers: Vec<CharacterId>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub herbs: Vec<Text>,
}

/// The latest try at treating someone, by a command or under standing care.
#[derive(Debug, Clone, PartialEq)]
pub struct LastTreatment {
    pub at: Moment,
    pub kind: RollKind,
    pub has_failed: bool,
    pub was_dying: bool,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Event {
    Began {
        who: CharacterId,
        means: Means,
        /// The healers' names at the time.
        #[serde(default, skip_serializing_if = "Vec::is_empty")]
        names: Vec<Text>,
    },
    Ended(CharacterId),
    Admitted(CharacterId),
    Discharged(CharacterId),
}

impl Event {
    pub fn who(&self) -> CharacterId {
        let (Self::Began { who, .. }
        | Self::Ended(who)
        | Self::Admitted(who)
        | Self::Discharged(who)) = *self;
        who
    }
}

impl From<Event> for rules::Event {
    fn from(event: Event) -> Self {
        Self::Care(event)
    }
}

/// Someone may be in both lists: their friends take over again when the hospital lets them go.
#[derive(Debug, Clone, Default, PartialEq)]
pub struct State {
    nursed: RedBlackTreeMapSync<CharacterId, Means>,
    in_hospital: RedBlackTreeSetSync<CharacterId>,
}

impl State {
    pub fn is_empty(&self) -> bool {
        self.nursed.is_empty() && self.in_hospital.is_empty()
    }

    pub fn means(&self, who: CharacterId) -> Option<&Means> {
        self.nursed.get(&who)
    }

    pub fn is_in_hospital(&self, who: CharacterId) -> bool {
        self.in_hospital.contains(&who)
    }

    pub fn covers(&self, who: CharacterId) -> bool {
        self.means(who).is_some() || self.is_in_hospital(who)
    }

    pub(in crate::rules) fn forget(&mut self, who: CharacterId) {
        self.nursed.remove_mut(&who);
        self.in_hospital.remove_mut(&who);
    }

    pub(in crate::rules) fn apply(&mut self, event: &Event) {
        match event {
            Event::Began { who, means, .. } => self.nursed.insert_mut(*who, means.clone()),
            Event::Ended(who) => _ = self.nursed.remove_mut(who),
            Event::Admitted(who) => self.in_hospital.insert_mut(*who),
            Event::Discharged(who) => _ = self.in_hospital.remove_mut(who),
        }
    }
}
