//! The owner of a game that is being played or followed.
//!
//! A [`Seat`] sends the [`Host`] a [`Request`]. A command is either done at once, or stops at a
//! [`Question`], which the host keeps until some seat answers it. However many questions that takes,
//! the command is one entry, and its [`Reply`] goes to the seat that gave it.
//!
//! Invariants:
//! - Nothing else can change a [`Session`] that a host has: it lends it out only to be read.
//! - A screen reads the game through its seat's [`View`], and the players' view holds no secret.
//! - A request that fails changes nothing, and leaves any question open.

mod advice;
mod deadly;
mod error;
mod execute;
mod file;
mod pending;
mod preview;
mod question;
mod reply;
mod seat;
mod suggest;
mod tell;

use std::path::PathBuf;

pub use deadly::Peril;
pub use error::HostError;
use execute::Progress;
use pending::Pending;
pub use preview::Preview;
use question::OpenQuestion;
pub use question::{Answer, DiceQuestion, Question, QuestionId, Topic};
pub use reply::{Committed, Reply};
pub use seat::{Caller, Seat};

use crate::{import, session::Session, view::View};

pub enum Request<'a> {
    /// A typed line, which has been through [`crate::rules::text::clean`].
    Command(&'a str),
    /// Pasted text, to be read as characters.
    Paste(&'a str),
    Answer(QuestionId, Answer),
}

pub struct Host {
    session: Session,
    /// The file that was asked for, which a rescue copy may since have taken over from.
    first_name: PathBuf,
    /// Oldest first.
    open: Vec<OpenQuestion>,
    last_question: QuestionId,
    /// Each with its seat and its command, until that seat takes it.
    replies: Vec<(Seat, String, Reply)>,
}

impl From<Session> for Host {
    fn from(session: Session) -> Self {
        Self {
            first_name: session.path().unwrap_or_default(),
            session,
            open: vec![],
            last_question: QuestionId::default(),
            replies: vec![],
        }
    }
}

impl Host {
    /// What a seat may see of the game.
    pub fn view(&self, seat: Seat) -> View<'_> {
        View::new(&self.session, seat.audience())
    }

    /// The whole session, for what the command line prints: JSON, recaps and simulations. A screen
    /// asks for its [`Host::view`] instead.
    pub fn session(&self) -> &Session {
        &self.session
    }

    #[cfg(test)]
    pub fn into_session(self) -> Session {
        self.session
    }

    /// What comes of it is then found in [`Host::take_reply`] or [`Host::question_for`].
    pub fn request(&mut self, caller: Caller, request: Request) -> Result<(), HostError> {
        match request {
            Request::Answer(id, answer) => self.answer(caller.seat, id, answer),
            Request::Command(_) | Request::Paste(_) if caller.seat == Seat::Players => {
                Err(HostError::NotAllowed)
            }
            Request::Command(line) => {
                self.go_on(Pending::parse(&self.session, line, caller)?, caller)
            }
            Request::Paste(text) => self.read_paste(text, caller),
        }
    }

    /// The oldest reply that a seat has not had yet, with its command.
    pub fn take_reply(&mut self, seat: Seat) -> Option<(String, Reply)> {
        let index = self.replies.iter().position(|&(its_seat, ..)| its_seat == seat)?;
        let (_, line, reply) = self.replies.remove(index);
        Some((line, reply))
    }

    /// The latest open question that a seat can answer.
    pub fn question_for(&self, seat: Seat) -> Option<Question> {
        self.open.iter().rev().find_map(|open| open.as_shown_to(seat, self.session.game()))
    }

    fn go_on(&mut self, pending: Pending, asker: Caller) -> Result<(), HostError> {
        let line = pending.line.clone();
        match execute::carry_out(&mut self.session, pending, asker)? {
            Progress::Done(reply) => self.replies.push((asker.seat, line, reply)),
            Progress::Waits(pending, topic) => self.ask(pending, topic, asker),
        }
        Ok(())
    }

    fn ask(&mut self, pending: Box<Pending>, topic: Topic, asker: Caller) {
        self.last_question.0 += 1;
        self.open.push(OpenQuestion { id: self.last_question, topic, pending, asker });
    }

    fn read_paste(&mut self, text: &str, caller: Caller) -> Result<(), HostError> {
        let text = import::plain_text(text.trim());
        if !text.contains('\n') || text.len() > import::document::LARGEST {
            return Err(HostError::NoCharactersInPaste);
        }
        let import = import::written(&text, caller.narrator(&self.session))
            .ok_or(HostError::NoCharactersInPaste)??;
        let topic = Topic::AsRead(tell::as_read(&import));
        self.ask(Pending::of_paste(import.roster, caller.lang).into(), topic, caller);
        Ok(())
    }

    fn answer(&mut self, seat: Seat, id: QuestionId, answer: Answer) -> Result<(), HostError> {
        let is_it = |open: &OpenQuestion| {
            open.id == id && open.as_shown_to(seat, self.session.game()).is_some()
        };
        let index = self.open.iter().position(is_it).ok_or(HostError::NotAllowed)?;
        let OpenQuestion { ref topic, ref pending, asker, .. } = self.open[index];
        let is_their_own = seat == asker.seat;
        let is_about_dice = matches!(topic, Topic::Dice(_));
        let mut pending = Pending::clone(pending);
        match answer {
            Answer::Dice(call) if is_about_dice => pending.answers.push(call),
            _ if !is_their_own => return Err(HostError::NotAllowed),
            Answer::Dice(_) => return Err(HostError::NotAllowed),
            Answer::RollTheRest => pending.asks_no_more = true,
            Answer::Back => _ = pending.answers.pop(),
            Answer::AskAgain => {}
            Answer::Confirm => pending.is_confirmed = true,
            Answer::Instead(line) => {
                let line = pending.as_secret(&line, asker.lang);
                pending = Pending::parse(&self.session, &line, asker)?;
                pending.is_confirmed = true;
            }
            Answer::Cancel => {
                self.open.remove(index);
                return Ok(());
            }
        }
        // Why the GM's command failed may name what is hidden.
        self.go_on(pending, asker)
            .map_err(|error| if is_their_own { error } else { HostError::NotAllowed })?;
        self.open.remove(index);
        Ok(())
    }
}
