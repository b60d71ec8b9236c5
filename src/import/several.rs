//! Reading all that one `load` names: a file, several, or a folder.

use std::{fs, path::PathBuf};

use super::{Import, ImportError, expand_home, load, paths::is_loadable};
use crate::{
    command::Files,
    narrate::{Message, Narrator, message, name_list, say},
    rules::{
        Game, Text,
        text::{same, split_number},
    },
};

const MOST_FILES: usize = 100;

/// A folder stands for the loadable files directly in it, in the order of their names.
fn paths(files: &Files) -> Result<Vec<PathBuf>, ImportError> {
    let whole = expand_home(&files.whole);
    let each: Vec<_> = files.each.iter().map(|path| expand_home(path)).collect();
    let are_several = !whole.exists() && each.iter().any(|path| path.exists());
    let mut paths = vec![];
    for path in if are_several { each } else { vec![whole] } {
        if !path.is_dir() {
            paths.push(path);
            continue;
        }
        let entries = fs::read_dir(&path).map_err(|error| Message::of_io_error(&error, &path))?;
        let inside = entries.flatten().map(|entry| entry.path());
        let mut inside: Vec<_> =
            inside.filter(|file| is_loadable(file)).take(MOST_FILES + 1).collect();
        if inside.is_empty() {
            return Err(ImportError::from(message!("folder-empty")).in_file(&path));
        }
        inside.sort();
        paths.append(&mut inside);
    }
    if paths.len() > MOST_FILES {
        return Err(message!("limit-files", limit = MOST_FILES).into());
    }
    Ok(paths)
}

/// Several files come as one roster, so that a fault in any of them loads none.
pub fn load_all(files: &Files, game: &Game, narrator: Narrator) -> Result<Import, ImportError> {
    let mut all = Import::default();
    for path in paths(files)? {
        let mut import = load(&path, files.encoding, game, narrator)?;
        import.number_on(&all.names(), narrator);
        all.take_in(import).map_err(|error| error.in_file(&path))?;
    }
    if files.offstage {
        all.put_offstage(game, narrator);
    }
    Ok(all)
}

impl Import {
    fn names(&self) -> Vec<Text> {
        let characters = self.roster.characters.iter().filter(|one| !one.template);
        characters.map(|one| one.name.clone()).collect()
    }

    fn take_in(&mut self, other: Self) -> Result<(), ImportError> {
        let (ours, theirs) = (&mut self.roster, other.roster);
        let earlier = ours.characters.len();
        for character in theirs.characters {
            let mut others = ours.characters[..earlier].iter();
            if others
                .any(|one| one.template == character.template && same(&one.name, &character.name))
            {
                return Err(message!("files-share-a-name", name = character.name).into());
            }
            ours.characters.push(character);
        }
        ours.rules.extend(theirs.rules);
        ours.hard.extend(theirs.hard);
        ours.herbs.extend(theirs.herbs);
        ours.calendar = theirs.calendar.or(ours.calendar.take());
        ours.field = theirs.field.or(ours.field.take());
        self.summary.extend(other.summary);
        self.doubts.extend(other.doubts);
        self.is_shown_first |= other.is_shown_first;
        Ok(())
    }

    /// A squad whose numbers are `taken` gets the next ones. Otherwise the guards of one scene would
    /// rewrite the sheets of another's.
    fn number_on(&mut self, taken: &[Text], narrator: Narrator) {
        let number = |name: &Text| split_number(name).1.parse::<u32>().ok();
        let stem = |name: &Text| split_number(name).0.to_owned();
        let mut clashing: Vec<_> = self.names();
        clashing
            .retain(|name| number(name).is_some() && taken.iter().any(|other| same(other, name)));
        let mut renamed = vec![];
        for character in &mut self.roster.characters {
            let squad = stem(&character.name);
            let Some(own) = number(&character.name).filter(|_| !character.template) else {
                continue;
            };
            if clashing.iter().any(|name| same(&stem(name), &squad)) {
                let namesakes = taken.iter().filter(|name| same(&stem(name), &squad));
                let highest = namesakes.filter_map(number).max().unwrap_or(0);
                character.name = format!("{squad}{}", highest.saturating_add(own)).as_str().into();
                renamed.push(character.name.clone());
            }
        }
        if !renamed.is_empty() {
            self.summary.push(say!(
                narrator.lang,
                "import-numbered-on",
                names = name_list(&renamed)
            ));
        }
    }

    /// Everyone in it is prepared for later. Its field is left out, since the players would see that.
    pub fn put_offstage(&mut self, game: &Game, narrator: Narrator) {
        let taken: Vec<_> = game.characters.iter().map(|one| one.name.clone()).collect();
        self.number_on(&taken, narrator);
        for character in &mut self.roster.characters {
            character.offstage = !character.template;
        }
        if self.roster.field.take().is_some() {
            self.doubts.push(say!(narrator.lang, "import-field-not-laid"));
        }
    }
}
