//! The grammar of `correct`, `strike` and `insert`.
//!
//! The command inside one of these is read in the game as it stood at that point, so its names are
//! those of that time.

use super::time;
use crate::{
    command::{
        Command, Context, Keyword, ParseError, line,
        reading::{
            parser::{Parse, Parser},
            rolled,
        },
        verb,
    },
    narrate::{Message, message, message_id},
    rules::{Action, CharacterId, Moment},
    session::{InThePast, Intent, Landmark, Point, SessionError},
};

/// How many of the latest entries completion offers.
const OFFERED: usize = 12;

fn entry_number(parser: &mut Parser) -> Parse<u32> {
    let story = parser.context.session.story();
    let told = story.iter().rev().filter(|deed| deed.landmark != Landmark::Quiet);
    parser.offer(|| told.take(OFFERED).map(|deed| deed.id().entry.to_string()));
    let read = |text: &str| text.trim_start_matches(['#', '№']).parse().ok().map(Ok);
    parser.read_word(parser.peek(), read)?.ok_or_else(|| parser.wanted(message_id!("want-entry")))
}

pub fn strike(parser: &mut Parser) -> Parse<Command> {
    Ok(Command::Intent(Intent::Strike(entry_number(parser)?)))
}

pub fn correct(parser: &mut Parser) -> Parse<Command> {
    let start = parser.position;
    let entry = entry_number(parser)?;
    let context = parser.context;
    if parser.is_done()
        && let Ok(text) = as_typed(context, entry)
    {
        parser.offer(|| [text.clone()]);
        let end = parser.line.len();
        return Err(ParseError::new(message!("correct-what", entry, text), end..end));
    }
    command_at(parser, Point::InsteadOf(entry), start)
}

pub fn insert(parser: &mut Parser) -> Parse<Command> {
    let start = parser.position;
    let point = if parser.keyword(Keyword::After) {
        Point::After(entry_number(parser)?)
    } else if parser.keyword(Keyword::At) {
        Point::At(time::past_moment(parser)?)
    } else {
        let span = parser.span(6).map_err(|_| parser.wanted(message_id!("want-point")))?.span();
        parser.require(Keyword::Ago)?;
        Point::At(Moment(parser.game.now.0 - span.0))
    };
    command_at(parser, point, start)
}

/// An entry's command, as it would have to be typed to give it again.
pub fn as_typed(context: Context, entry: u32) -> Result<String, SessionError> {
    let (_, index) = context.session.find(entry)?;
    let mut text = context.session.text_of(index)?.to_string();
    let deed = context.session.deed(index)?;
    if deed.is_for_several() {
        let game = context.session.state_after(index)?;
        text = rolled::with_throwers(&text, &deed, &game, context.lang);
    }
    let says_so = line::starts_with_secret(&mut Parser::new(&text, &text, context, false));
    if deed.secret && !says_so {
        return Ok(format!("{} {text}", verb(context.lang, "secret")));
    }
    Ok(text)
}

/// Reads the rest of the line as a command for a point, which was named from `start` on.
fn command_at(parser: &mut Parser, point: Point, start: usize) -> Parse<Command> {
    let session = parser.context.session;
    let point_at = start + 1..parser.position;
    let game = session
        .game_at(point)
        .map_err(|error| ParseError::new(Message::of_session_error(&error, None), point_at))?;
    let selected = who_was_meant(parser.context, point).or(parser.context.selected);
    let at = parser.next_start()..parser.line.len();
    let text = parser.typed[at.clone()].trim().into();
    let (command, secret) = parser.in_context(
        (parser.line, parser.typed),
        Context { game: &game, selected, ..parser.context },
        line::command,
    );
    let command = command.map_err(|error| {
        // The words may be right today, so it has to be said that they were not then.
        let is_right_now =
            || crate::command::parse(&parser.typed[at.clone()], parser.context).is_ok();
        if is_right_now() {
            return ParseError { problem: message!("no-then", text = error.problem), ..error };
        }
        error
    })?;
    let fits = match &command {
        _ if parser.past.is_some() => false,
        Command::Intent(Intent::Act(_)) | Command::Load(_) => true,
        Command::Intent(Intent::Amend(_)) => !matches!(point, Point::InsteadOf(_)),
        Command::Intent(Intent::Strike(_) | Intent::Undo | Intent::Redo)
        | Command::Odds(_)
        | Command::Save { .. }
        | Command::Triage(_)
        | Command::Ledger(_)
        | Command::Simulate { .. }
        | Command::Prognosis(_)
        | Command::Invite(_)
        | Command::Help(_)
        | Command::HowToWatch => false,
    };
    if !fits {
        return Err(ParseError::new(message!("bad-past-command"), at));
    }
    parser.past = Some(InThePast { point, text, secret });
    Ok(command)
}

/// Who took a bare amount of damage or healing in the entry that is being corrected.
fn who_was_meant(context: Context, point: Point) -> Option<CharacterId> {
    let Point::InsteadOf(entry) = point else { return None };
    let deed = context.session.deed(context.session.find(entry).ok()?.0).ok()?;
    if let Action::Damage { who, .. } | Action::Heal { who, .. } = &deed.action {
        return who.first().copied();
    }
    None
}
