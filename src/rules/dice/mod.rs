//! Dice are asked for by who rolls and why; where they come from is the caller's business.

pub mod contest;
pub mod modifier;
pub mod odds;
pub mod sum;

use std::{mem::discriminant, ops::RangeInclusive};

use serde::{Deserialize, Serialize};

use super::{CharacterId, Level, Refusal};

/// A source of dice: the program, the table, or an earlier entry.
pub trait Dice {
    fn throw(&mut self, request: &DiceRequest) -> Result<Throw, Refusal>;
}

/// Refuses every throw. Forecasts and odds run on it, and so use up nothing.
pub(super) struct NoDice;

impl Dice for NoDice {
    fn throw(&mut self, request: &DiceRequest) -> Result<Throw, Refusal> {
        Err(Refusal::DiceNeeded(*request))
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct DiceRequest {
    pub who: Option<CharacterId>,
    pub purpose: Purpose,
    /// The roll that these dice are added to, if an amendment named it.
    pub amends: Option<Purpose>,
    /// Whom a treatment is for, so that the question can say.
    #[serde(default)]
    pub patient: Option<CharacterId>,
    pub shape: DiceKind,
    /// Whether a player would want to throw these.
    pub for_player: bool,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Purpose {
    Plain,
    Test,
    Attack,
    Defence,
    Soak,
    Drain,
    /// Against a toxin or biofeedback.
    Resistance,
    Treatment,
    Initiative,
    /// The dice that are gained or lost in mid-round.
    InitiativeChange,
    Duration,

    /// Second Chance.
    Reroll,
    /// Push the Limit after the roll: the Edge dice, and then their sixes.
    Push,
    /// Sixes thrown again.
    Rethrow,
    Recovery,
    Work,
    /// What a glitch costs.
    Mishap,
}

impl Purpose {
    /// Whether the dice belong to an amendment, and not to the action as it was typed.
    pub fn is_for_an_amendment(self) -> bool {
        matches!(self, Self::Reroll | Self::Push)
    }

    /// Rolls that fall due on the clock are not asked of a player, as a rule.
    pub fn is_on_the_clock(self) -> bool {
        matches!(self, Self::Recovery | Self::Work | Self::Mishap)
    }
}

/// Which dice are thrown.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum DiceKind {
    /// Dice that show -1, 0 or +1, added up.
    Fudge { count: i32 },
    /// Six-sided dice, counted for hits. If sixes explode, hits may outnumber the dice.
    Pool { count: i32, explodes: bool },
    /// Numbered dice, added up.
    Sum { count: i32, sides: i32 },
}

impl DiceKind {
    pub fn count(self) -> i32 {
        match self {
            Self::Fudge { count } | Self::Pool { count, .. } | Self::Sum { count, .. } => count,
        }
    }

    /// Whether the two differ at most in how many dice there are, and in what sixes do.
    pub fn has_the_dice_of(self, other: Self) -> bool {
        discriminant(&self) == discriminant(&other) && self.faces() == other.faces()
    }

    /// The sums that the dice can come to, or for a pool the hits.
    pub fn possible_numbers(self) -> RangeInclusive<i32> {
        let (low, high) = self.faces();
        match self {
            Self::Pool { explodes: true, .. } => 0..=i32::MAX,
            Self::Pool { count, explodes: false } => 0..=count,
            Self::Fudge { count } | Self::Sum { count, .. } => count * low..=count * high,
        }
    }

    /// The lowest and highest face of one die.
    pub fn faces(self) -> (i32, i32) {
        match self {
            Self::Fudge { .. } => (-1, 1),
            Self::Pool { .. } => (1, 6),
            Self::Sum { sides, .. } => (1, sides),
        }
    }
}

/// What the dice showed, in any of the ways people say it.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Call {
    Faces(Vec<i32>),
    /// The sum, or for a pool its hits.
    Number(i32),
    /// Hits, with a glitch.
    Glitch(i32),
    /// A FUDGE result with every modifier already in it.
    Level(Level),
    /// An initiative score with every modifier already in it.
    Score(i32),
}

impl Call {
    /// What the dice add up to, unless this is a finished result.
    pub fn sum(&self) -> Option<i32> {
        match self {
            Self::Faces(faces) => Some(faces.iter().fold(0, |sum, &face| sum.saturating_add(face))),
            Self::Number(sum) | Self::Glitch(sum) => Some(*sum),
            Self::Level(_) | Self::Score(_) => None,
        }
    }

    /// The result of adding these dice to `base`.
    pub(super) fn total(&self, base: i32) -> i32 {
        match self {
            Self::Level(Level(total)) | Self::Score(total) => *total,
            Self::Faces(_) | Self::Number(_) | Self::Glitch(_) => base + self.sum().unwrap_or(0),
        }
    }
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Throw {
    /// Thrown on the table and called out.
    #[serde(rename = "table")]
    Called(Call),
    /// Rolled by the program.
    Program(Call),
}

impl Throw {
    pub fn call(&self) -> &Call {
        let (Self::Called(call) | Self::Program(call)) = self;
        call
    }

    pub fn call_mut(&mut self) -> &mut Call {
        let (Self::Called(call) | Self::Program(call)) = self;
        call
    }
}

impl DiceRequest {
    /// Refuses a call that these dice cannot have shown.
    pub fn check(&self, call: &Call) -> Result<(), Refusal> {
        let count = self.shape.count();
        let (low, high) = self.shape.faces();
        let fits = match (call, self.shape) {
            (Call::Faces(faces), _) if faces.len() != count as usize => {
                return Err(Refusal::WrongDiceCount { needed: count, given: faces.len() });
            }
            (Call::Faces(faces), _) => faces.iter().all(|face| (low..=high).contains(face)),
            (Call::Number(number), _) | (Call::Glitch(number), DiceKind::Pool { .. }) => {
                self.shape.possible_numbers().contains(number)
            }
            (Call::Level(_), DiceKind::Fudge { .. }) => self.purpose != Purpose::Plain,
            (Call::Score(_), _) => self.purpose == Purpose::Initiative,
            (Call::Glitch(_) | Call::Level(_), _) => false,
        };
        if fits { Ok(()) } else { Err(Refusal::ImpossibleDice(self.shape)) }
    }
}
