//! Files that people prepare: rosters, spreadsheets, stat blocks, Chummer saves and calendars,
//! and the tolerant reading of typed TOML that themes and the configuration share.

mod calendar;
mod chummer;
mod decode;
pub mod document;
mod field;
mod fudge_sheet;
mod json;
mod library;
mod markup;
mod paths;
mod prose;
mod reading;
mod roster;
mod roster_text;
mod save;
mod several;
mod simple_calendar;
mod spreadsheet;
mod stat_block;

use std::path::{Path, PathBuf};

pub use decode::{check_size, plain as plain_text, text as decode_text};
use encoding_rs::Encoding;
pub use library::LibraryFolder;
pub use paths::{complete_path, expand_home};
pub use roster::house_rules;
pub use save::{SaveError, save};
pub use several::load_all;
use stat_block::StatBlocks;

use crate::{
    narrate::{Lang, Message, Narrator, message, name_list, say, shown},
    rules::{Game, Roster, System, Text, text::clean},
};

/// What is wrong with a file, and where.
#[derive(Debug, Clone, PartialEq)]
pub struct ImportError {
    /// Left out where the problem names the file itself.
    pub file: Option<PathBuf>,
    pub line: Option<usize>,
    pub problem: Message,
    /// The file is not in UTF-8, and its encoding was not named, so it may only have been misread.
    pub may_be_the_encoding: bool,
}

impl ImportError {
    pub fn at(line: usize, problem: Message) -> Self {
        Self { line: Some(line), ..problem.into() }
    }

    #[must_use]
    pub fn in_file(self, path: &Path) -> Self {
        Self { file: Some(path.into()), ..self }
    }

    /// The file, the line and the problem, as a compiler would give them.
    pub fn describe(&self, lang: Lang) -> String {
        let problem = lang.word(&self.problem);
        let problem = clean(&problem);
        match (&self.file, self.line) {
            (Some(file), Some(line)) => format!("{}:{line}: {problem}", shown(file)),
            (Some(file), None) => format!("{}: {problem}", shown(file)),
            (None, Some(line)) => format!("{line}: {problem}"),
            (None, None) => problem,
        }
    }
}

impl From<Message> for ImportError {
    fn from(problem: Message) -> Self {
        Self { file: None, line: None, problem, may_be_the_encoding: false }
    }
}

#[derive(Debug, Clone, Default)]
pub struct Import {
    pub roster: Roster,
    /// A summary for the GM.
    pub summary: Vec<String>,
    /// What was not understood, and so left out.
    pub doubts: Vec<String>,
    /// The file may have been misread, since it is loose text or its encoding was guessed. The screen
    /// shows what was understood before anything is added.
    pub is_shown_first: bool,
}

/// Reads whatever kind of characters the file turns out to hold.
pub fn load(
    path: &Path,
    encoding: Option<&'static Encoding>,
    game: &Game,
    narrator: Narrator,
) -> Result<Import, ImportError> {
    let named_chummer = path
        .extension()
        .is_some_and(|extension| extension.to_string_lossy().to_lowercase().starts_with("chum5"));
    let head = decode::read(path, 64)?;
    let is_chummer = named_chummer || chummer::is_packed(&head) || chummer::starts_as_a_save(&head);
    let bytes = decode::read(path, if is_chummer { chummer::LARGEST } else { document::LARGEST })?;
    let import = if !is_chummer {
        decoded(&bytes, encoding, path, game, narrator).map_err(|error| ImportError {
            may_be_the_encoding: encoding.is_none()
                && bytes.len() <= document::LARGEST
                && str::from_utf8(&bytes).is_err(),
            ..error
        })
    } else if narrator.system == System::Shadowrun {
        chummer::read(bytes, game, narrator)
    } else {
        Err(message!("chummer-wrong-system").into())
    };
    import.map_err(|error| error.in_file(path))
}

/// Any file that people type. A guess at its encoding is told with the names that came of it.
fn decoded(
    bytes: &[u8],
    encoding: Option<&'static Encoding>,
    path: &Path,
    game: &Game,
    narrator: Narrator,
) -> Result<Import, ImportError> {
    let lang = narrator.lang;
    decode::check_size(bytes, document::LARGEST)?;
    let decode::Decoded { text, guessed } = decode::text(bytes, encoding)?;
    let mut import = typed(&text, path, game, narrator)?;
    let Some(encoding) = guessed.map(Encoding::name) else { return Ok(import) };
    let names: Vec<_> = import.roster.characters.iter().map(|one| one.name.clone()).collect();
    // No language has a name of nothing but accented Latin letters, such as "Èâàí".
    let is_garbled = |name: &&Text| {
        let mut letters = name.chars().filter(|letter| letter.is_alphabetic()).peekable();
        letters.peek().is_some() && letters.all(|letter| ('À'..='ž').contains(&letter))
    };
    if let Some(name) = names.iter().find(is_garbled) {
        return Err(message!("file-garbled", encoding, name).into());
    }
    let guess = say!(lang, "file-encoding-guessed", encoding);
    import.doubts.push([guess, name_list(&names)].join(" ").trim_end().into());
    Ok(Import { is_shown_first: true, ..import })
}

/// A roster; or else, unless the file says that it is one, a calendar in JSON, a spreadsheet or a
/// stat block.
fn typed(text: &str, path: &Path, game: &Game, narrator: Narrator) -> Result<Import, ImportError> {
    let not_a_roster = match roster::read(text, game, narrator) {
        Ok(roster) => return Ok(Import { roster, ..Import::default() }),
        Err(error) => error,
    };
    if json::is_one(text) {
        return json::read(text, narrator.lang);
    }
    let is_meant_as_toml = path
        .extension()
        .is_some_and(|extension| extension.eq_ignore_ascii_case("toml"))
        || text.lines().any(|line| {
            line.trim_start().starts_with("[[") || ["[calendar]", "[field]"].contains(&line.trim())
        });
    if is_meant_as_toml {
        return Err(not_a_roster);
    }
    written(text, narrator).unwrap_or_else(|| Err(message!("import-unknown").into()))
}

/// A spreadsheet, stat blocks or FUDGE sheets. `None` if the text is none of those.
pub fn written(text: &str, narrator: Narrator) -> Option<Result<Import, ImportError>> {
    let table = spreadsheet::Table::find(text);
    // A table of weapons inside a stat block may have a column of names too.
    if let Some(table) = &table
        && (narrator.system == System::Fudge || stat_block::names_attributes(&table.headings))
    {
        return Some(table.read(narrator));
    }
    let lines = prose::lines(text);
    let other_system = match narrator.system {
        System::Shadowrun => {
            if let Some(blocks) = StatBlocks::find(&lines) {
                return Some(blocks.and_then(|blocks| blocks.read(narrator)));
            }
            if let Some(table) = table {
                return Some(table.read(narrator));
            }
            fudge_sheet::is_one(&lines).then_some(System::Fudge)?
        }
        System::Fudge if fudge_sheet::is_one(&lines) => {
            return Some(fudge_sheet::read(&lines, narrator));
        }
        System::Fudge => StatBlocks::find(&lines).map(|_| System::Shadowrun)?,
    };
    let theirs = Narrator { system: other_system, ..narrator }.system_name();
    Some(Err(message!("import-wrong-system", theirs, ours = narrator.system_name()).into()))
}

#[cfg(test)]
pub use {chummer::read as read_chummer, roster::read as read_roster};
