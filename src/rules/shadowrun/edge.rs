//! Spending Edge (B).

use serde::{Deserialize, Serialize};

use super::{Event, traits};
use crate::rules::{self, Action, CharacterId, Refusal, Value, Warning, ruling::Ruling};

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum EdgeUse {
    Push,
    Seize,
    Blitz,
    Fix(Fix),
}

/// What Edge can do to a roll that has already been made.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Fix {
    Reroll,
    CloseCall,
}

/// A point of Edge, spent after the dice fell.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct LateEdge {
    pub who: CharacterId,
    pub fix: Fix,
    /// The players see what came of it, but not that Edge was spent.
    pub secret: bool,
}

impl LateEdge {
    /// The action with this Edge spent on it, after any that was spent on it before. Points are
    /// listed and never nested, since a reader of JSON allows only so much depth.
    pub fn spent_on(self, mut action: Action) -> Action {
        let mut points = vec![self];
        loop {
            match action {
                Action::Shadowrun(super::Action::WithEdge { points: earlier, of }) => {
                    points.splice(..0, earlier);
                    action = *of;
                }
                Action::Shadowrun(super::Action::Amend { who, fix, of }) => {
                    points.insert(0, Self { who, fix, secret: false });
                    action = *of;
                }
                plain => {
                    return Action::Shadowrun(super::Action::WithEdge { points, of: plain.into() });
                }
            }
        }
    }
}

pub(super) fn spend(ruling: &mut Ruling, who: CharacterId, on: EdgeUse) -> Result<(), Refusal> {
    pay(ruling, who, on, false)
}

fn pay(ruling: &mut Ruling, who: CharacterId, on: EdgeUse, secret: bool) -> Result<(), Refusal> {
    let character = ruling.game.get(who)?;
    let left = traits::rating(&character.sheet, "edge-left") - 1;
    if left < 0 {
        return Err(Refusal::NoEdge(character.name.clone()));
    }
    let seized = on == EdgeUse::Seize && ruling.game.seat(who)?.seized;
    if seized || ruling.game.shadowrun.fixes.iter().any(|&(owner, _)| owner == who) {
        ruling.warn(who, Warning::EdgeTwice);
    }
    ruling.emit(Event::Edge { who, on, left, secret });
    ruling.emit(rules::Event::Trait { who, key: "edge-left".into(), value: Value::Number(left) });
    Ok(())
}

/// Decides an action with Edge waiting for its rolls. Every point must find one.
pub(super) fn decide_with(
    ruling: &mut Ruling,
    points: &[LateEdge],
    action: &Action,
) -> Result<(), Refusal> {
    for point in points.iter().rev() {
        pay(ruling, point.who, EdgeUse::Fix(point.fix), point.secret)?;
    }
    ruling.carry_out(action)?;
    match ruling.game.shadowrun.fixes.last() {
        Some(&(who, _)) => Err(Refusal::NoRollToAmend(ruling.game.get(who)?.name.clone())),
        None => Ok(()),
    }
}
