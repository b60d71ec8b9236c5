//! What the panes are given: neutral rows, lanes and beats, for the GM or for the players.
//!
//! Whatever the players are shown or told was let through by [`players`], and by nothing else.

mod beat;
mod chapters;
mod players;
mod scene;
mod timeline;

use std::ops::{ControlFlow, Range};

pub use beat::{Beat, Condition};
pub use chapters::{Chapter, Heading};
pub use players::{Attempt, Glimpse};
pub use scene::{Dossier, Numbers, Row, Scene};
pub use timeline::{Coming, Fitness, Lane, Patient, Plot, Timeline, What};

use crate::{
    rules::Game,
    session::{Deed, Landmark, Link, Session, SessionError},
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
            Self::Gm => Timeline::by_urgency(Timeline::lanes(game)),
            Self::Players => players::timeline(game),
        }
    }

    /// The round of the fight, if this audience knows of one.
    pub fn round(self, game: &Game) -> Option<i32> {
        match self {
            Self::Gm => game.fight.as_ref().map(|fight| fight.round),
            Self::Players => game.known_round(),
        }
    }

    pub fn landmark(self, link: &Link) -> Landmark {
        match self {
            Self::Gm => link.landmark,
            Self::Players => link.known_landmark,
        }
    }

    /// Plays a deed on `game`, and returns what there is to tell of it.
    pub fn witness(self, session: &Session, game: &mut Game, deed: &Deed) -> Vec<Beat> {
        let occasion = deed.occasion();
        let mut beats = vec![];
        let mut previous = None;
        for event in &deed.events {
            let (first, second) = event.parties();
            let find = |game: &Game, who: Option<_>| game.character(who?).cloned();
            let before = find(game, first);
            let known = players::Before::event(game, event);
            game.witness(event, occasion);
            let (who, whom) = (find(game, first).or_else(|| before.clone()), find(game, second));
            let happening = beat::Happening {
                event,
                previous: previous.replace(event),
                game,
                calendar: session.calendar,
                before,
                who,
                whom,
            };
            match self {
                Self::Gm => beats.extend(happening.in_full()),
                Self::Players => beats.extend(players::beats(&happening, known, deed)),
            }
        }
        if self == Self::Gm && deed.secret {
            beats.insert(0, Beat::Secret);
        }
        beats
    }

    /// Tells a stretch of the chain to `listen`, deed by deed, with the game as each left it.
    pub fn walk(
        self,
        session: &Session,
        stretch: Range<usize>,
        mut listen: impl FnMut(usize, Vec<Beat>, &Game) -> ControlFlow<()>,
    ) -> Result<(), SessionError> {
        let mut game = session.state_after(stretch.start)?;
        for index in stretch {
            let beats = self.witness(session, &mut game, session.record(index)?.deed());
            if listen(index, beats, &game).is_break() {
                break;
            }
        }
        Ok(())
    }
}
