//! A roster's `[calendar]`, read and written.

use std::sync::Arc;

use super::{
    ImportError,
    document::{Item, Spellings},
    roster::name_of,
    roster_text::{key, string},
};
use crate::{
    command::{dates, number, quote},
    narrate::{Lang, ToBlank, message},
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
const ERA_BEFORE: Spellings = &["era-before", "эра-перед-годом"];
const FIRST_WEEKDAY: Spellings = &["first-weekday", "первый-день-недели"];
const LEAP_EVERY: Spellings = &["leap-every", "високосный-каждые"];
const LEAP_FROM: Spellings = &["leap-from", "високосный-с"];
const FIRST_DAY: Spellings = &["first-day", "первое-число"];
const DAYS_AHEAD: Spellings = &["days-ahead", "опережение"];
const RESTARTS_FROM: Spellings = &["restarts-from", "заново-с"];
const MONTHS: Spellings = &["months", "месяцы", "month", "месяц"];
const MOONS: Spellings = &["moons", "луны", "moon", "луна"];
const DAYS: Spellings = &["days", "дни", "дней"];
const LEAP_DAYS: Spellings = &["leap-days", "дни-в-високосный"];
const FESTIVAL: Spellings = &["festival", "праздник"];
const CYCLE: Spellings = &["cycle", "цикл"];
const FULL: Spellings = &["full", "полнолуние"];
const NEW: Spellings = &["new", "новолуние"];
const RESTARTS_EVERY: Spellings = &["restarts-every", "заново-каждые"];

/// A table whose keys are all known.
struct Keys<'a> {
    table: &'a Item,
    items: &'a [Item],
    lang: Lang,
}

impl<'a> Keys<'a> {
    fn of(table: &'a Item, known: &[Spellings], lang: Lang) -> Result<Self, ImportError> {
        let items = table.table()?;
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
        self.get(key).ok_or_else(|| self.table.error(message!("bad-missing-key", key = name)))
    }

    /// The whole number under a key, or else `otherwise`.
    fn number(&self, key: Spellings, otherwise: i32) -> Result<i32, ImportError> {
        let Some(item) = self.get(key) else { return Ok(otherwise) };
        number(item.text()?)
            .and_then(Result::ok)
            .ok_or_else(|| wrong(item, message!("want-number")))
    }

    fn list(&self, key: Spellings) -> &'a [Item] {
        self.get(key).map_or(&[], Item::each)
    }
}

fn wrong(item: &Item, what: impl ToBlank) -> ImportError {
    let text = item.text().unwrap_or_default();
    item.error(message!("bad-value", key = item.key, text, what))
}

fn count(item: &Item) -> Result<u16, ImportError> {
    item.text()?.parse().map_err(|_| wrong(item, message!("want-count")))
}

/// A number of days, which may have a fraction.
fn days(item: &Item) -> Result<TimeSpan, ImportError> {
    let days = item.text()?.replace(',', ".").parse();
    Ok(TimeSpan::of_days(days.map_err(|_| wrong(item, message!("want-number")))?))
}

/// The date, and the number of its day.
fn date(item: &Item, calendar: &Calendar, lang: Lang) -> Result<(Date, i64), ImportError> {
    let naming = Naming::World(Arc::new(calendar.clone()));
    let example = format!("{} {} 351", calendar.months[0].first_day(), calendar.months[0].name);
    let date = dates::read_whole(item.text()?, &naming)
        .ok_or_else(|| wrong(item, message!("want-date", example)))?;
    Ok((date, dates::day_of(date, calendar, lang).map_err(|text| item.error(text))?))
}

pub fn read(table: &Item, lang: Lang) -> Result<WorldCalendar, ImportError> {
    let known = [
        TODAY,
        WEEKDAY,
        FIRST_WEEKDAY,
        WEEKDAYS,
        ERA,
        ERA_BEFORE,
        LEAP_EVERY,
        LEAP_FROM,
        MONTHS,
        MOONS,
    ];
    let keys = Keys::of(table, &known, lang)?;
    let check = |calendar: &Calendar| calendar.check().map_err(|error| table.error(error.into()));
    let mut calendar = Calendar::default();
    if let Some(item) = keys.get(LEAP_EVERY) {
        calendar.leap = match item.text()? {
            text if same(text, "gregorian") => LeapRule::Gregorian,
            _ => LeapRule::every(count(item)?, keys.number(LEAP_FROM, 0)?),
        };
    }
    if let (Some(item), LeapRule::Never | LeapRule::Gregorian) =
        (keys.get(LEAP_FROM), calendar.leap)
    {
        return Err(item.error(message!("calendar-leap-from-alone")));
    }
    for item in keys.list(WEEKDAYS) {
        let name = Text::from(item.text()?);
        name.check_as_name().map_err(|why| item.error(why.into()))?;
        calendar.weekdays.push(name);
    }
    for item in keys.need(MONTHS)?.each() {
        calendar.months.push(month(item, &calendar, lang)?);
    }
    if let Some(item) = keys.get(FIRST_WEEKDAY) {
        calendar.first_weekday = weekday(item, &calendar, lang)?;
    }
    if let Some(item) = keys.get(ERA_BEFORE) {
        calendar.era.0 = item.text()?.into();
    }
    if let Some(item) = keys.get(ERA) {
        calendar.era.1 = item.text()?.into();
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

fn month(table: &Item, calendar: &Calendar, lang: Lang) -> Result<Month, ImportError> {
    let keys = Keys::of(table, &[NAME, DAYS, LEAP_DAYS, FESTIVAL, FIRST_WEEKDAY, FIRST_DAY], lang)?;
    let name = name_of(table, lang)?;
    let days = count(keys.need(DAYS)?)?;
    let leap_days = keys.get(LEAP_DAYS).map_or(Ok(days), count)?;
    if leap_days != days && calendar.leap == LeapRule::Never {
        return Err(table.error(message!("calendar-leap-unsaid", name)));
    }
    let is_outside_the_week = keys.get(FESTIVAL).map_or(Ok(false), Item::flag)?;
    let first_weekday =
        keys.get(FIRST_WEEKDAY).map(|item| weekday(item, calendar, lang)).transpose()?;
    let day_offset = keys.number(FIRST_DAY, 1)? - 1;
    Ok(Month { name, days, leap_days, is_outside_the_week, first_weekday, day_offset })
}

/// The place in the week of the day that `item` names.
fn weekday(item: &Item, calendar: &Calendar, lang: Lang) -> Result<usize, ImportError> {
    let name = item.text()?;
    let names: Vec<_> = calendar.weekdays.iter().map(|weekday| &**weekday).collect();
    names.iter().position(|weekday| same(weekday, name)).ok_or_else(|| {
        let what =
            if names.is_empty() { WEEKDAYS[lang as usize].into() } else { names.join(" / ") };
        wrong(item, what)
    })
}

/// The weekday that year 0 must begin on, for today to be the one that `item` names.
fn first_weekday(
    item: &Item,
    calendar: &Calendar,
    today: Date,
    lang: Lang,
) -> Result<usize, ImportError> {
    let wanted = weekday(item, calendar, lang)?;
    let week = calendar.weekdays.len();
    let text = &calendar.months[today.month].name;
    let so_far =
        calendar.weekday(today).ok_or_else(|| item.error(message!("calendar-no-weekday", text)))?;
    Ok((calendar.first_weekday + wanted + week - so_far) % week)
}

fn moon(table: &Item, calendar: &Calendar, lang: Lang) -> Result<Moon, ImportError> {
    let keys = Keys::of(
        table,
        &[NAME, CYCLE, FULL, NEW, DAYS_AHEAD, RESTARTS_EVERY, RESTARTS_FROM],
        lang,
    )?;
    let cycle = days(keys.need(CYCLE)?)?;
    let ahead = keys.get(DAYS_AHEAD).map_or(Ok(TimeSpan(0)), days)?;
    let (item, since_new) = match keys.get(NEW) {
        Some(item) if keys.get(FULL).is_none() => (item, 0),
        Some(_) | None => (keys.need(FULL)?, cycle.0 / 2),
    };
    let (Date { year, .. }, day) = date(item, calendar, lang)?;
    let into_the_year = (day - calendar.first_day_of(year)) * TimeSpan::DAY.0;
    Ok(Moon {
        name: name_of(table, lang)?,
        cycle,
        new_after: TimeSpan((into_the_year - since_new).saturating_sub(ahead.0)),
        year,
        restarts_every: keys.get(RESTARTS_EVERY).map(count).transpose()?,
        restarts_from: keys.number(RESTARTS_FROM, 0)?,
    })
}

/// The lines under `[calendar]` that [`read`] makes this calendar from.
pub fn written(world: &WorldCalendar, lang: Lang) -> Vec<String> {
    let calendar = &*world.calendar;
    let pair =
        |spellings: Spellings, value: &str| format!("{} = {value}", key(spellings[lang as usize]));
    let date = |day: i64| {
        let Date { year, month, day } = calendar.date_of(day);
        string(&format!("{day} {} {year}", quote(&calendar.months[month].name)))
    };
    let weekday = |place: usize| Some(pair(FIRST_WEEKDAY, &string(calendar.weekdays.get(place)?)));
    let list = |spellings: Spellings, tables: Vec<Vec<String>>| {
        let rows: Vec<_> =
            tables.iter().map(|pairs| format!("  {{ {} }},\n", pairs.join(", "))).collect();
        pair(spellings, &format!("[\n{}]", rows.concat()))
    };

    let mut lines = vec![pair(TODAY, &date(world.today))];
    if !calendar.weekdays.is_empty() {
        let names: Vec<_> = calendar.weekdays.iter().map(|name| string(name)).collect();
        lines.push(pair(WEEKDAYS, &format!("[{}]", names.join(", "))));
    }
    lines.extend(weekday(calendar.first_weekday));
    for (spellings, mark) in [(ERA_BEFORE, &calendar.era.0), (ERA, &calendar.era.1)] {
        lines.extend((!mark.is_empty()).then(|| pair(spellings, &string(mark))));
    }
    match calendar.leap {
        LeapRule::Never => {}
        LeapRule::Every(years) => lines.push(pair(LEAP_EVERY, &years.to_string())),
        LeapRule::EveryFrom { years, from } => {
            lines
                .extend([pair(LEAP_EVERY, &years.to_string()), pair(LEAP_FROM, &from.to_string())]);
        }
        LeapRule::Gregorian => lines.push(pair(LEAP_EVERY, &string("gregorian"))),
    }
    let month = |month: &Month| {
        let mut pairs = vec![pair(NAME, &string(&month.name)), pair(DAYS, &month.days.to_string())];
        if month.leap_days != month.days && calendar.leap != LeapRule::Never {
            pairs.push(pair(LEAP_DAYS, &month.leap_days.to_string()));
        }
        pairs.extend(month.is_outside_the_week.then(|| pair(FESTIVAL, "true")));
        pairs.extend(month.first_weekday.and_then(weekday));
        pairs.extend(
            (month.day_offset != 0).then(|| pair(FIRST_DAY, &month.first_day().to_string())),
        );
        pairs
    };
    lines.push(list(MONTHS, calendar.months.iter().map(month).collect()));
    let moon = |moon: &Moon| {
        let in_days = |seconds: i64| (seconds as f64 / TimeSpan::DAY.0 as f64).to_string();
        // A roster dates a moon by a day on which it was either new or full.
        let new = moon.new_after.0;
        let full = new + moon.cycle.0 / 2;
        let is_dated_by_full =
            (new < 0 || new % TimeSpan::DAY.0 != 0) && full % TimeSpan::DAY.0 == 0;
        let (phase, seconds) = if is_dated_by_full { (FULL, full) } else { (NEW, new) };
        let whole_days = (seconds.max(0) + TimeSpan::DAY.0 - 1) / TimeSpan::DAY.0;
        let ahead = whole_days * TimeSpan::DAY.0 - seconds;
        let mut pairs = vec![
            pair(NAME, &string(&moon.name)),
            pair(CYCLE, &in_days(moon.cycle.0)),
            pair(phase, &date(calendar.first_day_of(moon.year) + whole_days)),
        ];
        pairs.extend((ahead != 0).then(|| pair(DAYS_AHEAD, &in_days(ahead))));
        pairs.extend(moon.restarts_every.map(|years| pair(RESTARTS_EVERY, &years.to_string())));
        pairs.extend(
            (moon.restarts_from != 0).then(|| pair(RESTARTS_FROM, &moon.restarts_from.to_string())),
        );
        pairs
    };
    if !calendar.moons.is_empty() {
        lines.push(list(MOONS, calendar.moons.iter().map(moon).collect()));
    }
    lines
}
