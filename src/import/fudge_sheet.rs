//! A FUDGE character sheet in plain text or Markdown: a name, and then traits with their levels.

use std::collections::HashSet;

use super::{
    Import, ImportError,
    markup::Line,
    prose::{self, after_label},
    reading::{self, Reading},
};
use crate::{
    command::{
        fudge::key_values::is_ladder_word, key_values::trait_key, level as read_level, number,
    },
    narrate::{Narrator, glossary, message},
    rules::{
        Bonus, Text,
        text::{fold, same},
    },
};

const ATTRIBUTES: &str = "attributes,атрибуты,характеристики";
const SKILLS: &str = "skills,навыки,умения";
const WEAPONS: &str = "weapons,weapon,оружие";
/// What stands under these has no level, even if it ends in a word of the ladder.
const UNRATED: &str =
    "gifts,faults,equipment,gear,notes,supernormal powers,дары,недостатки,достоинства,снаряжение";
const QUALIFIERS: &str = "very,not,to,almost,quite,очень,не,до,почти";
/// Words that no trait's name has, and most sentences do.
const SENTENCE_WORDS: &str = "is,are,was,were,be,has,have,with,most,least,than,but,one,two,he,she,they,it,him,her,his,their,\
    он,она,они,его,её,был,была,чем,но,одного,более";
/// The most words in the name of a trait that has no colon or dots after it.
const LONGEST_BARE_NAME: usize = 4;
/// What heads a column in a table of traits.
const COLUMNS: &str = "trait,level,rating,черта,уровень";
const NAME: &str = "name,имя";
/// The most bytes that a ladder word can take, with any number after it.
const LONGEST_LEVEL: usize = 64;
/// The most bytes that a trait can take, with its level and remarks.
const LONGEST_TRAIT: usize = 400;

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
    let is_set_apart = !text[..text.len() - level.len()].trim_end().ends_with(char::is_alphabetic);
    let is_a_sentence = !is_set_apart
        && (name.split(' ').count() > LONGEST_BARE_NAME
            || name.split(' ').any(|word| prose::is_among(word, SENTENCE_WORDS)));
    let name = name.trim_end_matches(|letter| is_a_gap(letter) || letter == '-').replace(':', "");
    (!name.is_empty() && !is_qualified && !is_a_sentence && follows_the_last_colon)
        .then_some((name, level))
}

/// The same from "Great Brawn", as FUDGE's own book writes it.
fn level_and_name(text: &str) -> Option<(String, &str)> {
    let (level, name) = text.split_once(' ')?;
    let is_a_name = name.starts_with(char::is_uppercase)
        && name.split(' ').count() < LONGEST_BARE_NAME
        && !name.contains(|letter: char| letter.is_numeric() || letter == ':');
    (is_a_name && is_ladder_word(level)).then(|| (name.into(), level))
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

/// A line of a sheet, or the part of one that runs from a heading such as "Skills" to the next.
struct Part {
    line: usize,
    text: String,
}

fn is_a_heading(text: &str) -> bool {
    [ATTRIBUTES, SKILLS, WEAPONS, UNRATED].iter().any(|labels| after_label(text, labels).is_some())
}

/// Whether a line ends in a trait's colon, and not in a heading's.
fn awaits_a_level(line: &str) -> bool {
    line.ends_with(':') && !(is_a_heading(line) && prose::words(line).count() == 1)
}

/// A sheet may run on as one paragraph, which a page has broken anywhere.
fn parts(lines: &[Line]) -> Vec<Part> {
    let mut whole: Vec<Part> = vec![];
    for line in lines.iter().filter(|line| !line.is_a_gap()) {
        let text = line.text();
        let starts_with_a_level =
            is_ladder_word(prose::first_word(&text)) && !text.starts_with(char::is_lowercase);
        match whole.last_mut() {
            Some(last) if starts_with_a_level && awaits_a_level(&last.text) => {
                last.text.extend([" ", &text]);
            }
            Some(_) | None => whole.push(Part { line: line.number, text }),
        }
    }
    let mut parts = vec![];
    for Part { line, text } in whole {
        let starts_a_section = |&(at, word): &(usize, &str)| {
            let is_marked = text[at + word.len()..].trim_start().starts_with([':', '(']);
            let follows_a_level = !text[..at].trim_end().ends_with(char::is_alphabetic);
            // "Throwing Weapons: Good" is a skill.
            let has_a_level = is_ladder_word(prose::first_word(
                text[at + word.len()..].trim_start_matches([':', ' ']),
            ));
            let is_the_first = after_label(&text[at..], ATTRIBUTES).is_some();
            word.starts_with(char::is_uppercase)
                && is_a_heading(&text[at..])
                && !has_a_level
                && (is_marked && (is_the_first || follows_a_level || ends_in_a_level(&text[..at]))
                    || follows_a_level && !text[..at].trim_end().ends_with(','))
        };
        let starts = prose::words(&text).filter(starts_a_section).map(|(at, _)| at);
        parts.extend(
            prose::cut_at(&text, starts).into_iter().map(|text| Part { line, text: text.into() }),
        );
    }
    parts
}

fn ends_in_a_level(text: &str) -> bool {
    text.trim_end()
        .rsplit([' ', ':'])
        .next()
        .is_some_and(|last| is_ladder_word(last) || number(last).is_some())
}

/// The items of a list, which nothing may divide but that each ends in a level: "Will: Good (1) Bow: Fair".
fn items(text: &str) -> Vec<&str> {
    let mut items = vec![];
    for item in prose::items(text) {
        let has_colons = item.contains(':');
        let mut last_start = 0;
        let starts_a_trait = |&(at, word): &(usize, &str)| {
            if at - last_start > LONGEST_TRAIT || !word.starts_with(char::is_uppercase) {
                return false;
            }
            let (before, _) = prose::take_brackets(&item[last_start..at]);
            let before = before.trim_end_matches('.');
            // In "Two-handed Great Axe: Good" the first ladder word is part of a name.
            let has_its_name = if has_colons { before.contains(':') } else { before.contains(' ') };
            let is_one = has_its_name && ends_in_a_level(before);
            if is_one {
                last_start = at;
            }
            is_one
        };
        items.extend(prose::cut_at(
            item,
            prose::words(item).filter(starts_a_trait).map(|(at, _)| at),
        ));
    }
    items
}

/// Whether some lines give at least two traits on the ladder.
pub fn is_one(lines: &[Line]) -> bool {
    let parts = parts(lines);
    let items = parts.iter().flat_map(|part| items(&part.text));
    let is_a_trait = |item: &&str| {
        let (text, _) = prose::take_brackets(item);
        name_and_level(&text).or_else(|| level_and_name(&text)).is_some()
    };
    items.filter(is_a_trait).nth(1).is_some()
}

/// The names of the traits in some parts.
fn traits_in(parts: &[Part]) -> HashSet<String> {
    let items = parts.iter().flat_map(|part| items(&part.text));
    items.filter_map(|item| Some(fold(&name_and_level(&prose::take_brackets(item).0)?.0))).collect()
}

/// The lines that are only a name, and under which a trait of the sheet above is given again.
fn names_above_repeats(parts: &[Part]) -> Vec<usize> {
    let is_a_bare_name = |part: &Part| {
        prose::words(&part.text).count() <= LONGEST_BARE_NAME
            && !part.text.contains(':')
            && !is_a_heading(&part.text)
            && !prose::words(&part.text).any(|(_, word)| prose::is_among(word, COLUMNS))
            && name_and_level(&part.text).is_none()
    };
    let mut found = vec![];
    let mut above = HashSet::new();
    let mut start = 0;
    for stretch in parts.chunk_by(|_, next| !is_a_bare_name(next)) {
        let traits = traits_in(stretch);
        if traits.is_disjoint(&above) {
            above.extend(traits);
        } else {
            found.push(start);
            above = traits;
        }
        start += stretch.len();
    }
    found
}

/// A file may hold several sheets. Each has "Name:", or a name just above its attributes or above
/// a trait that the last sheet has too.
pub fn read(lines: &[Line], narrator: Narrator) -> Result<Import, ImportError> {
    let parts = parts(lines);
    let starts_a_sheet = |&index: &usize| {
        let next = parts.get(index + 1);
        after_label(&parts[index].text, NAME).is_some()
            || next.is_some_and(|next| after_label(&next.text, ATTRIBUTES).is_some())
    };
    let mut starts: Vec<_> = (0..parts.len()).filter(starts_a_sheet).skip(1).collect();
    if starts.is_empty() {
        starts = names_above_repeats(&parts);
    }
    starts.insert(0, 0);
    let ends = starts.iter().skip(1).copied().chain([parts.len()]);
    let mut readings = vec![];
    for (&start, end) in starts.iter().zip(ends) {
        readings.push((read_sheet(&parts[start..end], narrator)?, 1));
    }
    reading::import(readings)
}

fn read_sheet(parts: &[Part], narrator: Narrator) -> Result<Reading, ImportError> {
    let title = &parts[0];
    let (name, remarks) =
        prose::take_brackets(after_label(&title.text, NAME).unwrap_or(&title.text));
    let is_a_trait = title.text.contains(':') && name_and_level(&name).is_some();
    if is_a_trait || after_label(&title.text, ATTRIBUTES).is_some() {
        return Err(ImportError::at(title.line, message!("import-no-name")));
    }
    let mut reading = Reading::new(&name, title.line, narrator)?;
    reading.describe(&remarks);
    let mut label = "";
    let mut section = Section::Traits;
    for part in &parts[1..] {
        let mut text = &*part.text;
        if let Some(rest) = after_label(text, ATTRIBUTES).or_else(|| after_label(text, SKILLS)) {
            section = Section::Traits;
            // A heading's own bracket only counts levels.
            let bracket = prose::brackets(rest).into_iter().next().filter(|at| at.start == 0);
            text = rest[bracket.map_or(0, |at| at.end)..].trim_start_matches([':', ' ']);
        } else if let Some(rest) = after_label(text, WEAPONS) {
            section = Section::Weapons;
            text = rest;
        } else if let Some(rest) = after_label(text, UNRATED) {
            section = Section::Unrated;
            label = text[..text.len() - rest.len()].trim_end_matches([':', ' ']);
            text = rest;
        }
        if section == Section::Unrated {
            reading.note(label, text);
            for bonus in prose::items(text).into_iter().filter_map(|item| bonus_in(item, narrator))
            {
                reading.character.sheet.add_bonus(bonus);
                reading.check_size()?;
            }
            continue;
        }
        for item in items(text) {
            read_item(&mut reading, item, section);
            reading.check_size()?;
        }
    }
    Ok(reading)
}

/// "Keen eyes (+1 to Perception)". A gift that says any more than that is only a note.
fn bonus_in(item: &str, narrator: Narrator) -> Option<Bonus> {
    let (name, brackets) = prose::take_brackets(item);
    let [effect] = &brackets[..] else { return None };
    let [by, "to", key] = effect.split(' ').collect::<Vec<_>>()[..] else { return None };
    let dice =
        number(by).filter(|_| !by.starts_with(|letter: char| letter.is_ascii_digit()))?.ok()?;
    let name = Text::from(name.trim_end_matches('.').trim());
    name.check_as_name().ok()?;
    Some(Bonus { name, to: trait_key(narrator, key), dice, is_situational: false })
}

fn read_item(reading: &mut Reading, item: &str, section: Section) {
    let (text, brackets) = prose::take_brackets(item);
    let traits = glossary::traits(reading.narrator.system);
    let built_in_number = || {
        let (name, value) = text.rsplit_once([':', ' '])?;
        let name = name.trim_end_matches(':');
        (traits.find(name).is_some() && number(value).is_some()).then(|| (name.to_owned(), value))
    };
    let name = if let Some((name, value)) = name_and_level(&text)
        .or_else(built_in_number)
        .or_else(|| level_and_name(&text).filter(|_| section == Section::Traits))
    {
        reading.set(&name, without_its_own_number(value));
        name
    } else if section == Section::Weapons && !text.is_empty() {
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
