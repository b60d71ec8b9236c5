//! The places in a campaign that are worth jumping to.

use crate::{
    rules::Moment,
    session::{Landmark, Session, calendar::Clock},
};

#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Chapter {
    /// How many deeds have been played when it opens.
    pub position: usize,
    pub heading: Heading,
    pub clock: Clock,
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Heading {
    /// Its number, and its wall time.
    Evening(usize, i64),
    Fight(usize),
    Day,
}

pub fn chapters(session: &Session) -> Vec<Chapter> {
    let (mut chapters, mut fights) = (vec![], 0);
    let mut clock = session.calendar.clock(Moment(0));
    for (number, evening) in (1..).zip(session.evenings()) {
        let heading = Heading::Evening(number, session.chain()[evening.start].at);
        chapters.push(Chapter { position: evening.start, heading, clock });
        for (position, link) in (evening.start + 1..).zip(&session.chain()[evening]) {
            let day = clock.day;
            clock = link.clock.map_or(clock, |now| session.calendar.clock(now));
            if link.landmark == Landmark::Fight {
                fights += 1;
                chapters.push(Chapter { position, heading: Heading::Fight(fights), clock });
            } else if clock.day != day {
                chapters.push(Chapter { position, heading: Heading::Day, clock });
            }
        }
    }
    chapters
}
