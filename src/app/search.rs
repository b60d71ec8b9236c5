//! Searching the log a slice at a time, so that a key is never kept waiting.

use std::{
    ops::{ControlFlow, Range},
    time::{Duration, Instant},
};

use super::transcript::Transcript;
use crate::{narrate::Tone, rules::text::fold, session::Session};

/// How long to search before looking for a key.
const SLICE: Duration = Duration::from_millis(10);
/// Deeds told at a time. Each such stretch starts at one of the history's checkpoints.
const STRETCH: usize = 64;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Direction {
    Forward,
    Back,
}

pub struct Search {
    /// Folded.
    sought: String,
    direction: Direction,
    /// The deeds still to be searched, the next ones last.
    left: Vec<Range<usize>>,
    total: usize,
}

pub enum Progress {
    Found(usize),
    NotFound,
    /// The percentage that is done.
    Searching(usize),
}

impl Search {
    /// Looks from `here` to one end of `deeds`, and then round from the other.
    pub fn new(text: &str, deeds: Range<usize>, here: usize, direction: Direction) -> Self {
        let before = deeds.start..here;
        let after = here..deeds.end;
        let left = match direction {
            Direction::Forward => vec![before, after],
            Direction::Back => vec![after, before],
        };
        Self { sought: fold(text), direction, left, total: deeds.len() }
    }

    pub fn go_on(&mut self, session: &Session, transcript: &Transcript) -> Progress {
        let began = Instant::now();
        while let Some(stretch) = self.next_stretch() {
            if let Some(index) = self.look_in(session, transcript, stretch) {
                return Progress::Found(index);
            }
            if began.elapsed() > SLICE {
                let left: usize = self.left.iter().map(Range::len).sum();
                return Progress::Searching(100 - 100 * left / self.total);
            }
        }
        Progress::NotFound
    }

    fn next_stretch(&mut self) -> Option<Range<usize>> {
        self.left.retain(|deeds| !deeds.is_empty());
        let deeds = self.left.last_mut()?;
        Some(match self.direction {
            Direction::Forward => {
                let end = (deeds.start + 1).next_multiple_of(STRETCH).min(deeds.end);
                std::mem::replace(&mut deeds.start, end)..end
            }
            Direction::Back => {
                let start = ((deeds.end - 1) / STRETCH * STRETCH).max(deeds.start);
                start..std::mem::replace(&mut deeds.end, start)
            }
        })
    }

    /// The first match in the direction of the search.
    fn look_in(
        &self,
        session: &Session,
        transcript: &Transcript,
        stretch: Range<usize>,
    ) -> Option<usize> {
        let mut matches = vec![];
        // What cannot be read cannot match.
        _ = transcript.audience.walk(session, stretch, |index, beats, _| {
            let mut lines = transcript.narrator.lines(&beats).into_iter();
            if lines.any(|line| line.tone != Tone::Fine && fold(&line.text).contains(&self.sought))
            {
                matches.push(index);
            }
            ControlFlow::Continue(())
        });
        match self.direction {
            Direction::Forward => matches.first().copied(),
            Direction::Back => matches.last().copied(),
        }
    }
}
