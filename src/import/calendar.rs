//! A roster's `[calendar]`.

use std::sync::Arc;

use super::{
    ImportError,
    document::{Item, Spellings},
    roster::name_of,
};
use crate::{
    command::dates,
    narrate::{Lang, say},
    rules::{
        Calendar, Date, Naming, Text, TimeSpan, WorldCalendar,
        calendar::{LeapRule, Month, Moon},
        text::same,
    },
};

const NAME: Spellings = &["name", "имя", "название"];
const TODAY: Spellings = &["today", "сегодня"];
const WEEKDAY: Spellings = &["weekday", "день-недели"];
const WEEKDAYS: Spellings = &["weekdays", "дни-недели"];
const ERA: Spellings = &["era", "эра"];
const LEAP_EVERY: Spellings = &["leap-every", "високосный-каждые"];
const MONTHS: Spellings = &["months", "месяцы", "month", "месяц"];
const MOONS: Spellings = &["moons", "луны", "moon", "луна"];
const DAYS: Spellings = &["days", "дни", "дней"];
const LEAP_DAYS: Spellings = &["leap-days", "дни-в-високосный"];
const FESTIVAL: Spellings = &["festival", "праздник"];
const CYCLE: Spellings = &["cycle", "цикл"];
const FULL: Spellings = &["full", "полнолуние"];

/// A table whose keys are all known.
struct Keys<'a> {
    table: &'a Item,
    items: &'a [Item],
    lang: Lang,
}

impl<'a> Keys<'a> {
    fn of(table: &'a Item, known: &[Spellings], lang: Lang) -> Result<Self, ImportError> {
        let items = table.table(lang)?;
        match items.iter().find(|item| !known.iter().any(|key| item.is(key))) {
            Some(stranger) => Err(stranger.unknown(known, lang)),
            None => Ok(Self { table, items, lang }),
        }
    }

    fn get(&self, key: Spellings) -> Option<&'a Item> {
        self.items.iter().find(|item| item.is(key))
    }

    fn need(&self, key: Spellings) -> Result<&'a Item, ImportError> {
        let name = key[self.lang as usize];
        self.get(key)
            .ok_or_else(|| self.table.error(say!(self.lang, "bad-missing-key", key = name)))
    }

    fn list(&self, key: Spellings) -> &'a [Item] {
        self.get(key).map_or(&[], Item::each)
    }
}

fn wrong(item: &Item, what: &str, lang: Lang) -> ImportError {
    let text = item.text(lang).unwrap_or_default();
    item.error(say!(lang, "bad-value", key = item.key, text, what))
}

fn count(item: &Item, lang: Lang) -> Result<u16, ImportError> {
    item.text(lang)?.parse().map_err(|_| wrong(item, &say!(lang, "want-count"), lang))
}

/// The date, and the number of its day.
fn date(item: &Item, calendar: &Calendar, lang: Lang) -> Result<(Date, i64), ImportError> {
    let naming = Naming::World(Arc::new(calendar.clone()));
    let example = format!("1 {} 351", calendar.months[0].name);
    let date = dates::read_whole(item.text(lang)?, &naming)
        .ok_or_else(|| wrong(item, &say!(lang, "want-date", example), lang))?;
    Ok((date, dates::day_of(date, calendar, lang).map_err(|text| item.error(text))?))
}

pub fn read(table: &Item, lang: Lang) -> Result<WorldCalendar, ImportError> {
    let known = [TODAY, WEEKDAY, WEEKDAYS, ERA, LEAP_EVERY, MONTHS, MOONS];
    let keys = Keys::of(table, &known, lang)?;
    let check = |calendar: &Calendar| {
        calendar.check().map_err(|error| table.error(lang.calendar_error(&error)))
    };
    let mut calendar = Calendar::default();
    if let Some(item) = keys.get(LEAP_EVERY) {
        calendar.leap = match item.text(lang)? {
            text if same(text, "gregorian") => LeapRule::Gregorian,
            _ => LeapRule::Every(count(item, lang)?),
        };
    }
    for item in keys.need(MONTHS)?.each() {
        calendar.months.push(month(item, calendar.leap, lang)?);
    }
    for item in keys.list(WEEKDAYS) {
        let name = Text::from(item.text(lang)?);
        name.check_as_name().map_err(|why| item.error(lang.refusal(&why)))?;
        calendar.weekdays.push(name);
    }
    if let Some(item) = keys.get(ERA) {
        calendar.era.1 = item.text(lang)?.into();
    }
    check(&calendar)?;
    let (today, number) = date(keys.need(TODAY)?, &calendar, lang)?;
    if let Some(item) = keys.get(WEEKDAY) {
        calendar.first_weekday = first_weekday(item, &calendar, today, lang)?;
    }
    for item in keys.list(MOONS) {
        calendar.moons.push(moon(item, &calendar, lang)?);
    }
    check(&calendar)?;
    Ok(WorldCalendar { calendar: calendar.into(), today: number })
}

fn month(table: &Item, leap: LeapRule, lang: Lang) -> Result<Month, ImportError> {
    let keys = Keys::of(table, &[NAME, DAYS, LEAP_DAYS, FESTIVAL], lang)?;
    let name = name_of(table, lang)?;
    let days = count(keys.need(DAYS)?, lang)?;
    let leap_days = keys.get(LEAP_DAYS).map_or(Ok(days), |item| count(item, lang))?;
    if leap_days != days && leap == LeapRule::Never {
        return Err(table.error(say!(lang, "calendar-leap-unsaid", name)));
    }
    let is_outside_the_week = keys.get(FESTIVAL).map_or(Ok(false), |item| item.flag(lang))?;
    Ok(Month { name, days, leap_days, is_outside_the_week, first_weekday: None })
}

/// The weekday that year 0 must begin on, for today to be the one that `item` names.
fn first_weekday(
    item: &Item,
    calendar: &Calendar,
    today: Date,
    lang: Lang,
) -> Result<usize, ImportError> {
    let name = item.text(lang)?;
    let names: Vec<_> = calendar.weekdays.iter().map(|weekday| &**weekday).collect();
    let Some(wanted) = names.iter().position(|weekday| same(weekday, name)) else {
        let what =
            if names.is_empty() { WEEKDAYS[lang as usize].into() } else { names.join(" / ") };
        return Err(wrong(item, &what, lang));
    };
    let text = &calendar.months[today.month].name;
    let unset = calendar
        .weekday(today)
        .ok_or_else(|| item.error(say!(lang, "calendar-no-weekday", text)))?;
    Ok((wanted + names.len() - unset) % names.len())
}

fn moon(table: &Item, calendar: &Calendar, lang: Lang) -> Result<Moon, ImportError> {
    let keys = Keys::of(table, &[NAME, CYCLE, FULL], lang)?;
    let item = keys.need(CYCLE)?;
    let days = item.text(lang)?.replace(',', ".").parse();
    let cycle = TimeSpan::of_days(days.map_err(|_| wrong(item, &say!(lang, "want-number"), lang))?);
    let (full, day) = date(keys.need(FULL)?, calendar, lang)?;
    let full_after = (day - calendar.first_day_of(full.year)) * TimeSpan::DAY.0;
    Ok(Moon {
        name: name_of(table, lang)?,
        cycle,
        new_after: TimeSpan(full_after - cycle.0 / 2),
        year: full.year,
        restarts_every: None,
    })
}
