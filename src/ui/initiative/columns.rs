//! How the initiative pane shares out its width: names and words first, and boxes if room is left.

use crate::{
    narrate::{Lang, say},
    rules::{GaugeLabel, PointKind},
    ui::text::width,
    view::CharacterRow,
};

/// Cells kept for the words at the end of a row.
const TAGS: usize = 10;
/// Cells that those words get before any boxes are drawn.
const TAGS_BESIDE_BOXES: usize = 15;
/// Turns left that are drawn as dots.
pub const PIPS: usize = 2;
/// The three marks before a name.
pub const MARKS: usize = 3;
/// A column of figures, with the gap before it.
const FIGURES: usize = 3;
/// The same with a meter after them.
const METERED_FIGURES: usize = 4;
/// A bar for the worst wound, under its heading.
const WOUND_BAR: usize = 5;

/// The widths of the columns, which all rows share.
#[derive(PartialEq)]
pub struct Columns {
    pub name: usize,
    pub score: usize,
    pub pips: usize,
    /// The width and label of each column of gauges, in the order of a row's gauges.
    pub gauges: Vec<(usize, Option<GaugeLabel>)>,
    /// With no room for boxes, a gauge that has a label is a figure and a meter, and the others
    /// are one bar between them.
    pub has_boxes: bool,
    pub wound_bar: usize,
    pub points: Option<PointKind>,
}

impl Columns {
    pub fn new(rows: &[CharacterRow], room: usize) -> Self {
        let numbers = || rows.iter().filter_map(|row| row.numbers.as_ref());
        let scores = numbers().filter_map(|numbers| numbers.score);
        let score = scores.map(|score| score.to_string().len().max(2) + 1).max().unwrap_or(0);
        let pips = if numbers().any(|numbers| numbers.actions.is_some()) { PIPS } else { 0 };
        let points = numbers().find_map(|numbers| numbers.points).map(|points| points.kind);
        let longest = rows.iter().map(|row| width(&row.name)).max().unwrap_or(0);
        let mut gauges = vec![];
        for numbers in numbers() {
            gauges.resize(gauges.len().max(numbers.gauges.len()), (0, None));
            for (column, gauge) in gauges.iter_mut().zip(&numbers.gauges) {
                *column = (column.0.max(1 + gauge.size.max(gauge.filled) as usize), gauge.label);
            }
        }
        let mut columns = Self {
            name: longest.min(24),
            score,
            pips,
            gauges,
            has_boxes: true,
            wound_bar: 0,
            points,
        };
        if columns.width() + TAGS_BESIDE_BOXES > room {
            columns.has_boxes = false;
            for (width, label) in &mut columns.gauges {
                *width = if label.is_some() { METERED_FIGURES } else { 0 };
                columns.wound_bar =
                    columns.wound_bar.max(if label.is_some() { 0 } else { WOUND_BAR });
            }
            // A word says as much as the bar does, and a whole name is worth more.
            if columns.width() + TAGS > room {
                columns.wound_bar = 0;
            }
            let too_much = (columns.width() + TAGS).saturating_sub(room);
            columns.name = columns.name.saturating_sub(too_much).max(longest.min(9));
        }
        columns
    }

    fn before_gauges(&self) -> usize {
        MARKS + self.name + self.score + self.pips
    }

    pub fn points_width(&self) -> usize {
        self.points.map_or(0, |_| FIGURES)
    }

    /// The width of all that stands before the tags.
    pub fn width(&self) -> usize {
        let gauges: usize = self.gauges.iter().map(|(width, _)| width).sum();
        self.before_gauges() + gauges + self.wound_bar + self.points_width()
    }

    /// What stands above each column, and how many cells from the start of the row. Each is clear of
    /// the one before it.
    pub fn headings(&self, lang: Lang) -> Vec<(usize, String)> {
        let mut headings = vec![];
        if self.score > 0 {
            headings
                .push((MARKS + self.name + self.score - FIGURES, say!(lang, "heading-initiative")));
        }
        let mut start = self.before_gauges();
        if self.wound_bar > 0
            || self.gauges.iter().any(|&(room, label)| room > 0 && label.is_none())
        {
            headings.push((start + 1, say!(lang, "heading-wounds")));
        }
        for &(room, label) in &self.gauges {
            if let Some(label) = label.map(|label| lang.gauge_label(label)) {
                let indent =
                    if self.has_boxes { 1 } else { room.saturating_sub(width(&label) + 1) };
                headings.push((start + indent, label));
            }
            start += room;
        }
        headings
            .extend(self.points.map(|kind| (start + self.wound_bar + 1, lang.point_kind(kind))));
        let clear = headings.last().map_or(0, |(start, text)| start + width(text));
        headings.push((self.width().max(clear) + 1, say!(lang, "heading-state")));
        headings
    }
}

#[cfg(test)]
mod tests {
    use super::Columns;
    use crate::tests::harness::rows_with_two_gauges;

    #[test]
    fn a_row_may_have_a_third_gauge_that_the_others_lack() {
        let mut rows = rows_with_two_gauges();
        let gauges = &mut rows[1].numbers.as_mut().unwrap().gauges;
        gauges.push(gauges[0]);
        gauges[2].size = 4;
        let widths: Vec<_> = Columns::new(&rows, 80).gauges.iter().map(|gauge| gauge.0).collect();
        assert_eq!(widths, [11, 11, 5]);
    }
}
