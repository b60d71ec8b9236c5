//! Words that came from a person, and how two names are compared.

use std::{borrow::Cow, fmt, ops::Deref};

use arcstr::ArcStr;
use serde::{Deserialize, Deserializer, Serialize, de::Visitor};
use unicode_normalization::UnicodeNormalization;

/// A name, label or note that is safe to show: there is no way to make one that was not [`clean`]ed.
#[derive(Debug, Clone, Default, PartialEq, Eq, PartialOrd, Ord, Serialize)]
pub struct Text(ArcStr);

impl Text {
    /// One of the program's own words, from [`arcstr::literal!`]. It is never allocated or counted,
    /// which matters where every roll names its traits.
    pub(in crate::rules) const fn built_in(literal: ArcStr) -> Self {
        Self(literal)
    }
}

impl From<&str> for Text {
    fn from(raw: &str) -> Self {
        let plain = raw.bytes().all(|byte| (b' '..=b'~').contains(&byte));
        Self(if plain { raw.into() } else { clean(raw).into() })
    }
}

impl Deref for Text {
    type Target = str;

    fn deref(&self) -> &str {
        &self.0
    }
}

impl fmt::Display for Text {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl<'de> Deserialize<'de> for Text {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_str(TextVisitor)
    }
}

/// Makes a `Text` straight from the bytes of a line, with no `String` in between.
struct TextVisitor;

impl Visitor<'_> for TextVisitor {
    type Value = Text;

    fn expecting(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str("a string")
    }

    fn visit_str<E>(self, raw: &str) -> Result<Text, E> {
        Ok(raw.into())
    }
}

/// Drops what could steer a terminal or reorder a line, makes every space a plain one, and
/// composes accents.
pub fn clean(raw: &str) -> String {
    without_escapes(raw)
        .chars()
        .map(|c| if c.is_whitespace() { ' ' } else { c })
        .filter(|&c| !c.is_control() && !is_invisible(c))
        .nfc()
        .collect()
}

/// Drops each of a terminal's escape sequences whole, so that a colour code leaves no digits behind.
pub fn without_escapes(raw: &str) -> Cow<'_, str> {
    if raw.contains('\x1b') {
        anstream::adapter::strip_str(raw).to_string().into()
    } else {
        raw.into()
    }
}

fn is_invisible(c: char) -> bool {
    matches!(c, '\u{ad}' | '\u{61c}' | '\u{200b}' | '\u{200e}' | '\u{200f}' | '\u{feff}'
        | '\u{202a}'..='\u{202e}' | '\u{2060}'..='\u{206f}')
}

fn folded(name: &str) -> impl Iterator<Item = char> {
    name.chars().filter(|letter| !is_separator(*letter)).flat_map(char::to_lowercase).map(plain)
}

fn is_separator(letter: char) -> bool {
    matches!(letter, ' ' | '-' | '_')
}

fn plain(letter: char) -> char {
    match letter {
        'ё' => 'е',
        '’' => '\'',
        other => other,
    }
}

/// What folding makes of a Latin or Russian letter, without Unicode's tables.
fn fold_common(letter: char) -> Option<char> {
    match letter {
        '\0'..='\x7f' => Some(letter.to_ascii_lowercase()),
        'а'..='я' => Some(letter),
        'А'..='Я' => char::from_u32(u32::from(letter) + ('а' as u32 - 'А' as u32)),
        _ => None,
    }
}

/// A name without its case, spaces, hyphens, or the difference between ё and е.
pub fn fold(name: &str) -> String {
    let mut text = String::with_capacity(name.len());
    for letter in name.chars().filter(|letter| !is_separator(*letter)) {
        match fold_common(letter) {
            Some(common) => text.push(common),
            None => text.extend(letter.to_lowercase().map(plain)),
        }
    }
    text
}

/// Whether two spellings are one name. Every look-up of a name comes here, and most differ in their
/// very first letter, so that is tried where the call is made.
#[inline]
pub fn same(a: &str, b: &str) -> bool {
    !differ_at(a, b, 0) && (a == b || same_letter_by_letter(a, b))
}

/// Whether both have a Latin letter in this byte, and not the same one.
#[inline]
fn differ_at(a: &str, b: &str, place: usize) -> bool {
    let letter = |name: &str| name.as_bytes().get(place).copied().filter(u8::is_ascii_alphabetic);
    letter(a).zip(letter(b)).is_some_and(|(ours, theirs)| !ours.eq_ignore_ascii_case(&theirs))
}

#[inline(never)]
fn same_letter_by_letter(a: &str, b: &str) -> bool {
    if a.as_bytes().first() == b.as_bytes().first() && differ_at(a, b, 1) {
        return false;
    }
    let letters = |name| str::chars(name).filter(|letter| !is_separator(*letter));
    let mut ours = letters(a);
    let mut theirs = letters(b);
    loop {
        match (ours.next().map(fold_common), theirs.next().map(fold_common)) {
            (None, None) => return true,
            (Some(Some(ours)), Some(Some(theirs))) if ours == theirs => {}
            (Some(None), _) | (_, Some(None)) => return folded(a).eq(folded(b)),
            _ => return false,
        }
    }
}

/// Splits "Ganger 3" into "Ganger " and "3".
pub fn split_number(name: &str) -> (&str, &str) {
    name.split_at(name.trim_end_matches(|c: char| c.is_ascii_digit()).len())
}

/// The stem itself, or else with the lowest number after it that is not taken.
pub fn free_name(stem: &str, is_taken: impl Fn(&str) -> bool) -> Text {
    let mut name = stem.to_owned();
    let mut number = 1;
    while is_taken(&name) {
        number += 1;
        name = format!("{stem} {number}");
    }
    name.as_str().into()
}

pub fn with_a_capital(text: &str) -> String {
    let mut letters = text.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}

#[cfg(test)]
mod tests {
    use super::{fold, same};

    #[test]
    fn two_names_are_the_same_when_they_fold_alike() {
        let names = [
            "",
            "-",
            "Ёж",
            "еж",
            "ЕЖ",
            "ежи",
            "O’Neil",
            "o'neil",
            "First Aid",
            "first-aid",
            "Peña",
            "PEÑA",
            "İ",
            "i\u{307}",
            "Я",
            "я",
        ];
        for a in names {
            for b in names {
                assert_eq!(same(a, b), fold(a) == fold(b), "{a} and {b}");
            }
        }
    }
}
