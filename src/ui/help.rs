//! Help: the topics at the left, and the chosen one beside them.

use ratatui::{
    buffer::Buffer,
    layout::{
        Constraint::{Fill, Length},
        Layout, Rect,
    },
    style::Style,
    widgets::Widget,
};

use super::{
    Theme,
    border::{Border, in_view},
    clear,
    page::draw_page,
    row::RowBuilder,
    text::width,
};
use crate::{
    app::Help,
    narrate::{Lang, say},
};

/// In less than this, the chosen topic has the whole width.
const ROOM_FOR_THE_TOPICS: u16 = 64;
const WIDEST: u16 = 130;

pub struct HelpView<'a> {
    pub help: &'a Help,
    pub lang: Lang,
    pub theme: &'a Theme,
}

impl Widget for HelpView<'_> {
    fn render(self, body: Rect, buffer: &mut Buffer) {
        let Self { help, lang, theme } = self;
        let area = body.centered_horizontally(Length(WIDEST));
        clear(area, buffer, theme);
        let longest = help.topics.iter().map(|topic| width(&topic.title)).max().unwrap_or(0) as u16;
        let is_listed = area.width >= ROOM_FOR_THE_TOPICS && help.search.is_none();
        let [topics, text] = area.layout(&Layout::horizontal([
            Length(if is_listed { longest + 4 } else { 0 }),
            Fill(1),
        ]));
        let border = Border::new(topics, &say!(lang, "page-help"), true, theme);
        let inner = border.inner();
        border.render(buffer);
        for (index, area) in
            in_view(help.cursor, help.topics.len(), inner.height.into()).zip(inner.rows())
        {
            let is_chosen = index == help.cursor;
            let mut row = RowBuilder::new(area.width);
            row.push(if is_chosen { "▶" } else { " " }, theme.heading);
            row.push(
                &help.topics[index].title,
                if is_chosen { theme.active } else { Style::new() },
            );
            row.render(area, buffer);
        }
        draw_page(
            &help.page,
            Border::new(text, &help.page.title, !is_listed, theme),
            &[],
            theme,
            buffer,
        );
    }
}
