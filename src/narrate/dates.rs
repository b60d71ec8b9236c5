//! Dates and times in words.

use super::{
    Lang,
    glossary::{MONTHS, WEEKDAYS},
    say,
};
use crate::rules::{
    Clock, Naming, Text,
    calendar::{CalendarError, Phase},
    max,
};

/// The letters of a month's name that stand for it where room is short.
const ABBREVIATED: usize = 3;

impl Lang {
    /// Ours are translated and abbreviated. A world's are as its calendar spells them.
    pub fn month(self, naming: &Naming, name: &Text) -> String {
        match naming {
            Naming::Real => MONTHS.name(self, name).chars().take(ABBREVIATED).collect(),
            Naming::Counted | Naming::World(_) => name.to_string(),
        }
    }

    /// "14 Thaw", "Lantern Night" or "day 14".
    pub fn day(self, clock: &Clock) -> String {
        match clock.date() {
            None => say!(self, "day-counted", day = clock.day),
            Some((_, month)) if month.is_one_day() => month.name.to_string(),
            Some((date, month)) => {
                format!("{} {}", date.day, self.month(&clock.naming, &month.name))
            }
        }
    }

    /// "14 Tha", where room is short.
    pub fn short_day(self, clock: &Clock) -> String {
        match clock.date() {
            None => say!(self, "when-counted", day = clock.day),
            Some((_, month)) if month.is_one_day() => month.name.to_string(),
            Some((date, month)) => {
                format!("{} {}", date.day, self.short_month(&clock.naming, &month.name))
            }
        }
    }

    pub fn short_month(self, naming: &Naming, name: &Text) -> String {
        self.month(naming, name).chars().take(ABBREVIATED).collect()
    }

    /// "14 Thaw 351 AF, 08:00". Our own dates are in figures, which scripts rely on.
    pub fn clock(self, clock: &Clock) -> String {
        match (&clock.naming, clock.date()) {
            (Naming::Real, Some((date, _))) => {
                format!("{:04}-{:02}-{:02} {}", date.year, date.month + 1, date.day, clock.time)
            }
            (Naming::Real | Naming::Counted | Naming::World(_), _) => self.clock_in_words(clock),
        }
    }

    fn clock_in_words(self, clock: &Clock) -> String {
        let (Some((date, _)), Some(calendar)) = (clock.date(), clock.naming.calendar()) else {
            return say!(self, "clock-day", day = clock.day, time = clock.time.to_string());
        };
        let (before, after) = &calendar.era;
        let year = format!("{before} {} {after}", date.year);
        format!("{} {}, {}", self.day(clock), year.trim(), clock.time)
    }

    /// "Forge 14 Thaw 351 AF, 08:00".
    pub fn clock_with_weekday(self, clock: &Clock) -> String {
        let words = self.clock_in_words(clock);
        match (clock.weekday(), &clock.naming) {
            (None, _) => words,
            (Some(weekday), Naming::Real) => format!("{} {words}", WEEKDAYS.name(self, weekday)),
            (Some(weekday), Naming::Counted | Naming::World(_)) => format!("{weekday}, {words}"),
        }
    }

    /// "Pale full, Ember waning". Empty where there are no moons.
    pub fn moons(self, clock: &Clock) -> String {
        let mut moons = vec![];
        for (moon, phase) in clock.moons() {
            let moon = &moon.name;
            moons.push(match phase {
                Phase::New => say!(self, "moon-new", moon),
                Phase::Waxing => say!(self, "moon-waxing", moon),
                Phase::Full => say!(self, "moon-full", moon),
                Phase::Waning => say!(self, "moon-waning", moon),
            });
        }
        moons.join(", ")
    }

    pub fn calendar_error(self, error: &CalendarError) -> String {
        match error {
            CalendarError::NoDays => say!(self, "calendar-no-days"),
            CalendarError::TooLarge => say!(self, "calendar-too-large", limit = max::CALENDAR),
            CalendarError::EmptyMonth(name) => say!(self, "calendar-empty-month", name),
            CalendarError::MonthTwice(name) => say!(self, "calendar-month-twice", name),
            CalendarError::NoLeapYears => say!(self, "calendar-no-leap-years"),
            CalendarError::ShortCycle(name) => say!(self, "calendar-short-cycle", name),
        }
    }
}
