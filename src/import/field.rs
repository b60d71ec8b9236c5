//! A roster's `[field]`: rows of letters, and who stands where.

use super::{
    ImportError,
    document::{Item, Spellings},
};
use crate::{
    command::field::{hex, length},
    narrate::{Lang, Message, message},
    rules::{
        Hex, SizeLimit,
        field::{Ground, Plan, Size},
    },
};

pub(super) const ROWS: Spellings = &["rows", "ряды"];
pub(super) const SCALE: Spellings = &["scale", "масштаб"];
pub(super) const PLACES: Spellings = &["places", "места"];

/// The first of each is the one that is written.
const LETTERS: [(Ground, &str); 3] =
    [(Ground::Open, ".·"), (Ground::Rough, "~:"), (Ground::Wall, "#XxХх")];

pub fn letter(ground: Ground) -> char {
    let letters = LETTERS.iter().find(|(its_ground, _)| *its_ground == ground);
    letters.and_then(|(_, letters)| letters.chars().next()).unwrap_or('.')
}

/// Spaces mean nothing, so that the rows can be set out as hexes are.
fn row(item: &Item) -> Result<Vec<Ground>, ImportError> {
    let ground = |letter: char| {
        let known = LETTERS.iter().find(|(_, letters)| letters.contains(letter));
        let unknown = || item.error(message!("field-letter", letter = letter.to_string()));
        known.map(|&(ground, _)| ground).ok_or_else(unknown)
    };
    item.text()?.chars().filter(|&letter| letter != ' ').map(ground).collect()
}

pub fn read(table: &Item, lang: Lang) -> Result<Plan, ImportError> {
    let wrong = |item: &Item, what: Message| {
        let text = item.text().unwrap_or_default();
        item.error(message!("bad-value", key = item.key, text, what))
    };
    let mut rows: Vec<Vec<Ground>> = vec![];
    let mut centimetres = Size::USUAL_SCALE;
    let mut places = vec![];
    for item in table.table()? {
        if item.is(ROWS) {
            for item in item.each() {
                let row = row(item)?;
                if let Some(first) = rows.first().filter(|first| first.len() != row.len()) {
                    return Err(item.error(message!(
                        "field-ragged",
                        count = row.len(),
                        first = first.len()
                    )));
                }
                rows.push(row);
            }
        } else if item.is(SCALE) {
            let scale = length(item.text()?).and_then(Result::ok);
            centimetres = scale.ok_or_else(|| wrong(item, message!("want-length")))?;
        } else if item.is(PLACES) {
            for item in item.table()? {
                let at = hex(item.text()?).and_then(Result::ok);
                places.push((
                    item.key.as_str().into(),
                    at.ok_or_else(|| wrong(item, message!("want-hex")))?,
                ));
            }
        } else {
            return Err(item.unknown(&[ROWS, SCALE, PLACES], lang));
        }
    }
    let count = |length: usize| u8::try_from(length).unwrap_or(0);
    let size = Size {
        columns: count(rows.first().map_or(0, Vec::len)),
        rows: count(rows.len()),
        centimetres,
    };
    if !size.is_sound() {
        return Err(table.error(SizeLimit::Field.into()));
    }
    let hexes_of = |wanted: Ground| -> Vec<Hex> {
        let all = size.hexes().zip(rows.iter().flatten());
        all.filter(|&(_, &ground)| ground == wanted).map(|(hex, _)| hex).collect()
    };
    Ok(Plan { size, walls: hexes_of(Ground::Wall), rough: hexes_of(Ground::Rough), places })
}
