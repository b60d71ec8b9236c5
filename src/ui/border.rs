//! The titled border of a pane or a page, and the labels on its edges.

use std::ops::Range;

use ratatui::{
    buffer::Buffer,
    layout::Rect,
    style::Style,
    text::Line,
    widgets::{Block, BorderType, Borders, Widget},
};

use super::{Theme, row::RowBuilder, text::width};

pub struct Border<'a> {
    block: Block<'a>,
    theme: &'a Theme,
    area: Rect,
    /// Cells left on each edge.
    top: usize,
    bottom: usize,
}

impl<'a> Border<'a> {
    /// It is heavy if it has the focus. ASCII has no heavy lines, so there the title says so.
    pub fn new(area: Rect, title: &str, focused: bool, theme: &'a Theme) -> Self {
        let block = if focused {
            Block::bordered().border_type(BorderType::Thick).border_style(theme.focus)
        } else {
            Block::bordered().border_style(theme.border)
        };
        let edge = usize::from(area.width.saturating_sub(2));
        let mut top = RowBuilder::new(edge);
        if !title.is_empty() {
            let title =
                if focused && theme.ascii { format!("[{title}]") } else { format!(" {title} ") };
            top.push(title, if focused { theme.focus } else { theme.heading });
        }
        Self { top: top.room(), bottom: edge, block: block.title(top), theme, area }
    }

    /// The last row alone of such a border, which is all of `row`.
    pub fn bottom_edge(row: Rect, focused: bool, theme: &'a Theme) -> Self {
        let mut border = Self::new(row, "", focused, theme);
        border.block = border.block.borders(Borders::ALL - Borders::TOP);
        border
    }

    pub fn inner(&self) -> Rect {
        self.block.inner(self.area)
    }

    pub fn room_on_top(&self) -> usize {
        self.top
    }

    /// At the right of the top edge, if there is room for all of it.
    pub fn label_top(mut self, text: &str, style: Style) -> Self {
        if let Some(label) = label(text, style, &mut self.top) {
            self.block = self.block.title_top(label);
        }
        self
    }

    pub fn label_bottom(mut self, text: &str, style: Style) -> Self {
        if let Some(label) = label(text, style, &mut self.bottom) {
            self.block = self.block.title_bottom(label);
        }
        self
    }

    /// "9–16/40", if not all of a list is in view.
    pub fn label_part(self, shown: Range<usize>, length: usize) -> Self {
        if shown.len() >= length {
            return self;
        }
        let style = self.theme.faint;
        self.label_bottom(&format!("{}–{}/{length}", shown.start + 1, shown.end), style)
    }

    /// Fills what is left of the bottom edge from the left.
    pub fn legend(mut self, fill: impl FnOnce(&mut RowBuilder<'a>)) -> Self {
        let mut legend = RowBuilder::new(self.bottom);
        fill(&mut legend);
        self.bottom = legend.room();
        self.block = self.block.title_bottom(legend);
        self
    }

    pub fn render(self, buffer: &mut Buffer) {
        self.block.render(self.area, buffer);
    }
}

fn label<'a>(text: &str, style: Style, room: &mut usize) -> Option<Line<'a>> {
    *room = room.checked_sub(width(text) + 2)?;
    Some(Line::styled(format!(" {text} "), style).right_aligned())
}

/// The items of a list to show, so that `cursor` is in view with something after it. It moves in
/// jumps, since every scroll is a whole pane sent down a slow link.
pub fn in_view(cursor: usize, length: usize, room: usize) -> Range<usize> {
    let stride = if room > 4 { room - 2 } else { room.max(1) };
    let first = (cursor / stride * stride).min(length.saturating_sub(room));
    first..length.min(first + room)
}
