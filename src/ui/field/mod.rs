//! The field as a pane: outlined hexes, with the ground, the tokens and the cursor in them.
//!
//! ```text
//!  ╱ ╲ ╱ ╲ ╱ ╲
//! ▶IN▃│ ~ │###│
//!  ╲ ╱ ╲ ╱ ╲ ╱ ╲
//!   │b1 │   │   │
//!    ╲ ╱ ╲ ╱ ╲ ╱
//! ```

mod token;

use std::ops::RangeInclusive;

use ratatui::{
    buffer::Buffer,
    layout::{Position, Rect, Size},
    style::{Modifier, Style},
    widgets::Widget,
};
use token::Token;

use super::{Theme, border::Border, row::RowBuilder};
use crate::{
    app::{Dialogue, GameScreen, Highlight, Mode, Pane},
    narrate::{Lang, say},
    rules::{
        Hex,
        field::{Field, Ground},
    },
};

/// How large a hex is drawn: the cells inside it, across and down.
#[derive(Clone, Copy, PartialEq)]
pub struct HexScale {
    across: u16,
    down: u16,
}

impl HexScale {
    pub const SMALL: Self = Self { across: 3, down: 1 };
    pub const LARGE: Self = Self { across: 5, down: 2 };

    /// The cells from one hex to the next.
    fn step(self) -> Size {
        Size::new(self.across + 1, self.down + 1)
    }

    /// Beyond the hexes' own steps: the border, the ruler, the last outline, and the shift of the even rows.
    fn margin(self, field: &Field) -> Size {
        Size::new(2 + ruler_width(field) + 1 + self.step().width / 2, 2 + 1)
    }

    /// The room in which the whole field shows.
    pub fn room_for(self, field: &Field) -> Size {
        let (step, margin) = (self.step(), self.margin(field));
        Size::new(
            u16::from(field.size.columns) * step.width + margin.width,
            u16::from(field.size.rows) * step.height + margin.height,
        )
    }
}

#[derive(PartialEq)]
pub struct FieldPane<'a> {
    field: Field,
    scale: HexScale,
    columns: RangeInclusive<u8>,
    rows: RangeInclusive<u8>,
    /// The tokens in view. A later one is drawn over an earlier one.
    tokens: Vec<Token>,
    highlight: Option<Highlight>,
    is_focused: bool,
    lang: Lang,
    theme: &'a Theme,
}

/// The cells that the numbers of the rows take.
fn ruler_width(field: &Field) -> u16 {
    field.size.rows.ilog10() as u16 + 1
}

/// The columns or rows to show, with `focus` well inside. It moves in jumps, since every scroll is
/// a whole pane sent down a slow link.
fn in_view(focus: u8, length: u8, room: u16) -> RangeInclusive<u8> {
    let room = room.min(length.into()) as u8;
    let stride = (room / 2).max(1);
    let before = ((focus - 1).saturating_sub(room / 4) / stride * stride).min(length - room);
    before + 1..=before + room
}

impl<'t> FieldPane<'t> {
    pub fn new(screen: &GameScreen, area: Rect, theme: &'t Theme) -> Option<Self> {
        let field = screen.panes.scene.field.clone()?;
        let highlight = if let Mode::Typing(_, Dialogue::HexCursor(hex_cursor)) = &screen.mode {
            Some(hex_cursor.highlight.clone())
        } else {
            None
        };
        let focus = highlight.as_ref().map(|one| one.cursor).or(screen.panes.hex_in_focus())?;
        let large = HexScale::LARGE.room_for(&field);
        let has_room = large.width <= area.width && large.height <= area.height;
        let scale = if has_room { HexScale::LARGE } else { HexScale::SMALL };
        let across = area.width.saturating_sub(scale.margin(&field).width) / scale.step().width;
        let down = area.height.saturating_sub(scale.margin(&field).height) / scale.step().height;
        let columns = in_view(focus.column, field.size.columns, across);
        let rows = in_view(focus.row, field.size.rows, down);
        let is_in_view = |hex: Hex| columns.contains(&hex.column) && rows.contains(&hex.row);
        let tokens = Token::all(screen, &field, is_in_view, theme);
        let is_focused = screen.panes.focus == Pane::Field || highlight.is_some();
        Some(Self {
            field,
            scale,
            columns,
            rows,
            tokens,
            highlight,
            is_focused,
            lang: screen.lang(),
            theme,
        })
    }

    /// The first cell inside a hex that is in view.
    fn position(&self, hex: Hex, area: Rect) -> Position {
        let step = self.scale.step();
        let shift = if hex.row.is_multiple_of(2) { step.width / 2 } else { 0 };
        let across = u16::from(hex.column - self.columns.start()) * step.width + shift;
        let down = u16::from(hex.row - self.rows.start()) * step.height;
        Position::new(area.x + 2 + ruler_width(&self.field) + across, area.y + 2 + down)
    }

    /// The glyph of a hex's ground, whatever stands in the middle of it, and their style.
    fn inside(&self, hex: Hex) -> (char, String, Style) {
        let theme = self.theme;
        let highlight = self.highlight.as_ref();
        let ground = self.field.ground(hex).unwrap_or_default();
        let (edge, style) = match ground {
            Ground::Open => (' ', Style::new()),
            Ground::Rough => ('~', theme.job),
            Ground::Wall => ('█', theme.border),
        };
        let cost = highlight.and_then(|highlight| highlight.within_reach.get(&hex));
        if highlight.is_some_and(|highlight| highlight.trail.contains(&hex)) {
            let style = if cost.is_some() { theme.key } else { theme.warning };
            return (edge, "•".into(), style);
        }
        match cost {
            Some(cost) => (edge, cost.min(&99).to_string(), theme.good),
            None => (edge, String::new(), style),
        }
    }

    fn draw_hex(&self, hex: Hex, at: Position, buffer: &mut Buffer) {
        let Position { x, y } = at;
        let HexScale { across, down } = self.scale;
        // A slope is one cell, which this hex shares with its neighbour in the next row.
        let (peak, right) = (x + across / 2, x + across - 1);
        let mut outline = vec![
            (peak - 1, y - 1, '╱'),
            (peak + 1, y - 1, '╲'),
            (x, y + down, '╲'),
            (right, y + down, '╱'),
        ];
        let (ground, middle, style) = self.inside(hex);
        for y in y..y + down {
            outline.extend([(x - 1, y, '│'), (x + across, y, '│')]);
            for x in x..x + across {
                buffer[(x, y)].set_char(ground).set_style(style);
            }
        }
        for (x, y, glyph) in outline {
            buffer[(x, y)].set_char(glyph).set_style(self.theme.border);
        }
        for (glyph, x) in middle.chars().zip(x + across / 2..) {
            buffer[(x, y)].set_char(glyph);
        }
    }

    /// The rows are numbered at the left, and the columns below, under the odd rows' hexes.
    fn draw_rulers(&self, area: Rect, buffer: &mut Buffer) {
        let mut write = |number: u8, x, y, room| {
            let mut row = RowBuilder::new(room);
            row.push_right(number.to_string(), self.theme.faint);
            row.render(Rect::new(x, y, room, 1), buffer);
        };
        let first = Hex { column: *self.columns.start(), row: *self.rows.start() };
        for row in self.rows.clone() {
            let y = self.position(Hex { row, ..first }, area).y;
            write(row, area.x + 1, y, ruler_width(&self.field));
        }
        let left = area.x + 2 + ruler_width(&self.field);
        let y = self.position(Hex { row: *self.rows.end(), ..first }, area).y
            + self.scale.step().height;
        for (column, x) in
            self.columns.clone().zip((left..).step_by(self.scale.step().width.into()))
        {
            let digits = column.ilog10() as u16 + 1;
            write(column, x + (self.scale.across - digits) / 2, y.min(area.bottom() - 1), digits);
        }
    }
}

impl Widget for &FieldPane<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let FieldPane { lang, theme, .. } = *self;
        let size = self.field.size;
        let scale = format!("{}x{}, {}", size.columns, size.rows, lang.metres(size.centimetres));
        let border = Border::new(area, &say!(lang, "pane-field"), self.is_focused, theme);
        border.label_top(&scale, theme.faint).render(buffer);
        if self.columns.is_empty() || self.rows.is_empty() {
            return;
        }
        self.draw_rulers(area, buffer);
        for row in self.rows.clone() {
            for hex in self.columns.clone().map(|column| Hex { column, row }) {
                self.draw_hex(hex, self.position(hex, area), buffer);
            }
        }
        for token in &self.tokens {
            token.draw(self.position(token.hex, area), self.scale, buffer, theme);
        }
        if let Some(highlight) = &self.highlight {
            let Position { x, y } = self.position(highlight.cursor, area);
            let style = theme.key.remove_modifier(Modifier::DIM).add_modifier(Modifier::REVERSED);
            buffer[(x - 1, y)].set_char('[').set_style(style);
            buffer[(x + self.scale.across, y)].set_char(']').set_style(style);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::in_view;

    #[test]
    fn the_focus_is_always_in_view_and_the_view_is_always_full() {
        for (length, room) in [(1, 9), (7, 7), (10, 1), (12, 7), (200, 9), (200, 500)] {
            for focus in 1..=length {
                let view = in_view(focus, length, room);
                assert!(view.contains(&focus) && *view.end() <= length);
                assert_eq!(view.count(), usize::from(room.min(length.into())));
            }
        }
    }
}
