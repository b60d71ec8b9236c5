//! A FUDGE character sheet in plain text or Markdown: a name, and then traits with their levels.

use super::{
    Import, ImportError,
    prose::{self, Line, after_label},
    reading::{self, Reading},
};
use crate::{
    command::{fudge::key_values::is_ladder_word, level as read_level, number},
    narrate::{Narrator, glossary, message},
    rules::text::same,
};

const ATTRIBUTES: &str = "attributes,атрибуты,характеристики";
const SKILLS: &str = "skills,навыки,умения";
const WEAPONS: &str = "weapons,weapon,оружие";
/// What stands under these has no level, even if it ends in a word of the ladder.
const UNRATED: &str =
    "gifts,faults,equipment,gear,notes,supernormal powers,дары,недостатки,достоинства,снаряжение";
const QUALIFIERS: &str = "very,not,to,almost,quite,очень,не,до,почти";
const NAME: &str = "name,имя";
/// The most bytes that a ladder word can take, with any number after it.
const LONGEST_LEVEL: usize = 64;

#[derive(Clone, Copy, PartialEq)]
enum Section {
    Traits,
    Weapons,
    Unrated,
}

/// A trait's name and its level, from "Old River Speech: Fair" or "Staff ..... Great +1".
fn name_and_level(text: &str) -> Option<(String, &str)> {
    let is_a_gap = |letter: char| letter.is_whitespace() || ":.=—–…".contains(letter);
    let is_near_the_end = |&(at, _): &(usize, &str)| text.len() - at <= LONGEST_LEVEL;
    let mut gaps = text
        .rmatch_indices(is_a_gap)
        .take_while(is_near_the_end)
        .map(|(at, gap)| (&text[..at], &text[at + gap.len()..]));
    let (name, level) = gaps.find(|(_, level)| is_ladder_word(level))?;
    // In "Strength: Very Good", a word that we cannot weigh stands before the level.
    let is_qualified = name.rsplit([' ', ':']).next().is_some_and(|last| {
        QUALIFIERS.split(',').any(|word| same(word, last)) || is_ladder_word(last)
    });
    let follows_the_last_colon = !name.contains(':') || !name.ends_with(char::is_alphabetic);
    let name = name.trim_end_matches(|letter| is_a_gap(letter) || letter == '-').replace(':', "");
    (!name.is_empty() && !is_qualified && follows_the_last_colon).then_some((name, level))
}

/// "Good +1" gives the level's own number, where "Great +1" goes one past it.
fn without_its_own_number(level: &str) -> &str {
    let Some(sign) = level.find(['+', '-', '−']) else { return level };
    let (word, figure) = level.split_at(sign);
    match (read_level(word.trim()), number(figure)) {
        (Some(Ok(level)), Some(Ok(figure))) if level.0 == figure => word.trim(),
        _ => level,
    }
}

/// Whether some lines give at least two traits on the ladder.
pub fn is_one(lines: &[Line]) -> bool {
    let items = lines.iter().flat_map(|line| prose::items(&line.text));
    items.filter(|item| name_and_level(&prose::take_brackets(item).0).is_some()).nth(1).is_some()
}

/// A file may hold several sheets, if each has "Name:" or a name just above its attributes.
pub fn read(lines: &[Line], narrator: Narrator) -> Result<Import, ImportError> {
    let lines: Vec<_> = lines.iter().filter(|line| !line.text.is_empty()).collect();
    let starts_a_sheet = |&index: &usize| {
        let next = lines.get(index + 1);
        after_label(&lines[index].text, NAME).is_some()
            || next.is_some_and(|next| after_label(&next.text, ATTRIBUTES).is_some())
    };
    let mut starts: Vec<_> = (0..lines.len()).filter(starts_a_sheet).skip(1).collect();
    starts.insert(0, 0);
    let ends = starts.iter().skip(1).copied().chain([lines.len()]);
    let mut readings = vec![];
    for (&start, end) in starts.iter().zip(ends) {
        readings.push((read_sheet(&lines[start..end], narrator)?, 1));
    }
    reading::import(readings)
}

fn read_sheet(lines: &[&Line], narrator: Narrator) -> Result<Reading, ImportError> {
    let title = lines[0];
    let (name, remarks) =
        prose::take_brackets(after_label(&title.text, NAME).unwrap_or(&title.text));
    let is_a_trait = title.text.contains(':') && name_and_level(&name).is_some();
    if is_a_trait || after_label(&title.text, ATTRIBUTES).is_some() {
        return Err(ImportError::at(title.number, message!("import-no-name")));
    }
    let mut reading = Reading::new(&name, title.number, narrator)?;
    reading.leave_out(&remarks.join("; "));
    let mut section = Section::Traits;
    for line in &lines[1..] {
        let mut text = &*line.text;
        if let Some(rest) = after_label(text, ATTRIBUTES).or_else(|| after_label(text, SKILLS)) {
            section = Section::Traits;
            text = rest;
        } else if let Some(rest) = after_label(text, WEAPONS) {
            section = Section::Weapons;
            text = rest;
        } else if after_label(text, UNRATED).is_some() {
            section = Section::Unrated;
        }
        if section == Section::Unrated {
            reading.leave_out(text);
            continue;
        }
        for item in prose::items(text) {
            read_item(&mut reading, item, section);
            reading.check_size()?;
        }
    }
    Ok(reading)
}

fn read_item(reading: &mut Reading, item: &str, section: Section) {
    let (text, brackets) = prose::take_brackets(item);
    let traits = glossary::rolled_traits(reading.narrator.system);
    let built_in_number = || {
        let (name, value) = text.rsplit_once([':', ' '])?;
        let name = name.trim_end_matches(':');
        (traits.find(name).is_some() && number(value).is_some()).then(|| (name.to_owned(), value))
    };
    // A heading's own bracket only counts levels.
    if text.is_empty() {
        return;
    }
    let name = if let Some((name, value)) = name_and_level(&text).or_else(built_in_number) {
        reading.set(&name, without_its_own_number(value));
        name
    } else if section == Section::Weapons {
        reading.arm(&text, &[]);
        text.clone()
    } else {
        return reading.leave_out(item);
    };
    // A number in brackets is what the level cost, and no part of play.
    for remark in brackets.iter().filter(|remark| number(remark).is_none()) {
        reading.leave_out(&format!("{name}: {remark}"));
    }
}
