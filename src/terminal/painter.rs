//! Sends what changed between two frames, in one write and as few bytes as will do.
//!
//! ratatui's crossterm backend spells even the 16 basic colours as 256-colour codes, which a
//! 16-colour terminal does not know, and writes a reset for every frame, changed or not.

use std::io::{self, Write};

use ratatui::{
    buffer::{Buffer, Cell},
    layout::{Position, Rect},
    style::{Color, Modifier},
};
use unicode_width::UnicodeWidthStr;

const MODIFIERS: [(Modifier, u8); 5] = [
    (Modifier::BOLD, 1),
    (Modifier::DIM, 2),
    (Modifier::ITALIC, 3),
    (Modifier::UNDERLINED, 4),
    (Modifier::REVERSED, 7),
];

type Pen = (Color, Color, Modifier);

pub struct Painter {
    shown: Buffer,
    next: Buffer,
    pen: Pen,
    cursor: Option<Position>,
    out: Vec<u8>,
}

impl Painter {
    /// Its first frame clears the screen.
    pub fn new((width, height): (u16, u16)) -> Self {
        let blank = Buffer::empty(Rect::new(0, 0, width.min(1_000), height.min(1_000)));
        let pen = (Color::Reset, Color::Reset, Modifier::empty());
        Self {
            shown: blank.clone(),
            next: blank,
            pen,
            cursor: None,
            out: b"\x1b[m\x1b[2J\x1b[?25l".to_vec(),
        }
    }

    pub fn paint(&mut self, draw: impl FnOnce(&mut Buffer) -> Option<Position>) -> io::Result<()> {
        let (cursor, out, mut at) = (draw(&mut self.next), &mut self.out, None);
        for (x, y, cell) in self.shown.diff(&self.next) {
            match at {
                Some((column, row)) if row == y && column == x => {}
                Some((column, row)) if row == y && column < x => {
                    write!(out, "\x1b[{}C", x - column)?;
                }
                _ => write!(out, "\x1b[{};{}H", y + 1, x + 1)?,
            }
            take_up(out, &mut self.pen, cell)?;
            out.extend(cell.symbol().as_bytes());
            // Terminals disagree on the width of wide and joined letters, so we do not count on it.
            at = (cell.symbol().width() == 1 && cell.symbol().chars().count() == 1)
                .then_some((x + 1, y));
        }
        if let Some(Position { x, y }) = cursor.filter(|_| !out.is_empty() || cursor != self.cursor)
        {
            write!(out, "\x1b[{};{}H", y + 1, x + 1)?;
        }
        if cursor.is_some() != self.cursor.is_some() {
            out.extend(if cursor.is_some() { b"\x1b[?25h" } else { b"\x1b[?25l" });
        }
        self.cursor = cursor;
        std::mem::swap(&mut self.shown, &mut self.next);
        let mut terminal = io::stdout().lock();
        let sent = terminal.write_all(out).and_then(|()| terminal.flush());
        out.clear();
        sent
    }
}

fn take_up(out: &mut Vec<u8>, pen: &mut Pen, cell: &Cell) -> io::Result<()> {
    let wanted = (cell.fg, cell.bg, cell.modifier);
    if std::mem::replace(pen, wanted) == wanted {
        return Ok(());
    }
    out.extend(b"\x1b[0");
    for (_, code) in MODIFIERS.iter().filter(|(modifier, _)| cell.modifier.contains(*modifier)) {
        write!(out, ";{code}")?;
    }
    for (colour, base) in [(cell.fg, 30), (cell.bg, 40)] {
        match colour {
            Color::Indexed(index @ 0..8) => write!(out, ";{}", base + index)?,
            Color::Indexed(index @ 8..16) => write!(out, ";{}", base + 52 + index)?,
            Color::Indexed(index) => write!(out, ";{};5;{index}", base + 8)?,
            Color::Rgb(red, green, blue) => write!(out, ";{};2;{red};{green};{blue}", base + 8)?,
            Color::Reset
            | Color::Black
            | Color::Red
            | Color::Green
            | Color::Yellow
            | Color::Blue
            | Color::Magenta
            | Color::Cyan
            | Color::Gray
            | Color::DarkGray
            | Color::LightRed
            | Color::LightGreen
            | Color::LightYellow
            | Color::LightBlue
            | Color::LightMagenta
            | Color::LightCyan
            | Color::White => {}
        }
    }
    out.push(b'm');
    Ok(())
}
