//! One character's row.

use std::rc::Rc;

use ratatui::{buffer::Buffer, layout::Rect, style::Style, widgets::Widget};

use super::{
    columns::{Columns, MARKS, PIPS},
    tags::{SEPARATOR, Tag, Tags, count_that_fit},
};
use crate::{
    rules::{Readiness, Status, WoundGauge},
    ui::{Theme, meter, row::RowBuilder, text::shorten},
    view::{CharacterRow, Numbers},
};

/// Which of a character's rows this is.
#[derive(Clone, Copy, PartialEq)]
pub enum RowKind {
    /// The only one, though some tags may not fit.
    Alone,
    First,
    /// A spare row, for the tags that did not fit.
    Second,
}

#[derive(PartialEq)]
pub struct InitiativeRow<'a> {
    pub(super) row: CharacterRow,
    pub(super) columns: Rc<Columns>,
    pub(super) tags: Rc<Tags>,
    pub(super) kind: RowKind,
    pub(super) is_selected: bool,
    pub(super) is_marked: bool,
    /// The last step of a replay changed this row.
    pub(super) has_changed: bool,
    pub(super) theme: &'a Theme,
}

impl Widget for &InitiativeRow<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let mut line = RowBuilder::new(area.width);
        if self.kind == RowKind::Second {
            line.gap(MARKS + 1);
            let shown = &self.tags.rest[..count_that_fit(&self.tags.rest, line.room()).max(1)];
            self.push_tags(&mut line, shown, shown.len() < self.tags.rest.len());
            return line.render(area, buffer);
        }
        self.marks(&mut line);
        let name = shorten(&self.row.name, self.columns.name);
        line.column(self.columns.name, |column| column.push(name, self.name_style()));
        if let Some(numbers) = &self.row.numbers {
            self.turns(&mut line, numbers);
            for (index, &(width, _)) in self.columns.gauges.iter().enumerate() {
                line.column(width, |column| {
                    if let Some(gauge) = numbers.gauges.get(index) {
                        self.gauge(column, *gauge);
                    }
                });
            }
            line.column(self.columns.wound_bar, |column| self.wound_bar(column));
            let points = numbers.points.map(|points| points.at_next_turn.to_string());
            line.column(self.columns.points_width(), |column| {
                column.push_right(points.unwrap_or_default(), self.theme.key);
            });
        }
        line.gap(1);
        self.push_tags(
            &mut line,
            &self.tags.first,
            self.kind == RowKind::Alone && !self.tags.rest.is_empty(),
        );
        line.render(area, buffer);
    }
}

impl InitiativeRow<'_> {
    fn push_tags<'r>(&self, line: &mut RowBuilder<'r>, tags: &'r [Tag], is_cut: bool) {
        for (index, (text, style)) in tags.iter().enumerate() {
            line.push(if index == 0 { "" } else { SEPARATOR }, self.theme.faint);
            line.push(text, *style);
        }
        if is_cut {
            line.push_right("…", self.theme.faint);
        }
    }

    fn wound_bar(&self, column: &mut RowBuilder) {
        let filled = meter::bar_of_status(self.row.status);
        column.gap(column.room().saturating_sub(meter::BAR));
        column.push(filled, self.theme.status(self.row.status.min(Status::Dying)));
        column.repeat("·", meter::BAR, self.theme.faint);
    }

    fn marks(&self, line: &mut RowBuilder) {
        let theme = self.theme;
        match self.row.readiness {
            _ if self.row.active => line.push("▶", theme.heading),
            _ if self.row.status.is_fallen() => line.gap(1),
            Some(Readiness::Acted) => line.push("✓", theme.faint),
            Some(Readiness::Waiting) => line.push("…", theme.note),
            Some(Readiness::Ready) | None => line.gap(1),
        }
        if self.is_marked {
            line.push("+", theme.key);
        } else if self.has_changed {
            line.push("!", theme.warning);
        } else {
            line.push(if self.is_selected { "›" } else { " " }, Style::new());
        }
        line.push(if self.row.is_in_party { "▎" } else { " " }, theme.good);
    }

    fn name_style(&self) -> Style {
        if self.row.active {
            self.theme.active
        } else if self.is_selected {
            self.theme.selected
        } else if self.row.status == Status::Dead {
            self.theme.faint
        } else if self.row.pc {
            self.theme.player
        } else {
            Style::new()
        }
    }

    /// The score, and a dot for each turn left.
    fn turns(&self, line: &mut RowBuilder, numbers: &Numbers) {
        let score = match numbers.score {
            Some(_) if self.row.status.is_fallen() => String::new(),
            // Where there are no passes, a score is a level, and has a sign.
            Some(score @ 1..) if numbers.actions.is_none() => format!("{score:+}"),
            Some(score) => score.to_string(),
            None => String::new(),
        };
        line.column(self.columns.score, |column| column.push_right(score, Style::new()));
        let turns = numbers.actions.unwrap_or(0) as usize;
        let pips = if turns > PIPS { format!("•{turns}") } else { "•".repeat(turns) };
        line.column(self.columns.pips, |column| column.push(pips, self.theme.good));
    }

    fn gauge(&self, column: &mut RowBuilder, gauge: WoundGauge) {
        let theme = self.theme;
        let style = if gauge.filled > 0 { theme.status(self.row.status) } else { theme.faint };
        if !self.columns.has_boxes {
            let figure = if gauge.filled > 0 {
                format!("{}{}", gauge.filled, meter::column_of_boxes(gauge))
            } else {
                "·".into()
            };
            return column.push_right(figure, style);
        }
        column.gap(1);
        let filled = gauge.filled as usize;
        let size = gauge.size as usize;
        column.repeat("x", filled.min(size), style);
        column.repeat("!", filled.saturating_sub(size), style);
        column.repeat("·", size.saturating_sub(filled), theme.faint);
    }
}
