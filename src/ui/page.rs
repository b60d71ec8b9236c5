//! Lines of text, wrapped; and the pages that lie over the panes.

use ratatui::layout::Rect;

use super::canvas::{Canvas, Strip, width, window, wrap};
use crate::{
    app::{Answer, Page, Replay},
    narrate::{Lang, TextLine, Tone, say},
    view::ChapterTitle,
};

/// A page is no wider than this, so that its lines can be read.
const WIDEST: u16 = 110;

/// One row of a wrapped line.
pub struct Row<'a> {
    tone: Tone,
    indent: usize,
    text: &'a str,
}

pub fn rows(line: &TextLine, room: usize) -> impl DoubleEndedIterator<Item = Row<'_>> {
    let (tone, hang) = (line.tone, usize::from(line.tone != Tone::Heading));
    let indent = match tone {
        Tone::Heading => 3,
        Tone::Detail | Tone::Fine => 2,
        Tone::Plain | Tone::Good | Tone::Bad | Tone::Grave | Tone::Note | Tone::Warning => 0,
    };
    let wrapped = wrap(&line.text, room.saturating_sub(indent), hang).into_iter().enumerate();
    wrapped.map(move |(index, text)| Row { tone, indent: indent + index.min(hang), text })
}

impl Row<'_> {
    pub fn draw(&self, canvas: &mut Canvas, mut strip: Strip) {
        let (style, rule, is_heading) =
            (canvas.theme.tone(self.tone), canvas.theme.border, self.tone == Tone::Heading);
        canvas.repeat(&mut strip.take(self.indent), "─", if is_heading { 2 } else { 0 }, rule);
        canvas.put(&mut strip, self.text, style);
        if is_heading {
            strip.take(1);
            canvas.repeat(&mut strip, "─", usize::MAX, rule);
        }
    }
}

/// What an empty pane has to say.
pub fn remark(canvas: &mut Canvas, area: Rect, text: &str) {
    for (mut strip, row) in
        Strip::rows(area).zip(wrap(text, usize::from(area.width).saturating_sub(2), 0))
    {
        strip.take(1);
        canvas.put(&mut strip, row, canvas.theme.faint);
    }
}

/// A box in the middle of `body` for this many rows.
fn float(canvas: &mut Canvas, body: Rect, rows: usize, title: &str) -> (Rect, Strip) {
    let (width, height) = (body.width.min(WIDEST), (rows.min(1_000) as u16 + 2).min(body.height));
    let area = Rect {
        x: body.x + (body.width - width) / 2,
        y: body.y + (body.height - height) / 2,
        width,
        height,
    };
    canvas.clear(area);
    let (inner, _, bottom) = canvas.frame(area, title, true);
    (inner.inner(ratatui::layout::Margin::new(1, 0)), bottom)
}

/// `last` lines stay in view below the ones that scroll.
pub fn over(canvas: &mut Canvas, body: Rect, page: &Page, last: &[TextLine]) {
    let room = usize::from(body.width.min(WIDEST)).saturating_sub(4);
    let [text, last] = [&page.lines[..], last]
        .map(|lines| lines.iter().flat_map(|line| rows(line, room)).collect::<Vec<_>>());
    let (inner, mut bottom) = float(canvas, body, text.len() + last.len(), &page.title);
    let height = usize::from(inner.height).saturating_sub(last.len());
    page.reach.set(text.len().saturating_sub(height));
    let first = page.scroll.min(page.reach.get());
    if text.len() > height {
        canvas.label(
            &mut bottom,
            &format!("{}–{}/{}", first + 1, first + height, text.len()),
            canvas.theme.faint,
        );
    }
    for (strip, row) in Strip::rows(inner).zip(text.iter().skip(first).take(height).chain(&last)) {
        row.draw(canvas, strip);
    }
}

pub fn question(canvas: &mut Canvas, body: Rect, page: &Page, answers: &[Answer]) {
    let answers = (1..)
        .zip(answers)
        .map(|(key, answer)| TextLine::new(Tone::Plain, format!("[{key}] {}", answer.text)));
    over(
        canvas,
        body,
        page,
        &std::iter::once(TextLine::new(Tone::Plain, "")).chain(answers).collect::<Vec<_>>(),
    );
}

/// A page as a pane of its own.
pub fn beside(canvas: &mut Canvas, area: Rect, page: &Page) {
    let (inner, ..) = canvas.frame(area, &page.title, false);
    for (strip, row) in
        Strip::rows(inner).zip(page.lines.iter().flat_map(|line| rows(line, inner.width.into())))
    {
        row.draw(canvas, strip);
    }
}

pub fn chapters(canvas: &mut Canvas, body: Rect, replay: &Replay, cursor: usize, lang: Lang) {
    let (inner, _) = float(canvas, body, replay.chapters.len(), &say!(lang, "pane-chapters"));
    let (theme, first) = (canvas.theme, window(cursor, replay.chapters.len(), inner.height.into()));
    for (mut strip, (index, chapter)) in
        Strip::rows(inner).zip(replay.chapters.iter().enumerate().skip(first))
    {
        let is_evening = matches!(chapter.heading, ChapterTitle::Evening(..));
        let name =
            format!("{}{}", if is_evening { "" } else { "  " }, lang.chapter(chapter.heading));
        let style = if index == cursor {
            theme.active
        } else {
            theme.tone(if is_evening { Tone::Heading } else { Tone::Plain })
        };
        canvas.put(&mut strip, if index == cursor { "▶ " } else { "  " }, theme.heading);
        canvas.put(&mut strip.take(width(&name).max(24) + 1), &name, style);
        canvas.put(&mut strip, &lang.clock(chapter.clock), theme.faint);
    }
}
