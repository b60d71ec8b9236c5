//! The lines of a session: its header, and its entries by number.
//!
//! Invariants:
//! - Lines are only ever added at the end. Nothing before `end` is rewritten.
//! - Entry `n` is the `n`th accepted entry, so numbers have no gaps.
//! - Bytes past `end` are a line that was cut off in mid-write. It was never shown, and is set
//!   aside before anything follows it.
//!
//! Limits: an entry is kept in memory only as its offset and length, and read again when it is
//! wanted, with the latest few hundred and any long correction cached.
//! A line is at most [`line::LONGEST_LINE`].

use std::{
    cell::RefCell,
    collections::BTreeMap,
    io::{BufReader, Read},
    rc::Rc,
};

use serde_json::Value;

use super::{
    line::{self, Decoded},
    store::Store,
};
use crate::session::{Entry, Format, Header, Operation, SessionError};

const LONGEST_HEADER: u64 = 1 << 20;
/// Enough for undo and the roll log to stay off the disk.
const CACHED: usize = 256;
/// A correction longer than this stays in memory, or it would be read again for each of its deeds.
const LONG_CORRECTION: usize = 16 << 10;

/// Enough to tell whether some bytes are still the same.
#[derive(Default)]
struct Fingerprint {
    length: usize,
    checksum: u32,
}

impl Fingerprint {
    fn add(&mut self, bytes: &[u8]) {
        let mut hasher = crc32fast::Hasher::new_with_initial(self.checksum);
        hasher.update(bytes);
        self.checksum = hasher.finalize();
        self.length += bytes.len();
    }
}

pub struct Journal {
    pub store: Store,
    /// Where each entry starts, and its length.
    places: Vec<(u64, u32)>,
    /// Just past the last line that was accepted.
    pub end: u64,
    /// Lines up to `end` that a newline has closed.
    lines: usize,
    /// Whether the last line lacks only its newline.
    unclosed: bool,
    last_line: Fingerprint,
    /// Whether a half-written line follows `end`.
    pub torn: bool,
    /// The numbers of the lines that fail their checksums.
    pub edited: Vec<usize>,
    cache: RefCell<Vec<Option<Rc<Entry>>>>,
    long_corrections: BTreeMap<u32, Rc<Entry>>,
}

/// `None` if the line holds no entry, and an error if it holds one of a newer format.
pub fn decode_entry(bytes: &[u8]) -> Result<Option<Decoded<Entry>>, SessionError> {
    let decoded = line::decode::<Entry>(bytes);
    if decoded.as_ref().is_none_or(|entry| entry.value.format > Some(Format::NEWEST)) {
        line::check_format(bytes)?;
    }
    Ok(decoded)
}

/// Whether a file with no sound header starts as only a session does.
pub fn resembles_a_session(store: &Store) -> bool {
    let mut start = vec![];
    _ = store.reader(0).take(LONGEST_HEADER).read_to_end(&mut start);
    let start = String::from_utf8_lossy(line::bare(&start));
    start.starts_with("{\"format\":")
        || start.contains("\"step\":{")
        || start.contains("\"seed\":") && start.contains("\"system\":")
}

impl Journal {
    /// Reads the header, and nothing more.
    pub fn open(store: Store) -> Result<(Self, Header), SessionError> {
        let mut reader = BufReader::new(store.reader(0).take(LONGEST_HEADER));
        let mut bytes = vec![];
        let mut journal = Self {
            store,
            places: vec![],
            end: 0,
            lines: 0,
            unclosed: false,
            last_line: Fingerprint::default(),
            torn: false,
            edited: vec![],
            cache: RefCell::new(vec![None; CACHED]),
            long_corrections: BTreeMap::new(),
        };
        while line::read(&mut reader, &mut bytes)? && line::bare(&bytes).is_empty() {
            journal.move_past(&bytes);
        }
        line::check_format(&bytes)?;
        let number = journal.next_line();
        let header = line::decode::<Header>(&bytes).filter(|header| header.value.is_sound());
        let Some(Decoded { value: header, edited }) = header else {
            let damaged = resembles_a_session(&journal.store);
            return Err(if damaged {
                SessionError::Damaged { line: number }
            } else {
                SessionError::NotASession
            });
        };
        if let Some(rule) = header.unknown_rule() {
            return Err(SessionError::UnknownRule(rule.name.clone()));
        }
        if edited {
            journal.edited.push(number);
        }
        journal.move_past(&bytes);
        Ok((journal, header))
    }

    pub fn len(&self) -> usize {
        self.places.len()
    }

    /// The number of the line after the last one accepted.
    pub fn next_line(&self) -> usize {
        self.lines + 1
    }

    /// Counts a line as read.
    pub fn move_past(&mut self, bytes: &[u8]) {
        self.end += bytes.len() as u64;
        self.unclosed = !bytes.ends_with(b"\n");
        self.lines += usize::from(!self.unclosed);
        // Any blank line looks like any other, so one is remembered with the line before it.
        if !line::bare(bytes).is_empty() {
            self.last_line = Fingerprint::default();
        }
        self.last_line.add(bytes);
    }

    /// Counts a line as read, and notes that it holds the next entry.
    pub fn push_entry(&mut self, bytes: &[u8], entry: Rc<Entry>) {
        self.places.push((self.end, bytes.len() as u32));
        self.move_past(bytes);
        if bytes.len() > LONG_CORRECTION && matches!(entry.operation, Operation::Correct(_)) {
            self.long_corrections.insert(entry.n, entry.clone());
        }
        self.remember(entry);
    }

    /// Whether the last line is still where it was read. An edit that changes the length of any
    /// line moves it.
    pub fn ends_as_it_did(&self) -> bool {
        let Fingerprint { length, checksum } = self.last_line;
        let mut bytes = vec![0; length];
        let read = self.store.reader(self.end - length as u64).read_exact(&mut bytes);
        read.is_ok() && crc32fast::hash(&bytes) == checksum
    }

    fn remember(&self, entry: Rc<Entry>) {
        let slot = entry.n as usize % CACHED;
        self.cache.borrow_mut()[slot] = Some(entry);
    }

    /// Writes an encoded line, and returns the bytes for [`Journal::push_entry`].
    pub fn write(&mut self, mut bytes: Vec<u8>) -> Result<Vec<u8>, SessionError> {
        if self.unclosed {
            bytes.insert(0, b'\n');
        }
        self.store.append(self.end, &bytes)?;
        self.torn = false;
        Ok(bytes)
    }

    pub fn entry(&self, n: u32) -> Result<Rc<Entry>, SessionError> {
        if let Some(entry) = &self.cache.borrow()[n as usize % CACHED]
            && entry.n == n
        {
            return Ok(entry.clone());
        }
        if let Some(entry) = self.long_corrections.get(&n) {
            return Ok(entry.clone());
        }
        let entry = line::parse::<Entry>(&self.line(n)?).filter(|entry| entry.n == n);
        let entry = Rc::new(entry.ok_or(SessionError::Changed)?);
        self.remember(entry.clone());
        Ok(entry)
    }

    /// An entry just as its line has it, whatever format that is in.
    pub fn json(&self, n: u32) -> Result<Value, SessionError> {
        line::parse(&self.line(n)?).ok_or(SessionError::Changed)
    }

    fn line(&self, n: u32) -> Result<Vec<u8>, SessionError> {
        let place = (n as usize).checked_sub(1).and_then(|index| self.places.get(index));
        let &(offset, length) = place.ok_or(SessionError::Changed)?;
        let mut bytes = vec![0; length as usize];
        self.store.reader(offset).read_exact(&mut bytes).map_err(|_| SessionError::Changed)?;
        Ok(bytes)
    }
}
