//! Lines of text, wrapped; and the pages that lie over the panes.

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
    text::{shorten, width, wrap},
};
use crate::{
    app::{AnswerOption, Page, PagePart, Replay},
    narrate::{Lang, TextLine, Tone, say},
    view::ChapterTitle,
};

/// A page is no wider than this, so that its lines can be read.
const WIDEST: u16 = 110;

/// The least width of a grid's cell, and the cells between two.
const LEAST_CELL: usize = 11;
const CELL_GAP: usize = 3;

/// One row of a wrapped line.
#[derive(Clone, Copy)]
pub struct WrappedRow<'a> {
    tone: Tone,
    indent: usize,
    text: &'a str,
    theme: &'a Theme,
}

pub fn wrapped<'a>(
    line: &'a TextLine,
    room: usize,
    theme: &'a Theme,
) -> impl DoubleEndedIterator<Item = WrappedRow<'a>> {
    let tone = line.tone;
    let (indent, hanging) = match tone {
        Tone::Heading => (3, 0),
        Tone::Detail | Tone::Fine => (1, 1),
        Tone::Plain | Tone::Good | Tone::Bad | Tone::Grave | Tone::Note | Tone::Warning => (0, 1),
    };
    let rows = wrap(&line.text, room.saturating_sub(indent), hanging).into_iter().enumerate();
    rows.map(move |(index, text)| {
        let indent = if index == 0 { indent } else { indent + hanging };
        WrappedRow { tone, indent, text, theme }
    })
}

impl WrappedRow<'_> {
    pub fn style(self) -> Style {
        self.theme.tone(self.tone)
    }
}

impl Widget for WrappedRow<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let Self { tone, indent, text, theme } = self;
        let mut row = RowBuilder::new(area.width);
        if tone == Tone::Heading {
            row.column(indent, |rule| rule.repeat("─", 2, theme.border));
            row.push(text, theme.tone(tone));
            row.gap(1);
            row.repeat("─", usize::MAX, theme.border);
        } else {
            row.gap(indent);
            row.push(shorten(text, row.room()), theme.tone(tone));
        }
        row.render(area, buffer);
    }
}

/// One row of a page.
#[derive(Clone, Copy)]
enum PageRow<'a> {
    Text(WrappedRow<'a>),
    /// Some cells of a grid, and the width of each.
    Cells(&'a [(String, String)], usize, &'a Theme),
}

fn page_rows<'a>(page: &'a Page, room: usize, theme: &'a Theme) -> Vec<PageRow<'a>> {
    let mut rows = vec![];
    for part in &page.parts {
        match part {
            PagePart::Line(line) => rows.extend(wrapped(line, room, theme).map(PageRow::Text)),
            PagePart::Grid(cells) => {
                let widest = cells.iter().map(|(name, value)| width(name) + 1 + width(value)).max();
                let widest = widest.unwrap_or(0).clamp(LEAST_CELL.min(room), room);
                let across = (room + CELL_GAP) / (widest + CELL_GAP);
                rows.extend(cells.chunks(across).map(|cells| PageRow::Cells(cells, widest, theme)));
            }
        }
    }
    rows
}

impl Widget for PageRow<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let (cells, each, theme) = match self {
            Self::Text(text) => return text.render(area, buffer),
            Self::Cells(cells, each, theme) => (cells, each, theme),
        };
        let mut row = RowBuilder::new(area.width);
        for (name, value) in cells {
            let for_the_name = each.saturating_sub(width(value));
            row.column(for_the_name, |column| column.push(name, Style::new()));
            row.push(value, theme.player);
            row.gap(CELL_GAP);
        }
        row.render(area, buffer);
    }
}

/// What an empty pane has to say.
pub struct Remark<'a> {
    pub text: &'a str,
    pub theme: &'a Theme,
}

impl Widget for Remark<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let area = area.inner(Margin::new(1, 0));
        for (text, area) in wrap(self.text, area.width.into(), 0).into_iter().zip(area.rows()) {
            let mut row = RowBuilder::new(area.width);
            row.push(text, self.theme.faint);
            row.render(area, buffer);
        }
    }
}

/// Clears a box in the middle of `body` for this many rows, and returns its border and its inside.
fn float<'a>(
    body: Rect,
    rows: usize,
    title: &str,
    theme: &'a Theme,
    buffer: &mut Buffer,
) -> (Border<'a>, Rect) {
    let width = body.width.min(WIDEST);
    let height = (rows.min(1_000) as u16 + 2).min(body.height);
    let area = Rect::new(
        body.x + (body.width - width) / 2,
        body.y + (body.height - height) / 2,
        width,
        height,
    );
    clear(area, buffer, theme);
    let border = Border::new(area, title, true, theme);
    let inside = border.inner().inner(Margin::new(1, 0));
    (border, inside)
}

/// A page over the panes. Its answers stay in view below the lines that scroll.
pub struct FloatingPage<'a> {
    pub page: &'a Page,
    pub answers: &'a [AnswerOption],
    pub theme: &'a Theme,
}

impl Widget for FloatingPage<'_> {
    fn render(self, body: Rect, buffer: &mut Buffer) {
        let Self { page, answers, theme } = self;
        let mut numbered = vec![];
        if !answers.is_empty() {
            numbered.push(TextLine::new(Tone::Plain, ""));
        }
        for AnswerOption { key, text, .. } in answers {
            numbered.push(TextLine::new(Tone::Plain, format!("[{}] {text}", key.code())));
        }
        let room = usize::from(body.width.min(WIDEST)).saturating_sub(4);
        let text = page_rows(page, room, theme);
        let answers: Vec<_> = numbered
            .iter()
            .flat_map(|line| wrapped(line, room, theme))
            .map(PageRow::Text)
            .collect();

        let (border, inside) = float(body, text.len() + answers.len(), &page.title, theme, buffer);
        let height = usize::from(inside.height).saturating_sub(answers.len());
        page.reach.set(text.len().saturating_sub(height));
        let first = page.scroll.min(page.reach.get());
        let shown = first..text.len().min(first + height);
        border.label_part(shown.clone(), text.len()).render(buffer);
        for (row, area) in text[shown].iter().chain(&answers).zip(inside.rows()) {
            row.render(area, buffer);
        }
    }
}

/// A page as a pane of its own.
#[derive(PartialEq)]
pub struct PagePane<'a> {
    pub page: Page,
    pub theme: &'a Theme,
}

impl Widget for &PagePane<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let border = Border::new(area, &self.page.title, false, self.theme);
        let inner = border.inner().inner(Margin::new(1, 0));
        let rows = page_rows(&self.page, inner.width.into(), self.theme);
        border.label_part(0..inner.height.into(), rows.len()).render(buffer);
        for (row, area) in rows.into_iter().zip(inner.rows()) {
            row.render(area, buffer);
        }
    }
}

pub struct ChapterList<'a> {
    pub replay: &'a Replay,
    pub cursor: usize,
    pub lang: Lang,
    pub theme: &'a Theme,
}

impl Widget for ChapterList<'_> {
    fn render(self, body: Rect, buffer: &mut Buffer) {
        let Self { replay, cursor, lang, theme } = self;
        let chapters = &replay.chapters;
        let (border, inside) =
            float(body, chapters.len(), &say!(lang, "pane-chapters"), theme, buffer);
        border.render(buffer);
        for (index, area) in
            in_view(cursor, chapters.len(), inside.height.into()).zip(inside.rows())
        {
            let chapter = &chapters[index];
            let title = lang.chapter(chapter.heading);
            let (name, tone) = match chapter.heading {
                ChapterTitle::Evening(..) => (title, Tone::Heading),
                ChapterTitle::Fight(_) | ChapterTitle::Day => (format!("  {title}"), Tone::Plain),
            };
            let style = if index == cursor { theme.active } else { theme.tone(tone) };
            let mut row = RowBuilder::new(area.width);
            row.push(if index == cursor { "▶ " } else { "  " }, theme.heading);
            row.column(width(&name).max(24) + 1, |column| column.push(name, style));
            row.push(lang.clock(&chapter.clock), theme.faint);
            row.render(area, buffer);
        }
    }
}
