//! Dates as people type them: `14 Thaw 351`, `14 Thaw`, `Thaw 14th, 351 AF`, `Lantern Night`.

use super::{
    names::{self, Choice, Found},
    words::Word,
};
use crate::{
    narrate::{
        Lang, Message,
        glossary::{MONTHS, Term},
        message,
    },
    rules::{
        Calendar, Date, Naming, max,
        text::{fold, same},
    },
    session::dates::real_date,
};

/// The most words in a month's name.
const LONGEST_NAME: usize = 5;

/// A date that may lack its year.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct TypedDate {
    pub year: Option<i32>,
    pub month: usize,
    pub day: i32,
}

/// `14`, `14th`, `14-го`, or in a file `14th,`.
fn figure(word: &str) -> Option<i32> {
    let word = word.trim_end_matches(',');
    let endings = ["st", "nd", "rd", "th", "-го", "-е"];
    let digits = endings.iter().find_map(|ending| word.strip_suffix(ending)).unwrap_or(word);
    digits.parse().ok().filter(|number: &i32| number.saturating_abs() <= max::NUMBER)
}

/// The month that the first of these words name, and how many words that takes. A whole name wins
/// over a unique start.
fn month(words: &[&str], calendar: &Calendar) -> Option<(usize, usize)> {
    let mut choices = vec![];
    for (index, month) in calendar.months.iter().enumerate() {
        let spellings = MONTHS.by_id(&month.name).into_iter().flat_map(Term::spellings);
        choices.push(Choice::new(index, &month.name, spellings));
    }
    for count in (2..=words.len().min(LONGEST_NAME)).rev() {
        let name = words[..count].join(" ");
        let is_named = |choice: &&Choice<usize>| same(&choice.shown, name.trim_end_matches(','));
        if let Some(choice) = choices.iter().find(is_named) {
            return Some((choice.value, count));
        }
    }
    let word = words.first().filter(|word| figure(word).is_none())?;
    match names::find(word.trim_end_matches([',', '.']), &choices) {
        Found::One(choice) => Some((choice.value, 1)),
        Found::Several(_) | Found::None { .. } => None,
    }
}

/// How many of the first words spell an era's mark: all of it, or none.
fn era(words: &[&str], mark: &str) -> usize {
    let count = mark.split_whitespace().count();
    let is_there = words.get(..count).is_some_and(|words| fold(&words.concat()) == fold(mark));
    if is_there { count } else { 0 }
}

/// The date that these words begin with, and how many of them it takes.
pub fn read(words: &[&str], naming: &Naming) -> Option<(TypedDate, usize)> {
    let calendar = naming.calendar()?;
    if let Some(Date { year, month, day }) = real_date(words.first()?) {
        return (*naming == Naming::Real)
            .then_some((TypedDate { year: Some(year), month, day }, 1));
    }
    let day_before = figure(words[0]);
    let mut used = usize::from(day_before.is_some());
    if day_before.is_some() && words.get(1) == Some(&"of") {
        used += 1;
    }
    let (month, count) = month(&words[used..], calendar)?;
    used += count;
    let day = match day_before {
        Some(day) => day,
        None if calendar.months[month].is_one_day() => calendar.months[month].first_day(),
        None => {
            used += 1;
            figure(words.get(used - 1)?)?
        }
    };
    let (before, after) = &calendar.era;
    let year_at = used + era(&words[used..], before);
    let year = words.get(year_at).and_then(|word| figure(word));
    if year.is_some() {
        used = year_at + 1 + era(&words[year_at + 1..], after);
    }
    Some((TypedDate { year, month, day }, used))
}

/// A text that is a date with its year, and nothing else.
pub fn read_whole(text: &str, naming: &Naming) -> Option<Date> {
    let words: Vec<_> = Word::all(text, 0).map(|word| word.text).collect();
    let words: Vec<_> = words.iter().map(String::as_str).collect();
    let (date, used) = read(&words, naming)?;
    (used == words.len()).then_some(date.in_year(date.year?))
}

impl TypedDate {
    pub fn in_year(self, year: i32) -> Date {
        Date { year, month: self.month, day: self.day }
    }
}

/// The number of a date's day, or why the calendar has none.
pub fn day_of(date: Date, calendar: &Calendar, lang: Lang) -> Result<i64, Message> {
    calendar.day_of(date).ok_or_else(|| {
        let month = MONTHS.name(lang, &calendar.months[date.month].name);
        message!("bad-day-of-month", month, day = date.day, year = date.year.to_string())
    })
}
