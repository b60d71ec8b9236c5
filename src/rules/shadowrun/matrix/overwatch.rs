//! The Overwatch Score, which grows until the Matrix converges on a hacker (B).

use serde::{Deserialize, Serialize};

use super::Event;
use crate::rules::{
    CharacterId, Contest, DiceKind, Game, Moment, Purpose, Refusal, Status, TimeSpan,
    dice::odds::sums,
    ruling::Ruling,
    shadowrun::{Countdown, CountdownKind, RollKind, dice_tests::chances},
    time::clock,
};

/// The score at which it converges, and stops.
pub const CONVERGENCE: i32 = 40;
const GROWTH: DiceKind = DiceKind::Sum { count: 2, sides: 6 };
const MINUTES_BETWEEN_ROLLS: i32 = 15;

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Overwatch {
    pub score: i32,
    /// When the score next grows. `None` at a score of 0, and after convergence.
    pub grows: Option<Moment>,
}

fn interval() -> TimeSpan {
    TimeSpan::MINUTE * MINUTES_BETWEEN_ROLLS
}

/// `grows` is when a running clock next rolls. Without it, the clock starts now.
fn record(
    ruling: &mut Ruling,
    who: CharacterId,
    score: i32,
    grows: Option<Moment>,
) -> Result<(), Refusal> {
    let score = score.clamp(0, CONVERGENCE);
    let grows = match grows {
        _ if score == 0 || score == CONVERGENCE => None,
        Some(at) => Some(at),
        None => Some(clock::after(&ruling.game, interval())?),
    };
    ruling.emit(Event::Overwatch { who, overwatch: Overwatch { score, grows } });
    Ok(())
}

/// With `is_a_change` the number is added to the score, and otherwise it is the score.
pub fn set(
    ruling: &mut Ruling,
    who: CharacterId,
    number: i32,
    is_a_change: bool,
) -> Result<(), Refusal> {
    ruling.living(who)?;
    let old = ruling.game.shadowrun.matrix.overwatch(who);
    record(ruling, who, if is_a_change { old.score + number } else { number }, old.grows)
}

/// What a hack adds. A score that has converged stays as it is.
pub(super) fn add(ruling: &mut Ruling, who: CharacterId, hits: i32) -> Result<(), Refusal> {
    let old = ruling.game.shadowrun.matrix.overwatch(who);
    if hits == 0 || old.score == CONVERGENCE {
        return Ok(());
    }
    record(ruling, who, old.score + hits, old.grows)
}

pub fn due(game: &Game, who: CharacterId) -> Option<Moment> {
    if game.character(who)?.status == Status::Dead {
        None
    } else {
        game.shadowrun.matrix.overwatch(who).grows
    }
}

/// The roll is nobody's, so that no player is asked for it or shown it.
pub fn grow(ruling: &mut Ruling, who: CharacterId) -> Result<(), Refusal> {
    let roll = ruling.roll_sum(None, Purpose::Plain, GROWTH, vec![])?;
    let score = ruling.game.shadowrun.matrix.overwatch(who).score + roll.number();
    ruling.emit(Contest::unopposed(RollKind::Overwatch.into(), None, roll));
    record(ruling, who, score, None)
}

/// The chance that it converges at each roll from now, the next being at index 0.
fn chances_of_convergence(score: i32) -> Vec<f64> {
    let growths = sums(GROWTH);
    // The chance of each score that is still short of it.
    let mut running = [0.0; CONVERGENCE as usize];
    running[score.clamp(0, CONVERGENCE - 1) as usize] = 1.0;
    let mut converged = vec![];
    while running.iter().any(|&chance| chance > 0.0) {
        let mut next = [0.0; CONVERGENCE as usize];
        let mut now = 0.0;
        for (score, chance) in running.iter().enumerate() {
            for &(growth, chance_of_growth) in &growths {
                *next.get_mut(score + growth as usize).unwrap_or(&mut now) +=
                    chance * chance_of_growth;
            }
        }
        converged.push(now);
        running = next;
    }
    converged
}

pub fn countdown(game: &Game, who: CharacterId) -> Option<Countdown> {
    let Overwatch { score, grows } = game.shadowrun.matrix.overwatch(who);
    let next = grows?;
    let (least, most) = chances::likely(&chances_of_convergence(score));
    let likely = (next + interval() * least, next + interval() * most);
    Some(Countdown { who, kind: CountdownKind::Overwatch { score }, next, likely })
}

#[cfg(test)]
mod tests {
    use super::chances_of_convergence;

    #[test]
    fn seven_short_converges_on_the_next_roll_21_times_in_36() {
        let chances = chances_of_convergence(33);
        assert!((chances[0] - 21.0 / 36.0).abs() < 1e-12);
        assert!((chances.iter().sum::<f64>() - 1.0).abs() < 1e-12);
        assert_eq!(chances.len(), 4);
    }
}
