//! The roll log, built from the bottom up for as many rows as are in view.

use std::rc::Rc;

use ratatui::{buffer::Buffer, layout::Rect, widgets::Widget};

use super::{
    Theme,
    border::Border,
    page::{WrappedRow, wrapped},
    row::RowBuilder,
};
use crate::{
    app::{GameScreen, Pane},
    narrate::{Lang, TextLine, Tone, say},
    session::DeedSummary,
};

#[derive(PartialEq)]
pub struct RollLogPane<'a> {
    /// Enough entries to fill the pane, the newest first.
    entries: Vec<LogEntry>,
    cursor: Cursor,
    is_focused: bool,
    is_scrolled_back: bool,
    lang: Lang,
    theme: &'a Theme,
}

#[derive(PartialEq)]
struct LogEntry {
    lines: Rc<[TextLine]>,
    /// Players get none, since a gap in the numbers would tell of a secret.
    number: Option<Number>,
}

#[derive(Clone, Copy, PartialEq)]
struct Number {
    entry: u32,
    is_corrected: bool,
    is_void: bool,
}

impl Number {
    fn of(summary: &DeedSummary) -> Self {
        let DeedSummary { is_corrected, is_void, .. } = *summary;
        Self { entry: summary.id().entry, is_corrected, is_void }
    }

    /// With its mark, or a space.
    fn width(self) -> u16 {
        self.entry.max(1).ilog10() as u16 + 2
    }

    fn render(self, area: Rect, buffer: &mut Buffer, theme: &Theme) {
        let (mark, style) = match self {
            Self { is_void: true, .. } => ('!', theme.warning),
            Self { is_corrected: true, .. } => ('*', theme.note),
            Self { .. } => (' ', theme.faint),
        };
        let mut row = RowBuilder::new(area.width);
        row.push_right(format!("{}{mark}", self.entry), style);
        row.render(area, buffer);
    }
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
            let summary = &screen.session.story()[index];
            let number = if screen.is_for_players() { None } else { Some(Number::of(summary)) };
            entries.push(LogEntry { lines, number });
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
    fn shed_arithmetic(
        &self,
        lines: &mut Vec<&TextLine>,
        room: usize,
        area_for: impl Fn(&TextLine) -> Rect,
    ) -> bool {
        let height_of =
            |line: &TextLine| wrapped(line, area_for(line).width.into(), self.theme).count();
        let count = lines.len();
        let mut height: usize = lines.iter().map(|line| height_of(line)).sum();
        while height > room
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
        let numbers = self.entries.iter().filter_map(|entry| entry.number);
        let numbers_width = numbers.map(Number::width).max().unwrap_or(0).min(inner.width - gutter);
        let numbers = Rect { x: inner.x + gutter, width: numbers_width, ..inner };
        let room = usize::from(inner.height);
        // Arithmetic has an indent of its own, and starts under the numbers' last column.
        let area_for = |line: &TextLine| {
            let overlap = u16::from(matches!(line.tone, Tone::Detail | Tone::Fine));
            let x = numbers.x + numbers.width.saturating_sub(overlap);
            Rect { x, width: inner.right() - x, ..inner }
        };

        // From the bottom up.
        let mut rows = vec![];
        for (order, entry) in self.entries.iter().enumerate() {
            let is_newest = order == 0;
            let is_marked = is_newest && self.cursor == Cursor::OnNewest;
            let mut lines: Vec<_> = brief(&entry.lines).rev().take(2 * room).collect();
            if is_newest && self.shed_arithmetic(&mut lines, room, area_for) {
                border = border.label_bottom(&say!(lang, "pane-log-more"), theme.faint);
            }
            let first_row = rows.len();
            for line in lines {
                if rows.len() < room {
                    let area = area_for(line);
                    let wrapped = wrapped(line, area.width.into(), theme).rev();
                    rows.extend(wrapped.map(|text| LogRow { text, area, is_marked, number: None }));
                }
            }
            rows.truncate(room);
            if let Some(top) = rows[first_row..].last_mut() {
                top.number = entry.number;
            }
        }
        border.render(buffer);
        for (row, y) in rows.into_iter().rev().zip(inner.top()..) {
            if row.is_marked && gutter > 0 {
                buffer[(inner.x, y)].set_symbol("›").set_style(theme.heading);
            }
            row.text.render(Rect { y, height: 1, ..row.area }, buffer);
            if let Some(number) = row.number {
                number.render(Rect { y, height: 1, ..numbers }, buffer, theme);
            }
        }
    }
}

/// One row of the pane.
struct LogRow<'a> {
    text: WrappedRow<'a>,
    /// The columns that the text has.
    area: Rect,
    is_marked: bool,
    /// On the top row of an entry that is in view.
    number: Option<Number>,
}
