//! Shadowrun stat blocks, as they are printed: a name, attributes, and labelled sections.

mod attributes;
mod weapons;

use attributes::{Attributes, Mismatch};

use super::{
    Import, ImportError,
    prose::{self, Line, after_label},
    reading::{self, Reading},
};
use crate::{
    command::{is_a_dash, number},
    narrate::{
        Narrator,
        glossary::{self, Glossary},
        message,
        shadowrun::glossary::{SKILL_GROUPS, SKILLS},
    },
    rules::{
        Sheet, Track,
        shadowrun::{InherentLimit, Ratings, Trait, linked_attribute},
    },
};

#[derive(Clone, Copy, PartialEq)]
enum Section {
    Initiative,
    Monitor,
    Limits,
    Armour,
    Skills,
    /// Weapons are picked out of it, and the rest is left out.
    Other,
}

/// Of two labels that start alike, the longer comes first.
const LABELS: [(&str, Section); 7] = [
    (
        "skills (dice pools),skills (pools),dice pools,knowledge skills,initiative (astral),initiative (matrix)",
        Section::Other,
    ),
    ("physical initiative,initiative,init,инициатива", Section::Initiative),
    ("condition monitors,condition monitor,cm,монитор состояния", Section::Monitor),
    ("limits,лимиты", Section::Limits),
    ("armor,armour,броня", Section::Armour),
    ("active skills,skills,навыки", Section::Skills),
    (
        "weapons,weapon,gear,qualities,augmentations,cyberware,bioware,spells,powers,adept powers,languages,\
         metatype,movement,astral initiative,matrix initiative,complex forms,programs,vehicles,notes,\
         оружие,снаряжение,качества,импланты,заклинания,языки",
        Section::Other,
    ),
];

fn label(line: &str) -> Option<(Section, &str)> {
    let (section, rest) =
        LABELS.iter().find_map(|&(labels, section)| Some((section, after_label(line, labels)?)))?;
    // "Armor jacket" is gear, and no rating.
    let is_a_figure = matches!(section, Section::Initiative | Section::Monitor | Section::Armour);
    let has_words = rest.starts_with(char::is_alphabetic);
    (!(is_a_figure && has_words)).then_some((section, rest))
}

/// Whether some lines hold a stat block.
pub fn is_one(lines: &[Line]) -> bool {
    (0..lines.len()).any(|index| attributes::starting(&lines[index..]).is_some())
}

/// A block, found but not yet read.
struct Block {
    /// Indexes of lines.
    name: usize,
    attributes_at: usize,
    attributes: Attributes,
}

pub fn read(lines: &[Line], narrator: Narrator) -> Result<Import, ImportError> {
    let blocks = find_blocks(lines)?;
    let mut readings = vec![];
    for (index, block) in blocks.iter().enumerate() {
        let end = blocks.get(index + 1).map_or(lines.len(), |next| next.name);
        let title = &lines[block.name];
        let (name, remarks) = prose::take_brackets(&title.text);
        let (name, count) = prose::take_count(&name);
        let mut reading = Reading::new(name, title.number, narrator)?;
        let first = if index == 0 { 0 } else { block.name };
        for line in &lines[first..block.name] {
            reading.leave_out(&line.text);
        }
        reading.leave_out(&remarks.join("; "));
        read_attributes(&mut reading, &block.attributes);
        read_sections(&mut reading, &lines[block.name + 1..block.attributes_at]);
        read_sections(&mut reading, &lines[block.attributes_at + block.attributes.line_count..end]);
        drop_what_follows_from_attributes(&mut reading.character.sheet);
        readings.push((reading, count));
    }
    reading::import(readings)
}

fn find_blocks(lines: &[Line]) -> Result<Vec<Block>, ImportError> {
    let mut blocks = vec![];
    let mut start = 0;
    let mut index = 0;
    while index < lines.len() {
        let Some(found) = attributes::starting(&lines[index..]) else {
            index += 1;
            continue;
        };
        let wrong = |text| ImportError::at(lines[index].number, text);
        let attributes = found.map_err(|Mismatch { names, values }| {
            wrong(message!("block-mismatch", names, values))
        })?;
        let name =
            name_among(&lines[start..index]).ok_or_else(|| wrong(message!("import-no-name")))?;
        let attributes_at = index;
        index += attributes.line_count;
        blocks.push(Block { name: start + name, attributes_at, attributes });
        start = index;
    }
    Ok(blocks)
}

/// Which of the lines above some attributes is their name: the last heading, or else the first line
/// of the last paragraph, or else the nearest line that belongs to no section.
fn name_among(lines: &[Line]) -> Option<usize> {
    let could_be = |line: &Line| {
        !line.text.is_empty()
            && label(&line.text).is_none()
            && after_label(&line.text, "attributes,атрибуты").is_none()
    };
    if let Some(heading) = lines.iter().rposition(|line| line.is_heading && could_be(line)) {
        return Some(heading);
    }
    let last = lines.iter().rposition(could_be)?;
    let paragraph =
        lines[..last].iter().rposition(|line| line.text.is_empty()).map_or(0, |gap| gap + 1);
    Some(if could_be(&lines[paragraph]) { paragraph } else { last })
}

fn read_attributes(reading: &mut Reading, attributes: &Attributes) {
    for (index, (name, value)) in attributes.pairs.iter().enumerate() {
        match attributes.trait_at(index) {
            _ if is_a_dash(value) => {}
            Some(key) if key == Trait::Initiative.id() => read_initiative(reading, value),
            Some(key) => reading.set(key, value),
            None => reading.leave_out(&format!("{name} {value}")),
        }
    }
}

/// A line with no label goes on with a list of skills or limits, unless a gap comes between.
fn read_sections(reading: &mut Reading, lines: &[Line]) {
    let mut sections: Vec<(Section, String)> = vec![];
    let mut is_open = false;
    for line in lines {
        match (label(&line.text), sections.last_mut()) {
            _ if line.text.is_empty() => {
                is_open &= sections.last().is_some_and(|(_, text)| text.is_empty());
            }
            (Some((Section::Other, rest)), _) => {
                // The label stays with what is left out, and not with a weapon's name.
                let has_a_weapon = rest.contains('[') && rest.to_lowercase().contains("dv");
                sections.push((
                    Section::Other,
                    if has_a_weapon || rest.is_empty() { rest } else { &line.text }.into(),
                ));
                is_open = false;
            }
            (Some((section, rest)), _) => {
                sections.push((section, rest.into()));
                is_open = rest.is_empty() || matches!(section, Section::Skills | Section::Limits);
            }
            (None, Some((_, text))) if is_open && !line.text.contains('[') => {
                let ends_an_item =
                    text.ends_with(|letter: char| letter.is_ascii_digit() || letter == ')');
                let begins_one = line.text.starts_with(char::is_alphabetic);
                *text += if ends_an_item && begins_one { ", " } else { " " };
                *text += &line.text;
            }
            (None, _) => sections.push((Section::Other, line.text.clone())),
        }
    }
    for (section, text) in sections {
        read_section(reading, section, text.trim());
    }
}

fn read_section(reading: &mut Reading, section: Section, text: &str) {
    match section {
        Section::Initiative => read_initiative(reading, text),
        Section::Monitor => {
            for (track, boxes) in Track::BOTH.into_iter().zip(text.splitn(2, '/')) {
                reading.set(Trait::boxes(track).id(), &boxes.replace(' ', ""));
            }
        }
        Section::Armour => reading.set(Trait::Armour.id(), &text.replace(' ', "")),
        Section::Limits => {
            for limit in prose::items(text) {
                read_limit(reading, limit);
            }
        }
        Section::Skills => {
            for skill in prose::items(text) {
                read_skill(reading, skill);
            }
        }
        Section::Other => {
            let others = weapons::take_from(reading, text);
            reading.leave_out(&others.join(", "));
        }
    }
}

/// `6 (7) + 1D6`, or `9 (11) + 1D6 (3D6)`. What is in brackets is what they play with.
fn read_initiative(reading: &mut Reading, text: &str) {
    let in_play = |part: &str| {
        let (natural, augmented) = prose::take_brackets(part);
        let dice =
            if natural.ends_with(['6']) && natural.contains(['d', 'D', 'к']) { "d6" } else { "" };
        match augmented.last() {
            Some(more) if number(more).is_some() => format!("{more}{dice}"),
            Some(more) => more.clone(),
            None => natural,
        }
    };
    let parts: Vec<_> = text.split('+').map(in_play).collect();
    reading.set(Trait::Initiative.id(), &parts.join("+"));
}

/// `Physical 6 (7)`.
fn read_limit(reading: &mut Reading, text: &str) {
    let traits = glossary::rolled_traits(reading.narrator.system);
    let (name, value) = text.split_once([' ', ':']).unwrap_or((text, ""));
    match ["limit", "лимит"].iter().find_map(|limit| traits.find(&format!("{name} {limit}"))) {
        Some(key) => reading.set(key, &value.replace(' ', "")),
        None => reading.leave_out(text),
    }
}

/// `Clubs (Batons) 4 (+2)`, `Firearms skill group 3`, `Sneaking 2 (4)`.
fn read_skill(reading: &mut Reading, text: &str) {
    let (bare, brackets) = prose::take_brackets(text);
    let Some((name, rating)) = bare.rsplit_once(' ') else { return reading.leave_out(text) };
    let name = name.trim_end_matches(':').to_lowercase();
    let name = [" skill group", " group", " группа"]
        .iter()
        .find_map(|word| name.strip_suffix(word))
        .unwrap_or(&name);
    let Some(key) = Glossary(&[SKILLS, SKILL_GROUPS]).find(name) else {
        return reading.leave_out(text);
    };
    let whole = |text: &str| if text.starts_with('+') { None } else { text.parse::<u16>().ok() };
    let attribute =
        linked_attribute(key).map(|attribute| reading.character.sheet.rating(attribute));
    match (whole(rating), brackets.iter().find_map(|held| whole(held))) {
        // A number in brackets is an augmented rating, unless it is large enough to be the pool.
        (Some(own), Some(more)) if i32::from(more) >= i32::from(own) + attribute.unwrap_or(3) => {
            reading.set(key, rating);
            reading.leave_out(&format!("{} ({more})", reading.narrator.trait_name(key)));
        }
        (_, Some(augmented)) => reading.set(key, &augmented.to_string()),
        (_, None) => reading.set(key, rating),
    }
    for specialisation in brackets.iter().filter(|held| held.starts_with(char::is_alphabetic)) {
        reading.leave_out(&format!("{}: {specialisation}", reading.narrator.trait_name(key)));
    }
}

/// A figure that the attributes give anyway is not written, so that it follows if they change.
fn drop_what_follows_from_attributes(sheet: &mut Sheet) {
    let figures = InherentLimit::ALL
        .map(InherentLimit::overridden_by)
        .into_iter()
        .chain(Track::BOTH.map(Trait::boxes));
    for figure in figures.chain([Trait::Initiative]) {
        let mut without = sheet.clone();
        without.traits.retain(|(key, _)| **key != *figure.id());
        let is_the_same = if figure == Trait::Initiative {
            without.initiative() == sheet.initiative()
        } else {
            without.rating(figure) == sheet.rating(figure)
        };
        if is_the_same {
            *sheet = without;
        }
    }
}
