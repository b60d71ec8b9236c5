//! Files that people prepare: rosters and Chummer saves, and the tolerant reading of typed TOML
//! that themes and the configuration share.

mod chummer;
mod decode;
pub mod document;
mod paths;
mod roster;
mod save;

use std::{
    fmt,
    path::{Path, PathBuf},
};

pub use decode::{check_size, text as decode_text};
pub use paths::{complete_path, expand_home};
pub use roster::house_rules;
pub use save::{SaveError, save};

use crate::{
    narrate::{Narrator, say, shown},
    rules::{Game, Roster, System, text::clean},
};

/// What is wrong with a file, and where.
#[derive(Debug, Clone, PartialEq)]
pub struct ImportError {
    /// Left out where the text names the file itself.
    pub file: Option<PathBuf>,
    pub line: Option<usize>,
    pub text: String,
}

impl ImportError {
    pub fn at(line: usize, text: String) -> Self {
        Self { file: None, line: Some(line), text }
    }

    #[must_use]
    pub fn in_file(self, path: &Path) -> Self {
        Self { file: Some(path.into()), ..self }
    }
}

impl From<String> for ImportError {
    fn from(text: String) -> Self {
        Self { file: None, line: None, text }
    }
}

impl fmt::Display for ImportError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(file) = &self.file {
            let line = self.line.map(|line| format!(":{line}")).unwrap_or_default();
            write!(f, "{}{line}: ", shown(file))?;
        }
        f.write_str(&clean(&self.text))
    }
}

#[derive(Debug)]
pub struct Import {
    pub roster: Roster,
    /// A summary for the GM.
    pub summary: Vec<String>,
    /// What was not understood, and so left out.
    pub doubts: Vec<String>,
}

/// Reads a roster or a Chummer save, whichever the file turns out to hold.
pub fn load(path: &Path, game: &Game, narrator: Narrator) -> Result<Import, ImportError> {
    let lang = narrator.lang;
    let named_chummer = path
        .extension()
        .is_some_and(|extension| extension.to_string_lossy().to_lowercase().starts_with("chum5"));
    let head = decode::read(path, 64, lang)?;
    let is_chummer =
        named_chummer || chummer::is_packed(&head) || decode::first_letter(&head) == Some(b'<');
    let bytes =
        decode::read(path, if is_chummer { chummer::LARGEST } else { document::LARGEST }, lang)?;
    let import = if !is_chummer {
        roster::read(&bytes, game, narrator).map(|roster| Import {
            roster,
            summary: vec![],
            doubts: vec![],
        })
    } else if narrator.system == System::Shadowrun {
        chummer::read(bytes, narrator)
    } else {
        Err(say!(lang, "chummer-wrong-system").into())
    };
    import.map_err(|error| error.in_file(path))
}

#[cfg(test)]
pub use {chummer::read as read_chummer, roster::read as read_roster};
