//! Simulated fights whose answers are known exactly, and what a simulation must leave alone.

use proptest::prelude::*;

use super::{
    games::{config, game},
    harness::{Gm, action, play, played},
};
use crate::{
    app::Input,
    command::{self, Command},
    host::Caller,
    narrate::Lang,
    rules::{
        Call, Dice, DiceRequest, Hindsight, Refusal, Rehearsal,
        System::{self, Fudge, Shadowrun},
        Throw, decide,
    },
    simulate::{Lineup, MOST_ROUNDS, Options, SimulateError, Simulation, Tactic, Tally},
};

const OPTIONS: Options =
    Options { fights: 10_000, tactic: Tactic::Random, seed: 5, threads: 1, tunes: false };

fn tallies(system: System, commands: &str, options: Options) -> Vec<Tally> {
    let mut simulation =
        Simulation::start(played(system, commands).game(), &Lineup::default(), options).unwrap();
    simulation.wait();
    simulation.results().into_iter().map(|(_, tally)| tally).collect()
}

fn tally(system: System, commands: &str, fights: u32) -> Tally {
    tallies(system, commands, Options { fights, ..OPTIONS }).remove(0)
}

/// Within three standard errors.
#[track_caller]
fn assert_party_wins(system: System, commands: &str, exact: f64) -> Tally {
    let tally = tally(system, commands, OPTIONS.fights);
    let share = tally.share(tally.wins[0]);
    let error = (exact * (1.0 - exact) / f64::from(tally.fights)).sqrt();
    assert!((share - exact).abs() < 3.0 * error, "{share} is not {exact}");
    tally
}

/// Of the 6,561 ways that two throws of 4dF can fall, 1,107 are level, and 2,727 favour each side.
const BEATS_AN_EQUAL: f64 = 2_727.0 / 6_561.0;
const BEATS_A_LESSER: f64 = 3_834.0 / 6_561.0;

const FUDGE_DUEL: &str = "add Ann pc\nadd Orc\nweapon all Maul power=30\nfight Ann=2 Orc=1";

#[test]
fn the_first_of_two_equals_to_strike_wins_0_6312() {
    let tally = assert_party_wins(Fudge, FUDGE_DUEL, 0.6312);
    let rounds = 1.0 / (1.0 - (1.0 - BEATS_AN_EQUAL).powi(2));
    assert!((tally.mean_rounds() - rounds).abs() < 0.03);
    assert_eq!(tally.fates[0].fallen, tally.wins[1]);
}

#[test]
fn a_fight_that_has_not_begun_rolls_its_own_initiative() {
    // Ann wins ties, since she was added first.
    let is_first = BEATS_A_LESSER;
    assert_party_wins(
        Fudge,
        "add Ann pc\nadd Orc\nweapon all Maul power=30",
        is_first * 0.6312 + (1.0 - is_first) * 0.3688,
    );
}

#[test]
fn the_better_weapon_is_the_one_that_is_used() {
    let duel = "add Ann pc\nadd Orc\nweapon Ann Twig power=0\nweapon all Maul power=30\nweapon Ann Maul attack=+1\nfight Ann=2 Orc=1";
    assert_party_wins(
        Fudge,
        duel,
        BEATS_A_LESSER / (1.0 - (1.0 - BEATS_A_LESSER) * (1.0 - BEATS_AN_EQUAL)),
    );
}

#[test]
fn two_archers_against_one() {
    let (hit, miss) = (BEATS_AN_EQUAL, 1.0 - BEATS_AN_EQUAL);
    let exact = (1.0 - miss.powi(2) + miss.powi(2) * hit * 0.6312) / (1.0 - miss.powi(3));
    assert_party_wins(
        Fudge,
        "add Ann pc\nadd Bob pc\nadd Orc\nweapon all Bow power=30 ranged\nfight Ann=3 Bob=2 Orc=1",
        exact,
    );
}

#[test]
fn six_action_points_are_two_attacks() {
    let misses_twice = (1.0 - BEATS_AN_EQUAL).powi(2);
    assert_party_wins(
        Fudge,
        &format!("rule action-points 6\n{FUDGE_DUEL}"),
        1.0 / (1.0 + misses_twice),
    );
}

/// Ann misses with 2 dice 4 times in 9, and the orc with 3 dice 8 times in 27. Neither defends.
/// Whoever is quick acts before the other and after them, whatever the initiative dice show.
fn shadowrun_duel(quick: &str, more: &str) -> String {
    format!(
        "add Ann pc attack=2\nadd Orc attack=3\nset all defence=0 initiative=4+1d6\n\
        set {quick} initiative=14+1d6\nweapon all Gun dv=50P\n{more}"
    )
}

const ANN_MISSES: f64 = 4.0 / 9.0;
const ORC_MISSES: f64 = 8.0 / 27.0;

#[test]
fn the_slower_has_one_shot_between_two() {
    let exact = ORC_MISSES * (1.0 - ANN_MISSES) / (1.0 - ANN_MISSES * ORC_MISSES.powi(2));
    let tally = assert_party_wins(Shadowrun, &shadowrun_duel("Orc", ""), exact);
    assert_eq!(tally.fates[0].dead, tally.wins[1]);
}

#[test]
fn a_second_pass_is_a_second_shot() {
    let exact = (1.0 - ANN_MISSES) * (1.0 + ANN_MISSES * ORC_MISSES)
        / (1.0 - ANN_MISSES.powi(2) * ORC_MISSES);
    assert_party_wins(Shadowrun, &shadowrun_duel("Ann", ""), exact);
}

#[test]
fn reloading_costs_every_other_turn() {
    let exact = (1.0 - ANN_MISSES) / (1.0 - ANN_MISSES * ORC_MISSES);
    assert_party_wins(Shadowrun, &shadowrun_duel("Ann", "weapon Ann Gun clip=1"), exact);
}

#[test]
fn a_magician_casts() {
    let duel =
        "add Moth pc magic=6 spellcasting=6 drain=30\nadd Troll armour=30 strength=0 agility=0";
    assert_eq!(tally(Shadowrun, duel, 100).wins, [100, 0]);
}

#[test]
fn they_close_in_and_a_wall_between_them_is_a_draw() {
    let field =
        format!("rule action-points 6\n{FUDGE_DUEL}\nfield 20x3\nplace Ann 1,2\nplace Orc 20,2");
    let open = tally(Fudge, &field, 20);
    assert_eq!((open.draws, open.rounds_of(0.01) > 1), (0, true));
    let walled = tally(Fudge, &format!("{field}\nwall 9,1-9,3"), 2);
    assert_eq!((walled.draws, walled.rounds_of(0.5)), (2, MOST_ROUNDS));
}

#[test]
fn focus_finishes_the_wounded_and_spread_takes_one_each() {
    // Any hit fells the second orc, none fells the first, and the first ends the fight soon after.
    let fight = "add Ann pc attack=99\nadd Bob pc attack=99\nadd Orc x2 attack=99 defence=0 physical-boxes=900 pain-tolerance=900\nweapon party Gun dv=99P\n\
        weapon orcs Bomb dv=999P\ndamage Orc2 899P\nfight Ann=10 Bob=9 Orc1=8 Orc2=1";
    let falls = |tactic| {
        let tally = tallies(Shadowrun, fight, Options { fights: 40, tactic, ..OPTIONS }).remove(0);
        tally.fates[3].fallen
    };
    assert_eq!(falls(Tactic::Focus), 40);
    assert_eq!(falls(Tactic::Spread), 40);
    assert!(falls(Tactic::Random) < 40);
}

const AMBUSH: &str =
    "load sessions/shadowrun-party.toml\nload sessions/shadowrun-foes.toml\nadd Ganger x6";

#[test]
fn any_number_of_threads_gives_the_same_answer_and_another_seed_does_not() {
    let options = Options { fights: 120, tunes: true, ..OPTIONS };
    let alone = tallies(Shadowrun, AMBUSH, options);
    assert_eq!(alone, tallies(Shadowrun, AMBUSH, Options { threads: 3, ..options }));
    assert_ne!(
        alone[0],
        tallies(Shadowrun, AMBUSH, Options { seed: 6, tunes: false, ..options })[0]
    );
    let [_, fewer, _, _, more] = &alone[..] else { panic!("four tunings") };
    assert!(fewer.worst.fallen < more.worst.fallen);
    assert!(alone[0].recovery().unwrap().takes.is_some());
}

#[test]
fn foes_that_tuning_adds_join_a_running_fight_on_the_field() {
    let tuned = tallies(
        Fudge,
        &format!("{FUDGE_DUEL}\nfield 9x9\nplace Ann 1,1\nplace Orc 5,5"),
        Options { fights: 200, tunes: true, ..OPTIONS },
    );
    let wins: Vec<_> = tuned.iter().map(|tally| tally.wins[0]).collect();
    assert!(wins.len() == 3 && wins[0] > wins[1] && wins[1] > wins[2], "{wins:?}");
}

#[test]
fn only_the_named_fight_and_the_surprised_fare_worse() {
    let session =
        played(Fudge, "add Ann pc\nadd Orc\nadd Dragon attack=9\nweapon all Maul power=30");
    let wins = |line: &str| {
        let parsed = command::parse(line, Caller::script(Lang::En).context(&session)).unwrap();
        let Command::Simulate { fights, lineup, .. } = parsed.command else { panic!("{line}") };
        let mut simulation =
            Simulation::start(session.game(), &lineup, Options { fights, ..OPTIONS }).unwrap();
        simulation.wait();
        simulation.results()[0].1.wins[0]
    };
    let fair = wins("simulate 1,000 fights party vs Orc");
    assert!((470..580).contains(&fair), "{fair}");
    assert!(wins("simulate 1000 Ann Orc surprise Ann") < fair - 100);
    assert!(wins("simulate 1000") < fair - 100);
}

#[test]
fn someone_who_is_down_already_is_no_risk_of_the_fight() {
    let fight = "add Ann pc attack=9 armour=30\nadd Bob pc\nadd Orc\nfight\ndamage Bob 9";
    let tally = tally(Fudge, fight, 20);
    assert_eq!((tally.fates[1].fallen, tally.worst.fallen), (20, 0));
}

#[test]
fn one_side_or_too_many_is_refused() {
    let refusal = |commands, fights| {
        Simulation::start(
            played(Fudge, commands).game(),
            &Lineup::default(),
            Options { fights, ..OPTIONS },
        )
        .err()
    };
    assert_eq!(refusal("add Orc x2\nadd Ann pc side=none", 1), Some(SimulateError::OneSide));
    assert_eq!(
        refusal("add Orc\nadd Ann pc\nfight\ndamage Orc 9", 1),
        Some(SimulateError::OneSide)
    );
    assert_eq!(refusal("add Orc x100\nadd Ann pc", 1), Some(SimulateError::TooManyFighters));
    assert_eq!(refusal(FUDGE_DUEL, 1_000_001), Some(SimulateError::Count));
}

#[test]
fn it_logs_nothing_and_leaves_the_dice_as_they_were() {
    let mut session = played(Fudge, FUDGE_DUEL);
    let log = session.log();
    play(&mut session, "simulate 20");
    assert_eq!(session.log(), log);
    play(&mut session, "attack Ann Orc");
    assert_eq!(session.game(), played(Fudge, &format!("{FUDGE_DUEL}\nattack Ann Orc")).game());
}

#[test]
fn the_page_fills_in_and_esc_stops_it() {
    let mut gm = Gm::demo(Shadowrun, Lang::En);
    gm.press(":simulate 50⏎");
    while gm.app.wakes_after().is_some() {
        std::thread::yield_now();
        gm.app.handle(&Input::Tick);
    }
    for text in [
        "fights: 50 ",
        "Won by party",
        "Brick",
        "needs treatment",
        "Ganger: 2 more",
        "Left out: Edge",
    ] {
        gm.sees(text);
    }
    gm.press("⎋:simulate 1000000⏎");
    assert!(gm.app.wakes_after().is_some());
    gm.press("⎋");
    assert_eq!(gm.app.wakes_after(), None);
}

/// Each face is the one after the last.
#[derive(Default)]
struct InTurn(i32);

impl Dice for InTurn {
    fn throw(&mut self, request: &DiceRequest) -> Result<Throw, Refusal> {
        let (low, high) = request.shape.faces();
        let face = |_| {
            self.0 += 1;
            low + self.0 % (high - low + 1)
        };
        Ok(Throw::Program(Call::Faces((0..request.shape.count()).map(face).collect())))
    }
}

proptest! {
    #![proptest_config(config(16))]

    #[test]
    fn a_rehearsal_ends_where_real_play_does(script in game()) {
        let session = script.start();
        let mut real = session.game().clone();
        let mut real_dice = InTurn::default();
        let mut dice = InTurn::default();
        let mut table = Rehearsal::new(session.game(), &mut dice);
        for (action, _) in script.lines.iter().filter_map(|(_, line)| action(&session, line)) {
            let mut trial = InTurn(real_dice.0);
            let Ok(events) = decide(&real, &action, &mut trial, Hindsight::default()) else { continue };
            real_dice = trial;
            for event in &events {
                real.apply(event);
            }
            table.play(&action).unwrap();
            assert!(*table.game() == real, "{action:?}");
        }
    }
}
