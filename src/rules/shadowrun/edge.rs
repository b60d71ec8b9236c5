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

pub(super) fn spend(ruling: &mut Ruling, who: CharacterId, on: EdgeUse) -> Result<(), Refusal> {
    let character = ruling.game.get(who)?;
    let left = traits::rating(&character.sheet, "edge-left") - 1;
    if left < 0 {
        return Err(Refusal::NoEdge(character.name.clone()));
    }
    let seized = on == EdgeUse::Seize && ruling.game.seat(who)?.seized;
    if seized || ruling.game.shadowrun.fixes.iter().any(|&(owner, _)| owner == who) {
        ruling.warn(who, Warning::EdgeTwice);
    }
    ruling.emit(Event::Edge { who, on, left });
    ruling.emit(rules::Event::Trait { who, key: "edge-left".into(), value: Value::Number(left) });
    Ok(())
}

pub(super) fn amend(
    ruling: &mut Ruling,
    who: CharacterId,
    fix: Fix,
    of: &Action,
) -> Result<(), Refusal> {
    spend(ruling, who, EdgeUse::Fix(fix))?;
    ruling.carry_out(of)?;
    if ruling.game.shadowrun.fixes.iter().any(|&(owner, _)| owner == who) {
        return Err(Refusal::NoRollToAmend(ruling.game.get(who)?.name.clone()));
    }
    Ok(())
}
