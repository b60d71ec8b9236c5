//! Playing a fight many times over, or the weeks of healing after it, to see how it is likely to go.
//!
//! No rule lives here. Tactics choose actions, and the rules decide them as they do in real play.
//! Each fight has dice of its own, made from the seed and its number, and all that is kept of it is
//! counts. So the answer is the same however the fights are shared among threads.

mod attacks;
mod dice;
mod encounter;
mod exposure;
mod fight;
mod fudge;
pub mod prognosis;
mod shadowrun;
mod tactic;
mod tally;
mod threads;
mod workers;

pub use encounter::{Encounter, Lineup};
pub use exposure::{Exposure, PLAYS_FOR_A_PAGE, PLAYS_FOR_A_PREVIEW, exposure};
pub use fight::suggested_turn;
pub use tactic::Tactic;
pub use tally::{Recovery, Tally};
pub use workers::Simulation;

pub const USUAL_FIGHTS: u32 = 10_000;
pub const MOST_FIGHTS: u32 = 1_000_000;
pub const MOST_FIGHTERS: usize = 100;
pub const MOST_THREADS: u32 = 64;
/// A fight that goes on past this many is a draw.
pub const MOST_ROUNDS: usize = 100;

/// What is asked of a simulation.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Options {
    pub fights: u32,
    pub tactic: Tactic,
    pub seed: u64,
    pub threads: u32,
    /// Whether the fight is also played with one or two foes more and fewer.
    pub tunes: bool,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum SimulateError {
    /// Fewer than two sides have anyone on their feet.
    OneSide,
    TooManyFighters,
    /// No fights, or more than [`MOST_FIGHTS`].
    Count,
}

/// How many threads can run at once here.
pub fn cores() -> u32 {
    std::thread::available_parallelism().map_or(1, |cores| cores.get() as u32).min(MOST_THREADS)
}
