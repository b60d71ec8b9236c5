//! The events of checks, and the state that they change. An event, with whatever it carries,
//! is part of the session file's format.

use std::sync::Arc;

use serde::{Deserialize, Serialize};
use strum::VariantNames;

use super::points::PointUse;
use crate::rules::{CharacterId, Text, text::same};

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, VariantNames)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Event {
    /// These skills are hard from now on.
    Hard(Vec<Text>),
    PointSpent {
        who: CharacterId,
        on: PointUse,
        left: i32,
        secret: bool,
    },
}

impl Event {
    pub(in crate::rules) fn who(&self) -> Option<CharacterId> {
        match *self {
            Self::Hard(_) => None,
            Self::PointSpent { who, .. } => Some(who),
        }
    }
}

#[derive(Debug, Clone, Default, PartialEq)]
pub struct State {
    /// The skills that nobody has without learning them.
    pub hard: Arc<Vec<Text>>,
}

impl State {
    pub(in crate::rules::fudge) fn is_hard(&self, skill: &str) -> bool {
        self.hard.iter().any(|hard| same(hard, skill))
    }

    pub(in crate::rules::fudge) fn apply(&mut self, event: &Event) {
        match event {
            Event::PointSpent { .. } => {}
            Event::Hard(skills) => {
                for skill in skills {
                    if !self.is_hard(skill) {
                        Arc::make_mut(&mut self.hard).push(skill.clone());
                    }
                }
            }
        }
    }
}
