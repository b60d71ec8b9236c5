//! What the panes are given: neutral rows, lanes and reports, for the GM or for the players.
//!
//! Whatever the players are shown or told was let through by [`players`], and by nothing else.

mod action_points;
mod chapters;
mod ledger;
mod matrix;
mod players;
mod report;
mod scene;
mod seat_view;
mod skips;
mod timeline;

use std::ops::{ControlFlow, Range};

pub use chapters::{Chapter, ChapterTitle};
pub use ledger::Shortage;
pub use matrix::MatrixRow;
pub use players::{Attempt, Glimpse};
pub use report::{Allegiance, Condition, Culprit, Report, Sides};
pub use scene::{CharacterRow, CharacterSheet, Numbers, Scene, Situation};
pub use seat_view::{Arrival, EntryNumber, View, Viewpoint};
pub use skips::Seams;
pub use timeline::{Coming, ComingKind, Fitness, Lane, LaneKind, Patient, Timeline, TriageAdvice};

use crate::{
    rules::{Almanac, Event, Game, Text, Throw, TimeSpan},
    session::{Deed, DeedSummary, Landmark, Session, SessionError},
};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Audience {
    Gm,
    Players,
}

impl Audience {
    pub fn scene(self, session: &Session, game: &Game) -> Scene {
        match self {
            Self::Gm => Scene::of(session, game),
            Self::Players => players::scene(session, game),
        }
    }

    pub fn timeline(self, game: &Game) -> Timeline {
        match self {
            Self::Gm => Timeline::for_the_gm(game),
            Self::Players => players::timeline(game),
        }
    }

    /// What this audience calls the game.
    pub fn title<'a>(self, session: &'a Session, game: &'a Game) -> &'a Text {
        let given = match self {
            Self::Gm => &game.title,
            Self::Players => &game.known.title,
        };
        given.as_ref().unwrap_or(&session.header.title)
    }

    /// The round of the fight, if this audience knows of one.
    pub fn round(self, game: &Game) -> Option<i32> {
        match self {
            Self::Gm => game.fight.as_ref().map(|fight| fight.round),
            Self::Players => game.known_round(),
        }
    }

    /// How this audience names the days.
    pub fn almanac(self, game: &Game) -> &Almanac {
        match self {
            Self::Gm => &game.almanac,
            Self::Players => game.known_almanac(),
        }
    }

    pub fn landmark(self, summary: &DeedSummary) -> Landmark {
        match self {
            Self::Gm => summary.landmark,
            Self::Players => summary.players_landmark,
        }
    }

    /// Plays the story's deed at `index` on `game`, and returns what there is to tell of it.
    pub fn report_at(
        self,
        session: &Session,
        game: &mut Game,
        index: usize,
    ) -> Result<Vec<Report>, SessionError> {
        let deed = session.deed(index)?;
        if self == Self::Gm && deed.is_void() {
            let command = session.text_of(index)?;
            return Ok(vec![Report::Void { command, why: session.why_void(game, &deed) }]);
        }
        let reports = self.report(game, &deed);
        if self == Self::Players && deed.revision.is_some() && deed.skipped() > TimeSpan(0) {
            return Ok(skips::told_as_one(session, index)?.unwrap_or(reports));
        }
        Ok(reports)
    }

    /// The same for any deed, but with nothing to tell of a void one.
    pub fn report(self, game: &mut Game, deed: &Deed) -> Vec<Report> {
        let mut occasion = deed.occasion();
        let mut reports = vec![];
        let mut gauges_before = vec![];
        for (place, event) in deed.events.iter().enumerate() {
            let (first, second) = event.parties();
            let find = |game: &Game, who: Option<_>| game.character(who?).cloned();
            let before = find(game, first);
            let known = players::Before::event(game, event, occasion);
            if let (Event::Fudge(_) | Event::Shadowrun(_), Some(who)) = (event, first) {
                gauges_before = game.system.facts().gauges(game, who);
            }
            game.apply_in_view(event, &mut occasion);
            let who = find(game, first).or_else(|| before.clone());
            let whom = find(game, second);
            let gauges = if let Event::Condition { who, .. } = *event {
                game.system.facts().gauges(game, who)
            } else {
                vec![]
            };
            let applied = report::AppliedEvent {
                event,
                earlier: &deed.events[..place],
                occasion,
                game,
                gauges_before: &gauges_before,
                gauges,
                before,
                who,
                whom,
            };
            match self {
                Self::Gm => reports.extend(applied.in_full()),
                Self::Players => reports.extend(players::reports(&applied, known, deed)),
            }
        }
        reports.extend(self.dice_from_seats(game, deed));
        // Players must not be able to tell, from how it is worded, that one of two was hidden.
        if deed.action.several().is_some() && report::name_several(&reports) {
            reports.push(Report::ForSeveral);
        }
        if self == Self::Gm && deed.secret {
            reports.insert(0, Report::Secret);
        }
        reports
    }

    fn dice_from_seats(self, game: &Game, deed: &Deed) -> Vec<Report> {
        let mut reports = vec![];
        for thrown in &deed.dice {
            let author = thrown.author.and_then(|who| game.character(who));
            let name = author.and_then(|author| match self {
                Self::Gm => Some(&author.name),
                Self::Players => game
                    .known
                    .appearance(author)
                    .filter(|_| !deed.secret)
                    .map(|seen| &seen.name.text),
            });
            let report = name.map(|who| Report::FromASeat {
                who: who.clone(),
                is_called: matches!(thrown.throw, Throw::Called(_)),
            });
            reports.extend(report.filter(|report| !reports.contains(report)));
        }
        reports
    }

    /// Tells a stretch of the story to `listen`, deed by deed, with the game as each left it.
    pub fn walk(
        self,
        session: &Session,
        stretch: Range<usize>,
        mut listen: impl FnMut(usize, Vec<Report>, &Game) -> ControlFlow<()>,
    ) -> Result<(), SessionError> {
        let mut game = session.state_after(stretch.start)?;
        for index in stretch {
            let reports = self.report_at(session, &mut game, index)?;
            if listen(index, reports, &game).is_break() {
                break;
            }
        }
        Ok(())
    }
}
