//! Where a journal's bytes are read from.

use std::{
    fs::{self, File},
    io::{self, Read},
    os::unix::fs::FileExt,
    path::{Path, PathBuf},
    sync::Arc,
};

use super::{copy::Reader, files::FileVersion};
use crate::session::{SessionError, Writer};

#[derive(Debug, Clone)]
pub enum Store {
    /// A file that is only read, perhaps while another process writes it.
    ReadOnly {
        file: Arc<File>,
        path: PathBuf,
        /// The file as it was when it was last looked at.
        version: FileVersion,
    },
    Writable(Writer),
}

/// What has happened to a file that is only read.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum FileChange {
    None,
    Longer,
    /// Replaced, shortened, or rewritten at the same length.
    Different,
}

pub fn open_file(path: &Path) -> Result<File, SessionError> {
    // Checked first, since opening a pipe would wait for ever.
    if !fs::metadata(path)?.is_file() {
        return Err(SessionError::NotASession);
    }
    Ok(File::open(path)?)
}

impl Store {
    pub fn read_only(path: &Path) -> Result<Self, SessionError> {
        let file = open_file(path)?;
        Ok(Self::ReadOnly {
            version: FileVersion::of(&file)?,
            file: file.into(),
            path: path.into(),
        })
    }

    pub fn path(&self) -> Option<PathBuf> {
        match self {
            Self::ReadOnly { path, .. } => Some(path.clone()),
            Self::Writable(writer) => writer.path(),
        }
    }

    pub fn writer(&self) -> Option<&Writer> {
        match self {
            Self::ReadOnly { .. } => None,
            Self::Writable(writer) => Some(writer),
        }
    }

    pub fn reader(&self, offset: u64) -> impl Read + use<> {
        let store = self.clone();
        let read_at = move |buffer: &mut [u8], offset| match &store {
            Self::ReadOnly { file, .. } => file.read_at(buffer, offset),
            Self::Writable(writer) => writer.read_at(buffer, offset),
        };
        Reader { read_at, offset }
    }

    /// What has happened since the last look. A file that has lost its name may only have been
    /// renamed, so it is still watched. A file that is different stays so until it is opened again.
    pub fn look(&mut self) -> io::Result<FileChange> {
        let Self::ReadOnly { file, path, version } = self else { return Ok(FileChange::None) };
        let now = FileVersion::at(path).or_else(|_| FileVersion::of(file))?;
        if now == *version {
            return Ok(FileChange::None);
        }
        if now.identity != version.identity || now.length <= version.length {
            return Ok(FileChange::Different);
        }
        *version = now;
        Ok(FileChange::Longer)
    }

    pub fn append(&self, end: u64, bytes: &[u8]) -> Result<(), SessionError> {
        self.writer().ok_or(SessionError::ReadOnly)?.append(end, bytes)
    }
}
