//! Keeping the host's session and its file in step.

use std::path::Path;

use super::Host;
use crate::session::{News, Session, SessionError};

impl Host {
    /// For a session that another process writes. `first_name` is the file that was asked for, where
    /// `session` may be a rescue copy of it.
    pub fn following(session: Session, first_name: &Path) -> Self {
        Self { first_name: first_name.into(), ..Self::from(session) }
    }

    /// Reads whatever the other process has added.
    pub fn follow_the_file(&mut self) -> Result<News, SessionError> {
        self.session.follow(&self.first_name)
    }

    /// Waits for what was written to reach the disk.
    pub fn sync(&mut self) -> Result<(), SessionError> {
        self.session.sync()
    }
}
