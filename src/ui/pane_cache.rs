//! Draws a pane again only when what it shows has changed.
//!
//! Most keys pass the turn, move a cursor or type a letter, and leave the roll log and the timeline
//! as they were. Wording and wrapping those two is the larger part of drawing a frame.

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
        let wanted = (pane, area);
        if self.drawn.as_ref() == Some(&wanted) {
            for (position, cell) in area.positions().zip(&self.cells) {
                buffer[position].clone_from(cell);
            }
            return;
        }
        wanted.0.render(area, buffer);
        self.cells.clear();
        self.cells.extend(area.positions().map(|position| buffer[position].clone()));
        self.drawn = Some(wanted);
    }
}
