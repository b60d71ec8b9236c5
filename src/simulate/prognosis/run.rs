//! Sharing the plays among threads.

use std::{
    cmp::Reverse,
    sync::{
        Arc, Mutex, MutexGuard, PoisonError,
        atomic::{AtomicBool, AtomicU32, Ordering},
    },
};

use super::{Chances, Change, PLAYS, PLAYS_FOR_A_CHANGE, Prognosis, Ward, WhatIf, play::Counts};
use crate::{rules::Game, simulate::threads::Threads};

/// A thread takes this many plays at a time.
const BATCH: u32 = 100;

/// Someone who makes less than one try in so many plays is not named as a healer.
const RARE_HEALER: u32 = 20;

/// A prognosis on worker threads, which runs until it is done or dropped.
pub struct PrognosisRun {
    shared: Arc<Shared>,
    threads: Threads,
}

struct Shared {
    ward: Ward,
    changes: Vec<(Change, Game)>,
    /// Those of the ward as it is, and then those of each change.
    counts: Mutex<Vec<Counts>>,
    next_batch: AtomicU32,
}

impl Shared {
    /// A worker that panics has changed no count.
    fn counts(&self) -> MutexGuard<'_, Vec<Counts>> {
        self.counts.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// The ward as it is comes first, and then one change after another.
    fn work(&self, is_stopped: &AtomicBool) {
        loop {
            let start = self.next_batch.fetch_add(1, Ordering::Relaxed) * BATCH;
            let (which, first) = match start.checked_sub(PLAYS) {
                None => (0, start),
                Some(later) => {
                    (1 + (later / PLAYS_FOR_A_CHANGE) as usize, later % PLAYS_FOR_A_CHANGE)
                }
            };
            let (change, game) = match self.changes.get(which.wrapping_sub(1)) {
                Some((change, game)) => (Some(change), game.unshared()),
                None if which == 0 => (None, self.ward.game.unshared()),
                None => return,
            };
            let mut counts = Counts::new(&self.ward);
            for number in first..first + BATCH {
                if is_stopped.load(Ordering::Relaxed) {
                    return;
                }
                counts.play(&self.ward, &game, change, number);
            }
            self.counts()[which].add(&counts);
        }
    }
}

impl PrognosisRun {
    pub fn start(ward: Ward, threads: u32) -> Self {
        let changes = ward.changes();
        let counts = Mutex::new(vec![Counts::new(&ward); 1 + changes.len()]);
        let shared = Arc::new(Shared { ward, changes, counts, next_batch: 0.into() });
        let theirs = shared.clone();
        Self { shared, threads: Threads::start(threads, move |is_stopped| theirs.work(is_stopped)) }
    }

    pub fn ward(&self) -> &Ward {
        &self.shared.ward
    }

    pub fn is_done(&self) -> bool {
        self.threads.are_done()
    }

    pub fn wait(&mut self) {
        self.threads.wait();
    }

    /// What there is so far. A change is left out until all its plays are in.
    pub fn prognosis(&self) -> Prognosis {
        let Shared { ward, changes, .. } = &*self.shared;
        let counts = self.shared.counts().clone();
        let own = &counts[0];
        let chances = |counts: &Counts, place: usize| {
            let (who, name) = ward.patients[place].clone();
            Chances::new(who, name, counts.plays, counts.fates[place].clone())
        };
        let with_changes = |place| {
            let played = changes
                .iter()
                .zip(&counts[1..])
                .filter(|(_, counts)| counts.plays == PLAYS_FOR_A_CHANGE);
            let what_ifs = played
                .map(|((change, _), counts)| WhatIf::new(change.clone(), &chances(counts, place)));
            chances(own, place).with_those_that_matter(what_ifs.collect())
        };
        let mut healers: Vec<_> =
            own.tries.iter().filter(|&(_, count)| count * RARE_HEALER >= own.plays).collect();
        healers.sort_by_key(|&(_, count)| Reverse(count));
        let mean = |count: u32| f64::from(count) / f64::from(own.plays.max(1));
        let herbs = ward.game.system.facts().herbs(&ward.game).iter();
        Prognosis {
            now: ward.game.now,
            plays: own.plays,
            is_supposed: ward.is_supposed,
            patients: (0..ward.patients.len()).map(with_changes).collect(),
            doses: herbs
                .map(|herb| (herb.clone(), own.doses.get(&herb.name).copied().map_or(0.0, mean)))
                .collect(),
            healers: healers.into_iter().map(|(&healer, _)| ward.game.name(Some(healer))).collect(),
        }
    }
}
