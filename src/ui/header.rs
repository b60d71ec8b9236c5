//! The top row: the game, the clock, the round and the most urgent deadline.

use ratatui::{buffer::Buffer, layout::Rect, widgets::Widget};

use super::{Theme, row::RowBuilder, text::width};
use crate::app::Panes;

/// Past this width a deadline is cut, to leave room for the round.
const LONGEST_DEADLINE: usize = 34;

pub struct Header<'a> {
    pub panes: &'a Panes,
    pub theme: &'a Theme,
}

impl Widget for Header<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let Self { panes, theme } = self;
        buffer.set_style(area, theme.header);
        let mut parts = panes.narrator.setting(&panes.scene);
        let whole = usize::from(area.width);
        let mut room = whole;
        let mut deadline = None;
        if let Some(coming) = panes.timeline.most_urgent() {
            let text = format!(" {} ", panes.narrator.coming(coming, panes.scene.now));
            let round = parts.last().map_or(0, |last| width(last) + 2);
            let kept = round.min(whole.saturating_sub(width(&text).min(LONGEST_DEADLINE + 2)));
            room = whole.saturating_sub(width(&text)).max(kept);
            deadline = Some((text, if coming.lane.pc { theme.urgent } else { theme.header }));
        }
        // What does not fit goes: first the system, then the title, then the clock, then the round.
        for spare in [1, 0, 0, 0] {
            if parts.len() > spare && width(&parts.join(" · ")) + 1 > room {
                parts.remove(spare);
            }
        }
        let mut row = RowBuilder::new(whole);
        row.column(room, |left| {
            left.gap(1);
            left.push(parts.join(" · "), theme.header);
        });
        if let Some((text, style)) = deadline {
            row.push(text, style);
        }
        row.render(area, buffer);
    }
}
