//! The grammar of commands about the clock.

use crate::{
    command::{
        Command, Keyword, ParseError, Rewording,
        dates::{self, TypedDate},
        reading::{
            names::{self, Choice},
            notation,
            parser::{Parse, Parser},
            picking::Noun,
            time_words,
            words::Word,
        },
    },
    narrate::{Message, glossary::WEEKDAYS, message, message_id},
    rules::{Action, Clock, DayName, Lasting, Moment, Naming, Period, Text, Time, TimeSpan},
    session::dates::real_date,
};

const REMINDER: Noun =
    Noun { wanted: message_id!("want-reminder"), unknown: message_id!("unknown-reminder") };

/// How many years are searched for a date that was given with none, such as a leap day.
const YEARS_SEARCHED: i32 = 100;

/// How many days are searched for a day of the week.
const DAYS_SEARCHED: i64 = 40;

/// A number that would put a reminder further off than this may be no year.
const FAR_OFF: TimeSpan = TimeSpan(1_000 * TimeSpan::DAY.0);

/// Which way to look for a date with no year, or a time with no day.
#[derive(Clone, Copy, PartialEq)]
enum Looking {
    Ahead,
    Back,
}

pub fn advance(parser: &mut Parser) -> Parse<Command> {
    Ok(if parser.keyword(Keyword::Next) {
        Action::AdvanceToNext
    } else if parser.keyword(Keyword::To) {
        Action::Advance(until(parser)?)
    } else {
        parser.keyword(Keyword::For);
        Action::Advance(months(parser).map_or_else(|| parser.span(12).map(Lasting::span), Ok)?)
    }
    .into())
}

/// `a month` or `2 months`, if that is the rest of the line: to the same day of a later month.
fn months(parser: &mut Parser) -> Option<TimeSpan> {
    let words: Vec<_> = parser.rest().split_whitespace().collect();
    let count = match words[..] {
        [unit] | ["a" | "one" | "один", unit] if time_words::is_a_month(unit) => 1,
        [count, unit] if time_words::is_a_month(unit) => {
            count.parse::<u16>().ok().filter(|&count| count > 0)?
        }
        _ => return None,
    };
    parser.take_rest();
    let now = parser.game.now;
    Some(Period::Month.after(now, count.into(), &parser.game.almanac) - now)
}

/// The error of the words from `start` to here.
fn wrong_since(parser: &Parser, start: usize, problem: Message) -> ParseError {
    let start = Word::all(parser.line, start).next().map_or(start, |word| word.at.start);
    ParseError::new(problem, start..parser.position.max(start))
}

fn typed_date(parser: &mut Parser, naming: &Naming) -> Option<TypedDate> {
    let words: Vec<_> = Word::all(parser.line, parser.position).collect();
    let texts: Vec<_> = words.iter().map(|word| &*word.text).collect();
    let lang = parser.lang;
    let is_at_the_month = texts.iter().all(|text| text.parse::<u16>().is_ok()) && texts.len() < 2;
    if let (Some(expected), Some(calendar)) = (&mut parser.expected, naming.calendar())
        && is_at_the_month
    {
        let months = calendar.months.iter().filter(|month| month.is_one_day() == texts.is_empty());
        expected.extend(months.map(|month| lang.month(naming, &month.name)));
    }
    let (date, used) = dates::read(&texts, naming)?;
    parser.position = words[used - 1].at.end;
    Some(date)
}

/// A time in figures, or with `is_alone` also in a word. After a date, `evening` may begin a
/// reminder's text, so there the word needs `at` before it.
fn time(parser: &mut Parser, is_alone: bool) -> Option<Time> {
    let mut words = Word::all(parser.line, parser.position).peekable();
    let is_marked = words.next_if(|word| Keyword::At.is(&word.text)).is_some();
    let first = words.next()?;
    let in_two_words = words
        .next()
        .and_then(|second| Some((time_words::hour_of(&first.text, &second.text)?, second.at.end)));
    let named = || if is_alone || is_marked { time_words::named_time(&first.text) } else { None };
    let (time, end) = in_two_words
        .or_else(|| Some((time_words::clock_time(&first.text).or_else(named)?, first.at.end)))?;
    parser.position = end;
    Some(time)
}

/// `tomorrow`, or the nearest day of the week that is named here: how many days off it is.
fn days_off(parser: &mut Parser, looking: Looking) -> Option<i64> {
    if parser.keyword(Keyword::Tomorrow) {
        return Some(1);
    }
    let word = parser.peek()?;
    let today = parser.game.clock();
    let step = if looking == Looking::Ahead { 1 } else { -1 };
    let is_named = |&days: &i64| {
        let clock = Clock { day: today.day + days, ..today.clone() };
        clock.weekday().is_some_and(|weekday| names::is_called(&word.text, weekday, WEEKDAYS))
    };
    let days = (1..=DAYS_SEARCHED).map(|count| count * step).find(is_named)?;
    parser.take(word);
    Some(days)
}

/// `08:00`; `tomorrow` or a weekday, in the morning; or a date, or `day 5`, at midnight unless a time follows.
fn moment(parser: &mut Parser, looking: Looking) -> Parse<Moment> {
    let game = parser.game;
    let almanac = &game.almanac;
    let start = parser.position;
    let is_counted = parser.keyword(Keyword::Day);
    let counted = if is_counted { Some(i64::from(parser.positive()?)) } else { None };
    let date = if is_counted { None } else { typed_date(parser, almanac.naming()) };
    if !is_counted
        && date.is_none()
        && let Some(days) = days_off(parser, looking)
    {
        return Ok(
            almanac.moment(game.clock().day + days, time(parser, true).unwrap_or(Time::MORNING))
        );
    }
    let time = time(parser, !is_counted && date.is_none());
    let at = |day| almanac.moment(day, time.unwrap_or_default());
    let today = game.clock();
    match (counted, date.zip(almanac.naming().calendar()), time) {
        (Some(day), ..) if today.naming == Naming::Counted => Ok(at(day)),
        // In a game with dates, day 1 is the first of the game.
        (Some(day), ..) => Ok(at(almanac.clock(Moment(0)).day + day - 1)),
        (None, Some((date, calendar)), _) => {
            let this_year = calendar.date_of(today.day).year;
            let step = if looking == Looking::Ahead { 1 } else { -1 };
            let nearest = (0..YEARS_SEARCHED).map(|count| this_year + step * count).find(|&year| {
                let day = calendar.day_of(date.in_year(year));
                day.is_some_and(|day| (at(day) > game.now) == (looking == Looking::Ahead))
            });
            let year = date.year.or(nearest).unwrap_or(this_year);
            let day = dates::day_of(date.in_year(year), calendar, parser.lang);
            day.map(at).map_err(|text| wrong_since(parser, start, text))
        }
        (None, None, Some(time)) => {
            let next = game.now + almanac.until_time(game.now, time);
            Ok(if looking == Looking::Ahead { next } else { next + TimeSpan::DAY * -1 })
        }
        (None, None, None) => Err(no_moment(parser)),
    }
}

fn no_moment(parser: &Parser) -> ParseError {
    let today = parser.game.clock();
    match (&today.naming, parser.peek()) {
        (Naming::Counted, Some(word)) if real_date(&word.text).is_some() => {
            ParseError::new(message!("bad-date"), word.at)
        }
        (Naming::World(_), _) => {
            parser.wanted(message!("want-date", example = parser.lang.day(&today)))
        }
        (Naming::Counted | Naming::Real, _) => parser.wanted(message_id!("want-time")),
    }
}

/// How long it is to a moment ahead.
fn until(parser: &mut Parser) -> Parse<TimeSpan> {
    let start = parser.position;
    let moment = moment(parser, Looking::Ahead)?;
    let span = moment - parser.game.now;
    if span > TimeSpan(0) {
        return Ok(span);
    }
    let clock = parser.lang.clock(&parser.game.clock());
    Err(wrong_since(
        parser,
        start,
        message!("bad-past", when = parser.lang.clock(&parser.game.almanac.clock(moment)), clock),
    ))
}

/// A moment that has been.
pub fn past_moment(parser: &mut Parser) -> Parse<Moment> {
    moment(parser, Looking::Back)
}

pub fn date(parser: &mut Parser) -> Parse<Command> {
    if parser.keyword(Keyword::Day) {
        return Ok(Action::Date(DayName::Counted(parser.positive()?)).into());
    }
    let lang = parser.lang;
    let start = parser.position;
    let today = parser.game.clock();
    let naming = if today.naming == Naming::Counted { &Naming::Real } else { &today.naming };
    let example = match today.naming {
        Naming::World(_) => lang.day(&today),
        Naming::Counted | Naming::Real => "2075-03-14".into(),
    };
    // The header shows the weekday first, and it may be typed as it is shown.
    if let Some(weekday) = parser
        .peek()
        .filter(|word| parser.has_a_comma_at(word.at.end) && !word.text.contains(char::is_numeric))
    {
        parser.take(weekday);
    }
    let date = typed_date(parser, naming).and_then(|typed| {
        let this_year = today.date().map(|(date, _)| date.year);
        Some(typed.in_year(typed.year.or(this_year)?))
    });
    let (Some(date), Some(calendar)) = (date, naming.calendar()) else {
        parser.position = start;
        return Err(parser.wanted(message!("want-date", example)));
    };
    dates::day_of(date, calendar, lang).map_err(|text| wrong_since(parser, start, text))?;
    let month = calendar.months[date.month].name.clone();
    Ok(Action::Date(DayName::Dated { year: date.year, month, day: date.day }).into())
}

/// The rest of the line, as it is.
pub fn text(parser: &mut Parser) -> Parse<Text> {
    let text = parser.take_text().trim_start_matches([',', ';', ':']).trim_start();
    if text.is_empty() { Err(parser.wanted(message_id!("want-text"))) } else { Ok(text.into()) }
}

/// In `remind on 3 Thaw 700 gold`, the 700 that has just been read may be a year or a sum. A time
/// before or after it settles that.
fn refuse_a_doubtful_year(parser: &Parser, wait: TimeSpan) -> Parse<()> {
    let mut read = Word::all(&parser.line[..parser.position], 0).collect::<Vec<_>>();
    let (Some(year), Some(before)) = (read.pop(), read.pop()) else { return Ok(()) };
    let is_bare = year.text.parse::<i32>().is_ok() && !Keyword::Day.is(&before.text);
    if wait <= FAR_OFF || !is_bare || parser.is_done() {
        return Ok(());
    }
    let either = [before.at.end, year.at.end].map(|end| Rewording::adding(end, "00:00"));
    Err(ParseError::new(message!("doubt-year", text = year.text), year.at).reworded(either))
}

/// What follows `every`: a span, or a unit by itself, as in `every day` and `every month`.
pub fn period(parser: &mut Parser) -> Parse<Period> {
    if parser.keyword(Keyword::Month) {
        return Ok(Period::Month);
    }
    let span = parser.span(2).or_else(|error| {
        let word = parser.peek().filter(|word| word.text.chars().count() > 2);
        let one = word.as_ref().and_then(|word| notation::span(&format!("1 {}", word.text))?.ok());
        let (word, one) = word.zip(one).ok_or(error)?;
        parser.take(word);
        Ok(one)
    })?;
    Ok(Period::Span(span.span()))
}

pub fn remind(parser: &mut Parser) -> Parse<Command> {
    let action = if parser.keyword(Keyword::Every) {
        Action::RemindEvery { every: period(parser)?, text: text(parser)? }
    } else if parser.keyword(Keyword::On)
        || parser.keyword(Keyword::At)
        || parser.sees(&[Keyword::Tomorrow])
    {
        let wait = until(parser)?;
        let due = parser.game.now + wait;
        refuse_a_doubtful_year(parser, wait)?;
        Action::RemindAt { due, text: text(parser)? }
    } else {
        let words = if parser.keyword(Keyword::Within) { 4 } else { 2 };
        Action::Remind { after: parser.span(words)?.span(), text: text(parser)? }
    };
    Ok(action.into())
}

pub fn forget(parser: &mut Parser) -> Parse<Command> {
    let mut texts: Vec<_> = parser.game.reminders.iter().map(|reminder| &reminder.text).collect();
    texts.sort();
    texts.dedup();
    let choices: Vec<_> =
        texts.into_iter().map(|text| Choice::new(text.clone(), text, [])).collect();
    Ok(Action::Forget(parser.pick_rest(&choices, REMINDER)?).into())
}
