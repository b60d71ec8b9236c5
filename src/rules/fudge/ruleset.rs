//! Where FUDGE joins the shared rules: its answer to each of their questions.

use super::{
    Herb, Severity, Trait, Treat, Warning,
    checks::check,
    combat::{action_points, fatigue, initiative, limbs, melee, weapons},
    health::{self, medicine, wounds},
    house,
};
use crate::rules::{
    self, Amount, Change, Character, CharacterId, DerivedTrait, Fatigue, Game, HouseRule,
    JobOutlook, Modifier, Moment, Odds, Outlook, PointKind, Points, Preset, Refusal, Roll,
    SettingKind, Sheet, Text, Until, Value, WoundGauge,
    characters::triage,
    fight::surprise,
    ledger::Charge,
    ruleset::{
        CareRules, Carer, Facts, FightFacts, FightRules, HealthFacts, HealthRules, Hook, MoveRules,
        RollRules, Ruleset, SetupFacts, SetupRules, SheetFacts, SheetRules, TimeFacts, TimeRules,
    },
    ruling::Ruling,
    time::clock::Timer,
};

pub struct Fudge;

impl Facts for Fudge {}

impl Ruleset for Fudge {}

impl SetupFacts for Fudge {
    fn house_rule_kinds(&self) -> &'static [(&'static str, SettingKind)] {
        &house::KINDS
    }

    fn house_rules(&self, game: &Game) -> Vec<HouseRule> {
        game.fudge.house.list()
    }

    fn default_start(&self) -> Option<&'static str> {
        None
    }

    fn presets(&self) -> &'static [Preset] {
        &[Preset::Full, Preset::Table]
    }
}

impl SheetFacts for Fudge {
    fn check_trait(&self, _: &Text, _: Value) -> Result<(), Refusal> {
        Ok(())
    }

    fn common_weapons(&self) -> Vec<Text> {
        weapons::COMMON.iter().map(|&(name, _)| name.into()).collect()
    }

    fn attributes(&self, character: &Character) -> Vec<DerivedTrait> {
        let level =
            |name: Trait| Value::Level { level: rules::Level(name.of(character).unwrap_or(0)) };
        Trait::INNATE.map(|name| DerivedTrait { key: name.id(), value: level(name) }).into()
    }

    fn rolls(&self, game: &Game, character: &Character) -> Vec<rules::SheetRoll> {
        super::sheet_rolls::of(game, character)
    }

    fn is_a_skill(&self, sheet: &Sheet, key: &str) -> bool {
        super::sheet_rolls::is_a_skill(sheet, key)
    }

    fn derived(&self, game: &Game, who: CharacterId) -> Vec<DerivedTrait> {
        vec![DerivedTrait {
            key: Trait::Fatigue.id(),
            value: Value::Number(game.fudge.combat.fatigue(who, game.now)),
        }]
    }
}

impl FightFacts for Fudge {
    fn pass_cost(&self) -> Option<i32> {
        None
    }

    fn points(&self, game: &Game, character: &Character) -> Option<Points> {
        if !character.is_standing() {
            return None;
        }
        let left = action_points::left(game, character.id)?.max(0);
        let at_next_turn = action_points::at_next_turn(game, character.id)?.max(0);
        Some(Points { kind: PointKind::Action, left, at_next_turn })
    }

    fn counters(&self, _: &Game, _: &Character) -> Vec<rules::shadowrun::Counter> {
        vec![]
    }

    fn fatigue(&self, game: &Game, who: CharacterId) -> Option<Fatigue> {
        let stamina = fatigue::stamina(game, who)?;
        let penalty = fatigue::penalty(game, who).map_or(0, |part| part.value);
        Some(Fatigue { rounds: game.fudge.combat.fatigue(who, game.now), stamina, penalty })
    }

    fn foes(&self, game: &Game, who: CharacterId) -> Vec<CharacterId> {
        melee::foes(game, who).collect()
    }

    fn target(&self, game: &Game, who: CharacterId) -> Option<CharacterId> {
        game.fudge.combat.engagement(who).map(|engagement| engagement.target)
    }
}

impl HealthFacts for Fudge {
    fn gauges(&self, game: &Game, who: CharacterId) -> Vec<WoundGauge> {
        let wounds = game.fudge.health.wounds(who);
        let gauge = |severity: Severity| WoundGauge {
            label: None,
            level: Some(severity.status_and_penalty().0),
            filled: wounds[severity as usize],
            size: severity.boxes(),
        };
        Severity::ALL.map(gauge).into()
    }

    fn outlook(&self, game: &Game, who: CharacterId) -> Outlook {
        medicine::outlook(&game.fudge.health.track(who))
    }

    fn roll_needed(&self, game: &Game, who: CharacterId) -> Option<rules::Need> {
        self.outlook(game, who).need
    }

    fn hardship(&self, _: &Character) -> i32 {
        0
    }

    fn is_a_limb(&self, label: &str) -> bool {
        limbs::Maiming::of(label).is_some()
    }

    fn herbs<'g>(&self, game: &'g Game) -> &'g [Herb] {
        &game.fudge.health.herbs
    }
}

impl TimeFacts for Fudge {
    fn jobs(&self, _: &Game) -> Vec<JobOutlook> {
        vec![]
    }

    fn countdowns(&self, _: &Game) -> Vec<rules::shadowrun::Countdown> {
        vec![]
    }
}

impl SetupRules for Fudge {
    fn set_house_rule(&self, game: &mut Game, rule: &HouseRule) -> bool {
        game.fudge.house.set(rule)
    }

    fn other_preset(&self) -> Vec<HouseRule> {
        house::House::full().list()
    }
}

impl SheetRules for Fudge {
    fn trait_id(&self, _: &str) -> Option<&'static str> {
        None
    }

    fn unset(&self, _: &Sheet, _: &str) -> i32 {
        0
    }

    fn running_traits(&self) -> &'static [&'static str] {
        const { &[Trait::FudgePoints.id()] }
    }

    /// Fatigue is counted apart from the sheet, and goes on from what the GM sets.
    fn trait_changed(&self, ruling: &mut Ruling, who: CharacterId, change: &Change) {
        let rounds = if let Change::Trait(key, value) = change
            && **key == *Trait::Fatigue.id()
        {
            value.number()
        } else if let Change::Count(key, by) = change
            && **key == *Trait::Fatigue.id()
        {
            ruling.game.fudge.combat.fatigue(who, ruling.game.now) + by
        } else {
            return;
        };
        fatigue::set(ruling, who, rounds);
    }

    fn effects_changed(&self, _: &mut Ruling, _: &Character, _: &Text) -> Result<(), Refusal> {
        Ok(())
    }
}

impl RollRules for Fudge {
    fn roll_against_one(
        &self,
        ruling: &mut Ruling,
        rolls: &[&rules::Action],
    ) -> Result<(), Refusal> {
        check::against_one(ruling, rolls)
    }
}

impl FightRules for Fudge {
    fn initiative(&self, ruling: &mut Ruling, who: CharacterId) -> Result<Roll, Refusal> {
        initiative::roll(ruling, who)
    }

    fn precedence(&self, character: &Character) -> [i32; 3] {
        [Trait::Agility.of(character).unwrap_or(0), 0, 0]
    }

    /// There is no test. It lasts until the round ends (D).
    fn surprise(&self, ruling: &mut Ruling, who: CharacterId, _: &Modifier) -> Result<(), Refusal> {
        let round = ruling.game.fight()?.round;
        surprise::begin(ruling, who, Some(Until::Turn { round, of: None }));
        Ok(())
    }

    fn surprise_odds(&self, _: &mut Ruling, _: CharacterId, _: &Modifier) -> Result<Odds, Refusal> {
        Err(Refusal::NoOdds)
    }

    fn has_no_turns(&self, game: &Game, who: CharacterId) -> bool {
        game.character(who).is_some_and(|character| character.is_surprised())
    }
}

impl MoveRules for Fudge {
    /// A disabled leg doubles it (D).
    fn step_cost(&self, character: &Character) -> i32 {
        if limbs::bad_leg(character).is_some() { 2 } else { 1 }
    }

    fn reach(&self, character: &Character) -> i32 {
        weapons::in_hand(character).1.reach()
    }

    fn allowance(&self, game: &Game, who: CharacterId) -> Option<i32> {
        action_points::left(game, who)
    }

    fn pay_for_a_move(
        &self,
        ruling: &mut Ruling,
        who: CharacterId,
        cost: i32,
    ) -> Result<(), Refusal> {
        if let Some(leg) = limbs::bad_leg(&*ruling.game.get(who)?) {
            ruling.warn(who, Warning::MaimedLimb { label: leg.label.clone() });
        }
        action_points::spend(ruling, who, cost);
        Ok(())
    }
}

impl HealthRules for Fudge {
    fn damage(&self, ruling: &mut Ruling, who: CharacterId, amount: Amount) -> Result<(), Refusal> {
        let severity = ruling.game.fudge.house.severity(amount.size);
        wounds::inflict(ruling, who, severity)
    }

    fn heal(&self, ruling: &mut Ruling, who: CharacterId, amount: Amount) -> Result<(), Refusal> {
        wounds::heal(ruling, who, amount.size);
        Ok(())
    }

    fn treatment(
        &self,
        patient: CharacterId,
        healer: CharacterId,
        herb: Option<Text>,
    ) -> rules::Action {
        health::Action::Treat(Treat { patient, healer, herb, modifier: Modifier::default() }).into()
    }

    fn set_alive(&self, ruling: &mut Ruling, who: CharacterId, alive: bool) -> Result<(), Refusal> {
        wounds::set_alive(ruling, who, alive);
        Ok(())
    }
}

impl CareRules for Fudge {
    fn try_due(&self, game: &Game, patient: &Character) -> Option<Moment> {
        medicine::try_due(game, patient)
    }

    fn try_now(&self, game: &Game, patient: &Character, carer: Carer) -> Option<rules::Action> {
        let Carer::Friends(means) = carer else { return None };
        let chance = |healer: &Character, herb: Option<&Herb>| {
            herb.map_or(0.0, |herb| medicine::chance(game, patient, healer, herb))
        };
        let choice = triage::choose(game, patient, means, chance)?;
        Some(self.treatment(patient.id, choice.healer, choice.herb))
    }

    fn hospital_fee(&self) -> Option<Charge> {
        None
    }
}

impl TimeRules for Fudge {
    fn on(&self, ruling: &mut Ruling, hook: Hook) -> Result<(), Refusal> {
        match hook {
            Hook::Joined(who) => fatigue::count_round(ruling, vec![who]),
            Hook::RoundBegan => {
                fatigue::count_round(ruling, ruling.game.fight()?.participants());
                initiative::new_round(ruling)?;
            }
            Hook::Left(who) => fatigue::stand_down(ruling, vec![who]),
            Hook::FightEnding => {
                fatigue::stand_down(ruling, ruling.game.fight()?.participants());
                wounds::fade_scratches(ruling, true);
            }
            Hook::TimePassing => wounds::fade_scratches(ruling, false),
            Hook::TurnBegan(_)
            | Hook::TurnEnded(_)
            | Hook::SheetChanged(_)
            | Hook::Added(_)
            | Hook::Removing(_) => {}
        }
        Ok(())
    }

    fn due(&self, game: &Game, who: CharacterId, timer: Timer) -> Option<Moment> {
        match timer {
            Timer::Wounds => game.fudge.health.tracks.get(&who)?.due(),
            Timer::Effects
            | Timer::Jobs
            | Timer::Edge
            | Timer::Overwatch
            | Timer::Departure
            | Timer::Upkeep => None,
        }
    }

    fn settle(&self, ruling: &mut Ruling, who: CharacterId, _: Timer) -> Result<(), Refusal> {
        wounds::settle(ruling, who);
        Ok(())
    }
}
