//! Events and refusals as sentences, in English and Russian.
//!
//! All wording is in `en.ftl` and `ru.ftl`, and the names of built-in things in [`glossary`]. The
//! Russian keeps names in the nominative and verbs in the present, since it knows neither case nor
//! gender.

mod catalogue;
mod forecast;
pub mod glossary;
mod log;
mod markup;
mod odds;
mod phrases;
mod recap;
mod refusals;
mod rolls;
mod summary;

pub(crate) use catalogue::say;
pub use catalogue::{Arg, Lang, id};
pub use markup::Markup;
pub use recap::Block;
pub use refusals::shown;

use crate::rules::System;

/// A language, and the system whose words it uses.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Narrator {
    pub lang: Lang,
    pub system: System,
}

#[derive(Debug, Clone, PartialEq)]
pub struct Line {
    pub tone: Tone,
    pub text: String,
}

impl Line {
    pub fn new(tone: Tone, text: impl Into<String>) -> Self {
        Self { tone, text: text.into() }
    }
}

/// What kind of line it is. The words say the same, so colour never carries meaning alone.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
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
