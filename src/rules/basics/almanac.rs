//! How the moments of a game are named: by counting days, by our own dates, or by a world's.

use std::{
    fmt,
    sync::{Arc, LazyLock},
};

use super::{
    calendar::{Calendar, Date, Month, Moon, Phase},
    text::Text,
    time::{Moment, TimeSpan},
};

static GREGORIAN: LazyLock<Calendar> = LazyLock::new(Calendar::gregorian);

/// A way of naming days, tied to the game's clock.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Almanac {
    naming: Naming,
    /// Seconds from the midnight that began day 0 to the start of the game.
    origin: i64,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Naming {
    Counted,
    Real,
    World(Arc<Calendar>),
}

/// Seconds since midnight.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Time(pub i64);

/// A moment, as a clock and a calendar show it.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Clock {
    pub naming: Naming,
    pub day: i64,
    pub time: Time,
}

impl Time {
    /// When a game begins, unless it says otherwise.
    pub const MORNING: Self = Self(8 * TimeSpan::HOUR.0);
}

impl fmt::Display for Time {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let minutes = self.0 / TimeSpan::MINUTE.0;
        write!(f, "{:02}:{:02}", minutes / 60, minutes % 60)
    }
}

impl Naming {
    pub fn calendar(&self) -> Option<&Calendar> {
        match self {
            Self::Counted => None,
            Self::Real => Some(&GREGORIAN),
            Self::World(calendar) => Some(calendar),
        }
    }
}

impl Default for Almanac {
    fn default() -> Self {
        Self::starting(Clock { naming: Naming::Counted, day: 1, time: Time::MORNING })
    }
}

impl Almanac {
    pub fn starting(Clock { naming, day, time }: Clock) -> Self {
        Self { naming, origin: day * TimeSpan::DAY.0 + time.0 }
    }

    pub fn naming(&self) -> &Naming {
        &self.naming
    }

    pub fn clock(&self, moment: Moment) -> Clock {
        let seconds = self.origin + moment.0.clamp(-TimeSpan::LONGEST.0, 2 * TimeSpan::LONGEST.0);
        Clock {
            naming: self.naming.clone(),
            day: seconds.div_euclid(TimeSpan::DAY.0),
            time: Time(seconds.rem_euclid(TimeSpan::DAY.0)),
        }
    }

    pub fn moment(&self, day: i64, time: Time) -> Moment {
        Moment(day * TimeSpan::DAY.0 + time.0 - self.origin)
    }

    /// How long until the clock next shows this time.
    pub fn until_time(&self, now: Moment, time: Time) -> TimeSpan {
        TimeSpan((time.0 - self.clock(now).time.0 - 1).rem_euclid(TimeSpan::DAY.0) + 1)
    }

    /// Gives today another name. Neither the game's clock nor the hour moves.
    pub fn name_today(&mut self, now: Moment, naming: Naming, day: i64) {
        self.origin += (day - self.clock(now).day) * TimeSpan::DAY.0;
        self.naming = naming;
    }
}

impl Clock {
    /// The date and its month. `None` where days are only counted.
    pub fn date(&self) -> Option<(Date, &Month)> {
        let calendar = self.naming.calendar()?;
        let date = calendar.date_of(self.day);
        Some((date, &calendar.months[date.month]))
    }

    pub fn weekday(&self) -> Option<&Text> {
        let calendar = self.naming.calendar()?;
        Some(&calendar.weekdays[calendar.weekday(calendar.date_of(self.day))?])
    }

    pub fn moons(&self) -> Vec<(&Moon, Phase)> {
        let Some(calendar) = self.naming.calendar() else { return vec![] };
        calendar.moons.iter().map(|moon| (moon, calendar.phase(moon, self.day))).collect()
    }
}
