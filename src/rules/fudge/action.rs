//! What a GM can do in FUDGE alone, and which rule decides each.

use serde::{Deserialize, Serialize};

use super::{Attack, Herb, Opposition, Severity, Side, Treat, check, medicine, melee, wounds};
use crate::rules::{CharacterId, Odds, Refusal, Text, ruling::Ruling};

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Action {
    Roll {
        side: Side,
        against: Opposition,
    },
    Attack(Attack),
    Engage {
        target: CharacterId,
        foes: Vec<CharacterId>,
    },
    Disengage(CharacterId),
    Treat(Treat),
    Herb(Herb),
    /// Adds to the doses that there are, or takes from them.
    Restock {
        herb: Herb,
        by: i32,
    },
    /// Declares skills hard.
    Hard(Vec<Text>),
    /// Removes one wound of this level from each.
    Mend {
        who: Vec<CharacterId>,
        wound: Severity,
    },
}

pub fn decide(ruling: &mut Ruling, action: &Action) -> Result<(), Refusal> {
    match action {
        Action::Roll { side, against } => {
            check::set_up(ruling, side, against)?.resolve(ruling).map(drop)
        }
        Action::Attack(attack) => attack.decide(ruling),
        Action::Engage { target, foes } => melee::engage_all(ruling, *target, foes),
        Action::Disengage(who) => {
            ruling.game.combatant(*who).map(|_| melee::disengage(ruling, *who))
        }
        Action::Treat(treat) => treat.decide(ruling),
        Action::Herb(herb) => medicine::stock(ruling, herb),
        Action::Restock { herb, by } => medicine::restock(ruling, herb, *by),
        Action::Hard(skills) => check::declare_hard(ruling, skills),
        Action::Mend { who, wound } => wounds::mend(ruling, who, *wound),
    }
}

pub fn odds(ruling: &mut Ruling, action: &Action) -> Result<Odds, Refusal> {
    match action {
        Action::Roll { side, against } => {
            Ok(check::set_up(ruling, side, against)?.odds(|_, _, _| ()))
        }
        Action::Attack(attack) => attack.odds(ruling),
        Action::Treat(treat) => Ok(treat.set_up(ruling)?.0.odds(|_, _, _| ())),
        Action::Engage { .. }
        | Action::Disengage(_)
        | Action::Herb(_)
        | Action::Restock { .. }
        | Action::Mend { .. }
        | Action::Hard(_) => Err(Refusal::NoOdds),
    }
}

/// Why one of these cannot be done.
#[derive(Debug, Clone, PartialEq)]
pub enum OwnRefusal {
    NoDoses { herb: Text },
    NoSuchWound { who: Text, wound: Severity },
}
