//! Text to [`Command`]. One language serves the prompt, the hotkeys, `run` and the tests.
//!
//! Completion has no grammar of its own: it runs the parser on what has been typed so far, and
//! collects whatever the parser was ready to accept when the text ran out.

mod cast;
pub mod fields;
mod fight;
mod fudge;
mod keywords;
mod names;
mod notation;
mod parser;
mod shadowrun;
mod table;
mod time;
mod words;

use std::{ops::Range, path::PathBuf};

pub use keywords::Key;
pub use names::near_miss;
pub use notation::{call, number};
use parser::Parser;
pub use table::{Spec, commands, verb};
pub use words::quote;

use crate::{
    narrate::{Lang, say},
    rules::{Action, CharacterId, Game, text::fold},
    session::{Aim, Order, calendar::Calendar},
};

pub const LONGEST_COMMAND: usize = 4_096;

#[derive(Debug, Clone)]
pub enum Command {
    Do(Order),
    Odds(Action),
    Load { path: PathBuf, secret: bool },
    Save { path: PathBuf, overwrite: bool },
    Help(Option<&'static Spec>),
}

impl From<Aim> for Command {
    fn from(aim: Aim) -> Self {
        Self::Do(Order { aim, secret: false, calls: vec![] })
    }
}

impl From<Action> for Command {
    fn from(action: Action) -> Self {
        Aim::Act(action).into()
    }
}

/// What names are looked up in.
#[derive(Clone, Copy)]
pub struct Context<'a> {
    pub game: &'a Game,
    pub calendar: Calendar,
    pub lang: Lang,
    /// Who takes a bare amount of damage or healing.
    pub selected: Option<CharacterId>,
}

#[derive(Debug, Clone)]
pub struct Parsed {
    pub command: Command,
    /// What was understood, but may not have been meant.
    pub doubts: Vec<String>,
}

#[derive(Debug, Clone, PartialEq)]
pub struct Mistake {
    pub text: String,
    /// The bytes at fault; empty if the line only stops too soon.
    pub at: Range<usize>,
}

/// `line` has been through [`crate::rules::text::clean`].
pub fn parse(line: &str, context: Context) -> Result<Parsed, Mistake> {
    if line.chars().count() > LONGEST_COMMAND {
        return Err(Mistake {
            text: say!(context.lang, "limit-command", limit = LONGEST_COMMAND),
            at: 0..line.len(),
        });
    }
    let mut parser = Parser::new(line, context, false);
    let command = table::command(&mut parser)?;
    Ok(Parsed { command, doubts: parser.doubts })
}

/// What could stand in place of the word that `line` ends in.
#[derive(Debug, Clone, Default, PartialEq)]
pub struct Completion {
    /// Where that word starts.
    pub start: usize,
    pub choices: Vec<String>,
    /// The word is a path, which only the file system can complete.
    pub path: bool,
}

pub fn complete(line: &str, context: Context) -> Completion {
    let start = words::last_word_start(line);
    let mut parser = Parser::new(&line[..start], context, true);
    _ = table::command(&mut parser);
    if let Some(start) = parser.path_start {
        return Completion { start, choices: vec![], path: true };
    }
    let typed = fold(&words::unquote(&line[start..]));
    let mut choices = vec![];
    for choice in parser.expected.unwrap_or_default() {
        let fits = names::abbreviates(&typed, &fold(&words::unquote(&choice)));
        if (fits || typed.is_empty()) && !choices.contains(&choice) {
            choices.push(choice);
        }
    }
    Completion { start, choices, path: false }
}
