//! Real dates and times of day, and the clock on the wall. The only module that knows chrono.

use std::fmt;

use chrono::{DateTime, Datelike, Local, NaiveDate, NaiveDateTime, NaiveTime, Timelike, Utc};

use crate::rules::TimeSpan;

/// Seconds of wall time with no entry that start a new evening.
pub const BREAK: i64 = 6 * TimeSpan::HOUR.0;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Date(NaiveDate);

/// Seconds since midnight.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Time(pub(super) i64);

impl Date {
    pub fn parse(text: &str) -> Option<Self> {
        let date = ["%Y-%m-%d", "%d.%m.%Y"]
            .iter()
            .find_map(|format| NaiveDate::parse_from_str(text, format).ok());
        date.filter(|date| (1..=9999).contains(&date.year())).map(Self)
    }

    /// The date at so many seconds from 1970.
    pub(super) fn at(seconds: i64) -> Option<Self> {
        DateTime::from_timestamp(seconds, 0).map(|moment| Self(moment.date_naive()))
    }

    /// From 1970 to its midnight.
    pub(super) fn seconds(self) -> i64 {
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
        write!(
            f,
            "{:02}:{:02}",
            self.0 / TimeSpan::HOUR.0,
            self.0 % TimeSpan::HOUR.0 / TimeSpan::MINUTE.0
        )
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
