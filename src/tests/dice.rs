//! The program's dice, and the odds against real rolls.

use serde_json::json;

use super::harness::{action, played, run};
use crate::rules::{
    Action, Call, Dice, DiceRequest, Event, Game, Hindsight, Outcome, Refusal, System, Throw,
    TimeSpan, decide, odds, shadowrun::JobState,
};

/// If this changes, every seeded script gives other results.
#[test]
fn a_seed_gives_these_dice_for_ever() {
    let mut session = played(System::Shadowrun, "");
    run(&mut session, "odds 12").unwrap();
    run(&mut session, "roll 5000").unwrap_err();
    assert_eq!(
        run(&mut session, "roll 8").unwrap()["rolls"][0]["faces"],
        json!([6, 5, 3, 6, 6, 1, 2, 5])
    );
    assert_eq!(run(&mut session, "roll 4dF").unwrap()["rolls"][0]["faces"], json!([1, -1, 0, -1]));
}

struct Fair(rand::rngs::ChaCha8Rng);

impl Dice for Fair {
    fn throw(&mut self, request: &DiceRequest) -> Result<Throw, Refusal> {
        let (low, high) = request.shape.faces();
        let faces =
            (0..request.shape.count()).map(|_| rand::RngExt::random_range(&mut self.0, low..=high));
        Ok(Throw::Program(Call::Faces(faces.collect())))
    }
}

/// Whether it succeeded, the damage, and whether anyone fell.
fn trial(game: &Game, action: &Action, dice: &mut Fair) -> [f64; 3] {
    let mut after = game.clone();
    let mut events = vec![];
    for action in [action, &Action::Advance(TimeSpan::DAY)] {
        if events.is_empty() || !after.shadowrun.dice_tests.jobs.is_empty() {
            let more = decide(&after, action, dice, Hindsight::default()).unwrap();
            for event in &more {
                after.apply(event);
            }
            events.extend(more);
        }
    }
    let verdict = events
        .iter()
        .find_map(|event| if let Event::Contest(contest) = event { contest.verdict } else { None });
    let done =
        after.shadowrun.dice_tests.jobs.iter().any(|job| job.progress.state == JobState::Done);
    let damage = events.iter().find_map(|event| {
        if let Event::Damage(damage) = event { Some(damage.total) } else { None }
    });
    let fell = after
        .characters
        .iter()
        .zip(&game.characters)
        .any(|(after, before)| before.is_standing() && !after.is_standing());
    [
        (done || verdict.is_some_and(|(outcome, _)| outcome == Outcome::Success)).into(),
        damage.unwrap_or(0).into(),
        fell.into(),
    ]
}

#[test]
fn the_odds_are_what_real_rolls_come_to() {
    const TRIALS: u32 = 4_000;
    let fudge = "add Ann attack=Great medicine=Good\nadd Bob armour=1\nadd Cat\nfight\nengage Bob Cat\ndamage Ann Bob 3\neffect Ann sun -1 on attack";
    let shadowrun = "add Ann pistols=6 edge=3 first-aid=3 spellcasting=5 magic=4\nweapon Ann Gun dv=7P ap=-1 accuracy=4 skill=Pistols\n\
        add Bob armour=10\nadd Cat\ndamage Ann Bob 4P";
    let cases = [
        (
            System::Fudge,
            fudge,
            &["attack Ann Bob with sword at head", "treat Bob by Ann", "roll Ann Poor vs Bob Good"]
                [..],
        ),
        (
            System::Shadowrun,
            shadowrun,
            &[
                "attack Ann Bob",
                "attack Ann Bob edge",
                "treat Bob by Ann",
                "roll Ann 3 vs 3 edge",
                "roll Ann Pistols with Bob Cat vs 4",
                "extended Cat 6 limit 2 vs 6 every 1h",
            ],
        ),
    ];
    let mut dice = Fair(rand::SeedableRng::seed_from_u64(5));
    for (system, setting, commands) in cases {
        let session = played(system, setting);
        for command in commands {
            let (action, _) = action(&session, command).unwrap();
            let odds = odds(session.game(), &action).unwrap().remove(0);
            assert!((odds.success + odds.tie + odds.failure - 1.0).abs() < 1e-9, "{command}");
            let expected = [
                odds.success,
                odds.damage.iter().map(|(&damage, chance)| f64::from(damage) * chance).sum(),
                odds.drop,
            ];
            let trials: Vec<_> =
                (0..TRIALS).map(|_| trial(session.game(), &action, &mut dice)).collect();
            for (index, tolerance) in [0.03, 0.25, 0.03].into_iter().enumerate() {
                let seen = trials.iter().map(|trial| trial[index]).sum::<f64>() / f64::from(TRIALS);
                assert!(
                    (seen - expected[index]).abs() < tolerance,
                    "{command}: figure {index} is {seen}, not {}",
                    expected[index]
                );
            }
        }
    }
}
