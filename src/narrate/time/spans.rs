//! Spans of time, in words and as they are typed.

use crate::{
    narrate::{Lang, MessageId, message_id, say},
    rules::{Period, TimeSpan},
};

#[derive(Clone, Copy)]
struct Unit {
    length: TimeSpan,
    letter: MessageId,
    abbreviated: MessageId,
    in_words: MessageId,
}

const SECOND: Unit = Unit {
    length: TimeSpan::SECOND,
    letter: message_id!("unit-second"),
    abbreviated: message_id!("short-second"),
    in_words: message_id!("span-second"),
};

/// From the largest. Weeks are told only where a span is a whole number of them.
const UNITS: [Unit; 4] = [
    Unit {
        length: TimeSpan::DAY,
        letter: message_id!("unit-day"),
        abbreviated: message_id!("short-day"),
        in_words: message_id!("span-day"),
    },
    Unit {
        length: TimeSpan::HOUR,
        letter: message_id!("unit-hour"),
        abbreviated: message_id!("short-hour"),
        in_words: message_id!("span-hour"),
    },
    Unit {
        length: TimeSpan::MINUTE,
        letter: message_id!("unit-minute"),
        abbreviated: message_id!("short-minute"),
        in_words: message_id!("span-minute"),
    },
    SECOND,
];

/// The count of each of at most `most` units, starting from the largest that the span has. A unit
/// that counts nothing is left out, unless the span is nothing.
fn counts(span: TimeSpan, most: usize) -> Vec<(i64, Unit)> {
    let mut left = span.0.max(0);
    let largest = UNITS.iter().position(|unit| left >= unit.length.0);
    let Some(largest) = largest else { return vec![(0, SECOND)] };
    let mut counts = vec![];
    for &unit in UNITS[largest..].iter().take(most) {
        if left >= unit.length.0 {
            counts.push((left / unit.length.0, unit));
        }
        left %= unit.length.0;
    }
    counts
}

fn whole_weeks(span: TimeSpan) -> Option<i64> {
    (span > TimeSpan(0) && span.0 % TimeSpan::WEEK.0 == 0).then_some(span.0 / TimeSpan::WEEK.0)
}

impl Lang {
    /// "2h 59m": the two largest units. Russian is longer, and counts no hours after a few days.
    pub fn span(self, span: TimeSpan) -> String {
        let is_in_days = self == Self::Ru && span >= TimeSpan::DAY * 3;
        let rounded = TimeSpan(span.0 + TimeSpan::DAY.0 / 2);
        let counts = if is_in_days { counts(rounded, 1) } else { counts(span, 2) }.into_iter();
        counts
            .map(|(count, unit)| say!(self, unit.abbreviated, count))
            .collect::<Vec<_>>()
            .join(" ")
    }

    /// "1d6h30m", as it would be typed.
    pub fn exact_span(self, span: TimeSpan) -> String {
        let counts = counts(span, UNITS.len()).into_iter();
        counts.map(|(count, unit)| [count.to_string(), say!(self, unit.letter)].concat()).collect()
    }

    /// Russian says «Проходит неделя», with no number, for just one of a unit.
    pub(in crate::narrate) fn time_passes(self, span: TimeSpan) -> String {
        let units = [
            (TimeSpan::WEEK, "week"),
            (TimeSpan::DAY, "day"),
            (TimeSpan::HOUR, "hour"),
            (TimeSpan::MINUTE, "minute"),
        ];
        if let Some((_, unit)) = units.into_iter().find(|&(length, _)| length == span) {
            say!(self, "log-waited-one", unit)
        } else {
            say!(self, "log-waited", span = self.long_span(span))
        }
    }

    /// A span as it would be typed, with "2w" for two whole weeks.
    pub fn shortest_span(self, span: TimeSpan) -> String {
        match whole_weeks(span) {
            Some(weeks) => format!("{weeks}{}", say!(self, "unit-week")),
            None => self.exact_span(span),
        }
    }

    /// "3 weeks", "1 day 6 hours".
    pub fn long_span(self, span: TimeSpan) -> String {
        if let Some(count) = whole_weeks(span) {
            return say!(self, "span-week", count);
        }
        let counts = counts(span, 2).into_iter();
        counts.map(|(count, unit)| say!(self, unit.in_words, count)).collect::<Vec<_>>().join(" ")
    }

    /// "month", or a span as `word` puts it.
    pub fn period(self, period: Period, word: fn(Self, TimeSpan) -> String) -> String {
        match period {
            Period::Month => say!(self, "period-month"),
            Period::Span(span) => word(self, span),
        }
    }

    /// "every 2w".
    pub fn every(self, period: Period) -> String {
        say!(self, "brief-every", span = self.period(period, Self::shortest_span))
    }

    /// "2d–4d": each end to the nearest of its largest unit.
    pub fn range(self, soon: TimeSpan, late: TimeSpan) -> String {
        let [soon, late] = [soon, late].map(|span| {
            // A span that is a round short of an hour still reads as an hour.
            let is_reached = |unit: &Unit| span.0 >= unit.length.0 - unit.length.0 / 20;
            let unit = UNITS.into_iter().find(is_reached).unwrap_or(SECOND);
            let count = (span.0.max(0) + unit.length.0 / 2) / unit.length.0;
            say!(self, unit.abbreviated, count)
        });
        // Russian sets its units apart, and says a shared one once: «2–4 дн.»
        match soon.split_once(' ') {
            _ if soon == late => soon,
            Some((count, unit)) if late.ends_with(&format!(" {unit}")) => format!("{count}–{late}"),
            Some(_) | None => format!("{soon}–{late}"),
        }
    }
}
