//! The actions of tests, jobs and Edge, and which rule decides each.

use serde::{Deserialize, Serialize};
use strum::VariantNames;

use super::{edge, jobs, success_test, teamwork};
use crate::rules::{
    self, Amendment, CharacterId, Odds, Refusal, Text,
    ruling::Ruling,
    shadowrun::{Extended, Fix, LateEdge, Test, combat::initiative},
};

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, VariantNames)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Action {
    Roll(Test),
    Retry,
    Extended(Extended),
    Stop(Text),
    Seize(CharacterId),
    Blitz(CharacterId),
    Burn(CharacterId),
    /// Gives back this many points of Edge, or all.
    Refresh {
        who: Vec<CharacterId>,
        points: Option<i32>,
    },
    /// How format 1 wrote a point of Edge that was spent after the roll. It is no longer written.
    Amend {
        who: CharacterId,
        fix: Fix,
        of: Box<rules::Action>,
    },
}

pub fn decide(ruling: &mut Ruling, action: &Action) -> Result<(), Refusal> {
    match *action {
        Action::Roll(ref test) => test.decide(ruling),
        Action::Retry => success_test::retry(&ruling.game)?.decide(ruling),
        Action::Extended(ref job) => job.begin(ruling),
        Action::Stop(ref label) => jobs::stop(ruling, label),
        Action::Seize(who) => initiative::seize(ruling, who),
        Action::Blitz(who) => initiative::blitz(ruling, who),
        Action::Burn(who) => edge::burn(ruling, who),
        Action::Refresh { ref who, points } => edge::refresh(ruling, who, points),
        Action::Amend { who, fix, ref of } => {
            let point = Amendment::Edge(LateEdge::new(who, fix, None));
            ruling.hindsight.meaning.amendments.insert(0, point);
            ruling.carry_out(of)
        }
    }
}

pub fn odds(ruling: &mut Ruling, action: &Action) -> Result<Odds, Refusal> {
    match *action {
        Action::Extended(ref job) => job.odds(ruling),
        Action::Roll(ref test) => teamwork::odds(ruling, test),
        Action::Retry => teamwork::odds(ruling, &success_test::retry(&ruling.game)?),
        Action::Stop(_)
        | Action::Seize(_)
        | Action::Blitz(_)
        | Action::Burn(_)
        | Action::Refresh { .. }
        | Action::Amend { .. } => Err(Refusal::NoOdds),
    }
}
