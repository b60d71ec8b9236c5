//! Draws a pane again only when what it shows has changed.
//!
//! Most keys pass the turn, move a cursor or type a letter, and leave the header, the roll log, the
//! timeline and the hints as they were. Wording those is the larger part of drawing a frame.

use ratatui::{
    buffer::{Buffer, Cell},
    layout::Rect,
    widgets::Widget,
};

/// The cells that a pane last drew. The pane must hold everything that it shows, so that two equal
/// panes look the same.
pub struct PaneCache<P> {
    drawn: Option<(P, Rect)>,
    cells: Vec<Cell>,
}

impl<P: PartialEq> PaneCache<P> {
    pub fn new() -> Self {
        Self { drawn: None, cells: vec![] }
    }

    pub fn render(&mut self, pane: P, area: Rect, buffer: &mut Buffer)
    where
        for<'a> &'a P: Widget,
    {
        let area = area.intersection(buffer.area);
        if area.is_empty() {
            return;
        }
        let width = usize::from(area.width);
        let wanted = (pane, area);
        if self.drawn.as_ref() == Some(&wanted) {
            for (row, cells) in area.rows().zip(self.cells.chunks(width)) {
                let first = buffer.index_of(row.x, row.y);
                buffer.content[first..first + width].clone_from_slice(cells);
            }
            return;
        }
        wanted.0.render(area, buffer);
        self.cells.clear();
        self.cells.reserve(area.area() as usize);
        self.cells.extend(area.positions().map(|position| buffer[position].clone()));
        self.drawn = Some(wanted);
    }
}
