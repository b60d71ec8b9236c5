//! A roll and what came of it, in terms that serve both systems.

use std::cmp::Ordering;

use serde::{Deserialize, Serialize};

use crate::rules::{
    Call, CharacterId, DiceKind, Level, RollResult, SignedDice, Text, Throw,
    systems::{SystemPartSource, SystemRollKind},
};

/// One named term of a sum, so that every result can show its arithmetic.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(from = "(PartSource, i32)", into = "(PartSource, i32)")]
pub struct Part {
    pub source: PartSource,
    pub value: i32,
}

impl From<(PartSource, i32)> for Part {
    fn from((source, value): (PartSource, i32)) -> Self {
        Self { source, value }
    }
}

impl From<Part> for (PartSource, i32) {
    fn from(part: Part) -> Self {
        (part.source, part.value)
    }
}

impl Part {
    /// Room for the parts of nearly any roll, so that their list need not grow as they are gathered.
    pub(in crate::rules) const USUAL_MOST: usize = 8;

    pub(in crate::rules) fn new(source: impl Into<PartSource>, value: i32) -> Self {
        Self { source: source.into(), value }
    }

    pub(in crate::rules) fn nonzero(source: impl Into<PartSource>, value: i32) -> Option<Self> {
        (value != 0).then(|| Self::new(source, value))
    }

    pub(in crate::rules) fn named(key: Text, value: i32) -> Self {
        Self::new(PartSource::Trait(key), value)
    }

    pub fn sum(parts: &[Self]) -> i32 {
        // Far past any real total, and far enough from overflow to add dice and margins to.
        const FAR: i64 = 1 << 26;
        parts.iter().map(|part| i64::from(part.value)).sum::<i64>().clamp(-FAR, FAR) as i32
    }
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum PartSource {
    /// A bare level or number of dice.
    Base,
    Trait(Text),
    /// A skill that is not on the sheet.
    Untrained(Text),
    /// A modifier that the GM gave.
    Given,
    /// A modifier that the GM gave a name to.
    Named(Text),
    Wounds,
    Effect(Text),
    /// What the finished passes of a round cost someone who joins late.
    Passes,
    #[serde(untagged)]
    System(SystemPartSource),
}

impl PartSource {
    /// The trait that it is, whether that is on the sheet or not.
    pub fn trait_key(&self) -> Option<&str> {
        let (Self::Trait(key) | Self::Untrained(key)) = self else { return None };
        Some(key)
    }
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Roll {
    pub parts: Vec<Part>,
    /// The first throw, then any rethrows.
    pub throws: Vec<Throw>,
    #[serde(rename = "reading")]
    pub result: RollResult,
}

impl Roll {
    /// The faces of the first throw, where they are known.
    pub fn faces(&self) -> Option<&[i32]> {
        match self.throws.first()?.call() {
            Call::Faces(faces) => Some(faces),
            Call::Number(_) | Call::Glitch(_) | Call::Level(_) | Call::Score(_) => None,
        }
    }

    /// The number that is compared with the other side's.
    pub fn number(&self) -> i32 {
        self.result.number()
    }
}

/// What a roll was for.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum RollKind {
    Plain(DiceKind),
    /// Plain dice of several kinds, or with a difficulty or a named modifier.
    Sum(Vec<SignedDice>),
    Test,
    Attack {
        weapon: Text,
    },
    #[serde(untagged)]
    System(SystemRollKind),
}

/// The part that a kind of roll plays in the story, which is all that shared code asks of it.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Role<'a> {
    Plain,
    Test,
    Attack,
    /// Suppressive fire with this weapon.
    Suppression(&'a Text),
    /// The throwing of something that explodes.
    Throw,
    Treatment,
    Spell,
    /// A spell that deals damage.
    CombatSpell,
    Summoning,
    /// Anything that is tried in the Matrix.
    Hack,
    /// Takes the edge off damage that is already coming.
    Resistance,
    Recovery,
    /// A roll for the job with this label.
    Work(&'a Text),
}

impl Role<'_> {
    /// Whether it is aimed at someone to harm them.
    pub fn is_a_blow(self) -> bool {
        matches!(self, Self::Attack | Self::CombatSpell)
    }
}

impl RollKind {
    /// Whether it is a plain sum of FUDGE dice and no others.
    pub fn has_only_plus_and_minus_dice(&self) -> bool {
        let has_signs = |shape| matches!(shape, DiceKind::Fudge { .. });
        match self {
            Self::Plain(shape) => has_signs(*shape),
            Self::Sum(all_dice) => all_dice.iter().all(|dice| has_signs(dice.shape)),
            Self::Test | Self::Attack { .. } | Self::System(_) => false,
        }
    }

    pub fn role(&self) -> Role<'_> {
        match self {
            Self::Plain(_) | Self::Sum(_) => Role::Plain,
            Self::Test => Role::Test,
            Self::Attack { .. } => Role::Attack,
            Self::System(kind) => kind.role(),
        }
    }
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
    pub(in crate::rules) fn of(margin: i32, opposed: bool) -> Self {
        match margin.cmp(&0) {
            Ordering::Less => Self::Failure,
            Ordering::Equal if opposed => Self::Tie,
            Ordering::Equal | Ordering::Greater => Self::Success,
        }
    }
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Contest {
    pub kind: RollKind,
    pub actor: Option<CharacterId>,
    /// The opponent or the patient.
    pub other: Option<CharacterId>,
    pub roll: Roll,
    pub against: Against,
    /// The outcome for the actor and its margin, if there was anything to beat.
    pub verdict: Option<(Outcome, i32)>,
}

impl Contest {
    pub(in crate::rules) fn unopposed(
        kind: RollKind,
        actor: Option<CharacterId>,
        roll: Roll,
    ) -> Self {
        Self { kind, actor, other: None, roll, against: Against::Nothing, verdict: None }
    }

    pub fn rolls(&self) -> impl Iterator<Item = &Roll> {
        let second = if let Against::Roll(roll) = &self.against { Some(roll) } else { None };
        std::iter::once(&self.roll).chain(second)
    }
}
