//! A world's calendar: its months, week and moons, and the arithmetic between days and dates.
//!
//! Days are numbered from the first day of year 0, and go on below zero before it.

use serde::{Deserialize, Serialize};

use super::{
    max,
    text::{Text, same},
    time::TimeSpan,
};
use crate::rules::is_zero;

#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Calendar {
    pub months: Vec<Month>,
    /// Empty if the world has no week.
    pub weekdays: Vec<Text>,
    /// The index of the weekday that year 0 begins on.
    pub first_weekday: usize,
    pub leap: LeapRule,
    /// Written before a year's number, and after it.
    pub era: (Text, Text),
    pub moons: Vec<Moon>,
}

#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Month {
    pub name: Text,
    pub days: u16,
    pub leap_days: u16,
    /// Its days have no weekday, and the week waits until they are over.
    pub is_outside_the_week: bool,
    /// The index of the weekday that it always begins on, if it has one.
    pub first_weekday: Option<usize>,
    /// Added to the number of each day, for a month whose days are numbered on from an earlier one's.
    #[serde(default, skip_serializing_if = "is_zero")]
    pub day_offset: i32,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum LeapRule {
    #[default]
    Never,
    /// A leap year is one that this number divides.
    Every(u16),
    /// The year `from` is a leap year, and so is each one that many `years` before or after another.
    EveryFrom {
        years: u16,
        from: i32,
    },
    Gregorian,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Moon {
    pub name: Text,
    pub cycle: TimeSpan,
    /// The moon was new this long after the first day of `year`.
    pub new_after: TimeSpan,
    pub year: i32,
    /// If set, the moon is new at that point again every so many years, whatever its cycle.
    pub restarts_every: Option<u16>,
    /// One of the years in which the moon starts again.
    #[serde(default, skip_serializing_if = "is_zero")]
    pub restarts_from: i32,
}

/// New and full last a day each.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Phase {
    New,
    Waxing,
    Full,
    Waning,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Date {
    pub year: i32,
    /// An index into the calendar's months.
    pub month: usize,
    /// The day of the month, as the month numbers it.
    pub day: i32,
}

/// Why a calendar cannot work. A `Text` is the name of the month or moon at fault.
#[derive(Debug, Clone, PartialEq)]
pub enum CalendarError {
    NoDays,
    TooLarge,
    EmptyMonth(Text),
    MonthTwice(Text),
    NoLeapYears,
    ShortCycle(Text),
}

impl LeapRule {
    /// A leap year every so many years, of which `from` is one.
    pub fn every(years: u16, from: i32) -> Self {
        match from.checked_rem_euclid(years.into()) {
            None | Some(0) => Self::Every(years),
            Some(from) => Self::EveryFrom { years, from },
        }
    }

    fn holds_in(self, year: i32) -> bool {
        self.count_before(year + 1) > self.count_before(year)
    }

    /// The leap years from year 0 up to this one.
    fn count_before(self, year: i32) -> i64 {
        let multiples = |step: u16| (i64::from(year) + i64::from(step) - 1).div_euclid(step.into());
        match self {
            Self::Never => 0,
            Self::Every(step) => multiples(step),
            Self::EveryFrom { years, from } => {
                let shifted = |year: i32| Self::Every(years).count_before(year - from);
                shifted(year) - shifted(0)
            }
            Self::Gregorian => multiples(4) - multiples(100) + multiples(400),
        }
    }
}

impl Month {
    fn length(&self, is_leap: bool) -> i64 {
        if is_leap { self.leap_days.into() } else { self.days.into() }
    }

    pub fn first_day(&self) -> i32 {
        self.day_offset + 1
    }

    /// A festival of one day is called by its name alone.
    pub fn is_one_day(&self) -> bool {
        self.days.max(self.leap_days) == 1
    }
}

impl Calendar {
    /// Our own.
    pub fn gregorian() -> Self {
        const MONTHS: [(&str, u16); 12] = [
            ("January", 31),
            ("February", 28),
            ("March", 31),
            ("April", 30),
            ("May", 31),
            ("June", 30),
            ("July", 31),
            ("August", 31),
            ("September", 30),
            ("October", 31),
            ("November", 30),
            ("December", 31),
        ];
        let month = |(name, days): (&str, u16)| Month {
            name: name.into(),
            days,
            leap_days: days.max(29),
            ..Month::default()
        };
        let weekdays =
            ["Saturday", "Sunday", "Monday", "Tuesday", "Wednesday", "Thursday", "Friday"];
        Self {
            months: MONTHS.map(month).into(),
            weekdays: weekdays.map(Text::from).into(),
            leap: LeapRule::Gregorian,
            ..Self::default()
        }
    }

    /// Nothing else here may be asked of a calendar that fails this.
    pub fn check(&self) -> Result<(), CalendarError> {
        if self.months.len().max(self.weekdays.len()).max(self.moons.len()) > max::CALENDAR {
            return Err(CalendarError::TooLarge);
        }
        for (index, month) in self.months.iter().enumerate() {
            if month.days == 0 && month.leap_days == 0 {
                return Err(CalendarError::EmptyMonth(month.name.clone()));
            }
            if self.months[..index].iter().any(|earlier| same(&earlier.name, &month.name)) {
                return Err(CalendarError::MonthTwice(month.name.clone()));
            }
        }
        let has_days = |is_leap| self.months.iter().any(|month| month.length(is_leap) > 0);
        if !has_days(false) || !has_days(true) {
            return Err(CalendarError::NoDays);
        }
        if let LeapRule::Every(0) | LeapRule::EveryFrom { years: 0, .. } = self.leap {
            return Err(CalendarError::NoLeapYears);
        }
        let is_a_number = |number: i32| number.saturating_abs() <= max::NUMBER;
        let has_a_far_leap_year =
            matches!(self.leap, LeapRule::EveryFrom { from, .. } if !is_a_number(from));
        if has_a_far_leap_year || !self.months.iter().all(|month| is_a_number(month.day_offset)) {
            return Err(CalendarError::TooLarge);
        }
        for moon in &self.moons {
            if moon.cycle < TimeSpan::DAY * 2 || moon.restarts_every == Some(0) {
                return Err(CalendarError::ShortCycle(moon.name.clone()));
            }
            let is_within = |span: TimeSpan| span.0.saturating_abs() <= TimeSpan::LONGEST.0;
            let is_a_year = is_a_number(moon.year) && is_a_number(moon.restarts_from);
            if !(is_within(moon.cycle) && is_within(moon.new_after) && is_a_year) {
                return Err(CalendarError::TooLarge);
            }
        }
        Ok(())
    }

    /// The days from the start of year 0 to a date, in the months that `counts`.
    fn count_days(&self, date: Date, counts: fn(&Month) -> bool) -> i64 {
        let length = |months: &[Month], is_leap| -> i64 {
            months.iter().filter(|month| counts(month)).map(|month| month.length(is_leap)).sum()
        };
        let leap_years = self.leap.count_before(date.year);
        let common_years = i64::from(date.year) - leap_years;
        common_years * length(&self.months, false)
            + leap_years * length(&self.months, true)
            + length(&self.months[..date.month], self.leap.holds_in(date.year))
            + self.days_into_the_month(date)
    }

    fn days_into_the_month(&self, date: Date) -> i64 {
        i64::from(date.day) - i64::from(self.months[date.month].first_day())
    }

    fn new_years_day(&self, year: i32) -> Date {
        Date { year, month: 0, day: self.months[0].first_day() }
    }

    pub fn first_day_of(&self, year: i32) -> i64 {
        self.count_days(self.new_years_day(year), |_| true)
    }

    /// `None` if that year's month has no such day.
    pub fn day_of(&self, date: Date) -> Option<i64> {
        let length = self.months.get(date.month)?.length(self.leap.holds_in(date.year));
        (0..length)
            .contains(&self.days_into_the_month(date))
            .then(|| self.count_days(date, |_| true))
    }

    pub fn date_of(&self, day: i64) -> Date {
        // Every leap rule repeats within this many years, which gives the mean year exactly.
        let period = match self.leap {
            LeapRule::Never => 1,
            LeapRule::Every(years) | LeapRule::EveryFrom { years, .. } => years.into(),
            LeapRule::Gregorian => 400,
        };
        let mut year = (day * i64::from(period)).div_euclid(self.first_day_of(period)) as i32;
        while self.first_day_of(year) > day {
            year -= 1;
        }
        while self.first_day_of(year + 1) <= day {
            year += 1;
        }
        let is_leap = self.leap.holds_in(year);
        let mut left = day - self.first_day_of(year);
        let mut month = 0;
        while left >= self.months[month].length(is_leap) {
            left -= self.months[month].length(is_leap);
            month += 1;
        }
        Date { year, month, day: self.months[month].first_day() + left as i32 }
    }

    /// An index into the weekdays, unless the day is outside the week.
    pub fn weekday(&self, date: Date) -> Option<usize> {
        let month = &self.months[date.month];
        if month.is_outside_the_week || self.weekdays.is_empty() {
            return None;
        }
        let (first, later) = match month.first_weekday {
            Some(first) => (first, self.days_into_the_month(date)),
            None => (self.first_weekday, self.count_days(date, |month| !month.is_outside_the_week)),
        };
        let week = self.weekdays.len();
        Some((first % week + later.rem_euclid(week as i64) as usize) % week)
    }

    /// Turns the week so that a year begins on the weekday with this index.
    pub fn begin_year_on(&mut self, year: i32, weekday: usize) {
        let week = self.weekdays.len().max(1);
        let days = self.count_days(self.new_years_day(year), |month| !month.is_outside_the_week);
        self.first_weekday = (weekday % week + (-days).rem_euclid(week as i64) as usize) % week;
    }

    pub fn phase(&self, moon: &Moon, day: i64) -> Phase {
        let year = match moon.restarts_every {
            Some(step) => {
                let year = self.date_of(day).year;
                year - (year - moon.restarts_from).rem_euclid(step.into())
            }
            None => moon.year,
        };
        let since_new = (day - self.first_day_of(year)) * TimeSpan::DAY.0 - moon.new_after.0;
        // Half a day is added, so that the day nearest to each turn gets its name.
        let age = (since_new + TimeSpan::DAY.0 / 2).rem_euclid(moon.cycle.0);
        let half = moon.cycle.0 / 2;
        if age < TimeSpan::DAY.0 {
            Phase::New
        } else if age < half {
            Phase::Waxing
        } else if age < half + TimeSpan::DAY.0 {
            Phase::Full
        } else {
            Phase::Waning
        }
    }
}

#[cfg(test)]
mod tests {
    use super::{Calendar, Date, LeapRule};

    #[test]
    fn leap_years_may_start_anywhere_and_days_be_numbered_on() {
        let mut calendar = Calendar { leap: LeapRule::every(4, 2075), ..Calendar::gregorian() };
        calendar.months[1].day_offset = 31;
        let has_a_leap_day = |year| calendar.day_of(Date { year, month: 1, day: 60 }).is_some();
        assert_eq!([2075, 2076, 2079, -1, 0].map(has_a_leap_day), [true, false, true, true, false]);
        assert_eq!(calendar.date_of(31), Date { year: 0, month: 1, day: 32 });
        for day in -1_500..1_500 {
            assert_eq!(calendar.day_of(calendar.date_of(day)), Some(day));
        }
    }

    #[test]
    fn our_own_calendar_has_its_leap_days_and_weekdays() {
        let calendar = Calendar::gregorian();
        let leap_day = |year| calendar.day_of(Date { year, month: 1, day: 29 }).is_some();
        assert_eq!([2000, 2076, 2100, 2075, -4].map(leap_day), [true, true, false, false, true]);
        let weekday = calendar.weekday(Date { year: 2075, month: 2, day: 14 }).unwrap();
        assert_eq!(&*calendar.weekdays[weekday], "Thursday");
    }

    #[test]
    fn every_day_has_one_date_on_both_sides_of_year_zero() {
        let calendar = Calendar::gregorian();
        for day in (-1_500..1_500).chain(766_600..767_500) {
            assert_eq!(calendar.day_of(calendar.date_of(day)), Some(day));
        }
    }
}
