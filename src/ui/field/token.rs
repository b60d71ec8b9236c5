//! A character on the field, in three cells: who they are, whose side they are on, and how they are.

use ratatui::{
    buffer::Buffer,
    layout::{Position, Rect},
    style::Style,
    widgets::Widget,
};

use super::INSIDE;
use crate::{
    app::GameScreen,
    rules::{Hex, Status, field::Field, text::split_number},
    ui::{
        Theme, clear,
        row::RowBuilder,
        text::fitting,
        timeline::{status_glyph, status_style},
    },
    view::CharacterRow,
};

#[derive(PartialEq)]
pub struct Token {
    pub hex: Hex,
    label: String,
    style: Style,
    /// After the label.
    mark: (&'static str, Style),
    /// A mark that is drawn in place of the hex's left side.
    pointer: Option<char>,
}

/// "b2" for Bandit 2, and two letters for anyone else: the first, and the next that tells them from
/// those who came earlier. The party is in capitals.
fn label(row: &CharacterRow, everyone: &[CharacterRow]) -> String {
    let letters = |name: &str| -> Vec<char> {
        name.chars()
            .filter(|letter| letter.is_alphanumeric())
            .flat_map(char::to_lowercase)
            .collect()
    };
    let (stem, number) = split_number(&row.name);
    let own = letters(stem);
    let mut label: String = own.iter().take(1).collect();
    if number.is_empty() {
        let earlier = everyone.iter().filter(|other| {
            other.arrival < row.arrival
                && other.is_in_party == row.is_in_party
                && split_number(&other.name).1.is_empty()
        });
        let rivals: Vec<_> = earlier.map(|other| letters(&other.name)).collect();
        let is_free =
            |letter: &&char| !rivals.iter().any(|rival| rival.starts_with(&[own[0], **letter]));
        label.extend(own.iter().skip(1).find(is_free).or(own.get(1)));
    } else if number.len() < INSIDE.into() {
        label += number;
    } else {
        label = number.into();
    }
    if row.is_in_party {
        label = label.to_uppercase();
    }
    if label.is_empty() { "?".into() } else { fitting(&label, INSIDE.into()).into() }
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
            let mark = if row.hidden && row.status < Status::Wounded {
                ("?", theme.note)
            } else {
                (status_glyph(row.status), status_style(theme, row.status))
            };
            let is_selected = selected.is_some_and(|selected| selected.id == row.id);
            let pointer = if row.active { Some('▶') } else { is_selected.then_some('›') };
            Self { hex, label: label(row, rows), style, mark, pointer }
        };
        placed.into_iter().map(token).collect()
    }

    /// After a label of three cells, the mark takes the place of the hex's right side.
    pub fn draw(&self, at: Position, buffer: &mut Buffer, theme: &Theme) {
        let (mark, style) = self.mark;
        let mut row = RowBuilder::new(INSIDE + 1);
        row.push(&self.label, self.style);
        row.push(mark.trim(), style);
        let used = INSIDE + 1 - row.room() as u16;
        let area = Rect::new(at.x, at.y, used.max(INSIDE), 1);
        clear(area, buffer, theme);
        row.render(area, buffer);
        if let Some(pointer) = self.pointer {
            let area = Rect::new(at.x - 1, at.y, 1, 1);
            clear(area, buffer, theme);
            buffer[area.as_position()].set_char(pointer).set_style(theme.heading);
        }
    }
}
