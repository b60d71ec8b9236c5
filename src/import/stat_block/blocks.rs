//! Where each character's block starts, and which of its pieces is the name.
//!
//! A block is known by its attributes. Its name is looked for above them.

use std::ops::Range;

use super::{labels::Label, pieces::Piece, tables::FEWEST_ATTRIBUTES, weapons};
use crate::{
    import::{ImportError, markup::Line, prose},
    narrate::message,
    rules::{SizeLimit, max},
};

/// Words that describe a character or head a part of their block, and never name them.
const DESCRIPTIONS: &str = "human,elf,dwarf,ork,orc,troll,male,female,professional,rating,pr,force,npc,physical,mental,special,\
    attribute,value,человек,эльф,гном,орк,тролль,мощь";
/// A line of more words is a sentence.
const LONGEST_NAME: usize = 8;

pub struct Block {
    /// The index of the piece that names the character.
    pub title: usize,
    /// The indexes of all the block's pieces.
    pub pieces: Range<usize>,
}

/// Each run of figures that holds enough attributes for a stat block.
pub fn runs_of_attributes(pieces: &[Piece]) -> impl Iterator<Item = Range<usize>> {
    let is_a_figure = |piece: &Piece| piece.label.is_some_and(|label| !label.is_a_section());
    let mut start = 0;
    pieces.chunk_by(move |one, next| is_a_figure(one) && is_a_figure(next)).filter_map(move |run| {
        let at = start..start + run.len();
        start = at.end;
        let attributes = run.iter().filter(|piece| piece.label.is_some_and(Label::is_an_attribute));
        (attributes.count() >= FEWEST_ATTRIBUTES).then_some(at)
    })
}

pub fn find(lines: &[Line], pieces: &[Piece]) -> Result<Vec<Block>, ImportError> {
    let mut blocks: Vec<Block> = vec![];
    let mut earlier = 0..0;
    for run in runs_of_attributes(pieces) {
        let number = lines[pieces[run.start].line].number;
        // Physical and mental attributes may stand apart. Only one that comes again starts a new block.
        if !blocks.is_empty() && !share_an_attribute(&pieces[earlier.clone()], &pieces[run.clone()])
        {
            earlier.end = run.end;
            continue;
        }
        if blocks.len() == max::CHARACTERS {
            return Err(ImportError::at(number, SizeLimit::Characters.into()));
        }
        let is_headed = blocks.last().is_none_or(|last| lines[pieces[last.title].line].is_heading);
        let title = title_among(lines, pieces, earlier.end..=run.start, is_headed)
            .ok_or_else(|| ImportError::at(number, message!("import-no-name")))?;
        let start = blocks.last_mut().map_or(0, |last| {
            last.pieces.end = title;
            title
        });
        blocks.push(Block { title, pieces: start..pieces.len() });
        earlier = run;
    }
    Ok(blocks)
}

fn share_an_attribute(some: &[Piece], others: &[Piece]) -> bool {
    // A Russian letter may stand for either of two attributes, so one that comes again proves nothing.
    let attributes = |pieces: &[Piece]| -> Vec<_> {
        let labels =
            pieces.iter().filter_map(|piece| piece.label).filter(|label| label.is_an_attribute());
        labels.take(max::SHEET).collect()
    };
    let earlier = attributes(some);
    attributes(others).iter().filter(|label| earlier.contains(label)).count() > 1
}

/// A post that was copied from a chat starts with who sent it, and when.
fn has_a_time_of_day(text: &str) -> bool {
    let is_a_time = |bytes: &[u8]| matches!(bytes, [b'0'..=b'9', b':', b'0'..=b'5', b'0'..=b'9']);
    text.as_bytes().windows(4).any(is_a_time)
}

pub fn is_a_description(text: &str) -> bool {
    prose::words(text).all(|(_, word)| prose::is_among(word, DESCRIPTIONS))
}

/// A piece that is labelled as the name, or else the last heading, or else the first line of the last
/// paragraph, or else the last line in capitals, or else the nearest line that may be a name.
fn title_among(
    lines: &[Line],
    pieces: &[Piece],
    among: std::ops::RangeInclusive<usize>,
    is_headed: bool,
) -> Option<usize> {
    let attributes_line = pieces[*among.end()].line;
    let is_labelled = |index: &usize| {
        pieces[*index].label == Some(Label::Name) && !pieces[*index].text.is_empty()
    };
    if let Some(labelled) = among.clone().find(is_labelled) {
        return Some(labelled);
    }
    let line = |index: &usize| &lines[pieces[*index].line];
    let starts_a_paragraph = |index: &usize| {
        let above = pieces[*index].line.checked_sub(1).map(|above| &lines[above]);
        above.is_none_or(Line::is_a_gap) || line(index).is_heading
    };
    let may_be_a_name = |index: &usize| {
        let piece = &pieces[*index];
        let (words, _) = prose::take_brackets(&piece.whole());
        // "Weapons Officer" and "Force 4 Spirit" only start like a label.
        let is_unlabelled = match piece.label {
            None => true,
            Some(label) if piece.is_marked || !starts_a_paragraph(index) => label == Label::Name,
            Some(label) if label.is_a_section() => {
                !words.contains([',', '[']) && !words.contains(char::is_numeric)
            }
            Some(_) => super::title::force_in(&words).is_some(),
        };
        let is_a_sentence = words.split(' ').count() > LONGEST_NAME
            || words.contains(": ") && piece.line != attributes_line;
        is_unlabelled
            && !has_a_time_of_day(&words)
            && (line(index).is_heading || !is_a_sentence)
            && words.contains(char::is_alphabetic)
            && weapons::first_damage(&piece.text).is_none()
    };
    let first_on_its_line =
        |index: &usize| *index == 0 || pieces[*index - 1].line != pieces[*index].line;
    let all: Vec<_> = among.filter(first_on_its_line).filter(may_be_a_name).collect();
    let is_a_name = |index: &usize| !is_a_description(&pieces[*index].whole());
    let last = |fits: &dyn Fn(&usize) -> bool| {
        all.iter().copied().rfind(|index| is_a_name(index) && fits(index))
    };
    let is_in_capitals = |index: &usize| !pieces[*index].text.contains(char::is_lowercase);
    // A foe may be called no more than "Troll".
    let nearest_description = all.iter().copied().rfind(starts_a_paragraph);
    last(&|index| is_headed && line(index).is_heading)
        .or_else(|| last(&starts_a_paragraph))
        .or(nearest_description)
        .or_else(|| last(&is_in_capitals))
        .or_else(|| last(&|_| true))
        .or(all.last().copied())
}
