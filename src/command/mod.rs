//! Text to [`Command`]. One language serves the prompt, the hotkeys, `run` and the tests.

mod completion;
mod error;
mod everyday;
mod grammar;
pub mod guide;
pub mod help;
mod line;
mod meanings;
pub mod proposals;
mod reading;
mod table;
pub mod written;

use std::path::PathBuf;

pub use completion::{Completion, complete};
pub use error::{ParseError, Rewording};
pub use everyday::nearest::lines as nearest_lines;
pub use grammar::{
    field, fudge,
    models::{Library, LibraryContents, LibraryFoe, described as prepared_foes},
    past::as_typed,
    seats::Invitation,
    shadowrun::{self, combat::interrupts::useful_interrupts},
    sheets::item_as_typed,
};
pub use reading::{
    dates, key_values,
    keywords::Keyword,
    layout,
    notation::{call, is_a_dash, level, number},
    slips::{near_miss, rewordings, without_a_stray_word},
    words::quote,
};
use reading::{parser::Parser, rolled::Rolled, words};
pub use table::{CommandSpec, commands, verb};
#[cfg(test)]
pub use table::{own_commands, shared_commands};

use crate::{
    narrate::{Lang, Narrator, message},
    rules::{Action, CharacterId, Game, Heard},
    session::{CalledDice, FullIntent, InThePast, Intent, Session},
    simulate::{Lineup, Tactic},
};

pub const LONGEST_COMMAND: usize = 4_096;

/// How many sayings one line may hold, one inside the other: "secretly, the witch flees".
const MOST_SAYINGS: usize = 2;

#[derive(Debug, Clone)]
pub enum Command {
    /// Becomes an entry.
    Intent(Intent),
    Load(Files),
    Odds(Action),
    /// Triage of the characters named, or else of those whom the party looks after.
    Triage(Option<Vec<CharacterId>>),
    /// The ledger of the characters named, or else of everyone.
    Ledger(Option<Vec<CharacterId>>),
    /// Under the care that stands, or else after this command of care.
    Prognosis(Option<Action>),
    Simulate {
        fights: u32,
        tactic: Tactic,
        lineup: Lineup,
    },
    Save {
        path: PathBuf,
        overwrite: bool,
    },
    Help(Option<&'static CommandSpec>),
    /// Says how to open the players' screen.
    HowToWatch,
    Invite(Invitation),
}

impl Command {
    fn is_the_intent_of(&self, other: &Self) -> bool {
        matches!((self, other), (Self::Intent(one), Self::Intent(other)) if one == other)
    }
}

/// What `load` is to read.
#[derive(Debug, Clone)]
pub struct Files {
    /// The whole of what was typed, as one path. It may have spaces in it.
    pub whole: PathBuf,
    /// Each word of that as a path, for when there is no such file.
    pub each: Vec<PathBuf>,
    /// Their encoding, if the GM has named it.
    pub encoding: Option<&'static encoding_rs::Encoding>,
    pub offstage: bool,
}

impl<A: Into<Action>> From<A> for Command {
    fn from(action: A) -> Self {
        Self::Intent(Intent::Act(action.into()))
    }
}

/// What names are looked up in.
#[derive(Clone, Copy)]
pub struct Context<'a> {
    /// The session's own, or one from its past.
    pub game: &'a Game,
    pub session: &'a Session,
    pub lang: Lang,
    /// Who takes a bare amount of damage or healing.
    pub selected: Option<CharacterId>,
    pub library: Option<&'a dyn Library>,
    /// Someone is at the screen, and may be taught a better way to say a line that is right as it is.
    pub is_watched: bool,
}

impl Context<'_> {
    pub fn narrator(self) -> Narrator {
        Narrator { lang: self.lang, system: self.game.system }
    }
}

#[derive(Debug, Clone)]
pub struct Parsed {
    pub command: Command,
    pub secret: bool,
    /// Where in the past it goes, after `correct` or `insert`.
    pub past: Option<InThePast>,
    pub rolled: Rolled,
    /// What the GM should know of a line that is clear.
    pub warnings: Vec<String>,
    /// The same, but only for the preview.
    pub cautions: Vec<String>,
    /// What to suggest if the line is refused after all.
    pub rewordings: Vec<Rewording>,
    /// The byte after the last character's name, which is the word most often corrected.
    pub last_name_end: Option<usize>,
    pub heard: Vec<Heard>,
    /// The command that an everyday sentence was read as. `rolled` and `rewordings` are then about its bytes.
    pub read_as: Option<String>,
}

impl Parsed {
    /// What it asks of the session, with nobody to be asked for their dice.
    pub fn request<'a>(&'a self, intent: &'a Intent) -> FullIntent<'a> {
        let dice = CalledDice {
            given: &self.rolled.throws,
            is_for_several: self.rolled.listed.len() > 1,
            ..CalledDice::default()
        };
        FullIntent {
            intent,
            secret: self.secret,
            past: self.past.as_ref(),
            dice,
            heard: &self.heard,
        }
    }
}

impl From<Command> for Parsed {
    fn from(command: Command) -> Self {
        Self {
            command,
            secret: false,
            past: None,
            rolled: Rolled::default(),
            warnings: vec![],
            cautions: vec![],
            rewordings: vec![],
            last_name_end: None,
            heard: vec![],
            read_as: None,
        }
    }
}

/// `line` has been through [`crate::rules::text::clean`].
pub fn parse(line: &str, context: Context) -> Result<Parsed, ParseError> {
    if line.chars().count() > LONGEST_COMMAND {
        return Err(ParseError::new(
            message!("limit-command", limit = LONGEST_COMMAND),
            0..line.len(),
        ));
    }
    let parsed = read_as_said(line, context, MOST_SAYINGS)?;
    Ok(Parsed { heard: reading::cases::heard_in(line, &parsed, context), ..parsed })
}

/// Reads a line as it stands, or else in plainer words, or else as the saying that it is.
fn read_as_said(line: &str, context: Context, sayings_left: usize) -> Result<Parsed, ParseError> {
    let bare = words::without_punctuation(line);
    let mut error = match read(&bare, line, context) {
        Ok(parsed) => return Ok(parsed),
        Err(error) => error,
    };
    let plain = everyday::plainer::of(&bare);
    if plain != bare {
        match read(&plain, line, context) {
            Ok(parsed) => return Ok(parsed),
            // A filler that ends the line may be the start of a name.
            Err(further)
                if further.at.start > error.at.start && error.at.end < bare.trim_end().len() =>
            {
                error = further;
            }
            Err(_) => {}
        }
    }
    let mut readings: Vec<Parsed> = vec![];
    let mut failure = None;
    for meant in
        error.meanings.iter().map(|meaning| meaning.apply(line)).filter(|_| sayings_left > 0)
    {
        match read_as_said(&meant, context, sayings_left - 1) {
            Ok(parsed)
                if readings
                    .iter()
                    .any(|earlier| earlier.command.is_the_intent_of(&parsed.command)) => {}
            Ok(parsed) => readings.push(Parsed {
                read_as: parsed.read_as.or(Some(meant)),
                last_name_end: None,
                ..parsed
            }),
            Err(its_own) => {
                _ = failure.get_or_insert(its_own.of_the_whole_line(&meant, line.len()));
            }
        }
    }
    match (readings.len(), failure) {
        (1, _) => Ok(readings.remove(0)),
        // A line that only stops too soon is still being typed.
        (0, Some(failure)) if !error.at.is_empty() && error.rewordings.is_empty() => {
            Err(ParseError { guesses: error.guesses, ..failure })
        }
        (0, _) => Err(error),
        _ => Err(ParseError::new(message!("doubt-saying"), 0..line.len())
            .suggesting(readings.into_iter().filter_map(|parsed| parsed.read_as))),
    }
}

/// `bare` is the `typed` line with some of it blanked out or made plainer.
fn read(bare: &str, typed: &str, context: Context) -> Result<Parsed, ParseError> {
    let mut parser = Parser::new(bare, typed, context, false);
    let command = line::command(&mut parser);
    let Parser { secret, past, rolled, warnings, cautions, rewordings, last_name_end, .. } = parser;
    match command {
        Ok(command) => Ok(Parsed {
            command,
            secret,
            past,
            rolled,
            warnings,
            cautions,
            rewordings,
            last_name_end,
            heard: vec![],
            read_as: None,
        }),
        Err(error) => Err(error.reworded(rewordings)),
    }
}
