//! A session as one seat may see it. A screen is given this, and never the session itself.

use std::ops::{ControlFlow, Range};

use super::{Audience, Chapter, CharacterSheet, Report, Scene, Seams, Timeline};
use crate::{
    rules::{CharacterId, Game, System, ledger::Purse, triage},
    session::{DeedId, Landmark, Session, SessionError},
    simulate::prognosis::Ward,
};

/// Everything that this hands out has been through its audience's filter.
///
/// The one exception is a place in the story: a position and a [`Step::id`] count secret deeds too. They
/// are for finding one's way, and must never be shown or sent to the players.
#[derive(Clone, Copy)]
pub struct View<'a> {
    session: &'a Session,
    audience: Audience,
}

/// A deed's summary, for moving through the story without loading the deed.
#[derive(Debug, Clone, Copy)]
pub struct Step {
    pub id: DeedId,
    /// The deed only passed the turn on, so the log has nothing to say of it.
    pub is_quiet: bool,
    /// The deed began a round or a fight that this audience knows of.
    pub begins_a_round: bool,
    /// The deed moved the clock, and not by starting a round.
    pub is_a_skip: bool,
    /// Players get none, since a gap in the numbers would tell of a secret.
    pub number: Option<EntryNumber>,
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub struct EntryNumber {
    pub entry: u32,
    pub is_corrected: bool,
    pub is_void: bool,
}

impl<'a> View<'a> {
    pub fn new(session: &'a Session, audience: Audience) -> Self {
        Self { session, audience }
    }

    pub fn audience(self) -> Audience {
        self.audience
    }

    /// The session with all of its secrets, which only the GM's view has.
    pub fn unfiltered(self) -> Option<&'a Session> {
        (self.audience == Audience::Gm).then_some(self.session)
    }

    /// The game as it stands, secrets and all. Only the GM's view has it.
    pub fn unfiltered_game(self) -> Option<&'a Game> {
        self.unfiltered().map(Session::game)
    }

    /// The player characters' sheets as the game stands, as their players know them.
    pub fn players_sheets(self) -> Vec<CharacterSheet> {
        super::players::sheets::all(self.session.game())
    }

    /// Who is where as the game stands.
    pub fn scene(self) -> Scene {
        self.audience.scene(self.session, self.session.game())
    }

    pub fn system(self) -> System {
        self.session.header.system
    }

    pub fn title(self) -> &'a str {
        self.audience.title(self.session, self.session.game())
    }

    /// While this stays the same, so does the game. It counts secrets, as a position does.
    pub fn version(self) -> usize {
        self.session.entry_count()
    }

    /// The position after the last deed of the story.
    pub fn end(self) -> usize {
        self.session.story().len()
    }

    /// The deed that leads from position `index` to the next.
    pub fn step(self, index: usize) -> Option<Step> {
        let summary = self.session.story().get(index)?;
        let number = EntryNumber {
            entry: summary.id().entry,
            is_corrected: summary.is_corrected,
            is_void: summary.is_void,
        };
        Some(Step {
            id: summary.id(),
            is_quiet: summary.landmark == Landmark::Quiet,
            begins_a_round: self.audience.landmark(summary) >= Landmark::Round,
            is_a_skip: summary.clock.is_some() && summary.landmark < Landmark::Round,
            number: (self.audience == Audience::Gm).then_some(number),
        })
    }

    /// The deed that leads to a position.
    pub fn step_before(self, position: usize) -> Option<Step> {
        self.step(position.checked_sub(1)?)
    }

    pub fn chapters(self) -> Vec<Chapter> {
        self.audience.chapters(self.session)
    }

    pub fn seams(self) -> Seams {
        Seams::of(self.session, self.audience)
    }

    /// Gives `listen` the index and the reports of each deed in a stretch of the story.
    pub fn tell(
        self,
        stretch: Range<usize>,
        mut listen: impl FnMut(usize, &[Report]),
    ) -> Result<(), SessionError> {
        self.audience.walk(self.session, stretch, |index, reports, _| {
            listen(index, &reports);
            ControlFlow::Continue(())
        })
    }
}

/// The game at one position of the story, which can be looked at only through a [`View`].
pub struct Viewpoint {
    game: Game,
    position: usize,
    /// The deed before that position, by which a change of history is noticed.
    last_deed: Option<DeedId>,
    /// The session's revision at the last [`Viewpoint::move_to`].
    revision: u32,
}

/// How a [`Viewpoint`] came to its new position.
pub enum Arrival {
    /// The viewpoint played the one next deed, which made these reports.
    OneStep(Vec<Report>),
    Jump,
    /// The past has been corrected, so whatever was told of it may be out of date.
    InAChangedStory,
}

impl Viewpoint {
    pub fn at_the_end(view: View) -> Self {
        Self {
            game: view.session.game().clone(),
            position: view.end(),
            last_deed: view.step_before(view.end()).map(|step| step.id),
            revision: view.session.revision(),
        }
    }

    /// How many deeds have been played.
    pub fn position(&self) -> usize {
        self.position
    }

    pub fn move_to(&mut self, view: View, position: usize) -> Result<Arrival, SessionError> {
        let View { session, audience } = view;
        let deed_before = |position| view.step_before(position).map(|step| step.id);
        let is_revised = self.revision != session.revision();
        let is_next = position == self.position + 1 && deed_before(self.position) == self.last_deed;
        let arrival = if is_next && !is_revised {
            Arrival::OneStep(audience.report_at(session, &mut self.game, self.position)?)
        } else {
            self.game = session.state_after(position)?;
            if is_revised { Arrival::InAChangedStory } else { Arrival::Jump }
        };
        self.position = position;
        self.last_deed = deed_before(position);
        self.revision = session.revision();
        Ok(arrival)
    }

    pub fn scene(&self, view: View) -> Scene {
        view.audience.scene(view.session, &self.game)
    }

    pub fn timeline(&self, view: View) -> Timeline {
        view.audience.timeline(&self.game)
    }

    /// Players get none.
    pub fn character_sheet(&self, view: View, who: CharacterId) -> Option<CharacterSheet> {
        view.unfiltered()?;
        CharacterSheet::of(&self.game, who)
    }

    /// What a character has, as far as this view's audience knows.
    pub fn purse(&self, view: View, who: CharacterId) -> &Purse {
        view.audience.ledger(&self.game).purse(who)
    }

    /// Those under care whose chances this view's audience may see.
    pub fn ward(&self, view: View) -> Option<Ward> {
        match view.audience {
            Audience::Gm => Ward::under_care(&self.game),
            Audience::Players => Ward::for_the_players(&self.game),
        }
    }

    /// Whom the triage would treat first. Players are not told.
    pub fn first_patient(&self, view: View) -> Option<CharacterId> {
        view.unfiltered()?;
        Some(triage(&self.game, None).first()?.patient)
    }
}
