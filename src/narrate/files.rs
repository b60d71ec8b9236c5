//! What has gone wrong with a file, and what to do about it.

use std::{io, path::Path};

use super::{Lang, say};
use crate::{
    rules::text::clean,
    session::{
        Disturbance, Guess, LONGEST_LINE, LockHolder, Relocation, Repair, Session, SessionError,
    },
};

impl Lang {
    /// What the operating system said, in our words where we have them.
    #[expect(clippy::wildcard_enum_match_arm, reason = "the kinds are not ours")]
    pub fn io_error(self, error: &io::Error, path: &Path) -> String {
        let file = shown(path);
        match error.kind() {
            io::ErrorKind::NotFound => say!(self, "file-missing", file),
            io::ErrorKind::IsADirectory => say!(self, "file-folder", file),
            io::ErrorKind::PermissionDenied | io::ErrorKind::ReadOnlyFilesystem => {
                say!(self, "file-denied", file)
            }
            io::ErrorKind::StorageFull
            | io::ErrorKind::QuotaExceeded
            | io::ErrorKind::FileTooLarge => {
                say!(self, "file-full", file)
            }
            _ => format!("{file}: {}", clean(&error.to_string())),
        }
    }

    pub fn session_error(self, error: &SessionError, path: Option<&Path>) -> String {
        let path = path.unwrap_or(Path::new(""));
        let file = shown(path);
        match error {
            SessionError::Io(error) => self.io_error(error, path),
            SessionError::Exists => say!(self, "file-exists", file),
            SessionError::NotASession => say!(self, "file-not-a-session", file),
            SessionError::Newer { format } => say!(self, "file-newer", file, format = format.0),
            SessionError::Damaged { line } => say!(self, "file-damaged", file, line),
            SessionError::Held(None) => say!(self, "file-held", file),
            SessionError::Held(Some(LockHolder { pid, host, since })) => {
                say!(self, "file-held-by", file, pid, host, since = self.wall_time(*since))
            }
            SessionError::ReadOnly => say!(self, "file-read-only", file),
            SessionError::Changed => say!(self, "file-changed", file),
            SessionError::NotRescued(error) => {
                say!(self, "file-not-rescued", file, cause = clean(&error.to_string()))
            }
            SessionError::UnknownRule(rule) => say!(self, "file-unknown-rule", file, rule),
            SessionError::Unsound => say!(self, "no-unsound"),
            SessionError::LineTooLong => say!(self, "limit-line", limit = LONGEST_LINE >> 20),
            SessionError::SpareDice { count, .. } => say!(self, "doubt-spare-dice", count),
            SessionError::NothingToUndo => say!(self, "no-undo"),
            SessionError::NothingToRedo => say!(self, "no-redo"),
            SessionError::NothingToAmend => say!(self, "no-amend"),
            SessionError::Refused(refusal) => self.refusal(refusal),
            SessionError::RefusedThen(refusal) => {
                say!(self, "no-then", text = self.refusal(refusal))
            }
            SessionError::NotAmended { entry, why } => {
                say!(self, "no-in-entry", entry, text = self.refusal(why))
            }
            SessionError::PastDiceNeeded { .. } => say!(self, "no-dice"),
            SessionError::NoSuchPoint(why) => self.no_such_point(*why),
        }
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
