//! Spending Edge (B).

use serde::{Deserialize, Serialize};

use super::Event;
use crate::rules::{
    self, Amendment, Cause, CharacterId, Purpose, Refusal, Status, Value,
    ruleset::Hook,
    ruling::Ruling,
    shadowrun::{OwnRefusal, Ratings, Trait, Warning, health::monitor},
};

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum EdgeUse {
    Push,
    Seize,
    Blitz,
    Fix(Fix),
    Burn,
}

/// What Edge can do to a roll that has already been made.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Fix {
    Reroll,
    CloseCall,
    Push,
}

/// A point of Edge, spent after the dice fell.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct LateEdge {
    pub who: CharacterId,
    pub fix: Fix,
    /// Which of their rolls it is for. Without one, it is for their first.
    pub roll: Option<Purpose>,
    /// The players see what came of it, but not that Edge was spent.
    pub secret: bool,
    pub entry: Option<u32>,
}

impl LateEdge {
    pub fn new(who: CharacterId, fix: Fix, roll: Option<Purpose>) -> Self {
        Self { who, fix, roll, secret: false, entry: None }
    }

    /// Takes the points that are waiting for this roll, in the order in which they were spent.
    pub(super) fn take_for(ruling: &mut Ruling, who: CharacterId, purpose: Purpose) -> Vec<Self> {
        let mut taken = vec![];
        ruling.hindsight.meaning.amendments.retain(|amendment| {
            let Amendment::Edge(point) = *amendment else { return true };
            let is_for_it = point.who == who && point.roll.is_none_or(|roll| roll == purpose);
            taken.extend(is_for_it.then_some(point));
            !is_for_it
        });
        taken
    }

    pub(super) fn pay(self, ruling: &mut Ruling) -> Result<(), Refusal> {
        pay(ruling, self.who, EdgeUse::Fix(self.fix), self.secret)
    }

    pub(in crate::rules) fn found_no_roll(self, ruling: &mut Ruling) -> Result<(), Refusal> {
        // The character may have joined the game after the roll that is being amended.
        let name = ruling.game.character(self.who).map(|character| character.name.clone());
        self.lapse(ruling, OwnRefusal::NoRollToAmend(name).into())
    }

    pub(super) fn lapse(self, ruling: &mut Ruling, why: Refusal) -> Result<(), Refusal> {
        Amendment::Edge(self).lapse(ruling, why, Warning::EdgeNotSpent)
    }
}

pub fn spend(ruling: &mut Ruling, who: CharacterId, on: EdgeUse) -> Result<(), Refusal> {
    pay(ruling, who, on, false)
}

fn pay(ruling: &mut Ruling, who: CharacterId, on: EdgeUse, secret: bool) -> Result<(), Refusal> {
    let character = ruling.game.get(who)?;
    let left = character.rating(Trait::EdgeLeft) - 1;
    if left < 0 {
        return Err(OwnRefusal::NoEdge(character.name.clone()).into());
    }
    if on == EdgeUse::Seize && ruling.game.combatant(who)?.seized {
        ruling.warn(who, Warning::EdgeTwice);
    }
    ruling.emit(Event::Edge { who, on, left, secret });
    set(ruling, who, Trait::EdgeLeft, left);
    Ok(())
}

pub(super) fn set(ruling: &mut Ruling, who: CharacterId, name: Trait, number: i32) {
    ruling.emit(rules::Event::Trait { who, key: name.key(), value: Value::Number(number) });
}

/// Lowers the rating for good. The dying and the dead are left stable, with a full track.
pub fn burn(ruling: &mut Ruling, who: CharacterId) -> Result<(), Refusal> {
    let character = ruling.game.get(who)?;
    let rating = character.rating(Trait::Edge) - 1;
    if rating < 0 {
        return Err(OwnRefusal::NoEdgeToBurn(character.name.clone()).into());
    }
    let left = character.rating(Trait::EdgeLeft).min(rating);
    ruling.emit(Event::Edge { who, on: EdgeUse::Burn, left, secret: false });
    set(ruling, who, Trait::Edge, rating);
    set(ruling, who, Trait::EdgeLeft, left);
    if character.status >= Status::Dying {
        monitor::change_wounds(ruling, who, Cause::Stabilised, monitor::Casualty::cheat_death)?;
    } else {
        ruling.warn(who, Warning::BurntWhileSafe);
    }
    ruling.call_hook(Hook::SheetChanged(who))
}

/// Gives back some points, or all. Nobody gets more than their rating.
pub fn refresh(
    ruling: &mut Ruling,
    those: &[CharacterId],
    points: Option<i32>,
) -> Result<(), Refusal> {
    for &who in those {
        let character = ruling.game.get(who)?;
        let rating = character.rating(Trait::Edge);
        let before = character.rating(Trait::EdgeLeft);
        let left = points.map_or(rating, |points| rating.min(before + points)).max(before);
        ruling.emit(Event::EdgeRefreshed { who, left, rating });
        set(ruling, who, Trait::EdgeLeft, left);
    }
    Ok(())
}
