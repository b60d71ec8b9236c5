//! The arithmetic of pools: exact chances, indexed by the number of hits.

use super::pool::ReadyPool;
use crate::rules::{Refusal, SizeLimit, max, shadowrun::house::House};

/// A tail this thin is dropped from an endless distribution.
pub const NEGLIGIBLE: f64 = 1e-13;

/// The chance of each number of successes in `tries`, by Pascal's triangle, which cannot underflow
/// to a wrong answer.
fn binomial(tries: i32, chance: f64) -> Vec<f64> {
    let mut row = Vec::with_capacity(tries.max(0) as usize + 1);
    row.push(1.0);
    for _ in 0..tries {
        let mut carried = 0.0;
        for slot in &mut row {
            (*slot, carried) = (*slot * (1.0 - chance) + carried, *slot * chance);
        }
        row.push(carried);
    }
    row
}

pub fn hits(dice: i32) -> Vec<f64> {
    binomial(dice, 1.0 / 3.0)
}

/// With sixes rolling again, one die scores k > 0 hits with chance 5/18 of (1/6)^(k-1).
fn exploding_hits(dice: i32) -> Vec<f64> {
    let mut chances = vec![0.0; dice as usize + 40];
    chances[0] = 1.0;
    for _ in 0..dice {
        let mut tail = 0.0;
        for slot in &mut chances {
            (*slot, tail) = (*slot * 2.0 / 3.0 + tail, tail / 6.0 + *slot * 5.0 / 18.0);
        }
    }
    chances.truncate(
        chances.iter().rposition(|&chance| chance > NEGLIGIBLE).map_or(1, |last| last + 1),
    );
    chances
}

/// The chance of a glitch among the dice that are not these hits. Each of those is a 1 one time in four.
pub fn glitch_beside(hits: i32, dice: i32, house: House) -> f64 {
    if dice == 0 {
        return 0.0;
    }
    binomial(dice - hits, 0.25).iter().skip(house.ones_for_glitch(dice) as usize).sum()
}

/// Hits past the limit count as the limit.
fn capped(mut chances: Vec<f64>, limit: Option<i32>) -> Vec<f64> {
    if let Some(limit) = limit.map(|limit| limit as usize).filter(|&limit| limit < chances.len()) {
        chances[limit] = chances[limit..].iter().sum();
        chances.truncate(limit + 1);
    }
    chances
}

pub fn check_size(dice: i32) -> Result<(), Refusal> {
    SizeLimit::OddsPool.check(dice <= max::ODDS_POOL)
}

/// Hits after the limit.
pub fn counted(pool: &ReadyPool) -> Result<Vec<f64>, Refusal> {
    if pool.is_bought {
        let mut certain = vec![0.0; pool.bought_hits().min(max::POOL) as usize];
        certain.push(1.0);
        return Ok(capped(certain, pool.limit.map(|(_, limit)| limit)));
    }
    check_size(pool.dice())?;
    let scored = if pool.explodes { exploding_hits(pool.dice()) } else { hits(pool.dice()) };
    Ok(capped(scored, pool.limit.map(|(_, limit)| limit)))
}

fn at_least(chances: &[f64], count: i32) -> f64 {
    chances.iter().skip(count as usize).fold(0.0, |sum, chance| sum + chance)
}

/// The chance of a glitch of either kind, and of a critical one. A die that is no hit is a 1 one
/// time in four.
pub fn glitches(dice: i32, house: House) -> (f64, f64) {
    let ones = house.ones_for_glitch(dice);
    let critical = (2.0_f64 / 3.0).powi(dice) * at_least(&binomial(dice, 0.25), ones);
    (at_least(&binomial(dice, 1.0 / 6.0), ones), critical)
}

/// The chances of each number of hits after the limit: without a glitch, and with one.
pub fn with_glitches(dice: i32, limit: Option<i32>, house: House) -> [Vec<f64>; 2] {
    let ones = house.ones_for_glitch(dice) as usize;
    let mut clean = hits(dice);
    let mut glitched = vec![0.0; clean.len()];
    // `short[n]` is the chance of exactly n 1s among the misses so far, while that is too few.
    let mut short = vec![0.0; ones];
    let mut enough = 0.0;
    short[0] = 1.0;
    for (clean, glitched) in clean.iter_mut().zip(&mut glitched).rev() {
        *glitched = *clean * enough;
        *clean -= *glitched;
        let mut carried = 0.0;
        for slot in &mut short {
            (*slot, carried) = (*slot * 0.75 + carried, *slot * 0.25);
        }
        enough += carried;
    }
    [capped(clean, limit), capped(glitched, limit)]
}

/// The first indexes by which a tenth, and nine tenths, of these chances have come up.
pub fn likely(chances: &[f64]) -> (i32, i32) {
    let total: f64 = chances.iter().sum();
    let by = |share: f64| {
        let mut sum = 0.0;
        let reached = |chance: &f64| {
            sum += chance;
            sum >= total * share
        };
        chances.iter().position(reached).unwrap_or(0) as i32
    };
    (by(0.1), by(0.9))
}
