//! What has gone wrong with a file, and what to do about it.

use std::{io, path::Path};

use super::{Blank, Lang, Message, message, say};
use crate::{
    rules::text::clean,
    session::{
        Disturbance, Guess, LONGEST_LINE, LockHolder, Relocation, Repair, Session, SessionError,
    },
};

impl Lang {
    pub fn session_error(self, error: &SessionError, path: Option<&Path>) -> String {
        self.word(&Message::of_session_error(error, path))
    }

    /// What another program did to the session's file, and where the game is now.
    pub fn relocation(self, relocation: &Relocation) -> String {
        let file = shown(&relocation.from);
        let copy = shown(&relocation.to);
        match relocation.cause {
            Disturbance::Renamed => say!(self, "file-renamed", copy),
            Disturbance::Deleted if file == copy => say!(self, "file-written-again", copy),
            Disturbance::Deleted => say!(self, "file-deleted", file, copy),
            Disturbance::Changed => say!(self, "file-overwritten", file, copy),
        }
    }

    /// The lasting warning for a file with lines that fail their checksums, or that has no lock.
    pub fn file_warning(self, session: &Session) -> Option<String> {
        let lines = session.edited_lines();
        if !lines.is_empty() {
            return Some(say!(self, "file-edited", count = lines.len(), lines = some_of(lines)));
        }
        session.writer()?.is_unlocked().then(|| say!(self, "file-unlocked"))
    }

    /// What `repair` did, a line for each thing.
    pub fn repair(self, repair: &Repair, output: &Path) -> Vec<String> {
        let mut lines = vec![say!(self, "cli-repaired", count = repair.kept, file = shown(output))];
        if let Some(guesses) = &repair.guesses {
            lines.push(say!(self, "cli-header-rebuilt"));
            lines.extend(guesses.iter().map(|guess| match guess {
                Guess::Title => say!(self, "cli-guessed-title"),
                Guess::Start => say!(self, "cli-guessed-start"),
                Guess::Seed => say!(self, "cli-guessed-seed"),
                Guess::Rule(rule) => say!(self, "cli-guessed-rule", rule = self.house_rule(rule)),
            }));
        }
        if !repair.accepted.is_empty() {
            lines.push(say!(self, "cli-accepted", lines = some_of(&repair.accepted)));
        }
        if !repair.lost.is_empty() {
            let count = repair.lost.len();
            lines.push(say!(self, "cli-lost", count, lines = some_of(&repair.lost)));
        }
        lines
    }
}

/// The first twenty of some numbers.
fn some_of(numbers: &[usize]) -> String {
    let mut shown: Vec<_> = numbers.iter().take(20).map(usize::to_string).collect();
    if numbers.len() > shown.len() {
        shown.push("…".into());
    }
    shown.join(", ")
}

/// A path that is safe to show.
pub fn shown(path: &Path) -> String {
    clean(&path.to_string_lossy())
}

impl Message {
    /// What the operating system said, in our words where we have them.
    #[expect(clippy::wildcard_enum_match_arm, reason = "the kinds are not ours")]
    pub fn of_io_error(error: &io::Error, path: &Path) -> Self {
        let file = shown(path);
        match error.kind() {
            io::ErrorKind::NotFound => message!("file-missing", file),
            io::ErrorKind::IsADirectory => message!("file-folder", file),
            io::ErrorKind::PermissionDenied | io::ErrorKind::ReadOnlyFilesystem => {
                message!("file-denied", file)
            }
            io::ErrorKind::StorageFull
            | io::ErrorKind::QuotaExceeded
            | io::ErrorKind::FileTooLarge => {
                message!("file-full", file)
            }
            _ => message!("file-error", file, cause = clean(&error.to_string())),
        }
    }
    pub fn of_session_error(error: &SessionError, path: Option<&Path>) -> Self {
        let path = path.unwrap_or(Path::new(""));
        let file = shown(path);
        match error {
            SessionError::Io(error) => Self::of_io_error(error, path),
            SessionError::Exists => message!("file-exists", file),
            SessionError::NotASession => message!("file-not-a-session", file),
            SessionError::Newer { format } => message!("file-newer", file, format = format.0),
            SessionError::Damaged { line } => message!("file-damaged", file, line),
            SessionError::Held(None) => message!("file-held", file),
            SessionError::Held(Some(LockHolder { pid, host, since })) => {
                message!("file-held-by", file, pid, host, since = Blank::WallTime(*since))
            }
            SessionError::ReadOnly => message!("file-read-only", file),
            SessionError::Changed => message!("file-changed", file),
            SessionError::NotRescued(error) => {
                message!("file-not-rescued", file, cause = clean(&error.to_string()))
            }
            SessionError::UnknownRule(rule) => message!("file-unknown-rule", file, rule),
            SessionError::Unsound => message!("no-unsound"),
            SessionError::LineTooLong => message!("limit-line", limit = LONGEST_LINE >> 20),
            SessionError::SpareDice { count, .. } => message!("doubt-spare-dice", count),
            SessionError::NothingToUndo => message!("no-undo"),
            SessionError::NothingToRedo => message!("no-redo"),
            SessionError::Refused(refusal) => refusal.clone().into(),
            SessionError::RefusedThen(refusal) => {
                message!("no-then", text = Self::from(refusal.clone()))
            }
            SessionError::NotAmended { entry, why } => {
                message!("no-in-entry", entry, text = Self::from(why.clone()))
            }
            SessionError::PastDiceNeeded { .. } => message!("no-dice"),
            SessionError::NoSuchPoint(why) => (*why).into(),
        }
    }
}
