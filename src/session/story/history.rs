//! The story: the deeds that stand after every undo, redo and correction, and the game they lead to.
//!
//! Invariants:
//! - `game` is what playing the whole story gives, and `checkpoints[n]` is what playing its first
//!   `n * STRIDE` deeds gives.
//! - Every entry replaces the story from some deed to its end, so one [`Ending`] takes it back.
//! - The new ending is played on a copy first. An entry that cannot follow the others is refused,
//!   and leaves everything as it was.
//!
//! Limits:
//! - Only a [`DeedSummary`] of each deed is kept in memory. The deed itself is read from the
//!   journal when it is needed, which fails if the file was changed meanwhile.
//! - Reaching any past state, as an undo does, plays fewer than `STRIDE` deeds. A correction plays
//!   every deed after it when it is made, undone or redone. While a file is read, that playing is
//!   put off, and done once for all its corrections.

use std::rc::Rc;

use super::summary::Place;
use crate::{
    rules::{CharacterId, Event, Game},
    session::{
        Correction, Deed, DeedId, DeedSummary, Edit, Entry, Operation, SessionError, StoredDeed,
        dates::BREAK,
        file::{journal::Journal, patch::Patch},
    },
};

/// Deeds between checkpoints: any past state is at most this many steps from one.
const STRIDE: usize = 64;

/// Another end for the story.
struct Ending {
    /// How many deeds of the story come before it.
    kept: usize,
    deeds: Box<[Place]>,
}

/// The ending that undoes or redoes an entry.
struct Reversal {
    entry: u32,
    ending: Ending,
    /// How many of the story's last deeds follow that ending, since the entry left them alone.
    untouched: usize,
}

/// Whether a file's corrections are played as they are read.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Pace {
    /// Corrections that reach far back are not played until [`History::catch_up`].
    Quick,
    /// Each at once, which shows the first line that cannot follow the others.
    Careful,
}

/// An entry's new ending, played on a copy and ready to take effect.
pub struct PlayedEnding {
    kept: usize,
    deeds: Vec<DeedSummary>,
    game: Game,
    checkpoints: Vec<Game>,
}

pub struct History {
    pub story: Vec<DeedSummary>,
    /// The state after the whole story.
    pub game: Game,
    /// The state after every `STRIDE` deeds, from none.
    checkpoints: Vec<Game>,
    /// Only while a file is being read: the first deed that is still to be played. Until it has
    /// been, `game` is out of date, and so are the summaries from there on.
    unplayed_from: Option<usize>,
    undo: Vec<Reversal>,
    redo: Vec<Reversal>,
    pub last_at: Option<i64>,
    evening: u32,
    /// Goes up whenever a deed that stays in the story may have come to read differently.
    pub revision: u32,
    /// In the whole journal: a deed that is void or struck now may yet need its ids back.
    pub highest_id: CharacterId,
}

impl History {
    pub fn new(game: Game) -> Self {
        Self {
            story: vec![],
            checkpoints: vec![game.clone()],
            game,
            unplayed_from: None,
            undo: vec![],
            redo: vec![],
            last_at: None,
            evening: 0,
            revision: 0,
            highest_id: CharacterId::default(),
        }
    }

    pub fn undoable(&self) -> Option<u32> {
        self.undo.last().map(|reversal| reversal.entry)
    }

    pub fn redoable(&self) -> Option<u32> {
        self.redo.last().map(|reversal| reversal.entry)
    }

    pub fn deed(&self, journal: &Journal, index: usize) -> Result<StoredDeed, SessionError> {
        let place = self.story[index].place;
        StoredDeed::new(journal.entry(place.written_in)?, place, journal)
            .ok_or(SessionError::Changed)
    }

    /// The game after the first `count` deeds.
    pub fn state_after(&self, journal: &Journal, count: usize) -> Result<Game, SessionError> {
        if count == self.story.len() {
            return Ok(self.game.clone());
        }
        self.replay(journal, count)
    }

    fn replay(&self, journal: &Journal, count: usize) -> Result<Game, SessionError> {
        let checkpoint = count / STRIDE;
        let mut game = self.checkpoints[checkpoint].clone();
        for index in checkpoint * STRIDE..count {
            self.deed(journal, index)?.play(&mut game);
        }
        Ok(game)
    }

    /// Takes in the next entry of a file that is being read. Says whether it could follow the others.
    pub fn read(
        &mut self,
        journal: &Journal,
        entry: &Rc<Entry>,
        pace: Pace,
    ) -> Result<bool, SessionError> {
        if entry.n as usize != journal.len() + 1 {
            return Ok(false);
        }
        if let (Operation::Do(deed), None) = (&entry.operation, self.unplayed_from) {
            return self.read_deed(journal, entry, deed);
        }
        let Some(ending) = self.ending_of(entry) else { return Ok(false) };
        if self.unplayed_from.is_some() || pace == Pace::Quick && ending.deeds.len() > STRIDE {
            self.put_off(entry, &ending);
            return Ok(true);
        }
        let Some(played) = self.play(journal, &ending, Some(entry))? else { return Ok(false) };
        self.adopt(entry, played);
        Ok(true)
    }

    /// Lets an entry rearrange the story, and leaves the playing for later.
    fn put_off(&mut self, entry: &Entry, ending: &Ending) {
        let from = self.unplayed_from.map_or(ending.kept, |from| from.min(ending.kept));
        self.unplayed_from = Some(from);
        let deeds = ending.deeds.iter().copied().map(DeedSummary::unplayed).collect();
        self.replace_ending(entry, ending.kept, deeds);
    }

    /// Plays what was put off, and says whether it could be. If not, this history is of no use.
    pub fn catch_up(&mut self, journal: &Journal) -> Result<bool, SessionError> {
        let Some(kept) = self.unplayed_from.take() else { return Ok(true) };
        let deeds = self.story[kept..].iter().map(|deed| deed.place).collect();
        self.game = self.replay(journal, kept)?;
        self.story.truncate(kept);
        let Some(PlayedEnding { deeds, game, checkpoints, .. }) =
            self.play(journal, &Ending { kept, deeds }, None)?
        else {
            return Ok(false);
        };
        self.story.extend(deeds);
        self.arrive_at(game, kept, checkpoints);
        Ok(true)
    }

    /// Most of a file is plain deeds. They are played with no copy, so that it opens sooner.
    fn read_deed(
        &mut self,
        journal: &Journal,
        entry: &Entry,
        deed: &Deed,
    ) -> Result<bool, SessionError> {
        let kept = self.story.len();
        let Some(summary) = DeedSummary::play(self.place_of(entry), deed, &mut self.game) else {
            self.game = self.replay(journal, kept)?;
            return Ok(false);
        };
        self.story.push(summary);
        if self.story.len().is_multiple_of(STRIDE) {
            self.checkpoints.push(self.game.clone());
        }
        self.note(entry, Ending { kept, deeds: Box::default() }, 0);
        Ok(true)
    }

    /// Plays the next entry on a copy. `None` if it cannot follow the others.
    pub fn play_entry(
        &self,
        journal: &Journal,
        entry: &Rc<Entry>,
    ) -> Result<Option<PlayedEnding>, SessionError> {
        match self.ending_of(entry) {
            Some(ending) => self.play(journal, &ending, Some(entry)),
            None => Ok(None),
        }
    }

    /// `next` is an entry that is not in the journal yet.
    fn play(
        &self,
        journal: &Journal,
        ending: &Ending,
        next: Option<&Rc<Entry>>,
    ) -> Result<Option<PlayedEnding>, SessionError> {
        let kept = ending.kept;
        let mut game = self.state_after(journal, kept)?;
        let mut deeds = Vec::with_capacity(ending.deeds.len());
        let mut checkpoints = vec![];
        for &place in &ending.deeds {
            let holder = match next {
                Some(entry) if entry.n == place.written_in => entry.clone(),
                Some(_) | None => journal.entry(place.written_in)?,
            };
            let Some(deed) = StoredDeed::new(holder, place, journal) else { return Ok(None) };
            let Some(summary) = DeedSummary::play(place, &deed, &mut game) else { return Ok(None) };
            deeds.push(summary);
            if (kept + deeds.len()).is_multiple_of(STRIDE) {
                checkpoints.push(game.clone());
            }
        }
        Ok(Some(PlayedEnding { kept, deeds, game, checkpoints }))
    }

    /// Lets an entry take effect, as it was played on the copy.
    pub fn adopt(&mut self, entry: &Entry, played: PlayedEnding) {
        let PlayedEnding { kept, deeds, game, checkpoints } = played;
        self.replace_ending(entry, kept, deeds);
        self.arrive_at(game, kept, checkpoints);
    }

    /// `checkpoints` are those that come after the first `kept` deeds.
    fn arrive_at(&mut self, game: Game, kept: usize, checkpoints: Vec<Game>) {
        self.game = game;
        self.checkpoints.truncate(kept / STRIDE + 1);
        self.checkpoints.extend(checkpoints);
    }

    fn replace_ending(&mut self, entry: &Entry, kept: usize, deeds: Vec<DeedSummary>) {
        let old = &self.story[kept..];
        if !old.is_empty() && !deeds.is_empty() {
            self.revision += 1;
        }
        let pairs = old.iter().rev().zip(deeds.iter().rev());
        let untouched = pairs.take_while(|(old, new)| old.place == new.place).count();
        let replaced = old[..old.len() - untouched].iter().map(|old| old.place).collect();
        self.story.truncate(kept);
        self.story.extend(deeds);
        self.note(entry, Ending { kept, deeds: replaced }, untouched);
    }

    /// Remembers an entry that has taken effect, and how to take it back.
    fn note(&mut self, entry: &Entry, ending: Ending, untouched: usize) {
        match entry.operation {
            Operation::Do(_) | Operation::Correct(_) | Operation::Amend(_) => {
                self.undo.push(Reversal { entry: entry.n, ending, untouched });
                self.redo.clear();
            }
            Operation::Undo(undone) => {
                self.undo.pop();
                self.redo.push(Reversal { entry: undone, ending, untouched });
            }
            Operation::Redo(redone) => {
                self.redo.pop();
                self.undo.push(Reversal { entry: redone, ending, untouched });
            }
        }
        for event in entry.operation.deeds().flat_map(|deed| &deed.events) {
            if let Event::Added { who, .. } = *event {
                self.highest_id = self.highest_id.max(who);
            }
        }
        self.evening = self.place_of(entry).evening;
        self.last_at = Some(entry.at);
    }

    /// The place of the next entry's deed, if it adds one at the end.
    fn place_of(&self, entry: &Entry) -> Place {
        let follows_a_break =
            self.last_at.is_some_and(|last| entry.at.saturating_sub(last) >= BREAK);
        let evening = self.evening + u32::from(follows_a_break);
        Place { id: DeedId::whole(entry.n), at: entry.at, evening, written_in: entry.n, index: 0 }
    }

    /// How the story ends after an entry. `None` if that speaks of deeds that are not there.
    fn ending_of(&self, entry: &Entry) -> Option<Ending> {
        let latest = |reversals: &[Reversal], target: u32| {
            let reversal = reversals.last().filter(|reversal| reversal.entry == target)?;
            let Ending { kept, deeds } = &reversal.ending;
            let untouched = &self.story[self.story.len() - reversal.untouched..];
            let deeds = deeds.iter().copied().chain(untouched.iter().map(|deed| deed.place));
            Some(Ending { kept: *kept, deeds: deeds.collect() })
        };
        match &entry.operation {
            Operation::Do(_) => {
                Some(Ending { kept: self.story.len(), deeds: [self.place_of(entry)].into() })
            }
            Operation::Correct(correction) => self.corrected_ending(entry, correction),
            Operation::Amend(deeds) => {
                let kept = self.story.len().checked_sub(deeds.len())?;
                let rewritten = |(old, index): (&DeedSummary, u32)| Place {
                    written_in: entry.n,
                    index,
                    ..old.place
                };
                Some(Ending {
                    kept,
                    deeds: self.story[kept..].iter().zip(0..).map(rewritten).collect(),
                })
            }
            Operation::Undo(target) => latest(&self.undo, *target),
            Operation::Redo(target) => latest(&self.redo, *target),
        }
    }

    fn corrected_ending(&self, entry: &Entry, correction: &Correction) -> Option<Ending> {
        let first_edited = correction.edits.first().and_then(Edit::place);
        let first_patched = correction.patches.deeds.first().map(Patch::id);
        let mut kept = self.story.len();
        for first in first_edited.into_iter().chain(first_patched) {
            kept = kept.min(self.story.iter().rposition(|old| old.id() == first)?);
        }
        let mut old = self.story[kept..].iter().map(|old| old.place).peekable();
        let mut deeds: Vec<Place> = vec![];
        for (edit, index) in correction.edits.iter().zip(0..) {
            while let Some(unchanged) = old.next_if(|old| Some(old.id) != edit.place()) {
                deeds.push(unchanged);
            }
            if old.peek().map(|old| old.id) != edit.place() {
                return None;
            }
            let written_in = entry.n;
            match *edit {
                Edit::Replace { .. } => deeds.push(Place { written_in, index, ..old.next()? }),
                Edit::Strike(_) => _ = old.next(),
                Edit::Insert { id, .. } => {
                    // It belongs to the evening of the deed before it, if there is one.
                    let earlier = self.story[..kept].last().map(|earlier| &earlier.place);
                    let neighbour = deeds.last().or(earlier).or(old.peek()).copied();
                    let neighbour = neighbour.unwrap_or_else(|| self.place_of(entry));
                    deeds.push(Place { id, written_in, index, ..neighbour });
                }
            }
        }
        deeds.extend(old);
        let mut places = deeds.iter_mut();
        for (patch, index) in correction.patches.deeds.iter().zip(correction.edits.len() as u32..) {
            let place = places.find(|place| place.id == patch.id())?;
            *place = Place { written_in: entry.n, index, ..*place };
        }
        Some(Ending { kept, deeds: deeds.into() })
    }
}
