//! One row of columns, built as a ratatui [`Line`] that never outgrows its width.

use std::borrow::Cow;

use ratatui::{
    buffer::Buffer,
    layout::Rect,
    style::Style,
    text::{Line, Span},
    widgets::Widget,
};

use super::text::{is_simple, start_of, width};

/// Most gaps are a slice of this, and so need no memory of their own.
const SPACES: &str = "                                ";

pub struct RowBuilder<'a> {
    spans: Vec<Span<'a>>,
    /// Cells left.
    room: usize,
}

impl<'a> RowBuilder<'a> {
    pub fn new(width: impl Into<usize>) -> Self {
        Self { spans: Vec::with_capacity(16), room: width.into() }
    }

    pub fn room(&self) -> usize {
        self.room
    }

    /// Text that does not fit ends in an ellipsis.
    pub fn push(&mut self, text: impl Into<Cow<'a, str>>, style: Style) {
        let mut text = text.into();
        if self.room == 0 || text.is_empty() {
            return;
        }
        let needed = width(&text);
        if needed > self.room {
            let start = start_of(&text, self.room - 1);
            let gap = self.room - 1 - width(start);
            text = format!("{start}…{:gap$}", "").into();
        }
        self.room = self.room.saturating_sub(needed);
        self.spans.push(Span::styled(text, style));
    }

    /// As many as fit of a glyph that is one cell wide.
    pub fn repeat(&mut self, glyph: &str, count: usize, style: Style) {
        self.push(glyph.repeat(count.min(self.room)), style);
    }

    pub fn gap(&mut self, cells: usize) {
        match SPACES.get(..cells.min(self.room)) {
            Some(spaces) => self.push(spaces, Style::new()),
            None => self.repeat(" ", cells, Style::new()),
        }
    }

    /// Against the right edge.
    pub fn push_right(&mut self, text: impl Into<Cow<'a, str>>, style: Style) {
        let text = text.into();
        self.gap(self.room.saturating_sub(width(&text)));
        self.push(text, style);
    }

    /// A column of exactly this width, whatever `fill` puts in it.
    pub fn column(&mut self, width: usize, fill: impl FnOnce(&mut Self)) {
        let width = width.min(self.room);
        let after = self.room - width;
        self.room = width;
        fill(self);
        self.gap(self.room);
        self.room = after;
    }
}

impl<'a> From<RowBuilder<'a>> for Line<'a> {
    fn from(row: RowBuilder<'a>) -> Self {
        Self::from(row.spans)
    }
}

impl Widget for RowBuilder<'_> {
    /// Nearly every row has one letter to a cell, and goes straight into the buffer. Having ratatui
    /// segment and measure those rows too took a seventh of the time of a key, by `perf`.
    fn render(self, area: Rect, buffer: &mut Buffer) {
        if !self.spans.iter().all(|span| span.content.chars().all(is_simple)) {
            Line::from(self).render(area, buffer);
            return;
        }
        let area = area.intersection(buffer.area);
        if area.is_empty() {
            return;
        }
        let first = buffer.index_of(area.x, area.y);
        let mut cells = buffer.content[first..first + usize::from(area.width)].iter_mut();
        for span in &self.spans {
            for (letter, cell) in span.content.chars().zip(&mut cells) {
                cell.set_char(letter).set_style(span.style);
            }
        }
    }
}
