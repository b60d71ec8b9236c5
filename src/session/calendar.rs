//! Dates, in the game and on the wall. The only module that knows chrono.

use std::fmt;

use chrono::{DateTime, Datelike, Local, NaiveDate, NaiveDateTime, NaiveTime, Timelike, Utc};

use crate::rules::{Moment, Span};

/// Seconds of wall time with no entry that start a new evening.
pub const BREAK: i64 = 6 * Span::HOUR.0;

/// How a game's moments are named: by date, or by counting days from 08:00 on the first.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Calendar {
    /// Seconds from 1970, or from the midnight that began the first day.
    origin: i64,
    dated: bool,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Day {
    Counted(i64),
    Dated(Date),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Date(NaiveDate);

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Clock {
    pub day: Day,
    pub time: Time,
}

/// Seconds since midnight.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Time(i64);

impl Date {
    pub fn parse(text: &str) -> Option<Self> {
        let date = ["%Y-%m-%d", "%d.%m.%Y"]
            .iter()
            .find_map(|format| NaiveDate::parse_from_str(text, format).ok());
        date.filter(|date| (1..=9999).contains(&date.year())).map(Self)
    }

    fn seconds(self) -> i64 {
        NaiveDateTime::new(self.0, NaiveTime::MIN).and_utc().timestamp()
    }
}

impl Time {
    pub fn parse(text: &str) -> Option<Self> {
        NaiveTime::parse_from_str(text, "%H:%M")
            .ok()
            .map(|time| Self(time.num_seconds_from_midnight().into()))
    }
}

impl fmt::Display for Date {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl fmt::Display for Time {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:02}:{:02}", self.0 / Span::HOUR.0, self.0 % Span::HOUR.0 / Span::MINUTE.0)
    }
}

impl Calendar {
    /// `start` is a date, with or without a time.
    pub fn new(start: Option<&str>) -> Option<Self> {
        let morning = Time(8 * Span::HOUR.0);
        let Some(start) = start.map(str::trim) else {
            return Some(Self { origin: morning.0, dated: false });
        };
        let (date, time) = match start.split_once([' ', 'T']) {
            Some((date, time)) => (date, Time::parse(time.trim())?),
            None => (start, morning),
        };
        Some(Self { origin: Date::parse(date)?.seconds() + time.0, dated: true })
    }

    pub fn clock(self, moment: Moment) -> Clock {
        let seconds = self.origin.saturating_add(moment.0);
        let date = DateTime::from_timestamp(seconds, 0).filter(|_| self.dated);
        let day = date.map_or(Day::Counted(seconds.div_euclid(Span::DAY.0) + 1), |it| {
            Day::Dated(Date(it.date_naive()))
        });
        Clock { day, time: Time(seconds.rem_euclid(Span::DAY.0)) }
    }

    /// How long until the clock next shows this time.
    pub fn until_time(self, now: Moment, time: Time) -> Span {
        Span((time.0 - self.clock(now).time.0 - 1).rem_euclid(Span::DAY.0) + 1)
    }

    /// The moment that the clock shows this, if it names days the way this calendar can.
    pub fn moment(self, Clock { day, time }: Clock) -> Option<Moment> {
        let midnight = match day {
            Day::Counted(day) => (self.origin.div_euclid(Span::DAY.0) + day - 1) * Span::DAY.0,
            Day::Dated(date) => self.dated.then(|| date.seconds())?,
        };
        Some(Moment(midnight + time.0 - self.origin))
    }
}

pub fn wall_now() -> i64 {
    Utc::now().timestamp()
}

/// A wall time, as the local clock shows it.
pub fn wall_clock(at: i64) -> (Date, Time) {
    let within = at.clamp(0, i64::from(u32::MAX) * 8);
    let local = DateTime::from_timestamp(within, 0).unwrap_or_default().with_timezone(&Local);
    (Date(local.date_naive()), Time(local.num_seconds_from_midnight().into()))
}
