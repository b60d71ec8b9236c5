//! The links that let players in. They are kept in a private file beside the session, and never in its log.

use std::{
    env, fs, io,
    path::{self, Path, PathBuf},
};

use serde::{Deserialize, Serialize, de::DeserializeOwned};
use tempfile::NamedTempFile;

use crate::{
    narrate::{Lang, name_list, say, shown},
    rules::{CharacterId, Text},
    session::files,
};

/// 128 random bits, written in hexadecimal. Comparing two takes the same time wherever they differ.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Token(u128);

impl TryFrom<String> for Token {
    type Error = std::num::ParseIntError;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        u128::from_str_radix(&text, 16).map(Self)
    }
}

impl From<Token> for String {
    fn from(token: Token) -> Self {
        format!("{:032x}", token.0)
    }
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Link {
    pub token: Token,
    /// Names its cookie, so that one browser can hold several seats. It is no secret.
    pub tag: u32,
    /// None for the television.
    pub characters: Vec<CharacterId>,
    /// Theirs, when the file was last written.
    pub names: Vec<Text>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Links {
    /// The seed of the game, so that another game of the same name lets nobody in by them.
    game: u64,
    /// What stands before the `#` in each.
    pub address: String,
    /// From `invite` until `invite off`, even if the GM's program stops in between.
    pub opening: Option<Opening>,
    pub all: Vec<Link>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Opening {
    /// Where a seat in a terminal connects.
    pub socket: PathBuf,
    /// The line that opens the seats at the same addresses again.
    pub command: Text,
}

/// `None` if there is no such file.
pub fn read_json<T: DeserializeOwned>(path: &Path) -> io::Result<Option<T>> {
    match fs::read(path) {
        Ok(bytes) => Ok(Some(serde_json::from_slice(&bytes)?)),
        Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(None),
        Err(error) => Err(error),
    }
}

/// Replaces a file whole, with one that only its owner can read, and returns that.
pub fn write_json(path: &Path, value: &impl Serialize) -> io::Result<fs::File> {
    let file = NamedTempFile::new_in(files::folder_of(path))?;
    fs::write(&file, serde_json::to_vec(value)?)?;
    Ok(file.persist(path)?)
}

impl Link {
    /// Its characters' names, or the word for the television.
    pub fn title(&self, lang: Lang) -> String {
        if self.characters.is_empty() {
            say!(lang, "seats-television")
        } else {
            name_list(&self.names)
        }
    }
    fn new(characters: Vec<CharacterId>) -> Self {
        Self { token: Token(rand::random()), tag: rand::random(), characters, names: vec![] }
    }
}

impl Links {
    pub fn path(session: &Path) -> PathBuf {
        files::beside(session, ".seats")
    }

    /// Those that a session has, or else none yet. A game with no file has none.
    pub fn load(session: Option<&Path>, game: u64) -> io::Result<Self> {
        let stored: Option<Self> =
            session.map(|path| read_json(&Self::path(path))).transpose()?.flatten();
        let none = || Self { game, address: String::new(), opening: None, all: vec![] };
        Ok(stored.filter(|stored| stored.game == game).unwrap_or_else(none))
    }

    /// What to say when a session's links cannot be read.
    pub fn unreadable(session: &Path, error: &io::Error, lang: Lang) -> String {
        say!(
            lang,
            "seats-unreadable",
            file = shown(&Self::path(session)),
            cause = error.to_string()
        )
    }

    pub fn save(&self, session: &Path) -> io::Result<()> {
        write_json(&Self::path(session), self)?.sync_all()
    }

    pub fn url(&self, link: &Link) -> String {
        format!("{}#{}", self.address, String::from(link.token))
    }

    /// A line of `authorized_keys` for each player's seat, up to where their public key goes.
    pub fn forced_commands(&self, session: &Path) -> io::Result<Vec<String>> {
        let (program, session) = (env::current_exe()?, path::absolute(session)?);
        let line = |name: &Text| {
            let words =
                [&*program.to_string_lossy(), "seat", "--", &*session.to_string_lossy(), name];
            let command = shlex::try_join(words).map_err(io::Error::other)?;
            Ok(format!("restrict,pty,command=\"{}\"", command.replace('"', "\\\"")))
        };
        self.all.iter().filter_map(|link| link.names.first()).map(line).collect()
    }

    pub fn with_token(&self, token: Token) -> Option<&Link> {
        self.all.iter().find(|link| link.token == token)
    }

    /// That of a character, or else the television's.
    pub fn place_of(&self, who: Option<CharacterId>) -> Option<usize> {
        self.all.iter().position(|link| {
            who.map_or(link.characters.is_empty(), |who| link.characters.contains(&who))
        })
    }

    /// Gives a link to each player character who has none, and to the television, which comes last.
    pub fn complete(&mut self, players: &[(CharacterId, Text)]) {
        for who in players.iter().map(|&(who, _)| Some(who)).chain([None]) {
            if self.place_of(who).is_none() {
                self.all.push(Link::new(Vec::from_iter(who)));
            }
        }
        self.all.sort_by_key(|link| link.characters.is_empty());
    }

    /// Gives each link the names that its characters have now.
    pub fn name(&mut self, players: &[(CharacterId, Text)]) {
        for link in &mut self.all {
            let own = players.iter().filter(|(who, _)| link.characters.contains(who));
            link.names = own.map(|(_, name)| name.clone()).collect();
        }
    }

    /// The television's, and those of characters who are in play. The others are kept for their return.
    pub fn in_use(&self) -> impl Iterator<Item = &Link> {
        self.all.iter().filter(|link| link.characters.is_empty() || !link.names.is_empty())
    }

    /// Moves characters to the link of the first of them. A link that is left with nobody ends.
    pub fn put_together(&mut self, characters: &[CharacterId]) {
        let [first, others @ ..] = characters else { return };
        self.all.retain_mut(|link| {
            let had_anyone = !link.characters.is_empty();
            link.characters.retain(|who| !others.contains(who));
            if link.characters.contains(first) {
                link.characters.extend(others);
            }
            !had_anyone || !link.characters.is_empty()
        });
    }
}
