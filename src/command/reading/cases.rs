//! Who acts in a Russian sentence. «Льва бьёт орк» says by its cases that the orc does. Only where
//! the cases do not tell is it whoever comes first.

use std::ops::Range;

use super::{
    groups::ANYONE,
    names,
    parser::Parser,
    words::{Word, quote},
};
use crate::{
    command::{Keyword, Rewording},
    narrate::{
        glossary::{SIDES, Term},
        russian::{is_a_form_of, is_nominative_plural},
    },
    rules::{CharacterId, text::fold},
};

/// Some words that name one character or several.
pub struct Mention {
    pub at: Range<usize>,
    pub those: Vec<CharacterId>,
}

impl Mention {
    /// Whether its first word is in a case that only someone who is acted on has.
    pub fn is_an_object(&self, parser: &Parser) -> bool {
        let Some(word) = Word::read(parser.line, self.at.start, false) else { return false };
        let Some(first) = parser.game.character(self.those[0]) else { return false };
        let typed = fold(word.text.trim_end_matches(|letter: char| letter.is_ascii_digit()));
        let mut own_words = names::words(&first.name);
        own_words.extend(SIDES.by_id(first.side()).into_iter().flat_map(Term::spellings).map(fold));
        let is_as_written = own_words.iter().any(|own| own.starts_with(&typed));
        let is_a_plural_subject =
            is_nominative_plural(&typed) && (self.those.len() > 1 || parser.is_a_plural(&word));
        !is_as_written
            && !is_a_plural_subject
            && own_words.iter().any(|own| is_a_form_of(&typed, own))
    }

    /// The same character in the nominative.
    pub fn as_the_subject(&self, parser: &Parser) -> Option<Rewording> {
        let [who] = self.those[..] else { return None };
        Some(Rewording::new(self.at.clone(), quote(&parser.game.name(Some(who)))))
    }

    /// The first one from this byte on, before any dice. `keywords` are no names.
    pub fn first_after(parser: &Parser, start: usize, keywords: &[Keyword]) -> Option<Self> {
        let words =
            Word::all(parser.line, start).take_while(|word| !Keyword::Rolled.is(&word.text));
        let mut names = words.filter(|word| !keywords.iter().any(|key| key.is(&word.text)));
        names.find_map(|word| {
            let mut ahead = Parser { position: word.at.start, ..parser.scratch() };
            let those = ahead.group(ANYONE).ok()?;
            Some(Self { at: word.at.start..ahead.position, those })
        })
    }
}

/// A line with two stretches of it in each other's places.
pub fn swapped(line: &str, first: &Range<usize>, second: &Range<usize>) -> String {
    [
        &line[..first.start],
        &line[second.clone()],
        &line[first.end..second.start],
        &line[first.clone()],
        &line[second.end..],
    ]
    .concat()
}
