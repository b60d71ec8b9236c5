//! The places in a campaign that are worth jumping to.

use std::ops::{ControlFlow, Range};

use super::{Audience, Seams};
use crate::{
    rules::{Clock, Moment, Text},
    session::{Landmark, Session},
};

#[derive(Debug, Clone, PartialEq)]
pub struct Chapter {
    /// How many deeds have been played when it opens.
    pub position: usize,
    pub heading: ChapterTitle,
    pub clock: Clock,
}

#[derive(Debug, Clone, PartialEq)]
pub enum ChapterTitle {
    /// An evening's number, and the wall time at which it began.
    Evening(usize, i64),
    Scene(Text),
    Fight(usize),
    Day,
}

#[derive(Debug, Clone, PartialEq)]
pub struct Evening {
    /// The evening's place among all the evenings, from 0.
    pub index: usize,
    pub deeds: Range<usize>,
    pub heading: ChapterTitle,
}

impl Audience {
    /// The evenings that have anything to tell this audience. An evening of secret preparation is
    /// none of the players'.
    pub fn evenings(self, session: &Session) -> Vec<Evening> {
        let mut evenings = vec![];
        for (index, deeds) in session.evenings().into_iter().enumerate() {
            if let Some(first) = self.first_told(session, deeds.clone()) {
                let heading =
                    ChapterTitle::Evening(evenings.len() + 1, session.story()[first].place.at);
                evenings.push(Evening { index, deeds, heading });
            }
        }
        evenings
    }

    fn first_told(self, session: &Session, deeds: Range<usize>) -> Option<usize> {
        if self == Self::Gm {
            return Some(deeds.start);
        }
        let mut first = None;
        // What cannot be read has nothing to tell.
        _ = self.walk(session, deeds, |index, reports, _| {
            if reports.is_empty() {
                return ControlFlow::Continue(());
            }
            first = Some(index);
            ControlFlow::Break(())
        });
        first
    }

    fn scene_begun_at(self, session: &Session, index: usize) -> Option<Text> {
        let deed = session.deed(index).ok()?;
        deed.scene().filter(|_| self == Self::Gm || !deed.secret).cloned()
    }

    pub fn chapters(self, session: &Session) -> Vec<Chapter> {
        let mut chapters: Vec<Chapter> = vec![];
        let seams = Seams::of(session, self);
        let mut fights = 0;
        let mut almanac = session.header.game().almanac;
        let mut now = Moment(0);
        let mut evenings = self.evenings(session).into_iter().peekable();
        for (index, summary) in session.story().iter().enumerate() {
            if let Some(evening) = evenings.next_if(|evening| evening.deeds.start == index) {
                let clock = almanac.clock(now);
                chapters.push(Chapter { position: index, heading: evening.heading, clock });
            }
            let position = index + 1;
            if summary.sets_the_date
                && let Ok(game) = session.state_after(position)
            {
                // A chapter that opened on this day is known by the day's new name.
                let today = almanac.clock(now).day;
                almanac = self.almanac(&game).clone();
                if let Some(last) = chapters.last_mut().filter(|last| last.clock.day == today) {
                    last.clock = Clock { time: last.clock.time, ..almanac.clock(now) };
                }
            }
            if seams.hide(position) {
                continue;
            }
            let day = almanac.clock(now).day;
            now = summary.clock.unwrap_or(now);
            let clock = almanac.clock(now);
            if summary.begins_a_scene
                && let Some(title) = self.scene_begun_at(session, index)
            {
                chapters.push(Chapter { position, heading: ChapterTitle::Scene(title), clock });
            } else if self.landmark(summary) == Landmark::Fight {
                fights += 1;
                chapters.push(Chapter { position, heading: ChapterTitle::Fight(fights), clock });
            } else if clock.day != day {
                chapters.push(Chapter { position, heading: ChapterTitle::Day, clock });
            }
        }
        chapters
    }
}
