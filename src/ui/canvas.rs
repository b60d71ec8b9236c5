//! Putting text in cells. Nothing here cuts or pads by bytes, and nothing can draw out of bounds.

use ratatui::{
    buffer::Buffer,
    layout::{Margin, Position, Rect},
    style::Style,
    symbols::line,
};
use unicode_segmentation::UnicodeSegmentation;
use unicode_width::UnicodeWidthStr;

use super::Theme;

pub struct Canvas<'a> {
    pub buffer: &'a mut Buffer,
    pub theme: &'a Theme,
    pub cursor: Option<Position>,
}

/// What is left of one row, to be written from the left or the right.
#[derive(Debug, Clone, Copy)]
pub struct Strip {
    pub x: u16,
    pub y: u16,
    pub width: usize,
}

impl Strip {
    /// The rows of an area, from the top.
    pub fn rows(area: Rect) -> impl DoubleEndedIterator<Item = Self> + ExactSizeIterator {
        (area.top()..area.bottom()).map(move |y| Self { x: area.x, y, width: area.width.into() })
    }

    /// Splits off the first `width` cells, or as many as there are.
    pub fn take(&mut self, width: usize) -> Self {
        let taken = Self { width: width.min(self.width), ..*self };
        (self.x, self.width) = (self.x + taken.width as u16, self.width - taken.width);
        taken
    }
}

/// Latin, Cyrillic and our own punctuation: one letter, one cell, and no need to look it up.
fn is_simple(letter: char) -> bool {
    matches!(letter, ' '..='~' | 'Ѐ'..='џ' | '·' | '–' | '…' | '→' | '─'..='▓')
}

pub fn width(text: &str) -> usize {
    if text.chars().all(is_simple) {
        text.chars().count()
    } else {
        text.graphemes(true).map(UnicodeWidthStr::width).sum()
    }
}

/// The longest start of `text` that fits in `room` cells.
pub fn fitting(text: &str, room: usize) -> &str {
    if text.chars().take(room + 1).all(is_simple) {
        return text.char_indices().nth(room).map_or(text, |(at, _)| &text[..at]);
    }
    let mut used = 0;
    let over = text.grapheme_indices(true).find(|(_, letter)| {
        used += letter.width();
        used > room
    });
    over.map_or(text, |(at, _)| &text[..at])
}

/// Shortens a name and keeps its number, so that "Bandit Chief 2" stays apart from "Bandit Chief 3".
pub fn shorten(name: &str, room: usize) -> String {
    let (stem, number) = crate::rules::text::split_number(name);
    if width(name) <= room || number.len() + 2 > room {
        return name.into();
    }
    format!("{}…{number}", fitting(stem, room - number.len() - 1).trim_end())
}

/// Breaks text at spaces into rows of `room` cells; those after the first are `indent` shorter.
pub fn wrap(text: &str, room: usize, indent: usize) -> Vec<&str> {
    let (mut rows, mut rest) = (vec![], text);
    loop {
        let room = if rows.is_empty() { room } else { room.saturating_sub(indent) }.max(2);
        let fits = if rest.len() <= room { rest } else { fitting(rest, room) };
        if fits.len() == rest.len() || fits.is_empty() {
            rows.push(rest);
            return rows;
        }
        // A number stays with the word before it, where there is another place to break.
        let spaces = || {
            rest.match_indices(' ')
                .map(|(at, _)| at)
                .take_while(|&at| at <= fits.len())
                .filter(|&at| at > 0)
        };
        let before_a_word = |at: &usize| {
            !rest[at + 1..].trim_start_matches(['+', '-']).starts_with(|c: char| c.is_ascii_digit())
        };
        let space = spaces()
            .filter(before_a_word)
            .last()
            .filter(|&at| at > fits.len() / 2)
            .or_else(|| spaces().last());
        let (row, after) = rest.split_at(space.unwrap_or(fits.len()));
        rows.push(row);
        rest = after.trim_start_matches(' ');
        if rest.is_empty() {
            return rows;
        }
    }
}

/// The first item to show, so that `cursor` is in view with something after it. It moves in
/// jumps, since every scroll is a whole pane sent down a slow link.
pub fn window(cursor: usize, length: usize, room: usize) -> usize {
    let stride = if room > 4 { room - 2 } else { room.max(1) };
    (cursor / stride * stride).min(length.saturating_sub(room))
}

/// Our own glyphs, and the ASCII that stands for each.
const GLYPHS: [(&str, &str); 16] = [
    ("─━–—", "-"),
    ("│┃", "|"),
    ("┌┐└┘┏┓┗┛", "+"),
    ("▶›→", ">"),
    ("·", "."),
    ("…", "~"),
    ("✓", "*"),
    ("•", "o"),
    ("░", ":"),
    ("▒═", "="),
    ("▓", "%"),
    ("█", "#"),
    ("«»", "\""),
    ("±", "+"),
    ("×", "x"),
    ("\u{a0}", " "),
];

fn ascii_twin(symbol: &str) -> Option<&'static str> {
    GLYPHS
        .iter()
        .find(|(glyphs, _)| !symbol.is_ascii() && glyphs.contains(symbol))
        .map(|&(_, twin)| twin)
}

/// Plain output for `--ascii`.
pub fn to_ascii(text: &str) -> String {
    text.graphemes(true).map(|symbol| ascii_twin(symbol).unwrap_or(symbol)).collect()
}

impl Canvas<'_> {
    pub fn clear(&mut self, area: Rect) {
        let mut blank = ratatui::buffer::Cell::EMPTY;
        blank.set_style(self.theme.text);
        for strip in Strip::rows(area).filter(|strip| strip.width > 0) {
            let start = self.buffer.index_of(strip.x, strip.y);
            self.buffer.content[start..start + strip.width].fill(blank.clone());
        }
    }

    pub fn fill(&mut self, strip: Strip, style: Style) {
        self.buffer.set_style(Rect::new(strip.x, strip.y, strip.width as u16, 1), style);
    }

    /// Writes from the left, with an ellipsis if it does not fit, and moves the strip past it.
    pub fn put(&mut self, strip: &mut Strip, text: &str, style: Style) {
        let needed = width(text);
        let cell = strip.take(needed);
        if cell.width == 0 {
            return;
        }
        let shown = if needed > cell.width { cell.width - 1 } else { needed };
        if text.chars().all(is_simple) {
            for (x, letter) in (cell.x..).zip(text.chars().take(shown)) {
                self.buffer[(x, cell.y)].set_char(letter).set_style(style);
            }
        } else {
            self.buffer.set_stringn(cell.x, cell.y, text, shown, style);
        }
        if shown < needed {
            self.buffer[(cell.x + shown as u16, cell.y)].set_char('…').set_style(style);
        }
    }

    /// Writes at the right end, and shortens the strip.
    pub fn put_right(&mut self, strip: &mut Strip, text: &str, style: Style) {
        let mut end = *strip;
        *strip = end.take(end.width.saturating_sub(width(text)));
        self.put(&mut end, text, style);
    }

    pub fn repeat(&mut self, strip: &mut Strip, glyph: &str, count: usize, style: Style) {
        let cells = strip.take(count);
        for x in cells.x..cells.x + cells.width as u16 {
            self.buffer[(x, cells.y)].set_symbol(glyph).set_style(style);
        }
    }

    /// Draws a titled border, heavy if it has the focus. Returns the room inside it, and what is
    /// left of its top and bottom edges.
    pub fn frame(&mut self, area: Rect, title: &str, focused: bool) -> (Rect, Strip, Strip) {
        let (style, kind) = if focused {
            (self.theme.focus, line::THICK)
        } else {
            (self.theme.border, line::NORMAL)
        };
        let edge = |y| Strip { x: area.x + 1, y, width: area.width.saturating_sub(2).into() };
        if area.height < 3 || area.width < 3 {
            return (area, Strip { width: 0, ..edge(area.y) }, Strip { width: 0, ..edge(area.y) });
        }
        for mut strip in Strip::rows(area) {
            let [left, middle, right] = match strip.y {
                y if y == area.y => [kind.top_left, kind.horizontal, kind.top_right],
                y if y + 1 == area.bottom() => {
                    [kind.bottom_left, kind.horizontal, kind.bottom_right]
                }
                _ => [kind.vertical, "", kind.vertical],
            };
            self.repeat(&mut strip, left, 1, style);
            self.repeat(
                &mut strip.take(usize::from(area.width) - 2),
                middle,
                if middle.is_empty() { 0 } else { usize::MAX },
                style,
            );
            self.repeat(&mut strip, right, 1, style);
        }
        let mut top = edge(area.y);
        if !title.is_empty() {
            let title = if focused && self.theme.ascii {
                format!("[{title}]")
            } else {
                format!(" {title} ")
            };
            self.put(&mut top, &title, if focused { self.theme.focus } else { self.theme.heading });
        }
        (area.inner(Margin::new(1, 1)), top, edge(area.bottom() - 1))
    }

    /// Writes on a border if there is room for all of it.
    pub fn label(&mut self, edge: &mut Strip, text: &str, style: Style) -> bool {
        let fits = width(text) + 2 <= edge.width;
        if fits {
            self.put_right(edge, &format!(" {text} "), style);
        }
        fits
    }

    pub fn finish(self) -> Option<Position> {
        for cell in self.buffer.content.iter_mut().filter(|_| self.theme.ascii) {
            if let Some(twin) = ascii_twin(cell.symbol()) {
                cell.set_symbol(twin);
            }
        }
        self.cursor
    }
}
