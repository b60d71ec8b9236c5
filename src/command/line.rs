//! A whole line: the name of a command, its arguments and its dice; and the commands that take
//! another command.

use super::{
    Command, CommandSpec, Keyword, ParseError, commands,
    names::{self, Choice, Found},
    notation,
    parser::{Noun, Parse, Parser},
    table::every_command,
    words::Word,
};
use crate::{
    narrate::{message_id, say},
    rules::Call,
    session::Intent,
};

fn in_full(parser: &Parser, word: &str) -> Option<&'static CommandSpec> {
    commands(parser.game.system).find(|spec| spec.answers_to(word))
}

fn spec(parser: &mut Parser) -> Parse<&'static CommandSpec> {
    let lang = parser.lang;
    let system = parser.game.system;
    parser.offer(|| commands(system).map(|spec| spec.name(lang).into()));
    let word = parser.word(message_id!("want-command"))?;
    if let Some(spec) = in_full(parser, &word.text) {
        return Ok(spec);
    }
    if every_command().any(|spec| spec.answers_to(&word.text)) {
        return Err(ParseError {
            text: say!(
                lang,
                "bad-system",
                text = word.text,
                system = parser.narrator().system_name()
            ),
            at: word.at,
        });
    }
    let choices: Vec<_> =
        commands(system).map(|spec| Choice::new(spec, spec.name(lang), spec.names())).collect();
    // An abbreviation that a newer command has made ambiguous still means the older one.
    if let Found::Several(several) = names::find(&word.text, &choices)
        && let [older] =
            several.iter().filter(|choice| !choice.value.is_newer).collect::<Vec<_>>()[..]
    {
        return Ok(older.value);
    }
    parser.choose(&word.text, word.at, &choices, Noun::COMMAND)
}

pub fn starts_with_secret(parser: &mut Parser) -> bool {
    spec(parser).is_ok_and(|spec| spec.answers_to("secret"))
}

pub fn command(parser: &mut Parser) -> Parse<Command> {
    let spec = spec(parser)?;
    arguments(parser, spec)
}

fn arguments(parser: &mut Parser, spec: &'static CommandSpec) -> Parse<Command> {
    parser.spec = Some(spec);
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
        return Err(ParseError { text: say!(lang, "bad-quote"), at: open.at });
    }
    let Some(rolled) = Word::all(line, parser.position)
        .find(|word| !word.quoted && Keyword::Rolled.is(&word.text))
    else {
        return Ok(vec![]);
    };
    parser.line = &line[..rolled.at.start];
    parser.expected = None;
    let mut start = rolled.at.end;
    let mut calls = vec![];
    for text in line[rolled.at.end..].split('/') {
        let end = start + text.len();
        let at = end - text.trim_start().len()..end;
        if at.is_empty() {
            return Err(ParseError { text: say!(lang, "bad-no-call"), at });
        }
        calls
            .push(notation::call(text, lang).map_err(|error| ParseError { text: error.text, at })?);
        start = end + '/'.len_utf8();
    }
    Ok(calls)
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
    if !parser.sees_a_name()
        && let Some(word) = parser.peek()
        && let Some(named) = in_full(parser, &word.text)
    {
        parser.take(word);
        spec = Some(named);
    }
    if let Some(spec) = spec
        && let Command::Intent(Intent::Act(action)) = arguments(parser, spec)?
    {
        let calls = std::mem::take(&mut parser.calls);
        parser.warn_of_unused(&calls);
        return Ok(Command::Odds(action));
    }
    Err(ParseError { text: say!(lang, "no-odds"), at: start..parser.line.len() })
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
