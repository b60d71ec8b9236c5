//! The hint bar: what can be done now, with the keys as they are bound.

use super::canvas::{Canvas, Strip, width};
use crate::{
    app::{Act, Dialogue, Menu, Mode, Pane, Place, Preferences, Table},
    rules::Status,
    view::Lane,
};

/// A key, and a word for what it does.
type Hint = (String, String);

/// The last hint always shows; of the others, as many as fit.
pub fn draw(canvas: &mut Canvas, mut strip: Strip, hints: &[Hint]) {
    let size = |(key, word): &Hint| width(key) + width(word) + 3;
    let reserved = hints.last().map_or(0, size);
    for (index, hint) in hints.iter().enumerate() {
        if index + 1 == hints.len() || size(hint) + reserved <= strip.width + 1 {
            strip.take(1);
            canvas.put(&mut strip, &hint.0, canvas.theme.key);
            strip.take(1);
            canvas.put(&mut strip, &hint.1, canvas.theme.faint);
            strip.take(1);
        }
    }
}

fn fixed(pairs: &[(&str, &str)], preferences: &Preferences) -> Vec<Hint> {
    pairs.iter().map(|&(key, word)| (key.into(), preferences.lang.word("hint", &word))).collect()
}

fn bound(acts: &[Act], place: Place, preferences: &Preferences) -> Vec<Hint> {
    let hint = |act: &Act| {
        Some((
            preferences.keys.keys(*act, place, preferences.lang).next()?,
            preferences.lang.word("hint", act),
        ))
    };
    acts.iter().filter_map(hint).collect()
}

const TYPING: &[(&str, &str)] = &[("Enter", "accept"), ("Esc", "cancel")];

pub fn for_menu(menu: &Menu, preferences: &Preferences) -> Vec<Hint> {
    match menu.naming {
        Some(_) => fixed(TYPING, preferences),
        None => bound(&[Act::Down, Act::Up, Act::Open, Act::Quit], Place::Everywhere, preferences),
    }
}

pub fn for_table(table: &Table, preferences: &Preferences) -> Vec<Hint> {
    let (keys, last): (&[Act], &[_]) = match &table.mode {
        Mode::Browse => {
            return bound(&[likeliest(table), &[Act::Help]].concat(), table.place(), preferences);
        }
        Mode::Typing(_, Dialogue::Command) => {
            (&[], &[("Enter", "run"), ("Tab", "complete"), ("Up", "history"), ("Esc", "cancel")])
        }
        Mode::Typing(_, Dialogue::Dice(..)) => (&[], &[("Enter", "roll-for"), ("Esc", "cancel")]),
        Mode::Typing(..) => (&[], TYPING),
        Mode::Question(..) => (&[], &[("1…", "answer"), ("Esc", "cancel")]),
        Mode::Page(page) if page.reach.get() == 0 => (&[], &[("Enter", "close")]),
        Mode::Page(_) => (&[Act::Down, Act::Up, Act::PageDown], &[("Enter", "close")]),
        Mode::Chapters(_) => (&[Act::Down, Act::Up, Act::Open], &[("Esc", "close")]),
    };
    [bound(keys, Place::Everywhere, preferences), fixed(last, preferences)].concat()
}

/// What is most likely to be wanted, first.
fn likeliest(table: &Table) -> &'static [Act] {
    use Act::{
        Add, Attack, Chapters, Closer, Damage, Day, Due, Farther, Faster, Fight, Hour, Initiative,
        Next, Open, Play, Prompt, Quit, Replay, Roll, RoundOn, Search, StepOn, Treat, Undo, Up,
        Week, Zoom,
    };
    let (scene, lanes) = (&table.stage.scene, &table.stage.timeline.lanes);
    let dying = || {
        lanes
            .iter()
            .filter(|lane| lane.pc)
            .filter_map(Lane::patient)
            .any(|it| it.status == Status::Dying)
    };
    match (table.place(), table.stage.focus) {
        (Place::Replay, _) => &[Play, StepOn, RoundOn, Chapters, Quit, Faster, Search],
        (Place::Everywhere, _) => &[Act::Pane, Zoom, Replay, Quit],
        (_, Pane::Log) => &[Up, Open, Search, Zoom, Act::Pane],
        (_, Pane::Timeline) => &[Closer, Farther, Treat, Due, Zoom, Act::Pane],
        _ if scene.rows.is_empty() => &[Add, Prompt, Roll, Quit],
        _ if scene.round.is_some() && dying() => {
            &[Next, Attack, Treat, Undo, Prompt, Fight, Damage, Roll, Initiative]
        }
        _ if scene.round.is_some() => {
            &[Next, Attack, Damage, Undo, Prompt, Fight, Roll, Treat, Initiative]
        }
        _ if lanes.is_empty() => &[Fight, Roll, Add, Undo, Prompt, Open, Day],
        _ => &[Treat, Due, Day, Week, Undo, Prompt, Fight, Hour, Roll],
    }
}
