//! The terms that FUDGE's rolls are told in, and its warnings. They are part of the session file's format.

use serde::{Deserialize, Serialize};

use crate::rules::{Level, Role, Text};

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
    /// The Scale of whoever is hit.
    TargetScale,
    FudgePoint,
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
    /// Since a correction, a Fudge point has nothing to change, and has been given back.
    PointNotSpent,
    /// Someone tried to treat this patient within the hour.
    TriedLately,
    /// The penalty for using a maimed limb, which is known by its effect's label.
    MaimedLimb {
        label: Text,
    },
    AimMissed {
        needed: Level,
    },
}
