//! Moving through the past. Replay only reads: it never rolls and never writes.

use std::{ops::Range, time::Duration};

use super::{Act, Stage};
use crate::{
    session::{Fault, Landmark, Session},
    view::{Audience, Chapter, Heading},
};

/// How long a step is shown at each speed, in milliseconds, and the speed's name.
const SPEEDS: [(u64, &str); 6] =
    [(3_000, "0.5"), (1_500, "1"), (750, "2"), (375, "4"), (180, "8"), (60, "25")];

pub struct Replay {
    /// The first and last positions that may be shown.
    pub bounds: Range<usize>,
    pub chapters: Vec<Chapter>,
    /// What the players' scrub bar counts: rounds and skips. A count of entries would tell them how
    /// many are secret.
    milestones: Option<Vec<usize>>,
    pub playing: bool,
    speed: usize,
}

impl Replay {
    pub fn new(session: &Session, audience: Audience, bounds: Range<usize>) -> Self {
        let within = |it: &Chapter| match it.heading {
            Heading::Evening(..) => bounds.contains(&it.position),
            _ => bounds.start < it.position && it.position <= bounds.end,
        };
        let is_milestone = |position: &usize| {
            let link = &session.chain()[position - 1];
            let is_skip = link.clock.is_some() && link.landmark < Landmark::Round;
            is_skip || audience.landmark(link) >= Landmark::Round
        };
        Self {
            milestones: (audience == Audience::Players)
                .then(|| (bounds.start + 1..=bounds.end).filter(is_milestone).collect()),
            chapters: audience.chapters(session).into_iter().filter(within).collect(),
            bounds,
            playing: false,
            speed: 1,
        }
    }

    /// How far along a position is, from 0 at the start.
    pub fn progress(&self, position: usize) -> usize {
        match &self.milestones {
            Some(milestones) => milestones.partition_point(|&milestone| milestone <= position),
            None => position - self.bounds.start,
        }
    }

    pub fn speed(&self) -> &'static str {
        SPEEDS[self.speed].1
    }

    /// A step that only passed the turn is not dwelt on.
    pub(super) fn wakes_after(&self, session: &Session, stage: &Stage) -> Option<Duration> {
        let quiet = stage
            .position
            .checked_sub(1)
            .is_none_or(|last| session.chain()[last].landmark == Landmark::Quiet);
        self.playing
            .then(|| Duration::from_millis(SPEEDS[self.speed].0 / if quiet { 3 } else { 1 }))
    }

    /// The chapter that a position is in.
    pub fn chapter(&self, position: usize) -> usize {
        self.chapters.partition_point(|chapter| chapter.position <= position).saturating_sub(1)
    }

    /// Moves to the next thing that this audience can see, so no key press betrays a secret entry.
    pub(super) fn step(
        &mut self,
        session: &Session,
        stage: &mut Stage,
        on: bool,
    ) -> Result<(), Fault> {
        let edge = if on { self.bounds.end } else { self.bounds.start };
        while stage.position != edge
            && !stage.seek(session, if on { stage.position + 1 } else { stage.position - 1 })?
        {
        }
        self.playing &= stage.position != self.bounds.end;
        Ok(())
    }

    pub(super) fn act(
        &mut self,
        session: &Session,
        stage: &mut Stage,
        act: Act,
    ) -> Result<(), Fault> {
        match act {
            Act::Faster => self.speed = (self.speed + 1).min(SPEEDS.len() - 1),
            Act::Slower => self.speed = self.speed.saturating_sub(1),
            Act::StepBack | Act::StepOn => {
                self.playing = false;
                self.step(session, stage, act == Act::StepOn)?;
            }
            Act::Play => {
                self.playing = !self.playing;
                if stage.position == self.bounds.end {
                    stage.seek(session, self.bounds.start)?;
                }
            }
            // A jump that crosses only secrets goes on to the next.
            jump => loop {
                let target = self.target(session, stage, jump);
                if target == stage.position || stage.seek(session, target)? {
                    break;
                }
            },
        }
        Ok(())
    }

    fn target(&self, session: &Session, stage: &Stage, jump: Act) -> usize {
        let here = stage.position;
        let Range { start, end } = self.bounds;
        let is_round = |position: &usize| {
            stage.audience().landmark(&session.chain()[position - 1]) >= Landmark::Round
        };
        let whole_evenings = matches!(jump, Act::EveningBack | Act::EveningOn);
        let mut marks = self
            .chapters
            .iter()
            .filter(|chapter| !whole_evenings || matches!(chapter.heading, Heading::Evening(..)))
            .map(|chapter| chapter.position);
        match jump {
            Act::RoundBack => (start + 1..here).rfind(is_round).unwrap_or(start),
            Act::RoundOn => (here + 1..=end).find(is_round).unwrap_or(end),
            Act::ChapterBack | Act::EveningBack => {
                marks.rfind(|&mark| mark < here).unwrap_or(start)
            }
            Act::ChapterOn | Act::EveningOn => marks.find(|&mark| mark > here).unwrap_or(end),
            Act::Beginning => start,
            _ => end,
        }
    }
}
