//! Shadowrun stat blocks, however they are laid out.
//!
//! Reading goes in steps, and only the first two know anything of layout:
//! 1. `tables` rewrites each table as labelled lines.
//! 2. `pieces` cuts the lines at their labels.
//! 3. `blocks` parts the pieces among the characters.
//! 4. A [`BlockReader`] puts one character's pieces on a sheet.
//!
//! Invariants:
//! - A printed figure is on the sheet, or is named as not matched.
//! - Whatever else is not understood is named. Only a label with nothing after it is dropped.

mod arming;
mod attributes;
mod blocks;
mod derived;
mod devices;
mod figure;
mod gear;
mod labels;
mod pieces;
mod skills;
mod tables;
mod title;
mod weapon_facts;
mod weapons;

use labels::Label;
use pieces::Piece;
use tables::Mismatch;
pub use tables::names_attributes;
use title::Title;

use super::{
    Import, ImportError,
    markup::Line,
    prose,
    reading::{self, Reading},
};
use crate::{
    narrate::{Narrator, message, say},
    rules::{Sheet, SizeLimit, Value, max, shadowrun::Trait},
};

/// The most bytes under one label: enough for a sheet's fill of skills.
const LONGEST_PIECE: usize = 20 * max::SHEET;

/// A text that holds stat blocks, cut into pieces.
pub struct StatBlocks {
    lines: Vec<Line>,
    pieces: Vec<Piece>,
}

impl StatBlocks {
    /// `None` if the lines hold no stat block.
    pub fn find(lines: &[Line]) -> Option<Result<Self, ImportError>> {
        let lines = match tables::rewrite(lines) {
            Ok(lines) => lines,
            Err(Mismatch { line, names, values }) => {
                return Some(Err(ImportError::at(line, message!("block-mismatch", names, values))));
            }
        };
        let pieces = pieces::of(&lines);
        let has_attributes = blocks::runs_of_attributes(&pieces).next().is_some();
        has_attributes.then_some(Ok(Self { lines, pieces }))
    }

    pub fn read(&self, narrator: Narrator) -> Result<Import, ImportError> {
        let mut readings = vec![];
        for block in blocks::find(&self.lines, &self.pieces)? {
            let heading = &self.pieces[block.title];
            let line = self.lines[heading.line].number;
            let is_too_long = |piece: &Piece| piece.text.len() > LONGEST_PIECE;
            if block.pieces.len() > max::SHEET
                || self.pieces[block.pieces.clone()].iter().any(is_too_long)
            {
                return Err(ImportError::at(line, SizeLimit::Sheet.into()));
            }
            let is_labelled = heading.label == Some(Label::Name);
            let title =
                Title::read(&if is_labelled { heading.text.clone() } else { heading.whole() });
            let others = block.pieces.filter(|&index| index != block.title);
            let pieces = self.joined(others.map(|index| &self.pieces[index]));
            let reading = Reading::new(&title.name, line, narrator)?;
            let reading = BlockReader::read(reading, &title, &pieces).ok_or_else(|| {
                ImportError::at(line, message!("block-no-force", name = title.name))
            })?;
            readings.push((reading, title.count));
        }
        reading::import(readings)
    }

    /// The pieces, with each unlabelled one that goes on from another joined to it.
    fn joined<'p>(&self, pieces: impl Iterator<Item = &'p Piece>) -> Vec<Piece> {
        let mut joined: Vec<Piece> = vec![];
        let mut last_line = 0;
        for piece in pieces {
            let follows_closely = piece.line <= std::mem::replace(&mut last_line, piece.line) + 1;
            let line = &self.lines[piece.line];
            if piece.label.is_some() || line.is_heading {
                joined.push(piece.clone());
                continue;
            }
            // A weapon's facts may have lines of their own, under its name and any `+Accessory`.
            if weapon_facts::starts_as_one(&piece.text)
                && let Some(weapon) =
                    joined.iter_mut().rfind(|earlier| !earlier.text.starts_with('+'))
                && !weapon.text.is_empty()
                && weapon.label.is_none_or(|label| label == Label::Weapons)
            {
                weapon.text.extend([", ", &piece.text]);
                continue;
            }
            match joined.last_mut() {
                Some(last)
                    if last.label == Some(Label::Weapons)
                        && !last.text.is_empty()
                        && follows_closely =>
                {
                    let label = Piece { text: String::new(), ..last.clone() };
                    joined.push(Piece { text: piece.text.clone(), ..label });
                }
                Some(last)
                    if line.is_an_item
                        && last.label == Some(Label::Other)
                        && weapons::first_damage(&piece.text).is_none() =>
                {
                    last.text.extend([if last.text.is_empty() { "" } else { ", " }, &piece.text]);
                }
                Some(last) if goes_on(last, piece, follows_closely || line.is_an_item) => {
                    let ends_an_item = last.text.ends_with(|letter: char| !letter.is_alphabetic());
                    let begins_one = line.is_an_item
                        || ends_an_item && piece.text.starts_with(char::is_alphabetic);
                    if !last.text.is_empty() {
                        last.text += if begins_one { ", " } else { " " };
                    }
                    last.text += &piece.text;
                }
                Some(_) | None => joined.push(piece.clone()),
            }
        }
        joined
    }
}

/// Whether an unlabelled piece belongs under the label of the one before it.
fn goes_on(last: &Piece, piece: &Piece, follows_closely: bool) -> bool {
    let is_a_list = matches!(last.label, Some(Label::Skills | Label::SkillPools));
    let names_a_figure = prose::is_among(
        prose::first_word(&piece.text),
        "p,physical,m,mental,s,social,stun,astral,overflow",
    );
    let is_figures = matches!(last.label, Some(Label::Limits | Label::Monitor)) && names_a_figure;
    let is_unlabelled_figures = last.label.is_none()
        && names_a_figure
        && prose::after_label(&last.text, "physical").is_some();
    last.label.is_some() && last.text.is_empty()
        || follows_closely
            && (is_figures
                || is_unlabelled_figures
                || is_a_list && weapons::first_damage(&piece.text).is_none())
}

/// Puts one block's pieces on a sheet. Its methods are in the files of their subjects.
struct BlockReader {
    reading: Reading,
    /// What `F` stands for in the block's formulas.
    force: Option<i32>,
    /// The pieces that are read last, for their weapons and armour.
    gear: Vec<Piece>,
}

impl BlockReader {
    /// `None` if the attributes go by a Force that the block does not give.
    fn read(reading: Reading, title: &Title, pieces: &[Piece]) -> Option<Reading> {
        let printed_force =
            pieces.iter().find(|piece| piece.label == Some(Label::Attribute(Trait::Force)));
        let force = title
            .force
            .or(printed_force.and_then(|piece| Some(figure::read(&piece.text, None)?.0)));
        let needs_force = |piece: &Piece| {
            piece.label.is_some_and(Label::is_an_attribute) && figure::needs_force(&piece.text)
        };
        if force.is_none() && pieces.iter().any(needs_force) {
            return None;
        }
        let mut reader = Self { reading, force, gear: vec![] };
        reader.reading.describe(&title.remarks);
        if let Some(force) = title.force {
            reader.reading.set(Trait::Force.id(), &force.to_string());
        }
        reader.attributes(pieces);
        reader.body_type(title.spirit, pieces);
        for piece in pieces {
            reader.derived(piece, pieces);
            reader.section(piece);
        }
        reader.finish_gear();
        reader.armour_from_soak();
        reader.drop_what_follows();
        reader.reading.is_a_stat_block = true;
        Some(reader.reading)
    }

    /// Reads a piece that is no figure.
    fn section(&mut self, piece: &Piece) {
        match piece.label {
            Some(label @ (Label::Skills | Label::SkillPools)) => {
                let mut items = skills::items(&piece.text);
                items.retain(|item| !self.skill(item, label == Label::SkillPools));
                self.gear(&Piece { text: items.join(", "), ..piece.clone() });
            }
            Some(label) if !label.is_a_section() && label != Label::VehicleFigure => {}
            Some(_) => self.gear(piece),
            None => {
                // A skill with its rating is one wherever it has a line to itself.
                let is_a_skill = piece.text.contains(char::is_numeric)
                    && prose::items(&piece.text).len() == 1
                    && weapons::first_damage(&piece.text).is_none()
                    && self.skill(&piece.text, false);
                if !is_a_skill && !self.unlabelled_figures(piece) {
                    self.gear(piece);
                }
            }
        }
    }

    fn sheet(&self) -> &Sheet {
        &self.reading.character.sheet
    }

    /// The name of the bonus that makes a pool the printed one.
    fn as_printed(&self) -> String {
        say!(self.reading.narrator.lang, "import-as-printed")
    }

    /// Writes a printed figure. Of two that differ the first stands, and the second is named.
    fn set(&mut self, name: Trait, value: Value, piece: &Piece) {
        let key = name.id().into();
        let is_sound = self.reading.narrator.system.facts().check_trait(&key, value).is_ok();
        match self.sheet().value(name.id()) {
            None if is_sound => self.reading.character.sheet.set(&key, value),
            written if written == Some(value) => {}
            written => self.not_matched(piece, written),
        }
    }

    /// Names a printed figure that the sheet does not have, with the one that it has instead.
    fn not_matched(&mut self, piece: &Piece, ours: Option<Value>) {
        let ours = ours.map(|value| self.reading.narrator.lang.value(value));
        self.reading.differs(&piece.whole(), ours.as_deref());
    }

    /// Keeps what stood after a figure, which may be a remark or the start of some gear.
    fn remark_on(&mut self, piece: &Piece, rest: &str) {
        let text = prose::without_punctuation(rest).into();
        self.gear(&Piece { text, label: None, note: String::new(), ..piece.clone() });
    }
}
