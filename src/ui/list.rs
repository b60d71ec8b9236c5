//! A list to pick from: the palette above the prompt, or a menu over the panes.

use ratatui::{
    buffer::Buffer,
    layout::{Margin, Rect},
    style::Style,
    widgets::Widget,
};

use super::{
    Theme,
    border::{Border, in_view},
    clear,
    row::RowBuilder,
    text::{width, wrap},
};
use crate::app::{List, ListRow};

const WIDEST: u16 = 110;
const LONGEST_NAME: usize = 28;
const LONGEST_PREFACE: usize = 3;

#[derive(PartialEq)]
pub struct ListBox<'a> {
    pub list: List,
    pub theme: &'a Theme,
}

impl ListBox<'_> {
    fn preface(&self, box_width: u16) -> Vec<&str> {
        let text = &self.list.preface;
        let mut rows = if text.is_empty() {
            vec![]
        } else {
            wrap(text, box_width.saturating_sub(4).into(), 0)
        };
        rows.truncate(LONGEST_PREFACE);
        rows
    }

    /// At the bottom of `body`, with at most this many of its rows.
    pub fn area(&self, body: Rect, most_rows: usize) -> Rect {
        let width = body.width.min(WIDEST);
        let rows = self.preface(width).len() + self.list.rows.len().min(most_rows);
        let height = (rows as u16 + 2).min(body.height);
        Rect { y: body.bottom() - height, width, height, ..body }
    }
}

fn unquoted(name: &str) -> &str {
    let inside = name.strip_prefix('"').and_then(|rest| rest.strip_suffix('"'));
    inside.filter(|inside| !inside.contains('"')).unwrap_or(name)
}

impl Widget for &ListBox<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let ListBox { list, theme } = self;
        clear(area, buffer, theme);
        let border = Border::new(area, &list.title, true, theme);
        let inner = border.inner();
        let preface = self.preface(area.width);
        let room = usize::from(inner.height).saturating_sub(preface.len());
        let window = in_view(list.cursor.unwrap_or(0), list.rows.len(), room);
        let mut border = border.label_part(window.clone(), list.rows.len());
        if !list.example.is_empty() {
            border = border.legend(|edge| edge.push(format!(" {} ", list.example), theme.note));
        }
        border.render(buffer);
        for (text, area) in preface.iter().zip(inner.inner(Margin::new(1, 0)).rows()) {
            let mut row = RowBuilder::new(area.width);
            row.push(*text, theme.faint);
            row.render(area, buffer);
        }

        let shown = &list.rows[window.clone()];
        let widest = |text: fn(&ListRow) -> &String| {
            shown.iter().map(|row| width(text(row))).max().unwrap_or(0)
        };
        let names = widest(|row| &row.name);
        let names = if widest(|row| &row.meaning) > 0 { names.min(LONGEST_NAME) } else { names };
        let keys = widest(|row| &row.key);
        for (index, area) in window.zip(inner.rows().skip(preface.len())) {
            let item = &list.rows[index];
            let is_chosen = list.cursor == Some(index);
            let mut row = RowBuilder::new(area.width);
            row.push(if is_chosen { "▶" } else { " " }, theme.heading);
            row.column(names + 2, |column| {
                column.push(
                    unquoted(&item.name),
                    if is_chosen { theme.active } else { theme.player },
                );
            });
            row.column(if keys == 0 { 0 } else { keys + 2 }, |column| {
                column.push(&item.key, theme.key);
            });
            row.push(&item.meaning, Style::new());
            if width(&item.remark) + 3 <= row.room() {
                row.push_right(format!("{} ", item.remark), theme.warning);
            }
            row.render(area, buffer);
        }
    }
}
