//! Events and refusals as sentences, in English and Russian.
//!
//! All wording is in the `.ftl` catalogues, and the names of built-in things in [`glossary`]. Each
//! system has a folder with its own of both. Russian verbs stay in the
//! present, which has no gender, and [`russian`] declines names.

mod care;
mod catalogue;
mod corrections;
mod field;
mod files;
pub mod fudge;
pub mod glossary;
mod items;
pub mod ledger;
mod log;
mod markup;
mod meanings;
mod message;
mod odds;
mod phrases;
pub mod prognosis;
mod recap;
mod refusals;
pub mod russian;
pub mod shadowrun;
mod simulation;
mod summary;
mod time;

pub use catalogue::{Arg, Lang, MessageId};
pub(crate) use catalogue::{message_id, say};
pub use files::shown;
pub use log::{
    digest::{Digest, DigestRow},
    several::{name_list, ranges},
};
pub use markup::Markup;
pub(crate) use message::message;
pub use message::{Blank, Message, ToBlank};
pub use recap::{RecapPart, RecapRequest};
use serde::{Deserialize, Serialize};
pub use time::infirmary::{Months, Present};

use crate::rules::{Game, System};

/// A language, and the system whose words it uses.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Narrator {
    pub lang: Lang,
    pub system: System,
}

impl Narrator {
    /// What a GM would otherwise look up in the book.
    pub fn tables(self, game: &Game) -> Vec<TextLine> {
        match self.system {
            System::Fudge => fudge::tables(self, game),
            System::Shadowrun => {
                let tables = say!(self.lang, "tables-shadowrun");
                TextLine::with_headings(&tables)
            }
        }
    }

    pub fn first_steps(self) -> FirstSteps {
        match self.system {
            System::Fudge => fudge::FIRST_STEPS,
            System::Shadowrun => shadowrun::FIRST_STEPS,
        }
    }
}

/// What a newcomer is told, which differs between the systems.
#[derive(Debug, Clone, Copy)]
pub struct FirstSteps {
    /// How to give the dice that were thrown.
    pub dice: MessageId,
    /// The advice for an answer that is no throw at all.
    pub no_call: MessageId,
    /// How to add the first character.
    pub empty_game: MessageId,
    /// What to try in the demo.
    pub demo: MessageId,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct TextLine {
    pub tone: Tone,
    pub text: String,
}

impl TextLine {
    pub fn new(tone: Tone, text: impl Into<String>) -> Self {
        Self { tone, text: text.into() }
    }

    /// The lines of a message of several, in which a heading is written `# Heading`.
    pub fn with_headings(text: &str) -> Vec<Self> {
        let line = |line: &str| match line.strip_prefix("# ") {
            Some(heading) => Self::new(Tone::Heading, heading),
            None => Self::new(Tone::Plain, line),
        };
        text.lines().map(line).collect()
    }
}

/// What kind of line it is. The words say the same, so colour never carries meaning alone.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Tone {
    /// A round, a fight or a time of day.
    Heading,
    Plain,
    Good,
    Bad,
    Grave,
    Note,
    Warning,
    /// The arithmetic of the line above.
    Detail,
    /// Arithmetic that is shown only when the entry is opened.
    Fine,
}
