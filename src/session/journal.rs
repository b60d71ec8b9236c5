//! The entries of a session as lines in a store. Old ones are kept only as offsets.

use std::{
    cell::RefCell,
    io::{BufRead, BufReader, Read},
    rc::Rc,
};

use serde::{Deserialize, Serialize, de::DeserializeOwned};

use super::{Entry, Fault, Header, store::Store};
use crate::rules::Format;

pub const LONGEST_LINE: u64 = 32 << 20;
const LONGEST_HEADER: u64 = 1 << 20;
/// Enough for undo and the roll log to stay off the disk.
const CACHED: usize = 256;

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
    /// The length of the half-written line after `end`.
    pub torn: u64,
    cache: RefCell<Vec<Option<Rc<Entry>>>>,
}

pub fn encode(value: &impl Serialize) -> Result<Vec<u8>, Fault> {
    let mut line = serde_json::to_vec(value).map_err(std::io::Error::from)?;
    line.push(b'\n');
    if line.len() as u64 > LONGEST_LINE { Err(Fault::LineTooLong) } else { Ok(line) }
}

/// A line without the marks that editors leave around it.
pub fn bare(line: &[u8]) -> &[u8] {
    line.strip_prefix("\u{feff}".as_bytes()).unwrap_or(line).trim_ascii()
}

pub fn decode<T: DeserializeOwned>(line: &[u8]) -> Option<T> {
    serde_json::from_str(std::str::from_utf8(bare(line)).ok()?).ok()
}

fn check_format(line: &[u8]) -> Result<(), Fault> {
    #[derive(Deserialize)]
    struct Stamp {
        format: Format,
    }
    match decode(line) {
        Some(Stamp { format }) if format > Format::NEWEST => Err(Fault::Newer { format }),
        _ => Ok(()),
    }
}

/// `None` if the line holds no entry, and a fault if it holds one of a newer format.
pub fn decode_entry(line: &[u8]) -> Result<Option<Entry>, Fault> {
    match decode::<Entry>(line) {
        Some(entry) if entry.format.is_none() => Ok(Some(entry)),
        entry => check_format(line).map(|()| entry),
    }
}

/// Reads one line of at most `longest` bytes into `line`, and says whether there was any.
pub fn read_line(
    reader: &mut impl BufRead,
    line: &mut Vec<u8>,
    longest: u64,
) -> Result<bool, Fault> {
    line.clear();
    Ok(reader.take(longest).read_until(b'\n', line)? > 0)
}

impl Journal {
    /// Reads the header, and nothing more.
    pub fn open(store: Store) -> Result<(Self, Header), Fault> {
        let (mut reader, mut line) = (BufReader::new(store.reader(0).take(LONGEST_HEADER)), vec![]);
        let cache = RefCell::new(vec![None; CACHED]);
        let mut journal =
            Self { store, places: vec![], end: 0, lines: 0, unclosed: false, torn: 0, cache };
        while read_line(&mut reader, &mut line, LONGEST_HEADER)? {
            journal.pass(&line);
            if !bare(&line).is_empty() {
                break;
            }
        }
        check_format(&line)?;
        let header = decode(&line)
            .filter(|it: &Header| it.format >= Format::ONE)
            .ok_or(Fault::NotASession)?;
        Ok((journal, header))
    }

    pub fn len(&self) -> usize {
        self.places.len()
    }

    /// The number of the line after the last one accepted.
    pub fn next_line(&self) -> usize {
        self.lines + 1
    }

    /// Moves past a line that holds no entry.
    pub fn pass(&mut self, line: &[u8]) {
        self.end += line.len() as u64;
        self.unclosed = !line.ends_with(b"\n");
        self.lines += usize::from(!self.unclosed);
    }

    /// Moves past the line that holds `entry`.
    pub fn accept(&mut self, line: &[u8], entry: Rc<Entry>) {
        self.places.push((self.end, line.len() as u32));
        self.pass(line);
        self.remember(entry);
    }

    fn remember(&self, entry: Rc<Entry>) {
        let slot = entry.n as usize % CACHED;
        self.cache.borrow_mut()[slot] = Some(entry);
    }

    /// Writes an entry, and returns its line for [`Journal::accept`].
    pub fn write(&mut self, entry: &Entry) -> Result<Vec<u8>, Fault> {
        let mut line = encode(entry)?;
        if self.unclosed {
            line.insert(0, b'\n');
        }
        self.store.append(self.end, &mut self.torn, &line)?;
        Ok(line)
    }

    pub fn entry(&self, n: u32) -> Result<Rc<Entry>, Fault> {
        if let Some(entry) =
            self.cache.borrow()[n as usize % CACHED].as_ref().filter(|it| it.n == n)
        {
            return Ok(entry.clone());
        }
        let &(offset, length) = self.places.get(n as usize - 1).ok_or(Fault::Changed)?;
        let mut line = vec![0; length as usize];
        self.store.reader(offset).read_exact(&mut line)?;
        let entry: Rc<Entry> =
            decode(&line).filter(|it: &Entry| it.n == n).ok_or(Fault::Changed)?.into();
        self.remember(entry.clone());
        Ok(entry)
    }
}
