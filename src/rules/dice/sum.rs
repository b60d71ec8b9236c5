//! Plain dice: any sum of them, perhaps against a difficulty.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::odds::sums;
use crate::rules::{
    Against, Call, Contest, DiceKind, Difficulty, Level, Modifier, Odds, Outcome, Part, Purpose,
    Refusal, Roll, RollKind, RollResult, SizeLimit, max, ruling::Ruling,
};

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Sum {
    pub dice: Vec<SignedDice>,
    pub modifier: Modifier,
    /// The difficulty that the sum must meet.
    pub against: Option<Bar>,
}

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub struct SignedDice {
    pub shape: DiceKind,
    pub is_subtracted: bool,
}

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Bar {
    Number(i32),
    Level(Level),
}

impl SignedDice {
    fn sign(self) -> i32 {
        if self.is_subtracted { -1 } else { 1 }
    }
}

impl Bar {
    fn margin(self, total: i32) -> (Outcome, i32) {
        let (Self::Number(needed) | Self::Level(Level(needed))) = self;
        (Outcome::of(total - needed, false), total - needed)
    }
}

impl Sum {
    /// A sum as format 1 wrote it: one kind of dice, and a number.
    pub(in crate::rules) fn of(shape: DiceKind, unnamed: i32) -> Self {
        let dice = vec![SignedDice { shape, is_subtracted: false }];
        Self { dice, modifier: Modifier { unnamed, named: vec![] }, against: None }
    }

    /// The dice and the number, if that is all there is to it.
    pub fn as_plain(&self) -> Option<(DiceKind, i32)> {
        match self.dice[..] {
            [SignedDice { shape, is_subtracted: false }]
                if self.against.is_none() && self.modifier.named.is_empty() =>
            {
                Some((shape, self.modifier.unnamed))
            }
            _ => None,
        }
    }

    fn kind(&self) -> RollKind {
        match self.as_plain() {
            Some((shape, _)) => RollKind::Plain(shape),
            None => RollKind::Sum(self.dice.clone()),
        }
    }

    pub(in crate::rules) fn decide(&self, ruling: &mut Ruling) -> Result<(), Refusal> {
        let parts = self.modifier.parts();
        let mut total = Part::sum(&parts);
        let mut throws = vec![];
        for dice in &self.dice {
            let mut throw = ruling.throw(None, Purpose::Plain, dice.shape)?;
            // Dice that are taken away are shown as negative.
            match throw.call_mut() {
                Call::Faces(faces) => faces.iter_mut().for_each(|face| *face *= dice.sign()),
                Call::Number(sum) => *sum *= dice.sign(),
                Call::Glitch(_) | Call::Level(_) | Call::Score(_) => {}
            }
            total = total.saturating_add(throw.call().sum().unwrap_or(0));
            throws.push(throw);
        }
        let against = match self.against {
            None => Against::Nothing,
            Some(Bar::Number(needed)) => Against::Threshold(needed),
            Some(Bar::Level(level)) => Against::Level(level),
        };
        let roll = Roll { parts, throws, result: RollResult::Sum(total) };
        let verdict = self.against.map(|bar| bar.margin(total));
        ruling.emit(Contest {
            kind: self.kind(),
            actor: None,
            other: None,
            roll,
            against,
            verdict,
        });
        Ok(())
    }

    pub(in crate::rules) fn odds(&self) -> Result<Odds, Refusal> {
        let shapes = || self.dice.iter().map(|dice| dice.shape);
        let faces = |shape: DiceKind| {
            i64::from(shape.count()) * i64::from(shape.faces().1 - shape.faces().0 + 1)
        };
        SizeLimit::OddsPool.check(shapes().map(DiceKind::count).sum::<i32>() <= max::ODDS_POOL)?;
        SizeLimit::OddsSum.check(shapes().map(faces).sum::<i64>() <= max::ODDS_SUM.into())?;
        let mut odds = Odds::new(self.kind(), self.modifier.parts());
        let mut totals = BTreeMap::from([(Part::sum(&odds.parts), 1.0)]);
        for dice in &self.dice {
            let mut next = BTreeMap::new();
            for (sum, chance) in sums(dice.shape) {
                for (total, so_far) in &totals {
                    *next.entry(total + sum * dice.sign()).or_default() += so_far * chance;
                }
            }
            totals = next;
        }
        odds.bar = match self.against {
            None => Difficulty::None,
            Some(Bar::Number(needed)) => Difficulty::Threshold(needed),
            Some(Bar::Level(level)) => Difficulty::Level(level),
        };
        for (total, chance) in totals {
            odds.count(
                self.against.map_or((Outcome::Success, total), |bar| bar.margin(total)),
                chance,
            );
        }
        Ok(odds)
    }
}
