//! The GM's library: a folder of files that `load` could read, whose characters any game may copy.

use std::{
    cell::RefCell,
    fs,
    path::{Path, PathBuf},
    rc::Rc,
    time::SystemTime,
};

use super::ImportError;
use crate::{
    command::{Library, LibraryContents, LibraryFoe},
    narrate::{Message, Narrator, message, message_id},
    rules::{Game, RosterCharacter, Template},
};

const MOST_FILES: usize = 1_000;
/// How many folders deep a file may lie, so that each system or campaign can have its own.
const DEEPEST: usize = 3;

/// The files, each with when it was last changed and its length.
type Listing = Vec<(PathBuf, Option<SystemTime>, u64)>;

/// Nothing is read until a line asks for a foe, and then again only if a file has changed.
pub struct LibraryFolder {
    path: PathBuf,
    last_read: RefCell<Option<(Narrator, Listing, Rc<LibraryContents>)>>,
}

/// Hidden files and editors' backups are passed over.
fn list(folder: &Path, depth: usize, listing: &mut Listing) {
    for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
        let name = entry.file_name().to_string_lossy().into_owned();
        if name.starts_with(['.', '#', '~']) || name.ends_with('~') || listing.len() > MOST_FILES {
            continue;
        }
        match fs::metadata(entry.path()) {
            Ok(kind) if kind.is_dir() && depth > 1 => list(&entry.path(), depth - 1, listing),
            Ok(file) => listing.push((entry.path(), file.modified().ok(), file.len())),
            Err(_) => listing.push((entry.path(), None, 0)),
        }
    }
}

/// One library serves both systems, so a file of the other is no fault.
fn is_of_the_other_system(error: &ImportError) -> bool {
    let ids = [
        message_id!("roster-wrong-system"),
        message_id!("import-wrong-system"),
        message_id!("chummer-wrong-system"),
    ];
    matches!(&error.problem, Message::Catalogued(id, _) if ids.contains(id))
}

fn template(character: RosterCharacter) -> Template {
    Template {
        name: character.name,
        sheet: character.sheet.into(),
        hidden: character.hidden.unwrap_or(false),
        shows_on_attack: character.shows_on_attack,
        side: character.side,
    }
}

impl LibraryFolder {
    pub fn new(path: &Path) -> Self {
        Self { path: path.into(), last_read: RefCell::default() }
    }

    fn read(&self, listing: &Listing, narrator: Narrator) -> LibraryContents {
        let mut contents = LibraryContents::default();
        if listing.len() > MOST_FILES {
            let error = ImportError::from(message!("limit-library", limit = MOST_FILES));
            contents.faults.push(error.in_file(&self.path).describe(narrator.lang));
            return contents;
        }
        let game = Game::new(narrator.system);
        for (file, ..) in listing {
            match super::load(file, None, &game, narrator) {
                Ok(import) => {
                    let is_alone = import.roster.characters.len() == 1;
                    for character in import.roster.characters {
                        let mut doubts = import.doubts.clone();
                        doubts.retain(|doubt| is_alone || doubt.starts_with(&*character.name));
                        let (template, file) = (template(character), file.clone());
                        contents.foes.push(LibraryFoe { template, file, doubts });
                    }
                }
                Err(error) if is_of_the_other_system(&error) => {}
                Err(error) => {
                    // The folder's path would fill the line.
                    let name = file.strip_prefix(&self.path).unwrap_or(file);
                    contents.faults.push(error.in_file(name).describe(narrator.lang));
                }
            }
        }
        contents
    }
}

impl Library for LibraryFolder {
    fn contents(&self, narrator: Narrator) -> Rc<LibraryContents> {
        let mut listing = vec![];
        list(&self.path, DEEPEST, &mut listing);
        listing.sort();
        let mut last_read = self.last_read.borrow_mut();
        if let Some((its_narrator, its_listing, contents)) = &*last_read
            && (*its_narrator, its_listing) == (narrator, &listing)
        {
            return contents.clone();
        }
        let contents = Rc::new(self.read(&listing, narrator));
        *last_read = Some((narrator, listing, contents.clone()));
        contents
    }
}
