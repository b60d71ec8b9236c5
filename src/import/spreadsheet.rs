//! A spreadsheet saved as CSV or TSV: a row for each character, under a roster's keys.

use super::{
    Import, ImportError,
    reading::{self, Reading},
    roster::{TEMPLATE, WEAPON},
};
use crate::{
    command::{
        Keyword, is_a_dash,
        key_values::{self, KeyValue},
        near_miss, number,
    },
    narrate::{Message, Narrator, glossary, message, say},
    rules::{
        Change, SizeLimit, System, max,
        shadowrun::Trait,
        text::{clean, same},
    },
};

const COUNT: &[&str] = &["count", "количество", "число", "qty", "кол-во"];
const MONITOR: &[&str] = &["condition monitor", "cm", "монитор состояния"];
/// A last row that adds up the others.
const TOTAL: &[&str] = &["total", "totals", "sum", "итого", "всего"];

/// A sheet's traits, and room for the name, the weapons and the like.
const MOST_COLUMNS: usize = max::SHEET + 100;

struct Row {
    line: usize,
    cells: Vec<String>,
}

pub struct Table {
    pub headings: Vec<String>,
    rows: Vec<Row>,
}

fn is_one_of(words: &[&str], text: &str) -> bool {
    words.iter().any(|word| same(word, text))
}

impl Table {
    /// The table in a text, if some row of it has a heading for names. Rows above that are titles.
    /// The separator is whichever cuts that row into the most headings.
    pub fn find(text: &str) -> Option<Self> {
        let tables =
            [b',', b';', b'\t'].into_iter().filter_map(|separator| Self::cut(text, separator));
        tables.max_by_key(|table| table.headings.len())
    }

    fn cut(text: &str, separator: u8) -> Option<Self> {
        let reader = csv::ReaderBuilder::new()
            .delimiter(separator)
            .has_headers(false)
            .flexible(true)
            .from_reader(text.as_bytes());
        // A record's position is before any blank lines that the reader passed over to reach it.
        let line = |position: &csv::Position| {
            let rest = text.as_bytes()[position.byte() as usize..].iter();
            position.line() as usize + rest.take_while(|&&byte| byte == b'\n').count()
        };
        let row = |record: csv::StringRecord| Row {
            line: record.position().map_or(0, line),
            cells: record.iter().map(|cell| clean(cell).trim().into()).collect(),
        };
        let mut rows = reader.into_records().map_while(Result::ok).map(row);
        let is_the_header =
            |row: &Row| row.cells.len() > 1 && row.cells.iter().any(|cell| Keyword::Name.is(cell));
        let headings = rows.find(is_the_header)?.cells;
        let has_a_character =
            |row: &Row| row.cells != headings && row.cells.iter().any(|cell| !cell.is_empty());
        let rows = rows.filter(has_a_character).collect();
        Some(Self { headings, rows })
    }

    pub fn read(&self, narrator: Narrator) -> Result<Import, ImportError> {
        let lang = narrator.lang;
        let named_columns = self.headings.iter().filter(|heading| !heading.is_empty()).count();
        if named_columns > MOST_COLUMNS {
            return Err(Message::from(SizeLimit::Sheet).into());
        }
        let name_column =
            self.headings.iter().position(|heading| Keyword::Name.is(heading)).unwrap_or(0);
        let mut readings = vec![];
        let mut doubts = vec![];
        for row in &self.rows {
            if row.cells.iter().skip(self.headings.len()).any(|cell| !cell.is_empty()) {
                return Err(ImportError::at(row.line, message!("table-too-many-cells")));
            }
            let name = row.cells.get(name_column).map_or("", |name| name);
            let is_a_remark = row.cells.len() == 1;
            if name.is_empty() || is_a_remark || is_one_of(TOTAL, name.trim_end_matches(':')) {
                let cells: Vec<_> =
                    row.cells.iter().filter(|cell| !cell.is_empty()).map(String::as_str).collect();
                doubts.push(say!(
                    lang,
                    "table-row-left-out",
                    line = row.line,
                    text = cells.join(", ")
                ));
                continue;
            }
            if readings.len() == max::CHARACTERS {
                return Err(ImportError::at(row.line, SizeLimit::Characters.into()));
            }
            readings.push(self.read_row(row, name, narrator)?);
        }
        if readings.is_empty() {
            return Err(message!("table-empty").into());
        }
        let mut import = reading::import(readings)?;
        import.doubts.extend(doubts);
        Ok(import)
    }

    fn read_row(
        &self,
        row: &Row,
        name: &str,
        narrator: Narrator,
    ) -> Result<(Reading, usize), ImportError> {
        let mut reading = Reading::new(name, row.line, narrator)?;
        let mut count = 1;
        let mut weapons = vec![];
        // Columns such as DV, which belong to the first weapon.
        let mut weapon_fields = vec![];
        let are_letters_attributes = self
            .headings
            .iter()
            .filter_map(|heading| key_values::attribute_of_letter(narrator, heading))
            .count()
            >= 4;
        for (heading, cell) in self.headings.iter().zip(&row.cells) {
            if cell.is_empty() || is_a_dash(cell) || Keyword::Name.is(heading) {
                continue;
            }
            let attribute = if are_letters_attributes {
                key_values::attribute_of_letter(narrator, heading)
            } else {
                None
            };
            let field = KeyValue {
                key: attribute.unwrap_or(heading).into(),
                value: Some(whole_number(cell).into()),
            };
            let wrong = |text| ImportError::at(row.line, text);
            if is_one_of(WEAPON, heading.trim_end_matches(|letter: char| letter.is_ascii_digit())) {
                weapons.extend(cell.split([';', ',']));
            } else if is_for_a_weapon(heading, narrator) {
                weapon_fields.push(field);
            } else if is_one_of(MONITOR, heading) && narrator.system == System::Shadowrun {
                reading.set(Trait::PhysicalBoxes.id(), whole_number(cell));
            } else if is_one_of(COUNT, heading) {
                let what = message!("want-positive");
                count = match number(whole_number(cell)) {
                    Some(Ok(count @ 1..)) => count as usize,
                    _ => {
                        return Err(wrong(message!("bad-value", key = heading, text = cell, what)));
                    }
                };
            } else {
                read_cell(&mut reading, &field).map_err(wrong)?;
            }
        }
        for weapon in weapons {
            let (name, mut fields) = key_values::name_and_fields(weapon);
            fields.append(&mut weapon_fields);
            reading.arm(&name, &fields);
        }
        for KeyValue { key, value } in weapon_fields {
            reading.leave_out(&format!("{key} {}", value.unwrap_or_default()));
        }
        Ok((reading, count))
    }
}

fn is_for_a_weapon(heading: &str, narrator: Narrator) -> bool {
    glossary::rolled_traits(narrator.system).find(heading).is_none()
        && key_values::weapon_keys(narrator.system).iter().any(|key| key.is(heading))
}

/// A spreadsheet may write 3 as `3.0` or `3,00`. With three zeros it may as well be thousands.
fn whole_number(cell: &str) -> &str {
    match cell.split_once(['.', ',']) {
        Some((whole, "0" | "00")) if number(whole).is_some() => whole,
        _ => cell,
    }
}

/// A wrong value under a heading that we know is an error. Under any other, it is left out.
fn read_cell(reading: &mut Reading, field: &KeyValue) -> Result<(), Message> {
    let narrator = reading.narrator;
    let key = &field.key;
    let value = field.value.as_deref().unwrap_or_default();
    let character = &mut reading.character;
    if is_one_of(TEMPLATE, key) {
        character.template = field.flag().map_err(|error| error.problem)?;
        return Ok(());
    }
    let slip = |meant: &str| message!("table-misspelt", key, meant);
    if let Some(meant) = field.misspelt_hiding() {
        return Err(slip(meant.name(narrator.lang)));
    }
    if let Some(meant) = near_miss(key, TEMPLATE.iter().copied()) {
        return Err(slip(meant));
    }
    let is_known = glossary::rolled_traits(narrator.system).find(key).is_some()
        // Under "Player" may stand who plays them.
        || Keyword::Pc.is(key) && key.eq_ignore_ascii_case("pc")
        || Keyword::Hidden.is(key)
        || Keyword::Offstage.is(key);
    match field.change(narrator) {
        Ok(Change::Pc(pc)) => character.pc = Some(pc),
        Ok(Change::Hidden(hidden)) => character.hidden = Some(hidden),
        Ok(Change::HiddenUntilActs) => {
            character.hidden = Some(true);
            character.shows_on_attack = true;
        }
        Ok(Change::Offstage(offstage)) => character.offstage = offstage,
        Ok(Change::Side(side)) => character.side = Some(side),
        Ok(Change::Trait(..)) if !key.contains(char::is_alphabetic) => {
            reading.leave_out(&format!("{key} {value}"));
        }
        Ok(Change::Trait(..)) => match field.misspells(narrator) {
            Some(meant) => return Err(slip(meant)),
            None => reading.set(key, value),
        },
        Err(error) if is_known => return Err(error.problem),
        Ok(
            Change::Name(_)
            | Change::Alive(_)
            | Change::Count(..)
            | Change::Note(_)
            | Change::Bonus(_)
            | Change::Erase(_)
            | Change::Relabel(..),
        )
        | Err(_) => {
            reading.leave_out(&format!("{key} {value}"));
        }
    }
    Ok(())
}
