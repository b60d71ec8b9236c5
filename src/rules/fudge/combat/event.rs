//! The events of combat, and the state that they change. An event, with whatever it carries,
//! is part of the session file's format.

use std::{collections::BTreeMap, sync::Arc};

use serde::{Deserialize, Serialize};
use strum::VariantNames;

use crate::rules::{CharacterId, Moment};

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, VariantNames)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Event {
    Engaged {
        who: CharacterId,
        target: CharacterId,
        long: bool,
    },
    Disengaged(CharacterId),
    /// These characters have fought one more round, which counts towards fatigue.
    Fought {
        those: Vec<CharacterId>,
        at: Moment,
    },
    /// The GM says how many rounds someone has fought.
    Tired {
        who: CharacterId,
        rounds: i32,
        rested: Option<Moment>,
    },
    /// These are out of the fight: they have no targets, and their fatigue clears at `rested`.
    StoodDown {
        those: Vec<CharacterId>,
        rested: Moment,
    },
}

impl Event {
    pub(in crate::rules) fn parties(&self) -> (Option<CharacterId>, Option<CharacterId>) {
        match *self {
            Self::Disengaged(who) | Self::Tired { who, .. } => (Some(who), None),
            Self::Engaged { who, target, .. } => (Some(who), Some(target)),
            Self::Fought { .. } | Self::StoodDown { .. } => (None, None),
        }
    }
}

#[derive(Debug, Clone, Default, PartialEq)]
pub struct State {
    /// In the order of the attackers' ids. Every attack goes through them all.
    pub(super) engagements: Arc<Vec<Engagement>>,
    fatigue: Arc<BTreeMap<CharacterId, Fatigue>>,
}

/// Whom a character is fighting hand to hand.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(in crate::rules::fudge) struct Engagement {
    pub who: CharacterId,
    pub target: CharacterId,
    /// With a long weapon.
    pub long: bool,
}

#[derive(Debug, Clone, Copy, Default, PartialEq)]
struct Fatigue {
    rounds: i32,
    rested: Option<Moment>,
}

impl State {
    /// Rounds fought since the last full rest.
    pub fn fatigue(&self, who: CharacterId, now: Moment) -> i32 {
        let tired = self
            .fatigue
            .get(&who)
            .filter(|fatigue| fatigue.rested.is_none_or(|rested| now < rested));
        tired.map_or(0, |fatigue| fatigue.rounds)
    }

    pub(in crate::rules::fudge) fn engagement(&self, who: CharacterId) -> Option<Engagement> {
        self.engagements.iter().find(|one| one.who == who).copied()
    }

    fn untarget(&mut self, those: &[CharacterId]) {
        Arc::make_mut(&mut self.engagements)
            .retain(|one| !those.contains(&one.who) && !those.contains(&one.target));
    }

    pub(in crate::rules::fudge) fn forget(&mut self, who: CharacterId) {
        Arc::make_mut(&mut self.fatigue).remove(&who);
        self.untarget(&[who]);
    }

    pub(in crate::rules::fudge) fn apply(&mut self, event: &Event) {
        match event {
            &Event::Engaged { who, target, long } => {
                let engagements = Arc::make_mut(&mut self.engagements);
                match engagements.binary_search_by_key(&who, |one| one.who) {
                    Ok(place) => engagements[place] = Engagement { who, target, long },
                    Err(place) => engagements.insert(place, Engagement { who, target, long }),
                }
            }
            Event::Disengaged(who) => self.untarget(&[*who]),
            Event::Fought { those, at } => {
                for &who in those {
                    let rounds = self.fatigue(who, *at).saturating_add(1);
                    Arc::make_mut(&mut self.fatigue).insert(who, Fatigue { rounds, rested: None });
                }
            }
            &Event::Tired { who, rounds, rested } => {
                Arc::make_mut(&mut self.fatigue).insert(who, Fatigue { rounds, rested });
            }
            Event::StoodDown { those, rested } => {
                self.untarget(those);
                for who in those {
                    if let Some(fatigue) = Arc::make_mut(&mut self.fatigue).get_mut(who) {
                        fatigue.rested.get_or_insert(*rested);
                    }
                }
            }
        }
    }
}
