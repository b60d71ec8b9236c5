//! The roll log, built from the bottom up for as many rows as are in view. An entry is one row, but
//! for the newest in view, which is open.

use std::rc::Rc;

use ratatui::{
    buffer::Buffer,
    layout::{
        Constraint::{Fill, Length},
        Layout, Rect,
    },
    widgets::Widget,
};

use super::{
    Theme,
    border::Border,
    page::{WrappedRow, wrapped},
    row::RowBuilder,
    text::{first_facts, width},
};
use crate::{
    app::{GameScreen, Pane, Told},
    narrate::{DigestRow, Lang, Tone, say},
    view::EntryNumber,
};

/// The open entry gives up its arithmetic before fewer results than this are in view.
const RESULTS: usize = 8;
/// From this width on, the open entry is told in full if it fits.
const WIDE: u16 = 66;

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
    told: Rc<Told>,
    number: Option<EntryNumber>,
}

impl EntryNumber {
    /// The cells that an entry's number takes, with the mark or the space after it.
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

impl Cursor {
    /// `newest` is the index in the story of the newest entry in view.
    fn new(screen: &GameScreen, newest: Option<usize>) -> Self {
        if screen.panes.focus == Pane::Log {
            return Self::OnNewest;
        }
        if screen.replay.is_none() {
            return Self::Off;
        }
        let is_present = newest.is_some_and(|index| index + 1 == screen.panes.position());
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
        for (index, told) in screen.panes.log(screen.view()) {
            if height >= room {
                break;
            }
            newest.get_or_insert(index);
            height += told.digest.closed.len();
            let number = screen.view().step(index).and_then(|step| step.number);
            entries.push(LogEntry { told, number });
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

    /// The rows that the older entries need, for enough results to be in view.
    fn rows_kept(&self) -> usize {
        let rows =
            self.entries.iter().skip(1).flat_map(|entry| entry.told.digest.closed.iter().rev());
        let mut results = 1;
        let is_needed = |row: &&DigestRow| {
            let is_needed = results < RESULTS;
            results += usize::from(row.line.tone != Tone::Heading);
            is_needed
        };
        rows.take_while(is_needed).count()
    }

    /// The newest entry, in as much detail as there is room for. Says whether any had to go.
    fn open_entry(&self, told: &Told, area: Rect) -> (Vec<DigestRow>, bool) {
        let room = usize::from(area.height);
        let room = room.saturating_sub(self.rows_kept()).max(room / 2);
        let height_of = |row: &DigestRow| laid_out(row, area.width, true, self.theme).len();
        if area.width >= WIDE && told.lines.len() <= room {
            let lines = told.lines.iter().filter(|line| line.tone != Tone::Fine);
            let rows: Vec<_> = lines.cloned().map(DigestRow::from).collect();
            if (1..=room).contains(&rows.iter().map(height_of).sum()) {
                return (rows, false);
            }
        }
        // What happened matters more than how, so arithmetic goes first, from the bottom.
        let whole = &told.digest.open;
        let mut rows = whole[whole.len().saturating_sub(2 * usize::from(area.height))..].to_vec();
        let mut height: usize = rows.iter().map(height_of).sum();
        while height > room
            && let Some(last) = rows.iter().rposition(|row| row.line.tone == Tone::Detail)
        {
            height -= height_of(&rows.remove(last));
        }
        // Cut from the top, a roll would lose who did what.
        let is_a_roll = whole.first().is_some_and(|row| !row.result.is_empty());
        if is_a_roll && height > area.height.into() {
            return (told.digest.closed.clone(), true);
        }
        let is_cut = rows.len() < whole.len() || height > area.height.into();
        (rows, is_cut)
    }
}

/// A row of the pane, before it has a place.
struct LaidOut<'a> {
    text: WrappedRow<'a>,
    result: &'a str,
}

/// Wrapped if `is_open`, and otherwise cut short. The result stands at the end of the last row.
fn laid_out<'a>(
    row: &'a DigestRow,
    room: u16,
    is_open: bool,
    theme: &'a Theme,
) -> Vec<LaidOut<'a>> {
    let mut room = usize::from(room);
    // Who did what matters more than the lesser facts of what came of it. Arithmetic keeps them all.
    let beside_the_text = room.saturating_sub(width(&row.line.text) + 1);
    let is_arithmetic = row.line.tone == Tone::Detail;
    let result =
        if is_arithmetic { &row.result } else { first_facts(&row.result, beside_the_text) };
    // A closed miss says so in its text, and its natural or glitch can wait until it is opened.
    let result =
        if row.is_an_aside && !is_open && width(result) > beside_the_text { "" } else { result };
    if !result.is_empty() {
        room = room.saturating_sub(width(result) + 1).max(room / 2);
    }
    let texts = wrapped(&row.line, if is_open { room } else { usize::MAX }, theme);
    let mut rows: Vec<_> = texts.map(|text| LaidOut { text, result: "" }).collect();
    if let Some(last) = rows.last_mut() {
        last.result = result;
    }
    rows
}

impl Widget for LaidOut<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let mut result =
            RowBuilder::new((width(self.result) as u16).min(area.width / 2 + 4).min(area.width));
        let taken = result.room() as u16;
        result.push(self.result, self.text.style());
        result.render(Rect { x: area.right() - taken, width: taken, ..area }, buffer);
        let left = area.width.saturating_sub(taken + u16::from(taken > 0));
        self.text.render(Rect { width: left, ..area }, buffer);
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
        let numbers = self.entries.iter().filter_map(|entry| entry.number);
        let [gutter, numbers, texts] = inner.layout(&Layout::horizontal([
            Length(u16::from(self.cursor != Cursor::Off)),
            Length(numbers.map(EntryNumber::width).max().unwrap_or(0)),
            Fill(1),
        ]));
        let Some(newest) = self.entries.first() else { return border.render(buffer) };
        let (open, is_cut) = self.open_entry(&newest.told, texts);
        if is_cut {
            border = border.label_bottom(&say!(lang, "pane-log-more"), theme.faint);
        }
        border.render(buffer);

        // From the bottom up, each with its entry's place from the newest.
        let mut rows = vec![];
        for (age, entry) in self.entries.iter().enumerate() {
            let own = if age == 0 { &open } else { &entry.told.digest.closed };
            let laid_out = own.iter().flat_map(|row| laid_out(row, texts.width, age == 0, theme));
            rows.extend(laid_out.rev().map(|row| (age, row)));
        }
        rows.truncate(inner.height.into());
        let mut above = None;
        for ((age, row), y) in rows.into_iter().rev().zip(inner.top()..) {
            let on_this_row = |column: Rect| Rect { y, height: 1, ..column };
            if age == 0 && self.cursor == Cursor::OnNewest && !gutter.is_empty() {
                buffer[(gutter.x, y)].set_symbol("›").set_style(theme.heading);
            }
            row.render(on_this_row(texts), buffer);
            if above.replace(age) != Some(age)
                && let Some(number) = self.entries[age].number
            {
                number.render(on_this_row(numbers), buffer, theme);
            }
        }
    }
}
