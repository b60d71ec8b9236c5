//! The bottom rows: the prompt and how it reads, messages, the scrub bar, and the hints.

use ratatui::{
    layout::{Position, Rect},
    style::{Modifier, Style},
};

use super::{
    canvas::{Canvas, Strip, fitting, width, wrap},
    hints,
};
use crate::{
    app::{GameScreen, Mode, Preferences, Prompt, Replay},
    narrate::{TextLine, Tone, say},
    rules::Setting,
    view::ChapterTitle,
};

/// A long message grows upward over the panes, by at most this many rows.
const TALLEST: usize = 6;

pub fn draw(canvas: &mut Canvas, area: Rect, table: &GameScreen, preferences: &Preferences) {
    let room = usize::from(area.width).saturating_sub(1);
    let alarm = table.alarms.text().map(|text| TextLine::new(Tone::Grave, text));
    let prompt = if let Mode::Typing(prompt, _) = &table.mode { Some(prompt) } else { None };
    let cycle = prompt.and_then(|it| it.cycle.as_ref());
    let message = prompt
        .map_or(table.notice.as_ref().or(alarm.as_ref()), |it| {
            it.preview.as_ref().map(|preview| &preview.line)
        })
        .filter(|_| cycle.is_none());
    let mut said = message.map(|it| wrap(&it.text, room, 0)).unwrap_or_default();
    said.truncate(TALLEST);
    let bar = table.replay.as_ref().filter(|_| prompt.is_none());
    let above =
        usize::from(prompt.is_some() || bar.is_some()) + said.len() + usize::from(cycle.is_some());
    // The hints give way before the panes do.
    let hinted = above < area.height.into() || above == 0;
    let height =
        (above + usize::from(hinted)).max(area.height.into()).min(area.bottom().into()) as u16;
    let area = Rect { y: area.bottom() - height, height, ..area };
    if height > 3 || above > 0 {
        canvas.clear(area);
    }
    let mut strips = Strip::rows(area);
    if let Some(strip) = hinted.then(|| strips.next_back()).flatten() {
        hints::draw(canvas, strip, &hints::for_table(table, preferences));
    }
    if let Some((prompt, strip)) = prompt.and_then(|it| Some((it, strips.next()?))) {
        draw_prompt(canvas, strip, prompt);
    }
    if let Some((replay, strip)) = bar.and_then(|it| Some((it, strips.next()?))) {
        scrub_bar(canvas, strip, table, replay);
    }
    if let Some((cycle, strip)) = cycle.and_then(|it| Some((it, strips.next()?))) {
        draw_choices(canvas, strip, &cycle.choices, cycle.shown);
    }
    if above == 0
        && let Some(strip) = strips.next_back()
    {
        house_rules(canvas, strip, table);
    }
    for (row, mut strip) in said.into_iter().zip(strips) {
        strip.take(1);
        canvas.put(
            &mut strip,
            row,
            message.map_or_else(Style::new, |it| canvas.theme.tone(it.tone)),
        );
    }
}

/// Those that change how a roll is read stay in sight while there is nothing else to say.
fn house_rules(canvas: &mut Canvas, mut strip: Strip, table: &GameScreen) {
    let (lang, rules) = (table.lang(), &table.panes.scene.house_rules);
    let rules: Vec<_> = rules
        .iter()
        .filter(|it| matches!(it.setting, Setting::Word(_)))
        .map(|it| lang.house_rule(it))
        .collect();
    if !rules.is_empty() && strip.width >= 70 {
        let text = format!(" {}: {}", say!(lang, "page-house-rules"), rules.join(", "));
        canvas.put(&mut strip, &text, canvas.theme.faint);
    }
}

/// A line too long for the row scrolls, so that the cursor stays in view.
pub fn draw_prompt(canvas: &mut Canvas, mut strip: Strip, prompt: &Prompt) {
    let (theme, text, cursor) = (canvas.theme, prompt.text(), prompt.cursor());
    let mut label = strip;
    strip.take(width(&prompt.label).min(strip.width.saturating_sub(8).max(1)));
    canvas.put(&mut label.take(usize::from(strip.x - label.x)), &prompt.label, theme.key);
    let hidden = (width(&text[..cursor]) + 1).saturating_sub(strip.width);
    let start = if hidden == 0 { 0 } else { fitting(&text[..cursor], hidden + 1).len() };
    let column = |at: usize| text.get(start..at.max(start)).map_or(0, width);
    let mut whole = strip;
    canvas.put(&mut whole, fitting(&text[start..], strip.width), Style::new());
    let bytes = prompt.preview.as_ref().map_or(0..0, |preview| preview.error_at.clone());
    let mut flaw = strip;
    flaw.take(column(bytes.start));
    canvas.fill(
        flaw.take(column(bytes.end).saturating_sub(column(bytes.start))),
        theme.bad.add_modifier(Modifier::UNDERLINED),
    );
    canvas.cursor = (column(cursor) < strip.width)
        .then(|| Position::new(strip.x + column(cursor) as u16, strip.y));
}

fn draw_choices(canvas: &mut Canvas, mut strip: Strip, choices: &[String], current: usize) {
    let reach =
        |from: usize| choices[from..=current].iter().map(|choice| width(choice) + 2).sum::<usize>();
    let first =
        (0..current).rev().take_while(|&from| reach(from) < strip.width).last().unwrap_or(current);
    for (index, choice) in choices.iter().enumerate().skip(first) {
        strip.take(1);
        canvas.put(
            &mut strip,
            choice,
            if index == current { canvas.theme.active } else { canvas.theme.faint },
        );
        strip.take(1);
    }
}

/// Players are not told how many entries there are, since some are secret.
fn scrub_bar(canvas: &mut Canvas, mut strip: Strip, table: &GameScreen, replay: &Replay) {
    let (theme, lang) = (canvas.theme, table.lang());
    let position = replay.progress(table.panes.position);
    let length = replay.progress(replay.bounds.end);
    let state = if replay.playing {
        say!(lang, "replay-playing", speed = replay.speed())
    } else {
        say!(lang, "replay-paused", speed = replay.speed())
    };
    canvas.put(&mut strip, &format!(" {state} "), theme.active);
    strip.take(1);
    if !table.is_for_players() {
        canvas.put_right(
            &mut strip,
            &format!(" {0:>2$}/{1} ", position, length, length.to_string().len()),
            theme.faint,
        );
    }
    let cell = |position: usize| position * strip.width.saturating_sub(1) / length.max(1);
    let mut track = strip;
    canvas.repeat(&mut track, "━", cell(position), theme.heading);
    canvas.repeat(&mut track, "─", usize::MAX, theme.border);
    let marks = replay.chapters.iter().map(|it| {
        (
            replay.progress(it.position),
            match it.heading {
                ChapterTitle::Evening(..) => "│",
                ChapterTitle::Fight(_) => "x",
                ChapterTitle::Day => "·",
            },
        )
    });
    for (at, glyph) in marks.chain([(position, "█")]) {
        let mut mark = strip;
        mark.take(cell(at));
        canvas.repeat(
            &mut mark,
            glyph,
            1,
            if at <= position { theme.heading } else { theme.faint },
        );
    }
}
