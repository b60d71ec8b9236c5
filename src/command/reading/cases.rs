//! Who acts in a Russian sentence. «Льва бьёт орк» says by its cases that the orc does. Only where
//! the cases do not tell is it whoever comes first.

use std::{ops::Range, sync::Arc};

use super::{
    groups::ANYONE,
    names,
    parser::Parser,
    words::{Word, quote, without_punctuation},
};
use crate::{
    command::{Command, Context, Keyword, Parsed, Rewording},
    narrate::{
        glossary::{SIDES, Term},
        russian::{self, is_a_form_of, is_nominative_plural},
    },
    rules::{Action, Character, CharacterId, Heard, Text, text::fold},
    session::Intent,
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
        let name = first.name_in_a_sentence();
        let is_a_listed_form =
            name.forms().is_some_and(|forms| forms.iter().any(|form| fold(form) == typed));
        !is_as_written
            && !is_a_plural_subject
            && (is_a_listed_form || own_words.iter().any(|own| is_a_form_of(&typed, own)))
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

/// What a line that has been understood shows of the gender and the forms of people's names.
pub fn heard_in(line: &str, parsed: &Parsed, context: Context) -> Vec<Heard> {
    let is_a_text = matches!(
        parsed.command,
        Command::Intent(Intent::Act(Action::Note(_) | Action::Add { .. }))
    );
    if line.is_ascii() || is_a_text {
        return vec![];
    }
    let bare = without_punctuation(line);
    let mut words: Vec<_> = Word::all(&bare, 0).map(|word| word.text).collect();
    let mut ahead = Parser::new(&bare, line, context, false);
    let subject =
        ahead.character().ok().map(|who| (who, Word::all(&bare[..ahead.position], 0).count()));
    // «Александра» is no form of Александр, if she is in the game too.
    let after_the_subject = subject.map_or(0, |(_, count)| count);
    for word in
        words.iter_mut().skip(after_the_subject).filter(|word| context.game.named(word).is_some())
    {
        word.clear();
    }
    let hear = |character: &Arc<Character>| {
        let own = subject.filter(|&(who, _)| who == character.id).map(|(_, count)| count);
        let words = if own.is_some() { &words[..] } else { &words[after_the_subject..] };
        let (gender, forms) = russian::heard(&character.name_in_a_sentence(), words, own)?;
        Some(Heard { who: character.id, gender, declension: forms.as_deref().map(Text::from) })
    };
    context.game.characters.iter().filter_map(hear).collect()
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
