//! The user's own sessions, and the built-in ones.

use std::{
    fs, io,
    path::{Path, PathBuf},
};

use crate::{
    host::Host,
    narrate::Lang,
    rules::System,
    session::{SessionError, files},
};

const REMEMBERED: usize = 30;

/// A scratch copy of a built-in session.
pub fn demo(system: System, lang: Lang) -> Result<Host, SessionError> {
    Host::scratch(match (system, lang) {
        (System::Fudge, Lang::En) => include_bytes!("../../../sessions/fudge-demo.jsonl"),
        (System::Fudge, Lang::Ru) => include_bytes!("../../../sessions/ru/fudge-demo.jsonl"),
        (System::Shadowrun, Lang::En) => include_bytes!("../../../sessions/shadowrun-demo.jsonl"),
        (System::Shadowrun, Lang::Ru) => {
            include_bytes!("../../../sessions/ru/shadowrun-demo.jsonl")
        }
    })
}

/// The folder that new sessions go to. It also holds the list of those opened lately.
#[derive(Debug, Clone)]
pub struct GamesFolder(pub PathBuf);

impl GamesFolder {
    fn listed(&self) -> Vec<PathBuf> {
        let list = fs::read_to_string(self.0.join("recent")).unwrap_or_default();
        list.lines().map(PathBuf::from).collect()
    }

    /// Those opened lately, latest first, and then any others in the folder.
    pub fn recent(&self) -> Vec<PathBuf> {
        let mut paths = self.listed();
        let own = fs::read_dir(&self.0)
            .into_iter()
            .flatten()
            .flatten()
            .filter_map(|entry| entry.path().canonicalize().ok());
        let unlisted: Vec<_> = own
            .filter(|path| {
                path.extension().is_some_and(|extension| extension == "jsonl")
                    && !paths.contains(path)
            })
            .collect();
        paths.extend(unlisted);
        paths
    }

    /// The list is only a convenience, so a failure to write it is ignored.
    pub fn remember(&self, session: &Path) {
        let Ok(session) = session.canonicalize() else { return };
        if self.listed().first() == Some(&session) {
            return;
        }
        let mut paths = self.recent();
        paths.retain(|path| *path != session);
        paths.insert(0, session);
        let list: Vec<_> = paths.iter().take(REMEMBERED).filter_map(|path| path.to_str()).collect();
        _ = files::create_folder(&self.0)
            .and_then(|()| fs::write(self.0.join("recent"), list.join("\n") + "\n"));
    }

    /// A free name for a session with this title.
    pub fn place_for(&self, title: &str) -> io::Result<PathBuf> {
        files::create_folder(&self.0)?;
        let words: Vec<_> =
            title.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty()).collect();
        let stem: String = if words.is_empty() {
            "game".into()
        } else {
            words.join("-").to_lowercase().chars().take(48).collect()
        };
        let named = |number: u32| {
            self.0.join(if number == 1 {
                format!("{stem}.jsonl")
            } else {
                format!("{stem}-{number}.jsonl")
            })
        };
        (1..u32::MAX)
            .map(named)
            .find(|path| !path.exists())
            .ok_or_else(|| io::ErrorKind::AlreadyExists.into())
    }
}
