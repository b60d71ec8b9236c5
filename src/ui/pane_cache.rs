//! Draws a pane again only when what it shows has changed.
//!
//! Most keys pass the turn, move a cursor or type a letter, and leave the header, the roll log, the
//! timeline and the hints as they were. Wording those, and comparing their cells with the last
//! frame's, would be the larger part of drawing a frame.

use ratatui::{Frame, buffer::CellDiffOption, layout::Rect, widgets::Widget};

/// The pane that is on the terminal. It must hold everything that it shows, so that two equal panes
/// look the same. Whoever draws over it must drop this, so that it is drawn again.
pub struct PaneCache<P> {
    drawn: Option<(P, Rect)>,
    /// The last frame that showed it.
    frame: usize,
}

impl<P: PartialEq> PaneCache<P> {
    pub fn new() -> Self {
        Self { drawn: None, frame: 0 }
    }

    pub fn render(&mut self, pane: P, area: Rect, frame: &mut Frame)
    where
        for<'a> &'a P: Widget,
    {
        let wanted = (pane, area);
        let is_on_the_terminal =
            self.frame + 1 == frame.count() && self.drawn.as_ref() == Some(&wanted);
        self.frame = frame.count();
        // A pane may lie within another, which has been skipped whole.
        let option = if is_on_the_terminal { CellDiffOption::Skip } else { CellDiffOption::None };
        let buffer = frame.buffer_mut();
        for row in area.intersection(buffer.area).rows().filter(|row| !row.is_empty()) {
            let first = buffer.index_of(row.x, row.y);
            for cell in &mut buffer.content[first..first + usize::from(row.width)] {
                cell.set_diff_option(option);
            }
        }
        if !is_on_the_terminal {
            frame.render_widget(&wanted.0, area);
            self.drawn = Some(wanted);
        }
    }
}
