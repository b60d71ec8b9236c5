//! What is coming for each patient and job, and the GM's own deadlines.

mod patient;

pub use patient::{Patient, TriageAdvice};

use std::{cmp::Ordering, ops::Range};

use super::{Allegiance, Audience, Shortage, ledger::shortages};
use crate::rules::{
    Cause, Character, CharacterId, Game, Herb, JobOutlook, Moment, Period, Status, Text, TimeSpan,
    forecast::forecasts,
    shadowrun::{Countdown, Sequel},
    text::split_number,
    triage,
};

/// Two moments look the same if they are this many times nearer to each other than to now.
const ALIKE: i32 = 50;

#[derive(Debug, Clone, Default, PartialEq)]
pub struct Timeline {
    /// Most urgent first.
    pub lanes: Vec<Lane>,
    /// The runs of lanes that look the same. Each has a row, but for the foes'.
    groups: Vec<Range<usize>>,
    /// How many groups come before the foes' wounds, which share the last row.
    unfolded: usize,
    pub herbs: Vec<Herb>,
}

#[derive(Debug, Clone, PartialEq)]
pub struct Lane {
    pub who: Option<CharacterId>,
    pub name: Text,
    pub pc: bool,
    pub side: Allegiance,
    pub kind: LaneKind,
}

#[derive(Debug, Clone, PartialEq)]
pub enum LaneKind {
    Patient(Patient),
    Job(JobOutlook),
    Countdown(Countdown),
    Effect {
        label: Text,
        ends: Moment,
        sequel: Option<Sequel>,
    },
    Shortage(Shortage),
    /// A maimed limb that will not mend by itself.
    Limb {
        label: Text,
    },
    Reminder {
        text: Text,
        due: Moment,
        every: Option<Period>,
    },
}

/// One thing that is certain to come.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Coming<'a> {
    pub lane: &'a Lane,
    pub at: Moment,
    pub what: ComingKind,
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum ComingKind {
    Becomes(Status),
    /// The patient's wounds change, and their status does not.
    Shifts(Cause),
    /// A recovery roll, a job's roll, an effect's end or a reminder, as the lane has it.
    Due,
}

/// When the player characters will all be whole.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Fitness {
    At(Moment),
    Likely(Moment, Moment),
    NotUnaided,
}

impl Lane {
    /// The moment that this lane is about.
    pub fn horizon(&self) -> Option<Moment> {
        match &self.kind {
            LaneKind::Patient(patient) => patient
                .next_change()
                .map(|(at, _)| at)
                .or(patient.outlook.likely_whole.map(|(_, late)| late)),
            LaneKind::Job(job) => Some(job.likely.map_or(job.next, |(_, _, late)| late)),
            LaneKind::Effect { ends: at, .. } | LaneKind::Reminder { due: at, .. } => Some(*at),
            LaneKind::Countdown(countdown) => Some(countdown.likely.1),
            LaneKind::Shortage(shortage) => Some(shortage.at),
            LaneKind::Limb { .. } => None,
        }
    }

    pub fn is_of_an_effect(&self) -> bool {
        matches!(self.kind, LaneKind::Effect { .. } | LaneKind::Limb { .. })
    }

    pub fn patient(&self) -> Option<&Patient> {
        if let LaneKind::Patient(patient) = &self.kind { Some(patient) } else { None }
    }

    /// Whether two of the GM's namesakes can share a row.
    fn looks_like(&self, other: &Self, now: Moment) -> bool {
        let is_near = |a: Moment, b: Moment| (a.max(b) - a.min(b)) * ALIKE <= a.min(b) - now;
        let is_alike = |(a, b): ((Option<Moment>, Status), (Option<Moment>, Status))| {
            a.1 == b.1 && a.0.zip(b.0).map_or(a.0 == b.0, |(a, b)| is_near(a, b))
        };
        if self.pc || other.pc || split_number(&self.name).0 != split_number(&other.name).0 {
            return false;
        }
        match (&self.kind, &other.kind) {
            (LaneKind::Patient(one), LaneKind::Patient(another)) => {
                let is_neglected = !one.is_cared_for && !another.is_cared_for;
                let one = one.course();
                let another = another.course();
                is_neglected
                    && one.len() == another.len()
                    && one.into_iter().zip(another).all(is_alike)
            }
            (LaneKind::Reminder { .. }, _) => false,
            (one, another) => one == another,
        }
    }

    fn is_a_foes_wound(&self) -> bool {
        let is_a_wound = matches!(
            self.kind,
            LaneKind::Patient(Patient { is_cared_for: false, .. }) | LaneKind::Limb { .. }
        );
        is_a_wound && !self.pc && self.side == Allegiance::Foe
    }

    /// The party, then the GM's own deadlines, then bystanders, and last the foes. Of each, those
    /// who will die come first and the limbs last.
    fn urgency(&self) -> impl Ord + use<> {
        let dies = self.patient().and_then(Patient::dies);
        let whose = match self.side {
            _ if self.pc => 0,
            Allegiance::Party => 1,
            Allegiance::Foe if self.is_a_foes_wound() => 4,
            Allegiance::Neutral | Allegiance::Foe => 3,
        };
        let class = match &self.kind {
            LaneKind::Patient(_) => (whose, i32::from(dies.is_none())),
            LaneKind::Limb { .. } => (whose, 2),
            LaneKind::Job(_)
            | LaneKind::Countdown(_)
            | LaneKind::Effect { .. }
            | LaneKind::Shortage(_)
            | LaneKind::Reminder { .. } => (2, 0),
        };
        (class, dies.or(self.horizon()).unwrap_or(Moment(i64::MAX)))
    }
}

impl Timeline {
    pub(super) fn by_urgency(mut lanes: Vec<Lane>, now: Moment) -> Self {
        lanes.sort_by_cached_key(Lane::urgency);
        let mut groups: Vec<Range<usize>> = vec![];
        for (index, lane) in lanes.iter().enumerate() {
            match groups.last_mut() {
                Some(group) if lanes[group.start].looks_like(lane, now) => group.end += 1,
                _ => groups.push(index..index + 1),
            }
        }
        let unfolded = groups.partition_point(|group| !lanes[group.start].is_a_foes_wound());
        Self { lanes, groups, unfolded, herbs: vec![] }
    }

    /// With the triage's advice and the herbs, which are for the GM alone.
    pub(super) fn for_the_gm(game: &Game) -> Self {
        let mut lanes = Self::lanes(game);
        for row in triage(game, None) {
            // Patients come first, in the order of their ids.
            let place = lanes
                .partition_point(|lane| lane.patient().is_some() && lane.who < Some(row.patient));
            if let Some(Lane { kind: LaneKind::Patient(patient), .. }) = lanes.get_mut(place) {
                patient.advice =
                    row.treatment.filter(|treatment| treatment.chance > 0.0).map(|treatment| {
                        TriageAdvice {
                            healer: game.name(Some(treatment.healer)),
                            herb: treatment.herb,
                            chance: treatment.chance,
                        }
                    });
            }
        }
        lanes.extend(shortages(game, Audience::Gm));
        Self { herbs: game.system.facts().herbs(game).into(), ..Self::by_urgency(lanes, game.now) }
    }

    pub fn row_count(&self) -> usize {
        self.groups.len().min(self.unfolded + 1)
    }

    /// Each run of lanes that look the same, the most urgent first.
    pub fn groups(&self) -> impl Iterator<Item = &[Lane]> {
        self.groups.iter().map(|group| &self.lanes[group.clone()])
    }

    /// The groups that share a row: one, or in the last row all the foes'. None past the last row.
    pub fn row(&self, index: usize) -> Vec<&[Lane]> {
        let count = match index.cmp(&self.unfolded) {
            Ordering::Less => 1,
            Ordering::Equal => usize::MAX,
            Ordering::Greater => 0,
        };
        self.groups().skip(index).take(count).collect()
    }

    /// The first moment at which a player character who is under no care will need another treatment, and who it is.
    pub fn next_treatment(&self) -> Option<(Moment, &Text)> {
        let party = self.lanes.iter().filter(|lane| lane.pc);
        party
            .filter_map(|lane| {
                Some((
                    lane.patient().filter(|patient| !patient.is_cared_for)?.next_treatment()?,
                    &lane.name,
                ))
            })
            .min()
    }

    /// A lane for each patient, job, countdown, timed effect, maimed limb and reminder.
    pub(super) fn lanes(game: &Game) -> Vec<Lane> {
        let lane = |character: &Character, kind| Lane {
            who: Some(character.id),
            name: character.name.clone(),
            pc: character.pc,
            side: Allegiance::of(Some(character)),
            kind,
        };
        let is_patient = |character: &Character| {
            (Status::Wounded..Status::Dead).contains(&character.status)
                && !character.sheet.is_of_a_machine()
        };
        let hurt: Vec<_> =
            game.characters.iter().filter(|character| is_patient(character)).collect();
        let futures = hurt.iter().zip(forecasts(game, hurt.iter().map(|character| character.id)));
        let mut lanes: Vec<_> = futures
            .map(|(character, future)| {
                lane(character, LaneKind::Patient(Patient::of(game, character, future)))
            })
            .collect();
        for job in game.system.facts().jobs(game) {
            lanes.extend(game.character(job.who).map(|worker| lane(worker, LaneKind::Job(job))));
        }
        for countdown in game.system.facts().countdowns(game) {
            lanes.extend(
                game.character(countdown.who).map(|one| lane(one, LaneKind::Countdown(countdown))),
            );
        }
        for bearer in game.characters.iter().filter(|bearer| bearer.status != Status::Dead) {
            for effect in bearer.effects.iter() {
                let label = effect.label.clone();
                if let Some(ends) = effect.ends_at() {
                    lanes.push(lane(
                        bearer,
                        LaneKind::Effect { label, ends, sequel: effect.sequel },
                    ));
                } else if game.system.facts().is_a_limb(&label) {
                    lanes.push(lane(bearer, LaneKind::Limb { label }));
                }
            }
        }
        for reminder in game.reminders.iter() {
            lanes.push(Lane {
                who: None,
                name: Text::default(),
                pc: false,
                side: Allegiance::Neutral,
                kind: LaneKind::Reminder {
                    text: reminder.text.clone(),
                    due: reminder.due,
                    every: reminder.every,
                },
            });
        }
        lanes
    }

    /// Everything certain, soonest first.
    pub fn coming(&self) -> Vec<Coming<'_>> {
        let mut all = vec![];
        for lane in &self.lanes {
            let due = match &lane.kind {
                LaneKind::Patient(patient) => {
                    let mut status = patient.status;
                    all.extend(patient.forecast.changes.iter().map(|change| {
                        let changes =
                            std::mem::replace(&mut status, change.status) != change.status;
                        let what = if changes {
                            ComingKind::Becomes(change.status)
                        } else {
                            ComingKind::Shifts(change.cause)
                        };
                        Coming { lane, at: change.at, what }
                    }));
                    patient.forecast.roll
                }
                LaneKind::Countdown(countdown) => Some(countdown.next),
                LaneKind::Job(job) => Some(job.next),
                LaneKind::Effect { .. }
                | LaneKind::Limb { .. }
                | LaneKind::Reminder { .. }
                | LaneKind::Shortage(_) => lane.horizon(),
            };
            all.extend(due.map(|at| Coming { lane, at, what: ComingKind::Due }));
        }
        all.sort_by_key(|coming| (coming.at, coming.lane.who.is_none(), coming.lane.who));
        all
    }

    /// The soonest death of a player character; else the soonest death or reminder within a day.
    pub fn most_urgent(&self, now: Moment) -> Option<Coming<'_>> {
        let deadlines = self.lanes.iter().filter_map(|lane| match &lane.kind {
            LaneKind::Patient(patient) if patient.is_cared_for && !patient.is_slipping_away() => {
                None
            }
            LaneKind::Patient(patient) => {
                Some(Coming { lane, at: patient.dies()?, what: ComingKind::Becomes(Status::Dead) })
            }
            &LaneKind::Reminder { due, .. } => {
                Some(Coming { lane, at: due, what: ComingKind::Due })
            }
            LaneKind::Job(_)
            | LaneKind::Countdown(_)
            | LaneKind::Effect { .. }
            | LaneKind::Shortage(_)
            | LaneKind::Limb { .. } => None,
        });
        let deadlines =
            deadlines.filter(|coming| coming.lane.pc || coming.at - now <= TimeSpan::DAY);
        deadlines.min_by_key(|coming| (!coming.lane.pc, coming.at))
    }

    pub fn has_anyone_under_care(&self) -> bool {
        self.lanes.iter().filter_map(Lane::patient).any(|patient| patient.is_cared_for)
    }

    /// `None` if no living player character is hurt, or any is under care.
    pub fn fitness(&self) -> Option<Fitness> {
        let party = self.lanes.iter().filter(|lane| lane.pc).filter_map(Lane::patient);
        if party.clone().any(|patient| patient.is_cared_for) {
            return None;
        }
        let ranges = party.map(|patient| patient.forecast.when_whole(&patient.outlook));
        Some(match ranges.reduce(|a, b| a.zip(b).map(|(a, b)| (a.0.max(b.0), a.1.max(b.1))))? {
            None => Fitness::NotUnaided,
            Some((soon, late)) if soon == late => Fitness::At(soon),
            Some((soon, late)) => Fitness::Likely(soon, late),
        })
    }
}
