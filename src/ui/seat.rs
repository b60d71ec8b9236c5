//! A player's seat in a terminal: their turn, their character, the order, the log and their dice.

use ratatui::{
    Frame,
    buffer::Buffer,
    layout::{Constraint, Layout, Rect},
    widgets::Widget,
};

use super::{
    Theme,
    border::{Border, in_view},
    list::ListBox,
    page::{FloatingPage, PagePane},
    prompt::PromptLine,
    row::RowBuilder,
    text::{shorten, wrap},
};
use crate::{
    app::{SeatMode, SeatScreen},
    narrate::{TextLine, Tone, say},
    rules::DiceKind,
    web::messages::{LogEntry, Row},
};

pub fn draw(frame: &mut Frame, screen: &SeatScreen, theme: &Theme) {
    let page = &screen.page;
    let [header, turn, body, prompt, advice] = Layout::vertical([
        Constraint::Length(1),
        Constraint::Length(1),
        Constraint::Fill(1),
        Constraint::Length(1),
        Constraint::Length(1),
    ])
    .areas(frame.area());
    let [top, log] =
        Layout::vertical([Constraint::Percentage(55), Constraint::Fill(1)]).areas(body);
    let [own, order] = Layout::horizontal([Constraint::Fill(1); 2]).areas(top);
    let buffer = frame.buffer_mut();
    buffer.set_style(header, theme.header);
    let mut row = RowBuilder::new(header.width);
    row.push(format!(" {}  {}", page.title, page.situation), theme.header);
    row.render(header, buffer);
    let trouble = screen.trouble.as_ref().map(|text| TextLine::new(Tone::Grave, text));
    if let Some(line) = trouble.as_ref().or(page.turn.as_ref()) {
        let style = if line.tone == Tone::Good { theme.active } else { theme.tone(line.tone) };
        let mut row = RowBuilder::new(turn.width);
        row.push(format!(" {} ", line.text), style);
        row.render(turn, buffer);
    }
    let [order_title, log_title] = screen.titles();
    (&PagePane { page: screen.own_pane(), theme }).render(own, buffer);
    draw_order(&page.order, Border::new(order, &order_title, false, theme), buffer, theme);
    draw_log(&page.log, Border::new(log, &log_title, false, theme), buffer, theme);
    let line = screen
        .notice
        .clone()
        .unwrap_or_else(|| TextLine::new(Tone::Detail, what_the_keys_do(screen)));
    let mut row = RowBuilder::new(advice.width);
    row.push(format!(" {}", line.text), theme.tone(line.tone));
    row.render(advice, buffer);
    let line = PromptLine { prompt: &screen.prompt, theme };
    line.render(prompt, buffer);
    match &screen.mode {
        SeatMode::Page(page) => {
            frame.render_widget(FloatingPage { page, answers: &[], theme }, body);
        }
        SeatMode::Picking(list, _) => {
            let list = ListBox { list: list.clone(), theme };
            frame.render_widget(&list, list.area(body, usize::from(body.height)));
        }
        SeatMode::Browse => {
            if let Some(cursor) = line.cursor(prompt).filter(|_| !page.questions.is_empty()) {
                frame.set_cursor_position(cursor);
            }
        }
    }
}

fn what_the_keys_do(screen: &SeatScreen) -> String {
    let lang = screen.lang;
    match (&screen.mode, screen.page.questions.first()) {
        (SeatMode::Page(_), _) => say!(lang, "seat-keys-page"),
        (SeatMode::Picking(..), _) => say!(lang, "seat-keys-list"),
        (SeatMode::Browse, None) if screen.page.proposals.is_empty() => say!(lang, "seat-keys"),
        (SeatMode::Browse, None) => say!(lang, "seat-keys-proposed"),
        (SeatMode::Browse, Some(question)) => match question.dice {
            DiceKind::Pool { .. } if !question.interrupts.is_empty() => {
                say!(lang, "seat-keys-defence")
            }
            DiceKind::Pool { .. } => say!(lang, "seat-keys-pool"),
            DiceKind::Fudge { .. } | DiceKind::Sum { .. } => say!(lang, "seat-keys-sum"),
        },
    }
}

fn draw_order(rows: &[Row], border: Border, buffer: &mut Buffer, theme: &Theme) {
    let inner = border.inner();
    let active = rows.iter().position(|row| row.mark == "▶").unwrap_or(0);
    let shown = in_view(active, rows.len(), inner.height.into());
    let names = usize::from(inner.width) / 2;
    for (row, area) in rows[shown.clone()].iter().zip(inner.rows()) {
        let mut line = RowBuilder::new(area.width);
        line.column(2, |column| column.push(&row.mark, theme.heading));
        let style = if row.is_a_player { theme.player } else { theme.text };
        line.column(names, |column| column.push(shorten(&row.name, names), style));
        line.column(3, |column| {
            column.push_right(
                row.score.map(|score| score.to_string()).unwrap_or_default(),
                theme.key,
            );
        });
        line.gap(1);
        line.push(&row.state.text, theme.tone(row.state.tone));
        line.render(area, buffer);
    }
    border.label_part(shown, rows.len()).render(buffer);
}

/// As many of the latest rows as fit.
fn draw_log(entries: &[LogEntry], border: Border, buffer: &mut Buffer, theme: &Theme) {
    let inner: Rect = border.inner();
    let mut rows = vec![];
    for line in entries.iter().flat_map(|entry| &entry.summary) {
        rows.extend(
            wrap(&line.text, inner.width.into(), 0).into_iter().map(|text| (text, line.tone)),
        );
    }
    let first = rows.len().saturating_sub(inner.height.into());
    for (&(text, tone), area) in rows[first..].iter().zip(inner.rows()) {
        let mut row = RowBuilder::new(area.width);
        row.push(text, theme.tone(tone));
        row.render(area, buffer);
    }
    border.render(buffer);
}
