//! Shadowrun, fifth edition, as our table plays it. Origins are marked as in the manual: (T) the
//! table's text, (B) the published game, (D) our decision.

mod attack;
mod chances;
mod edge;
mod healing;
mod house;
mod initiative;
mod jobs;
mod magic;
mod monitor;
mod pool;
mod skills;
mod stamp;
mod state;
mod test;
pub mod traits;

use serde::{Deserialize, Serialize};

pub use attack::{Attack, Profile};
pub use edge::{EdgeUse, Fix, LateEdge};
pub use initiative::Interrupt;
pub use jobs::{Extended, JobState};
pub use magic::Cast;
pub use monitor::Track;
pub use pool::{Cap, Glitch, Hits, Pool, Term};
pub use state::{Event, State};
pub use test::{Opposition, Test};
pub use traits::Inherent;

use super::{
    Amount, Cause, CharacterId, Fact, Game, Gauge, HouseRule, JobOutlook, Moment, Odds, Outlook,
    Refusal, Roll, SettingKind, Sheet, Text, Value,
    clock::Strand,
    ruling::Ruling,
    system::{Cue, Facts, Ruleset},
};

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Action {
    Roll(Test),
    Retry,
    Extended(Extended),
    Stop(Text),
    Attack(Attack),
    Soak {
        who: CharacterId,
        amount: Amount,
        ap: i32,
    },
    Treat {
        patient: CharacterId,
        healer: CharacterId,
        modifier: i32,
    },
    Tend {
        patient: CharacterId,
        healer: CharacterId,
        modifier: i32,
    },
    Interrupt {
        who: CharacterId,
        with: Interrupt,
    },
    Seize(CharacterId),
    Blitz(CharacterId),
    /// An earlier action over again, with Edge spent on its rolls, in this order.
    WithEdge {
        points: Vec<LateEdge>,
        of: Box<super::Action>,
    },
    /// How format 1 wrote a single point of that. It is still read, and no longer written.
    Amend {
        who: CharacterId,
        fix: Fix,
        of: Box<super::Action>,
    },
    Cast(Cast),
}

pub(super) fn decide(ruling: &mut Ruling, action: &Action) -> Result<(), Refusal> {
    match *action {
        Action::Roll(ref test) => test.decide(ruling),
        Action::Retry => test::retry(&ruling.game)?.decide(ruling),
        Action::Extended(ref job) => job.begin(ruling),
        Action::Stop(ref label) => jobs::stop(ruling, label),
        Action::Attack(ref attack) => attack.decide(ruling),
        Action::Soak { who, amount, ap } => attack::soak(ruling, who, amount, ap),
        Action::Treat { patient, healer, modifier } => {
            healing::treat(ruling, patient, healer, modifier)
        }
        Action::Tend { patient, healer, modifier } => {
            healing::tend(ruling, patient, healer, modifier)
        }
        Action::Interrupt { who, with } => initiative::interrupt(ruling, who, with),
        Action::Seize(who) => initiative::seize(ruling, who),
        Action::Blitz(who) => initiative::blitz(ruling, who),
        Action::WithEdge { ref points, ref of } => edge::decide_with(ruling, points, of),
        Action::Amend { who, fix, ref of } => {
            edge::decide_with(ruling, &[LateEdge { who, fix, secret: false }], of)
        }
        Action::Cast(ref cast) => cast.decide(ruling),
    }
}

pub(super) fn odds(ruling: &mut Ruling, action: &Action) -> Result<Odds, Refusal> {
    let trial = match *action {
        Action::Attack(ref attack) => return attack.odds(ruling),
        Action::Extended(ref job) => return job.odds(ruling),
        Action::Roll(ref test) => test.set_up(ruling)?,
        Action::Retry => test::retry(&ruling.game)?.set_up(ruling)?,
        Action::Treat { patient, healer, modifier } => {
            healing::first_aid(ruling, patient, healer, modifier)?
        }
        Action::Tend { patient, healer, modifier } => {
            healing::medicine(ruling, patient, healer, modifier)?
        }
        Action::Cast(ref cast) => cast.set_up(ruling)?,
        _ => return Err(Refusal::NoOdds),
    };
    trial.odds(ruling.game.shadowrun.house)
}

pub(super) struct Shadowrun;

impl Facts for Shadowrun {
    fn house_rule_kinds(&self) -> &'static [(&'static str, SettingKind)] {
        &house::KINDS
    }

    fn house_rules(&self, game: &Game) -> Vec<HouseRule> {
        game.shadowrun.house.list()
    }

    fn book_rules(&self) -> Vec<HouseRule> {
        house::book()
    }

    fn check_trait(&self, key: &Text, value: Value) -> Result<(), Refusal> {
        traits::check(key, value)
    }

    fn pass_cost(&self) -> Option<i32> {
        Some(initiative::PASS_COST)
    }

    fn common_weapons(&self) -> Vec<Text> {
        vec![attack::UNARMED.into()]
    }

    fn gauges(&self, game: &Game, who: CharacterId) -> Vec<Gauge> {
        let Some(character) = game.character(who) else { return vec![] };
        let monitor = game.shadowrun.monitor(who);
        let gauge = |track| Gauge {
            track: Some(track),
            filled: monitor.damage(track),
            size: traits::boxes(&character.sheet, track),
        };
        Track::BOTH.map(gauge).into()
    }

    fn foes(&self, _: &Game, _: CharacterId) -> Vec<CharacterId> {
        vec![]
    }

    fn target(&self, _: &Game, _: CharacterId) -> Option<CharacterId> {
        None
    }

    fn outlook(&self, game: &Game, who: CharacterId) -> Outlook {
        game.character(who).map(|character| healing::outlook(game, character)).unwrap_or_default()
    }

    fn derived(&self, game: &Game, who: CharacterId) -> Vec<Fact> {
        game.character(who).map(|character| traits::derived(&character.sheet)).unwrap_or_default()
    }

    fn jobs(&self, game: &Game) -> Vec<JobOutlook> {
        jobs::outlooks(game)
    }
}

impl Ruleset for Shadowrun {
    fn set_house_rule(&self, game: &mut Game, rule: &HouseRule) -> bool {
        game.shadowrun.house.set(rule)
    }

    fn unset(&self, sheet: &Sheet, key: &str) -> i32 {
        traits::rating(sheet, key)
    }

    fn running_traits(&self) -> &'static [&'static str] {
        &["edge-left", "resting"]
    }

    fn initiative(&self, ruling: &mut Ruling, who: CharacterId) -> Result<Roll, Refusal> {
        initiative::roll(ruling, who, None)
    }

    fn precedence(&self, sheet: &Sheet) -> [i32; 3] {
        ["edge", "reaction", "intuition"].map(|key| traits::rating(sheet, key))
    }

    fn damage(&self, ruling: &mut Ruling, who: CharacterId, amount: Amount) -> Result<(), Refusal> {
        monitor::hurt(ruling, who, amount.size, amount.track.unwrap_or(Track::Physical))
    }

    fn heal(&self, ruling: &mut Ruling, who: CharacterId, amount: Amount) -> Result<(), Refusal> {
        monitor::revise(ruling, who, Cause::Ruled, |patient| {
            patient.heal(amount.size, amount.track);
            patient.revive();
        })
    }

    fn set_alive(&self, ruling: &mut Ruling, who: CharacterId, alive: bool) -> Result<(), Refusal> {
        monitor::revise(ruling, who, Cause::Ruled, |patient| {
            if alive { patient.revive() } else { patient.monitor.dead = true }
        })
    }

    fn heed(&self, ruling: &mut Ruling, cue: Cue) -> Result<(), Refusal> {
        match cue {
            Cue::RoundBegan => return initiative::new_round(ruling),
            Cue::SheetChanged(who) => return monitor::refit(ruling, who),
            Cue::TurnBegan(who) => initiative::guard(ruling, who, |guard| guard.defences = 0),
            Cue::Left(who) => initiative::drop_guard(ruling, who),
            Cue::FightEnding => {
                for who in ruling.game.fight()?.participants() {
                    initiative::drop_guard(ruling, who);
                }
            }
            Cue::Removing(who) => jobs::abandon(ruling, who),
            Cue::Joined(_) | Cue::TimePassing => {}
        }
        Ok(())
    }

    fn due(&self, game: &Game, who: CharacterId, strand: Strand) -> Option<Moment> {
        match strand {
            Strand::Jobs => jobs::next(game, who).map(|job| job.progress.next),
            _ => game.shadowrun.monitor(who).due(),
        }
    }

    fn settle(&self, ruling: &mut Ruling, who: CharacterId, strand: Strand) -> Result<(), Refusal> {
        match strand {
            Strand::Jobs => jobs::work(ruling, who),
            _ => healing::settle(ruling, who),
        }
    }
}
