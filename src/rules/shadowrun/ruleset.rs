//! Where Shadowrun joins the shared rules: its answer to each of their questions.

use super::{
    Countdown, Counter, FirstAid, Need, Ratings, Trait, body_type,
    combat::{defence, firing, initiative, movement, weapon},
    countdown, counters,
    dice_tests::{edge_rest, jobs, success_test},
    health::{self, healing, monitor, nursing},
    house,
    magic::{counterspelling, summoning, sustaining},
    matrix::{harm, link, overwatch, rigging},
    ratings, skills, traits,
};
use crate::rules::{
    self, Amount, Cause, Character, CharacterId, DerivedTrait, Game, GaugeLabel, HouseRule,
    JobOutlook, Modifier, Moment, Odds, Outlook, Preset, Refusal, Roll, SettingKind, Sheet, Text,
    Track, Value, WoundGauge,
    fight::surprise,
    ledger::Charge,
    ruleset::{
        CareRules, Carer, Facts, FightFacts, FightRules, HealthFacts, HealthRules, Hook, MoveRules,
        RollRules, Ruleset, SetupFacts, SetupRules, SheetFacts, SheetRules, TimeFacts, TimeRules,
    },
    ruling::Ruling,
    text::same,
    time::clock::Timer,
};

pub struct Shadowrun;

impl Facts for Shadowrun {}

impl Ruleset for Shadowrun {}

impl SetupFacts for Shadowrun {
    fn house_rule_kinds(&self) -> &'static [(&'static str, SettingKind)] {
        &house::KINDS
    }

    fn house_rules(&self, game: &Game) -> Vec<HouseRule> {
        game.shadowrun.house.list()
    }

    fn default_start(&self) -> Option<&'static str> {
        Some("2075-01-01 20:00")
    }

    fn presets(&self) -> &'static [Preset] {
        &[Preset::Table, Preset::Book]
    }
}

impl SheetFacts for Shadowrun {
    fn check_trait(&self, key: &Text, value: Value) -> Result<(), Refusal> {
        traits::check(key, value)
    }

    fn common_weapons(&self) -> Vec<Text> {
        vec![weapon::UNARMED.into()]
    }

    fn attributes(&self, character: &Character) -> Vec<DerivedTrait> {
        traits::attributes(character)
    }

    fn rolls(&self, game: &Game, character: &Character) -> Vec<rules::SheetRoll> {
        super::sheet_rolls::of(game, character)
    }

    fn is_a_skill(&self, sheet: &Sheet, key: &str) -> bool {
        super::sheet_rolls::is_a_skill(sheet, key)
    }

    fn derived(&self, game: &Game, who: CharacterId) -> Vec<DerivedTrait> {
        game.character(who).map(|character| ratings::derived(character)).unwrap_or_default()
    }
}

impl FightFacts for Shadowrun {
    fn pass_cost(&self) -> Option<i32> {
        Some(initiative::PASS_COST)
    }

    /// A mook's one point of Edge is never spent.
    fn points(&self, _: &Game, character: &Character) -> Option<rules::Points> {
        let has_edge = character.pc || character.sheet.key(Trait::Edge.id()).is_some();
        let left = character.rating(Trait::EdgeLeft);
        has_edge.then_some(rules::Points { kind: rules::PointKind::Edge, left, at_next_turn: left })
    }

    fn counters(&self, game: &Game, character: &Character) -> Vec<Counter> {
        counters::of(game, character)
    }

    fn fatigue(&self, _: &Game, _: CharacterId) -> Option<rules::Fatigue> {
        None
    }

    fn foes(&self, _: &Game, _: CharacterId) -> Vec<CharacterId> {
        vec![]
    }

    fn target(&self, _: &Game, _: CharacterId) -> Option<CharacterId> {
        None
    }
}

impl HealthFacts for Shadowrun {
    fn gauges(&self, game: &Game, who: CharacterId) -> Vec<WoundGauge> {
        let Some(character) = game.character(who).filter(|one| one.sheet.has_a_body()) else {
            return vec![];
        };
        let monitor = game.shadowrun.health.monitor(who);
        let gauge = |label, track| WoundGauge {
            label: Some(label),
            level: None,
            filled: monitor.damage(track),
            size: character.boxes(track),
        };
        let mut gauges = vec![gauge(GaugeLabel::Physical, Track::Physical)];
        if !character.has_one_track() {
            gauges.push(gauge(GaugeLabel::Stun, Track::Stun));
        }
        gauges
    }

    fn outlook(&self, game: &Game, who: CharacterId) -> Outlook {
        game.character(who).map(|character| healing::outlook(game, character)).unwrap_or_default()
    }

    fn roll_needed(&self, game: &Game, who: CharacterId) -> Option<rules::Need> {
        let need = healing::need(game, game.character(who)?)?;
        (need != Need::Rest).then_some(rules::OfSystem::Shadowrun(need))
    }

    fn hardship(&self, patient: &Character) -> i32 {
        healing::hardships(patient).map(|part| part.value).sum()
    }

    fn is_a_limb(&self, _: &str) -> bool {
        false
    }

    fn herbs<'g>(&self, _: &'g Game) -> &'g [rules::Herb] {
        &[]
    }
}

impl TimeFacts for Shadowrun {
    fn jobs(&self, game: &Game) -> Vec<JobOutlook> {
        jobs::outlooks(game)
    }

    fn countdowns(&self, game: &Game) -> Vec<Countdown> {
        countdown::all(game)
    }
}

impl SetupRules for Shadowrun {
    fn set_house_rule(&self, game: &mut Game, rule: &HouseRule) -> bool {
        game.shadowrun.house.set(rule)
    }

    fn other_preset(&self) -> Vec<HouseRule> {
        house::House::BOOK.list()
    }
}

impl SheetRules for Shadowrun {
    fn trait_id(&self, key: &str) -> Option<&'static str> {
        let ids = Trait::ALL.iter().map(|name| name.id());
        ids.chain(skills::group_ids()).find(|id| same(id, key))
    }

    fn unset(&self, sheet: &Sheet, key: &str) -> i32 {
        Trait::with_id(key).map_or(0, |name| sheet.rating(name))
    }

    fn running_traits(&self) -> &'static [&'static str] {
        const { &[Trait::EdgeLeft.id(), Trait::Resting.id(), Trait::Services.id()] }
    }

    fn trait_changed(&self, ruling: &mut Ruling, who: CharacterId, change: &rules::Change) {
        summoning::warn_of_services_not_owed(ruling, who, change);
    }

    fn effects_changed(
        &self,
        ruling: &mut Ruling,
        before: &Character,
        label: &Text,
    ) -> Result<(), Refusal> {
        initiative::follow_a_change(ruling, before, label)?;
        monitor::reassess(ruling, before.id)?;
        rigging::review(ruling, before.id);
        sustaining::review(ruling)
    }
}

impl RollRules for Shadowrun {
    fn roll_against_one(
        &self,
        ruling: &mut Ruling,
        rolls: &[&rules::Action],
    ) -> Result<(), Refusal> {
        success_test::against_one(ruling, rolls)
    }
}

impl FightRules for Shadowrun {
    fn initiative(&self, ruling: &mut Ruling, who: CharacterId) -> Result<Roll, Refusal> {
        initiative::roll(ruling, who, None)
    }

    fn precedence(&self, character: &Character) -> [i32; 3] {
        [Trait::Edge, Trait::Reaction, Trait::Intuition].map(|name| character.rating(name))
    }

    fn surprise(
        &self,
        ruling: &mut Ruling,
        who: CharacterId,
        modifier: &Modifier,
    ) -> Result<(), Refusal> {
        initiative::test_for_surprise(ruling, who, modifier)
    }

    fn surprise_odds(
        &self,
        ruling: &mut Ruling,
        who: CharacterId,
        modifier: &Modifier,
    ) -> Result<Odds, Refusal> {
        initiative::surprise_test(ruling, who, modifier)?.odds(ruling.game.shadowrun.house)
    }

    /// A machine that is jumped into acts on its rigger's turn, and a bricked one not at all.
    fn has_no_turns(&self, game: &Game, who: CharacterId) -> bool {
        let is_bricked = |one: &Character| one.is_a_machine() && harm::is_bricked(game, one);
        rigging::rigger_of(game, who).is_some()
            || game.shadowrun.matrix.damage(who) > 0
                && game.character(who).is_some_and(|one| is_bricked(one))
    }
}

impl MoveRules for Shadowrun {
    fn step_cost(&self, _: &Character) -> i32 {
        1
    }

    fn reach(&self, character: &Character) -> i32 {
        weapon::for_defence(&character.sheet).reach_in_hexes(character)
    }

    fn allowance(&self, game: &Game, who: CharacterId) -> Option<i32> {
        movement::walk_left(game, who)
    }

    fn pay_for_a_move(&self, ruling: &mut Ruling, who: CharacterId, _: i32) -> Result<(), Refusal> {
        movement::after_a_move(ruling, who)
    }
}

impl HealthRules for Shadowrun {
    fn damage(&self, ruling: &mut Ruling, who: CharacterId, amount: Amount) -> Result<(), Refusal> {
        match amount.track.unwrap_or(Track::Physical) {
            Track::Matrix => harm::take(ruling, who, amount.size),
            track @ (Track::Physical | Track::Stun) => {
                monitor::hurt(ruling, who, amount.size, track)
            }
        }
    }

    fn heal(&self, ruling: &mut Ruling, who: CharacterId, amount: Amount) -> Result<(), Refusal> {
        if amount.track == Some(Track::Matrix) {
            return harm::repair(ruling, who, amount.size);
        }
        monitor::change_wounds(ruling, who, Cause::Ruled, |patient| {
            patient.heal(amount.size, amount.track);
            patient.revive();
        })
    }

    fn treatment(
        &self,
        patient: CharacterId,
        healer: CharacterId,
        _: Option<Text>,
    ) -> rules::Action {
        health::Action::Treat(FirstAid { patient, healer, ..FirstAid::default() }).into()
    }

    fn set_alive(&self, ruling: &mut Ruling, who: CharacterId, alive: bool) -> Result<(), Refusal> {
        monitor::change_wounds(ruling, who, Cause::Ruled, |patient| {
            if alive { patient.revive() } else { patient.monitor.dead = true }
        })?;
        if !alive {
            link::release_those_held_by(ruling, who);
        }
        rigging::after_harm(ruling, who, 0)
    }
}

impl CareRules for Shadowrun {
    fn try_due(&self, game: &Game, patient: &Character) -> Option<Moment> {
        nursing::try_due(game, patient)
    }

    fn try_now(&self, game: &Game, patient: &Character, carer: Carer) -> Option<rules::Action> {
        match carer {
            Carer::Friends(means) => nursing::friends_try(game, patient, means),
            Carer::Doctor => nursing::doctors_try(game, patient),
        }
    }

    fn hospital_fee(&self) -> Option<Charge> {
        Some(nursing::hospital_fee())
    }
}

/// A rigger's turn is their machine's too.
fn with_their_machine(game: &Game, who: CharacterId) -> impl Iterator<Item = CharacterId> + use<> {
    std::iter::once(who).chain(game.shadowrun.matrix.machine_of(who))
}

impl TimeRules for Shadowrun {
    fn on(&self, ruling: &mut Ruling, hook: Hook) -> Result<(), Refusal> {
        match hook {
            Hook::RoundBegan => return initiative::new_round(ruling),
            Hook::SheetChanged(who) => return monitor::reassess(ruling, who),
            Hook::TurnBegan(who) => {
                for who in with_their_machine(&ruling.game, who) {
                    defence::change(ruling, who, |defence| defence.defences = 0);
                    surprise::end(ruling, who);
                }
            }
            Hook::TurnEnded(who) => {
                for who in with_their_machine(&ruling.game, who) {
                    firing::end_turn(ruling, who);
                }
            }
            Hook::Left(who) => initiative::stand_down(ruling, who),
            Hook::FightEnding => {
                for who in ruling.game.fight()?.participants() {
                    initiative::stand_down(ruling, who);
                }
                movement::get_up(ruling);
                counterspelling::refill(ruling);
            }
            Hook::Added(who) => body_type::join_squad(ruling, who),
            Hook::Removing(who) => {
                jobs::abandon(ruling, who);
                link::release_those_held_by(ruling, who);
                sustaining::forget(ruling, who)?;
            }
            Hook::TimePassing => {
                if ruling.game.fight.is_none() {
                    movement::get_up(ruling);
                }
                counterspelling::refill(ruling);
                edge_rest::review(ruling);
            }
            Hook::Joined(_) => {}
        }
        Ok(())
    }

    fn due(&self, game: &Game, who: CharacterId, timer: Timer) -> Option<Moment> {
        match timer {
            Timer::Jobs => jobs::next(game, who).map(|job| job.progress.next),
            Timer::Wounds => game.shadowrun.health.monitor(who).due(),
            Timer::Departure => game.shadowrun.magic.departure(who),
            Timer::Overwatch => overwatch::due(game, who),
            Timer::Edge => edge_rest::due(game, who),
            Timer::Effects | Timer::Upkeep => None,
        }
    }

    fn settle(&self, ruling: &mut Ruling, who: CharacterId, timer: Timer) -> Result<(), Refusal> {
        match timer {
            Timer::Jobs => jobs::work(ruling, who),
            Timer::Wounds => healing::settle(ruling, who),
            Timer::Departure => summoning::depart(ruling, who),
            Timer::Overwatch => overwatch::grow(ruling, who),
            Timer::Edge => edge_rest::give_a_point_back(ruling, who),
            Timer::Effects | Timer::Upkeep => Ok(()),
        }
    }
}
