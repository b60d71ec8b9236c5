//! The roll log, built from the bottom up for as many rows as are in view.

use ratatui::layout::Rect;

use super::{
    canvas::{Canvas, Strip},
    page::{Row, rows},
};
use crate::{
    app::{GameScreen, Pane},
    narrate::{TextLine, Tone, say},
};

pub fn draw(canvas: &mut Canvas, area: Rect, table: &GameScreen) {
    let (stage, lang, theme) = (&table.panes, table.lang(), canvas.theme);
    let (mut inner, mut top, mut bottom) =
        canvas.frame(area, &say!(lang, "pane-log"), stage.focus == Pane::Log);
    if stage.entry.is_some() {
        canvas.label(&mut top, &say!(lang, "pane-log-back"), theme.warning);
    }
    let has_cursor = stage.focus == Pane::Log || table.replay.is_some();
    let gutter = u16::from(has_cursor).min(inner.width);
    (inner.x, inner.width) = (inner.x + gutter, inner.width - gutter);
    let (mut entries, mut height) = (vec![], 0);
    for (index, lines) in stage.log(&table.session) {
        if height >= usize::from(inner.height) {
            break;
        }
        // An entry that is all small print still shows that it happened.
        let brief = lines.iter().any(|line| line.tone != Tone::Fine);
        height += lines.iter().filter(|line| !brief || line.tone != Tone::Fine).count();
        entries.push((index, lines, brief));
    }
    let (mut shown, room) = (Vec::<(Row, bool)>::new(), usize::from(inner.height));
    for (order, (index, lines, brief)) in entries.iter().enumerate() {
        // For players, whether it is the very last entry would tell of secret ones after it.
        let is_present = index + 1 == stage.position || table.is_for_players();
        let marked = order == 0 && has_cursor && (stage.focus == Pane::Log || is_present);
        let mut lines: Vec<_> = lines
            .iter()
            .rev()
            .filter(|line| !brief || line.tone != Tone::Fine)
            .take(2 * room)
            .collect();
        if order == 0 && shed_arithmetic(&mut lines, inner.width.into(), room) {
            canvas.label(&mut bottom, &say!(lang, "pane-log-more"), theme.faint);
        }
        for line in lines {
            if shown.len() < room {
                shown.extend(rows(line, inner.width.into()).rev().map(|row| (row, marked)));
            }
        }
    }
    shown.truncate(inner.height.into());
    for (strip, (row, marked)) in Strip::rows(inner).zip(shown.into_iter().rev()) {
        if marked && gutter > 0 {
            canvas.put(&mut Strip { x: strip.x - 1, width: 1, ..strip }, "›", theme.heading);
        }
        row.draw(canvas, strip);
    }
}

/// What happened matters more than how: an entry too tall for the pane loses its arithmetic, from
/// the top. `lines` are bottom first. Says whether any went.
fn shed_arithmetic(lines: &mut Vec<&TextLine>, width: usize, room: usize) -> bool {
    let (count, mut height) =
        (lines.len(), lines.iter().map(|line| rows(line, width).count()).sum::<usize>());
    while let Some(top) =
        lines.iter().rposition(|line| line.tone == Tone::Detail).filter(|_| height > room)
    {
        height -= rows(lines.remove(top), width).count();
    }
    lines.len() < count
}
