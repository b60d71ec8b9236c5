//! The events of tests, jobs and Edge, and the state that they change. An event, with whatever it carries,
//! is part of the session file's format.

use std::{collections::BTreeMap, sync::Arc};

use rpds::VectorSync;
use serde::{Deserialize, Serialize};
use strum::VariantNames;

use super::jobs::{Job, JobProgress, JobState};
use crate::rules::{
    CharacterId, Moment, Secret, Text,
    knowledge::Trace,
    shadowrun::{EdgeUse, Test},
};

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, VariantNames)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Event {
    Edge {
        who: CharacterId,
        on: EdgeUse,
        left: i32,
        /// Spent in secret, on a roll that was made in the open.
        #[serde(default, skip_serializing_if = "std::ops::Not::not")]
        secret: bool,
    },
    EdgeRefreshed {
        who: CharacterId,
        left: i32,
        rating: i32,
    },
    /// The wait for a point of Edge to come back has begun, or with `None` has ended.
    AwaitsEdge {
        who: CharacterId,
        since: Option<Moment>,
    },
    /// A point of Edge came back with time. Only the GM is told, since it may have been spent in secret.
    EdgeRested {
        who: CharacterId,
        left: i32,
        rating: i32,
    },
    /// Format 1 marked the roll that late Edge was spent on. It is no longer written.
    Fixed(CharacterId),
    /// What `retry` would roll.
    Retry(Option<Box<Test>>),
    JobStarted(Box<Job>),
    Worked {
        who: CharacterId,
        label: Text,
        threshold: i32,
        progress: JobProgress,
    },
}

impl Event {
    pub(in crate::rules) fn trace(&self) -> Option<Trace> {
        match self {
            Self::JobStarted(job) => Some(Trace::Sets(Secret::label(&job.test.label))),
            Self::Edge { .. }
            | Self::EdgeRefreshed { .. }
            | Self::AwaitsEdge { .. }
            | Self::EdgeRested { .. }
            | Self::Fixed(_)
            | Self::Retry(_)
            | Self::Worked { .. } => None,
        }
    }

    pub(in crate::rules) fn who(&self) -> Option<CharacterId> {
        match *self {
            Self::Edge { who, .. }
            | Self::EdgeRefreshed { who, .. }
            | Self::AwaitsEdge { who, .. }
            | Self::EdgeRested { who, .. }
            | Self::Fixed(who)
            | Self::Worked { who, .. } => Some(who),
            Self::JobStarted(ref job) => Some(job.who),
            Self::Retry(_) => None,
        }
    }
}

#[derive(Debug, Clone, Default, PartialEq)]
pub struct State {
    pub(in crate::rules::shadowrun) retry: Option<Arc<Test>>,
    /// Every job, finished ones too, in the order they were started.
    pub jobs: VectorSync<Job>,
    /// Where the running ones are in `jobs`.
    running: Arc<Vec<usize>>,
    /// When each character who is short of Edge began to wait for their next point.
    edge_waits: Arc<BTreeMap<CharacterId, Moment>>,
}

impl State {
    pub(super) fn awaits_edge_since(&self, who: CharacterId) -> Option<Moment> {
        self.edge_waits.get(&who).copied()
    }

    pub(in crate::rules::shadowrun) fn forget(&mut self, who: CharacterId) {
        Arc::make_mut(&mut self.edge_waits).remove(&who);
    }

    pub fn running_jobs(&self) -> impl Iterator<Item = &Job> {
        self.running.iter().map(|&place| &self.jobs[place])
    }

    /// No two running jobs share a label.
    fn record_work(&mut self, label: &Text, progress: JobProgress) {
        let Some(index) = self.running_jobs().position(|job| job.test.label == *label) else {
            return;
        };
        self.jobs[self.running[index]].progress = progress;
        if progress.state != JobState::Running {
            Arc::make_mut(&mut self.running).remove(index);
        }
    }

    pub(in crate::rules::shadowrun) fn apply(&mut self, event: &Event) {
        match event {
            Event::Edge { .. }
            | Event::EdgeRefreshed { .. }
            | Event::EdgeRested { .. }
            | Event::Fixed(_) => {}
            Event::AwaitsEdge { who, since: Some(since) } => {
                Arc::make_mut(&mut self.edge_waits).insert(*who, *since);
            }
            Event::AwaitsEdge { who, since: None } => self.forget(*who),
            Event::Retry(test) => self.retry = test.as_deref().cloned().map(Arc::new),
            Event::JobStarted(job) => {
                Arc::make_mut(&mut self.running).push(self.jobs.len());
                self.jobs.push_back_mut(Job::clone(job));
            }
            Event::Worked { label, progress, .. } => self.record_work(label, *progress),
        }
    }
}
