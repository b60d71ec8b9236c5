//! One writer at a time. The lock is on the session file itself, and dies with the process.
//!
//! Beside it the writer keeps a note of who it is, and locks that too. A note is believed only
//! while it is locked, so a stale one never points at an innocent process.

use std::{
    fs::{self, File, TryLockError},
    io::{Read, Write},
    path::{Path, PathBuf},
    thread,
    time::{Duration, Instant},
};

use rustix::process::{Pid, Signal, kill_process};
use serde::{Deserialize, Serialize};

use super::{Fault, calendar::wall_now, journal, store::beside};
use crate::rules::Text;

/// How long a holder is given to leave by itself.
const GRACE: Duration = Duration::from_secs(2);

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Holder {
    pub pid: u32,
    pub host: Text,
    /// Wall time.
    pub since: i64,
}

fn this_host() -> Text {
    (*rustix::system::uname().nodename().to_string_lossy()).into()
}

fn note_path(session: &Path) -> PathBuf {
    beside(&session.canonicalize().unwrap_or_else(|_| session.into()), ".lock")
}

impl Holder {
    fn of(session: &Path) -> Option<Self> {
        let (note, mut text) = (File::open(note_path(session)).ok()?, vec![]);
        matches!(note.try_lock_shared(), Err(TryLockError::WouldBlock)).then_some(())?;
        note.take(4096).read_to_end(&mut text).ok()?;
        journal::decode(&text)
    }

    pub fn is_here(&self) -> bool {
        self.host == this_host()
    }

    /// Asks this holder to leave, and ends it if it cannot. Every entry is written before it is
    /// shown, so it has nothing to lose.
    pub fn evict(&self, session: &Path) -> Result<(), Fault> {
        let holds = || Self::of(session).as_ref() == Some(self);
        let pid =
            Pid::from_raw(self.pid as i32).filter(|_| self.is_here() && (self.pid as i32) > 1);
        let pid = pid.ok_or_else(|| Fault::Held(Some(self.clone())))?;
        for signal in [Signal::TERM, Signal::KILL] {
            if holds() {
                kill_process(pid, signal).map_err(std::io::Error::from)?;
                // It may have been suspended.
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
    File::open(session).is_ok_and(|file| file.try_lock_shared().is_err())
}

pub struct Lock {
    /// A folder that cannot be written to goes without a note.
    note: Option<(PathBuf, File)>,
    _session: File,
}

impl Lock {
    pub fn take(path: &Path) -> Result<Self, Fault> {
        // NFS grants this lock only to a writer; elsewhere a read-only file can be held too.
        let session = File::options().append(true).open(path).or_else(|_| File::open(path))?;
        match session.try_lock() {
            Ok(()) => {}
            Err(TryLockError::WouldBlock) => return Err(Fault::Held(Holder::of(path))),
            Err(TryLockError::Error(error)) => return Err(error.into()),
        }
        let path = note_path(path);
        _ = fs::remove_file(&path);
        let note = File::create_new(&path).ok().map(|mut note| {
            let holder = Holder { pid: std::process::id(), host: this_host(), since: wall_now() };
            _ = note.try_lock();
            _ = note.write_all(&journal::encode(&holder).unwrap_or_default());
            (path, note)
        });
        Ok(Self { note, _session: session })
    }
}

impl Drop for Lock {
    fn drop(&mut self) {
        if let Some((path, _)) = &self.note {
            _ = fs::remove_file(path);
        }
    }
}
