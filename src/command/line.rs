//! A whole line: the name of a command, its arguments and its dice; and the commands that take
//! another command.

use super::{
    Command, CommandSpec, Keyword, ParseError, commands,
    everyday::sayings,
    reading::{
        names::{self, Choice},
        parser::{Parse, Parser},
        picking::Noun,
        rolled::{self, Rolled},
        sentence,
    },
    table::every_command,
};
use crate::{
    narrate::{message, message_id},
    rules::Action,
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
            message!("bad-system", text = word.text, system = parser.narrator().system_name()),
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

/// Reads with `read`, and if that fails notes what the sayings make of the rest of the line.
fn or_a_saying(parser: &mut Parser, read: fn(&mut Parser) -> Parse<Command>) -> Parse<Command> {
    let start = parser.scratch();
    let is_completing = parser.expected.is_some();
    read(parser).map_err(|error| {
        // A command within this one has been held against them already.
        let is_settled = is_completing || !error.meanings.is_empty() || !error.guesses.is_empty();
        if is_settled { error } else { sayings::add_to(error, &start) }
    })
}

pub fn command(parser: &mut Parser) -> Parse<Command> {
    or_a_saying(parser, command_or_sentence)
}

fn command_or_sentence(parser: &mut Parser) -> Parse<Command> {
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
    let rolled = if spec.takes_whole_line { Rolled::default() } else { rolled::take(parser)? };
    let command = (spec.grammar)(parser)?;
    if !parser.is_done() {
        return Err(parser.stray());
    }
    let may_throw =
        matches!(command, Command::Intent(Intent::Act(_) | Intent::Amend(_) | Intent::Strike(_)));
    if !may_throw {
        rolled.refuse_any()?;
    } else if !spec.takes_whole_line {
        parser.rolled = Rolled { listed: std::mem::take(&mut parser.listed), ..rolled };
        let keyword = Keyword::Rolled.name(parser.lang);
        parser.offer(|| [keyword.into()]);
    }
    Ok(command)
}

pub fn odds(parser: &mut Parser) -> Parse<Command> {
    or_a_saying(parser, command_for_odds)
}

/// The word `roll` may be left out.
fn command_for_odds(parser: &mut Parser) -> Parse<Command> {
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
        parser.rolled.refuse_any()?;
        let is_of_care = matches!(action, Action::Care(_));
        return Ok(if is_of_care {
            Command::Prognosis(Some(action))
        } else {
            Command::Odds(action)
        });
    }
    Err(ParseError::new(message!("no-odds"), start..parser.line.len()))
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
