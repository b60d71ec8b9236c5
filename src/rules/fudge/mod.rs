//! FUDGE as our table plays it. Origins are marked as in the manual: (T) the table's text, (B) the
//! published game, (D) our decision.

mod attack;
mod check;
mod house;
mod ladder;
mod medicine;
mod melee;
mod stamp;
mod state;
mod wounds;

use serde::{Deserialize, Serialize};

pub use attack::{Aim, Attack, Guard, Profile};
pub use check::{Ability, Opposition, Side, natural};
pub use ladder::Level;
pub use medicine::{Herb, Treat};
pub use state::{Event, State};
pub use wounds::Severity;

use super::{
    Amount, CharacterId, Fact, Game, Gauge, HouseRule, JobOutlook, Limit, Moment, Odds, Outlook,
    Refusal, Roll, SettingKind, Sheet, Text, Value,
    clock::Strand,
    limits,
    ruling::Ruling,
    system::{Cue, Facts, Ruleset},
    text::same,
};

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Action {
    Roll { side: Side, against: Opposition },
    Attack(Attack),
    Engage { target: CharacterId, foes: Vec<CharacterId> },
    Disengage(CharacterId),
    Treat(Treat),
    Herb(Herb),
}

pub(super) fn decide(ruling: &mut Ruling, action: &Action) -> Result<(), Refusal> {
    match action {
        Action::Roll { side, against } => {
            check::set_up(ruling, side, against)?.resolve(ruling).map(drop)
        }
        Action::Attack(attack) => attack.decide(ruling),
        Action::Engage { target, foes } => melee::engage_all(ruling, *target, foes),
        Action::Disengage(who) => ruling.game.seat(*who).map(|_| melee::disengage(ruling, *who)),
        Action::Treat(treat) => treat.decide(ruling),
        Action::Herb(herb) => {
            herb.name.check_as_name()?;
            let stock = &ruling.game.fudge.herbs;
            let is_new = stock.iter().all(|old| !same(&old.name, &herb.name));
            Limit::Herbs.check(!is_new || stock.len() < limits::HERBS)?;
            ruling.emit(Event::Herb(herb.clone()));
            Ok(())
        }
    }
}

pub(super) fn odds(ruling: &mut Ruling, action: &Action) -> Result<Odds, Refusal> {
    match action {
        Action::Roll { side, against } => {
            Ok(check::set_up(ruling, side, against)?.odds(|_, _, _| ()))
        }
        Action::Attack(attack) => attack.odds(ruling),
        Action::Treat(treat) => Ok(treat.set_up(ruling)?.0.odds(|_, _, _| ())),
        Action::Engage { .. } | Action::Disengage(_) | Action::Herb(_) => Err(Refusal::NoOdds),
    }
}

pub(super) struct Fudge;

impl Facts for Fudge {
    fn house_rule_kinds(&self) -> &'static [(&'static str, SettingKind)] {
        &house::KINDS
    }

    fn house_rules(&self, game: &Game) -> Vec<HouseRule> {
        game.fudge.house.list()
    }

    fn book_rules(&self) -> Vec<HouseRule> {
        vec![]
    }

    fn check_trait(&self, _: &Text, _: Value) -> Result<(), Refusal> {
        Ok(())
    }

    fn pass_cost(&self) -> Option<i32> {
        None
    }

    fn common_weapons(&self) -> Vec<Text> {
        attack::COMMON.iter().map(|&(name, _)| name.into()).collect()
    }

    fn gauges(&self, game: &Game, who: CharacterId) -> Vec<Gauge> {
        let boxes = game.fudge.wounds(who).into_iter().zip(wounds::BOXES);
        boxes.map(|(filled, size)| Gauge { track: None, filled, size }).collect()
    }

    fn foes(&self, game: &Game, who: CharacterId) -> Vec<CharacterId> {
        melee::foes(game, who)
    }

    fn target(&self, game: &Game, who: CharacterId) -> Option<CharacterId> {
        game.fudge.targets.get(&who).map(|&(target, _)| target)
    }

    fn outlook(&self, game: &Game, who: CharacterId) -> Outlook {
        medicine::outlook(&game.fudge.track(who))
    }

    fn derived(&self, game: &Game, who: CharacterId) -> Vec<Fact> {
        vec![Fact("fatigue", Value::Number(game.fudge.fatigue(who, game.now)))]
    }

    fn jobs(&self, _: &Game) -> Vec<JobOutlook> {
        vec![]
    }
}

impl Ruleset for Fudge {
    fn set_house_rule(&self, game: &mut Game, rule: &HouseRule) -> bool {
        game.fudge.house.set(rule)
    }

    fn unset(&self, _: &Sheet, _: &str) -> i32 {
        0
    }

    fn running_traits(&self) -> &'static [&'static str] {
        &[]
    }

    fn initiative(&self, ruling: &mut Ruling, who: CharacterId) -> Result<Roll, Refusal> {
        check::initiative(ruling, who)
    }

    fn precedence(&self, sheet: &Sheet) -> [i32; 3] {
        [sheet.number("agility").unwrap_or(0), 0, 0]
    }

    fn damage(&self, ruling: &mut Ruling, who: CharacterId, amount: Amount) -> Result<(), Refusal> {
        let severity = ruling.game.fudge.house.severity(amount.size);
        wounds::inflict(ruling, who, severity);
        Ok(())
    }

    fn heal(&self, ruling: &mut Ruling, who: CharacterId, amount: Amount) -> Result<(), Refusal> {
        wounds::heal(ruling, who, amount.size);
        Ok(())
    }

    fn set_alive(&self, ruling: &mut Ruling, who: CharacterId, alive: bool) -> Result<(), Refusal> {
        wounds::set_alive(ruling, who, alive);
        Ok(())
    }

    fn heed(&self, ruling: &mut Ruling, cue: Cue) -> Result<(), Refusal> {
        match cue {
            Cue::Joined(who) => melee::count_round(ruling, vec![who]),
            Cue::RoundBegan => melee::count_round(ruling, ruling.game.fight()?.participants()),
            Cue::Left(who) => melee::stand_down(ruling, vec![who]),
            Cue::FightEnding => {
                melee::stand_down(ruling, ruling.game.fight()?.participants());
                wounds::fade_scratches(ruling, true);
            }
            Cue::TimePassing => wounds::fade_scratches(ruling, false),
            Cue::TurnBegan(_) | Cue::SheetChanged(_) | Cue::Removing(_) => {}
        }
        Ok(())
    }

    fn due(&self, game: &Game, who: CharacterId, strand: Strand) -> Option<Moment> {
        game.fudge.tracks.get(&who).filter(|_| strand == Strand::Wounds)?.due()
    }

    fn settle(&self, ruling: &mut Ruling, who: CharacterId, _: Strand) -> Result<(), Refusal> {
        wounds::settle(ruling, who);
        Ok(())
    }
}
