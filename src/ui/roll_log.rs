//! The roll log, built from the bottom up for as many rows as are in view.

use ratatui::layout::Rect;

use super::{
    canvas::{Canvas, Strip},
    page::{Row, rows},
};
use crate::{
    app::{Pane, Table},
    narrate::{Tone, glossary, say},
    rules::Setting,
};

pub fn draw(canvas: &mut Canvas, area: Rect, table: &Table) {
    let (stage, lang, theme) = (&table.stage, table.lang(), canvas.theme);
    let (mut inner, mut top, mut bottom) =
        canvas.frame(area, &say!(lang, "pane-log"), stage.focus == Pane::Log);
    if stage.entry.is_some() {
        canvas.label(&mut top, &say!(lang, "pane-log-back"), theme.warning);
    }
    // House rules that change how a roll is read stay in sight, as many as fit.
    let choices = stage.scene.house_rules.iter().filter_map(|it| {
        if let Setting::Word(word) = &it.setting { Some((it, word)) } else { None }
    });
    let (named, bare): (Vec<_>, Vec<_>) = choices
        .map(|(rule, word)| (lang.house_rule(rule), glossary::SETTINGS.name(lang, word)))
        .unzip();
    if !named.is_empty() && !canvas.label(&mut bottom, &named.join(" · "), theme.faint) {
        (1..=bare.len())
            .rev()
            .any(|count| canvas.label(&mut bottom, &bare[..count].join(" · "), theme.faint));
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
    let mut shown: Vec<(Row, bool)> = vec![];
    for (order, (index, lines, brief)) in entries.iter().enumerate() {
        let marked =
            order == 0 && has_cursor && (stage.focus == Pane::Log || index + 1 == stage.position);
        for line in lines.iter().rev().filter(|line| !brief || line.tone != Tone::Fine) {
            if shown.len() < inner.height.into() {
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
