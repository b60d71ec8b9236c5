//! A line that begins with who acts: «Сэм бьёт Вэлду», `Sam attacks Velda`.
//!
//! Its verb picks a command. With the verb blanked out, the line is that command's arguments, and
//! every word is still where it was typed.

use std::ops::Range;

use super::{
    cases::{Mention, swapped},
    groups::ANYONE,
    parser::{Parse, Parser},
    words::Word,
};
use crate::{
    command::{
        Command, CommandSpec, ParseError, Rewording, commands,
        everyday::vocabulary::{self, is_among},
        line,
    },
    narrate::{Lang, message},
};

/// The most words that may come before the verb.
const LONGEST_SUBJECT: usize = 8;

pub struct Verb {
    spec: &'static CommandSpec,
    /// The bytes of the verb, with any preposition after it.
    at: Range<usize>,
}

fn spec_of(parser: &Parser, word: &Word) -> Option<&'static CommandSpec> {
    let mut names = vocabulary::commands_of(&word.text).filter(|_| !word.quoted);
    names.find_map(|name| commands(parser.game.system).find(|spec| spec.name(Lang::En) == name))
}

fn names_someone(parser: &Parser, end: usize) -> bool {
    let mut subject = Parser { line: &parser.line[..end], ..parser.scratch() };
    subject.groups_until(&[], ANYONE).is_ok() && subject.is_done()
}

/// The verb of the line, if it is a sentence. A line that reads as a command is none.
pub fn verb(parser: &Parser) -> Option<Verb> {
    let mut words = Word::all(parser.line, parser.position).skip(1).take(LONGEST_SUBJECT);
    let (spec, mut at) = words.find_map(|word| Some((spec_of(parser, &word)?, word.at)))?;
    let mut as_a_command = parser.scratch();
    if let Ok(command) = line::spec(&mut as_a_command)
        && (!names_someone(parser, at.start) || line::arguments(&mut as_a_command, command).is_ok())
    {
        return None;
    }
    // One that ends the line may be the start of a name that is still being typed.
    let is_a_preposition = |word: &Word| {
        !word.quoted
            && is_among(&word.text, |vocabulary| &vocabulary.after_a_verb)
            && word.at.end < parser.line.len()
    };
    if let Some(preposition) = Word::read(parser.line, at.end, false).filter(is_a_preposition) {
        at.end = preposition.at.end;
    }
    Some(Verb { spec, at })
}

pub fn read(parser: &mut Parser, verb: &Verb) -> Parse<Command> {
    let mut subject = Parser { line: &parser.line[..verb.at.start], ..parser.scratch() };
    let those = subject.groups_until(&[], ANYONE)?;
    let first = Mention { at: parser.next_start()..subject.position, those };
    if !first.is_an_object(parser) {
        return read_in_order(parser, (parser.line, parser.typed), verb.spec, verb.at.clone());
    }
    match Mention::first_after(parser, verb.at.end, verb.spec.keywords) {
        Some(actor) if !actor.is_an_object(parser) => {
            read_object_first(parser, verb, &first, &actor)
        }
        second => {
            let end = parser.line.len();
            parser.position = verb.at.end;
            parser.offer_names(&parser.character_names());
            let text = message!("doubt-who-acts", text = &parser.line[first.at.clone()]);
            let at = if parser.is_done() { end..end } else { first.at.clone() };
            let either = [Some(first), second].into_iter().flatten();
            Err(ParseError::new(text, at)
                .reworded(either.filter_map(|mention| mention.as_the_subject(parser))))
        }
    }
}

/// Reads a line, without and with its punctuation, in which whoever acts comes first.
fn read_in_order(
    parser: &mut Parser,
    (line, typed): (&str, &str),
    spec: &'static CommandSpec,
    verb_at: Range<usize>,
) -> Parse<Command> {
    let mut blanked = line.to_owned();
    blanked.replace_range(verb_at.clone(), &" ".repeat(verb_at.len()));
    let (command, _) = parser.in_context((&blanked, typed), parser.context, |parser| {
        parser.verb_at = Some(verb_at.start);
        line::arguments(parser, spec)
    });
    command
}

/// Reads «Льва бьёт орк» as «орк бьёт Льва». Any suggestions are in that order too.
fn read_object_first(
    parser: &mut Parser,
    verb: &Verb,
    object: &Mention,
    actor: &Mention,
) -> Parse<Command> {
    let [line, typed] =
        [parser.line, parser.typed].map(|line| swapped(line, &object.at, &actor.at));
    let moved = |byte: usize| byte + actor.at.len() - object.at.len();
    let verb_at = moved(verb.at.start)..moved(verb.at.end);
    let command = read_in_order(parser, (&line, &typed), verb.spec, verb_at);
    let of_the_whole_line =
        |rewording: &Rewording| Rewording::new(0..typed.len(), rewording.apply(&typed));
    parser.rewordings = parser.rewordings.iter().map(of_the_whole_line).collect();
    parser.last_name_end = Some(actor.at.end);
    command.map_err(|error| {
        let is_among_the_moved = error.at.start < actor.at.end;
        let at = if is_among_the_moved { object.at.start..actor.at.end } else { error.at };
        ParseError::new(error.problem, at).reworded(error.rewordings.iter().map(of_the_whole_line))
    })
}

/// The error of a line that names someone and then has no verb, if it is such a line.
pub fn lacks_a_verb(parser: &mut Parser) -> Option<ParseError> {
    let mut subject = parser.scratch();
    subject.group(ANYONE).ok()?;
    parser.position = subject.position;
    let lang = parser.lang;
    let verbs: Vec<_> =
        commands(parser.game.system).filter_map(|spec| spec.verbs(lang).next()).collect();
    parser.offer(|| verbs.iter().map(|&verb| verb.into()));
    Some(parser.wanted(message!("want-verb", verbs = verbs[..3].join(", "))))
}
