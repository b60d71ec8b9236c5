//! Finding what a name means. An exact match wins, then a unique prefix, then a prefix and a
//! number. A fuzzy match only suggests, and never picks.

use unicode_normalization::UnicodeNormalization;

use crate::{
    narrate::{
        Lang,
        glossary::{Glossary, Term},
    },
    rules::{
        Text,
        text::{fold, split_number},
    },
};

/// One thing that a name could mean.
pub struct Choice<T> {
    pub value: T,
    pub shown: String,
    /// Folded.
    spellings: Vec<String>,
}

impl<T> Choice<T> {
    pub fn new<'a>(value: T, shown: &str, others: impl IntoIterator<Item = &'a str>) -> Self {
        let spellings = std::iter::once(fold(shown)).chain(others.into_iter().map(fold)).collect();
        Self { value, shown: shown.into(), spellings }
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

pub fn find<'a, T>(typed: &str, choices: &'a [Choice<T>]) -> Found<'a, T> {
    let typed = fold(typed);
    for fits in [|typed: &str, name: &str| typed == name, begins, numbers, begins_unaccented] {
        let matches: Vec<_> = choices
            .iter()
            .filter(|choice| choice.spellings.iter().any(|name| fits(&typed, name)))
            .collect();
        match matches[..] {
            [] => {}
            [one] => return Found::One(one),
            _ => return Found::Several(matches),
        }
    }
    let likeness = |choice: &Choice<T>| {
        choice.spellings.iter().map(|name| likeness(&typed, name)).fold(0.0, f64::max)
    };
    let close = choices
        .iter()
        .rev()
        .map(|choice| (likeness(choice), choice))
        .filter(|&(likeness, _)| likeness >= 0.6);
    Found::None { nearest: close.max_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, choice)| choice) }
}

fn likeness(typed: &str, name: &str) -> f64 {
    let length = typed.chars().count();
    let other = name.chars().count();
    if length > 2 * other {
        return 0.0;
    }
    let within = if length >= 3 && name.contains(typed) { 0.7 } else { 0.0 };
    (1.0 - strsim::osa_distance(typed, name) as f64 / length.max(other).max(1) as f64).max(within)
}

/// The known word that `typed` is one slip of the fingers away from.
pub fn near_miss<'a>(typed: &str, known: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    let typed = fold(typed);
    let length = typed.chars().count();
    let slips = match length {
        4..=8 => 1,
        9..=64 => 2,
        _ => return None,
    };
    let typed_letters = letter_set(&typed);
    known.into_iter().find(|word| {
        // Each slip brings in at most one letter, which rules most words out at a glance.
        let new_letters = (typed_letters & !letter_set(word)).count_ones() as usize;
        new_letters <= slips
            && word.chars().count() >= 4
            && (1..=slips).contains(&strsim::osa_distance(&typed, &fold(word)))
    })
}

/// A bit for each Latin or Russian letter in a word, whatever its case. Other letters set none.
fn letter_set(word: &str) -> u64 {
    let bit = |letter: char| match letter {
        'a'..='z' | 'A'..='Z' => 1 << (letter as u32 % 32),
        'ё' | 'Ё' => 1 << (32 + 'е' as u32 % 32),
        'а'..='я' | 'А'..='Я' => 1 << (32 + letter as u32 % 32),
        _ => 0,
    };
    word.chars().map(bit).fold(0, |set, bit| set | bit)
}
