//! The grammar of commands about the clock.

use super::{
    Command, Keyword, ParseError,
    parser::{Parse, Parser},
};
use crate::{
    narrate::{message_id, say},
    rules::{Action, Moment, Text, TimeSpan},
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

/// A time of day with no day, or a moment.
enum When {
    Daily(Time),
    Once(Moment),
}

/// `08:00`; or a date, or `day 5`, at midnight unless a time follows.
fn when(parser: &mut Parser) -> Parse<When> {
    let start = parser.peek().map_or(0, |word| word.at.start);
    let day = if parser.keyword(Keyword::Day) {
        Some(Day::Counted(parser.positive()?.into()))
    } else {
        parser.read_word(parser.peek(), |text| Date::parse(text).map(Ok))?.map(Day::Dated)
    };
    let time = parser.read_word(parser.peek(), |text| Time::parse(text).map(Ok))?;
    let Some(day) = day else {
        return time.map(When::Daily).ok_or_else(|| parser.wanted(message_id!("want-time")));
    };
    let clock = Clock { day, time: time.unwrap_or_default() };
    match parser.context.session.calendar.moment(clock) {
        Some(moment) => Ok(When::Once(moment)),
        None => Err(ParseError { text: say!(parser.lang, "bad-date"), at: start..parser.position }),
    }
}

/// How long it is to a moment ahead. A time of day is the next such.
fn until(parser: &mut Parser) -> Parse<TimeSpan> {
    let calendar = parser.context.session.calendar;
    let now = parser.game.now;
    let start = parser.peek().map_or(0, |word| word.at.start);
    match when(parser)? {
        When::Daily(time) => Ok(calendar.until_time(now, time)),
        When::Once(then) if then > now => Ok(then - now),
        When::Once(_) => {
            let clock = parser.lang.clock(calendar.clock(now));
            Err(ParseError {
                text: say!(parser.lang, "bad-past", clock),
                at: start..parser.position,
            })
        }
    }
}

/// A moment that has been. A time of day is the latest such.
pub fn past_moment(parser: &mut Parser) -> Parse<Moment> {
    let now = parser.game.now;
    Ok(match when(parser)? {
        When::Daily(time) => {
            now + (parser.context.session.calendar.until_time(now, time) - TimeSpan::DAY)
        }
        When::Once(moment) => moment,
    })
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
