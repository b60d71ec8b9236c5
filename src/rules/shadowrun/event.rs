//! What can happen in Shadowrun alone. All of it, with the state that it carries, is part of the
//! session file's format.

use serde::{Deserialize, Serialize};

use super::{
    Conditions, EdgeUse, Explosive, Overwatch, Spell, Sustained, Test,
    ammunition::Clip,
    defence::DefenceState,
    firing::Stance,
    jobs::{Job, JobProgress},
    monitor::Monitor,
};
use crate::rules::{CharacterId, Moment, Secret, Text, knowledge::Trace};

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Event {
    Monitor {
        who: CharacterId,
        monitor: Monitor,
    },
    Tended {
        who: CharacterId,
        dice: i32,
    },
    #[serde(rename = "guard")]
    Defence {
        who: CharacterId,
        #[serde(rename = "guard")]
        defence: DefenceState,
    },
    Edge {
        who: CharacterId,
        on: EdgeUse,
        left: i32,
        /// Spent in secret, on a roll that was made in the open.
        #[serde(default, skip_serializing_if = "std::ops::Not::not")]
        secret: bool,
    },
    EdgeRefreshed {
        who: CharacterId,
        left: i32,
        rating: i32,
    },
    /// Format 1 marked the roll that late Edge was spent on. It is no longer written.
    Fixed(CharacterId),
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
    /// These dice join their next spell defence.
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
    Overwatch {
        who: CharacterId,
        overwatch: Overwatch,
    },
    Conditions(Conditions),
    Exploded(Explosive),
    /// What follows befalls one of several who are struck at once, this far from the centre.
    Caught {
        who: CharacterId,
        centimetres: Option<i32>,
    },
    /// What `retry` would roll.
    Retry(Option<Box<Test>>),
    JobStarted(Box<Job>),
    Worked {
        who: CharacterId,
        label: Text,
        threshold: i32,
        progress: JobProgress,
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
            Self::Sustains(kept) => Some(Trace::Sets(Secret::Spell(kept.spell.to_string()))),
            Self::Shielded { .. } => Some(Trace::Sets(Secret::Counterspelling)),
            Self::JobStarted(job) => Some(Trace::Sets(Secret::label(&job.test.label))),
            Self::Monitor { .. }
            | Self::Tended { .. }
            | Self::Edge { .. }
            | Self::EdgeRefreshed { .. }
            | Self::Fixed(_)
            | Self::Squad { .. }
            | Self::Aimed { .. }
            | Self::Fired { .. }
            | Self::Loaded { .. }
            | Self::Learned { .. }
            | Self::Overwatch { .. }
            | Self::Serves { .. }
            | Self::Departs(_)
            | Self::Released(_)
            | Self::Counters { .. }
            | Self::Unshielded(_)
            | Self::CounterspellingRefilled
            | Self::Exploded(_)
            | Self::Caught { .. }
            | Self::Retry(_)
            | Self::Worked { .. } => None,
        }
    }

    pub(in crate::rules) fn who(&self) -> Option<CharacterId> {
        match *self {
            Self::Monitor { who, .. }
            | Self::Tended { who, .. }
            | Self::Defence { who, .. }
            | Self::Edge { who, .. }
            | Self::EdgeRefreshed { who, .. }
            | Self::Squad { who, .. }
            | Self::Stance { who, .. }
            | Self::Aimed { who, .. }
            | Self::Fired { who, .. }
            | Self::Loaded { who, .. }
            | Self::Learned { who, .. }
            | Self::Overwatch { who, .. }
            | Self::Serves { who, .. }
            | Self::Departs(who)
            | Self::Sustains(Sustained { who, .. })
            | Self::Released(Sustained { who, .. })
            | Self::Counters { who, .. }
            | Self::Shielded { who, .. }
            | Self::Unshielded(who)
            | Self::Caught { who, .. }
            | Self::Fixed(who)
            | Self::Worked { who, .. } => Some(who),
            Self::JobStarted(ref job) => Some(job.who),
            Self::Retry(_)
            | Self::Conditions(_)
            | Self::CounterspellingRefilled
            | Self::Exploded(_) => None,
        }
    }
}
