//! The initiative pane: who is up, and how everyone is.

use ratatui::{layout::Rect, style::Style};

use super::canvas::{Canvas, Strip, shorten, width, window};
use crate::{
    app::{GameScreen, Pane},
    narrate::{Lang, glossary, say},
    rules::{Readiness, Status, WoundGauge},
    view::{CharacterRow, Numbers},
};

/// Cells kept for the words at the end of a row.
const TAGS: usize = 8;
/// Turns left that are drawn as dots.
const PIPS: usize = 2;

/// The widths of the columns, which all rows share.
struct Columns {
    name: usize,
    score: usize,
    pips: usize,
    /// One for each gauge.
    gauges: Vec<usize>,
    /// Named tracks are drawn box by box only where there is room.
    boxes: bool,
}

impl Columns {
    fn new(rows: &[CharacterRow], room: usize, lang: Lang) -> Self {
        let numbers = || rows.iter().filter_map(|row| row.numbers.as_ref());
        let score = numbers()
            .filter_map(|it| it.score)
            .map(|score| score.to_string().len().max(2) + 1)
            .max()
            .unwrap_or(0);
        let pips = if numbers().any(|it| it.actions.is_some()) { PIPS } else { 0 };
        let longest = rows.iter().map(|row| width(&row.name)).max().unwrap_or(0);
        // Everyone has the same gauges, so only their sizes differ.
        let first = numbers().next().map_or(&[][..], |it| &it.gauges);
        let labels: Vec<_> = first
            .iter()
            .map(|it| it.label.map_or(0, |label| width(&lang.gauge_label(label))))
            .collect();
        let measure = |boxes| {
            let column = |index: usize| {
                numbers()
                    .filter_map(|it| it.gauges.get(index))
                    .map(|it| gauge_width(it, boxes))
                    .max()
            };
            (0..labels.len())
                .map(|index| 1 + labels[index] + column(index).unwrap_or(0))
                .collect::<Vec<_>>()
        };
        let fixed = |gauges: &[usize]| 2 + score + pips + gauges.iter().sum::<usize>();
        let boxes = fixed(&measure(true)) + longest.min(16) + 2 * TAGS <= room;
        let gauges = measure(boxes);
        let name = longest.min(room.saturating_sub(fixed(&gauges) + TAGS).max(8)).min(24);
        Self { name, score, pips, gauges, boxes }
    }
}

fn gauge_width(gauge: &WoundGauge, boxes: bool) -> usize {
    let digits = |number: i32| number.max(1).ilog10() as usize + 1;
    match (gauge.label, boxes) {
        (None, _) => gauge.size as usize,
        (Some(_), true) => gauge.size.max(gauge.filled) as usize,
        (Some(_), false) => 1 + digits(gauge.filled).max(2) + digits(gauge.size),
    }
}

pub fn draw(canvas: &mut Canvas, area: Rect, table: &GameScreen) {
    let (stage, lang, theme) = (&table.panes, table.lang(), canvas.theme);
    let (rows, focused) = (&stage.scene.rows, stage.focus == Pane::Initiative);
    let title = match stage.scene.round {
        Some((_, Some(pass))) => say!(lang, "pane-initiative-pass", pass),
        Some(_) => say!(lang, "pane-initiative"),
        None => say!(lang, "pane-cast"),
    };
    let (inner, _, mut bottom) = canvas.frame(area, &title, focused);
    if rows.is_empty() && !table.is_for_players() {
        return super::page::remark(canvas, inner, &say!(lang, stage.narrator.advice().empty_game));
    }
    let (cursor, room) = (stage.row(), usize::from(inner.height));
    let first = window(cursor, rows.len(), room);
    let mut shown: Vec<_> = rows.iter().enumerate().skip(first).take(room).collect();
    if rows.len() > room {
        canvas.label(
            &mut bottom,
            &format!("{}–{}/{}", first + 1, first + shown.len(), rows.len()),
            theme.faint,
        );
    }
    // The active character stays in view wherever the cursor goes.
    if let Some(active) = rows
        .iter()
        .enumerate()
        .find(|(index, row)| row.active && room > 1 && !(first..first + room).contains(index))
    {
        let (near, far) = if active.0 < first { (0, room - 1) } else { (room - 1, 0) };
        shown.remove(if shown[near].0 == cursor { far } else { near });
        shown.insert(near, active);
    }
    let columns = Columns::new(rows, inner.width.into(), lang);
    for (strip, (index, row)) in Strip::rows(inner).zip(shown) {
        let marked = table.replay.is_some() && stage.changed.contains(&row.id);
        draw_row(
            canvas,
            strip,
            row,
            &columns,
            lang,
            [index == cursor && !row.active && !table.is_for_players(), marked],
        );
    }
}

fn draw_row(
    canvas: &mut Canvas,
    mut strip: Strip,
    row: &CharacterRow,
    columns: &Columns,
    lang: Lang,
    [selected, marked]: [bool; 2],
) {
    let theme = canvas.theme;
    let (mark, mark_style) = match row.readiness {
        _ if row.active => ("▶", theme.heading),
        _ if row.status.is_fallen() => (" ", Style::new()),
        Some(Readiness::Acted) => ("✓", theme.faint),
        Some(Readiness::Waiting) => ("…", theme.note),
        _ => (" ", Style::new()),
    };
    canvas.put(&mut strip, mark, mark_style);
    canvas.put(
        &mut strip,
        if marked {
            "!"
        } else if selected {
            "›"
        } else {
            " "
        },
        if marked { theme.warning } else { Style::new() },
    );
    let style = match () {
        () if row.active => theme.active,
        () if selected => theme.selected,
        () if row.status == Status::Dead => theme.faint,
        () if row.pc => theme.player,
        () => Style::new(),
    };
    canvas.put(&mut strip.take(columns.name), &shorten(&row.name, columns.name), style);
    if let Some(numbers) = &row.numbers {
        draw_numbers(canvas, &mut strip, row, numbers, columns, lang);
    }
    for (tag, style) in tags(canvas, row, lang, strip.width) {
        strip.take(1);
        canvas.put(&mut strip, &tag, style);
    }
}

fn draw_numbers(
    canvas: &mut Canvas,
    strip: &mut Strip,
    row: &CharacterRow,
    numbers: &Numbers,
    columns: &Columns,
    lang: Lang,
) {
    let (theme, mut score, mut pips) =
        (canvas.theme, strip.take(columns.score), strip.take(columns.pips));
    match (numbers.score.filter(|_| !row.status.is_fallen()), numbers.actions) {
        (Some(number @ 1..), None) => {
            canvas.put_right(&mut score, &format!("{number:+}"), Style::new());
        }
        (Some(number), _) => canvas.put_right(&mut score, &number.to_string(), Style::new()),
        (None, _) => {}
    }
    match numbers.actions.unwrap_or(0) as usize {
        many if many > PIPS => canvas.put(&mut pips, &format!("•{many}"), theme.good),
        few => canvas.repeat(&mut pips, "•", few, theme.good),
    }
    for (gauge, &room) in numbers.gauges.iter().zip(&columns.gauges) {
        let mut cell = strip.take(room);
        cell.take(1);
        let style = if gauge.filled > 0 { theme.status(row.status) } else { theme.faint };
        if let Some(label) = gauge.label {
            canvas.put(&mut cell, &lang.gauge_label(label), theme.faint);
        }
        if gauge.label.is_some() && !columns.boxes {
            canvas.put_right(&mut cell, &format!("{}/{}", gauge.filled, gauge.size), style);
        } else {
            let (filled, size) = (gauge.filled as usize, gauge.size as usize);
            canvas.repeat(&mut cell, "x", filled.min(size), style);
            canvas.repeat(&mut cell, "!", filled.saturating_sub(size), style);
            canvas.repeat(&mut cell, "·", size.saturating_sub(filled), theme.faint);
        }
    }
}

/// The most important first, since the end may be cut off.
fn tags(canvas: &Canvas, row: &CharacterRow, lang: Lang, room: usize) -> Vec<(String, Style)> {
    let (theme, mut tags) = (canvas.theme, vec![]);
    let style = theme.status(row.status);
    match &row.numbers {
        _ if row.status.is_fallen() && room < 2 * TAGS => {
            tags.push((lang.status_tag(row.status), style));
        }
        Some(numbers) if !row.status.is_fallen() => {
            tags.extend((numbers.penalty != 0).then(|| (numbers.penalty.to_string(), style)));
            tags.extend(
                (numbers.foes.len() > 1)
                    .then(|| (say!(lang, "tag-foes", count = numbers.foes.len()), theme.warning)),
            );
        }
        _ => tags.extend((row.status != Status::Unhurt).then(|| (lang.status(row.status), style))),
    }
    tags.extend(row.hidden.then(|| (say!(lang, "tag-hidden"), theme.note)));
    tags.extend(row.known_as.as_ref().map(|name| (say!(lang, "tag-known-as", name), theme.note)));
    let effects = row
        .numbers
        .iter()
        .flat_map(|it| &it.effects)
        .filter(|_| !row.status.is_fallen() || room >= 3 * TAGS);
    tags.extend(effects.map(|label| (glossary::EFFECTS.name(lang, label).into(), theme.note)));
    tags
}
