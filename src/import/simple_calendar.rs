//! The JSON that Foundry's Simple Calendar exports: a preset has `calendar`, and a GM's own export
//! a list of `calendars`.

use serde::Deserialize;

use super::{Import, ImportError};
use crate::{
    command::dates,
    narrate::{Lang, Message, message, say},
    rules::{
        Calendar, Date, Roster, Text, TimeSpan, WorldCalendar,
        calendar::{LeapRule, Month, Moon},
        max,
    },
};

#[derive(Deserialize)]
struct Export {
    calendar: Option<Theirs>,
    #[serde(default)]
    calendars: Vec<Theirs>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Theirs {
    current_date: TheirDate,
    months: Vec<TheirMonth>,
    #[serde(default)]
    weekdays: Vec<Named>,
    #[serde(default)]
    leap_year: LeapYear,
    #[serde(default)]
    year: Year,
    #[serde(default)]
    moons: Vec<TheirMoon>,
    time: Option<DayLength>,
}

/// The month and the day count from 0.
#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct TheirDate {
    year: i32,
    month: i16,
    day: i16,
    /// Of a moon: whether it starts again in leap years, or every `year_x` years.
    #[serde(default)]
    year_reset: String,
    #[serde(default)]
    year_x: u16,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct TheirMonth {
    name: Text,
    number_of_days: u16,
    number_of_leap_year_days: Option<u16>,
    #[serde(default)]
    intercalary: bool,
    #[serde(default)]
    intercalary_include: bool,
    /// The weekday that the month begins on, counted from 1.
    starting_weekday: Option<usize>,
    numeric_representation_offset: Option<i16>,
}

#[derive(Deserialize)]
struct Named {
    name: Text,
}

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
struct LeapYear {
    rule: Rule,
    custom_mod: u16,
    starting_year: Option<i32>,
}

#[derive(Default, Deserialize)]
#[serde(rename_all = "lowercase")]
enum Rule {
    #[default]
    None,
    Gregorian,
    Custom,
}

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
struct Year {
    prefix: String,
    postfix: String,
    /// The index of the weekday that the year `zero` begins on.
    first_weekday: usize,
    #[serde(rename = "yearZero")]
    zero: i16,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct TheirMoon {
    name: Text,
    cycle_length: f64,
    first_new_moon: TheirDate,
    /// The days by which the moon is further on in its cycle.
    cycle_day_adjust: Option<f64>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct DayLength {
    hours_in_day: u32,
    minutes_in_hour: u32,
    seconds_in_minute: u32,
}

pub fn read(text: &str, lang: Lang) -> Result<Import, ImportError> {
    let export: Export = serde_json::from_str(text)
        .map_err(|error| message!("calendar-json", cause = error.to_string()))?;
    let mut doubts = vec![];
    if export.calendars.len() > 1 {
        doubts.push(say!(lang, "calendar-several", count = export.calendars.len()));
    }
    let theirs = export.calendar.into_iter().chain(export.calendars).next();
    let theirs =
        theirs.ok_or_else(|| message!("calendar-json", cause = message!("calendar-json-none")))?;
    let is_odd = |day: &DayLength| {
        (day.hours_in_day, day.minutes_in_hour, day.seconds_in_minute) != (24, 60, 60)
    };
    if theirs.time.as_ref().is_some_and(is_odd) {
        doubts.push(say!(lang, "calendar-odd-day"));
    }
    let leap = match theirs.leap_year {
        LeapYear { rule: Rule::None, .. } => LeapRule::Never,
        LeapYear { rule: Rule::Gregorian, .. } => LeapRule::Gregorian,
        LeapYear { rule: Rule::Custom, custom_mod: 0, .. } => {
            doubts.push(say!(lang, "calendar-leap-zero"));
            LeapRule::Never
        }
        LeapYear { rule: Rule::Custom, custom_mod, starting_year } => {
            LeapRule::every(custom_mod, starting_year.unwrap_or(0))
        }
    };
    let calendar = calendar(&theirs, leap)?;
    let TheirDate { year, month, day, .. } = theirs.current_date;
    let month = usize::try_from(month).ok().filter(|&month| month < calendar.months.len());
    let month = if year.saturating_abs() <= max::NUMBER { month } else { None };
    let month = month
        .ok_or_else(|| message!("calendar-json-no-such-date", text = message!("no-such-date")))?;
    let day = calendar.months[month].first_day() + i32::from(day);
    let today = dates::day_of(Date { year, month, day }, &calendar, lang)?;
    let calendar = Some(WorldCalendar { calendar: calendar.into(), today });
    Ok(Import {
        roster: Roster { calendar, ..Roster::default() },
        summary: vec![],
        doubts,
        is_shown_first: false,
    })
}

fn calendar(theirs: &Theirs, leap: LeapRule) -> Result<Calendar, ImportError> {
    let month = |month: &TheirMonth| Month {
        name: month.name.clone(),
        days: month.number_of_days,
        leap_days: month.number_of_leap_year_days.unwrap_or(month.number_of_days),
        is_outside_the_week: month.intercalary && !month.intercalary_include,
        first_weekday: month.starting_weekday.and_then(|weekday| weekday.checked_sub(1)),
        day_offset: month.numeric_representation_offset.unwrap_or(0).into(),
    };
    let mut calendar = Calendar {
        months: theirs.months.iter().map(month).collect(),
        weekdays: theirs.weekdays.iter().map(|weekday| weekday.name.clone()).collect(),
        leap,
        era: (theirs.year.prefix.trim().into(), theirs.year.postfix.trim().into()),
        ..Calendar::default()
    };
    calendar.check().map_err(Message::from)?;
    calendar.begin_year_on(theirs.year.zero.into(), theirs.year.first_weekday);
    calendar.moons = theirs.moons.iter().map(|theirs| moon(theirs, &calendar)).collect();
    calendar.check().map_err(Message::from)?;
    Ok(calendar)
}

fn moon(theirs: &TheirMoon, calendar: &Calendar) -> Moon {
    let first = &theirs.first_new_moon;
    let earlier_months = calendar.months.iter().take(first.month.max(0) as usize);
    let days: i32 = earlier_months.map(|month| i32::from(month.days)).sum();
    let (restarts_every, restarts_from) = match (&*first.year_reset, calendar.leap) {
        ("leap-year", LeapRule::Every(years)) => (Some(years), 0),
        ("leap-year", LeapRule::EveryFrom { years, from }) => (Some(years), from),
        ("leap-year", LeapRule::Gregorian) => (Some(4), 0),
        ("x-years", _) if first.year_x > 0 => (Some(first.year_x), 0),
        _ => (None, 0),
    };
    let first_new_moon = TimeSpan::DAY * (days + i32::from(first.day));
    let ahead = TimeSpan::of_days(theirs.cycle_day_adjust.unwrap_or(0.0));
    Moon {
        name: theirs.name.clone(),
        cycle: TimeSpan::of_days(theirs.cycle_length),
        new_after: TimeSpan(first_new_moon.0.saturating_sub(ahead.0)),
        year: first.year,
        restarts_every,
        restarts_from,
    }
}
