//! Searching the log a slice at a time, so that a key is never kept waiting.

use std::{
    ops::Range,
    time::{Duration, Instant},
};

use crate::{
    app::{GameScreen, Pane},
    narrate::{Narrator, TextLine, Tone, say},
    rules::text::fold,
    view::View,
};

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

    pub fn go_on(&mut self, view: View, narrator: Narrator) -> Progress {
        let began = Instant::now();
        while let Some(stretch) = self.next_stretch() {
            if let Some(index) = self.look_in(view, narrator, stretch) {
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
    fn look_in(&self, view: View, narrator: Narrator, stretch: Range<usize>) -> Option<usize> {
        let mut matches = vec![];
        // What cannot be read cannot match.
        _ = view.tell(stretch, |index, reports| {
            let mut lines = narrator.lines(reports).into_iter();
            if lines.any(|line| line.tone != Tone::Fine && fold(&line.text).contains(&self.sought))
            {
                matches.push(index);
            }
        });
        match self.direction {
            Direction::Forward => matches.first().copied(),
            Direction::Back => matches.last().copied(),
        }
    }
}

impl GameScreen {
    /// Live, it looks back from the cursor; in a replay, on from here. Both go round the ends.
    pub(in crate::app) fn search(&mut self, text: &str) {
        if !text.is_empty() {
            self.sought = text.into();
        }
        let position = self.panes.position();
        self.search = Some(if let Some(replay) = &self.replay {
            Search::new(&self.sought, replay.bounds.clone(), position, Direction::Forward)
        } else {
            let here = self.panes.entry.unwrap_or(position);
            Search::new(&self.sought, 0..position, here, Direction::Back)
        });
        self.search_on();
    }

    pub(in crate::app) fn search_on(&mut self) {
        let Some(mut search) = self.search.take() else { return };
        self.notice = None;
        match search.go_on(self.view(), self.panes.narrator) {
            Progress::Searching(percent) => {
                // Players are not told how long the log is, since some of it is secret.
                let percent =
                    if self.is_for_players() { String::new() } else { format!("{percent}%") };
                let text = say!(self.lang(), "notice-searching", percent);
                self.notice = Some(TextLine::new(Tone::Detail, text));
                self.search = Some(search);
            }
            Progress::NotFound => {
                let text = say!(self.lang(), "notice-not-found", text = self.sought);
                self.notice = Some(TextLine::new(Tone::Bad, text));
            }
            Progress::Found(index) if self.replay.is_some() => self.seek(index + 1),
            Progress::Found(index) => {
                self.panes.entry = Some(index);
                self.panes.focus = Pane::Log;
                self.notice = Some(TextLine::new(Tone::Detail, say!(self.lang(), "notice-found")));
            }
        }
    }
}
