//! The events of magic, and the state that they change. An event, with whatever it carries,
//! is part of the session file's format.

use std::{collections::BTreeMap, sync::Arc};

use serde::{Deserialize, Serialize};
use strum::VariantNames;

use super::{counterspelling::Counterspelling, sustaining::Sustained};
use crate::rules::{CharacterId, Moment, Secret, knowledge::Trace, shadowrun::Spell};

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, VariantNames)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Event {
    Learned {
        who: CharacterId,
        spell: Spell,
    },
    Sustains(Sustained),
    Released(Sustained),
    /// Spends dice of counterspelling.
    Counters {
        who: CharacterId,
        dice: i32,
    },
    /// Counterspelling dice were set aside for a character's next defence against a spell.
    Shielded {
        who: CharacterId,
        dice: i32,
    },
    Unshielded(CharacterId),
    CounterspellingRefilled,
    /// A spirit that has just been summoned.
    Serves {
        who: CharacterId,
        services: i32,
        until: Moment,
    },
    /// A spirit's time is up. The next event removes it.
    Departs(CharacterId),
}

impl Event {
    pub(in crate::rules) fn trace(&self) -> Option<Trace> {
        match self {
            Self::Sustains(kept) => Some(Trace::Sets(Secret::Spell(kept.spell.to_string()))),
            Self::Shielded { .. } => Some(Trace::Sets(Secret::Counterspelling)),
            Self::Learned { .. }
            | Self::Serves { .. }
            | Self::Departs(_)
            | Self::Released(_)
            | Self::Counters { .. }
            | Self::Unshielded(_)
            | Self::CounterspellingRefilled => None,
        }
    }

    pub(in crate::rules) fn who(&self) -> Option<CharacterId> {
        match *self {
            Self::Learned { who, .. }
            | Self::Serves { who, .. }
            | Self::Departs(who)
            | Self::Sustains(Sustained { who, .. })
            | Self::Released(Sustained { who, .. })
            | Self::Counters { who, .. }
            | Self::Shielded { who, .. }
            | Self::Unshielded(who) => Some(who),
            Self::CounterspellingRefilled => None,
        }
    }
}

#[derive(Debug, Clone, Default, PartialEq)]
pub struct State {
    /// When each summoned spirit leaves.
    departures: Arc<BTreeMap<CharacterId, Moment>>,
    /// The spells being sustained, in the order they were cast.
    pub(in crate::rules::shadowrun) sustained: Arc<Vec<Sustained>>,
    pub(in crate::rules::shadowrun) counterspellings: Arc<BTreeMap<CharacterId, Counterspelling>>,
}

impl State {
    pub fn sustained_by(&self, who: CharacterId) -> impl Iterator<Item = &Sustained> {
        self.sustained.iter().filter(move |kept| kept.who == who)
    }

    pub(in crate::rules::shadowrun) fn counterspelling(&self, who: CharacterId) -> Counterspelling {
        self.counterspellings.get(&who).copied().unwrap_or_default()
    }

    fn counterspelling_mut(&mut self, who: CharacterId) -> &mut Counterspelling {
        Arc::make_mut(&mut self.counterspellings).entry(who).or_default()
    }

    pub(in crate::rules::shadowrun) fn departure(&self, who: CharacterId) -> Option<Moment> {
        self.departures.get(&who).copied()
    }

    pub(in crate::rules::shadowrun) fn forget(&mut self, who: CharacterId) {
        Arc::make_mut(&mut self.departures).remove(&who);
        Arc::make_mut(&mut self.counterspellings).remove(&who);
        Arc::make_mut(&mut self.sustained).retain(|kept| kept.who != who);
    }

    pub(in crate::rules::shadowrun) fn apply(&mut self, event: &Event) {
        match event {
            Event::Sustains(kept) => Arc::make_mut(&mut self.sustained).push(kept.clone()),
            Event::Released(ended) => {
                if let Some(place) = self.sustained.iter().position(|kept| kept == ended) {
                    Arc::make_mut(&mut self.sustained).remove(place);
                }
            }
            Event::Counters { who, dice } => {
                let spent = &mut self.counterspelling_mut(*who).spent;
                *spent = spent.saturating_add(*dice);
            }
            Event::Shielded { who, dice } => {
                let shield = &mut self.counterspelling_mut(*who).shield;
                *shield = shield.saturating_add(*dice);
            }
            Event::Unshielded(who) => self.counterspelling_mut(*who).shield = 0,
            Event::CounterspellingRefilled => self.counterspellings = Arc::default(),
            Event::Serves { who, until, .. } => {
                Arc::make_mut(&mut self.departures).insert(*who, *until);
            }
            Event::Departs(_) | Event::Learned { .. } => {}
        }
    }
}
