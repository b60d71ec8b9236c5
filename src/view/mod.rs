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
pub use chapters::{Chapter, Heading, chapters};
pub use players::{Attempt, Glimpse};
pub use scene::{Dossier, Numbers, Row, Scene};
pub use timeline::{Coming, Fitness, Lane, Patient, Plot, Timeline, What};

use crate::{
    rules::Game,
    session::{Deed, Fault, Session},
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
            Self::Players => players::View::of(session, game).into(),
        }
    }

    pub fn timeline(self, game: &Game) -> Timeline {
        match self {
            Self::Gm => Timeline::of(game),
            Self::Players => players::timeline(game),
        }
    }

    /// Plays a deed on `game`, and returns what there is to tell of it.
    pub fn witness(self, session: &Session, game: &mut Game, deed: &Deed) -> Vec<Beat> {
        let mut beats = vec![];
        for event in &deed.events {
            let (first, second) = event.parties();
            let find = |game: &Game, who: Option<_>| game.character(who?).cloned();
            let before = find(game, first);
            let known_before = before.as_ref().and_then(|it| game.known.face(it));
            game.witness(event, deed.secret);
            let (who, whom) = (find(game, first).or_else(|| before.clone()), find(game, second));
            let happening =
                beat::Happening { event, game, calendar: session.calendar, before, who, whom };
            beats.extend(match self {
                Self::Gm => happening.in_full(),
                Self::Players => players::beat(&happening, known_before, deed.secret),
            });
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
    ) -> Result<(), Fault> {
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
