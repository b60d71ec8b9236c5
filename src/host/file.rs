//! Opening, following and syncing a session's file.

use std::path::{Path, PathBuf};

use super::Host;
use crate::session::{self, Header, News, Session, SessionError, Writer};

impl Host {
    /// Makes the file of a new game. It never overwrites one.
    pub fn create(path: &Path, header: &Header) -> Result<(), SessionError> {
        Session::create(path, header)
    }

    /// Opens a file to play on. A rescue copy that cannot go beside it goes to `spare_folder`.
    pub fn open(path: &Path, spare_folder: &Path) -> Result<Self, SessionError> {
        Session::open(path, spare_folder).map(Self::from)
    }

    /// Reads at most `most_entries` of a file, to be looked at. Every command that would write fails.
    pub fn read(path: &Path, most_entries: usize) -> Result<Self, SessionError> {
        Session::read(path, most_entries).map(Self::from)
    }

    /// Reads a file that another process writes. `first_name` is the file that was asked for, where
    /// `path` may be a rescue copy of it.
    pub fn following(path: &Path, first_name: &Path) -> Result<Self, SessionError> {
        Ok(Self { first_name: first_name.into(), ..Self::read(path, usize::MAX)? })
    }

    /// A game that lives in memory, and starts as a copy of `log`.
    pub fn scratch(log: &[u8]) -> Result<Self, SessionError> {
        Session::scratch(log).map(Self::from)
    }

    /// A game that lives in memory, and has no entries yet.
    pub fn blank(header: &Header) -> Result<Self, SessionError> {
        Session::blank(header).map(Self::from)
    }

    /// Reads whatever the other process has added.
    pub fn follow_the_file(&mut self) -> Result<News, SessionError> {
        self.session.follow(&self.first_name)
    }

    /// Waits for what was written to reach the disk.
    pub fn sync(&mut self) -> Result<(), SessionError> {
        self.session.sync()
    }

    pub fn path(&self) -> Option<PathBuf> {
        self.session.path()
    }

    /// Tells this game from any other that has had its file's name.
    pub fn seed(&self) -> u64 {
        self.session.header.seed
    }

    /// `None` for a session that is only read.
    pub fn writer(&self) -> Option<&Writer> {
        self.session.writer()
    }

    /// The line of the file at which reading had to stop.
    pub fn damaged_line(&self) -> Option<usize> {
        self.session.damaged
    }

    /// Where a half-written last line is set aside, if there is one.
    pub fn torn(&self) -> Option<PathBuf> {
        self.session.torn()
    }

    /// A rescue copy from an earlier evening, with entries that the file lacks.
    pub fn rescue_copy_with_more(&self) -> Option<PathBuf> {
        session::rescue_copy_with_more(&self.path()?)
    }
}
