//! The events of combat, and the state that they change. An event, with whatever it carries,
//! is part of the session file's format.

use std::{collections::BTreeMap, sync::Arc};

use serde::{Deserialize, Serialize};
use strum::VariantNames;

use super::{ammunition::Clip, defence::DefenceState, firing::Stance};
use crate::rules::{
    CharacterId, Secret, Text,
    knowledge::Trace,
    shadowrun::{Conditions, Explosive},
};

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, VariantNames)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Event {
    #[serde(rename = "guard")]
    #[strum(serialize = "guard")]
    Defence {
        who: CharacterId,
        #[serde(rename = "guard")]
        defence: DefenceState,
    },
    /// A grunt shares their initiative roll with the leader, and with the leader's other followers.
    Squad {
        who: CharacterId,
        leader: CharacterId,
    },
    Stance {
        who: CharacterId,
        stance: Stance,
    },
    /// The next attack now gains this many dice.
    Aimed {
        who: CharacterId,
        dice: i32,
    },
    Fired {
        who: CharacterId,
        weapon: Text,
        rounds: i32,
        left: i32,
    },
    Loaded {
        who: CharacterId,
        weapon: Text,
        clip: Clip,
    },
    Conditions(Conditions),
    Exploded(Explosive),
    /// What follows befalls one of several who are struck at once, this far from the centre.
    Caught {
        who: CharacterId,
        centimetres: Option<i32>,
    },
}

impl Event {
    pub(in crate::rules) fn trace(&self) -> Option<Trace> {
        match self {
            Self::Defence { defence, .. } if *defence == DefenceState::default() => {
                Some(Trace::Clears(Secret::Defence))
            }
            Self::Defence { .. } => Some(Trace::AddsTo(Secret::Defence)),
            Self::Stance { stance, .. } if *stance == Stance::default() => {
                Some(Trace::Clears(Secret::Stance))
            }
            Self::Stance { .. } => Some(Trace::AddsTo(Secret::Stance)),
            Self::Conditions(conditions) if *conditions == Conditions::default() => {
                Some(Trace::Clears(Secret::Conditions))
            }
            Self::Conditions(_) => Some(Trace::AddsTo(Secret::Conditions)),
            Self::Squad { .. }
            | Self::Aimed { .. }
            | Self::Fired { .. }
            | Self::Loaded { .. }
            | Self::Exploded(_)
            | Self::Caught { .. } => None,
        }
    }

    pub(in crate::rules) fn who(&self) -> Option<CharacterId> {
        match *self {
            Self::Defence { who, .. }
            | Self::Squad { who, .. }
            | Self::Stance { who, .. }
            | Self::Aimed { who, .. }
            | Self::Fired { who, .. }
            | Self::Loaded { who, .. }
            | Self::Caught { who, .. } => Some(who),
            Self::Conditions(_) | Self::Exploded(_) => None,
        }
    }
}

#[derive(Debug, Clone, Default, PartialEq)]
pub struct State {
    pub(in crate::rules::shadowrun) defences: Arc<BTreeMap<CharacterId, DefenceState>>,
    /// The leader of each grunt who has one.
    leaders: Arc<BTreeMap<CharacterId, CharacterId>>,
    stances: Arc<BTreeMap<CharacterId, Stance>>,
    /// The clip of each gun, by its owner and the weapon's name.
    clips: Arc<BTreeMap<(CharacterId, Text), Clip>>,
    pub conditions: Conditions,
}

impl State {
    pub(in crate::rules::shadowrun) fn squad_of(&self, who: CharacterId) -> CharacterId {
        self.leaders.get(&who).copied().unwrap_or(who)
    }

    pub fn stance(&self, who: CharacterId) -> Stance {
        self.stances.get(&who).copied().unwrap_or_default()
    }

    pub(in crate::rules::shadowrun) fn clip(
        &self,
        who: CharacterId,
        weapon: &Text,
    ) -> Option<&Clip> {
        self.clips.get(&(who, weapon.clone()))
    }

    /// Keeps a gun's clip under its new name. With none, a gun that is given again starts full.
    pub(in crate::rules) fn move_the_clip(
        &mut self,
        who: CharacterId,
        from: &Text,
        to: Option<&Text>,
    ) {
        let clips = Arc::make_mut(&mut self.clips);
        if let Some((clip, to)) = clips.remove(&(who, from.clone())).zip(to) {
            clips.insert((who, to.clone()), clip);
        }
    }

    pub(in crate::rules::shadowrun) fn forget(&mut self, who: CharacterId) {
        Arc::make_mut(&mut self.defences).remove(&who);
        Arc::make_mut(&mut self.leaders).remove(&who);
        Arc::make_mut(&mut self.stances).remove(&who);
        Arc::make_mut(&mut self.clips).retain(|(owner, _), _| *owner != who);
    }

    pub(in crate::rules::shadowrun) fn apply(&mut self, event: &Event) {
        match event {
            Event::Defence { who, defence } => {
                _ = Arc::make_mut(&mut self.defences).insert(*who, defence.clone());
            }
            Event::Squad { who, leader } => {
                _ = Arc::make_mut(&mut self.leaders).insert(*who, *leader);
            }
            Event::Stance { who, stance } => {
                Arc::make_mut(&mut self.stances).insert(*who, *stance);
            }
            Event::Loaded { who, weapon, clip } => {
                Arc::make_mut(&mut self.clips).insert((*who, weapon.clone()), clip.clone());
            }
            Event::Fired { who, weapon, rounds, .. } => {
                let clip =
                    Arc::make_mut(&mut self.clips).entry((*who, weapon.clone())).or_default();
                clip.fired = clip.fired.saturating_add(*rounds);
            }
            Event::Conditions(conditions) => self.conditions = *conditions,
            Event::Aimed { .. } | Event::Exploded(_) | Event::Caught { .. } => {}
        }
    }
}
