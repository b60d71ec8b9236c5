//! Why a request was not carried out. Whatever the reason, nothing has changed.

use std::{ops::Range, path::PathBuf};

use super::Seat;
use crate::{
    command::ParseError,
    import::{ImportError, SaveError},
    narrate::{Lang, Message, say, shown},
    session::{Session, SessionError},
    simulate::SimulateError,
};

#[derive(Debug)]
pub enum HostError {
    Parse(ParseError),
    /// The rules refused it, or the file did.
    Session(SessionError),
    Import(ImportError),
    Save(SaveError, PathBuf),
    Simulate(SimulateError),
    NoCharactersInPaste,
    NeedsTheScreen,
    /// The seat may not ask for that, or the question is no longer open.
    NotAllowed,
}

impl HostError {
    /// The players are not told why a command failed, since the reason may name what is hidden.
    pub(super) fn told_to(self, seat: Seat) -> Self {
        if seat == Seat::Players { Self::NotAllowed } else { self }
    }
    pub fn describe(&self, session: &Session, lang: Lang) -> String {
        match self {
            Self::Parse(error) => lang.word(&error.problem),
            Self::Session(error) => lang.session_error(error, session.path().as_deref()),
            Self::Import(error) => error.describe(lang),
            Self::NoCharactersInPaste => say!(lang, "paste-no-characters"),
            Self::NeedsTheScreen => say!(lang, "request-needs-the-screen"),
            Self::NotAllowed => say!(lang, "request-not-allowed"),
            Self::Simulate(error) => lang.word(&(*error).into()),
            Self::Save(error, path) => {
                let file = shown(path);
                match error {
                    SaveError::Exists => say!(lang, "save-exists", file),
                    SaveError::IsASession => say!(lang, "save-over-session", file),
                    SaveError::WouldNotLoad(cause) => {
                        say!(lang, "save-would-not-load", file, cause = lang.word(&cause.problem))
                    }
                    SaveError::Io(error) => lang.word(&Message::of_io_error(error, path)),
                }
            }
        }
    }

    /// The bytes of the line that are at fault, if any are.
    pub fn at(&self) -> Range<usize> {
        if let Self::Parse(error) = self { error.at.clone() } else { 0..0 }
    }
}

impl From<ParseError> for HostError {
    fn from(error: ParseError) -> Self {
        Self::Parse(error)
    }
}

impl From<SessionError> for HostError {
    fn from(error: SessionError) -> Self {
        Self::Session(error)
    }
}

impl From<ImportError> for HostError {
    fn from(error: ImportError) -> Self {
        Self::Import(error)
    }
}
