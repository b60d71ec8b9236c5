//! Game time: one clock, counted in seconds.

use std::ops::{Add, Mul, Sub};

use serde::{Deserialize, Serialize};

use super::max;

/// Seconds since the game began.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Moment(pub i64);

/// A length of game time, in seconds.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct TimeSpan(pub i64);

impl Moment {
    /// The end of the clock.
    pub const LAST: Self = Self(TimeSpan::LONGEST.0);
}

impl TimeSpan {
    pub const SECOND: Self = Self(1);
    pub const ROUND: Self = Self(3);
    pub const MINUTE: Self = Self(60);
    pub const HOUR: Self = Self(3_600);
    pub const DAY: Self = Self(86_400);
    pub const WEEK: Self = Self(604_800);
    pub const LONGEST: Self = Self(max::YEARS * 31_557_600);

    /// To the nearest second.
    pub fn of_days(days: f64) -> Self {
        Self((days * 86_400.0).round() as i64)
    }
}

impl Add<TimeSpan> for Moment {
    type Output = Self;

    fn add(self, span: TimeSpan) -> Self {
        Self(self.0.saturating_add(span.0))
    }
}

impl Sub for Moment {
    type Output = TimeSpan;

    fn sub(self, earlier: Self) -> TimeSpan {
        TimeSpan(self.0.saturating_sub(earlier.0))
    }
}

impl Add for TimeSpan {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self(self.0.saturating_add(other.0))
    }
}

impl Sub for TimeSpan {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self(self.0.saturating_sub(other.0))
    }
}

impl Mul<i32> for TimeSpan {
    type Output = Self;

    fn mul(self, times: i32) -> Self {
        Self(self.0.saturating_mul(times.into()))
    }
}
