//! The field in plain text, for a post.

use std::{fmt::Write, ops::RangeInclusive};

use unicode_width::UnicodeWidthStr;

use crate::{
    narrate::{Lang, say},
    rules::{
        Hex,
        field::{Field, Ground},
    },
    view::{CharacterRow, Scene},
};

/// The columns of text that a hex takes.
const HEX_WIDTH: usize = 4;
/// A field is shown whole up to this many hexes a side.
const SMALL: u8 = 14;
/// Of a larger one, so many hexes are shown beyond the outermost who stand on it.
const MARGIN: u8 = 2;

fn shown(side: u8, taken: impl Iterator<Item = u8> + Clone) -> RangeInclusive<u8> {
    match (taken.clone().min(), taken.max()) {
        (Some(first), Some(last)) if side > SMALL => {
            first.saturating_sub(MARGIN).max(1)..=last.saturating_add(MARGIN).min(side)
        }
        _ => 1..=side,
    }
}

fn padded(text: &str) -> String {
    format!("{text}{}", " ".repeat(HEX_WIDTH.saturating_sub(text.width()).max(1)))
}

/// The map and then its legend. `None` if nobody whom `scene` shows is on the field.
pub fn lines(lang: Lang, scene: &Scene, field: &Field) -> Option<Vec<String>> {
    let placed: Vec<(&CharacterRow, Hex)> =
        scene.rows.iter().filter_map(|row| Some((row, field.place(row.id)?))).collect();
    placed.first()?;
    let columns = shown(field.size.columns, placed.iter().map(|(_, hex)| hex.column));
    let rows = shown(field.size.rows, placed.iter().map(|(_, hex)| hex.row));
    let mark = |hex: Hex| {
        // Those on their feet may be standing over the fallen.
        let there = placed
            .iter()
            .filter(|(_, at)| *at == hex)
            .min_by_key(|(row, _)| row.status.is_fallen());
        match (there, field.ground(hex)) {
            (Some((row, _)), _) => row.label_on_the_field(&scene.rows),
            (None, Some(Ground::Wall)) => "##".into(),
            (None, Some(Ground::Rough)) => "~~".into(),
            (None, Some(Ground::Open) | None) => ".".into(),
        }
    };
    let numbers: String = columns.clone().map(|column| padded(&column.to_string())).collect();
    let mut lines = vec![padded("") + &numbers];
    for row in rows {
        let mut line =
            padded(&row.to_string()) + &" ".repeat(if row % 2 == 0 { HEX_WIDTH / 2 } else { 0 });
        line.extend(columns.clone().map(|column| padded(&mark(Hex { column, row }))));
        lines.push(line);
    }
    lines.push(String::new());
    for (row, hex) in &placed {
        let mut line =
            format!("{}{} ({hex})", padded(&row.label_on_the_field(&scene.rows)), row.name);
        if row.status.is_fallen() {
            _ = write!(line, ", {}", lang.health_of(&row.name, row.status, row.is_stable));
        }
        lines.push(line);
    }
    for (ground, sign) in [(Ground::Wall, "##"), (Ground::Rough, "~~")] {
        let is_there = field.size.hexes().any(|hex| field.ground(hex) == Some(ground));
        lines.extend(is_there.then(|| padded(sign) + &lang.ground(ground)));
    }
    lines.push(say!(lang, "recap-map-scale", scale = lang.metres(field.size.centimetres)));
    Some(lines.iter().map(|line| line.trim_end().to_owned()).collect())
}
