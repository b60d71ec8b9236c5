//! Making and recognising files. Sessions hold the GM's secrets, so whatever is made here can be
//! read by its owner alone.

use std::{
    fs::{self, DirBuilder, File, Metadata, OpenOptions},
    io::{self, Read},
    os::unix::fs::{DirBuilderExt, MetadataExt, OpenOptionsExt},
    path::{Path, PathBuf},
};

/// Which file a name leads to, how far it has been written, and whether it may be.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct FileVersion {
    pub identity: (u64, u64),
    pub length: u64,
    modified: (i64, i64),
    pub is_read_only: bool,
}

impl From<Metadata> for FileVersion {
    fn from(file: Metadata) -> Self {
        Self {
            identity: (file.dev(), file.ino()),
            length: file.len(),
            modified: (file.mtime(), file.mtime_nsec()),
            is_read_only: file.permissions().readonly(),
        }
    }
}

impl FileVersion {
    pub fn at(path: &Path) -> io::Result<Self> {
        fs::metadata(path).map(Self::from)
    }

    pub fn of(file: &File) -> io::Result<Self> {
        file.metadata().map(Self::from)
    }
}

/// A file next to a session: `game.jsonl.torn` for `game.jsonl`.
pub fn beside(path: &Path, suffix: &str) -> PathBuf {
    let mut name = path.as_os_str().to_owned();
    name.push(suffix);
    name.into()
}

pub fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

pub fn private() -> OpenOptions {
    let mut options = OpenOptions::new();
    options.mode(0o600);
    options
}

pub fn create_folder(folder: &Path) -> io::Result<()> {
    DirBuilder::new().recursive(true).mode(0o700).create(folder)
}

/// Makes a file that did not exist, whole or not at all.
pub fn create(path: &Path, mut contents: impl Read) -> io::Result<()> {
    let mut file = private().write(true).create_new(true).open(path)?;
    if let Err(error) = io::copy(&mut contents, &mut file).and_then(|_| file.sync_all()) {
        _ = fs::remove_file(path);
        return Err(error);
    }
    sync_name(path);
    Ok(())
}

/// Lets a new name outlive a power cut, where the folder allows us to ask for that.
pub fn sync_name(path: &Path) {
    _ = File::open(folder_of(path)).and_then(|folder| folder.sync_all());
}
