//! A Chummer5a save, `.chum5` or `.chum5lz`. What cannot be understood is listed, never guessed.

mod bonuses;
mod gear;
mod skills;

use std::io::Read;

use bonuses::Bonuses;
use roxmltree::{Document, Node, ParsingOptions};

use super::{Import, ImportError, decode};
use crate::{
    command::{number, shadowrun::fields::decimal},
    narrate::{Narrator, glossary, say},
    rules::{
        Amount, Roster, RosterCharacter, Sheet, Text, Track, Value, max,
        shadowrun::{InherentLimit, MOST_INITIATIVE_DICE, Ratings, Trait},
    },
};

/// Unpacked.
pub const LARGEST: usize = 64 << 20;
/// A real save of several megabytes has about a tenth of this; more would only eat memory.
const MOST_NODES: u32 = 2_000_000;
/// The XML reader recurses, and real saves nest about a dozen deep.
const DEEPEST: usize = 200;

/// A plain `.lzma` stream starts with its usual settings.
pub fn is_packed(bytes: &[u8]) -> bool {
    bytes.starts_with(&[0x5d, 0, 0])
}

/// An element, of which only direct children are read, since `name` and `armor` recur inside gear.
#[derive(Clone, Copy)]
struct Element<'a>(Node<'a, 'a>);

impl<'a> Element<'a> {
    fn all(self, path: &'a str) -> Vec<Self> {
        path.split('/').fold(vec![self], |found, tag| {
            found
                .iter()
                .flat_map(|element| {
                    element.0.children().filter(|child| child.has_tag_name(tag)).map(Self)
                })
                .collect()
        })
    }

    /// Empty if it is not there.
    fn text(self, path: &'a str) -> &'a str {
        self.all(path).first().and_then(|element| element.0.text()).unwrap_or_default().trim()
    }

    /// New saves write whole numbers as decimals.
    fn number(self, path: &'a str) -> Option<i32> {
        let text = self.text(path);
        let whole =
            text.split_once(['.', ',']).filter(|(_, rest)| rest.bytes().all(|digit| digit == b'0'));
        number(whole.map_or(text, |(whole, _)| whole))?.ok()
    }

    /// Old saves write True or False, and new ones a count.
    fn flag(self, path: &'a str) -> Option<bool> {
        let text = self.text(path);
        (!text.is_empty()).then(|| {
            text.eq_ignore_ascii_case("true") || self.number(path).is_some_and(|count| count > 0)
        })
    }
}

struct SaveReader<'a> {
    root: Element<'a>,
    bonuses: Bonuses<'a>,
    narrator: Narrator,
    sheet: Sheet,
    doubts: Vec<String>,
}

fn unpack(bytes: Vec<u8>, narrator: Narrator) -> Result<Vec<u8>, ImportError> {
    if !is_packed(&bytes) {
        return Ok(bytes);
    }
    let mut xml = vec![];
    // The dictionary is sized by the file's own header, so that is bounded too.
    let reader = lzma_rust2::LzmaReader::new_mem_limit(&bytes[..], (LARGEST >> 8) as u32, None);
    let read = reader.and_then(|reader| reader.take(LARGEST as u64 + 1).read_to_end(&mut xml));
    read.map(|_| xml).map_err(|_| say!(narrator.lang, "chummer-packing").into())
}

fn is_too_deep(xml: &str) -> bool {
    let depth = |depth: &mut usize, tag: &str| {
        match tag.bytes().next() {
            Some(b'/') => *depth = depth.saturating_sub(1),
            Some(b'?' | b'!') => {}
            _ => {
                *depth += usize::from(!tag.split_once('>').is_some_and(|(inside, _)| {
                    inside.ends_with('/') && !inside.contains(['"', '\''])
                }));
            }
        }
        Some(*depth)
    };
    xml.split('<').skip(1).scan(0, depth).any(|depth| depth > DEEPEST)
}

pub fn read(bytes: Vec<u8>, narrator: Narrator) -> Result<Import, ImportError> {
    let lang = narrator.lang;
    decode::check_size(&bytes, LARGEST, lang)?;
    let bytes = unpack(bytes, narrator)?;
    decode::check_size(&bytes, LARGEST, lang)?;
    let xml = decode::text(&bytes, lang)?;
    if is_too_deep(&xml) {
        return Err(say!(lang, "chummer-not-a-save").into());
    }
    let options = ParsingOptions { nodes_limit: MOST_NODES, ..ParsingOptions::default() };
    let document = Document::parse_with_options(xml.trim_start(), options).map_err(|error| {
        ImportError::at(
            error.pos().row as usize,
            say!(lang, "chummer-xml", complaint = error.to_string()),
        )
    })?;
    let root = Element(document.root_element());
    if !root.0.has_tag_name("character") || root.all("attributes/attribute").is_empty() {
        return Err(say!(lang, "chummer-not-a-save").into());
    }
    if !matches!(root.text("gameedition"), "" | "SR5") {
        return Err(say!(lang, "chummer-edition", edition = root.text("gameedition")).into());
    }
    SaveReader {
        root,
        bonuses: Bonuses::of(root),
        narrator,
        sheet: Sheet::default(),
        doubts: vec![],
    }
    .finish()
}

impl SaveReader<'_> {
    fn doubt(&mut self, what: &str) {
        let doubt = say!(self.narrator.lang, "chummer-doubt", what = Text::from(what));
        self.doubts.extend(
            (!self.doubts.contains(&doubt) && self.doubts.len() < max::SHEET).then_some(doubt),
        );
    }

    fn set(&mut self, key: &str, value: Value) {
        let key = Text::from(key);
        match self
            .narrator
            .system
            .facts()
            .check_trait(&key, value)
            .and_then(|()| key.check_as_name())
        {
            Ok(()) if self.sheet.traits.len() < max::SHEET => self.sheet.set(&key, value),
            _ => self.doubt(&format!(
                "{} {}",
                self.narrator.trait_name(&key),
                self.narrator.lang.value(value)
            )),
        }
    }

    /// Writes a trait that overrides a formula, if a bonus makes it differ.
    fn adjust(&mut self, name: Trait, formula: i32, bonus: i32) {
        if bonus != 0 {
            self.set(name.id(), Value::Number(formula + bonus));
        }
    }

    fn attributes(&mut self) {
        let root = self.root;
        let wanted = ["BOD", "AGI", "REA", "STR", "WIL", "LOG", "INT", "CHA", "EDG"]
            .map(|name| (name, true));
        let awakened = [("MAG", "magenabled"), ("RES", "resenabled")]
            .map(|(name, flag)| (name, root.flag(flag) == Some(true)));
        for (name, _) in wanted.into_iter().chain(awakened).filter(|(_, wanted)| *wanted) {
            // A shapeshifter has a second set, after the first.
            let found = root
                .all("attributes/attribute")
                .into_iter()
                .find(|attribute| attribute.text("name") == name);
            match found.and_then(|attribute| attribute.number("totalvalue")) {
                Some(value) => {
                    self.set(
                        glossary::traits(self.narrator.system).key(name),
                        Value::Number(value),
                    );
                }
                None => self.doubt(name),
            }
        }
        match decimal(root.text("totaless")) {
            Some(essence) => self.set(Trait::Essence.id(), essence),
            None => self.doubt("ESS"),
        }
    }

    fn derived(&mut self) {
        let root = self.root;
        let base = self.sheet.initiative_base();
        let dice = root.number("initiativedice").unwrap_or(1)
            + self.bonuses.total("InitiativeDice", "")
            + self.bonuses.total("InitiativeDiceAdd", "");
        let bonus = self.bonuses.total("Initiative", "");
        let dice = dice.min(MOST_INITIATIVE_DICE);
        if (bonus, dice) != (0, 1) {
            self.set(Trait::Initiative.id(), Value::Initiative { base: base + bonus, dice });
        }
        let tracks = [
            (Track::Physical, "calculatedvalues/physicalcm", "PhysicalCM"),
            (Track::Stun, "calculatedvalues/stuncm", "StunCM"),
        ];
        for (track, stored, kind) in tracks {
            let formula = self.sheet.boxes(track);
            self.adjust(
                Trait::boxes(track),
                formula,
                root.number(stored)
                    .map_or_else(|| self.bonuses.total(kind, ""), |stored| stored - formula),
            );
        }
        for (limit, kind) in
            InherentLimit::ALL.into_iter().zip(["PhysicalLimit", "MentalLimit", "SocialLimit"])
        {
            self.adjust(
                limit.overridden_by(),
                self.sheet.limit(limit),
                self.bonuses.total(kind, ""),
            );
        }
        self.adjust(
            Trait::EdgeLeft,
            self.sheet.rating(Trait::Edge),
            -root.number("edgeused").unwrap_or(0),
        );
    }

    fn finish(mut self) -> Result<Import, ImportError> {
        let root = self.root;
        let narrator = self.narrator;
        let lang = self.narrator.lang;
        let name =
            [root.text("alias"), root.text("name")].into_iter().find(|name| !name.is_empty());
        let name: String = Text::from(name.ok_or_else(|| say!(lang, "chummer-nameless"))?)
            .chars()
            .take(max::NAME)
            .collect();
        self.attributes();
        self.derived();
        let skills = self.skills();
        self.armour();
        self.weapons();
        for unused in self.bonuses.left_to_the_gm() {
            self.doubts.push(say!(lang, "chummer-bonus", what = Text::from(&*unused)));
        }
        let filled = [(Track::Physical, "physicalcmfilled"), (Track::Stun, "stuncmfilled")];
        let harm = filled.map(|(track, tag)| {
            root.number(tag)
                .filter(|&size| size > 0)
                .map(|size| Amount { size, track: Some(track) })
        });
        let sheet = &self.sheet;
        let mut summary = vec![say!(
            lang,
            "chummer-summary",
            name,
            skills,
            initiative = lang.value(sheet.initiative()),
            armour = sheet.rating(Trait::Armour),
            physical = sheet.boxes(Track::Physical),
            stun = sheet.boxes(Track::Stun)
        )];
        summary.extend(sheet.weapons.iter().map(|weapon| narrator.weapon(weapon)));
        let harm = harm.into_iter().flatten().collect();
        let entrant = RosterCharacter {
            name: name.trim().into(),
            pc: Some(true),
            sheet: self.sheet,
            harm,
            ..RosterCharacter::default()
        };
        Ok(Import {
            roster: Roster { characters: vec![entrant], ..Roster::default() },
            summary,
            doubts: self.doubts,
        })
    }
}
