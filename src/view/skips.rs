//! A skip of time that was cut in pieces by what the GM inserted into it.
//!
//! If the players are told nothing of what lies between two pieces, the cut would be all that they
//! learn of it. So to them the skip is still one: its last piece tells the whole, and there is no
//! stopping inside it.

use std::ops::Range;

use super::{Audience, Report};
use crate::{
    rules::{
        Event, TimeSpan,
        ledger::{self, Instalments},
    },
    session::{DeedId, Session, SessionError},
};

/// The earlier piece that the deed at `index` goes on from, if nothing is told between them.
fn piece_before(session: &Session, index: usize) -> Result<Option<usize>, SessionError> {
    let story = session.story();
    let DeedId { entry, piece } = story[index].id();
    if piece == 0 || piece == DeedId::TURN_PASSED {
        return Ok(None);
    }
    let Some(earlier) = story[..index].iter().rposition(|deed| deed.clock.is_some()) else {
        return Ok(None);
    };
    if !story[earlier].id().is_known_as(entry) {
        return Ok(None);
    }
    let mut game = session.state_after(earlier + 1)?;
    for between in earlier + 1..index {
        if !Audience::Players.report(&mut game, &*session.deed(between)?).is_empty() {
            return Ok(None);
        }
    }
    Ok(Some(earlier))
}

/// Whether the deed at `index` is a piece that a later one goes on from.
fn goes_on(session: &Session, index: usize) -> Result<bool, SessionError> {
    let story = session.story();
    match (index + 1..story.len()).find(|&later| story[later].clock.is_some()) {
        Some(later) => Ok(piece_before(session, later)? == Some(index)),
        None => Ok(false),
    }
}

/// What the players are told of the skip at `index`, if it is one of several pieces that are one to
/// them.
pub(super) fn told_as_one(
    session: &Session,
    index: usize,
) -> Result<Option<Vec<Report>>, SessionError> {
    if goes_on(session, index)? {
        return Ok(Some(vec![]));
    }
    let mut first = index;
    while let Some(earlier) = piece_before(session, first)? {
        first = earlier;
    }
    if first == index {
        return Ok(None);
    }
    let mut game = session.state_after(first)?;
    let mut reports = vec![];
    let mut whole = TimeSpan(0);
    for place in first..=index {
        let deed = session.deed(place)?;
        whole = TimeSpan(whole.0 + deed.skipped().0);
        let mut told = Audience::Players.report(&mut game, &deed);
        told.retain(|report| {
            place == first || !matches!(report, Report::Event { event: Event::Waited(_), .. })
        });
        carry_upkeep_over(&mut reports, &mut told);
        reports.extend(told);
    }
    for report in &mut reports {
        if let Report::Event { event: Event::Waited(span), .. } = report {
            *span = whole;
        }
    }
    Ok(Some(reports))
}

fn instalments(report: &mut Report) -> Option<&mut Instalments> {
    let Report::Event { event: Event::Ledger(event), .. } = report else { return None };
    if let ledger::Event::Taken(taken) = &mut **event { Some(taken) } else { None }
}

/// Where the upkeep begins that is taken as the clock stops.
fn start_of_the_closing_upkeep(reports: &mut [Report]) -> usize {
    let is_closing = |report: &mut Report| instalments(report).is_some_and(|taken| !taken.runs_out);
    reports.iter_mut().rposition(|report| !is_closing(report)).map_or(0, |place| place + 1)
}

/// Upkeep is taken whenever the clock stops, which would give away the moment of a cut. So what was
/// taken at the end of one piece is told with the next.
fn carry_upkeep_over(earlier: &mut Vec<Report>, next: &mut Vec<Report>) {
    let start = start_of_the_closing_upkeep(earlier);
    for mut report in earlier.split_off(start) {
        let Some(carried) = instalments(&mut report).cloned() else { continue };
        let goes_on = next.iter_mut().enumerate().find_map(|(place, later)| {
            let later = instalments(later)?;
            (later.who == carried.who && later.charge == carried.charge).then_some((place, later))
        });
        match goes_on {
            Some((_, later)) if !later.runs_out => {
                later.count += carried.count;
                later.paid += carried.paid;
                later.short = later.short.saturating_add(carried.short);
            }
            Some((place, _)) => next.insert(place, report),
            None => next.push(report),
        }
    }
    let start = start_of_the_closing_upkeep(next);
    let payer = |report: &Report| {
        if let Report::Event { event, .. } = report { event.parties().0 } else { None }
    };
    next[start..].sort_by_key(payer);
}

/// The positions in the story that lie inside what an audience takes for one skip.
#[derive(Default)]
pub struct Seams(Vec<Range<usize>>);

impl Seams {
    pub fn of(session: &Session, audience: Audience) -> Self {
        if audience == Audience::Gm {
            return Self::default();
        }
        // What cannot be read is not shown either.
        let seam = |index| Some(piece_before(session, index).ok()?? + 1..index + 1);
        Self((0..session.story().len()).filter_map(seam).collect())
    }

    pub fn hide(&self, position: usize) -> bool {
        self.0.iter().any(|seam| seam.contains(&position))
    }
}
