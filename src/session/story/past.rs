//! Points in the story, as the GM names them: by an entry's number, or by the game's clock.

use crate::{
    rules::{Game, Moment, Text},
    session::{DeedSummary, Operation, Session, SessionError},
};

/// Where in the past a command goes.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Point {
    /// The command replaces the entry with this number.
    InsteadOf(u32),
    /// After that entry, or with 0 before everything.
    After(u32),
    At(Moment),
}

/// Why a number or a moment names no point in the story.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum NoSuchPoint {
    NoEntry {
        entry: u32,
        count: usize,
    },
    /// The entry was undone or struck.
    TakenBack {
        entry: u32,
    },
    UndoOrRedo {
        entry: u32,
    },
    /// It is a correction, or late Edge, and that is no deed of its own.
    ChangesAnother {
        entry: u32,
        other: u32,
    },
    BeforeTheStart,
    InTheFuture,
    /// A skip has entries inside it, and must go on holding them.
    SkipHoldsOthers {
        entry: u32,
    },
}

impl Session {
    /// The indexes in the story of an entry's first and last piece. Most entries have one.
    pub fn find(&self, entry: u32) -> Result<(usize, usize), SessionError> {
        let is_it = |summary: &DeedSummary| summary.id().is_known_as(entry);
        if let Some(last) = self.story().iter().rposition(is_it) {
            let first = self.story()[..last].iter().position(is_it).unwrap_or(last);
            return Ok((first, last));
        }
        let count = self.entry_count();
        if !(1..=count).contains(&(entry as usize)) {
            return Err(NoSuchPoint::NoEntry { entry, count }.into());
        }
        Err(match &self.journal.entry(entry)?.operation {
            Operation::Undo(_) | Operation::Redo(_) => NoSuchPoint::UndoOrRedo { entry },
            Operation::Correct(correction) if correction.of != entry => {
                NoSuchPoint::ChangesAnother { entry, other: correction.of }
            }
            Operation::Amend(_) => {
                match self.story().iter().find(|deed| deed.place.written_in == entry) {
                    Some(amended) => {
                        NoSuchPoint::ChangesAnother { entry, other: amended.id().entry }
                    }
                    None => NoSuchPoint::TakenBack { entry },
                }
            }
            Operation::Do(_) | Operation::Correct(_) => NoSuchPoint::TakenBack { entry },
        }
        .into())
    }

    /// How many deeds of the story come wholly before a point.
    pub fn deeds_before(&self, point: Point) -> Result<usize, SessionError> {
        match point {
            Point::InsteadOf(entry) => Ok(self.find(entry)?.0),
            Point::After(0) => Ok(0),
            Point::After(entry) => Ok(self.find(entry)?.1 + 1),
            Point::At(moment) if moment < Moment(0) => Err(NoSuchPoint::BeforeTheStart.into()),
            Point::At(moment) if moment > self.game().now => Err(NoSuchPoint::InTheFuture.into()),
            Point::At(moment) => {
                let passes_it = |summary: &DeedSummary| summary.clock > Some(moment);
                Ok(self.story().iter().position(passes_it).unwrap_or(self.story().len()))
            }
        }
    }

    /// The game in which a command for that point is read.
    pub fn game_at(&self, point: Point) -> Result<Game, SessionError> {
        self.state_after(self.deeds_before(point)?)
    }

    /// The command of the deed at an index, as it was last corrected.
    pub fn text_of(&self, index: usize) -> Result<Text, SessionError> {
        match self.deed(index)?.corrected_text() {
            Some(text) => Ok(text.clone()),
            None => self.typed(self.story()[index].id().entry),
        }
    }

    /// The numbers of the entries that amended the deed at an index.
    pub fn amended_by(&self, index: usize) -> Result<Vec<u32>, SessionError> {
        let deed = self.deed(index)?;
        let amendments = deed.revision.iter().flat_map(|revision| &revision.meaning.amendments);
        Ok(amendments.filter_map(|amendment| amendment.entry()).collect())
    }

    /// The numbers of the entries that are void.
    pub fn void_entries(&self) -> Vec<u32> {
        let void = self.story().iter().filter(|summary| summary.is_void);
        let mut numbers: Vec<_> = void.map(|summary| summary.id().entry).collect();
        numbers.dedup();
        numbers
    }
}
