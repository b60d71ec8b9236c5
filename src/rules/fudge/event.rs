//! What can happen in FUDGE alone, and the terms that its rolls are told in. All of it, with the
//! state that it carries, is part of the session file's format.

use serde::{Deserialize, Serialize};

use super::{Herb, wounds::WoundTrack};
use crate::rules::{CharacterId, Level, Moment, Role, Secret, Text, TimeSpan, knowledge::Trace};

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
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
    Engaged {
        who: CharacterId,
        target: CharacterId,
        long: bool,
    },
    Disengaged(CharacterId),
    /// These count one more round fought.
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
    /// These skills are hard from now on.
    Hard(Vec<Text>),
    /// These are out of the fight: they have no targets, and their fatigue clears at `rested`.
    StoodDown {
        those: Vec<CharacterId>,
        rested: Moment,
    },
}

impl Event {
    pub(in crate::rules) fn trace(&self) -> Option<Trace> {
        matches!(self, Self::Engaged { .. }).then_some(Trace::Sets(Secret::Target))
    }

    pub(in crate::rules) fn parties(&self) -> (Option<CharacterId>, Option<CharacterId>) {
        match *self {
            Self::Wounds { who, .. }
            | Self::Treating { who, .. }
            | Self::Disengaged(who)
            | Self::Tired { who, .. } => (Some(who), None),
            Self::Engaged { who, target, .. } => (Some(who), Some(target)),
            Self::Herb(_) | Self::Hard(_) | Self::Fought { .. } | Self::StoodDown { .. } => {
                (None, None)
            }
        }
    }
}

/// Where a term of a sum comes from.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum PartSource {
    Herb(Text),
    /// A weapon's own modifier.
    Weapon(Text),
    Outnumbered,
    Fatigue,
    Margin,
    Power,
    Glancing,
    Head,
}

/// What a roll was for.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum RollKind {
    Treat { herb: Text },
}

impl RollKind {
    pub(in crate::rules) fn role(&self) -> Role<'_> {
        match self {
            Self::Treat { .. } => Role::Treatment,
        }
    }
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Warning {
    Crowded {
        attackers: usize,
    },
    Untrained {
        skill: Text,
        nearest: Option<Text>,
    },
    DefaultHerb,
    /// Someone tried to treat this patient within the hour.
    TriedLately,
    /// They use the limb that has the effect with this label.
    MaimedLimb {
        label: Text,
    },
    AimMissed {
        needed: Level,
    },
}
