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
use crate::{
    app::{Menu, NewGame, Preferences},
    narrate::{Narrator, say},
};

/// Rows kept for the choices, however long the text above them.
const LEAST_CHOICES: usize = 3;
const ADVICE: usize = 2;
const LONGEST_NAME: usize = 40;

pub fn draw(frame: &mut Frame, menu: &Menu, preferences: &Preferences, theme: &Theme) {
    let [body, hint_bar] = frame.area().layout(&Layout::vertical([Fill(1), Length(1)]));
    let lang = preferences.lang;
    let title = match &menu.form {
        Some(form) => {
            say!(lang, "menu-new", system = Narrator { lang, system: form.system }.system_name())
        }
        None => "Roundkeeper".into(),
    };
    let border = Border::new(body, &title, true, theme);
    let inner = border.inner();
    let inner = inner.inner(Margin::new(1, u16::from(inner.height > 12)));
    border.render(frame.buffer_mut());

    let wrapped =
        |text, style| wrap(text, inner.width.into(), 0).into_iter().map(move |row| (row, style));
    let advice = menu.form.as_ref().map(|form| form.advice(lang));
    let mut text: Vec<_> = match (&menu.error, &advice) {
        (Some(error), _) => wrapped(error, theme.bad).collect(),
        (None, Some(advice)) => wrapped(advice, theme.faint).collect(),
        (None, None) => wrapped(&menu.text, Style::new()).collect(),
    };
    // A form's rows stay where they are while its advice changes.
    text.resize(text.len().max(if advice.is_some() { ADVICE } else { 0 }), ("", Style::new()));
    text.push(("", Style::new()));
    text.truncate(usize::from(inner.height).saturating_sub(menu.items.len().min(LEAST_CHOICES)));
    let [above, list] = inner.layout(&Layout::vertical([Length(text.len() as u16), Fill(1)]));
    for ((text, style), area) in text.into_iter().zip(above.rows()) {
        let mut row = RowBuilder::new(area.width);
        row.push(text, style);
        frame.render_widget(row, area);
    }
    match &menu.form {
        Some(form) => draw_form(frame, list, form, theme),
        None => draw_choices(frame, list, menu, theme),
    }
    frame.render_widget(&HintBar::for_menu(menu, preferences, theme), hint_bar);
}

fn draw_choices(frame: &mut Frame, area: Rect, menu: &Menu, theme: &Theme) {
    let longest = menu.items.iter().map(|item| width(&item.name)).max().unwrap_or(0);
    // Each choice's index, and whether the row is its second.
    let mut rows = vec![];
    for (index, item) in menu.items.iter().enumerate() {
        rows.push((index, false));
        rows.extend(item.details.as_ref().map(|_| (index, true)));
    }
    let cursor = rows.iter().position(|&(index, _)| index == menu.cursor).unwrap_or(0);
    for (&(index, is_second), area) in
        rows[in_view(cursor, rows.len(), area.height.into())].iter().zip(area.rows())
    {
        let item = &menu.items[index];
        let is_chosen = index == menu.cursor && !is_second;
        let mut row = RowBuilder::new(area.width);
        row.push(if is_chosen { "▶ " } else { "  " }, theme.heading);
        if is_second {
            row.gap(2);
            row.push(item.details.as_deref().unwrap_or_default(), theme.faint);
        } else {
            let style = if is_chosen { theme.active } else { Style::new() };
            row.column(longest.min(LONGEST_NAME) + 2, |column| column.push(&item.name, style));
            row.push(&item.remark, theme.faint);
        }
        frame.render_widget(row, area);
    }
}

fn draw_form(frame: &mut Frame, area: Rect, form: &NewGame, theme: &Theme) {
    let longest = form.rows.iter().map(|row| width(&row.name)).max().unwrap_or(0) as u16;
    let columns = Layout::horizontal([Length((longest + 4).min(area.width / 2)), Fill(1)]);
    for (index, area) in in_view(form.cursor, form.rows.len(), area.height.into()).zip(area.rows())
    {
        let [name, answer] = area.layout(&columns);
        let is_chosen = index == form.cursor;
        let mut row = RowBuilder::new(name.width.saturating_sub(1));
        row.push(if is_chosen { "▶ " } else { "  " }, theme.heading);
        row.push(&form.rows[index].name, if is_chosen { theme.key } else { Style::new() });
        frame.render_widget(row, name);
        let line = PromptLine { prompt: &form.rows[index].answer, theme };
        frame.render_widget(line, answer);
        if is_chosen && let Some(cursor) = line.cursor(answer) {
            frame.set_cursor_position(cursor);
        }
    }
}
