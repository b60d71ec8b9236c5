//! Which column each moment falls in, and the labels above them.
//!
//! The axis is fine near now and coarse far off, in three stretches: hours, days and weeks. It
//! depends on the time, the width and the zoom, and never on what is in the lanes.

use ratatui::{buffer::Buffer, layout::Rect, style::Style, widgets::Widget};

use crate::{
    app::Zoom,
    narrate::{Lang, Present},
    rules::{Moment, TimeSpan},
    ui::{Theme, row::RowBuilder, text::width},
};

/// A picture of this width has room for twice as many steps.
const WIDE: usize = 84;

/// The steps between the labels of an even axis, and the fewest columns that one takes.
const EVEN_STEPS: [TimeSpan; 8] = [
    TimeSpan::HOUR,
    TimeSpan(6 * TimeSpan::HOUR.0),
    TimeSpan::DAY,
    TimeSpan(2 * TimeSpan::DAY.0),
    TimeSpan(4 * TimeSpan::DAY.0),
    TimeSpan::WEEK,
    TimeSpan(2 * TimeSpan::WEEK.0),
    TimeSpan(4 * TimeSpan::WEEK.0),
];
const LEAST_STEP: i64 = 4;

/// A moment that is pinned to a column. Between two, time runs evenly.
#[derive(Clone, Copy)]
struct Tick {
    column: usize,
    at: Moment,
}

pub struct Axis {
    /// Now, any ticks that count from now, and then those that are named by the clock.
    ticks: Vec<Tick>,
    /// The place of the first that is named by the clock.
    first_dated: usize,
    step: TimeSpan,
    /// The last column is for what lies beyond the last tick.
    pub width: usize,
}

impl Axis {
    pub fn new(present: &Present, zoom: Zoom, width: usize) -> Self {
        let now = present.now;
        let (near, step, stride) = match zoom {
            Zoom::Hours => ([TimeSpan::MINUTE, TimeSpan::MINUTE * 10], TimeSpan::HOUR, 6),
            Zoom::Days => ([TimeSpan::HOUR, TimeSpan::HOUR * 6], TimeSpan::DAY, 7),
            Zoom::Weeks => ([TimeSpan::DAY, TimeSpan::DAY * 3], TimeSpan::WEEK, 4),
            Zoom::Months => ([TimeSpan::DAY, TimeSpan::WEEK], TimeSpan::WEEK * 4, 6),
        };
        let (steps, strides) = if width >= WIDE { (14, 4) } else { (7, 3) };
        let third = (width / 12).max(1);
        let per_step = (width.saturating_sub(3 * third + width / 5) / steps).max(1);
        let far = width.saturating_sub(3 * third + steps * per_step + 1);

        let mut ticks = vec![Tick { column: 0, at: now }];
        ticks.push(Tick { column: third, at: now + near[0] });
        ticks.push(Tick { column: 2 * third, at: now + near[1] });
        // The steps begin on a whole hour, or at midnight.
        let unit = step.min(TimeSpan::DAY).0;
        let past_the_unit = present.almanac.clock(now + near[1]).time.0 % unit;
        let mut tick =
            Tick { column: 3 * third, at: now + near[1] + TimeSpan(unit - past_the_unit) };
        ticks.push(tick);
        for index in 0..steps + strides {
            let (columns, span) = if index < steps {
                (per_step, step)
            } else {
                ((far / strides).max(1), step * stride)
            };
            tick = Tick { column: tick.column + columns, at: tick.at + span };
            ticks.push(tick);
        }
        Self { ticks, first_dated: 3, step, width: width.min(tick.column + 1) }
    }

    /// An axis on which time runs evenly, to a little past `until`.
    pub fn even(present: &Present, until: Moment, width: usize) -> Self {
        let now = present.now;
        let length = (until - now).max(TimeSpan::HOUR * 6);
        let per_column = length.0 * 9 / 8 / width.max(1) as i64 + 1;
        let is_wide_enough = |step: &TimeSpan| step.0 >= per_column * LEAST_STEP;
        let step = EVEN_STEPS.into_iter().find(is_wide_enough).unwrap_or(TimeSpan::WEEK * 12);
        let unit = step.min(TimeSpan::DAY).0;
        let mut at = now + TimeSpan(unit - present.almanac.clock(now).time.0 % unit);
        let mut ticks = vec![Tick { column: 0, at: now }];
        while ticks[ticks.len() - 1].column < width.max(1) {
            let column = ((at - now).0 / per_column) as usize;
            ticks.extend((column > ticks[ticks.len() - 1].column).then_some(Tick { column, at }));
            at = at + step;
        }
        Self { ticks, first_dated: 1, step, width }
    }

    /// The moment at a column's left edge.
    pub fn moment(&self, column: usize) -> Moment {
        let [from, to] = self.ticks_around(|tick| tick.column <= column);
        let share = (to.at - from.at).0 * (column - from.column) as i64;
        from.at + TimeSpan(share / (to.column - from.column) as i64)
    }

    /// `None` beyond the axis.
    pub fn column(&self, at: Moment) -> Option<usize> {
        let [from, to] = self.ticks_around(|tick| tick.at <= at);
        let share = (at - from.at).0.max(0).saturating_mul((to.column - from.column) as i64);
        let column = from.column.saturating_add((share / (to.at - from.at).0) as usize);
        (column + 1 < self.width).then_some(column)
    }

    fn ticks_around(&self, is_before: impl Fn(&Tick) -> bool) -> [Tick; 2] {
        let after = self.ticks.partition_point(is_before).clamp(1, self.ticks.len() - 1);
        [self.ticks[after - 1], self.ticks[after]]
    }
}

pub struct Labels<'a> {
    pub axis: &'a Axis,
    pub present: &'a Present,
    pub lang: Lang,
    pub theme: &'a Theme,
}

impl Labels<'_> {
    /// Each with its column and style. Those that name a new month come first.
    fn wanted(&self) -> Vec<(usize, String, Style)> {
        let Self { axis, present, lang, theme } = *self;
        let mut months = vec![];
        let mut others = vec![];
        for tick in &axis.ticks[1..axis.first_dated] {
            others.push((tick.column, lang.shortest_span(tick.at - present.now), theme.faint));
        }
        // The first day has its month, so that the bare numbers after it are not taken for hours.
        let mut last = None;
        for tick in &axis.ticks[axis.first_dated..] {
            let clock = present.almanac.clock(tick.at);
            match clock.date() {
                _ if axis.step < TimeSpan::DAY => {
                    others.push((tick.column, clock.time.to_string(), Style::new()));
                }
                None if months.is_empty() => {
                    months.push((tick.column, lang.day(&clock), theme.heading));
                }
                None => others.push((tick.column, clock.day.to_string(), Style::new())),
                Some((date, _)) if last == Some(date.month) => {
                    others.push((tick.column, date.day.to_string(), Style::new()));
                }
                Some((date, month)) => {
                    let is_the_first = last.replace(date.month).is_none();
                    // Where a column is more than a day, months stand too close for their whole names.
                    let name = if axis.step <= TimeSpan::DAY && !is_the_first {
                        lang.month(&clock.naming, &month.name)
                    } else {
                        lang.short_month(&clock.naming, &month.name)
                    };
                    let label = if date.day == month.first_day() {
                        name
                    } else {
                        format!("{} {name}", date.day)
                    };
                    months.push((tick.column, label, theme.heading));
                }
            }
        }
        months.extend(others);
        months
    }
}

impl Widget for Labels<'_> {
    /// A label that would touch one before it in importance is left out.
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let mut placed: Vec<(usize, String, Style)> = vec![];
        for (column, label, style) in self.wanted() {
            let end = column + width(&label);
            let is_clear =
                placed.iter().all(|(start, text, _)| end < *start || start + width(text) < column);
            if is_clear && end <= area.width.into() {
                placed.push((column, label, style));
            }
        }
        placed.sort_by_key(|&(column, ..)| column);
        let mut row = RowBuilder::new(area.width);
        for (column, label, style) in placed {
            row.gap(column - (usize::from(area.width) - row.room()));
            row.push(label, style);
        }
        row.render(area, buffer);
    }
}
