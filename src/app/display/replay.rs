//! Moving through the past. Moving only reads: it never rolls and never writes.

use std::{ops::Range, time::Duration};

use super::search::Direction;
use crate::{
    app::{Jump, Panes},
    session::{Landmark, Session, SessionError},
    view::{Audience, Chapter, ChapterTitle, Seams},
};

struct Speed {
    /// How long a step is shown.
    millis: u64,
    name: &'static str,
}

const SPEEDS: [Speed; 6] = [
    Speed { millis: 3_000, name: "0.5" },
    Speed { millis: 1_500, name: "1" },
    Speed { millis: 750, name: "2" },
    Speed { millis: 375, name: "4" },
    Speed { millis: 180, name: "8" },
    Speed { millis: 60, name: "25" },
];

pub struct Replay {
    /// The first and last positions that may be shown.
    pub bounds: Range<usize>,
    pub chapters: Vec<Chapter>,
    /// What the players' scrub bar counts: rounds and skips. A count of entries would tell them how
    /// many are secret.
    milestones: Option<Vec<usize>>,
    seams: Seams,
    pub playing: bool,
    /// The GM has changed the past from it.
    pub has_corrected: bool,
    speed: usize,
}

impl Replay {
    pub fn new(session: &Session, audience: Audience, bounds: Range<usize>) -> Self {
        let within = |chapter: &Chapter| match chapter.heading {
            ChapterTitle::Evening(..) => bounds.contains(&chapter.position),
            ChapterTitle::Fight(_) | ChapterTitle::Day => {
                bounds.start < chapter.position && chapter.position <= bounds.end
            }
        };
        let seams = Seams::of(session, audience);
        let is_milestone = |position: &usize| {
            let summary = &session.story()[position - 1];
            let is_skip = summary.clock.is_some() && summary.landmark < Landmark::Round;
            is_skip && !seams.hide(*position) || audience.landmark(summary) >= Landmark::Round
        };
        Self {
            milestones: (audience == Audience::Players)
                .then(|| (bounds.start + 1..=bounds.end).filter(is_milestone).collect()),
            chapters: audience.chapters(session).into_iter().filter(within).collect(),
            bounds,
            seams,
            playing: false,
            has_corrected: false,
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
        SPEEDS[self.speed].name
    }

    /// A step that only passed the turn is not dwelt on.
    pub(in crate::app) fn wakes_after(&self, session: &Session, panes: &Panes) -> Option<Duration> {
        let quiet = panes
            .position
            .checked_sub(1)
            .is_none_or(|last| session.story()[last].landmark == Landmark::Quiet);
        self.playing
            .then(|| Duration::from_millis(SPEEDS[self.speed].millis / if quiet { 3 } else { 1 }))
    }

    /// The chapter that a position is in.
    pub fn chapter(&self, position: usize) -> usize {
        self.chapters.partition_point(|chapter| chapter.position <= position).saturating_sub(1)
    }

    /// Moves to the next thing that this audience can see, so no key press betrays a secret entry.
    pub(in crate::app) fn step(
        &mut self,
        session: &Session,
        panes: &mut Panes,
        direction: Direction,
    ) -> Result<(), SessionError> {
        loop {
            let is_a_stop = |position: &usize| !self.seams.hide(*position);
            let next = match direction {
                Direction::Forward => (panes.position + 1..=self.bounds.end).find(is_a_stop),
                Direction::Back => (self.bounds.start..panes.position).rfind(is_a_stop),
            };
            let Some(next) = next else { break };
            if panes.seek(session, next)? {
                break;
            }
        }
        self.playing &= panes.position != self.bounds.end;
        Ok(())
    }

    pub(in crate::app) fn change_speed(&mut self, steps: isize) {
        self.speed = self.speed.saturating_add_signed(steps).min(SPEEDS.len() - 1);
    }

    /// At the end, playing starts over.
    pub(in crate::app) fn play_or_pause(
        &mut self,
        session: &Session,
        panes: &mut Panes,
    ) -> Result<(), SessionError> {
        self.playing = !self.playing;
        if panes.position == self.bounds.end {
            panes.seek(session, self.bounds.start)?;
        }
        Ok(())
    }

    /// A jump that crosses only secrets goes on to the next.
    pub(in crate::app) fn jump(
        &self,
        session: &Session,
        panes: &mut Panes,
        jump: Jump,
    ) -> Result<(), SessionError> {
        loop {
            let target = self.target(session, panes, jump);
            if target == panes.position || panes.seek(session, target)? {
                return Ok(());
            }
        }
    }

    fn target(&self, session: &Session, panes: &Panes, jump: Jump) -> usize {
        let here = panes.position;
        let Range { start, end } = self.bounds;
        let is_round = |position: &usize| {
            panes.audience().landmark(&session.story()[position - 1]) >= Landmark::Round
        };
        let whole_evenings = matches!(jump, Jump::EveningBack | Jump::EveningOn);
        let mut marks = self
            .chapters
            .iter()
            .filter(|chapter| {
                !whole_evenings || matches!(chapter.heading, ChapterTitle::Evening(..))
            })
            .map(|chapter| chapter.position);
        match jump {
            Jump::RoundBack => (start + 1..here).rfind(is_round).unwrap_or(start),
            Jump::RoundOn => (here + 1..=end).find(is_round).unwrap_or(end),
            Jump::ChapterBack | Jump::EveningBack => {
                marks.rfind(|&mark| mark < here).unwrap_or(start)
            }
            Jump::ChapterOn | Jump::EveningOn => marks.find(|&mark| mark > here).unwrap_or(end),
            Jump::Beginning => start,
            Jump::Ending => end,
        }
    }
}
