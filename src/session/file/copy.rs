//! The writer's own copy of its session, which no other program can reach.
//!
//! Old entries are read from it, so undo and replay go on working whatever happens to the file, and
//! a file that is deleted or overwritten can be written again in full.

use std::{
    fs::File,
    io::{self, BufRead, BufReader, Read},
    os::unix::fs::FileExt,
};

/// A longer session is copied to a file with no name, to keep it out of memory.
const MOST_IN_MEMORY: u64 = 1 << 20;

#[derive(Debug, Default)]
pub struct PrivateCopy {
    /// The first `on_disk` bytes.
    start: Option<File>,
    on_disk: u64,
    rest: Vec<u8>,
}

impl From<Vec<u8>> for PrivateCopy {
    fn from(rest: Vec<u8>) -> Self {
        Self { rest, ..Self::default() }
    }
}

impl PrivateCopy {
    /// Copies a file that has just been opened. A full temporary folder costs memory, and does not
    /// keep the game from opening.
    pub fn of(mut file: &File) -> io::Result<Self> {
        if file.metadata()?.len() > MOST_IN_MEMORY
            && let Ok(mut start) = tempfile::tempfile()
            && let Ok(on_disk) = io::copy(&mut file, &mut start)
        {
            return Ok(Self { start: Some(start), on_disk, rest: vec![] });
        }
        let mut bytes = vec![];
        io::Seek::rewind(&mut file)?;
        file.read_to_end(&mut bytes)?;
        Ok(bytes.into())
    }

    pub fn len(&self) -> u64 {
        self.on_disk + self.rest.len() as u64
    }

    pub fn truncate(&mut self, length: u64) {
        self.on_disk = self.on_disk.min(length);
        self.rest.truncate((length - self.on_disk) as usize);
    }

    pub fn push(&mut self, bytes: &[u8]) {
        self.rest.extend_from_slice(bytes);
    }

    pub fn read_at(&self, buffer: &mut [u8], offset: u64) -> io::Result<usize> {
        match &self.start {
            Some(start) if offset < self.on_disk => {
                let count = (self.on_disk - offset).min(buffer.len() as u64) as usize;
                start.read_at(&mut buffer[..count], offset)
            }
            _ => self.rest.get((offset - self.on_disk) as usize..).unwrap_or_default().read(buffer),
        }
    }

    pub fn reader(&self, offset: u64) -> impl Read {
        Reader { read_at: |buffer: &mut [u8], offset| self.read_at(buffer, offset), offset }
    }

    /// Whether a file holds exactly these bytes.
    pub fn matches(&self, file: &File) -> io::Result<bool> {
        if file.metadata()?.len() != self.len() {
            return Ok(false);
        }
        let mut ours = BufReader::with_capacity(1 << 16, self.reader(0));
        let mut theirs = vec![];
        let mut offset = 0;
        while offset < self.len() {
            let chunk = ours.fill_buf()?;
            theirs.resize(chunk.len(), 0);
            file.read_exact_at(&mut theirs, offset)?;
            if chunk.is_empty() || chunk != theirs {
                return Ok(false);
            }
            ours.consume(theirs.len());
            offset += theirs.len() as u64;
        }
        Ok(true)
    }
}

/// Reads on from an offset, in anything that can be read at one.
pub struct Reader<F> {
    pub read_at: F,
    pub offset: u64,
}

impl<F: Fn(&mut [u8], u64) -> io::Result<usize>> Read for Reader<F> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let count = (self.read_at)(buffer, self.offset)?;
        self.offset += count as u64;
        Ok(count)
    }
}
