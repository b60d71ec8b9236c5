//! What a Shadowrun game remembers, and the events that change it. The events, and the state
//! that they carry, are part of the session file's format.

use std::{collections::BTreeMap, sync::Arc};

use rpds::VectorSync;
use serde::{Deserialize, Serialize};

use super::{
    EdgeUse, Fix, Test, Track,
    house::House,
    initiative::Guard,
    jobs::{Job, JobState},
    monitor::Monitor,
};
use crate::rules::{CharacterId, Moment, Secret, Text, known::Trace};

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Event {
    Monitor {
        who: CharacterId,
        monitor: Monitor,
    },
    Tended {
        who: CharacterId,
        dice: i32,
    },
    Guard {
        who: CharacterId,
        guard: Guard,
    },
    Edge {
        who: CharacterId,
        on: EdgeUse,
        left: i32,
        /// Spent in secret, on a roll that was made in the open.
        #[serde(default, skip_serializing_if = "std::ops::Not::not")]
        secret: bool,
    },
    /// The fixes bought with Edge have met their roll.
    Fixed(CharacterId),
    /// What `retry` would roll.
    Retry(Option<Box<Test>>),
    JobStarted(Box<Job>),
    Worked {
        who: CharacterId,

        label: Text,
        threshold: i32,
        progress: Progress,
    },
}

/// How far a job has come.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub struct Progress {
    pub state: JobState,
    pub hits: i32,
    pub dice_lost: i32,
    pub next: Moment,
}

impl Event {
    pub(in crate::rules) fn trace(&self) -> Option<Trace> {
        match self {
            Self::Guard { guard, .. } if *guard == Guard::default() => {
                Some(Trace::Clears(Secret::Defence))
            }
            Self::Guard { .. } => Some(Trace::AddsTo(Secret::Defence)),
            Self::JobStarted(job) => Some(Trace::Sets(Secret::label(&job.test.label))),
            Self::Monitor { .. }
            | Self::Tended { .. }
            | Self::Edge { .. }
            | Self::Fixed(_)
            | Self::Retry(_)
            | Self::Worked { .. } => None,
        }
    }

    pub(in crate::rules) fn who(&self) -> Option<CharacterId> {
        match *self {
            Self::Monitor { who, .. }
            | Self::Tended { who, .. }
            | Self::Guard { who, .. }
            | Self::Edge { who, .. }
            | Self::Fixed(who)
            | Self::Worked { who, .. } => Some(who),
            Self::JobStarted(ref job) => Some(job.who),
            Self::Retry(_) => None,
        }
    }
}

#[derive(Debug, Clone, Default, PartialEq)]
pub struct State {
    pub(super) house: House,
    monitors: Arc<BTreeMap<CharacterId, Monitor>>,
    pub(super) guards: Arc<BTreeMap<CharacterId, Guard>>,
    /// Edge that is spent and waiting for its roll. Empty between entries.
    pub(super) fixes: Vec<(CharacterId, Fix)>,
    pub(super) retry: Option<Arc<Test>>,
    /// In the order started, finished ones too.
    pub jobs: VectorSync<Job>,
    /// Where the running ones are in `jobs`.
    running: Arc<Vec<usize>>,
}

impl State {
    pub(super) fn monitor(&self, who: CharacterId) -> Monitor {
        self.monitors.get(&who).copied().unwrap_or_default()
    }

    pub fn damage(&self, who: CharacterId, track: Track) -> i32 {
        self.monitor(who).damage(track)
    }

    /// Whether a lone number in square brackets is a limit, as in the book, or a threshold.
    pub fn square_brackets_hold_limits(&self) -> bool {
        self.house.square_brackets_hold_limits()
    }

    pub fn running_jobs(&self) -> impl Iterator<Item = &Job> {
        self.running.iter().map(|&place| &self.jobs[place])
    }

    /// No two running jobs share a label.
    fn record_work(&mut self, label: &Text, progress: Progress) {
        let Some(index) = self.running_jobs().position(|job| job.test.label == *label) else {
            return;
        };
        self.jobs[self.running[index]].progress = progress;
        if progress.state != JobState::Running {
            Arc::make_mut(&mut self.running).remove(index);
        }
    }

    pub(in crate::rules) fn forget(&mut self, who: CharacterId) {
        Arc::make_mut(&mut self.monitors).remove(&who);
        Arc::make_mut(&mut self.guards).remove(&who);
    }

    pub(in crate::rules) fn apply(&mut self, event: &Event) {
        match event {
            Event::Monitor { who, monitor } => {
                _ = Arc::make_mut(&mut self.monitors).insert(*who, *monitor);
            }
            Event::Tended { who, dice } => {
                Arc::make_mut(&mut self.monitors).entry(*who).or_default().tending = *dice;
            }
            Event::Guard { who, guard } => {
                _ = Arc::make_mut(&mut self.guards).insert(*who, guard.clone());
            }
            Event::Edge { who, on: EdgeUse::Fix(fix), .. } => self.fixes.insert(0, (*who, *fix)),
            Event::Edge { .. } => {}
            Event::Fixed(who) => self.fixes.retain(|(owner, _)| owner != who),
            Event::Retry(test) => self.retry = test.as_deref().cloned().map(Arc::new),
            Event::JobStarted(job) => {
                Arc::make_mut(&mut self.running).push(self.jobs.len());
                self.jobs.push_back_mut(Job::clone(job));
            }
            Event::Worked { label, progress, .. } => self.record_work(label, *progress),
        }
    }
}
