//! The players' links, one at a time with its QR code. They take the whole screen.

use qrcode::{Color as Module, EcLevel, QrCode};
use ratatui::{
    buffer::Buffer,
    layout::{Constraint, Layout, Rect},
    style::{Color, Style},
    widgets::Widget,
};

use super::{Theme, border::in_view, clear, row::RowBuilder, text::wrap};
use crate::{
    app::{GameScreen, LinksPage},
    narrate::{Tone, say},
};

/// The blank modules that a camera needs around a code: the standard's, and the fewest that will do.
const MARGINS: [usize; 2] = [4, 2];
/// From the fixed part of the 256 colours, which no terminal's scheme changes.
const BLACK_ON_WHITE: Style = Style::new().fg(Color::Indexed(16)).bg(Color::Indexed(231));

pub struct LinksView<'a> {
    pub screen: &'a GameScreen,
    pub page: &'a LinksPage,
    pub theme: &'a Theme,
}

/// Two rows of modules to a row of cells. `None` if it does not fit.
fn code_in_half_blocks(text: &str, room: Rect) -> Option<Vec<String>> {
    let code = QrCode::with_error_correction_level(text, EcLevel::L).ok()?;
    let fits = |margin: &usize| {
        code.width() + 2 * margin <= room.width.min(room.height.saturating_mul(2)).into()
    };
    let margin = MARGINS.into_iter().find(fits)?;
    let (inside, side) = (margin..margin + code.width(), code.width() + 2 * margin);
    let is_dark = |x, y| {
        inside.contains(&x) && inside.contains(&y) && code[(x - margin, y - margin)] == Module::Dark
    };
    let cell = |x, y| match (is_dark(x, y), is_dark(x, y + 1)) {
        (true, true) => '█',
        (true, false) => '▀',
        (false, true) => '▄',
        (false, false) => ' ',
    };
    Some((0..side).step_by(2).map(|y| (0..side).map(|x| cell(x, y)).collect()).collect())
}

fn draw_rows(rows: impl IntoIterator<Item = (String, Style)>, area: Rect, buffer: &mut Buffer) {
    for ((text, style), area) in rows.into_iter().zip(area.rows()) {
        let mut row = RowBuilder::new(area.width);
        row.push(text, style);
        row.render(area, buffer);
    }
}

impl Widget for LinksView<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let Self { screen, page, theme } = self;
        let (lang, links) = (screen.lang(), screen.listed_links());
        let Some(link) = links.get(page.cursor) else { return };
        clear(area, buffer, theme);
        let url = wrap(&link.url, area.width.into(), 0);
        let [body, foot] =
            Layout::vertical([Constraint::Fill(1), Constraint::Length(url.len() as u16 + 1)])
                .areas(area);
        let keys = (say!(lang, "seats-keys"), theme.faint);
        draw_rows(url.into_iter().map(|row| (row.into(), theme.key)).chain([keys]), foot, buffer);

        let code =
            code_in_half_blocks(&link.url, body).filter(|_| !theme.ascii).unwrap_or_default();
        let across = code.first().map_or(0, |row| row.chars().count()) as u16;
        let [picture, side] = Layout::horizontal([Constraint::Length(across), Constraint::Fill(1)])
            .spacing(2)
            .areas(body);
        let mut advice = vec![(page.reach.tone, page.reach.text.clone())];
        advice.extend(code.is_empty().then(|| (Tone::Note, say!(lang, "seats-no-code"))));
        draw_rows(code.into_iter().map(|row| (row, BLACK_ON_WHITE)), picture, buffer);

        let mut below = vec![];
        for (tone, text) in &advice {
            below.push((String::new(), theme.text));
            below.extend(
                wrap(text, side.width.into(), 0)
                    .into_iter()
                    .map(|row| (row.into(), theme.tone(*tone))),
            );
        }
        let mut rows =
            vec![(say!(lang, "seats-title"), theme.heading), (String::new(), theme.text)];
        let room = usize::from(side.height).saturating_sub(rows.len() + below.len()).max(1);
        for index in in_view(page.cursor, links.len(), room) {
            let state =
                if links[index].is_taken { say!(lang, "seats-taken") } else { String::new() };
            let (pointer, style) =
                if index == page.cursor { ("›", theme.active) } else { (" ", theme.text) };
            rows.push((format!("{pointer} {} {state}", links[index].title), style));
        }
        draw_rows(rows.into_iter().chain(below), side, buffer);
    }
}
