//! The start screen, and the questions that come before a game.

use ratatui::{
    Frame,
    layout::{
        Constraint::{Fill, Length},
        Layout, Margin, Rect,
    },
    style::Style,
};

use super::{
    Theme,
    border::{Border, in_view},
    hints::HintBar,
    prompt::PromptLine,
    row::RowBuilder,
    text::{width, wrap},
};
use crate::app::{Menu, Preferences};

/// Rows kept for the choices, however long the text above them.
const LEAST_CHOICES: usize = 3;
const LONGEST_NAME: usize = 40;

pub fn draw(frame: &mut Frame, menu: &Menu, preferences: &Preferences, theme: &Theme) {
    let [body, hint_bar] = frame.area().layout(&Layout::vertical([Fill(1), Length(1)]));
    let border = Border::new(body, "Roundkeeper", true, theme);
    let inner = border.inner();
    let inner = inner.inner(Margin::new(1, u16::from(inner.height > 12)));
    border.render(frame.buffer_mut());

    let wrapped =
        |text, style| wrap(text, inner.width.into(), 0).into_iter().map(move |row| (row, style));
    let mut text: Vec<_> = wrapped(&menu.text, Style::new()).collect();
    text.extend(menu.error.iter().flat_map(|error| wrapped(error, theme.bad)));
    text.push(("", Style::new()));
    text.truncate(usize::from(inner.height).saturating_sub(menu.items.len().min(LEAST_CHOICES)));
    let [above, list] = inner.layout(&Layout::vertical([Length(text.len() as u16), Fill(1)]));
    for ((text, style), area) in text.into_iter().zip(above.rows()) {
        let mut row = RowBuilder::new(area.width);
        row.push(text, style);
        frame.render_widget(row, area);
    }
    draw_choices(frame, list, menu, theme);
    frame.render_widget(&HintBar::for_menu(menu, preferences, theme), hint_bar);
}

fn draw_choices(frame: &mut Frame, area: Rect, menu: &Menu, theme: &Theme) {
    let longest = menu.items.iter().map(|(name, _)| width(name)).max().unwrap_or(0);
    for (index, area) in in_view(menu.cursor, menu.items.len(), area.height.into()).zip(area.rows())
    {
        let (name, remark) = &menu.items[index];
        let is_chosen = index == menu.cursor;
        let mut row = RowBuilder::new(area.width);
        row.push(if is_chosen { "▶ " } else { "  " }, theme.heading);
        if is_chosen && let Some((prompt, _)) = &menu.naming {
            let [_, field] = area.layout(&Layout::horizontal([Length(2), Fill(1)]));
            let line = PromptLine { prompt, theme };
            frame.render_widget(line, field);
            if let Some(cursor) = line.cursor(field) {
                frame.set_cursor_position(cursor);
            }
        } else {
            let style = if is_chosen { theme.active } else { Style::new() };
            row.column(longest.min(LONGEST_NAME) + 2, |column| column.push(name, style));
            row.push(remark, theme.faint);
        }
        frame.render_widget(row, area);
    }
}
