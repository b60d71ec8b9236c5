//! Writing a roster to a file, without ever losing what was there.

use std::{
    fs,
    io::{self, Write as _},
    path::{Path, PathBuf},
};

use tempfile::NamedTempFile;

use super::{ImportError, calendar, document, roster::CALENDAR, roster_text};
use crate::{
    narrate::{Lang, Narrator},
    rules::{Game, Naming, WorldCalendar},
    session::{self, SessionError, files},
};

/// More links in a row than this are taken for a loop.
const MOST_LINKS: usize = 40;

#[derive(Debug)]
pub enum SaveError {
    /// The file exists, and may be overwritten if the GM says so.
    Exists,
    /// The file is a session, and is never overwritten.
    IsASession,
    /// `load` would refuse it.
    WouldNotLoad(ImportError),
    Io(io::Error),
}

impl From<io::Error> for SaveError {
    fn from(error: io::Error) -> Self {
        Self::Io(error)
    }
}

/// Written beside its place and then moved there, so a failure leaves any old file whole. A new
/// file is private, since it names the hidden, and an old one keeps its permissions.
pub fn save(path: &Path, game: &Game, lang: Lang, overwrite: bool) -> Result<(), SaveError> {
    let path = through_links(path);
    let old = match fs::metadata(&path) {
        Ok(old) => Some(old),
        Err(error) if error.kind() == io::ErrorKind::NotFound => None,
        Err(error) => return Err(error.into()),
    };
    if let Some(old) = &old {
        check_replaceable(&path, old)?;
        if !overwrite {
            return Err(SaveError::Exists);
        }
    }
    let narrator = Narrator { lang, system: game.system };
    let clock = game.clock();
    let calendar = match clock.naming {
        Naming::World(calendar) => Some(WorldCalendar { calendar, today: clock.day }),
        Naming::Counted | Naming::Real => {
            calendar_in(&path, lang).map_err(SaveError::WouldNotLoad)?
        }
    };
    let text = roster_text::write(game, calendar.as_ref(), narrator);
    super::roster::read(&text, &Game::new(game.system), narrator)
        .map_err(SaveError::WouldNotLoad)?;

    let mut draft = NamedTempFile::new_in(files::folder_of(&path))?;
    draft.as_file_mut().write_all(text.as_bytes())?;
    if let Some(old) = old {
        draft.as_file().set_permissions(old.permissions())?;
    }
    draft.as_file().sync_all()?;
    draft.persist(&path).map_err(|failure| failure.error)?;
    files::sync_name(&path);
    Ok(())
}

/// The calendar of a roster that is about to be replaced. A game that has none must not wipe it out.
fn calendar_in(path: &Path, lang: Lang) -> Result<Option<WorldCalendar>, ImportError> {
    let items = document::open(path).unwrap_or_default();
    let table = items.iter().find(|item| item.is(CALENDAR));
    table.map(|table| calendar::read(table, lang)).transpose()
}

/// Where a symbolic link leads, even if nothing is there yet.
fn through_links(path: &Path) -> PathBuf {
    let mut path = path.to_owned();
    for _ in 0..MOST_LINKS {
        let Ok(target) = fs::read_link(&path) else { break };
        path = files::folder_of(&path).join(target);
    }
    path
}

fn check_replaceable(path: &Path, file: &fs::Metadata) -> Result<(), SaveError> {
    if file.is_dir() {
        return Err(SaveError::Io(io::ErrorKind::IsADirectory.into()));
    }
    if !file.is_file() {
        return Err(SaveError::Io(io::ErrorKind::InvalidInput.into()));
    }
    // A session too damaged to be recognised still has a session's name.
    let is_named_as_one = file.len() > 0 && path.extension().is_some_and(|end| end == "jsonl");
    match session::is_session(path) {
        Err(SessionError::Io(error)) => Err(error.into()),
        Ok(false) if !is_named_as_one || starts_as_a_roster(path) => {
            if file.permissions().readonly() {
                return Err(SaveError::Io(io::ErrorKind::PermissionDenied.into()));
            }
            Ok(())
        }
        _ => Err(SaveError::IsASession),
    }
}

fn starts_as_a_roster(path: &Path) -> bool {
    super::decode::read(path, 16).is_ok_and(|start| {
        start.starts_with(b"system = ") || start.starts_with("\"система\"".as_bytes())
    })
}
