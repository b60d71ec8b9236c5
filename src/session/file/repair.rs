//! Saving what can be saved of a damaged log, into a new file.

use std::{
    collections::HashMap,
    io::{BufRead, BufReader, Read},
    path::Path,
};

use serde::de::DeserializeOwned;

use super::{
    files,
    journal::{self, Journal},
    line,
    patch::{Patch, Patches},
    store::Store,
};
use crate::{
    rules::{HouseRule, System, Text},
    session::{
        Correction, DeedId, Edit, Entry, Header, Operation, Session, SessionError, dates::almanac,
    },
};

/// How much of a damaged file is searched for what its header said.
const SEARCHED: u64 = 1 << 20;

#[derive(Default)]
pub struct Repair {
    pub kept: usize,
    /// The numbers of the lines left out.
    pub lost: Vec<usize>,
    /// The numbers of the lines that failed their checksums, and were kept as they read.
    pub accepted: Vec<usize>,
    /// `Some` if the header had to be rebuilt.
    pub guesses: Option<Vec<Guess>>,
}

/// A part of a damaged header that could not be read, and was given its default.
#[derive(Debug, Clone, PartialEq)]
pub enum Guess {
    Title,
    Start,
    Seed,
    Rule(HouseRule),
}

/// Keeps every entry that can be read and can follow those kept before it. `from` is only read.
/// An error comes with the path that it is about.
pub fn repair<'a>(from: &'a Path, to: &'a Path) -> Result<Repair, (SessionError, &'a Path)> {
    let (saved, repair) = salvage_log(from).map_err(|error| (error, from))?;
    files::create(to, saved.journal.store.reader(0)).map_err(|error| (error.into(), to))?;
    Ok(repair)
}

fn salvage_log(path: &Path) -> Result<(Session, Repair), SessionError> {
    let store = Store::read_only(path)?;
    let mut repair = Repair::default();
    let (header, offset, first_line) = match Journal::open(store.clone()) {
        Ok((journal, header)) => {
            repair.accepted.clone_from(&journal.edited);
            (header, journal.end, journal.next_line())
        }
        Err(SessionError::Damaged { .. } | SessionError::UnknownRule(_)) => {
            let (header, guesses) = rebuild_header(&store, path)?;
            repair.guesses = Some(guesses);
            (header, 0, 1)
        }
        Err(error) => return Err(error),
    };
    let mut saved = Session::blank(&header)?;
    let mut reader = BufReader::new(store.reader(offset));
    let mut bytes = vec![];
    let mut renumbered = HashMap::new();
    for number in first_line.. {
        if !line::read(&mut reader, &mut bytes)? {
            break;
        }
        if !bytes.ends_with(b"\n") {
            reader.skip_until(b'\n')?;
        }
        let is_header = number == 1 && repair.guesses.is_some();
        let mut is_whole = true;
        for piece in pieces(line::bare(&bytes)) {
            if is_header && line::parse::<Entry>(piece).is_none() {
                continue;
            }
            let Some(entry) = journal::decode_entry(piece)? else {
                is_whole = false;
                continue;
            };
            if salvage_entry(entry.value, &mut saved, &mut renumbered).is_none() {
                is_whole = false;
            } else if entry.edited {
                repair.accepted.push(number);
            }
        }
        if !is_whole {
            repair.lost.push(number);
        }
    }
    repair.kept = saved.entry_count();
    Ok((saved, repair))
}

/// A line, cut where an entry starts inside it: one bad newline joins two entries. Within a JSON
/// string a quote is escaped, so nobody's text can look like such a start.
fn pieces(line: &[u8]) -> Vec<&[u8]> {
    let starts_an_entry = |at: &usize| {
        line[*at..].starts_with(b"{\"n\":") || line[*at..].starts_with(b"{\"format\":")
    };
    let mut pieces = vec![];
    let mut start = 0;
    for next in (1..line.len()).filter(starts_an_entry) {
        // The byte before it stands where the newline was, unless that is simply gone.
        let end = if line[next - 1] == b'}' { next } else { next - 1 };
        pieces.push(&line[start..end]);
        start = next;
    }
    pieces.push(&line[start..]);
    pieces.retain(|piece| !piece.is_empty());
    pieces
}

fn salvage_entry(
    old: Entry,
    saved: &mut Session,
    renumbered: &mut HashMap<u32, u32>,
) -> Option<()> {
    let operation = match old.operation {
        _ if renumbered.contains_key(&old.n) => return None,
        Operation::Undo(n) => Operation::Undo(*renumbered.get(&n)?),
        Operation::Redo(n) => Operation::Redo(*renumbered.get(&n)?),
        // If the line before it is lost, an amendment would replace the wrong deed.
        Operation::Amend(_) if !renumbered.contains_key(&old.n.checked_sub(1)?) => return None,
        Operation::Correct(correction) => {
            let own = saved.next_number();
            let new_number = |n| if n == old.n { Some(own) } else { renumbered.get(&n).copied() };
            Operation::Correct(renumber(correction, new_number)?)
        }
        operation @ (Operation::Do(_) | Operation::Amend(_)) => operation,
    };
    let entry = saved.commit(&old.text, old.author, operation, old.at).ok()?;
    renumbered.insert(old.n, entry.n);
    Some(())
}

/// A correction for a file in which entries have moved up. Its edits of lost entries go with them.
fn renumber(correction: Correction, new_number: impl Fn(u32) -> Option<u32>) -> Option<Correction> {
    let new_id = |id: DeedId| Some(DeedId { entry: new_number(id.entry)?, ..id });
    let mut edits = vec![];
    for edit in correction.edits {
        edits.extend(match edit {
            Edit::Replace { id, deed } => new_id(id).map(|id| Edit::Replace { id, deed }),
            Edit::Strike(id) => new_id(id).map(Edit::Strike),
            Edit::Insert { id, before: None, deed } => {
                Some(Edit::Insert { id: new_id(id)?, before: None, deed })
            }
            Edit::Insert { id, before: Some(before), deed } => {
                Some(Edit::Insert { id: new_id(id)?, before: Some(new_id(before)?), deed })
            }
        });
    }
    let Patches { steps, deeds } = correction.patches;
    let moved = |Patch(entry, steps)| Some(Patch(new_number(entry)?, steps));
    let patches = Patches { steps, deeds: deeds.into_iter().filter_map(moved).collect() };
    Some(Correction { of: new_number(correction.of)?, edits, patches })
}

/// The JSON value that `text` starts with, whatever follows it.
fn leading<T: DeserializeOwned>(text: &str) -> Option<T> {
    serde_json::Deserializer::from_str(text).into_iter().next()?.ok()
}

fn field<T: DeserializeOwned>(text: &str, key: &str) -> Option<T> {
    leading(text.split_once(&format!("\"{key}\":"))?.1)
}

/// Reads each part of the header that is still whole, and gives the rest their defaults.
fn rebuild_header(store: &Store, path: &Path) -> Result<(Header, Vec<Guess>), SessionError> {
    let mut bytes = vec![];
    store.reader(0).take(SEARCHED).read_to_end(&mut bytes)?;
    let start = String::from_utf8_lossy(&bytes);
    let text = start.split("\"step\":").next().unwrap_or_default();
    let mut rules: Vec<HouseRule> =
        text.match_indices("{\"name\":").filter_map(|(at, _)| leading(&text[at..])).collect();
    // A damaged header's house rules also show which system it is, and so do the entries.
    let has_its_rules = |system: &System| rules.iter().any(|rule| system.check_rule(rule).is_ok());
    let has_its_entries = |system: &System| start.contains(&format!("{{\"{}\":", system.id()));
    let system = field(text, "system")
        .or_else(|| System::ALL.into_iter().find(has_its_rules))
        .or_else(|| System::ALL.into_iter().find(has_its_entries))
        .ok_or(SessionError::NotASession)?;
    rules.retain(|rule| system.check_rule(rule).is_ok());

    let file_name = path.file_stem().unwrap_or_default().to_string_lossy();
    let mut header = Header::new(system, &file_name, &rules);
    let mut guesses = vec![];
    match field(text, "title") {
        Some(title) => header.title = title,
        None => guesses.push(Guess::Title),
    }
    match field::<Option<Text>>(text, "start") {
        Some(start) if almanac(start.as_deref()).is_some() => header.start = start,
        _ => guesses.push(Guess::Start),
    }
    match field(text, "seed") {
        Some(seed) => header.seed = seed,
        None => guesses.push(Guess::Seed),
    }
    let unread = header.rules.iter().filter(|rule| !rules.contains(rule));
    guesses.extend(unread.cloned().map(Guess::Rule));
    Ok((header, guesses))
}
