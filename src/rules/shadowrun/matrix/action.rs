//! The actions of the Matrix, and which rule decides each.

use serde::{Deserialize, Serialize};
use strum::VariantNames;

use super::{Hack, Launch, MatrixAttribute, Threading, harm, link, overwatch, persona, rigging};
use crate::rules::{CharacterId, Odds, Refusal, ruling::Ruling, shadowrun::Mode};

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, VariantNames)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Action {
    Overwatch {
        who: CharacterId,
        number: i32,
        is_a_change: bool,
    },
    Mode {
        who: CharacterId,
        mode: Mode,
    },
    Hack(Hack),
    Swap {
        who: CharacterId,
        these: [MatrixAttribute; 2],
    },
    /// Matrix damage that comes from no hack.
    MatrixSoak {
        who: CharacterId,
        boxes: i32,
    },
    JackOut(CharacterId),
    Converge(CharacterId),
    Launch(Launch),
    Thread(Threading),
    /// With no machine, they jump out.
    Jump {
        who: CharacterId,
        into: Option<CharacterId>,
    },
}

pub fn decide(ruling: &mut Ruling, action: &Action) -> Result<(), Refusal> {
    match *action {
        Action::Mode { who, mode } => mode.enter(ruling, who),
        Action::Overwatch { who, number, is_a_change } => {
            overwatch::set(ruling, who, number, is_a_change)
        }
        Action::Hack(ref hack) => hack.decide(ruling),
        Action::Swap { who, these } => persona::swap(ruling, who, these),
        Action::MatrixSoak { who, boxes } => harm::soak(ruling, who, boxes),
        Action::JackOut(who) => link::jack_out(ruling, who),
        Action::Converge(who) => link::converge(ruling, who),
        Action::Launch(ref launch) => launch.decide(ruling),
        Action::Thread(ref threading) => threading.decide(ruling),
        Action::Jump { who, into: Some(machine) } => rigging::jump_in(ruling, who, machine),
        Action::Jump { who, into: None } => rigging::jump_out(ruling, who),
    }
}

pub fn odds(ruling: &mut Ruling, action: &Action) -> Result<Odds, Refusal> {
    match *action {
        Action::Hack(ref hack) => hack.odds(ruling),
        Action::MatrixSoak { who, boxes } => harm::odds_of_a_soak(&ruling.game, who, boxes),
        Action::Converge(who) => harm::odds_of_a_soak(&ruling.game, who, link::CONVERGENCE_DAMAGE),
        Action::JackOut(who) => {
            let test = link::test_to_break_the_lock(ruling, who)?.ok_or(Refusal::NoOdds)?;
            test.odds(ruling.game.shadowrun.house)
        }
        Action::Thread(ref threading) => threading.odds(ruling),
        Action::Overwatch { .. }
        | Action::Mode { .. }
        | Action::Swap { .. }
        | Action::Launch(_)
        | Action::Jump { .. } => Err(Refusal::NoOdds),
    }
}
