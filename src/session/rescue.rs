//! Naming and finding the rescue copies of a session. The writer makes them.

use std::{
    fs,
    path::{Path, PathBuf},
};

use super::files::{self, Version};

/// `game.rescued.jsonl`, `game.rescued-2.jsonl` and so on, in a folder.
pub(super) fn paths(session: &Path, folder: &Path) -> impl Iterator<Item = PathBuf> {
    let stem = session.file_stem().unwrap_or_default().to_string_lossy();
    let stem = stem.split(".rescued").next().unwrap_or_default().to_owned();
    let folder = folder.strip_prefix(".").unwrap_or(folder);
    (1..1_000).map(move |number| match number {
        1 => folder.join(format!("{stem}.rescued.jsonl")),
        _ => folder.join(format!("{stem}.rescued-{number}.jsonl")),
    })
}

/// The last rescue copy that was made beside a session, as it is now.
pub(super) fn latest(session: &Path) -> Option<(PathBuf, Version)> {
    let (path, version) = paths(session, files::folder_of(session))
        .map_while(|path| Version::at(&path).ok().map(|version| (path, version)))
        .last()?;
    if path.file_name() == session.file_name() { None } else { Some((path, version)) }
}

/// The latest rescue copy beside a session, if it holds anything that the session lacks. After a
/// hang-up, nobody saw where the game went.
pub fn rescue_copy_with_more(session: &Path) -> Option<PathBuf> {
    let (copy, _) = latest(session)?;
    let rescued = fs::read(&copy).ok()?;
    let is_all_there = fs::read(session).is_ok_and(|own| own.starts_with(&rescued));
    if is_all_there { None } else { Some(copy) }
}
