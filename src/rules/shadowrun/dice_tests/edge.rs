//! Spending Edge (B).

use serde::{Deserialize, Serialize};

use crate::rules::{
    self, Action, Amendment, CharacterId, Refusal, Value,
    ruling::Ruling,
    shadowrun::{self, Event, OwnRefusal, Ratings, Trait, Warning},
};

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

/// What a GM asks for with `edge NAME reroll`.
#[derive(Debug, Clone, Copy)]
pub struct FixFor {
    pub who: CharacterId,
    pub fix: Fix,
}

impl Amendment for FixFor {
    /// The new point comes after any that were spent on the action before. Points are listed and
    /// never nested, since a reader of JSON allows only so much depth.
    fn amend(&self, mut action: Action, secret: bool) -> Action {
        let mut points = vec![LateEdge { who: self.who, fix: self.fix, secret }];
        while let Action::Shadowrun(own) = &action {
            if let shadowrun::Action::WithEdge { points: earlier, of } = own {
                points.splice(..0, earlier.iter().copied());
                action = Action::clone(of);
            } else if let shadowrun::Action::Amend { who, fix, of } = own {
                points.insert(0, LateEdge { who: *who, fix: *fix, secret: false });
                action = Action::clone(of);
            } else {
                break;
            }
        }
        Action::Shadowrun(shadowrun::Action::WithEdge { points, of: action.into() })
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
    let seized = on == EdgeUse::Seize && ruling.game.combatant(who)?.seized;
    if seized || ruling.game.shadowrun.fixes.iter().any(|&(owner, _)| owner == who) {
        ruling.warn(who, Warning::EdgeTwice);
    }
    ruling.emit(Event::Edge { who, on, left, secret });
    ruling.emit(rules::Event::Trait {
        who,
        key: Trait::EdgeLeft.id().into(),
        value: Value::Number(left),
    });
    Ok(())
}

/// Decides an action with Edge waiting for its rolls. Every point must find one.
pub fn decide_with(
    ruling: &mut Ruling,
    points: &[LateEdge],
    action: &Action,
) -> Result<(), Refusal> {
    for point in points.iter().rev() {
        pay(ruling, point.who, EdgeUse::Fix(point.fix), point.secret)?;
    }
    ruling.carry_out(action)?;
    match ruling.game.shadowrun.fixes.last() {
        Some(&(who, _)) => {
            Err(OwnRefusal::NoRollToAmend(ruling.game.get(who)?.name.clone()).into())
        }
        None => Ok(()),
    }
}
