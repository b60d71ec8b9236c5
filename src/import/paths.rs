//! Paths as they are typed at the prompt, where there is no shell to help.

use std::{
    fs,
    path::{Path, PathBuf},
};

use crate::rules::text::clean;

/// The endings of the files that `load` reads.
const LOADABLE: [&str; 8] = ["toml", "csv", "tsv", "txt", "md", "json", "chum5", "chum5lz"];

pub fn expand_home(path: &Path) -> PathBuf {
    match (path.strip_prefix("~"), std::env::home_dir()) {
        (Ok(rest), Some(home)) => home.join(rest),
        _ => path.into(),
    }
}

/// Whether a file in a folder is one for `load`. Hidden files and editors' copies are not.
pub fn is_loadable(path: &Path) -> bool {
    let name = path.file_name().unwrap_or_default().to_string_lossy().to_lowercase();
    let has_the_ending =
        name.rsplit_once('.').is_some_and(|(_, ending)| LOADABLE.contains(&ending));
    has_the_ending && !name.starts_with(['.', '~', '#']) && path.is_file()
}

/// The folders and loadable files that `typed` could go on to name.
pub fn complete_path(typed: &str) -> Vec<String> {
    let (folder, stem) = typed.split_at(typed.rfind('/').map_or(0, |slash| slash + 1));
    let entries =
        fs::read_dir(expand_home(Path::new(if folder.is_empty() { "." } else { folder })));
    let choice = |entry: fs::DirEntry| {
        let name = clean(entry.file_name().to_str()?);
        let lower = name.to_lowercase();
        let is_folder = entry.path().is_dir();
        let loadable = is_folder || LOADABLE.contains(&lower.rsplit('.').next()?);
        let wanted = lower.starts_with(&stem.to_lowercase())
            && (stem.starts_with('.') || !name.starts_with('.'));
        (loadable && wanted).then(|| format!("{folder}{name}{}", if is_folder { "/" } else { "" }))
    };
    let mut choices: Vec<_> = entries.into_iter().flatten().flatten().filter_map(choice).collect();
    choices.sort();
    choices
}
