//! The grammar of plain dice: `2d6+3`, `8 + 1d6`, `4dF+2 vs Good`.

use crate::{
    command::{
        Keyword, ParseError,
        reading::{
            notation,
            parser::{Parse, Parser},
            words::{Word, is_minus},
        },
    },
    rules::{Action, Bar, Modifier, Sum},
};

/// A sum is looked for in at most this many words.
const LONGEST: usize = 24;

fn is_sign(letter: char) -> bool {
    letter == '+' || is_minus(letter)
}

/// The bytes of the sum that stands here, as far as its last dice. Numbers after those are
/// modifiers, and may have names.
pub fn sum_ahead(parser: &Parser) -> Option<std::ops::Range<usize>> {
    if parser.sees_a_name() {
        return None;
    }
    let mut words = Word::all(parser.line, parser.position).take(LONGEST);
    let mut last = words.next()?;
    let start = last.at.start;
    let mut end = notation::sum(&last.text).map(|_| last.at.end);
    for word in words {
        if !last.text.ends_with(is_sign) && !word.text.starts_with(is_sign) {
            break;
        }
        let has_dice = notation::sum(word.text.trim_start_matches(is_sign)).is_some();
        if has_dice && notation::sum(&parser.line[start..word.at.end]).is_some() {
            end = Some(word.at.end);
        }
        last = word;
    }
    Some(start..end?)
}

/// Plain dice, unless what stands here is none, or is somebody's name.
pub fn plain(parser: &mut Parser) -> Parse<Option<Action>> {
    let Some(at) = sum_ahead(parser) else { return Ok(None) };
    let Some(read) = notation::sum(&parser.line[at.clone()]) else { return Ok(None) };
    parser.position = at.end;
    let (dice, unnamed) = read.map_err(|limit| ParseError::new(limit.into(), at))?;
    let modifier = parser.modifiers(Modifier { unnamed, named: vec![] })?;
    let against = if parser.keyword(Keyword::Vs) { Some(bar(parser)?) } else { None };
    let sum = Sum { dice, modifier, against };
    Ok(Some(match sum.as_plain() {
        Some((shape, modifier)) => Action::Dice { shape, modifier },
        None => Action::Sum(sum),
    }))
}

fn bar(parser: &mut Parser) -> Parse<Bar> {
    match parser.read_word(parser.peek(), notation::level)? {
        Some(level) => Ok(Bar::Level(level)),
        None => parser.number().map(Bar::Number),
    }
}
