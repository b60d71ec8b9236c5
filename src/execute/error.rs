//! Why a line was not carried out. Whatever the reason, nothing has changed.

use std::{ops::Range, path::PathBuf};

use crate::{
    command::Mistake,
    import::{Problem, Unsaved},
    narrate::{Lang, say, shown},
    session::{Fault, Session},
};

#[derive(Debug)]
pub enum ExecuteError {
    Parse(Mistake),
    /// The rules refused it, or the file did.
    Session(Fault),
    Import(Problem),
    Save(Unsaved, PathBuf),
}

impl ExecuteError {
    pub fn describe(&self, session: &Session, lang: Lang) -> String {
        match self {
            Self::Parse(error) => error.text.clone(),
            Self::Session(error) => lang.fault(error, session.path().as_deref()),
            Self::Import(error) => error.to_string(),
            Self::Save(error, path) => {
                let file = shown(path);
                match error {
                    Unsaved::Exists => say!(lang, "save-exists", file),
                    Unsaved::IsASession => say!(lang, "save-over-session", file),
                    Unsaved::WouldNotLoad(cause) => {
                        say!(lang, "save-would-not-load", file, cause = cause.text)
                    }
                    Unsaved::Io(error) => lang.io_error(error, path),
                }
            }
        }
    }

    /// The bytes of the line that are at fault, if any are.
    pub fn at(&self) -> Range<usize> {
        if let Self::Parse(error) = self { error.at.clone() } else { 0..0 }
    }
}

impl From<Mistake> for ExecuteError {
    fn from(error: Mistake) -> Self {
        Self::Parse(error)
    }
}

impl From<Fault> for ExecuteError {
    fn from(error: Fault) -> Self {
        Self::Session(error)
    }
}

impl From<Problem> for ExecuteError {
    fn from(error: Problem) -> Self {
        Self::Import(error)
    }
}
