//! The line being typed, and the choices that Tab is going through.

use ratatui::{
    buffer::Buffer,
    layout::{Position, Rect},
    style::{Modifier, Style},
    widgets::Widget,
};

use super::{
    Theme,
    row::RowBuilder,
    text::{fitting, width},
};
use crate::app::{Cycle, Prompt};

/// Cells kept for typing, however long the label.
const LEAST_ROOM: usize = 8;

/// A line too long for the row scrolls, so that the cursor stays in view.
#[derive(Clone, Copy)]
pub struct PromptLine<'a> {
    pub prompt: &'a Prompt,
    pub theme: &'a Theme,
}

impl PromptLine<'_> {
    /// Where the text goes, after the label.
    fn field(self, area: Rect) -> Rect {
        let most = usize::from(area.width).saturating_sub(LEAST_ROOM).max(1);
        let label = (width(&self.prompt.label).min(most) as u16).min(area.width);
        Rect { x: area.x + label, width: area.width - label, ..area }
    }

    /// The first byte in view.
    fn start(self, field: Rect) -> usize {
        let before = &self.prompt.text()[..self.prompt.cursor()];
        let hidden = (width(before) + 1).saturating_sub(field.width.into());
        if hidden == 0 { 0 } else { fitting(before, hidden + 1).len() }
    }

    /// The screen's column for a byte of the text, up to the field's right edge.
    fn column(self, field: Rect, byte: usize) -> u16 {
        let start = self.start(field);
        let cells = self.prompt.text().get(start..byte.max(start)).map_or(0, width);
        field.x + cells.min(field.width.into()) as u16
    }

    pub fn cursor(self, area: Rect) -> Option<Position> {
        let field = self.field(area);
        let cursor = Position::new(self.column(field, self.prompt.cursor()), field.y);
        field.contains(cursor).then_some(cursor)
    }
}

impl Widget for PromptLine<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let Self { prompt, theme } = self;
        let field = self.field(area);
        let mut row = RowBuilder::new(area.width);
        row.column((field.x - area.x).into(), |label| label.push(&prompt.label, theme.key));
        row.push(fitting(&prompt.text()[self.start(field)..], row.room()), Style::new());
        row.render(area, buffer);
        if let Some(start) = prompt.offered_from {
            let x = self.column(field, start);
            let width = self.column(field, prompt.text().len()) - x;
            buffer.set_style(Rect { x, width, ..field }, theme.selected);
        }
        if let Some(preview) = &prompt.preview {
            let x = self.column(field, preview.error_at.start);
            let width = self.column(field, preview.error_at.end).saturating_sub(x);
            buffer.set_style(
                Rect { x, width, ..field },
                theme.bad.add_modifier(Modifier::UNDERLINED),
            );
        }
    }
}

pub struct Choices<'a> {
    pub cycle: &'a Cycle,
    pub theme: &'a Theme,
}

impl Widget for Choices<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let Cycle { choices, shown, .. } = self.cycle;
        // As many earlier choices as leave room for the one that is shown.
        let mut first = *shown;
        let mut used = width(&choices[first]) + 2;
        while first > 0 && used + width(&choices[first - 1]) + 2 < area.width.into() {
            first -= 1;
            used += width(&choices[first]) + 2;
        }
        let mut row = RowBuilder::new(area.width);
        for (index, choice) in choices.iter().enumerate().skip(first) {
            row.gap(1);
            row.push(choice, if index == *shown { self.theme.active } else { self.theme.faint });
            row.gap(1);
        }
        row.render(area, buffer);
    }
}
