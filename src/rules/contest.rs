//! A roll and what came of it, in terms that serve both systems.

use std::cmp::Ordering;

use serde::{Deserialize, Serialize};

use super::{
    Call, CharacterId, Shape, Text, Throw,
    fudge::Level,
    shadowrun::{Hits, Interrupt, Track},
};

/// One named term of a sum, so that every result can show its arithmetic.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Part(pub Source, pub i32);

impl Part {
    pub(super) fn nonzero(source: Source, value: i32) -> Option<Self> {
        (value != 0).then_some(Self(source, value))
    }

    pub(super) fn named(key: &str, value: i32) -> Self {
        Self(Source::Trait(key.into()), value)
    }

    pub fn sum(parts: &[Self]) -> i32 {
        // Far past any real total, and far enough from overflow to add dice and margins to.
        const FAR: i64 = 1 << 26;
        parts.iter().map(|part| i64::from(part.1)).sum::<i64>().clamp(-FAR, FAR) as i32
    }
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Source {
    /// A bare level or number of dice.
    Base,
    Trait(Text),
    /// A skill that is not on the sheet.
    Untrained(Text),
    Herb(Text),
    /// A modifier that the GM gave.
    Given,
    Wounds,
    Effect(Text),
    Outnumbered,
    Fatigue,
    Margin,
    Power,
    Glancing,
    Head,
    Retries,
    Defences,
    Interrupt(Interrupt),
    Intervals,
    Tending,
    Passes,
    DamageValue,
    Penetration,
    NetHits,
    Soaked,
    Drain,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Roll {
    pub parts: Vec<Part>,
    /// The first throw, then any rethrows.
    pub throws: Vec<Throw>,
    pub reading: Reading,
}

impl Roll {
    /// The faces of the first throw, where they are known.
    pub fn faces(&self) -> Option<&[i32]> {
        match self.throws.first()?.call() {
            Call::Faces(faces) => Some(faces),
            _ => None,
        }
    }

    /// The number that is compared with the other side's.
    pub fn result(&self) -> i32 {
        match self.reading {
            Reading::Ladder(Level(total)) | Reading::Sum(total) => total,
            Reading::Hits(hits) => hits.counted,
        }
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Reading {
    Ladder(Level),
    Hits(Hits),
    Sum(i32),
}

/// What a roll was for.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Kind {
    Plain(Shape),
    Test,
    Attack { weapon: Text },
    Treat { herb: Option<Text> },
    Stabilise,
    Tend,
    Cast { force: i32 },
    Soak,
    Drain,
    Recover(Track),
    Work { label: Text },
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Against {
    Nothing,
    Level(Level),
    Threshold(i32),
    Roll(Roll),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Outcome {
    Success,
    Tie,
    Failure,
}

impl Outcome {
    /// Meeting a difficulty is enough; an opponent has to be beaten.
    pub(super) fn of(margin: i32, opposed: bool) -> Self {
        match margin.cmp(&0) {
            Ordering::Less => Self::Failure,
            Ordering::Equal if opposed => Self::Tie,
            _ => Self::Success,
        }
    }
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Contest {
    pub kind: Kind,
    pub actor: Option<CharacterId>,
    /// The opponent or the patient.
    pub other: Option<CharacterId>,
    pub roll: Roll,
    pub against: Against,
    /// The outcome for the actor and its margin, if there was anything to beat.
    pub verdict: Option<(Outcome, i32)>,
}

impl Contest {
    pub(super) fn unopposed(kind: Kind, actor: Option<CharacterId>, roll: Roll) -> Self {
        Self { kind, actor, other: None, roll, against: Against::Nothing, verdict: None }
    }

    pub fn rolls(&self) -> impl Iterator<Item = &Roll> {
        let second = if let Against::Roll(roll) = &self.against { Some(roll) } else { None };
        std::iter::once(&self.roll).chain(second)
    }
}
