//! The key table. The hint bar, the help page, the configuration and the manual all read it.

use crossterm::event::{KeyCode, KeyEvent, KeyModifiers};
use serde::Serialize;

use crate::narrate::{Lang, id};

/// What a key does. Its name in the configuration is this one, with hyphens.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Act {
    Next,
    Attack,
    Damage,
    Roll,
    Treat,
    Effect,
    Add,
    Fight,
    Initiative,
    Hour,
    Day,
    Week,
    Due,
    Undo,
    Redo,
    Prompt,
    Replay,
    Play,
    StepBack,
    StepOn,
    RoundBack,
    RoundOn,
    ChapterBack,
    ChapterOn,
    EveningBack,
    EveningOn,
    Beginning,
    Ending,
    Faster,
    Slower,
    Chapters,
    Down,
    Up,
    PageDown,
    PageUp,
    Top,
    Bottom,
    Pane,
    Zoom,
    Open,
    Closer,
    Farther,
    Search,
    Help,
    Quit,
}

/// Where a key works. One that is bound for the place wins over one bound everywhere.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Place {
    Live,
    Replay,
    Everywhere,
}

/// Each act, where it works, and its keys with spaces between.
pub const BINDINGS: [(Act, Place, &str); 45] = [
    (Act::Next, Place::Live, "Space n"),
    (Act::Attack, Place::Live, "a"),
    (Act::Damage, Place::Live, "d"),
    (Act::Roll, Place::Live, "r"),
    (Act::Treat, Place::Live, "t"),
    (Act::Effect, Place::Live, "e"),
    (Act::Add, Place::Live, "A"),
    (Act::Fight, Place::Live, "f"),
    (Act::Initiative, Place::Live, "i"),
    (Act::Hour, Place::Live, "H"),
    (Act::Day, Place::Live, "D"),
    (Act::Week, Place::Live, "W"),
    (Act::Due, Place::Live, "N"),
    (Act::Undo, Place::Live, "u"),
    (Act::Redo, Place::Live, "U"),
    (Act::Prompt, Place::Live, ":"),
    (Act::Play, Place::Replay, "Space"),
    (Act::StepBack, Place::Replay, "Left h"),
    (Act::StepOn, Place::Replay, "Right l"),
    (Act::RoundBack, Place::Replay, "[ Up"),
    (Act::RoundOn, Place::Replay, "] Down"),
    (Act::ChapterBack, Place::Replay, "PgUp"),
    (Act::ChapterOn, Place::Replay, "PgDn"),
    (Act::EveningBack, Place::Replay, "{"),
    (Act::EveningOn, Place::Replay, "}"),
    (Act::Beginning, Place::Replay, "g Home"),
    (Act::Ending, Place::Replay, "G End"),
    (Act::Faster, Place::Replay, "+ ="),
    (Act::Slower, Place::Replay, "-"),
    (Act::Chapters, Place::Replay, "c"),
    (Act::Down, Place::Everywhere, "j Down"),
    (Act::Up, Place::Everywhere, "k Up"),
    (Act::PageDown, Place::Everywhere, "PgDn"),
    (Act::PageUp, Place::Everywhere, "PgUp"),
    (Act::Top, Place::Everywhere, "g Home"),
    (Act::Bottom, Place::Everywhere, "G End"),
    (Act::Pane, Place::Everywhere, "Tab"),
    (Act::Zoom, Place::Everywhere, "z"),
    (Act::Open, Place::Everywhere, "Enter"),
    (Act::Closer, Place::Everywhere, "+ = <"),
    (Act::Farther, Place::Everywhere, "- >"),
    (Act::Search, Place::Everywhere, "/"),
    (Act::Replay, Place::Everywhere, "R"),
    (Act::Help, Place::Everywhere, "?"),
    (Act::Quit, Place::Everywhere, "q"),
];

const NAMED: [(&str, KeyCode); 13] = [
    ("Space", KeyCode::Char(' ')),
    ("Enter", KeyCode::Enter),
    ("Tab", KeyCode::Tab),
    ("Backspace", KeyCode::Backspace),
    ("Delete", KeyCode::Delete),
    ("Up", KeyCode::Up),
    ("Down", KeyCode::Down),
    ("Left", KeyCode::Left),
    ("Right", KeyCode::Right),
    ("PgUp", KeyCode::PageUp),
    ("PgDn", KeyCode::PageDown),
    ("Home", KeyCode::Home),
    ("End", KeyCode::End),
];

/// The same keys on two layouts.
const RUSSIAN: &str = "йцукенгшщзхъфывапролджэячсмитьбюёЙЦУКЕНГШЩЗХЪФЫВАПРОЛДЖЭЯЧСМИТЬБЮЁ";
const LATIN: &str = "qwertyuiop[]asdfghjkl;'zxcvbnm,.`QWERTYUIOP{}ASDFGHJKL:\"ZXCVBNM<>~";

/// The key in the same position on a Latin layout.
pub fn latin(code: KeyCode) -> KeyCode {
    let twin =
        RUSSIAN.chars().zip(LATIN.chars()).find(|&(russian, _)| code == KeyCode::Char(russian));
    twin.map_or(code, |(_, latin)| KeyCode::Char(latin))
}

/// A key by its name: `x`, `Space`, `F2`.
fn code(name: &str) -> Option<KeyCode> {
    let mut letters = name.chars();
    if let (Some(letter), None) = (letters.next(), letters.next()) {
        return Some(latin(KeyCode::Char(letter)));
    }
    let function = || {
        name.strip_prefix(['F', 'f'])?
            .parse()
            .ok()
            .filter(|it| (1..=12).contains(it))
            .map(KeyCode::F)
    };
    NAMED
        .iter()
        .find(|(known, _)| known.eq_ignore_ascii_case(name))
        .map(|it| it.1)
        .or_else(function)
}

/// In Russian a key goes by its Russian letter: the Latin `a` looks like a letter that is elsewhere.
fn name(code: KeyCode, lang: Lang) -> String {
    let twin = LATIN
        .chars()
        .zip(RUSSIAN.chars())
        .find(|&(latin, _)| code == KeyCode::Char(latin) && latin != ':');
    let code =
        twin.filter(|_| lang == Lang::Ru).map_or(code, |(_, russian)| KeyCode::Char(russian));
    NAMED.iter().find(|it| it.1 == code).map_or_else(|| code.to_string(), |it| it.0.into())
}

impl Act {
    pub fn id(self) -> String {
        id(&self)
    }

    pub fn help(self, lang: Lang) -> String {
        lang.word("key", &self)
    }

    fn place(self) -> Place {
        BINDINGS.iter().find(|it| it.0 == self).map_or(Place::Everywhere, |it| it.1)
    }
}

#[derive(Debug, Clone)]
pub struct Keymap(Vec<(Act, Place, KeyCode)>);

impl Default for Keymap {
    fn default() -> Self {
        let keys = |(act, place, keys): (Act, Place, &'static str)| {
            keys.split(' ').filter_map(code).map(move |key| (act, place, key))
        };
        Self(BINDINGS.into_iter().flat_map(keys).collect())
    }
}

impl Keymap {
    /// Gives an act these keys in place of its own. Whatever had one of them there loses it.
    /// Fails with the name that is no key.
    pub fn bind<'a>(&mut self, act: Act, names: &[&'a str]) -> Result<(), &'a str> {
        let (place, keys) = (
            act.place(),
            names.iter().map(|&name| code(name).ok_or(name)).collect::<Result<Vec<_>, _>>()?,
        );
        let taken: Vec<_> =
            keys.iter().filter(|&&key| !self.0.contains(&(act, place, key))).collect();
        let overlaps = |other| other == place || place == Place::Everywhere;
        self.0.retain(|(other, its_place, key)| {
            *other != act && !(overlaps(*its_place) && taken.contains(&key))
        });
        self.0.extend(keys.into_iter().map(|key| (act, place, key)));
        Ok(())
    }

    fn find(&self, key: KeyCode, place: Place) -> Option<Act> {
        [place, Place::Everywhere]
            .iter()
            .find_map(|&place| self.0.iter().find(|it| (it.1, it.2) == (place, key)))
            .map(|it| it.0)
    }

    pub fn act(&self, key: KeyEvent, place: Place) -> Option<Act> {
        // On a Russian layout, the key of `/` and `?` gives `.` and `,`.
        let twin = match key.code {
            KeyCode::Char('.') => KeyCode::Char('/'),
            KeyCode::Char(',') => KeyCode::Char('?'),
            code => latin(code),
        };
        let found = self.find(key.code, place).or_else(|| self.find(twin, place));
        found.filter(|_| !key.modifiers.contains(KeyModifiers::CONTROL))
    }

    /// The names of the keys that do this in a place.
    pub fn keys(&self, act: Act, place: Place, lang: Lang) -> impl Iterator<Item = String> {
        self.0
            .iter()
            .filter(move |it| it.0 == act && self.find(it.2, place) == Some(act))
            .map(move |it| name(it.2, lang))
    }
}
