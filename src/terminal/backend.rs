//! A ratatui backend that sends a frame in one write, and in as few bytes as will do.
//!
//! ratatui's crossterm backend spells even the 16 basic colours as 256-colour codes, which a
//! 16-colour terminal does not know. It also writes to the terminal on every frame, changed or not.

use std::io::{self, Write};

use ratatui::{
    backend::{Backend, ClearType, WindowSize},
    buffer::{Cell, CellWidth},
    layout::{Position, Size},
    style::{Color, Modifier},
};
use unicode_width::UnicodeWidthChar;

/// A terminal that claims to be larger than this is given no more.
const LARGEST: u16 = 1_000;

const MODIFIERS: [(Modifier, u8); 5] = [
    (Modifier::BOLD, 1),
    (Modifier::DIM, 2),
    (Modifier::ITALIC, 3),
    (Modifier::UNDERLINED, 4),
    (Modifier::REVERSED, 7),
];

/// What the terminal will draw the next letter with.
#[derive(Clone, Copy, Default, PartialEq)]
struct Pen {
    foreground: Color,
    background: Color,
    modifier: Modifier,
}

/// Only [`Backend::flush`] writes. So dropping a `Terminal` cannot fail and print an error, which
/// would abort the process once the link is gone.
pub struct TerseBackend<W> {
    terminal: W,
    unsent: Vec<u8>,
    size: Size,
    /// What each cell shows, row by row, if that is certain. ratatui does not know this of the
    /// cells that it was told to skip, and offers them all again when their pane changes.
    shown: Vec<Option<(char, Pen)>>,
    pen: Pen,
    /// Where the terminal's cursor is, if that is certain.
    cursor: Option<Position>,
    /// `None` until the terminal has been told.
    is_cursor_shown: Option<bool>,
}

impl<W: Write> TerseBackend<W> {
    pub fn new(terminal: W) -> Self {
        Self {
            terminal,
            unsent: vec![],
            size: Size::ZERO,
            shown: vec![],
            pen: Pen::default(),
            cursor: None,
            is_cursor_shown: None,
        }
    }

    /// The size is asked for once a resize is reported, and not at every frame.
    pub fn set_size(&mut self, (width, height): (u16, u16)) {
        self.size = Size::new(width.min(LARGEST), height.min(LARGEST));
        self.shown = vec![None; usize::from(self.size.width) * usize::from(self.size.height)];
    }

    pub fn terminal(&mut self) -> &mut W {
        &mut self.terminal
    }

    fn move_to(&mut self, to: Position) -> io::Result<()> {
        match self.cursor.replace(to) {
            Some(from) if from == to => Ok(()),
            Some(from) if from.y == to.y && from.x < to.x => {
                write!(self.unsent, "\x1b[{}C", to.x - from.x)
            }
            _ => write!(self.unsent, "\x1b[{};{}H", to.y + 1, to.x + 1),
        }
    }

    fn set_pen(&mut self, pen: Pen) -> io::Result<()> {
        if self.pen == pen {
            return Ok(());
        }
        self.pen = pen;
        self.unsent.extend(b"\x1b[0");
        for (modifier, code) in MODIFIERS {
            if pen.modifier.contains(modifier) {
                write!(self.unsent, ";{code}")?;
            }
        }
        write_colour(&mut self.unsent, pen.foreground, 30)?;
        write_colour(&mut self.unsent, pen.background, 40)?;
        self.unsent.push(b'm');
        Ok(())
    }

    fn set_cursor_shown(&mut self, shown: bool) {
        if self.is_cursor_shown.replace(shown) != Some(shown) {
            self.unsent.extend(if shown { b"\x1b[?25h" } else { b"\x1b[?25l" });
        }
    }
}

/// `base` is 30 for the foreground and 40 for the background.
fn write_colour(out: &mut Vec<u8>, colour: Color, base: u8) -> io::Result<()> {
    let index = match colour {
        Color::Reset => return Ok(()),
        Color::Rgb(red, green, blue) => return write!(out, ";{};2;{red};{green};{blue}", base + 8),
        Color::Indexed(index) => index,
        Color::Black => 0,
        Color::Red => 1,
        Color::Green => 2,
        Color::Yellow => 3,
        Color::Blue => 4,
        Color::Magenta => 5,
        Color::Cyan => 6,
        Color::Gray => 7,
        Color::DarkGray => 8,
        Color::LightRed => 9,
        Color::LightGreen => 10,
        Color::LightYellow => 11,
        Color::LightBlue => 12,
        Color::LightMagenta => 13,
        Color::LightCyan => 14,
        Color::White => 15,
    };
    match index {
        0..8 => write!(out, ";{}", base + index),
        8..16 => write!(out, ";{}", base + 60 + index - 8),
        _ => write!(out, ";{};5;{index}", base + 8),
    }
}

impl<W: Write> Backend for TerseBackend<W> {
    type Error = io::Error;

    fn draw<'a, I>(&mut self, changes: I) -> io::Result<()>
    where
        I: Iterator<Item = (u16, u16, &'a Cell)>,
    {
        for (x, y, cell) in changes {
            let pen = Pen { foreground: cell.fg, background: cell.bg, modifier: cell.modifier };
            let symbol = cell.symbol();
            // Terminals disagree on the width of wide and joined letters, so we do not count on it.
            let plain = symbol.parse::<char>().ok().filter(|letter| letter.width() == Some(1));
            let index = usize::from(y) * usize::from(self.size.width) + usize::from(x);
            if let Some(letter) = plain {
                let Some(shown) = self.shown.get_mut(index) else { continue };
                if shown.replace((letter, pen)) == Some((letter, pen)) {
                    continue;
                }
            } else {
                let width = usize::from(cell.cell_width());
                for shown in self.shown.iter_mut().skip(index).take(width.max(2)) {
                    *shown = None;
                }
                // A terminal that draws it narrower would leave what was there before.
                self.move_to(Position { x, y })?;
                self.set_pen(pen)?;
                write!(self.unsent, "{:width$}", "")?;
                self.cursor = None;
            }
            self.move_to(Position { x, y })?;
            self.set_pen(pen)?;
            self.unsent.extend(symbol.as_bytes());
            self.cursor = plain.map(|_| Position { x: x + 1, y });
        }
        Ok(())
    }

    fn hide_cursor(&mut self) -> io::Result<()> {
        self.set_cursor_shown(false);
        Ok(())
    }

    fn show_cursor(&mut self) -> io::Result<()> {
        self.set_cursor_shown(true);
        Ok(())
    }

    /// The terminal is never asked, since its answer would arrive among the keys.
    fn get_cursor_position(&mut self) -> io::Result<Position> {
        Ok(self.cursor.unwrap_or_default())
    }

    fn set_cursor_position<P: Into<Position>>(&mut self, position: P) -> io::Result<()> {
        self.move_to(position.into())
    }

    fn clear(&mut self) -> io::Result<()> {
        self.clear_region(ClearType::All)
    }

    /// A shell may have had the terminal since the last frame, so nothing is assumed of it after this.
    fn clear_region(&mut self, region: ClearType) -> io::Result<()> {
        let code = match region {
            ClearType::All => "2J",
            ClearType::AfterCursor => "J",
            ClearType::BeforeCursor => "1J",
            ClearType::CurrentLine => "2K",
            ClearType::UntilNewLine => "K",
        };
        self.pen = Pen::default();
        self.shown.fill((region == ClearType::All).then_some((' ', self.pen)));
        self.cursor = None;
        self.is_cursor_shown = None;
        write!(self.unsent, "\x1b[m\x1b[{code}")
    }

    fn size(&self) -> io::Result<Size> {
        Ok(self.size)
    }

    fn window_size(&mut self) -> io::Result<WindowSize> {
        Ok(WindowSize { columns_rows: self.size, pixels: Size::ZERO })
    }

    fn flush(&mut self) -> io::Result<()> {
        let sent = self.terminal.write_all(&self.unsent).and_then(|()| self.terminal.flush());
        self.unsent.clear();
        sent
    }
}

#[cfg(test)]
mod tests {
    use ratatui::{Frame, Terminal, buffer::CellDiffOption, style::Stylize, text::Line};

    use super::TerseBackend;

    /// What each frame sends.
    fn frames(lines: [Line; 2]) -> [String; 2] {
        let mut backend = TerseBackend::new(vec![]);
        backend.set_size((10, 1));
        let mut terminal = Terminal::new(backend).unwrap();
        lines.map(|line| {
            terminal.draw(|frame| frame.render_widget(line, frame.area())).unwrap();
            String::from_utf8(std::mem::take(&mut terminal.backend_mut().terminal)).unwrap()
        })
    }

    #[test]
    fn a_named_colour_is_sent_as_one_of_the_sixteen() {
        let [first, _] = frames([Line::from("a".light_red().on_blue()), Line::default()]);
        assert!(first.contains("\x1b[0;91;44ma"), "{first:?}");
    }

    #[test]
    fn only_what_differs_is_sent_after_cells_were_skipped() {
        let mut backend = TerseBackend::new(vec![]);
        backend.set_size((4, 1));
        let mut terminal = Terminal::new(backend).unwrap();
        terminal.draw(|frame| frame.render_widget("wxyz", frame.area())).unwrap();
        let skip = |frame: &mut Frame| {
            for cell in &mut frame.buffer_mut().content {
                cell.set_diff_option(CellDiffOption::Skip);
            }
        };
        terminal.draw(skip).unwrap();
        terminal.backend_mut().terminal.clear();
        terminal.draw(|frame| frame.render_widget("wx z", frame.area())).unwrap();
        assert_eq!(terminal.backend().terminal, b"\x1b[1;3H ");
    }

    #[test]
    fn the_cells_of_a_wide_letter_are_blanked_first() {
        let [_, second] = frames([Line::from("ab"), Line::from("界")]);
        assert_eq!(second, "\x1b[1;1H  \x1b[1;1H界");
    }

    #[test]
    fn a_frame_with_no_change_sends_nothing() {
        let [_, second] = frames([Line::from("same"), Line::from("same")]);
        assert_eq!(second, "");
    }
}
