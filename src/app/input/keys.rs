//! Keys as they are bound, on a Latin layout or a Russian one.

use crossterm::event::{KeyCode, KeyEvent, KeyModifiers};

use crate::{
    app::{BINDINGS, KeyAction, KeyScope},
    command::layout,
    narrate::Lang,
    rules::text::same,
};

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

/// What a Russian screen calls the keys whose names differ there.
const NAMED_IN_RUSSIAN: [(&str, KeyCode); 5] = [
    ("Пробел", KeyCode::Char(' ')),
    ("↑", KeyCode::Up),
    ("↓", KeyCode::Down),
    ("←", KeyCode::Left),
    ("→", KeyCode::Right),
];

/// The key in the same position on a Latin layout.
pub fn latin(code: KeyCode) -> KeyCode {
    let russian = code.as_char().filter(|letter| !letter.is_ascii());
    russian.and_then(layout::latin_twin).map_or(code, KeyCode::Char)
}

/// A key by its name: `x`, `Space`, `F2`.
fn code(name: &str) -> Option<KeyCode> {
    if let Some(&(_, code)) = NAMED_IN_RUSSIAN.iter().find(|(known, _)| same(known, name)) {
        return Some(code);
    }
    let mut letters = name.chars();
    if let (Some(letter), None) = (letters.next(), letters.next()) {
        return Some(latin(KeyCode::Char(letter)));
    }
    let function = || {
        name.strip_prefix(['F', 'f'])?
            .parse()
            .ok()
            .filter(|number| (1..=12).contains(number))
            .map(KeyCode::F)
    };
    NAMED
        .iter()
        .find(|(known, _)| known.eq_ignore_ascii_case(name))
        .map(|&(_, code)| code)
        .or_else(function)
}

/// In Russian a key goes by its Russian letter: the Latin `a` looks like a letter that is elsewhere.
fn name(code: KeyCode, lang: Lang) -> String {
    let mut code = code;
    if lang == Lang::Ru && code != KeyCode::Char(':') {
        code = code.as_char().and_then(layout::russian_twin).map_or(code, KeyCode::Char);
    }
    let own_names = lang.pick(&[][..], &NAMED_IN_RUSSIAN);
    let named = own_names.iter().chain(&NAMED).find(|&&(_, known)| known == code);
    named.map_or_else(|| code.to_string(), |&(name, _)| name.into())
}

#[derive(Debug, Clone, PartialEq)]
pub struct Keymap {
    bound: Vec<(KeyAction, KeyCode)>,
}

impl Default for Keymap {
    fn default() -> Self {
        let mut bound = vec![];
        for binding in BINDINGS {
            bound.extend(binding.keys.split(' ').filter_map(code).map(|key| (binding.action, key)));
        }
        Self { bound }
    }
}

impl Keymap {
    /// Gives an action these keys in place of its own. Whatever had one of them there loses it.
    /// Fails with the name that is no key.
    pub fn bind<'a>(&mut self, action: KeyAction, names: &[&'a str]) -> Result<(), &'a str> {
        let keys: Vec<_> =
            names.iter().map(|&name| code(name).ok_or(name)).collect::<Result<_, _>>()?;
        let new: Vec<_> =
            keys.iter().filter(|&&key| !self.bound.contains(&(action, key))).collect();
        let overlaps = |other: KeyAction| {
            other.scope() == action.scope()
                || matches!(action.scope(), KeyScope::Correcting | KeyScope::Everywhere)
        };
        self.bound
            .retain(|&(other, key)| other != action && !(overlaps(other) && new.contains(&&key)));
        self.bound.extend(keys.into_iter().map(|key| (action, key)));
        Ok(())
    }

    fn find(&self, key: KeyCode, scope: KeyScope) -> Option<KeyAction> {
        let bound_in = |scope| {
            self.bound.iter().find(|&&(action, bound)| bound == key && action.scope() == scope)
        };
        let correcting =
            || if scope == KeyScope::Everywhere { None } else { bound_in(KeyScope::Correcting) };
        let found = bound_in(scope).or_else(correcting).or_else(|| bound_in(KeyScope::Everywhere));
        found.map(|&(action, _)| action)
    }

    pub fn action(&self, key: KeyEvent, scope: KeyScope) -> Option<KeyAction> {
        if key.modifiers.contains(KeyModifiers::CONTROL) {
            return None;
        }
        // On a Russian layout, the key of `/` and `?` gives `.` and `,`.
        let twin = match key.code.as_char() {
            Some('.') => KeyCode::Char('/'),
            Some(',') => KeyCode::Char('?'),
            _ => latin(key.code),
        };
        self.find(key.code, scope).or_else(|| self.find(twin, scope))
    }

    /// The names of the keys that do this in a scope.
    pub fn keys(
        &self,
        action: KeyAction,
        scope: KeyScope,
        lang: Lang,
    ) -> impl Iterator<Item = String> {
        self.bound
            .iter()
            .filter(move |&&(bound, key)| bound == action && self.find(key, scope) == Some(action))
            .map(move |&(_, key)| name(key, lang))
    }
}
