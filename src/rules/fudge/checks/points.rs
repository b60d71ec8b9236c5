//! Fudge points (B). One is spent after the dice have fallen, so it amends the deed that it is for.

use serde::{Deserialize, Serialize};

use super::Event;
use crate::rules::{
    self, Against, Amendment, Cause, CharacterId, Game, Outcome, Refusal, Value,
    fudge::{OwnRefusal, Trait, Warning},
    ruling::Ruling,
};

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum PointUse {
    /// A level more in a roll.
    Raise,
    /// A new throw, which stands even if it is worse (D).
    Reroll,
    /// A wound one level lighter.
    Wound,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct FudgePoint {
    pub who: CharacterId,
    pub on: PointUse,
    /// How many of the character's rolls, or wounds, come before the one that it is for in its deed.
    pub passes_over: usize,
    /// The players see what came of it, but not that a point was spent.
    pub secret: bool,
    pub entry: Option<u32>,
}

impl FudgePoint {
    pub fn new(who: CharacterId, on: PointUse) -> Self {
        Self { who, on, passes_over: 0, secret: false, entry: None }
    }

    /// The point as it would be spent on a deed with these events, if that has anything for it. Of several
    /// rolls it takes the first that went against the character, and of several wounds the worst (D).
    pub(in crate::rules) fn aimed_at(self, events: &[rules::Event]) -> Option<Self> {
        let passes_over = if self.on == PointUse::Wound {
            let wounds = damage_of_each_wound(self.who, events);
            wounds.iter().position(|damage| Some(damage) == wounds.iter().max())?
        } else {
            let losses = loss_of_each_roll(self.who, events);
            losses.iter().position(|&is_lost| is_lost).or(losses.len().checked_sub(1))?
        };
        Some(Self { passes_over, ..self })
    }

    /// Refuses a point that the character does not have.
    pub(in crate::rules) fn check(self, game: &Game) -> Result<(), Refusal> {
        let character = game.get(self.who)?;
        if Trait::FudgePoints.figure(&character) > 0 {
            Ok(())
        } else {
            Err(OwnRefusal::NoPoints(character.name.clone()).into())
        }
    }

    pub(in crate::rules) fn nothing_to_change(self, game: &Game) -> Refusal {
        let who = game.name(Some(self.who));
        OwnRefusal::NothingForAPoint { who, is_for_a_wound: self.on == PointUse::Wound }.into()
    }

    /// Takes the points that are waiting for the roll, or the wound, that the character has now come to.
    pub(in crate::rules::fudge) fn take(
        ruling: &mut Ruling,
        who: CharacterId,
        is_a_wound: bool,
    ) -> Vec<Self> {
        let mut taken = vec![];
        ruling.hindsight.meaning.amendments.retain_mut(|amendment| {
            let Amendment::FudgePoint(point) = amendment else { return true };
            if point.who != who || (point.on == PointUse::Wound) != is_a_wound {
                return true;
            }
            if point.passes_over > 0 {
                point.passes_over -= 1;
                return true;
            }
            taken.push(*point);
            false
        });
        taken
    }

    /// Says whether the point was there to be spent.
    pub(in crate::rules::fudge) fn spend(self, ruling: &mut Ruling) -> Result<bool, Refusal> {
        if let Err(why) = self.check(&ruling.game) {
            return self.lapse(ruling, why).map(|()| false);
        }
        let Self { who, on, secret, .. } = self;
        let left = Trait::FudgePoints.figure(&*ruling.game.get(who)?) - 1;
        ruling.emit(Event::PointSpent { who, on, left, secret });
        ruling.emit(rules::Event::Trait {
            who,
            key: Trait::FudgePoints.key(),
            value: Value::Number(left),
        });
        Ok(true)
    }

    pub(in crate::rules) fn found_nothing(self, ruling: &mut Ruling) -> Result<(), Refusal> {
        self.lapse(ruling, self.nothing_to_change(&ruling.game))
    }

    fn lapse(self, ruling: &mut Ruling, why: Refusal) -> Result<(), Refusal> {
        Amendment::FudgePoint(self).lapse(ruling, why, Warning::PointNotSpent)
    }
}

/// For each of a character's rolls in a deed, whether it went against them.
fn loss_of_each_roll(who: CharacterId, events: &[rules::Event]) -> Vec<bool> {
    let mut losses = vec![];
    let mut shared_roll = None;
    for event in events {
        let rules::Event::Contest(contest) = event else { continue };
        let outcome = contest.verdict.map(|(outcome, _)| outcome);
        if contest.actor == Some(who) {
            losses.push(outcome.is_some_and(|outcome| outcome != Outcome::Success));
        } else if let Against::Roll(roll) = &contest.against
            && contest.other == Some(who)
        {
            // Whoever opposes a whole group's test rolls once, and that roll is in each of its contests.
            let is_a_test = contest.kind == rules::RollKind::Test;
            if !(is_a_test && shared_roll.replace(roll) == Some(roll)) {
                losses.push(outcome == Some(Outcome::Success));
            }
        }
    }
    losses
}

/// For each of a character's wounds in a deed, the damage of its blow. One that the GM dealt has none.
fn damage_of_each_wound(patient: CharacterId, events: &[rules::Event]) -> Vec<i32> {
    let mut wounds = vec![];
    let mut latest = 0;
    for event in events {
        if let rules::Event::Damage(damage) = event {
            latest = damage.total;
        } else if matches!(*event, rules::Event::Condition { who, cause: Cause::Hurt, .. } if who == patient)
        {
            wounds.push(latest);
        }
    }
    wounds
}
