//! The one process that may append to a session, and what it does when the file changes under it.
//!
//! Editors and sync tools delete, rename, replace and rewrite files that are open. Before every
//! write, and whenever [`Writer::secure`] is called, the file is checked against the writer's
//! private copy. A rename is followed. After anything else the copy is written to a new file, and
//! play goes on there. Whatever now has the old name is never touched.

use std::{
    fs::{self, File, OpenOptions},
    io::{self, Read, Write},
    os::fd::AsRawFd,
    path::{Path, PathBuf},
    sync::{Arc, Mutex, MutexGuard, PoisonError, Weak},
};

use super::{
    copy::PrivateCopy,
    files::{self, FileVersion},
    lock::{Lock, LockedFile},
    rescue,
    store::open_file,
};
use crate::session::SessionError;

/// The session has gone to another file.
#[derive(Debug, Clone, PartialEq)]
pub struct Relocation {
    pub from: PathBuf,
    pub to: PathBuf,
    pub cause: Disturbance,
}

/// What another program did to the file.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Disturbance {
    Renamed,
    Deleted,
    Changed,
}

/// Clones share one file.
#[derive(Debug, Clone)]
pub struct Writer(Arc<Mutex<State>>);

/// Lets a signal's thread secure the file while the main thread is stuck, without keeping it locked
/// once the session is closed.
#[derive(Debug, Clone, Default)]
pub struct WeakWriter(Weak<Mutex<State>>);

impl WeakWriter {
    pub fn upgrade(&self) -> Option<Writer> {
        self.0.upgrade().map(Writer)
    }
}

#[derive(Debug)]
struct State {
    copy: PrivateCopy,
    /// A scratch game has none.
    file: Option<OwnFile>,
    /// The latest, until it has been told.
    relocation: Option<Relocation>,
}

#[derive(Debug)]
struct OwnFile {
    path: PathBuf,
    handle: LockedFile,
    /// Opened at the first write, so that a file that may only be read can still be looked at.
    appender: Option<File>,
    /// The file as our last write left it.
    version: FileVersion,
    lock: Lock,
    /// Where a rescue copy goes if it cannot go beside the session.
    spare_folder: PathBuf,
}

impl Writer {
    pub fn open(path: &Path, spare_folder: &Path) -> Result<Self, SessionError> {
        let lock = Lock::take(path)?;
        let handle = LockedFile::open(path)?;
        let version = FileVersion::of(&handle.file)?;
        let copy = PrivateCopy::of(&handle.file)?;
        let file = OwnFile {
            path: path.into(),
            handle,
            appender: None,
            version,
            lock,
            spare_folder: spare_folder.into(),
        };
        Ok(Self::new(copy, Some(file)))
    }

    pub fn in_memory(log: Vec<u8>) -> Self {
        Self::new(log.into(), None)
    }

    fn new(copy: PrivateCopy, file: Option<OwnFile>) -> Self {
        Self(Arc::new(Mutex::new(State { copy, file, relocation: None })))
    }

    pub fn downgrade(&self) -> WeakWriter {
        WeakWriter(Arc::downgrade(&self.0))
    }

    /// A panic elsewhere must not stand in the way of a rescue.
    fn state(&self) -> MutexGuard<'_, State> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn path(&self) -> Option<PathBuf> {
        self.state().file.as_ref().map(|file| file.path.clone())
    }

    /// Whether it is in a file that another writer cannot be kept out of.
    pub fn is_unlocked(&self) -> bool {
        self.state().file.as_ref().is_some_and(|file| !file.handle.is_locked)
    }

    pub(in crate::session) fn read_at(&self, buffer: &mut [u8], offset: u64) -> io::Result<usize> {
        self.state().copy.read_at(buffer, offset)
    }

    /// Makes sure that some file with a name holds the whole session, and that it is locked.
    pub fn secure(&self) -> Result<(), SessionError> {
        let mut state = self.state();
        state.secure()?;
        if let Some(file) = &mut state.file {
            file.lock.renew(&file.path);
        }
        Ok(())
    }

    /// Where the session has gone since this was last asked.
    pub fn take_relocation(&self) -> Option<Relocation> {
        self.state().relocation.take()
    }

    /// Writes `bytes` at `end`. Whatever follows `end` is a torn line, and is set aside first.
    pub(in crate::session) fn append(&self, end: u64, bytes: &[u8]) -> Result<(), SessionError> {
        let mut state = self.state();
        state.secure()?;
        let State { copy, file, .. } = &mut *state;
        if let Some(file) = file {
            file.append(copy, end, bytes)?;
        }
        copy.truncate(end);
        copy.push(bytes);
        Ok(())
    }

    pub(in crate::session) fn sync(&self) -> io::Result<()> {
        self.state().file.as_ref().map_or(Ok(()), |file| file.handle.file.sync_data())
    }
}

impl State {
    fn secure(&mut self) -> Result<(), SessionError> {
        let Some(file) = &mut self.file else { return Ok(()) };
        let named = FileVersion::at(&file.path).ok();
        if named == Some(file.version) {
            return Ok(());
        }
        let from = file.path.clone();
        // A sync tool may have put the very same bytes back.
        if file.adopt(&from, &self.copy).is_ok() {
            return Ok(());
        }
        // While something has the old name, a renamed file is only an editor's backup.
        let renamed = if named.is_none() { file.new_name() } else { None };
        let cause = if renamed.is_some_and(|path| file.adopt(&path, &self.copy).is_ok()) {
            Disturbance::Renamed
        } else {
            file.rescue(&self.copy).map_err(SessionError::NotRescued)?;
            if named.is_none() { Disturbance::Deleted } else { Disturbance::Changed }
        };
        self.relocation = Some(Relocation { from, to: file.path.clone(), cause });
        Ok(())
    }
}

/// Even a panic leaves the session on file.
impl Drop for State {
    fn drop(&mut self) {
        _ = self.secure();
    }
}

impl OwnFile {
    fn append(
        &mut self,
        copy: &mut PrivateCopy,
        end: u64,
        bytes: &[u8],
    ) -> Result<(), SessionError> {
        if self.version.is_read_only {
            return Err(SessionError::ReadOnly);
        }
        let mut file = match &self.appender {
            Some(file) => file,
            None => self.appender.insert(self.open_to_append()?),
        };
        if copy.len() > end {
            let aside = files::beside(&self.path, ".torn");
            let mut aside = files::private().append(true).create(true).open(aside)?;
            io::copy(&mut copy.reader(end).chain(&b"\n"[..]), &mut aside)?;
            aside.sync_all()?;
            file.set_len(end)?;
            copy.truncate(end);
        }
        if let Err(error) = file.write_all(bytes) {
            _ = file.set_len(end);
            return Err(error.into());
        }
        // If another program wrote at the same moment, the old version stays, and the next check
        // compares the bytes.
        if let Ok(version) = FileVersion::of(file)
            && version.length == end + bytes.len() as u64
        {
            self.version = version;
        }
        Ok(())
    }

    fn open_to_append(&self) -> Result<File, SessionError> {
        let file = OpenOptions::new().append(true).open(&self.path)?;
        if FileVersion::of(&file)?.identity != self.version.identity {
            return Err(SessionError::Changed);
        }
        Ok(file)
    }

    /// Goes on in the file at `path`, if it holds the whole session and nobody else is writing it.
    fn adopt(&mut self, path: &Path, copy: &PrivateCopy) -> Result<(), SessionError> {
        let handle = open_file(path)?;
        let version = FileVersion::of(&handle)?;
        if !copy.matches(&handle)? {
            return Err(SessionError::Changed);
        }
        let is_another_file = version.identity != self.version.identity;
        let locked = is_another_file.then(|| LockedFile::open(path)).transpose()?;
        if !self.lock.follow(path) {
            self.lock = Lock::take(path)?;
        }
        if let Some(locked) = locked {
            self.handle = locked;
        }
        self.path = path.into();
        self.appender = None;
        self.version = version;
        Ok(())
    }

    /// What the open file is called now, where the system tells: Linux does. The wastebasket, and
    /// the hidden places where file systems and sync tools put what they delete, do not count.
    fn new_name(&self) -> Option<PathBuf> {
        let path = fs::read_link(format!("/proc/self/fd/{}", self.handle.file.as_raw_fd())).ok()?;
        let is_discarded = path.file_name()?.to_string_lossy().starts_with('.')
            || path.iter().map(|part| part.to_string_lossy()).any(|part| {
                part == "Trash"
                    || [".Trash", ".stversions", ".dropbox"].iter().any(|bin| part.starts_with(bin))
            });
        if is_discarded { None } else { Some(path) }
    }

    /// Writes the copy to the first folder that takes it, and goes on there.
    fn rescue(&mut self, copy: &PrivateCopy) -> io::Result<()> {
        let path = self
            .write_rescue_copy(files::folder_of(&self.path), copy)
            .or_else(|_| {
                files::create_folder(&self.spare_folder)?;
                self.write_rescue_copy(&self.spare_folder, copy)
            })
            .or_else(|_| self.write_rescue_copy(&std::env::temp_dir(), copy))?;
        self.adopt(&path, copy).map_err(|_| io::ErrorKind::ResourceBusy.into())
    }

    fn write_rescue_copy(&self, folder: &Path, copy: &PrivateCopy) -> io::Result<PathBuf> {
        for path in rescue::paths(&self.path, folder) {
            match files::create(&path, copy.reader(0)) {
                Err(error) if error.kind() == io::ErrorKind::AlreadyExists => {}
                written => return written.map(|()| path),
            }
        }
        Err(io::ErrorKind::AlreadyExists.into())
    }
}
