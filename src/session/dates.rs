//! Real dates and times as people type them, and the clock on the wall. The only module that knows
//! chrono.

use chrono::{DateTime, Datelike, Local, NaiveDate, NaiveTime, Timelike, Utc};

use crate::rules::{Almanac, Clock, Date, Naming, Time, TimeSpan};

/// Seconds of wall time with no entry that start a new evening.
pub const BREAK: i64 = 6 * TimeSpan::HOUR.0;

/// `2075-03-14` or `14.03.2075`.
pub fn real_date(text: &str) -> Option<Date> {
    let formats = ["%Y-%m-%d", "%d.%m.%Y"];
    let date = formats.iter().find_map(|format| NaiveDate::parse_from_str(text, format).ok())?;
    (1..=9999).contains(&date.year()).then(|| as_date(date))
}

fn as_date(date: NaiveDate) -> Date {
    Date { year: date.year(), month: date.month0() as usize, day: date.day() as i32 }
}

pub fn time_of_day(text: &str) -> Option<Time> {
    let time = NaiveTime::parse_from_str(text, "%H:%M").ok()?;
    Some(Time(time.num_seconds_from_midnight().into()))
}

/// How a game names its days, from its header's `start`: a date, with or without a time.
pub fn almanac(start: Option<&str>) -> Option<Almanac> {
    let Some(start) = start.map(str::trim) else { return Some(Almanac::default()) };
    let (date, time) = match start.split_once([' ', 'T']) {
        Some((date, time)) => (date, time_of_day(time.trim())?),
        None => (start, Time::MORNING),
    };
    let day = Naming::Real.calendar()?.day_of(real_date(date)?)?;
    Some(Almanac::starting(Clock { naming: Naming::Real, day, time }))
}

pub fn wall_now() -> i64 {
    Utc::now().timestamp()
}

/// A wall time, as the local clock shows it.
pub fn wall_clock(at: i64) -> (Date, Time) {
    let within = at.clamp(0, i64::from(u32::MAX) * 8);
    let local = DateTime::from_timestamp(within, 0).unwrap_or_default().with_timezone(&Local);
    (as_date(local.date_naive()), Time(local.num_seconds_from_midnight().into()))
}
