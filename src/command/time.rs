//! The grammar of commands about the clock.

use super::{
    Command, Keyword, ParseError,
    parser::{Parse, Parser},
};
use crate::{
    narrate::{message_id, say},
    rules::{Action, Text, TimeSpan},
    session::{
        calendar::{Clock, Day},
        dates::{Date, Time},
    },
};

pub fn advance(parser: &mut Parser) -> Parse<Command> {
    Ok(if parser.keyword(Keyword::Next) {
        Action::AdvanceToNext
    } else if parser.keyword(Keyword::To) {
        Action::Advance(until(parser)?)
    } else {
        parser.keyword(Keyword::For);
        Action::Advance(parser.span(12)?.span())
    }
    .into())
}

/// The next `08:00`; or a date, or `day 5`, at midnight unless a time follows.
fn until(parser: &mut Parser) -> Parse<TimeSpan> {
    let calendar = parser.context.calendar;
    let now = parser.game.now;
    let start = parser.peek().map_or(0, |word| word.at.start);
    let day = if parser.keyword(Keyword::Day) {
        Some(Day::Counted(parser.positive()?.into()))
    } else {
        parser.read_word(parser.peek(), |text| Date::parse(text).map(Ok))?.map(Day::Dated)
    };
    let time = parser.read_word(parser.peek(), |text| Time::parse(text).map(Ok))?;
    let Some(day) = day else {
        return time
            .map(|time| calendar.until_time(now, time))
            .ok_or_else(|| parser.wanted(message_id!("want-time")));
    };
    let error = |text| ParseError { text, at: start..parser.position };
    match calendar.moment(Clock { day, time: time.unwrap_or_default() }) {
        Some(then) if then > now => Ok(then - now),
        Some(_) => Err(error(say!(
            parser.lang,
            "bad-past",
            clock = parser.lang.clock(calendar.clock(now))
        ))),
        None => Err(error(say!(parser.lang, "bad-date"))),
    }
}

/// The rest of the line, as it is.
pub fn text(parser: &mut Parser) -> Parse<Text> {
    if parser.is_done() {
        Err(parser.wanted(message_id!("want-text")))
    } else {
        Ok(parser.take_rest().0.into())
    }
}

pub fn remind(parser: &mut Parser) -> Parse<Command> {
    Ok(Action::Remind { after: parser.span(2)?.span(), text: text(parser)? }.into())
}
