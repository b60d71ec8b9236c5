//! Time as it is said: «три дня», «полчаса», `an hour`, «до утра», `9pm`.

use crate::{
    command::everyday::vocabulary::number,
    rules::{Time, TimeSpan, text::same},
    session::dates::time_of_day,
};

/// Each hour, and the words for it.
const TIMES_OF_DAY: [(i64, &str); 7] = [
    (0, "midnight полночь полуночи"),
    (6, "dawn sunrise рассвет рассвета"),
    (8, "morning утро утра утром"),
    (12, "noon midday полдень полудня"),
    (18, "evening вечер вечера вечером"),
    (20, "dusk sunset закат заката"),
    (22, "night ночь ночи ночью"),
];

/// How many halves the words before a unit make.
fn halves(words: &[&str]) -> Option<i64> {
    match *words {
        ["a" | "an"] => Some(2),
        ["пол" | "half"] | ["half", "a" | "an"] => Some(1),
        ["полтора" | "полторы"] | ["one", "and", "a", "half"] => Some(3),
        ["a", "couple", "of"] => Some(4),
        [one] => Some(2 * number(one)?),
        [tens, ones] => {
            let tens = number(tens)?;
            let ones = number(ones)?;
            (tens >= 20 && ones < 10).then_some(2 * (tens + ones))
        }
        _ => None,
    }
}

/// A span in words, as it would be typed in figures. `text` is in lower case.
pub fn in_figures(text: &str, unit: impl Fn(&str) -> Option<TimeSpan>) -> Option<String> {
    let mut words: Vec<_> = text.split([' ', '-']).filter(|word| !word.is_empty()).collect();
    if let [whole] = words[..] {
        words = vec!["пол", whole.strip_prefix("пол")?];
    }
    let name = words.pop().filter(|name| name.chars().count() > 2)?;
    let halves = halves(&words)?;
    let length = unit(name)?.0;
    // A whole number keeps its unit, since rounds are counted apart from the clock.
    Some(if halves % 2 == 0 {
        format!("{}{name}", halves / 2)
    } else {
        format!("{}s", length * halves / 2)
    })
}

pub fn is_a_month(word: &str) -> bool {
    ["month", "months", "месяц", "месяца", "месяцев"].iter().any(|known| same(known, word))
}

/// `noon`, «утра».
pub fn named_time(word: &str) -> Option<Time> {
    let (hour, _) =
        TIMES_OF_DAY.iter().find(|(_, words)| words.split(' ').any(|known| same(known, word)))?;
    Some(Time(hour * TimeSpan::HOUR.0))
}

/// `21:30`, `9pm`, `9:30am`.
pub fn clock_time(word: &str) -> Option<Time> {
    let word = word.to_lowercase();
    let half_a_day = TimeSpan::DAY.0 / 2;
    let (figures, start) = match (word.strip_suffix("am"), word.strip_suffix("pm")) {
        (Some(figures), _) => (figures, 0),
        (_, Some(figures)) => (figures, half_a_day),
        (None, None) => return time_of_day(&word),
    };
    let Time(time) = time_of_day(figures).or_else(|| time_of_day(&format!("{figures}:00")))?;
    (time < half_a_day + TimeSpan::HOUR.0).then_some(Time(start + time % half_a_day))
}

/// «9 утра», «7 вечера», `9 pm`.
pub fn hour_of(figure: &str, part_of_day: &str) -> Option<Time> {
    let is_late = same(figure, "10") || same(figure, "11");
    let half = match &*part_of_day.to_lowercase() {
        "утра" | "am" => "am",
        "ночи" if !is_late => "am",
        "дня" | "вечера" | "ночи" | "pm" => "pm",
        _ => return None,
    };
    clock_time(&format!("{figure}{half}"))
}
