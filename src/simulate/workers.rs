//! Sharing the fights among threads, and watching the answer fill in.

use std::sync::{
    Arc, Mutex, MutexGuard, PoisonError,
    atomic::{AtomicBool, AtomicU32, Ordering},
};

use super::{
    Encounter, Lineup, MOST_FIGHTS, Options, SimulateError, Tally, fight::Arena, threads::Threads,
};
use crate::rules::Game;

/// A thread takes this many fights at a time.
const BATCH: u32 = 50;
/// The foes that tuning adds.
const TUNINGS: [i32; 4] = [-2, -1, 1, 2];

/// A simulation on worker threads, which runs until it is done or dropped.
pub struct Simulation {
    shared: Arc<Shared>,
    threads: Threads,
}

struct Shared {
    options: Options,
    /// The one that was asked for, and then those of the tuning.
    encounters: Vec<Encounter>,
    /// A tally for each encounter, in the same order.
    tallies: Mutex<Vec<Tally>>,
    next_batch: AtomicU32,
}

impl Shared {
    /// A worker that panics has changed no count.
    fn tallies(&self) -> MutexGuard<'_, Vec<Tally>> {
        self.tallies.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// The batches go round the encounters, so that all of them fill in together.
    fn work(&self, is_stopped: &AtomicBool) {
        let count = self.encounters.len() as u32;
        let mut arenas: Vec<Option<Arena>> = self.encounters.iter().map(|_| None).collect();
        loop {
            let batch = self.next_batch.fetch_add(1, Ordering::Relaxed);
            let which = (batch % count) as usize;
            let first = batch / count * BATCH;
            if first >= self.options.fights {
                return;
            }
            let encounter = &self.encounters[which];
            let arena = arenas[which].get_or_insert_with(|| Arena::new(encounter, self.options));
            let mut tally = Tally::new(encounter);
            for number in first..self.options.fights.min(first + BATCH) {
                arena.play(number, &mut tally, is_stopped);
                if is_stopped.load(Ordering::Relaxed) {
                    return;
                }
            }
            self.tallies()[which].add(&tally);
        }
    }
}

impl Simulation {
    pub fn start(game: &Game, lineup: &Lineup, options: Options) -> Result<Self, SimulateError> {
        if !(1..=MOST_FIGHTS).contains(&options.fights) {
            return Err(SimulateError::Count);
        }
        let asked = Encounter::of(game, lineup)?;
        let mut encounters = vec![asked.clone()];
        if options.tunes {
            encounters.extend(TUNINGS.into_iter().filter_map(|more| asked.with_foes(more)));
        }
        let tallies = Mutex::new(encounters.iter().map(Tally::new).collect());
        let shared = Arc::new(Shared { options, encounters, tallies, next_batch: 0.into() });
        let theirs = shared.clone();
        let threads = Threads::start(options.threads, move |is_stopped| theirs.work(is_stopped));
        Ok(Self { shared, threads })
    }

    pub fn options(&self) -> Options {
        self.shared.options
    }

    /// What there is so far: of the encounter that was asked for, and then of any tuning.
    pub fn results(&self) -> Vec<(&Encounter, Tally)> {
        self.shared.encounters.iter().zip(self.shared.tallies().clone()).collect()
    }

    /// The fights that have been played, and all that are to be.
    pub fn progress(&self) -> (u32, u32) {
        let tallies = self.shared.tallies();
        (
            tallies.iter().map(|tally| tally.fights).sum(),
            self.options().fights * tallies.len() as u32,
        )
    }

    pub fn is_done(&self) -> bool {
        self.threads.are_done()
    }

    pub fn wait(&mut self) {
        self.threads.wait();
    }
}
