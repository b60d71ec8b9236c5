//! A character on the field, in three cells: who they are, whose side they are on, and how they are.

use ratatui::{
    buffer::Buffer,
    layout::{Position, Rect},
    style::{Modifier, Style},
    widgets::Widget,
};

use super::HexScale;
use crate::{
    app::GameScreen,
    rules::{Hex, Status, field::Field},
    ui::{
        Theme, clear, meter,
        row::RowBuilder,
        text::{fitting, width},
        timeline::status_style,
    },
    view::CharacterRow,
};

/// The most cells that a label takes.
const INSIDE: u16 = HexScale::SMALL.across;

#[derive(PartialEq)]
pub struct Token {
    pub hex: Hex,
    label: String,
    /// Shown in place of the label, if it fits.
    name: String,
    style: Style,
    status: Status,
    is_hidden: bool,
    /// A mark that is drawn in place of the hex's left side.
    pointer: Option<char>,
}

impl Token {
    /// Those on their feet come last, since they may be standing over the fallen.
    pub fn all(
        screen: &GameScreen,
        field: &Field,
        is_in_view: impl Fn(Hex) -> bool,
        theme: &Theme,
    ) -> Vec<Self> {
        let rows = &screen.panes.scene.rows;
        let selected = if screen.is_for_players() { None } else { screen.panes.selected() };
        let mut placed: Vec<_> =
            rows.iter().filter_map(|row| Some((row, field.place(row.id)?))).collect();
        placed.retain(|&(_, hex)| is_in_view(hex));
        placed.sort_by_key(|(row, _)| !row.status.is_fallen());
        let token = |(row, hex): (&CharacterRow, Hex)| {
            let style = match row {
                CharacterRow { active: true, .. } => theme.active,
                CharacterRow { status, .. } if status.is_fallen() => theme.faint,
                CharacterRow { is_in_party: true, .. } => theme.good.patch(theme.player),
                CharacterRow { side: Some(_), .. } => theme.note,
                CharacterRow { .. } => theme.bad,
            };
            // A solid block stands out from the lattice.
            let style =
                if row.status.is_fallen() { style } else { style.add_modifier(Modifier::REVERSED) };
            let is_selected = selected.is_some_and(|selected| selected.id == row.id);
            let pointer = if row.active { Some('▶') } else { is_selected.then_some('›') };
            let label = fitting(&row.label_on_the_field(rows), INSIDE.into()).into();
            let name = row.name.to_string();
            Self { hex, label, name, style, status: row.status, is_hidden: row.hidden, pointer }
        };
        placed.into_iter().map(token).collect()
    }

    /// In a small hex the wounds follow the label, in place of the hex's right side if need be. In a
    /// large one they are a bar below it.
    pub fn draw(&self, at: Position, scale: HexScale, buffer: &mut Buffer, theme: &Theme) {
        let wounds = status_style(theme, self.status);
        let mut top = RowBuilder::new(scale.across + 1);
        clear(Rect::new(at.x, at.y, scale.across, scale.down), buffer, theme);
        if scale == HexScale::SMALL {
            top.push(&self.label, self.style);
            if self.is_hidden && self.status < Status::Wounded {
                top.push("?", theme.note);
            } else {
                top.push(meter::column_of_status(self.status), wounds);
            }
        } else {
            let room = usize::from(scale.across);
            let text = if width(&self.name) <= room { &self.name } else { &self.label };
            let (before, after) = ((room - width(text)) / 2, (room - width(text)).div_ceil(2));
            top.push(format!("{:before$}{text}{:after$}", "", ""), self.style);
            let mut bottom = RowBuilder::new(scale.across);
            bottom.push(if self.is_hidden { "?" } else { " " }, theme.note);
            bottom.push(
                if self.status == Status::Dead { " X" } else { meter::bar_of_status(self.status) },
                wounds,
            );
            bottom.render(Rect::new(at.x, at.y + 1, scale.across, 1), buffer);
        }
        let used = Rect::new(at.x, at.y, scale.across + 1 - top.room() as u16, 1);
        clear(used, buffer, theme);
        top.render(used, buffer);
        if let Some(pointer) = self.pointer {
            let area = Rect::new(at.x - 1, at.y, 1, 1);
            clear(area, buffer, theme);
            buffer[area.as_position()].set_char(pointer).set_style(theme.heading);
        }
    }
}
