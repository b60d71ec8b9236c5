//! One writer at a time.
//!
//! The writer locks the session itself, so that no other name for it lets a second writer in. It
//! also locks `FILE.lock`, and writes in it who it is. Locks die with the process, and what that
//! note says is believed only while it is locked, so a stale one never points at an innocent process.

use std::{
    fs::{self, File, TryLockError},
    io::{self, Read, Write},
    os::unix::fs::OpenOptionsExt,
    path::{Path, PathBuf},
    thread,
    time::{Duration, Instant},
};

use rustix::{
    fs::OFlags,
    process::{Pid, Signal, kill_process},
};
use serde::{Deserialize, Serialize};

use super::{
    files::{FileVersion, beside},
    line,
    store::open_file,
};
use crate::{
    rules::Text,
    session::{SessionError, dates::wall_now},
};

/// How long a holder is given to leave by itself.
const GRACE: Duration = Duration::from_secs(2);

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct LockHolder {
    pub pid: u32,
    pub host: Text,
    /// Wall time.
    pub since: i64,
}

fn this_host() -> Text {
    (*rustix::system::uname().nodename().to_string_lossy()).into()
}

pub(in crate::session) fn lock_path(session: &Path) -> PathBuf {
    beside(&session.canonicalize().unwrap_or_else(|_| session.into()), ".lock")
}

impl LockHolder {
    fn of(session: &Path) -> Option<Self> {
        let note = File::open(lock_path(session)).ok()?;
        let mut text = vec![];
        matches!(note.try_lock_shared(), Err(TryLockError::WouldBlock)).then_some(())?;
        note.take(4096).read_to_end(&mut text).ok()?;
        line::parse(&text)
    }

    pub fn is_here(&self) -> bool {
        self.host == this_host()
    }

    /// Asks this holder to leave, and ends it if it cannot. Every entry is written before it is
    /// shown, so it has nothing to lose.
    pub fn evict(&self, session: &Path) -> Result<(), SessionError> {
        let holds = || Self::of(session).as_ref() == Some(self);
        let pid = match Pid::from_raw((self.pid as i32).max(0)) {
            Some(pid) if self.is_here() && !pid.is_init() => pid,
            _ => return Err(SessionError::Held(Some(self.clone()))),
        };
        for signal in [Signal::TERM, Signal::KILL] {
            if holds() {
                kill_process(pid, signal).map_err(std::io::Error::from)?;
                // The other writer may be suspended, and then it cannot act on a signal until it is woken.
                _ = kill_process(pid, Signal::CONT);
            }
            let asked = Instant::now();
            while is_locked(session) && asked.elapsed() < GRACE {
                thread::sleep(Duration::from_millis(10));
            }
        }
        Ok(())
    }
}

fn is_locked(session: &Path) -> bool {
    let is_held = |path: &Path| {
        File::open(path)
            .is_ok_and(|file| matches!(file.try_lock_shared(), Err(TryLockError::WouldBlock)))
    };
    is_held(&lock_path(session)) || is_held(session)
}

/// An open session file.
#[derive(Debug)]
pub struct LockedFile {
    pub file: File,
    /// False where the file system has no locks.
    pub is_locked: bool,
}

impl LockedFile {
    pub fn open(session: &Path) -> Result<Self, SessionError> {
        let readable = open_file(session)?;
        // NFS locks only what is open for writing.
        let file = File::options().read(true).append(true).open(session).unwrap_or(readable);
        let is_locked = match file.try_lock() {
            Ok(()) => true,
            Err(TryLockError::WouldBlock) => return Err(SessionError::Held(None)),
            Err(TryLockError::Error(_)) => false,
        };
        // On an SMB share a locked file refuses every other reader, the players' screen included.
        // There `FILE.lock` has to be enough.
        if is_locked && File::open(session)?.read(&mut [0]).is_err() {
            file.unlock()?;
        }
        Ok(Self { file, is_locked })
    }
}

/// `FILE.lock`, which tells others who has the session.
#[derive(Debug)]
pub struct Lock {
    path: PathBuf,
    /// A folder that cannot be written to goes without.
    file: Option<File>,
}

/// Opens a lock file, to write in if that is allowed. A link is not followed, since the file is
/// about to be written over.
fn open(path: &Path) -> io::Result<File> {
    let mut options = File::options();
    options.read(true).custom_flags((OFlags::NOFOLLOW | OFlags::NONBLOCK).bits() as i32);
    options.clone().write(true).create(true).open(path).or_else(|_| options.open(path))
}

impl Lock {
    pub fn take(session: &Path) -> Result<Self, SessionError> {
        let path = lock_path(session);
        loop {
            let Ok(mut file) = open(&path) else { return Ok(Self { path, file: None }) };
            match file.try_lock() {
                // Where there are no locks, the session's own says so.
                Ok(()) | Err(TryLockError::Error(_)) => {}
                Err(TryLockError::WouldBlock) => {
                    return Err(SessionError::Held(LockHolder::of(session)));
                }
            }
            // The last writer may have removed the file between our opening and our locking it.
            if is_named(&file, &path) {
                let holder =
                    LockHolder { pid: std::process::id(), host: this_host(), since: wall_now() };
                let note = serde_json::to_vec(&holder).unwrap_or_default();
                // Written over a dead holder's note: emptying the file first would wait for the disk.
                _ = file.write_all(&note).and_then(|()| file.set_len(note.len() as u64));
                return Ok(Self { path, file: Some(file) });
            }
        }
    }

    /// Says whether this is the lock of the session at this path too, as it is when their folder
    /// has been renamed.
    pub fn follow(&mut self, session: &Path) -> bool {
        let path = lock_path(session);
        let is_ours = self.file.as_ref().is_some_and(|file| is_named(file, &path));
        if is_ours {
            self.path = path;
        }
        is_ours
    }

    /// Takes the lock again if its file has been deleted, unless another writer was quicker.
    pub fn renew(&mut self, session: &Path) {
        if self.file.as_ref().is_some_and(|file| !is_named(file, &self.path))
            && !self.follow(session)
            && let Ok(lock) = Self::take(session)
        {
            *self = lock;
        }
    }
}

fn is_named(file: &File, path: &Path) -> bool {
    match (FileVersion::of(file), FileVersion::at(path)) {
        (Ok(held), Ok(named)) => held.identity == named.identity,
        _ => false,
    }
}

impl Drop for Lock {
    /// The name may have passed to another writer's lock, which must stay.
    fn drop(&mut self) {
        if self.file.as_ref().is_some_and(|file| is_named(file, &self.path)) {
            _ = fs::remove_file(&self.path);
        }
    }
}
