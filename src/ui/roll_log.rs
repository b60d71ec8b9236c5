//! The roll log, built from the bottom up for as many rows as are in view.

use std::rc::Rc;

use ratatui::{buffer::Buffer, layout::Rect, widgets::Widget};

use super::{Theme, border::Border, page::wrapped};
use crate::{
    app::{GameScreen, Pane},
    narrate::{Lang, TextLine, Tone, say},
};

#[derive(PartialEq)]
pub struct RollLogPane<'a> {
    /// Enough entries to fill the pane, the newest first.
    entries: Vec<Rc<[TextLine]>>,
    cursor: Cursor,
    is_focused: bool,
    is_scrolled_back: bool,
    lang: Lang,
    theme: &'a Theme,
}

/// The mark in the column to the left of the entries.
#[derive(PartialEq)]
enum Cursor {
    /// There is no such column.
    Off,
    /// The column is there, but empty.
    Elsewhere,
    OnNewest,
}

/// The lines of an entry without its small print. One that is all small print keeps it, to show
/// that it happened.
fn brief(lines: &[TextLine]) -> impl DoubleEndedIterator<Item = &TextLine> {
    let is_all_small = lines.iter().all(|line| line.tone == Tone::Fine);
    lines.iter().filter(move |line| is_all_small || line.tone != Tone::Fine)
}

impl Cursor {
    /// `newest` is the index in the story of the newest entry in view.
    fn new(screen: &GameScreen, newest: Option<usize>) -> Self {
        if screen.panes.focus == Pane::Log {
            return Self::OnNewest;
        }
        if screen.replay.is_none() {
            return Self::Off;
        }
        let is_present = newest.is_some_and(|index| index + 1 == screen.panes.position);
        // For players, whether it is the very last entry would tell of secret ones after it.
        if is_present || screen.is_for_players() { Self::OnNewest } else { Self::Elsewhere }
    }
}

impl<'t> RollLogPane<'t> {
    pub fn new(screen: &GameScreen, area: Rect, theme: &'t Theme) -> Self {
        let room = usize::from(area.height.saturating_sub(2));
        let mut entries = vec![];
        let mut newest = None;
        let mut height = 0;
        for (index, lines) in screen.panes.log(&screen.session) {
            if height >= room {
                break;
            }
            newest.get_or_insert(index);
            height += brief(&lines).count();
            entries.push(lines);
        }
        Self {
            entries,
            cursor: Cursor::new(screen, newest),
            is_focused: screen.panes.focus == Pane::Log,
            is_scrolled_back: screen.panes.entry.is_some(),
            lang: screen.lang(),
            theme,
        }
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

impl Widget for &RollLogPane<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let RollLogPane { is_focused, lang, theme, .. } = *self;
        let mut border = Border::new(area, &say!(lang, "pane-log"), is_focused, theme);
        if self.is_scrolled_back {
            border = border.label_top(&say!(lang, "pane-log-back"), theme.warning);
        }
        let inner = border.inner();
        let gutter = u16::from(self.cursor != Cursor::Off).min(inner.width);
        let text = Rect { x: inner.x + gutter, width: inner.width - gutter, ..inner };
        let room = usize::from(text.height);

        let mut rows = vec![];
        for (order, lines) in self.entries.iter().enumerate() {
            let is_newest = order == 0;
            let is_marked = is_newest && self.cursor == Cursor::OnNewest;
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
