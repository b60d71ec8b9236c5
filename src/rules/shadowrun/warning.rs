//! What Shadowrun's rules allow, but remark on. It is part of the session file's format.

use serde::{Deserialize, Serialize};

use super::Fire;
use crate::rules::{Text, Track};

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Warning {
    OldWound,
    TreatedAlready,
    /// First aid belongs before a Heal spell.
    AidAfterHeal,
    ScoreTooLow {
        cost: i32,
    },
    AlreadyOnFullDefence,
    /// The skill, by its id, cannot be tried untrained.
    NeedsTraining {
        skill: Text,
    },
    EdgeTwice,
    /// After a correction, a point that was spent on this deed is of no use, or is not there.
    EdgeNotSpent,
    BurntWhileSafe,
    AimedFully,
    SecondDose,
    TrackIsClear(Track),
    /// The character is in the astral or VR, so their body's initiative does not count just now.
    OutOfBody,
    /// Over twice Magic, which is `most`.
    ForceTooHigh {
        most: i32,
    },
    ImmuneToSpell,
    SpellScatters,
    HealedAlready,
    NotDying,
    ForceUnderOverflow {
        overflow: i32,
    },
    OnlyDrain,
    /// A spirit is asked for more services than it owes.
    NoServicesLeft,
    InThatMode,
    /// VR with no Data Processing. Format 2 warned of it, and it is now refused.
    NoDataProcessing,
    /// The character is in the area of an attack from their own side.
    InTheWay,
    NoSuchMode {
        weapon: Text,
        fire: Fire,
    },
    /// The gun has only this many rounds left to fire.
    ShortOfRounds {
        rounds: i32,
    },
    TooFewMarks {
        held: i32,
        needed: i32,
    },
    HostTakesNoDamage,
    OutOfRange {
        centimetres: i32,
    },
}
