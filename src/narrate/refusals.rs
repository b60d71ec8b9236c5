//! Why not, and what to do about it.

use std::{io, path::Path};

use super::{Lang, glossary, say};
use crate::{
    rules::{Limit, Refusal, Shape, limits, text::clean},
    session::{
        Disturbance, Fault, Guess, Holder, LONGEST_LINE, Relocation, Repair, calendar::wall_clock,
    },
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
            Limit::Dice => say!(self, "limit-dice", limit = limits::DICE),
            Limit::Herbs => say!(self, "limit-herbs", limit = limits::HERBS),
            Limit::Jobs => say!(self, "limit-jobs", limit = limits::JOBS),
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
            Fault::NotRescued(error) => {
                say!(self, "file-not-rescued", file, cause = clean(&error.to_string()))
            }
            Fault::UnknownRule(rule) => say!(self, "file-unknown-rule", file, rule),
            Fault::Unsound => say!(self, "no-unsound"),
            Fault::LineTooLong => say!(self, "limit-line", limit = LONGEST_LINE >> 20),
            Fault::NothingToUndo => say!(self, "no-undo"),
            Fault::NothingToRedo => say!(self, "no-redo"),
            Fault::NothingToAmend => say!(self, "no-amend"),
            Fault::Refused(refusal) => self.refusal(refusal),
        }
    }
}

impl Lang {
    /// What another program did to the session's file, and where the game is now.
    pub fn relocation(self, relocation: &Relocation) -> String {
        let file = shown(&relocation.from);
        let copy = shown(&relocation.to);
        match relocation.cause {
            Disturbance::Renamed => say!(self, "file-renamed", copy),
            Disturbance::Deleted => say!(self, "file-deleted", file, copy),
            Disturbance::Changed => say!(self, "file-overwritten", file, copy),
        }
    }

    /// The warning for lines that fail their checksums, if any do.
    pub fn edited_lines(self, lines: &[usize]) -> Option<String> {
        let count = lines.len();
        (count > 0).then(|| say!(self, "file-edited", count, lines = some_of(lines)))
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
pub fn some_of(numbers: &[usize]) -> String {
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
