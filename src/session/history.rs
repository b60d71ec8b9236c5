//! The surviving chain of deeds. Undo and redo only move its head.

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
    /// Whether it began a fight or a round that the players know of.
    pub known_landmark: Landmark,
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
            known_landmark: Landmark::Plain,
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
    pub fn deed(&self) -> &Deed {
        &self.entry.operation.deeds()[self.part]
    }
}

/// A change to the head of the story, on behalf of an entry. Making it yields its own reverse.
struct Splice {
    entry: u32,
    take: u32,
    put: Box<[DeedSummary]>,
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
        let summary = self.story[index];
        let entry = journal.entry(summary.entry)?;
        let part = summary.part as usize;
        if part < entry.operation.deeds().len() {
            Ok(Record { entry, part })
        } else {
            Err(SessionError::Changed)
        }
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

    /// Whether [`History::absorb`] would take this operation in. It is played on a copy of the game.
    pub fn would_absorb(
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

    /// Takes in the next entry. One that cannot follow the others leaves everything as it was.
    pub fn absorb(&mut self, journal: &Journal, entry: &Entry) -> Result<(), SessionError> {
        let damaged = Err(SessionError::Damaged { line: journal.next_line() });
        let evening = self.evening
            + u32::from(self.last_at.is_some_and(|last| entry.at.saturating_sub(last) >= BREAK));
        match entry.operation {
            _ if entry.n as usize != journal.len() + 1 => return damaged,
            Operation::Undo(n) | Operation::Redo(n) => {
                let back = matches!(entry.operation, Operation::Undo(_));
                let Some(splice) = if back { &mut self.undo } else { &mut self.redo }
                    .pop_if(|splice| splice.entry == n)
                else {
                    return damaged;
                };
                let reverse = self.make(journal, &splice)?;
                if back { &mut self.redo } else { &mut self.undo }.push(reverse);
            }
            Operation::Amend(ref deeds) if deeds.len() > self.story.len() => return damaged,
            Operation::Do(_) | Operation::Amend(_) => {
                let deeds = entry.operation.deeds();
                let taken = self.take(
                    journal,
                    if matches!(entry.operation, Operation::Do(_)) { 0 } else { deeds.len() },
                )?;
                let mut reverse = Splice { entry: entry.n, take: 0, put: taken };
                for (part, deed) in (0..).zip(deeds) {
                    reverse.take += 1;
                    if !self.put(DeedSummary::new(entry, part, deed, evening), deed) {
                        self.make(journal, &reverse)?;
                        return damaged;
                    }
                }
                self.undo.push(reverse);
                self.redo.clear();
            }
        }
        self.evening = evening;
        self.last_at = Some(entry.at);
        Ok(())
    }

    fn make(&mut self, journal: &Journal, splice: &Splice) -> Result<Splice, SessionError> {
        let taken = self.take(journal, splice.take as usize)?;
        for &summary in &splice.put {
            let entry = journal.entry(summary.entry)?;
            self.put(
                summary,
                entry.operation.deeds().get(summary.part as usize).ok_or(SessionError::Changed)?,
            );
        }
        Ok(Splice { entry: splice.entry, take: splice.put.len() as u32, put: taken })
    }

    fn take(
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

    fn put(&mut self, mut summary: DeedSummary, deed: &Deed) -> bool {
        let before = self.game.known_round();
        let fits = deed.play(&mut self.game);
        summary.known_landmark = match (before, self.game.known_round()) {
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
