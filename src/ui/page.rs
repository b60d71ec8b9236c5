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
    text::{width, wrap},
    timeline::{ChartRow, chart_rows},
};
use crate::{
    app::{AnswerOption, Page, PagePart, Replay},
    narrate::{Lang, TextLine, Tone, say},
    view::ChapterTitle,
};

/// A page is no wider than this, so that its lines can be read.
const WIDEST: u16 = 110;

/// One row of a wrapped line.
#[derive(Clone, Copy)]
pub struct WrappedRow<'a> {
    tone: Tone,
    indent: usize,
    text: &'a str,
    is_selected: bool,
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
        WrappedRow { tone, indent, text, is_selected: false, theme }
    })
}

impl WrappedRow<'_> {
    pub fn style(self) -> Style {
        self.theme.tone(self.tone)
    }
}

impl Widget for WrappedRow<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let Self { tone, indent, text, is_selected, theme } = self;
        let mut row = RowBuilder::new(area.width);
        if tone == Tone::Heading {
            row.column(indent, |rule| rule.repeat("─", 2, theme.border));
            row.push(text, theme.tone(tone));
            row.gap(1);
            row.repeat("─", usize::MAX, theme.border);
        } else {
            row.gap(indent);
            row.push(text, if is_selected { theme.active } else { theme.tone(tone) });
        }
        row.render(area, buffer);
    }
}

/// One row of a page.
#[derive(Clone, Copy)]
enum PageRow<'a> {
    Text(WrappedRow<'a>),
    Chart(ChartRow<'a>),
    /// Some cells of a grid, with the width of each and the index of the selected one.
    Cells {
        cells: &'a [(String, String)],
        each: usize,
        selected: Option<usize>,
        theme: &'a Theme,
    },
}

impl PageRow<'_> {
    /// The column at which the cursor is, if it is in this row.
    fn cursor(self) -> Option<usize> {
        match self {
            Self::Text(row) => row.is_selected.then_some(0),
            Self::Chart(_) => None,
            Self::Cells { each, selected, .. } => Some(selected? * (each + PagePart::CELL_GAP)),
        }
    }
}

fn page_rows<'a>(page: &'a Page, room: usize, theme: &'a Theme) -> Vec<PageRow<'a>> {
    let mut rows = vec![];
    for (index, part) in page.parts.iter().enumerate() {
        let selected = page.selected.filter(|place| place.part == index).map(|place| place.cell);
        match part {
            PagePart::Line(line) => {
                let row =
                    |row| PageRow::Text(WrappedRow { is_selected: selected.is_some(), ..row });
                rows.extend(wrapped(line, room, theme).map(row));
            }
            PagePart::Chart(chart) => rows.extend(chart_rows(chart, theme).map(PageRow::Chart)),
            PagePart::Grid(cells) => {
                let (across, each) = PagePart::columns(cells, room);
                for (row, cells) in cells.chunks(across).enumerate() {
                    let selected =
                        selected.filter(|cell| cell / across == row).map(|cell| cell % across);
                    rows.push(PageRow::Cells { cells, each, selected, theme });
                }
            }
        }
    }
    rows
}

impl Widget for PageRow<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let (cells, each, selected, theme) = match self {
            Self::Text(text) => return text.render(area, buffer),
            Self::Chart(row) => return row.render(area, buffer),
            Self::Cells { cells, each, selected, theme } => (cells, each, selected, theme),
        };
        let mut row = RowBuilder::new(area.width);
        for (index, (name, value)) in cells.iter().enumerate() {
            let style = if selected == Some(index) { theme.active } else { Style::new() };
            row.column(each.saturating_sub(width(value)), |column| {
                column.push(name, style);
                column.repeat(" ", usize::MAX, style);
            });
            row.push(value, theme.player.patch(style));
            row.gap(PagePart::CELL_GAP);
        }
        row.render(area, buffer);
    }
}

/// Draws as much of a page as fits in a border. The rows `below` stay in view under those that scroll.
pub fn draw_page(
    page: &Page,
    border: Border,
    below: &[TextLine],
    theme: &Theme,
    buffer: &mut Buffer,
) {
    let inside = border.inner().inner(Margin::new(1, 0));
    let room = usize::from(inside.width);
    let text = page_rows(page, room, theme);
    let below = below.iter().flat_map(|line| wrapped(line, room, theme)).map(PageRow::Text);
    let below: Vec<_> = below.collect();
    let height = usize::from(inside.height).saturating_sub(below.len());
    page.room.set(room);
    page.reach.set(text.len().saturating_sub(height));
    let cursor = text.iter().position(|row| row.cursor().is_some());
    let first = page.scroll.min(page.reach.get());
    let shown = cursor
        .map_or(first..text.len().min(first + height), |row| in_view(row, text.len(), height));
    border.label_part(shown.clone(), text.len()).render(buffer);
    for (index, (row, area)) in
        text[shown.clone()].iter().chain(&below).zip(inside.rows()).enumerate()
    {
        row.render(area, buffer);
        if let Some(column) = row.cursor().filter(|_| cursor == Some(shown.start + index)) {
            buffer[(area.x + column as u16 - 1, area.y)].set_char('▶').set_style(theme.heading);
        }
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
        let answers: usize = numbered.iter().map(|line| wrapped(line, room, theme).count()).sum();
        let height = page_rows(page, room, theme).len() + answers;
        let (border, _) = float(body, height, &page.title, theme, buffer);
        draw_page(page, border, &numbered, theme, buffer);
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
            let title = lang.chapter(&chapter.heading);
            let (name, tone) = match chapter.heading {
                ChapterTitle::Evening(..) => (title, Tone::Heading),
                ChapterTitle::Scene(_) => (format!(" {title}"), Tone::Note),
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
