//! How often something comes round: after a fixed span, or on the same day of each month.

use serde::{Deserialize, Serialize};

use super::{
    almanac::Almanac,
    calendar::{Calendar, Date, Month},
    max,
    time::{Moment, TimeSpan},
};

/// How long a month is where days are only counted.
const PLAIN_MONTH: TimeSpan = TimeSpan(30 * TimeSpan::DAY.0);

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Period {
    /// A month that is too short for the day has it on its last. Festivals are passed over.
    Month,
    #[serde(untagged)]
    Span(TimeSpan),
}

/// The least number from `low` up that `holds`, which every greater one must too. `high` if none does.
pub(in crate::rules) fn least(mut low: i64, mut high: i64, holds: impl Fn(i64) -> bool) -> i64 {
    while low < high {
        let middle = low + (high - low) / 2;
        if holds(middle) {
            high = middle;
        } else {
            low = middle + 1;
        }
    }
    low
}

fn is_a_full_month(month: &Month) -> bool {
    !month.is_outside_the_week && month.days.min(month.leap_days) > 1
}

/// The day that is `count` months after another. `None` in a calendar that has only festivals.
fn months_later(calendar: &Calendar, day: i64, count: i64) -> Option<i64> {
    let is_full = |&place: &usize| is_a_full_month(&calendar.months[place]);
    let full: Vec<_> = (0..calendar.months.len()).filter(is_full).collect();
    let start = calendar.date_of(day);
    // A festival counts as the start of the month that follows it.
    let place = full.partition_point(|&month| month < start.month) as i64 + count;
    let years = place.checked_div(full.len() as i64)?;
    let month = full[place as usize % full.len()];
    let first_day = calendar.months[month].first_day();
    let wanted = first_day + start.day - calendar.months[start.month].first_day();
    let year = start.year.saturating_add(years as i32);
    (first_day..=wanted).rev().find_map(|day| calendar.day_of(Date { year, month, day }))
}

impl Period {
    /// When it comes round for the `count`th time. Each is worked out from the start, so that a short
    /// month does not pull the later ones forward.
    pub fn after(self, start: Moment, count: i64, almanac: &Almanac) -> Moment {
        let spans = |span: TimeSpan| start + TimeSpan(span.0.max(1).saturating_mul(count));
        match self {
            Self::Span(span) => spans(span),
            Self::Month if count <= 0 => start,
            Self::Month => {
                let clock = almanac.clock(start);
                let count = count.min(max::NUMBER.into());
                let calendar = clock.naming.calendar();
                let day = calendar.and_then(|calendar| months_later(calendar, clock.day, count));
                day.map_or_else(|| spans(PLAIN_MONTH), |day| almanac.moment(day, clock.time))
            }
        }
    }

    /// How many times it has come round by `until`, that moment included.
    pub fn count(self, start: Moment, until: Moment, almanac: &Almanac) -> i64 {
        let elapsed = (until - start).0.max(0);
        match self {
            Self::Span(span) => elapsed / span.0.max(1),
            Self::Month => {
                let is_too_late = |count| self.after(start, count, almanac) > until;
                least(1, elapsed / TimeSpan::DAY.0 + 1, is_too_late) - 1
            }
        }
    }

    /// The first time that it comes round after `now`.
    pub fn next(self, start: Moment, now: Moment, almanac: &Almanac) -> Moment {
        self.after(start, self.count(start, now, almanac) + 1, almanac)
    }
}
