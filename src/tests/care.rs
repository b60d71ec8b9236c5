//! Standing care against short skips and triage, and the prognosis against answers that are known exactly.

use rand::{RngExt, SeedableRng, rngs::ChaCha8Rng};

use super::harness::{Gm, play, played, run, whole_story};
use crate::{
    app::GameScreen,
    host::Seat,
    narrate::{Lang, Markup, Narrator},
    rules::{
        Action, Call, Dice, DiceRequest, Event, Game, Refusal, Rehearsal, System,
        System::{Fudge, Shadowrun},
        Throw, TimeSpan, triage,
    },
    simulate::prognosis::{Prognosis, PrognosisRun, Ward},
    view::Audience,
};

const FUDGE_WARD: &str = "add Osk pc\nadd Mirra pc medicine=Fair\nadd Yeva pc medicine=Great\n\
    herb Kingsfoil level=Superb speed=1d doses=2\ndamage Osk dying\ndamage Mirra incapacitated\ndamage Yeva severe";
const SHADOWRUN_WARD: &str = "add Rook pc\nadd Kat pc firstaid=5\nadd Moth pc logic=5 firstaid=2 medicine=3\n\
    damage Rook 11P\ndamage Kat 7P\ndamage Moth 5S";
const OSK: &str = "add Osk pc\nadd Yeva pc medicine=Good\ndamage Osk severe";

struct SeededDice(ChaCha8Rng);

impl Dice for SeededDice {
    fn throw(&mut self, request: &DiceRequest) -> Result<Throw, Refusal> {
        let (low, high) = request.shape.faces();
        let faces = (0..request.shape.count()).map(|_| self.0.random_range(low..=high));
        Ok(Throw::Program(Call::Faces(faces.collect())))
    }
}

/// The game after some skips, and every roll that they brought.
fn after_skips(game: &Game, seed: u64, count: usize, span: TimeSpan) -> (Game, Vec<Event>) {
    let mut dice = SeededDice(ChaCha8Rng::seed_from_u64(seed));
    let mut table = Rehearsal::new(game, &mut dice);
    let mut rolls = vec![];
    for _ in 0..count {
        table.play(&Action::Advance(span)).unwrap();
        rolls.extend(
            table.events().iter().filter(|event| matches!(event, Event::Contest(_))).cloned(),
        );
    }
    (table.game().clone(), rolls)
}

fn prognosis_of(ward: Ward, threads: u32) -> Prognosis {
    let mut run = PrognosisRun::start(ward, threads);
    run.wait();
    run.prognosis()
}

fn prognosis(system: System, commands: &str) -> Prognosis {
    prognosis_of(Ward::of(played(system, commands).game(), None).unwrap(), 2)
}

#[track_caller]
fn assert_near(figure: f64, exact: f64) {
    assert!((figure - exact).abs() < 0.02, "{figure} is not near {exact}");
}

#[test]
fn one_skip_of_three_weeks_comes_to_the_same_as_twenty_one_days() {
    let supplies = "care\ngive party 30 nuyen\nupkeep party 2 nuyen every 1d\nupkeep party 5 nuyen every 4d for dues";
    for (system, ward) in [
        (Fudge, format!("{FUDGE_WARD}\n{supplies}")),
        (Shadowrun, format!("{SHADOWRUN_WARD}\n{supplies}\ngive Kat 900 nuyen\nhospital Kat")),
    ] {
        let session = played(system, &ward);
        for seed in 0..40 {
            let (long, its_rolls) = after_skips(session.game(), seed, 1, TimeSpan::WEEK * 3);
            let (short, their_rolls) = after_skips(session.game(), seed, 21, TimeSpan::DAY);
            assert!(its_rolls.len() > 1);
            assert_eq!(its_rolls, their_rolls);
            assert!(long.ledger.purses().eq(short.ledger.purses()), "{seed}");
            assert_eq!(long.without_bookkeeping(), short.without_bookkeeping());
        }
    }
}

#[test]
fn the_first_try_is_the_one_that_triage_advises() {
    for (system, ward) in [(Fudge, FUDGE_WARD), (Shadowrun, SHADOWRUN_WARD)] {
        for more in ["note as it is", "effect party dazed -2", "effect party inspired +6"] {
            let session = played(system, &format!("{ward}\n{more}\ncare"));
            let advice = triage(session.game(), None).remove(0);
            let (_, rolls) = after_skips(session.game(), 0, 1, TimeSpan::SECOND);
            let (Event::Contest(first), Some(treatment)) = (&rolls[0], advice.treatment) else {
                panic!("{more}")
            };
            assert_eq!((first.other, first.actor), (Some(advice.patient), Some(treatment.healer)));
            assert_eq!(first.kind.herb(), treatment.herb.as_ref());
        }
    }
}

/// A Good healer makes Great in 31 throws of 81.
#[test]
fn with_two_doses_the_patient_lives_unless_both_fail() {
    let fails = 50.0 / 81.0_f64;
    let prognosis = prognosis(Fudge, &format!("{OSK}\nherb \"Forest Herb\" doses=2"));
    let osk = &prognosis.patients[0];
    assert_near(osk.lives(), 1.0 - fails.powi(2));
    assert_near(prognosis.doses[0].1, 1.0 + fails);
    // Superb, in 15 of 81, heals both levels in four days.
    assert_near(osk.whole_at(prognosis.now + TimeSpan::DAY * 4), 15.0 / 81.0);
    assert_eq!(osk.whole_by(0.5), Some(prognosis.now + TimeSpan::DAY * 9));
    assert_eq!(osk.whole_by(0.9), Some(prognosis.now + TimeSpan::DAY * 10));
    let [two_more, one_more, no_care] = &osk.what_ifs[..] else { panic!("{:?}", osk.what_ifs) };
    assert_near(two_more.lives, 1.0 - fails.powi(4));
    assert_near(one_more.lives, 1.0 - fails.powi(3));
    assert_near(no_care.lives, 0.0);
}

/// Three hits come of five dice in 51 throws of 243, and of three dice in 1 of 27.
#[test]
fn the_dying_live_if_a_try_of_five_dice_or_of_three_stabilises_them() {
    let ward = "add Rook pc resting=0\nadd Moth pc logic=3 firstaid=2\ndamage Rook 11P";
    let prognosis = prognosis(Shadowrun, ward);
    assert_near(prognosis.patients[0].lives(), 1.0 - 192.0 / 243.0 * 26.0 / 27.0);
    assert_eq!(prognosis.patients[0].whole_by(0.5), None);
}

#[test]
fn one_box_of_stun_is_gone_in_an_hour_unless_six_dice_all_miss() {
    let prognosis = prognosis(Shadowrun, "add Rook pc\ndamage Rook 1S");
    let in_an_hour = prognosis.now + TimeSpan::HOUR;
    assert_near(prognosis.patients[0].whole_at(in_an_hour), 1.0 - (2.0 / 3.0_f64).powi(6));
}

#[test]
fn a_prognosis_is_the_same_on_any_number_of_threads_and_logs_nothing() {
    let mut session = played(Fudge, OSK);
    let ward = Ward::of(session.game(), None).unwrap();
    assert_eq!(prognosis_of(ward.clone(), 1), prognosis_of(ward, 3));
    let reply = run(&mut session, "odds care Osk by Osk").unwrap();
    assert!(reply["prognosis"][0]["lives"].as_f64().unwrap() < 0.5, "{reply}");
    assert_eq!(session.entry_count(), 3);
}

#[test]
fn a_hurt_healer_may_do_better_by_resting_first() {
    let ward = format!("{OSK}\nherb \"Forest Herb\" doses=2\ndamage Yeva wound");
    let reply = run(&mut played(Fudge, &ward), "prognosis").unwrap();
    assert!(reply["text"].as_str().unwrap().contains("Yeva rests first"), "{reply}");
}

#[test]
fn no_secret_changes_the_prognosis_that_the_players_see() {
    let open = format!("{OSK}\nherb \"Forest Herb\" doses=2\ncare");
    let secrets = "secret herb Moonleaf level=Superb speed=1h\nsecret herb \"Forest Herb\" doses=0\n\
                   secret effect Yeva cursed -3\nadd Angel hidden side=party medicine=Superb\nsecret care Osk by Angel";
    let [plain, with_secrets] =
        [open.clone(), format!("add Spy hidden\n{open}\n{secrets}")].map(|commands| {
            let mut players = Gm::at(
                GameScreen::follow(played(Fudge, &commands), Seat::Players, Lang::En),
                Lang::En,
            );
            while players.game().panes.prognosis.is_none() {
                players.hesitate();
                std::thread::yield_now();
            }
            players.screen()
        });
    assert!(plain.contains("lives 6"), "{plain}");
    assert_eq!(plain, with_secrets);
}

#[test]
fn the_infirmary_shows_the_chances_of_those_under_care_and_a_key_skips_past_their_tries() {
    let mut gm = Gm::after(Fudge, &format!("{OSK}\nherb \"Forest Herb\" doses=2"));
    assert_eq!(gm.app.wakes_after(), None);
    gm.press(":care⏎");
    gm.wait();
    gm.sees("nursed by Yeva");
    gm.sees("+2 Forest Herb: 8");
    assert!(!gm.screen().contains("dies"), "{}", gm.screen());
    gm.press("D");
    gm.sees("Yeva");
    gm.press("+2⏎");
    assert_eq!(gm.state()["elapsed"], 86_400);
}

#[test]
fn a_recap_folds_a_run_of_failed_tries() {
    let mut session = played(Fudge, &format!("{OSK}\ncare"));
    play(&mut session, "advance 3w rolled 0 / 0 / -1 / +1");
    let narrator = Narrator { lang: Lang::En, system: Fudge };
    let recap =
        Markup::Markdown.write(&narrator.recap(&session, &whole_story(Audience::Gm)).unwrap());
    assert_eq!(recap.matches("in vain").count(), 1, "{recap}");
    assert!(recap.contains("with Forest Herb, at try 4"), "{recap}");
}
