//! Finding what a name means. An exact match wins, then a unique prefix, then a prefix and a
//! number. Failing those, a name may be in another case, or be one of its own words. A fuzzy match
//! only suggests, and never picks.

use unicode_normalization::UnicodeNormalization;

use super::{layout, slips};
use crate::{
    narrate::{
        Lang,
        glossary::{Glossary, Term},
        russian::is_a_form_of,
    },
    rules::{
        Text,
        text::{fold, same, split_number},
    },
};

/// One thing that a name could mean.
#[derive(Clone)]
pub struct Choice<T> {
    pub value: T,
    pub shown: String,
    spellings: Vec<String>,
}

impl<T> Choice<T> {
    pub fn new<'a>(value: T, shown: &str, others: impl IntoIterator<Item = &'a str>) -> Self {
        let spellings =
            std::iter::once(shown.into()).chain(others.into_iter().map(String::from)).collect();
        Self { value, shown: shown.into(), spellings }
    }

    pub fn of_term(value: T, term: Term, lang: Lang) -> Self {
        Self::new(value, term.name(lang), term.spellings())
    }

    pub fn map<U>(self, change: impl FnOnce(T) -> U) -> Choice<U> {
        Choice { value: change(self.value), shown: self.shown, spellings: self.spellings }
    }

    pub fn spellings(&self) -> impl Iterator<Item = &str> {
        self.spellings.iter().map(String::as_str)
    }
}

impl Choice<Text> {
    /// A stored key, which answers to all its spellings if it is built in.
    pub fn of_key(key: &str, glossary: Glossary, lang: Lang) -> Self {
        Self::new(
            key.into(),
            glossary.name(lang, key),
            glossary.by_id(key).into_iter().flat_map(Term::spellings),
        )
    }
}

pub enum Found<'a, T> {
    One(&'a Choice<T>),
    Several(Vec<&'a Choice<T>>),
    None { nearest: Option<&'a Choice<T>> },
}

impl<'a, T> Found<'a, T> {
    fn among(matches: Vec<&'a Choice<T>>) -> Option<Self> {
        match matches[..] {
            [] => None,
            [one] => Some(Self::One(one)),
            _ => Some(Self::Several(matches)),
        }
    }
}

/// A final number must match whole: `rat1` does not begin "Rat 10".
fn begins(typed: &str, name: &str) -> bool {
    let splits_a_number = |rest: &str| {
        typed.ends_with(|c: char| c.is_ascii_digit())
            && rest.starts_with(|c: char| c.is_ascii_digit())
    };
    !typed.is_empty() && name.strip_prefix(typed).is_some_and(|rest| !splits_a_number(rest))
}

/// `g3` for "Ganger 3".
fn numbers(typed: &str, name: &str) -> bool {
    let (stem, number) = split_number(typed);
    let (full, own_number) = split_number(name);
    !stem.is_empty() && !number.is_empty() && number == own_number && full.starts_with(stem)
}

/// `pan` for "Pañcama", on a keyboard that has no ñ.
fn begins_unaccented(typed: &str, name: &str) -> bool {
    let bare = |letter: char| letter.nfd().next().filter(char::is_ascii).unwrap_or(letter);
    !name.is_ascii() && begins(typed, &name.chars().map(bare).collect::<String>())
}

/// Whether completion should offer `name`. Both are folded.
pub fn abbreviates(typed: &str, name: &str) -> bool {
    name.starts_with(typed) || numbers(typed, name) || begins_unaccented(typed, name)
}

/// Finds the choice that a word spells out or abbreviates.
pub fn find<'a, T>(typed: &str, choices: &'a [Choice<T>]) -> Found<'a, T> {
    // Two labels may fold alike, as `hotsim` and `hot-sim` do.
    if let Some(as_typed) = choices.iter().find(|choice| choice.shown == typed) {
        return Found::One(as_typed);
    }
    let folded = fold(typed);
    let spellings: Vec<Vec<_>> = choices
        .iter()
        .map(|choice| choice.spellings.iter().map(|name| fold(name)).collect())
        .collect();
    let spelt = || choices.iter().zip(&spellings);
    for fits in [|typed: &str, name: &str| typed == name, begins, numbers, begins_unaccented] {
        let matches = spelt().filter(|(_, names)| names.iter().any(|name| fits(&folded, name)));
        if let Some(found) = Found::among(matches.map(|(choice, _)| choice).collect()) {
            return found;
        }
    }
    let retyped = fold(&layout::on_the_other(typed));
    let likeness = |name: &String| if *name == retyped { 1.0 } else { likeness(&folded, name) };
    let close = spelt()
        .rev()
        .map(|(choice, names)| (names.iter().map(likeness).fold(0.0, f64::max), choice))
        .filter(|&(likeness, _)| likeness >= 0.6);
    Found::None { nearest: close.max_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, choice)| choice) }
}

/// The folded words of a name. A final number is a word of its own.
pub fn words(name: &str) -> Vec<String> {
    let (stem, number) = split_number(name);
    stem.split([' ', '-', '_']).chain([number]).filter(|word| !word.is_empty()).map(fold).collect()
}

fn is_that_word(typed: &str, word: &str) -> bool {
    typed == word || typed.strip_suffix("'s") == Some(word) || is_a_form_of(typed, word)
}

fn word_for_word(typed: &[String], name: &[String]) -> bool {
    typed.len() == name.len()
        && typed.iter().zip(name).all(|(typed, word)| is_that_word(typed, word))
}

/// Whether `typed` is the whole of a name, in any case: «Лесной травкой», `Velda's`.
pub fn is_inflected(typed: &str, name: &str) -> bool {
    word_for_word(&words(typed), &words(name))
}

/// The same for a stored key, which answers to all its spellings if it is built in.
pub fn is_called(typed: &str, key: &str, glossary: Glossary) -> bool {
    let is_it = |name: &str| same(typed, name) || is_inflected(typed, name);
    is_it(key) || glossary.by_id(key).is_some_and(|term| term.spellings().any(is_it))
}

fn matching<T>(choices: &[Choice<T>], fits: impl Fn(&str) -> bool) -> Option<Found<'_, T>> {
    let fitting = choices.iter().filter(|choice| choice.spellings.iter().any(|name| fits(name)));
    Found::among(fitting.collect())
}

/// The whole name, as it is spelt or else in another case.
pub fn find_whole<'a, T>(typed: &str, choices: &'a [Choice<T>]) -> Option<Found<'a, T>> {
    let typed_words = words(typed);
    matching(choices, |name| same(typed, name))
        .or_else(|| matching(choices, |name| word_for_word(&typed_words, &words(name))))
}

/// In any way that people say it: also in another case, or by one of its words.
pub fn find_spoken<'a, T>(typed: &str, choices: &'a [Choice<T>]) -> Found<'a, T> {
    match find(typed, choices) {
        none @ Found::None { .. } => find_by_a_word(typed, choices).unwrap_or(none),
        found @ (Found::One(_) | Found::Several(_)) => found,
    }
}

/// The whole name or else one whole word of it, in any case: «Куинн» for «Доктор Куинн».
pub fn find_by_a_word<'a, T>(typed: &str, choices: &'a [Choice<T>]) -> Option<Found<'a, T>> {
    let (stem, number) = split_number(typed);
    let stem = fold(stem);
    let has_that_word = |name: &str| {
        let (name, own_number) = split_number(name);
        (number.is_empty() || number == own_number)
            && words(name).iter().any(|word| is_that_word(&stem, word))
    };
    find_whole(typed, choices).or_else(|| matching(choices, has_that_word))
}

/// The number that «второго» or `second` stands for.
pub fn ordinal(typed: &str) -> Option<usize> {
    const ENGLISH: &str = "first second third fourth fifth sixth seventh eighth ninth tenth";
    const RUSSIAN: &str =
        "первый второй третьий четвертый пятый шестой седьмой восьмой девятый десятый";
    let typed = fold(typed);
    // The other forms of «третий» have a soft sign in their stem, which the list above spells out.
    if ["третий", "третья", "третью"].contains(&&*typed) {
        return Some(3);
    }
    let mut both = ENGLISH.split(' ').zip(RUSSIAN.split(' '));
    Some(both.position(|(english, russian)| typed == english || is_that_word(&typed, russian))? + 1)
}

fn likeness(typed: &str, name: &str) -> f64 {
    let is_a_part = typed.chars().count() >= 3 && name.contains(typed);
    slips::likeness(typed, name).max(if is_a_part { 0.7 } else { 0.0 })
}
