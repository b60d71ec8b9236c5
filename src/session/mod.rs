//! A game, its journal on disk, and its history.
//!
//! There is one write path. [`Session::propose`] makes an [`Operation`], and changes nothing.
//! [`Session::commit`] reads the operation back from its own encoding and plays it on a copy,
//! appends it as one line, and only then moves the game. If any of that fails, nothing has changed.

pub mod dates;
mod error;
mod file;
mod story;

use std::{
    io::BufReader,
    ops::Range,
    path::{Path, PathBuf},
    rc::Rc,
};

pub use error::SessionError;
#[cfg(test)]
pub use file::format::RecordedThrow;
pub use file::{
    files,
    format::{Correction, Deed, DeedId, Edit, Entry, Format, Header, Operation},
    line::LONGEST_LINE,
    lock::LockHolder,
    repair::{Guess, Repair, repair},
    rescue::{file_in_play, rescue_copy_with_more},
    writer::{Disturbance, Relocation, WeakWriter, Writer},
};
use file::{
    journal::{self, Journal},
    line, patch,
    store::{FileChange, Store},
};
use story::history::{History, Pace};
pub use story::{
    correct::InThePast,
    dice_supply::{AnsweredThrow, CalledDice, DiceKey, GivenThrow},
    past::{NoSuchPoint, Point},
    propose::{FullIntent, Intent, Proposal, Reach},
    rewrite::{ChangedDeed, Consequences, DeedVersion},
    summary::{DeedSummary, Landmark, StoredDeed},
};

use crate::rules::{CharacterId, Game, Text};

/// What a follower found in the file.
pub enum News {
    None,
    More,
    Replaced,
}

pub struct Session {
    pub header: Header,
    journal: Journal,
    history: History,
    /// The line at which reading had to stop.
    pub damaged: Option<usize>,
    unsynced: bool,
}

impl Session {
    /// Makes a new file. It never overwrites one.
    pub fn create(path: &Path, header: &Header) -> Result<(), SessionError> {
        Ok(files::create(path, &line::encode(header)?[..])?)
    }

    /// Opens a file to play on, as its one writer. If the file is ever lost, and a rescue copy
    /// cannot go beside it, it goes to `spare_folder`.
    pub fn open(path: &Path, spare_folder: &Path) -> Result<Self, SessionError> {
        // The header is read first, so that no lock file is left beside a file that is no session.
        Journal::open(Store::read_only(path)?)?;
        Self::load(Store::Writable(Writer::open(path, spare_folder)?), usize::MAX)?.whole()
    }

    /// Reads at most `most_entries` of a file, or as far as any damage. Needs no lock, and cannot write.
    pub fn read(path: &Path, most_entries: usize) -> Result<Self, SessionError> {
        Self::load(Store::read_only(path)?, most_entries)
    }

    /// A session that lives in memory, and starts as a copy of `log`.
    pub fn scratch(log: &[u8]) -> Result<Self, SessionError> {
        Self::load(Store::Writable(Writer::in_memory(log.to_vec())), usize::MAX)?.whole()
    }

    pub fn blank(header: &Header) -> Result<Self, SessionError> {
        Self::scratch(&line::encode(header)?)
    }

    /// The session as it was when it had this many entries, to be looked at.
    pub fn as_of(&self, entries: usize) -> Result<Self, SessionError> {
        Self::load(self.journal.store.clone(), entries)
    }

    fn load(store: Store, most_entries: usize) -> Result<Self, SessionError> {
        let mut session = Self::unread(store)?;
        session.read_on(most_entries)?;
        Ok(session)
    }

    fn unread(store: Store) -> Result<Self, SessionError> {
        let (journal, header) = Journal::open(store)?;
        let history = History::new(header.game());
        Ok(Self { header, journal, history, damaged: None, unsynced: false })
    }

    fn whole(self) -> Result<Self, SessionError> {
        self.check_whole().map(|()| self)
    }

    pub fn check_whole(&self) -> Result<(), SessionError> {
        self.damaged.map_or(Ok(()), |line| Err(SessionError::Damaged { line }))
    }

    fn read_on(&mut self, most_entries: usize) -> Result<(), SessionError> {
        let read = self.read_lines(most_entries, Pace::Quick);
        if matches!(self.history.catch_up(&self.journal), Ok(true)) {
            return read;
        }
        // Some line cannot follow the others, and only playing each in its turn shows which.
        let revision = self.history.revision;
        *self = Self::unread(self.journal.store.clone())?;
        self.history.revision = revision + 1;
        self.read_lines(most_entries, Pace::Careful)
    }

    fn read_lines(&mut self, most_entries: usize, pace: Pace) -> Result<(), SessionError> {
        let mut reader =
            BufReader::with_capacity(1 << 16, self.journal.store.reader(self.journal.end));
        let mut bytes = vec![];
        self.journal.torn = false;
        self.damaged = None;
        while self.entry_count() < most_entries && line::read(&mut reader, &mut bytes)? {
            match self.read_line(&bytes, pace) {
                Err(SessionError::Damaged { line }) => self.damaged = Some(line),
                taken => taken?,
            }
            if self.journal.torn || self.damaged.is_some() {
                break;
            }
        }
        Ok(())
    }

    fn read_line(&mut self, bytes: &[u8], pace: Pace) -> Result<(), SessionError> {
        let number = self.journal.next_line();
        let is_unfinished = !bytes.ends_with(b"\n") && (bytes.len() as u64) < LONGEST_LINE;
        match journal::decode_entry(bytes)? {
            Some(line::Decoded { value: entry, edited }) => {
                let entry = Rc::new(entry);
                if !self.history.read(&self.journal, &entry, pace)? {
                    return Err(SessionError::Damaged { line: number });
                }
                self.journal.push_entry(bytes, entry);
                if edited {
                    self.journal.edited.push(number);
                }
            }
            None if line::bare(bytes).is_empty() => self.journal.move_past(bytes),
            None if is_unfinished => self.journal.torn = true,
            None => return Err(SessionError::Damaged { line: number }),
        }
        Ok(())
    }

    /// Catches up with whoever is writing the file, and reads it afresh if it has been edited.
    /// `first_name` is what the file was opened as: the writer may have gone on in a rescue copy of
    /// that, or have come back from one.
    pub fn follow(&mut self, first_name: &Path) -> Result<News, SessionError> {
        if let Some(path) = file_in_play(first_name)
            && Some(&path) != self.path().as_ref()
        {
            return self.read_afresh(&path);
        }
        let change = self.journal.store.look()?;
        if change == FileChange::None {
            return Ok(News::None);
        }
        if change == FileChange::Longer && self.journal.ends_as_it_did() {
            self.read_on(usize::MAX)?;
            return Ok(News::More);
        }
        let path = self.path().ok_or(SessionError::Changed)?;
        self.read_afresh(&path)
    }

    /// A file with new damage is not taken: what is lost may be an undo, or hide someone.
    fn read_afresh(&mut self, path: &Path) -> Result<News, SessionError> {
        let fresh = Self::read(path, usize::MAX)?;
        if fresh.entry_count() < self.entry_count() {
            fresh.check_whole()?;
        }
        *self = fresh;
        Ok(News::Replaced)
    }

    pub fn path(&self) -> Option<PathBuf> {
        self.journal.store.path()
    }

    /// The file's writer. `None` for a session that is only read.
    pub fn writer(&self) -> Option<&Writer> {
        self.journal.store.writer()
    }

    /// Where the half-written last line goes before anything else is written, if there is one.
    pub fn torn(&self) -> Option<PathBuf> {
        if self.journal.torn { Some(files::beside(&self.path()?, ".torn")) } else { None }
    }

    /// The numbers of the lines that fail their checksums, and are believed all the same.
    pub fn edited_lines(&self) -> &[usize] {
        &self.journal.edited
    }

    /// Every byte of the session.
    #[cfg(test)]
    pub fn log(&self) -> Vec<u8> {
        let mut bytes = vec![];
        std::io::Read::read_to_end(&mut self.journal.store.reader(0), &mut bytes).unwrap();
        bytes
    }

    pub fn game(&self) -> &Game {
        &self.history.game
    }

    /// Commands logged, undo and redo included.
    pub fn entry_count(&self) -> usize {
        self.journal.len()
    }

    pub fn next_number(&self) -> u32 {
        self.entry_count() as u32 + 1
    }

    /// The wall time of the last entry.
    pub fn last_played(&self) -> Option<i64> {
        self.history.last_at
    }

    pub fn story(&self) -> &[DeedSummary] {
        &self.history.story
    }

    pub fn deed(&self, index: usize) -> Result<StoredDeed, SessionError> {
        self.history.deed(&self.journal, index)
    }

    /// Changes whenever deeds that stay in the story may have come to read differently.
    pub fn revision(&self) -> u32 {
        self.history.revision
    }

    /// The game after the first `count` deeds of the story.
    pub fn state_after(&self, count: usize) -> Result<Game, SessionError> {
        self.history.state_after(&self.journal, count)
    }

    /// The stretch of the story that each evening covers.
    pub fn evenings(&self) -> Vec<Range<usize>> {
        let mut evenings = vec![];
        let mut start = 0;
        for deeds in
            self.story().chunk_by(|earlier, later| earlier.place.evening >= later.place.evening)
        {
            evenings.push(start..start + deeds.len());
            start += deeds.len();
        }
        evenings
    }

    /// What was typed for an entry.
    pub fn typed(&self, entry: u32) -> Result<Text, SessionError> {
        Ok(self.journal.entry(entry)?.text.clone())
    }

    /// Whose seat an entry came from, if it was not the GM's.
    pub fn author_of(&self, entry: u32) -> Result<Option<CharacterId>, SessionError> {
        Ok(self.journal.entry(entry)?.author)
    }

    /// Writes a proposed operation, and then lets it take effect.
    pub fn commit(
        &mut self,
        typed: &str,
        author: Option<CharacterId>,
        operation: Operation,
        at: i64,
    ) -> Result<Rc<Entry>, SessionError> {
        let operation = if let Operation::Correct(correction) = operation {
            Operation::Correct(patch::compact(correction, &self.journal)?)
        } else {
            operation
        };
        let format = Some(Format::NEWEST);
        let entry = Rc::new(Entry {
            format,
            n: self.next_number(),
            at,
            author,
            text: typed.into(),
            operation,
        });
        let bytes = line::encode(&*entry)?;
        if line::parse::<Entry>(&bytes).as_ref() != Some(&*entry) {
            return Err(SessionError::Unsound);
        }
        let played =
            self.history.play_entry(&self.journal, &entry)?.ok_or(SessionError::Unsound)?;
        let line = self.journal.write(bytes)?;
        self.unsynced = true;
        self.history.adopt(&entry, played);
        self.journal.push_entry(&line, entry.clone());
        Ok(entry)
    }

    /// Waits for what was written to reach the disk.
    pub fn sync(&mut self) -> Result<(), SessionError> {
        if std::mem::take(&mut self.unsynced)
            && let Some(writer) = self.writer()
        {
            writer.sync()?;
        }
        Ok(())
    }
}

/// Whether a file is a session, even a damaged one or one of a newer format.
pub fn is_session(path: &Path) -> Result<bool, SessionError> {
    match Store::read_only(path).and_then(Journal::open) {
        Err(SessionError::NotASession) => Ok(false),
        Err(SessionError::Io(error)) => Err(SessionError::Io(error)),
        _ => Ok(true),
    }
}
