//! The `speech.toml` of each language.
//!
//! A word may end in braces, which give its forms: `walk{s,,ed}` is walks, walk and walked. In a phrase,
//! `|` divides words that may stand in one place, `[…]` may be left out, and `<…>` is a [`Blank`].

use std::{
    collections::{BTreeMap, HashSet},
    sync::LazyLock,
};

use serde::Deserialize;

use super::sayings::Blank;
use crate::{narrate::Lang, rules::text::fold};

/// Words in the order written, and as they are compared.
#[derive(Deserialize)]
#[serde(from = "String")]
pub struct Words {
    pub written: Vec<String>,
    folded: HashSet<String>,
}

impl From<String> for Words {
    fn from(text: String) -> Self {
        let written: Vec<_> =
            text.split([' ', '\n', '|']).filter(|word| !word.is_empty()).flat_map(forms).collect();
        Self { folded: written.iter().map(|word| fold(word)).collect(), written }
    }
}

fn forms(word: &str) -> Vec<String> {
    match word.trim_end_matches('}').split_once('{') {
        Some((stem, endings)) => {
            endings.split(',').map(|ending| format!("{stem}{ending}")).collect()
        }
        None => vec![word.into()],
    }
}

impl Words {
    pub fn has(&self, folded: &str) -> bool {
        self.folded.contains(folded)
    }
}

/// One place in a phrase.
pub enum Piece {
    Word(Words),
    OptionalWord(Words),
    /// With its name as it is written, brackets and all.
    Blank(Blank, String),
}

#[derive(Deserialize)]
#[serde(try_from = "String")]
pub struct Phrase(pub Vec<Piece>);

impl TryFrom<String> for Phrase {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        let piece = |word: &str| {
            Ok(if word.starts_with('<') {
                Piece::Blank(
                    Blank::called(word).ok_or(format!("no such blank: {word}"))?,
                    word.into(),
                )
            } else if word.starts_with('[') != word.ends_with(']') {
                return Err(format!("only one word can be in brackets: {text}"));
            } else if word.starts_with('[') {
                Piece::OptionalWord(word.trim_matches(['[', ']']).to_owned().into())
            } else {
                Piece::Word(word.to_owned().into())
            })
        };
        text.split(' ').map(piece).collect::<Result<_, _>>().map(Self)
    }
}

/// The verbs of attack that say what it is made with, and what beasts call their weapons.
#[derive(Deserialize)]
pub struct Manners {
    pub shot: Words,
    pub cut: Words,
    pub bare: Words,
    pub bite: Words,
    pub claw: Words,
    pub teeth: Words,
    pub claws: Words,
}

#[derive(Deserialize)]
#[serde(rename_all = "kebab-case", deny_unknown_fields)]
pub struct Vocabulary {
    pub fillers: Words,
    pub small_words: Words,
    pub denials: Words,
    pub after_a_verb: Words,
    pub after_a_modifier: Words,
    pub creatures: Words,
    pub plus: Words,
    pub minus: Words,
    numbers: BTreeMap<u8, Words>,
    pub plainer: BTreeMap<String, Vec<Phrase>>,
    /// By the English name of their command.
    pub verbs: BTreeMap<String, Words>,
    pub manners: Manners,
    pub sayings: BTreeMap<String, Vec<Phrase>>,
    pub guesses: BTreeMap<String, Vec<Phrase>>,
}

/// Either language works at any time, so both are read when a line first needs one.
pub static VOCABULARIES: LazyLock<[Vocabulary; 2]> = LazyLock::new(|| {
    Lang::ALL.map(|lang| toml::from_str(lang.speech()).expect("a test reads both vocabularies"))
});

/// Whether a word is in this list of either language.
pub fn is_among(word: &str, list: impl Fn(&Vocabulary) -> &Words) -> bool {
    let folded = fold(word);
    VOCABULARIES.iter().any(|vocabulary| list(vocabulary).has(&folded))
}

/// The number that a word stands for.
pub fn number(word: &str) -> Option<i64> {
    let folded = fold(word);
    let mut numbers = VOCABULARIES.iter().flat_map(|vocabulary| &vocabulary.numbers);
    numbers.find(|(_, words)| words.has(&folded)).map(|(&number, _)| number.into())
}

/// The English name of the command that a verb stands for. A verb may serve several, one to a system.
pub fn commands_of(verb: &str) -> impl Iterator<Item = &'static str> {
    let folded = fold(verb);
    VOCABULARIES.iter().flat_map(move |vocabulary| {
        let Manners { shot, cut, bare, bite, claw, .. } = &vocabulary.manners;
        let of_attack = [shot, cut, bare, bite, claw].map(|verbs| ("attack", verbs));
        let listed = vocabulary.verbs.iter().map(|(name, verbs)| (name.as_str(), verbs));
        let folded = folded.clone();
        listed.chain(of_attack).filter(move |(_, verbs)| verbs.has(&folded)).map(|(name, _)| name)
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::command::table::every_command;

    #[test]
    fn verbs_belong_to_commands_and_plain_words_fit_where_they_go() {
        for vocabulary in VOCABULARIES.iter() {
            for name in vocabulary.verbs.keys() {
                assert!(every_command().any(|spec| spec.name(Lang::En) == name), "{name}");
            }
            for (plain, phrases) in &vocabulary.plainer {
                let shortest = |piece: &Piece| match piece {
                    Piece::Word(words) => words.written.iter().map(String::len).min().unwrap() + 1,
                    Piece::OptionalWord(_) | Piece::Blank(..) => {
                        panic!("{plain} has more than words")
                    }
                };
                assert!(
                    phrases
                        .iter()
                        .all(|phrase| phrase.0.iter().map(shortest).sum::<usize>() > plain.len()),
                    "{plain}"
                );
            }
        }
    }

    #[test]
    fn a_saying_fills_every_blank_of_its_command() {
        for vocabulary in VOCABULARIES.iter() {
            for (command, phrases) in vocabulary.sayings.iter().chain(&vocabulary.guesses) {
                for phrase in phrases {
                    let mut left = command.clone();
                    for piece in &phrase.0 {
                        if let Piece::Blank(_, name) = piece {
                            left = left.replace(name, "");
                        }
                    }
                    assert!(!left.contains('<'), "{command}");
                }
            }
        }
    }
}
