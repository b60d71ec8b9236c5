//! Whole sentences that mean a command: "the fight is over", «прошло два часа».
//!
//! A saying only rewords a line. The parser then reads the command that it has become, and may refuse it.

use std::ops::Range;

use super::{
    plainer,
    vocabulary::{Phrase, Piece, VOCABULARIES},
};
use crate::{
    command::{
        Keyword, ParseError, Rewording, field,
        reading::{cases::Mention, groups::ANYONE, notation, parser::Parser, words::Word},
        verb,
        written::group_as_typed,
    },
    narrate::{message, russian},
    rules::{
        CharacterId,
        text::{fold, with_a_capital},
    },
};

/// The most words in any blank but the rest of the line.
const LONGEST_BLANK: usize = 8;

/// What may stand in some place of a saying.
#[derive(Clone, Copy, PartialEq)]
pub enum Blank {
    /// Whoever acts, and so is in the nominative.
    Subject,
    /// The same, if it is their turn.
    Active,
    Characters,
    Number,
    /// `6`, `6P`.
    Amount,
    Hex,
    Span,
    /// Whatever `advance` might take.
    Time,
    Weapon,
    /// Something that is in somebody's purse already.
    Thing,
    /// A Russian participle, such as «оглушена».
    State,
    /// The name of something new.
    Name,
    OneWord,
    /// A few words with no number among them.
    Label,
    /// The rest of the line, which may be nothing.
    AnyRest,
    Rest,
}

impl Blank {
    pub fn called(name: &str) -> Option<Self> {
        Some(match name {
            "<who>" => Self::Subject,
            "<active>" => Self::Active,
            "<whom>" | "<other>" => Self::Characters,
            "<n>" | "<m>" => Self::Number,
            "<amount>" => Self::Amount,
            "<hex>" => Self::Hex,
            "<span>" => Self::Span,
            "<time>" => Self::Time,
            "<weapon>" => Self::Weapon,
            "<thing>" => Self::Thing,
            "<state>" => Self::State,
            "<name>" => Self::Name,
            "<word>" => Self::OneWord,
            "<label>" | "<skill>" => Self::Label,
            "<rest?>" => Self::AnyRest,
            "<rest>" => Self::Rest,
            _ => return None,
        })
    }
}

/// A line that is being held against the sayings.
struct Sentence<'p, 'a> {
    parser: &'p Parser<'a>,
    /// The line in plain words, up to any dice.
    plain: &'p str,
    words: Vec<Word>,
    folded: Vec<String>,
}

/// For each blank of a phrase, its kind, its name and the indexes of the words in it.
type Filling<'v> = Vec<(Blank, &'v str, Range<usize>)>;

impl Sentence<'_, '_> {
    /// Collects each way in which the words from `next` on fit `pieces`, whatever is then in the blanks.
    fn fit<'v>(
        &self,
        pieces: &'v [Piece],
        next: usize,
        filled: &mut Filling<'v>,
        ways: &mut Vec<Filling<'v>>,
    ) {
        let count = self.words.len();
        let Some((piece, later)) = pieces.split_first() else {
            return ways.extend((next == count).then(|| filled.clone()));
        };
        match piece {
            Piece::Word(known) | Piece::OptionalWord(known) => {
                if next < count && !self.words[next].quoted && known.has(&self.folded[next]) {
                    self.fit(later, next + 1, filled, ways);
                } else if matches!(piece, Piece::OptionalWord(_)) {
                    self.fit(later, next, filled, ways);
                }
            }
            Piece::Blank(blank, name) => {
                if *blank == Blank::Rest && next == count {
                    return;
                }
                let is_the_rest = matches!(blank, Blank::Rest | Blank::AnyRest);
                let ends = if is_the_rest {
                    count..=count
                } else {
                    next + 1..=count.min(next + LONGEST_BLANK)
                };
                for end in ends {
                    filled.push((*blank, name, next..end));
                    self.fit(later, end, filled, ways);
                    filled.pop();
                }
            }
        }
    }

    fn bytes(&self, words: &Range<usize>) -> Range<usize> {
        self.words[words.start].at.start..self.words[words.end - 1].at.end
    }

    /// A parser that sees only these words.
    fn reader(&self, words: &Range<usize>) -> Parser<'_> {
        let at = self.bytes(words);
        Parser { line: &self.plain[..at.end], position: at.start, ..self.parser.scratch() }
    }

    /// Whom the words name, if they do nothing else.
    fn characters(&self, words: &Range<usize>, is_the_subject: bool) -> Option<Vec<CharacterId>> {
        let mut reader = self.reader(words);
        let those = reader.groups_until(&[], ANYONE).ok().filter(|_| reader.is_done())?;
        let mention = Mention { at: self.bytes(words), those };
        (!is_the_subject || !mention.is_an_object(&reader)).then_some(mention.those)
    }

    /// The rest of the line as it was typed, with any filler that it begins with.
    fn rest(&self, first: usize) -> String {
        let start =
            first.checked_sub(1).map_or(self.parser.position, |before| self.words[before].at.end);
        let typed = &self.parser.typed[..self.plain.len()];
        // A plain word may end within the typed one that it stands for.
        let start = Word::all(typed, 0)
            .map(|word| word.at.end)
            .find(|&end| end >= start)
            .filter(|_| first > 0)
            .unwrap_or(start);
        typed[start..].trim().into()
    }

    /// What goes in the command for a blank, if these words may fill it.
    fn value(&self, blank: Blank, words: &Range<usize>) -> Option<String> {
        if matches!(blank, Blank::Rest | Blank::AnyRest) {
            return Some(self.rest(words.start));
        }
        let texts: Vec<_> =
            self.words[words.clone()].iter().map(|word| &self.plain[word.at.clone()]).collect();
        let text = texts.join(" ");
        let is_in_words = self.words[words.clone()]
            .iter()
            .all(|word| !word.is_arithmetic() && word.pair().is_none());
        let fits = match blank {
            Blank::Subject | Blank::Active | Blank::Characters => {
                // A group is left for the command to read, which knows which of its members it is for.
                return Some(match self.characters(words, blank != Blank::Characters)?[..] {
                    [who] => group_as_typed(self.parser.game, &[who]),
                    _ => text,
                });
            }
            Blank::Number => {
                return Some(text.trim_matches(['(', ')']).into())
                    .filter(|text: &String| text.parse::<u32>().is_ok());
            }
            Blank::Amount => notation::amount(&text).is_some(),
            Blank::Hex => field::hex(&text).is_some(),
            Blank::Span => notation::span(&text).is_some(),
            Blank::Weapon => is_in_words && self.parser.knows_a_weapon(&text),
            Blank::Thing => self.parser.knows_a_thing(&text),
            Blank::State => words.len() == 1 && russian::is_a_participle(&self.folded[words.start]),
            Blank::Name if is_in_words => return Some(as_a_name(&text)),
            Blank::OneWord => words.len() == 1,
            Blank::Label | Blank::Name => is_in_words && words.len() <= 3,
            Blank::Time | Blank::Rest | Blank::AnyRest => true,
        };
        fits.then_some(text)
    }

    /// The command with its blanks filled. An error if it is for the active character, and names another.
    fn command(&self, command: &str, filling: &Filling) -> Option<Result<String, CharacterId>> {
        let mut line = command.to_owned();
        let mut is_out_of_turn = None;
        for (blank, name, words) in filling {
            line = line.replace(name, &self.value(*blank, words)?);
            if *blank == Blank::Active {
                let [who] = self.characters(words, true)?[..] else { return None };
                is_out_of_turn =
                    self.parser.game.active().is_some_and(|active| active != who).then_some(who);
            }
        }
        Some(is_out_of_turn.map_or(Ok(line.trim_end().into()), Err))
    }

    fn commands<'v>(
        &self,
        table: impl Iterator<Item = (&'v String, &'v Vec<Phrase>)>,
    ) -> Vec<Result<String, CharacterId>> {
        let mut commands = vec![];
        for (command, phrases) in table {
            let mut ways = vec![];
            for Phrase(pieces) in phrases {
                self.fit(pieces, 0, &mut vec![], &mut ways);
            }
            commands.extend(ways.iter().filter_map(|filling| self.command(command, filling)));
        }
        commands
    }
}

/// With a capital, and in quotes if it is of several words.
pub fn as_a_name(text: &str) -> String {
    let name = with_a_capital(text);
    if name.contains('"') { name } else { crate::command::quote(&name) }
}

/// Adds to the error of the command that starts where `parser` is whatever the sayings make of it.
pub fn add_to(error: ParseError, parser: &Parser) -> ParseError {
    let plain = plainer::of(parser.line);
    let dice = Word::all(&plain, parser.position)
        .find(|word| !word.quoted && Keyword::Rolled.is(&word.text));
    let end = dice.map_or(plain.len(), |word| word.at.start);
    let words: Vec<_> = Word::all(&plain[..end], parser.position).collect();
    let folded = words.iter().map(|word| fold(word.text.trim_matches(['(', ')']))).collect();
    let sentence = Sentence { parser, plain: &plain[..end], words, folded };
    let whole = parser.next_start()..end;
    let as_a_rewording = |command: String| Rewording::new(whole.clone(), command + " ");
    // The GM's own language comes first, since a sentence of names alone is in neither.
    let vocabularies =
        || [parser.lang, parser.lang.other()].into_iter().map(|lang| &VOCABULARIES[lang as usize]);
    let mut meanings = vec![];
    for command in sentence.commands(vocabularies().flat_map(|vocabulary| &vocabulary.sayings)) {
        match command {
            Ok(command) => meanings.push(as_a_rewording(command)),
            Err(who) => {
                let turn = format!(
                    "{} {}",
                    verb(parser.lang, "turn"),
                    group_as_typed(parser.game, &[who])
                );
                let text = message!("bad-not-their-turn", who = parser.game.name(Some(who)));
                return ParseError::new(text, whole.clone()).suggesting([turn]);
            }
        }
    }
    let guesses = sentence.commands(vocabularies().flat_map(|vocabulary| &vocabulary.guesses));
    let guesses = guesses.into_iter().flatten().map(as_a_rewording).collect();
    ParseError { meanings: meanings.into(), guesses, ..error }
}
