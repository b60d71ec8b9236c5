//! Which column each moment falls in, and the labels above them.

use ratatui::{buffer::Buffer, layout::Rect, widgets::Widget};

use crate::{
    narrate::{Lang, say},
    rules::{Moment, TimeSpan},
    ui::{Theme, row::RowBuilder, text::width},
};

/// How many ticks the future is divided by.
const TICKS: i32 = 4;

/// Column 0 is the first to the right of the line of now, and the past has negative columns.
#[derive(Clone, Copy)]
pub struct Axis {
    now: Moment,
    tick: TimeSpan,
    /// Columns from one tick to the next.
    spacing: i64,
    pub past: i64,
    pub future: i64,
}

impl Axis {
    pub fn new(now: Moment, tick: TimeSpan, room: usize) -> Self {
        let past = room as i64 / 7;
        let future = (room as i64 - past - 1).max(0);
        Self { now, tick, spacing: ((future - 3) / i64::from(TICKS)).max(1), past, future }
    }

    /// The moment at a column's left edge.
    pub fn moment(self, column: i64) -> Moment {
        self.now + TimeSpan(self.tick.0 * column / self.spacing)
    }

    pub fn column(self, at: Moment) -> i64 {
        (at - self.now).0.saturating_mul(self.spacing).div_euclid(self.tick.0)
    }

    /// How many cells a column is from the picture's left edge. The line of now takes one.
    pub fn offset(self, column: i64) -> usize {
        (self.past + column + i64::from(column >= 0)).max(0) as usize
    }
}

pub struct Ticks<'a> {
    pub axis: Axis,
    pub lang: Lang,
    pub theme: &'a Theme,
}

impl Widget for Ticks<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let Self { axis, lang, theme } = self;
        let now = say!(lang, "timeline-now");
        let mut row = RowBuilder::new(area.width);
        row.gap((axis.past as usize).saturating_sub(width(&now) / 2));
        row.push(now, theme.heading);
        for tick in 1..=TICKS {
            let label = format!("+{}", lang.shortest_span(axis.tick * tick));
            let used = usize::from(area.width) - row.room();
            let gap = axis.offset(i64::from(tick) * axis.spacing).saturating_sub(used);
            if gap > 0 && gap + width(&label) <= row.room() {
                row.gap(gap);
                row.push(label, theme.faint);
            }
        }
        row.render(area, buffer);
    }
}
