//! The story: the deeds that stand after every undo, redo and amendment, and the game they lead to.
//!
//! Invariants:
//! - `game` is what playing the whole story gives, and `checkpoints[n]` is what playing its first
//!   `n * STRIDE` deeds gives.
//! - Every entry changes only the end of the story, so one [`Splice`] takes it back.
//! - An entry that cannot follow the others is refused, and leaves everything as it was.
//!
//! Limits:
//! - Only a [`DeedSummary`] of each deed is kept in memory. The deed itself is read from the
//!   journal when it is needed, which fails if the file was changed meanwhile.
//! - Reaching any past state, as an undo does, plays fewer than `STRIDE` deeds.

use std::rc::Rc;

use super::{Deed, Entry, Operation, SessionError, dates::BREAK, journal::Journal};
use crate::rules::{Event, Game, Moment};

/// Deeds between checkpoints: any past state is at most this many steps from one.
const STRIDE: usize = 64;

/// Where a surviving deed is, and enough about it to find one's way without reading it.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct DeedSummary {
    pub entry: u32,
    part: u32,
    /// Wall time.
    pub at: i64,
    /// Deeds of one evening share this.
    pub evening: u32,
    /// Where it left the game clock, if it moved it.
    pub clock: Option<Moment>,
    pub landmark: Landmark,
    /// The fight or round that it began, as the players know it.
    pub players_landmark: Landmark,
    pub has_dice: bool,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Landmark {
    /// It only passed the turn on.
    Quiet,
    Plain,
    Round,
    Fight,
}

impl DeedSummary {
    fn new(entry: &Entry, part: u32, deed: &Deed, evening: u32) -> Self {
        let landmark = |event: &Event| {
            if matches!(event, Event::FightBegan) {
                Landmark::Fight
            } else if matches!(event, Event::Round(_)) {
                Landmark::Round
            } else if event.is_turn_taking() {
                Landmark::Quiet
            } else {
                Landmark::Plain
            }
        };
        let clock = deed
            .events
            .iter()
            .rev()
            .find_map(|event| if let Event::Clock(to) = event { Some(*to) } else { None });
        let landmark = deed.events.iter().map(landmark).max().unwrap_or(Landmark::Plain);
        Self {
            entry: entry.n,
            part,
            at: entry.at,
            evening,
            clock,
            landmark,
            players_landmark: Landmark::Plain,
            has_dice: !deed.dice.is_empty(),
        }
    }

    /// Names one deed for good, whatever is undone later.
    pub fn id(&self) -> DeedId {
        DeedId(self.entry, self.part)
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct DeedId(u32, u32);

/// A deed, and the entry it is in.
pub struct Record {
    pub entry: Rc<Entry>,
    part: usize,
}

impl Record {
    fn read(journal: &Journal, summary: &DeedSummary) -> Result<Self, SessionError> {
        let entry = journal.entry(summary.entry)?;
        let part = summary.part as usize;
        if part < entry.operation.deeds().len() {
            Ok(Self { entry, part })
        } else {
            Err(SessionError::Changed)
        }
    }

    pub fn deed(&self) -> &Deed {
        &self.entry.operation.deeds()[self.part]
    }
}

/// A change to the end of the story, which undoes or redoes one entry.
#[derive(Clone)]
struct Splice {
    entry: u32,
    /// How many deeds to take off the end.
    remove: u32,
    /// The deeds to put in their place.
    add: Box<[DeedSummary]>,
}

pub struct History {
    pub story: Vec<DeedSummary>,
    /// The state after the whole story.
    pub game: Game,
    /// The state after every `STRIDE` deeds, from none.
    checkpoints: Vec<Game>,
    undo: Vec<Splice>,
    redo: Vec<Splice>,
    pub last_at: Option<i64>,
    evening: u32,
}

impl History {
    pub fn new(game: Game) -> Self {
        let checkpoints = vec![game.clone()];
        Self {
            story: vec![],
            game,
            checkpoints,
            undo: vec![],
            redo: vec![],
            last_at: None,
            evening: 0,
        }
    }

    pub fn undoable(&self) -> Option<u32> {
        self.undo.last().map(|splice| splice.entry)
    }

    pub fn redoable(&self) -> Option<u32> {
        self.redo.last().map(|splice| splice.entry)
    }

    pub fn record(&self, journal: &Journal, index: usize) -> Result<Record, SessionError> {
        Record::read(journal, &self.story[index])
    }

    /// The game after the first `count` deeds.
    pub fn state_after(&self, journal: &Journal, count: usize) -> Result<Game, SessionError> {
        let checkpoint = (count / STRIDE).min(self.checkpoints.len() - 1);
        let mut game = self.checkpoints[checkpoint].clone();
        for index in checkpoint * STRIDE..count {
            self.record(journal, index)?.deed().play(&mut game);
        }
        Ok(game)
    }

    /// Whether [`History::apply`] would accept this operation. It is played on a copy of the game.
    pub fn can_apply(
        &self,
        journal: &Journal,
        operation: &Operation,
    ) -> Result<bool, SessionError> {
        let mut game = match operation {
            Operation::Undo(entry) => return Ok(self.undoable() == Some(*entry)),
            Operation::Redo(entry) => return Ok(self.redoable() == Some(*entry)),
            Operation::Do(_) => self.game.clone(),
            Operation::Amend(deeds) if deeds.len() > self.story.len() => return Ok(false),
            Operation::Amend(deeds) => self.state_after(journal, self.story.len() - deeds.len())?,
        };
        Ok(operation.deeds().iter().all(|deed| deed.play(&mut game)))
    }

    /// Changes the story as the next entry says. One that cannot follow the others leaves everything as it was.
    pub fn apply(&mut self, journal: &Journal, entry: &Entry) -> Result<(), SessionError> {
        if entry.n as usize != journal.len() + 1 {
            return Err(damage_at_next_line(journal));
        }
        let follows_a_break =
            self.last_at.is_some_and(|last| entry.at.saturating_sub(last) >= BREAK);
        let evening = self.evening + u32::from(follows_a_break);
        match &entry.operation {
            Operation::Do(_) => self.add_deeds(journal, entry, 0, evening)?,
            Operation::Amend(deeds) => self.add_deeds(journal, entry, deeds.len(), evening)?,
            Operation::Undo(target) => self.undo_entry(journal, *target)?,
            Operation::Redo(target) => self.redo_entry(journal, *target)?,
        }
        self.evening = evening;
        self.last_at = Some(entry.at);
        Ok(())
    }

    /// Puts an entry's deeds in the place of the last `replaced` deeds of the story.
    fn add_deeds(
        &mut self,
        journal: &Journal,
        entry: &Entry,
        replaced: usize,
        evening: u32,
    ) -> Result<(), SessionError> {
        if replaced > self.story.len() {
            return Err(damage_at_next_line(journal));
        }
        let removed = self.remove_last(journal, replaced)?;
        let mut way_back = Splice { entry: entry.n, remove: 0, add: removed };
        for (part, deed) in (0..).zip(entry.operation.deeds()) {
            way_back.remove += 1;
            let fits = self.push(DeedSummary::new(entry, part, deed, evening), deed);
            if !fits {
                self.splice(journal, &way_back)?;
                return Err(damage_at_next_line(journal));
            }
        }
        self.undo.push(way_back);
        self.redo.clear();
        Ok(())
    }

    fn undo_entry(&mut self, journal: &Journal, target: u32) -> Result<(), SessionError> {
        let Some(splice) = self.undo.last().filter(|splice| splice.entry == target).cloned() else {
            return Err(damage_at_next_line(journal));
        };
        let way_back = self.splice(journal, &splice)?;
        self.undo.pop();
        self.redo.push(way_back);
        Ok(())
    }

    fn redo_entry(&mut self, journal: &Journal, target: u32) -> Result<(), SessionError> {
        let Some(splice) = self.redo.last().filter(|splice| splice.entry == target).cloned() else {
            return Err(damage_at_next_line(journal));
        };
        let way_back = self.splice(journal, &splice)?;
        self.redo.pop();
        self.undo.push(way_back);
        Ok(())
    }

    /// Makes a change to the story. Returns the change that would take it back.
    fn splice(&mut self, journal: &Journal, splice: &Splice) -> Result<Splice, SessionError> {
        // Everything is read first, so that a failed read changes nothing.
        let mut records = vec![];
        for summary in &splice.add {
            records.push(Record::read(journal, summary)?);
        }
        let removed = self.remove_last(journal, splice.remove as usize)?;
        for (&summary, record) in splice.add.iter().zip(&records) {
            self.push(summary, record.deed());
        }
        Ok(Splice { entry: splice.entry, remove: splice.add.len() as u32, add: removed })
    }

    /// Takes deeds off the end of the story, and puts the game back to where it was before them.
    fn remove_last(
        &mut self,
        journal: &Journal,
        count: usize,
    ) -> Result<Box<[DeedSummary]>, SessionError> {
        let kept = self.story.len() - count;
        if count > 0 {
            self.game = self.state_after(journal, kept)?;
            self.checkpoints.truncate(kept / STRIDE + 1);
        }
        Ok(self.story.drain(kept..).collect())
    }

    /// Plays a deed and adds it to the story. Returns whether its events fitted the game.
    fn push(&mut self, mut summary: DeedSummary, deed: &Deed) -> bool {
        let before = self.game.known_round();
        let fits = deed.play(&mut self.game);
        summary.players_landmark = match (before, self.game.known_round()) {
            (None, Some(_)) => Landmark::Fight,
            (Some(before), Some(after)) if before != after => Landmark::Round,
            _ => Landmark::Plain,
        };
        self.story.push(summary);
        if self.story.len().is_multiple_of(STRIDE) {
            self.checkpoints.push(self.game.clone());
        }
        fits
    }
}

fn damage_at_next_line(journal: &Journal) -> SessionError {
    SessionError::Damaged { line: journal.next_line() }
}
