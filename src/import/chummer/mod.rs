//! A Chummer5a save, `.chum5` or `.chum5lz`. What cannot be understood is listed, never guessed.

mod ammunition;
mod armour;
mod companions;
mod devices;
mod improvements;
mod purse;
mod situational;
mod skill_ids;
mod skills;
mod spells;
mod summary;
mod traits;
mod weapon_pools;
mod weapons;
mod xml;

use std::collections::HashMap;

use improvements::{Improvement, Improvements};
pub use xml::{LARGEST, is_packed, starts_as_a_save};
use xml::{XmlElement, as_a_name};

use super::{Import, ImportError};
use crate::{
    narrate::{Narrator, message},
    rules::{
        Amount, Bonus, Game, Roster, RosterCharacter, Sheet, Text, Track, Value, max,
        shadowrun::Clip,
    },
};

struct SaveReader<'a, 'save> {
    root: XmlElement<'save>,
    /// Every element that has a `guid`.
    by_id: &'a HashMap<&'save str, XmlElement<'save>>,
    improvements: &'a Improvements<'save>,
    narrator: Narrator,
    sheet: Sheet,
    clips: Vec<(Text, Clip)>,
    /// The dice of the focus that adds to all Spellcasting, if there is one.
    focus_on_every_spell: i32,
    checklist: summary::Checklist,
}

/// `game` may have an older sheet of the character, to tell the changes from.
pub fn read(bytes: Vec<u8>, game: &Game, narrator: Narrator) -> Result<Import, ImportError> {
    let xml = xml::unpack(bytes)?;
    let document = xml::parse(&xml)?;
    let root = XmlElement(document.root_element());
    if !root.0.has_tag_name("character") || root.all("attributes/attribute").is_empty() {
        return Err(message!("chummer-not-a-save").into());
    }
    if !matches!(root.text("gameedition"), "" | "SR5") {
        return Err(message!("chummer-edition", edition = root.text("gameedition")).into());
    }
    if is_of_the_fourth_edition(root) {
        return Err(message!("chummer-edition", edition = "SR4").into());
    }
    let name = [root.text("alias"), root.name()].into_iter().find(|name| !name.is_empty());
    let name = as_a_name(name.ok_or_else(|| message!("chummer-nameless"))?);

    let ids = root.0.descendants().filter(|node| node.has_tag_name("guid"));
    let by_id = ids.filter_map(|id| Some((id.text()?, XmlElement(id.parent()?)))).collect();
    let improvements = Improvements::of(root, &by_id);
    let reader = SaveReader {
        root,
        by_id: &by_id,
        improvements: &improvements,
        narrator,
        sheet: Sheet::default(),
        clips: vec![],
        focus_on_every_spell: 0,
        checklist: summary::Checklist::default(),
    };
    Ok(reader.read(name, game))
}

/// The fourth edition's Chummer names no edition. Its saves have ballistic and impact armour, an
/// Initiative attribute, build points, or pages of that edition's book.
fn is_of_the_fourth_edition(root: XmlElement) -> bool {
    let has_its_armour = !root.all("armors/armor/b").is_empty();
    let has_its_attribute = root.all("attributes/attribute").iter().any(|one| one.name() == "INI");
    let has_its_book = || {
        let mut sources = root.0.descendants().filter(|node| node.has_tag_name("source"));
        sources.any(|source| source.text().is_some_and(|book| book.starts_with("SR4")))
    };
    root.text("gameedition").is_empty()
        && (has_its_armour
            || has_its_attribute
            || root.text("buildmethod") == "BP"
            || has_its_book())
}

impl SaveReader<'_, '_> {
    fn read(mut self, name: Text, game: &Game) -> Import {
        self.attributes();
        self.derived();
        let skills = self.skills();
        self.armour();
        self.weapons();
        self.ammunition();
        self.spells();
        self.matrix();
        self.limit_bonuses();
        self.resistance_bonuses();
        self.contacts();
        let purse = self.purse();
        let companions = self.companions(&name);
        for what in self.improvements.not_applied() {
            self.not_applied(&what);
        }
        self.sheet.imported = self.sheet.names();

        let mut summary = summary::sheet(self.narrator, &name, &self.sheet, skills);
        summary.extend(summary::companions(self.narrator, &companions));
        if let Some(old) = game.named(&name) {
            summary.splice(1..1, summary::changes(self.narrator, &old.sheet, &self.sheet));
            summary.extend(purse::differences(
                self.narrator.lang,
                game.ledger.purse(old.id),
                &purse,
            ));
        }
        let character = RosterCharacter {
            name,
            pc: Some(true),
            harm: self.harm(),
            sheet: self.sheet,
            clips: self.clips,
            purse,
            ..RosterCharacter::default()
        };
        Import {
            is_shown_first: false,
            roster: Roster {
                characters: [vec![character], companions].concat(),
                ..Roster::default()
            },
            summary,
            doubts: self.checklist.lines(self.narrator.lang),
        }
    }

    fn harm(&self) -> Vec<Amount> {
        let mut harm = vec![];
        for (track, tag) in [(Track::Physical, "physicalcmfilled"), (Track::Stun, "stuncmfilled")] {
            let filled = self.root.number(tag).filter(|&size| size > 0);
            harm.extend(filled.map(|size| Amount { size, track: Some(track) }));
        }
        harm
    }

    fn warn(&mut self, doubt: &str) {
        summary::add_once(&mut self.checklist.others, doubt);
    }

    fn not_understood(&mut self, what: &str) {
        summary::add_once(&mut self.checklist.not_understood, what);
    }

    fn not_applied(&mut self, what: &str) {
        summary::add_once(&mut self.checklist.not_applied, what);
    }

    fn set(&mut self, key: &str, value: Value) {
        let narrator = self.narrator;
        let key = as_a_name(key);
        let is_sound =
            narrator.system.facts().check_trait(&key, value).is_ok() && key.check_as_name().is_ok();
        if is_sound && self.sheet.traits.len() < max::SHEET {
            self.sheet.set(&key, value);
        } else {
            self.not_understood(&format!(
                "{} {}",
                narrator.trait_name(&key),
                narrator.lang.value(value)
            ));
        }
    }

    fn add_bonus(&mut self, name: &str, to: &str, dice: i32, is_situational: bool) {
        let name = as_a_name(name);
        let bonuses = &mut self.sheet.extras.bonuses;
        if dice != 0 && name.check_as_name().is_ok() && bonuses.len() < max::SHEET {
            bonuses.push(Bonus { name, to: as_a_name(to), dice, is_situational });
        }
    }

    /// Puts an improvement on the sheet as a bonus, which is situational if it has a condition.
    fn add_dice_of(&mut self, improvement: &Improvement, to: &str) {
        improvement.mark_as_applied();
        self.add_bonus(
            &improvement.source,
            to,
            improvement.value,
            !improvement.condition.is_empty(),
        );
    }

    /// The same for all of a kind. Those that always count are stacked, and share one name.
    fn add_stacked_dice(&mut self, kind: &str, to: &str) {
        let improvements = self.improvements;
        let mut names: Vec<_> =
            improvements.apply(kind, "").iter().map(|one| &*one.source).collect();
        names.dedup();
        self.add_bonus(&names.join(", "), to, improvements.total(kind, ""), false);
        for conditional in improvements.of_kind(kind).filter(|one| !one.condition.is_empty()) {
            self.add_dice_of(conditional, to);
        }
    }
}
