//! What a Shadowrun game remembers, and how its events change that.

use std::{collections::BTreeMap, sync::Arc};

use rpds::VectorSync;

use super::{
    Conditions, Event, Overwatch, Test,
    ammunition::Clip,
    defence::DefenceState,
    firing::Stance,
    house::{Brackets, House},
    jobs::{Job, JobProgress, JobState},
    magic::{counterspelling::Counterspelling, sustaining::Sustained},
    monitor::Monitor,
};
use crate::rules::{CharacterId, Moment, Text, Track};

#[derive(Debug, Clone, Default, PartialEq)]
pub struct State {
    pub(super) house: House,
    monitors: Arc<BTreeMap<CharacterId, Monitor>>,
    pub(super) defences: Arc<BTreeMap<CharacterId, DefenceState>>,
    /// The leader of each grunt who has one.
    leaders: Arc<BTreeMap<CharacterId, CharacterId>>,
    stances: Arc<BTreeMap<CharacterId, Stance>>,
    /// The clip of each gun, by its owner and the weapon's name.
    clips: Arc<BTreeMap<(CharacterId, Text), Clip>>,
    pub conditions: Conditions,
    overwatches: Arc<BTreeMap<CharacterId, Overwatch>>,
    /// When each summoned spirit leaves.
    departures: Arc<BTreeMap<CharacterId, Moment>>,
    /// The spells being sustained, in the order they were cast.
    pub(super) sustained: Arc<Vec<Sustained>>,
    pub(super) counterspellings: Arc<BTreeMap<CharacterId, Counterspelling>>,
    pub(super) retry: Option<Arc<Test>>,
    /// Every job, finished ones too, in the order they were started.
    pub jobs: VectorSync<Job>,
    /// Where the running ones are in `jobs`.
    running: Arc<Vec<usize>>,
}

impl State {
    pub(super) fn monitor(&self, who: CharacterId) -> Monitor {
        self.monitors.get(&who).copied().unwrap_or_default()
    }

    pub(super) fn squad_of(&self, who: CharacterId) -> CharacterId {
        self.leaders.get(&who).copied().unwrap_or(who)
    }

    pub fn stance(&self, who: CharacterId) -> Stance {
        self.stances.get(&who).copied().unwrap_or_default()
    }

    pub(super) fn clip(&self, who: CharacterId, weapon: &Text) -> Option<&Clip> {
        self.clips.get(&(who, weapon.clone()))
    }

    pub fn damage(&self, who: CharacterId, track: Track) -> i32 {
        self.monitor(who).damage(track)
    }

    /// The boxes of drain on both tracks.
    pub fn drain(&self, who: CharacterId) -> i32 {
        Track::BOTH.into_iter().map(|track| self.monitor(who).drain(track)).sum()
    }

    pub fn sustained_by(&self, who: CharacterId) -> impl Iterator<Item = &Sustained> {
        self.sustained.iter().filter(move |kept| kept.who == who)
    }

    pub(super) fn counterspelling(&self, who: CharacterId) -> Counterspelling {
        self.counterspellings.get(&who).copied().unwrap_or_default()
    }

    fn counterspelling_mut(&mut self, who: CharacterId) -> &mut Counterspelling {
        Arc::make_mut(&mut self.counterspellings).entry(who).or_default()
    }

    pub(super) fn departure(&self, who: CharacterId) -> Option<Moment> {
        self.departures.get(&who).copied()
    }

    pub fn overwatch(&self, who: CharacterId) -> Overwatch {
        self.overwatches.get(&who).copied().unwrap_or_default()
    }

    /// Whether a lone number in square brackets is a limit, as in the book, or a threshold.
    pub fn square_brackets_hold_limits(&self) -> bool {
        self.house.brackets == Brackets::Book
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

    pub(in crate::rules) fn forget(&mut self, who: CharacterId) {
        Arc::make_mut(&mut self.monitors).remove(&who);
        Arc::make_mut(&mut self.defences).remove(&who);
        Arc::make_mut(&mut self.leaders).remove(&who);
        Arc::make_mut(&mut self.stances).remove(&who);
        Arc::make_mut(&mut self.overwatches).remove(&who);
        Arc::make_mut(&mut self.departures).remove(&who);
        Arc::make_mut(&mut self.counterspellings).remove(&who);
        Arc::make_mut(&mut self.sustained).retain(|kept| kept.who != who);
        Arc::make_mut(&mut self.clips).retain(|(owner, _), _| *owner != who);
    }

    pub(in crate::rules) fn apply(&mut self, event: &Event) {
        match event {
            Event::Monitor { who, monitor } => {
                _ = Arc::make_mut(&mut self.monitors).insert(*who, *monitor);
            }
            Event::Tended { who, dice } => {
                Arc::make_mut(&mut self.monitors).entry(*who).or_default().tending = *dice;
            }
            Event::Defence { who, defence } => {
                _ = Arc::make_mut(&mut self.defences).insert(*who, defence.clone());
            }
            Event::Squad { who, leader } => {
                _ = Arc::make_mut(&mut self.leaders).insert(*who, *leader);
            }
            Event::Stance { who, stance } => {
                Arc::make_mut(&mut self.stances).insert(*who, *stance);
            }
            Event::Loaded { who, weapon, clip } => {
                Arc::make_mut(&mut self.clips).insert((*who, weapon.clone()), clip.clone());
            }
            Event::Fired { who, weapon, rounds, .. } => {
                let clip =
                    Arc::make_mut(&mut self.clips).entry((*who, weapon.clone())).or_default();
                clip.fired = clip.fired.saturating_add(*rounds);
            }
            Event::Sustains(kept) => Arc::make_mut(&mut self.sustained).push(kept.clone()),
            Event::Released(ended) => {
                if let Some(place) = self.sustained.iter().position(|kept| kept == ended) {
                    Arc::make_mut(&mut self.sustained).remove(place);
                }
            }
            Event::Counters { who, dice } => {
                let spent = &mut self.counterspelling_mut(*who).spent;
                *spent = spent.saturating_add(*dice);
            }
            Event::Shielded { who, dice } => {
                let shield = &mut self.counterspelling_mut(*who).shield;
                *shield = shield.saturating_add(*dice);
            }
            Event::Unshielded(who) => self.counterspelling_mut(*who).shield = 0,
            Event::CounterspellingRefilled => self.counterspellings = Arc::default(),
            Event::Serves { who, until, .. } => {
                Arc::make_mut(&mut self.departures).insert(*who, *until);
            }
            Event::Overwatch { who, overwatch } => {
                Arc::make_mut(&mut self.overwatches).insert(*who, *overwatch);
            }
            Event::Conditions(conditions) => self.conditions = *conditions,
            Event::Aimed { .. }
            | Event::Departs(_)
            | Event::Learned { .. }
            | Event::Exploded(_)
            | Event::Caught { .. }
            | Event::Edge { .. }
            | Event::EdgeRefreshed { .. }
            | Event::Fixed(_) => {}
            Event::Retry(test) => self.retry = test.as_deref().cloned().map(Arc::new),
            Event::JobStarted(job) => {
                Arc::make_mut(&mut self.running).push(self.jobs.len());
                self.jobs.push_back_mut(Job::clone(job));
            }
            Event::Worked { label, progress, .. } => self.record_work(label, *progress),
        }
    }
}
