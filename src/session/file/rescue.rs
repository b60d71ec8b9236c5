//! Naming and finding the rescue copies of a session. The writer makes them.

use std::{
    cmp::Ordering,
    fs,
    path::{Path, PathBuf},
};

use super::{files, lock::lock_path};

/// `game.rescued.jsonl`, `game.rescued-2.jsonl` and so on, in a folder.
pub(in crate::session) fn paths(session: &Path, folder: &Path) -> impl Iterator<Item = PathBuf> {
    let stem = session.file_stem().unwrap_or_default().to_string_lossy();
    let stem = stem.split(".rescued").next().unwrap_or_default().to_owned();
    let folder = folder.strip_prefix(".").unwrap_or(folder);
    (1..1_000).map(move |number| match number {
        1 => folder.join(format!("{stem}.rescued.jsonl")),
        _ => folder.join(format!("{stem}.rescued-{number}.jsonl")),
    })
}

/// The last rescue copy that was made beside a session.
fn latest(session: &Path) -> Option<PathBuf> {
    let path = paths(session, files::folder_of(session)).take_while(|path| path.exists()).last()?;
    if path.file_name() == session.file_name() { None } else { Some(path) }
}

/// Whichever of a session and its latest rescue copy a writer opened last, if one is open.
pub fn file_in_play(session: &Path) -> Option<PathBuf> {
    let copy = latest(session)?;
    let opened = |path: &Path| fs::metadata(lock_path(path)).and_then(|lock| lock.modified()).ok();
    match opened(&copy).cmp(&opened(session)) {
        Ordering::Greater => Some(copy),
        Ordering::Less => Some(session.into()),
        Ordering::Equal => None,
    }
}

/// The latest rescue copy beside a session, if it holds anything that the session lacks. After a
/// hang-up, nobody saw where the game went.
pub fn rescue_copy_with_more(session: &Path) -> Option<PathBuf> {
    let copy = latest(session)?;
    let rescued = fs::read(&copy).ok()?;
    let is_all_there = fs::read(session).is_ok_and(|own| own.starts_with(&rescued));
    if is_all_there { None } else { Some(copy) }
}
