//! The questions that a command may stop at, who is shown each, and what they may answer.

use std::path::PathBuf;

use serde::{Deserialize, Serialize};

use super::{Caller, Peril, Seat, pending::Pending};
use crate::{
    command::Keyword,
    narrate::TextLine,
    rules::{Call, DiceRequest, Game, Name, Text},
};

/// Each question has an id of its own, so a late or repeated answer finds none. Ids are random, since
/// a gap in a count would tell the players of a secret question.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct QuestionId(u64);

impl QuestionId {
    /// It has no more bits than a number in a web page holds.
    fn new() -> Self {
        Self(rand::random::<u64>() >> (u64::BITS - f64::MANTISSA_DIGITS))
    }
}

/// An open question, as one seat is shown it.
#[derive(Clone)]
pub struct Question {
    pub id: QuestionId,
    /// The command that waits for the answer. The players are not told it.
    pub line: String,
    pub topic: Topic,
}

#[derive(Clone)]
pub enum Topic {
    /// What did a player throw?
    Dice(DiceQuestion),
    /// May the past be changed, with all that these lines say will follow?
    Correction(Vec<TextLine>),
    /// Has this been read rightly? It is loose text, or a file whose encoding was guessed.
    AsRead(Vec<TextLine>),
    /// The same of a paste, whose foes go offstage unless the answer is [`Answer::OnStage`].
    Paste(Vec<TextLine>),
    /// May this skip kill someone, or leave a player character worse off? The remarks say why it is
    /// shorter than was asked, if it is.
    HarmfulSkip { perils: Vec<Peril>, remarks: Vec<TextLine> },
    /// May this file be overwritten?
    Overwrite(PathBuf),
}

/// A throw that a player has to make.
#[derive(Clone)]
pub struct DiceQuestion {
    pub request: DiceRequest,
    pub who: Text,
    /// Whom a treatment is for.
    pub patient: Option<Name>,
    /// The number of the entry that it is for, if that is in the past.
    pub entry: Option<u32>,
    /// It is for a correction, or for an entry that was secret. The players are told of neither.
    pub is_only_for_the_gm: bool,
    /// How many throws of the same command have been answered before this one.
    pub answered: usize,
    /// What a defender might do before throwing, to be hurt less.
    pub interrupts: Vec<Keyword>,
}

pub enum Answer {
    /// `None` leaves the throw to the program.
    Dice(Option<Call>),
    /// The program rolls this throw, and every other of the command.
    RollTheRest,
    /// Takes back the answer before, and asks for it again.
    Back,
    /// What the defender does before throwing, such as "dodge". It is an entry of its own, and leaves the
    /// question open.
    Interrupt(String),
    /// Asks the same again, since the game has changed.
    AskAgain,
    Confirm,
    /// Takes pasted foes straight onto the stage.
    OnStage,
    /// Another command in its place, which needs no more confirming.
    Instead(String),
    /// Drops the command.
    Cancel,
}

/// A command that has stopped at one question, or at several for different people.
pub(super) struct Waiting {
    pub pending: Box<Pending>,
    /// Who gave the command. It goes on in their name, whoever answers.
    pub asker: Caller,
    /// In the order that the command needs their answers.
    pub questions: Vec<(QuestionId, Topic)>,
}

impl Waiting {
    pub fn new(pending: Box<Pending>, topics: Vec<Topic>, asker: Caller) -> Self {
        let questions = topics.into_iter().map(|topic| (QuestionId::new(), topic));
        Self { pending, asker, questions: questions.collect() }
    }

    /// The GM is shown every question of their own command. The players are shown only a throw that
    /// one of their own has to make, now and in the open.
    pub fn shown_to(&self, seat: Seat, game: &Game) -> Vec<Question> {
        let shown = |(id, topic): &(QuestionId, Topic)| match seat {
            Seat::Players => {
                let topic = Topic::Dice(self.for_the_players(topic, game)?);
                Some(Question { id: *id, line: String::new(), topic })
            }
            Seat::Gm | Seat::Script => (seat == self.asker.seat).then(|| Question {
                id: *id,
                line: self.pending.line.clone(),
                topic: topic.clone(),
            }),
        };
        self.questions.iter().filter_map(shown).collect()
    }

    fn for_the_players(&self, topic: &Topic, game: &Game) -> Option<DiceQuestion> {
        let Topic::Dice(dice) = topic else { return None };
        let thrower = game.known.appearance(game.character(dice.request.who?)?)?;
        let is_open = thrower.pc && !self.pending.is_secret() && !dice.is_only_for_the_gm;
        let patient = dice.request.patient.and_then(|who| game.character(who));
        let patient = patient.and_then(|patient| game.known.appearance(patient));
        // `answered` and `entry` are left out, since they would count secrets.
        is_open.then(|| DiceQuestion {
            who: thrower.name.text.clone(),
            patient: patient.map(|patient| patient.name.clone()),
            answered: 0,
            entry: None,
            ..dice.clone()
        })
    }

    /// The id that this throw is being asked for under, if it is.
    pub fn id_of(&self, topic: &Topic) -> Option<QuestionId> {
        let Topic::Dice(dice) = topic else { return None };
        let is_the_same =
            |other: &Topic| matches!(other, Topic::Dice(other) if other.request == dice.request);
        self.questions.iter().find(|(_, other)| is_the_same(other)).map(|&(id, _)| id)
    }
}
