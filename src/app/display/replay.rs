//! Moving through the past. Moving only reads: it never rolls and never writes.

use std::{ops::Range, time::Duration};

use super::search::Direction;
use crate::{
    app::{Jump, Panes},
    session::SessionError,
    view::{Audience, Chapter, ChapterTitle, Seams, View},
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
    pub fn new(view: View, bounds: Range<usize>) -> Self {
        let within = |chapter: &Chapter| match chapter.heading {
            ChapterTitle::Evening(..) => bounds.contains(&chapter.position),
            ChapterTitle::Scene(_) | ChapterTitle::Fight(_) | ChapterTitle::Day => {
                bounds.start < chapter.position && chapter.position <= bounds.end
            }
        };
        let seams = view.seams();
        let is_milestone = |&position: &usize| {
            view.step_before(position)
                .is_some_and(|step| step.begins_a_round || step.is_a_skip && !seams.hide(position))
        };
        Self {
            milestones: (view.audience() == Audience::Players)
                .then(|| (bounds.start + 1..=bounds.end).filter(is_milestone).collect()),
            chapters: view.chapters().into_iter().filter(within).collect(),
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
    pub(in crate::app) fn wakes_after(&self, view: View, panes: &Panes) -> Option<Duration> {
        let quiet = view.step_before(panes.position()).is_none_or(|step| step.is_quiet);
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
        view: View,
        panes: &mut Panes,
        direction: Direction,
    ) -> Result<(), SessionError> {
        loop {
            let is_a_stop = |position: &usize| !self.seams.hide(*position);
            let next = match direction {
                Direction::Forward => (panes.position() + 1..=self.bounds.end).find(is_a_stop),
                Direction::Back => (self.bounds.start..panes.position()).rfind(is_a_stop),
            };
            let Some(next) = next else { break };
            if panes.seek(view, next)? {
                break;
            }
        }
        self.playing &= panes.position() != self.bounds.end;
        Ok(())
    }

    pub(in crate::app) fn change_speed(&mut self, steps: isize) {
        self.speed = self.speed.saturating_add_signed(steps).min(SPEEDS.len() - 1);
    }

    /// At the end, playing starts over.
    pub(in crate::app) fn play_or_pause(
        &mut self,
        view: View,
        panes: &mut Panes,
    ) -> Result<(), SessionError> {
        self.playing = !self.playing;
        if panes.position() == self.bounds.end {
            panes.seek(view, self.bounds.start)?;
        }
        Ok(())
    }

    /// A jump that crosses only secrets goes on to the next.
    pub(in crate::app) fn jump(
        &self,
        view: View,
        panes: &mut Panes,
        jump: Jump,
    ) -> Result<(), SessionError> {
        loop {
            let target = self.target(view, panes, jump);
            if target == panes.position() || panes.seek(view, target)? {
                return Ok(());
            }
        }
    }

    fn target(&self, view: View, panes: &Panes, jump: Jump) -> usize {
        let here = panes.position();
        let Range { start, end } = self.bounds;
        let is_round =
            |&position: &usize| view.step_before(position).is_some_and(|step| step.begins_a_round);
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
