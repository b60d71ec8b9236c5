//! The two private files beside a session: its links, and what was waiting for the players.

use std::{
    fs, io,
    path::{Path, PathBuf},
};

use crate::{
    app::GameScreen,
    host::{Host, Unfinished},
    session::files,
    web::{Links, read_json, write_json},
};

fn unfinished_path(session: &Path) -> PathBuf {
    files::beside(session, ".waiting")
}

/// What they were last written with, so that a turn that changes neither writes nothing.
#[derive(Default)]
pub struct KeptFiles {
    links: Option<(PathBuf, Links)>,
    unfinished: Option<Unfinished>,
}

impl KeptFiles {
    /// A game with no file keeps nothing.
    pub fn keep(&mut self, host: &Host, links: &Links) -> io::Result<()> {
        let Some(session) = host.path() else { return Ok(()) };
        if !self.links.as_ref().is_some_and(|(path, kept)| *path == session && kept == links) {
            links.save(&session)?;
            self.links = Some((session.clone(), links.clone()));
            self.unfinished = None;
        }
        let unfinished = host.unfinished();
        if self.unfinished.as_ref() != Some(&unfinished) {
            keep_unfinished(&session, &unfinished)?;
            self.unfinished = Some(unfinished);
        }
        Ok(())
    }
}

/// There is no file while nothing waits.
pub fn keep_unfinished(session: &Path, unfinished: &Unfinished) -> io::Result<()> {
    let path = unfinished_path(session);
    if *unfinished != Unfinished::default() {
        write_json(&path, unfinished)?;
    } else if path.exists() {
        fs::remove_file(path)?;
    }
    Ok(())
}

impl GameScreen {
    /// What was waiting for the players when the game last stopped, if it has not gone on since.
    pub(super) fn left_unfinished(&self) -> Option<Unfinished> {
        let unfinished = read_json(&unfinished_path(&self.host.path()?)).ok()??;
        self.host.can_take_up(&unfinished).then_some(unfinished)
    }
}
