//! What has happened to each patient and job, and what is coming.

use crate::rules::{
    Cause, Character, CharacterId, Game, JobOutlook, Moment, Outlook, Status, Text, TimeSpan,
    forecast::{Prognosis, prognoses},
};

/// How long the dead stay on the timeline.
const MOURNING: TimeSpan = TimeSpan::WEEK;

#[derive(Debug, Clone, Default, PartialEq)]
pub struct Timeline {
    /// Most urgent first.
    pub lanes: Vec<Lane>,
}

#[derive(Debug, Clone, PartialEq)]
pub struct Lane {
    pub who: Option<CharacterId>,
    pub name: Text,
    pub pc: bool,
    pub kind: LaneKind,
}

#[derive(Debug, Clone, PartialEq)]
pub enum LaneKind {
    Patient(Patient),
    Job(JobOutlook),
    Effect { label: Text, ends: Moment },
    Reminder { text: Text, due: Moment },
}

#[derive(Debug, Clone, PartialEq)]
pub struct Patient {
    pub status: Status,
    pub past: Vec<(Moment, Status)>,
    pub prognosis: Prognosis,
    pub outlook: Outlook,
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
    /// Their wounds change, and their status does not.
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

impl Patient {
    pub(super) fn of(game: &Game, character: &Character, prognosis: Prognosis) -> Self {
        let alive = character.status != Status::Dead;
        let outlook = if alive {
            game.system.facts().outlook(game, character.id)
        } else {
            Outlook::default()
        };
        Self { status: character.status, past: character.past.clone(), prognosis, outlook }
    }

    /// Their next change of status.
    pub fn next_change(&self) -> Option<(Moment, Status)> {
        self.prognosis
            .changes
            .iter()
            .find(|change| change.status != self.status)
            .map(|change| (change.at, change.status))
    }

    pub fn dies(&self) -> Option<Moment> {
        self.prognosis.reaches(Status::Dead)
    }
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
        }
    }

    pub fn patient(&self) -> Option<&Patient> {
        if let LaneKind::Patient(patient) = &self.kind { Some(patient) } else { None }
    }

    /// Player characters who will die, then the rest of them, then the GM's own deadlines, then
    /// the others by how soon, and last the dead.
    fn urgency(&self) -> impl Ord + use<> {
        let dies = self.patient().and_then(Patient::dies);
        let class = match &self.kind {
            LaneKind::Patient(patient) if patient.status == Status::Dead => 5,
            LaneKind::Patient(_) if self.pc => i32::from(dies.is_none()),
            LaneKind::Patient(_) => 3 + i32::from(dies.is_none()),
            LaneKind::Job(_) | LaneKind::Effect { .. } | LaneKind::Reminder { .. } => 2,
        };
        (class, dies.or(self.horizon()).unwrap_or(Moment(i64::MAX)))
    }
}

impl Timeline {
    pub(super) fn by_urgency(mut lanes: Vec<Lane>) -> Self {
        lanes.sort_by_cached_key(Lane::urgency);
        Self { lanes }
    }

    /// A lane for each patient, job, timed effect and reminder.
    pub(super) fn lanes(game: &Game) -> Vec<Lane> {
        let lane = |character: &Character, kind| Lane {
            who: Some(character.id),
            name: character.name.clone(),
            pc: character.pc,
            kind,
        };
        let is_patient = |character: &Character| match character.status {
            Status::Unhurt | Status::Scratched => false,
            Status::Dead => {
                character.past.last().is_some_and(|&(died, _)| game.now - died < MOURNING)
            }
            Status::Wounded
            | Status::Severe
            | Status::Incapacitated
            | Status::Unconscious
            | Status::Dying => true,
        };
        let hurt: Vec<_> =
            game.characters.iter().filter(|character| is_patient(character)).collect();
        let futures = hurt.iter().zip(prognoses(game, hurt.iter().map(|character| character.id)));
        let mut lanes: Vec<_> = futures
            .map(|(character, future)| {
                lane(character, LaneKind::Patient(Patient::of(game, character, future)))
            })
            .collect();
        for job in game.system.facts().jobs(game) {
            lanes.extend(game.character(job.who).map(|worker| lane(worker, LaneKind::Job(job))));
        }
        for bearer in &game.characters {
            let timed = bearer
                .effects
                .iter()
                .filter_map(|effect| Some((effect.label.clone(), effect.ends_at()?)));
            lanes.extend(timed.map(|(label, ends)| lane(bearer, LaneKind::Effect { label, ends })));
        }
        for reminder in game.reminders.iter() {
            lanes.push(Lane {
                who: None,
                name: Text::default(),
                pc: false,
                kind: LaneKind::Reminder { text: reminder.text.clone(), due: reminder.due },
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
                    all.extend(patient.prognosis.changes.iter().map(|change| {
                        let changes =
                            std::mem::replace(&mut status, change.status) != change.status;
                        let what = if changes {
                            ComingKind::Becomes(change.status)
                        } else {
                            ComingKind::Shifts(change.cause)
                        };
                        Coming { lane, at: change.at, what }
                    }));
                    patient.prognosis.roll
                }
                LaneKind::Job(job) => Some(job.next),
                LaneKind::Effect { .. } | LaneKind::Reminder { .. } => lane.horizon(),
            };
            all.extend(due.map(|at| Coming { lane, at, what: ComingKind::Due }));
        }
        all.sort_by_key(|coming| (coming.at, coming.lane.who.is_none(), coming.lane.who));
        all
    }

    /// The soonest death of a player character; else the soonest of any death or reminder.
    pub fn most_urgent(&self) -> Option<Coming<'_>> {
        let deadlines = self.lanes.iter().filter_map(|lane| match &lane.kind {
            LaneKind::Patient(patient) => {
                Some(Coming { lane, at: patient.dies()?, what: ComingKind::Becomes(Status::Dead) })
            }
            &LaneKind::Reminder { due, .. } => {
                Some(Coming { lane, at: due, what: ComingKind::Due })
            }
            LaneKind::Job(_) | LaneKind::Effect { .. } => None,
        });
        deadlines.min_by_key(|coming| (!coming.lane.pc, coming.at))
    }

    /// `None` if no living player character is hurt.
    pub fn fitness(&self) -> Option<Fitness> {
        let party = self.lanes.iter().filter(|lane| lane.pc).filter_map(Lane::patient);
        let whole = |patient: &Patient| {
            patient
                .prognosis
                .reaches(Status::Unhurt)
                .map(|at| (at, at))
                .or(patient.outlook.likely_whole)
        };
        let ranges = party.filter(|patient| patient.status != Status::Dead).map(whole);
        Some(match ranges.reduce(|a, b| a.zip(b).map(|(a, b)| (a.0.max(b.0), a.1.max(b.1))))? {
            None => Fitness::NotUnaided,
            Some((soon, late)) if soon == late => Fitness::At(soon),
            Some((soon, late)) => Fitness::Likely(soon, late),
        })
    }
}
