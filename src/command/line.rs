//! A whole line: the name of a command, its arguments and its dice; and the commands that take
//! another command.

use std::ops::Range;

use super::{
    Command, CommandSpec, Keyword, ParseError, commands,
    names::{self, Choice},
    notation,
    parser::{Parse, Parser},
    picking::Noun,
    sentence,
    table::every_command,
    words::Word,
};
use crate::{
    narrate::{Narrator, message_id, say},
    rules::Call,
    session::Intent,
};

fn in_full(parser: &Parser, word: &str) -> Option<&'static CommandSpec> {
    commands(parser.game.system).find(|spec| spec.answers_to(word))
}

pub fn spec(parser: &mut Parser) -> Parse<&'static CommandSpec> {
    let lang = parser.lang;
    let system = parser.game.system;
    parser.offer(|| commands(system).map(|spec| spec.name(lang).into()));
    let word = parser.word(message_id!("want-command"))?;
    if let Some(spec) = in_full(parser, &word.text) {
        return Ok(spec);
    }
    if every_command().any(|spec| spec.answers_to(&word.text)) {
        return Err(ParseError::new(
            say!(lang, "bad-system", text = word.text, system = parser.narrator().system_name()),
            word.at,
        ));
    }
    let choices: Vec<_> =
        commands(system).map(|spec| Choice::new(spec, spec.name(lang), spec.names())).collect();
    let found = names::find(&word.text, &choices);
    parser.chosen(found, &word.text, word.at, &choices, Noun::COMMAND)
}

pub fn starts_with_secret(parser: &mut Parser) -> bool {
    spec(parser).is_ok_and(|spec| spec.answers_to("secret"))
}

pub fn command(parser: &mut Parser) -> Parse<Command> {
    if let Some(verb) = sentence::verb(parser) {
        return sentence::read(parser, &verb);
    }
    let start = parser.position;
    parser.command_start = parser.next_start();
    // A letter or two is more likely the start of a command than of a name.
    let may_be_a_subject = parser
        .peek()
        .is_some_and(|word| word.text.chars().count() > 2 || word.at.end < parser.line.len());
    match spec(parser) {
        Ok(spec) => arguments(parser, spec),
        Err(error) if may_be_a_subject => {
            parser.position = start;
            Err(sentence::lacks_a_verb(parser).unwrap_or(error))
        }
        Err(error) => Err(error),
    }
}

pub fn arguments(parser: &mut Parser, spec: &'static CommandSpec) -> Parse<Command> {
    parser.spec = Some(spec);
    parser.keywords = spec.keywords;
    let calls = if spec.takes_whole_line { vec![] } else { take_calls(parser)? };
    let command = (spec.grammar)(parser)?;
    if !parser.is_done() {
        return Err(parser.stray());
    }
    if matches!(command, Command::Intent(Intent::Undo | Intent::Redo) | Command::Help(_)) {
        parser.warn_of_unused(&calls);
    } else if !spec.takes_whole_line {
        parser.calls = calls;
        let rolled = Keyword::Rolled.name(parser.lang);
        parser.offer(|| [rolled.into()]);
    }
    Ok(command)
}

/// Cuts `rolled A / B` off the end of the line.
fn take_calls(parser: &mut Parser) -> Parse<Vec<Option<Call>>> {
    let line = parser.line;
    let lang = parser.lang;
    if let Some(open) = Word::all(line, parser.position).find(|word| !word.closed) {
        return Err(ParseError::new(say!(lang, "bad-quote"), open.at));
    }
    let Some(rolled) = Word::all(line, parser.position)
        .find(|word| !word.quoted && Keyword::Rolled.is(&word.text))
    else {
        return Ok(vec![]);
    };
    parser.line = &line[..rolled.at.start];
    parser.expected = None;
    let system = parser.game.system;
    let mut calls = vec![];
    for throw in throws(line, rolled.at.end) {
        let text = &line[throw.clone()];
        let at = throw.end - text.trim_start().len()..throw.end;
        if at.is_empty() {
            return Err(ParseError::new(say!(lang, "bad-no-call"), at));
        }
        let call = notation::call(text).map(|call| call.map_err(|limit| lang.size_limit(limit)));
        let no_call =
            || Err(say!(lang, Narrator { lang, system }.advice().no_call, text = text.trim()));
        calls.push(call.unwrap_or_else(no_call).map_err(|text| ParseError::new(text, at))?);
    }
    Ok(calls)
}

/// The bytes of each throw from `start` on. Between them stands `/`, or «и», which needs no Shift.
fn throws(line: &str, mut start: usize) -> Vec<Range<usize>> {
    let slashes = line[start..].match_indices('/').map(|(at, _)| start + at..start + at + 1);
    let ands =
        Word::all(line, start).filter(|word| Keyword::And.is(&word.text)).map(|word| word.at);
    let mut dividers: Vec<_> = slashes.chain(ands).collect();
    dividers.sort_by_key(|divider| divider.start);
    let mut throws = vec![];
    for divider in dividers {
        throws.push(start..divider.start);
        start = divider.end;
    }
    throws.push(start..line.len());
    throws
}

/// The word `roll` may be left out.
pub fn odds(parser: &mut Parser) -> Parse<Command> {
    let lang = parser.lang;
    let system = parser.game.system;
    let start = parser.position;
    parser.offer(|| {
        commands(system)
            .filter(|spec| spec.is_offered_after_odds)
            .map(|spec| spec.name(lang).into())
    });
    let mut spec = in_full(parser, "roll");
    let verb = sentence::verb(parser);
    if verb.is_none()
        && !parser.sees_a_name()
        && let Some(word) = parser.peek()
        && let Some(named) = in_full(parser, &word.text)
    {
        parser.take(word);
        spec = Some(named);
    }
    let command = match (verb, spec) {
        (Some(verb), _) => Some(sentence::read(parser, &verb)?),
        (None, Some(spec)) => Some(arguments(parser, spec)?),
        (None, None) => None,
    };
    if let Some(Command::Intent(Intent::Act(action))) = command {
        let calls = std::mem::take(&mut parser.calls);
        parser.warn_of_unused(&calls);
        return Ok(Command::Odds(action));
    }
    Err(ParseError::new(say!(lang, "no-odds"), start..parser.line.len()))
}

pub fn secret(parser: &mut Parser) -> Parse<Command> {
    parser.secret = true;
    command(parser)
}

pub fn help(parser: &mut Parser) -> Parse<Command> {
    let done = parser.is_done();
    match spec(parser) {
        Err(_) if done => Ok(Command::Help(None)),
        spec => spec.map(|spec| Command::Help(Some(spec))),
    }
}
