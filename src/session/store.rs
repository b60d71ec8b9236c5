//! Where a session's bytes are: a file, or memory for a game that is not kept.

use std::{
    cell::RefCell,
    fs::{self, File, Metadata, OpenOptions},
    io::{self, Read, Write},
    os::unix::fs::{FileExt, MetadataExt},
    path::{Path, PathBuf},
    rc::Rc,
};

use super::Fault;

#[derive(Debug, Clone)]
pub enum Store {
    File { file: Rc<File>, path: Rc<Path> },
    Memory(Rc<RefCell<Vec<u8>>>),
}

/// A file next to a session: `game.jsonl.torn` for `game.jsonl`.
pub fn beside(path: &Path, suffix: &str) -> PathBuf {
    let mut name = path.as_os_str().to_owned();
    name.push(suffix);
    name.into()
}

/// Makes a file that did not exist, whole or not at all.
pub fn create(path: &Path, bytes: &[u8]) -> Result<(), Fault> {
    let mut file = File::create_new(path)?;
    file.write_all(bytes)
        .and_then(|()| file.sync_all())
        .inspect_err(|_| _ = fs::remove_file(path))?;
    // The new name should outlive a power cut too, where the folder lets us ask for that.
    let folder = path.parent().filter(|it| !it.as_os_str().is_empty()).unwrap_or(Path::new("."));
    _ = File::open(folder).and_then(|folder| folder.sync_all());
    Ok(())
}

fn is_same_file(a: &Metadata, b: &Metadata) -> bool {
    (a.dev(), a.ino()) == (b.dev(), b.ino())
}

impl Store {
    pub fn open(path: &Path) -> Result<Self, Fault> {
        // Checked first, since opening a pipe would wait for ever.
        if !fs::metadata(path)?.is_file() {
            return Err(Fault::NotASession);
        }
        Ok(Self::File { file: File::open(path)?.into(), path: path.into() })
    }

    pub fn path(&self) -> Option<&Path> {
        if let Self::File { path, .. } = self { Some(path) } else { None }
    }

    pub fn reader(&self, offset: u64) -> impl Read + use<> {
        Reader { store: self.clone(), offset }
    }

    /// Whether the path now names another file, or one with less in it than was read.
    pub fn is_replaced(&self, read: u64) -> bool {
        let Self::File { file, path } = self else { return false };
        let both = fs::metadata(path).and_then(|named| Ok((named, file.metadata()?)));
        both.is_ok_and(|(named, held)| !is_same_file(&named, &held) || named.len() < read)
    }

    /// Writes `bytes` at `end`. The `torn` bytes that follow `end` are set aside first, and a write
    /// that fails is cut back.
    ///
    /// The file is opened afresh each time, so a change of permissions, either way, counts at once,
    /// and nothing is ever written to a file that has lost its name.
    pub fn append(&self, end: u64, torn: &mut u64, bytes: &[u8]) -> Result<(), Fault> {
        let (held, path) = match self {
            Self::File { file, path } => (file, path),
            Self::Memory(memory) => {
                memory.borrow_mut().splice(end as usize.., bytes.iter().copied());
                *torn = 0;
                return Ok(());
            }
        };
        let mut file = OpenOptions::new().append(true).open(path)?;
        let found = file.metadata()?;
        if found.permissions().readonly() {
            return Err(Fault::ReadOnly);
        }
        if !is_same_file(&found, &held.metadata()?) || found.len() != end + *torn {
            return Err(Fault::Changed);
        }
        if *torn > 0 {
            let mut aside =
                OpenOptions::new().append(true).create(true).open(beside(path, ".torn"))?;
            io::copy(&mut self.reader(end).chain(&b"\n"[..]), &mut aside)?;
            aside.sync_all()?;
            file.set_len(end)?;
            *torn = 0;
        }
        file.write_all(bytes).map_err(|error| {
            // If even the cut fails, what is left is a torn line like any other.
            _ = file.set_len(end);
            *torn = file.metadata().map_or(0, |now| now.len().saturating_sub(end));
            error.into()
        })
    }

    pub fn sync(&self) -> io::Result<()> {
        if let Self::File { file, .. } = self { file.sync_data() } else { Ok(()) }
    }
}

struct Reader {
    store: Store,
    offset: u64,
}

impl Read for Reader {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let count = match &self.store {
            Store::File { file, .. } => file.read_at(buffer, self.offset)?,
            Store::Memory(memory) => {
                memory.borrow().get(self.offset as usize..).unwrap_or_default().read(buffer)?
            }
        };
        self.offset += count as u64;
        Ok(count)
    }
}
