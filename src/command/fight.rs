//! The grammar of commands about initiative.

use super::{
    Command, ParseError,
    notation::{self, required},
    parser::{Noun, Parse, Parser},
};
use crate::{
    narrate::say,
    rules::{Action, CharacterId, Score},
};

/// `NAME` or `NAME=SCORE`.
fn entrant(parser: &mut Parser) -> Parse<(CharacterId, Option<i32>)> {
    let Some(word) = parser.peek().filter(|word| word.pair().is_some()) else {
        return Ok((parser.character()?, None));
    };
    let word = parser.take(word);
    let lang = parser.lang;
    let (name, score) = word.pair().unwrap_or_default();
    let who = parser.choose(name, word.at.clone(), &parser.character_names(), Noun::CHARACTER)?;
    let wrong = || {
        say!(lang, "bad-value", key = name, text = score, what = say!(lang, "want-number")).into()
    };
    Ok((
        who,
        Some(
            required(notation::number(score), lang, wrong)
                .map_err(|error| ParseError { text: error.text, at: word.at.clone() })?,
        ),
    ))
}

/// Reads items to the end of the line, and at least `least` of them.
fn list<T>(parser: &mut Parser, least: usize, item: fn(&mut Parser) -> Parse<T>) -> Parse<Vec<T>> {
    let mut items = vec![];
    while items.len() < least || !parser.is_done() {
        items.push(item(parser)?);
    }
    parser.offer_names(&parser.character_names());
    Ok(items)
}

pub fn fight(parser: &mut Parser) -> Parse<Command> {
    let named = list(parser, 0, entrant)?;
    Ok(Action::Fight { everyone: named.iter().all(|(_, score)| score.is_some()), named }.into())
}

pub fn join(parser: &mut Parser) -> Parse<Command> {
    Ok(Action::Join(list(parser, 1, entrant)?).into())
}

pub fn init(parser: &mut Parser) -> Parse<Command> {
    let score = |parser: &mut Parser| match entrant(parser)? {
        (who, Some(score)) => Ok((who, Score::To(score))),
        (who, None) if parser.peek_term().is_some_and(|word| word.is_signed()) => {
            Ok((who, Score::By(parser.number()?)))
        }
        (who, None) => Ok((who, Score::To(parser.number()?))),
    };
    Ok(Action::Init(list(parser, 1, score)?).into())
}
