//! The roll log, built from the bottom up for as many rows as are in view.

use std::rc::Rc;

use ratatui::{buffer::Buffer, layout::Rect, widgets::Widget};

use super::{Theme, border::Border, page::wrapped};
use crate::{
    app::{GameScreen, Pane},
    narrate::{TextLine, Tone, say},
};

pub struct RollLogPane<'a> {
    pub screen: &'a GameScreen,
    pub theme: &'a Theme,
}

/// The lines of an entry without its small print. One that is all small print keeps it, to show
/// that it happened.
fn brief(lines: &[TextLine]) -> impl DoubleEndedIterator<Item = &TextLine> {
    let is_all_small = lines.iter().all(|line| line.tone == Tone::Fine);
    lines.iter().filter(move |line| is_all_small || line.tone != Tone::Fine)
}

impl RollLogPane<'_> {
    /// Enough entries to fill so many rows, the newest first, each with its index in the story.
    fn entries(&self, room: usize) -> Vec<(usize, Rc<[TextLine]>)> {
        let mut entries = vec![];
        let mut height = 0;
        for (index, lines) in self.screen.panes.log(&self.screen.session) {
            if height >= room {
                break;
            }
            height += brief(&lines).count();
            entries.push((index, lines));
        }
        entries
    }

    /// Whether the newest entry in view is under the cursor.
    fn is_marked(&self, index: usize) -> bool {
        let panes = &self.screen.panes;
        // For players, whether it is the very last entry would tell of secret ones after it.
        let is_present = index + 1 == panes.position || self.screen.is_for_players();
        panes.focus == Pane::Log || self.screen.replay.is_some() && is_present
    }

    /// What happened matters more than how: an entry too tall for the pane loses its arithmetic,
    /// from the top. `lines` are bottom first. Says whether any went.
    fn shed_arithmetic(&self, lines: &mut Vec<&TextLine>, area: Rect) -> bool {
        let height_of = |line: &TextLine| wrapped(line, area.width.into(), self.theme).count();
        let count = lines.len();
        let mut height: usize = lines.iter().map(|line| height_of(line)).sum();
        while height > area.height.into()
            && let Some(top) = lines.iter().rposition(|line| line.tone == Tone::Detail)
        {
            height -= height_of(lines.remove(top));
        }
        lines.len() < count
    }
}

impl Widget for RollLogPane<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let Self { screen, theme } = self;
        let lang = screen.lang();
        let is_focused = screen.panes.focus == Pane::Log;
        let mut border = Border::new(area, &say!(lang, "pane-log"), is_focused, theme);
        if screen.panes.entry.is_some() {
            border = border.label_top(&say!(lang, "pane-log-back"), theme.warning);
        }
        let inner = border.inner();
        let gutter = u16::from(is_focused || screen.replay.is_some()).min(inner.width);
        let text = Rect { x: inner.x + gutter, width: inner.width - gutter, ..inner };
        let room = usize::from(text.height);

        let entries = self.entries(room);
        let mut rows = vec![];
        for (order, (index, lines)) in entries.iter().enumerate() {
            let is_newest = order == 0;
            let is_marked = is_newest && self.is_marked(*index);
            let mut lines: Vec<_> = brief(lines).rev().take(2 * room).collect();
            if is_newest && self.shed_arithmetic(&mut lines, text) {
                border = border.label_bottom(&say!(lang, "pane-log-more"), theme.faint);
            }
            for line in lines {
                if rows.len() < room {
                    rows.extend(
                        wrapped(line, text.width.into(), theme).rev().map(|row| (row, is_marked)),
                    );
                }
            }
        }
        rows.truncate(room);
        border.render(buffer);
        for ((row, is_marked), area) in rows.into_iter().rev().zip(text.rows()) {
            if is_marked && gutter > 0 {
                buffer[(inner.x, area.y)].set_symbol("›").set_style(theme.heading);
            }
            row.render(area, buffer);
        }
    }
}
