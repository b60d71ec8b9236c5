//! How the moments of a game are named.

use super::dates::{Date, Time};
use crate::rules::{Moment, TimeSpan};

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
pub struct Clock {
    pub day: Day,
    pub time: Time,
}

impl Calendar {
    /// `start` is a date, with or without a time.
    pub fn new(start: Option<&str>) -> Option<Self> {
        let morning = Time(8 * TimeSpan::HOUR.0);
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
        let day = match Date::at(seconds) {
            Some(date) if self.dated => Day::Dated(date),
            _ => Day::Counted(seconds.div_euclid(TimeSpan::DAY.0) + 1),
        };
        Clock { day, time: Time(seconds.rem_euclid(TimeSpan::DAY.0)) }
    }

    /// How long until the clock next shows this time.
    pub fn until_time(self, now: Moment, time: Time) -> TimeSpan {
        TimeSpan((time.0 - self.clock(now).time.0 - 1).rem_euclid(TimeSpan::DAY.0) + 1)
    }

    /// The moment that the clock shows this, if it names days the way this calendar can.
    pub fn moment(self, Clock { day, time }: Clock) -> Option<Moment> {
        let midnight = match day {
            Day::Counted(day) => {
                (self.origin.div_euclid(TimeSpan::DAY.0) + day - 1) * TimeSpan::DAY.0
            }
            Day::Dated(date) => self.dated.then(|| date.seconds())?,
        };
        Some(Moment(midnight + time.0 - self.origin))
    }
}
