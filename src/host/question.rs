//! The questions that a command may stop at, who is shown each, and what they may answer.

use std::path::PathBuf;

use super::{Caller, Peril, Seat, pending::Pending};
use crate::{
    narrate::TextLine,
    rules::{Call, DiceRequest, Game, Text},
};

/// No two questions of one host have the same id, so a late or repeated answer finds none.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct QuestionId(pub(super) u64);

/// An open question, as one seat is shown it.
#[derive(Clone)]
pub struct Question {
    pub id: QuestionId,
    /// The command that waits for the answer. Empty for any seat but the one that gave it.
    pub line: String,
    pub is_secret: bool,
    pub topic: Topic,
}

#[derive(Clone)]
pub enum Topic {
    /// What did a player throw?
    Dice(DiceQuestion),
    /// May the past be changed, with all that these lines say will follow?
    Correction(Vec<TextLine>),
    /// Has this been read rightly? It was pasted, or is a file whose encoding was guessed.
    AsRead(Vec<TextLine>),
    /// May this skip kill someone, or leave a player character worse off?
    HarmfulSkip(Vec<Peril>),
    /// May this file be overwritten?
    Overwrite(PathBuf),
}

/// A throw that a player has to make.
#[derive(Clone)]
pub struct DiceQuestion {
    pub request: DiceRequest,
    pub who: Text,
    /// The number of the entry that it is for, if that is in the past.
    pub entry: Option<u32>,
    /// How many throws of the same command have been answered before this one.
    pub answered: usize,
    /// What a defender might do before throwing, to be hurt less.
    pub interrupts: Vec<&'static str>,
}

pub enum Answer {
    /// `None` leaves the throw to the program.
    Dice(Option<Call>),
    /// The program rolls this throw, and every other of the command.
    RollTheRest,
    /// Takes back the answer before, and asks for it again.
    Back,
    /// Asks the same again, since the game has changed.
    AskAgain,
    Confirm,
    /// Another command in its place, which needs no more confirming.
    Instead(String),
    /// Drops the command.
    Cancel,
}

/// A question as the host keeps it.
pub(super) struct OpenQuestion {
    pub id: QuestionId,
    pub topic: Topic,
    pub pending: Box<Pending>,
    /// Who gave the command. It goes on in their name, whoever answers.
    pub asker: Caller,
}

impl OpenQuestion {
    /// The seat that gave the command is shown all of its questions. The players are shown only a
    /// throw that one of their own has to make, now and in the open.
    pub fn as_shown_to(&self, seat: Seat, game: &Game) -> Option<Question> {
        let is_secret = self.pending.is_secret();
        if seat == self.asker.seat {
            let line = self.pending.line.clone();
            return Some(Question { id: self.id, line, is_secret, topic: self.topic.clone() });
        }
        let Topic::Dice(dice) = &self.topic else { return None };
        let thrower = game.known.appearance(game.character(dice.request.who?)?)?;
        if seat != Seat::Players || !thrower.pc || is_secret || dice.entry.is_some() {
            return None;
        }
        let topic = Topic::Dice(DiceQuestion { who: thrower.name.text.clone(), ..dice.clone() });
        Some(Question { id: self.id, line: String::new(), is_secret, topic })
    }
}
