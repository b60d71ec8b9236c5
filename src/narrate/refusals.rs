//! Why not, and what to do about it.

use std::{io, path::Path};

use super::{Lang, glossary, say};
use crate::{
    rules::{Limit, Refusal, Shape, limits, text::clean},
    session::{Fault, Holder, LONGEST_LINE, calendar::wall_clock},
};

impl Lang {
    /// Adds "Did you mean …?" if there is anything to offer.
    pub fn suggest(self, text: String, nearest: Option<&str>) -> String {
        match nearest {
            Some(nearest) => say!(self, "did-you-mean", text, nearest),
            None => text,
        }
    }

    pub fn refusal(self, refusal: &Refusal) -> String {
        match refusal {
            Refusal::DiceNeeded(_) => say!(self, "no-dice"),
            Refusal::WrongDiceCount { needed, given } => say!(self, "no-dice-count", needed, given),
            Refusal::ImpossibleDice(shape) => {
                let (count, (_, high)) = (shape.count(), shape.faces());
                match shape {
                    Shape::Fudge { .. } => say!(self, "no-dice-fudge", count),
                    Shape::Pool { .. } => say!(self, "no-dice-pool", count),
                    Shape::Sum { .. } => {
                        say!(self, "no-dice-sum", count, high, most = count * high)
                    }
                }
            }
            Refusal::Past(limit) => self.limit(*limit),
            Refusal::OutOfRange { key, low, high } => say!(self, "no-range", key, low, high),
            Refusal::Gone => say!(self, "no-gone"),
            Refusal::OtherSystem => say!(self, "no-other-system"),
            Refusal::NameTaken(who) => say!(self, "no-name-taken", who),
            Refusal::EmptyName => say!(self, "no-empty-name"),
            Refusal::Dead(who) => say!(self, "no-dead", who),
            Refusal::Themselves(who) => say!(self, "no-themselves", who),
            Refusal::NoFight => say!(self, "no-fight"),
            Refusal::InFight => say!(self, "no-in-fight"),
            Refusal::NobodyToFight => say!(self, "no-nobody-to-fight"),
            Refusal::NobodyFallen => say!(self, "no-nobody-fallen"),
            Refusal::NobodysTurn => say!(self, "no-nobodys-turn"),
            Refusal::NotFighting(who) => say!(self, "no-not-fighting", who),
            Refusal::AlreadyFighting(who) => say!(self, "no-already-fighting", who),
            Refusal::NothingDue => say!(self, "no-nothing-due"),
            Refusal::BadRule { rule } => {
                say!(self, "no-bad-rule", rule = glossary::HOUSE_RULES.name(self, rule))
            }
            Refusal::NoSuch { name } => say!(self, "no-such", name),
            Refusal::NoDoses { herb } => {
                say!(self, "no-doses", herb = glossary::HERBS.name(self, herb))
            }
            Refusal::NoEdge(who) => say!(self, "no-edge", who),
            Refusal::NoRollToAmend(who) => say!(self, "no-roll-to-amend", who),
            Refusal::NoGlitch(who) => say!(self, "no-glitch", who),
            Refusal::NothingToRetry => say!(self, "no-retry"),
            Refusal::JobRunning { label } => say!(self, "no-job-running", label),
            Refusal::NeedsCharacter => say!(self, "no-character"),
            Refusal::NoOdds => say!(self, "no-odds"),
        }
    }

    pub fn limit(self, limit: Limit) -> String {
        match limit {
            Limit::Name => say!(self, "limit-name", limit = limits::NAME),
            Limit::Cast => say!(self, "limit-cast", limit = limits::CAST),
            Limit::Sheet => say!(self, "limit-sheet", limit = limits::SHEET),
            Limit::Pool => say!(self, "limit-pool", limit = limits::POOL),
            Limit::OddsPool => say!(self, "limit-odds-pool", limit = limits::ODDS_POOL),
            Limit::OddsSum => say!(self, "limit-odds-sum", limit = limits::ODDS_SUM),
            Limit::OddsThreshold => {
                say!(self, "limit-odds-threshold", limit = limits::ODDS_THRESHOLD)
            }
            Limit::Number => say!(self, "limit-number", limit = limits::NUMBER),
            Limit::Clock => say!(self, "limit-clock", limit = limits::YEARS),
            Limit::Events => say!(self, "limit-events", limit = limits::EVENTS),
        }
    }

    /// What the operating system said, in our words where we have them.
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

    pub fn fault(self, fault: &Fault, path: Option<&Path>) -> String {
        let path = path.unwrap_or(Path::new(""));
        let file = shown(path);
        match fault {
            Fault::Io(error) => self.io_error(error, path),
            Fault::Exists => say!(self, "file-exists", file),
            Fault::NotASession => say!(self, "file-not-a-session", file),
            Fault::Newer { format } => say!(self, "file-newer", file, format = format.0),
            Fault::Damaged { line } => say!(self, "file-damaged", file, line),
            Fault::Held(None) => say!(self, "file-held", file),
            Fault::Held(Some(Holder { pid, host, since })) => {
                let (date, time) = wall_clock(*since);
                say!(self, "file-held-by", file, pid, host, since = format!("{date} {time}"))
            }
            Fault::ReadOnly => say!(self, "file-read-only", file),
            Fault::Changed => say!(self, "file-changed", file),
            Fault::LineTooLong => say!(self, "limit-line", limit = LONGEST_LINE >> 20),
            Fault::NothingToUndo => say!(self, "no-undo"),
            Fault::NothingToRedo => say!(self, "no-redo"),
            Fault::NothingToAmend => say!(self, "no-amend"),
            Fault::Refused(refusal) => self.refusal(refusal),
        }
    }
}

/// A path that is safe to show.
pub fn shown(path: &Path) -> String {
    clean(&path.to_string_lossy())
}
