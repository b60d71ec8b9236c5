//! Dates and times in words.

use crate::{
    narrate::{
        Lang, Message,
        glossary::{MONTHS, WEEKDAYS},
        message, say,
    },
    rules::{
        Clock, Date, Naming, Text,
        calendar::{CalendarError, Phase},
        max,
    },
    session::dates::wall_clock,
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

    /// The fewest letters that tell it from the calendar's other months.
    pub fn short_month(self, naming: &Naming, name: &Text) -> String {
        let start = |name: &Text, letters| {
            self.month(naming, name).chars().take(letters).collect::<String>()
        };
        let months = naming.calendar().map_or(&[][..], |calendar| &calendar.months);
        let is_unique = |&letters: &usize| {
            months.iter().all(|other| {
                other.name == *name || start(&other.name, letters) != start(name, letters)
            })
        };
        start(name, (ABBREVIATED..name.chars().count()).find(is_unique).unwrap_or(usize::MAX))
    }

    /// "2075-03-14", or «14.03.2075».
    pub fn real_date(self, Date { year, month, day }: Date) -> String {
        let month = month + 1;
        self.pick(
            format!("{year:04}-{month:02}-{day:02}"),
            format!("{day:02}.{month:02}.{year:04}"),
        )
    }

    /// A time on the local clock, with its date.
    pub fn wall_time(self, at: i64) -> String {
        let (date, time) = wall_clock(at);
        format!("{} {time}", self.real_date(date))
    }

    /// Scripts rely on our own dates being written the same in both languages.
    pub fn clock_for_scripts(self, clock: &Clock) -> String {
        if clock.naming == Naming::Real { Self::En.clock(clock) } else { self.clock(clock) }
    }

    /// "14 Thaw 351 AF, 08:00". Our own dates are in figures.
    pub fn clock(self, clock: &Clock) -> String {
        match (&clock.naming, clock.date()) {
            (Naming::Real, Some((date, _))) => format!("{} {}", self.real_date(date), clock.time),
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
            // Some worlds number the days of the week, and "1st, 11 Hammer" would read as two dates.
            (Some(weekday), _) if weekday.starts_with(|first: char| first.is_ascii_digit()) => {
                words
            }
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
}

impl From<CalendarError> for Message {
    fn from(error: CalendarError) -> Self {
        match error {
            CalendarError::NoDays => message!("calendar-no-days"),
            CalendarError::TooLarge => message!("calendar-too-large", limit = max::CALENDAR),
            CalendarError::EmptyMonth(name) => message!("calendar-empty-month", name),
            CalendarError::MonthTwice(name) => message!("calendar-month-twice", name),
            CalendarError::NoLeapYears => message!("calendar-no-leap-years"),
            CalendarError::ShortCycle(name) => message!("calendar-short-cycle", name),
        }
    }
}
