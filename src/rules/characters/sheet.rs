//! What is written on a character sheet: traits, weapons and notes.

use std::{borrow::Cow, sync::Arc};

use serde::{Deserialize, Serialize};

use super::traits::Traits;
use crate::rules::{
    Gender, Heard, Level, Name, Profile, System, Text, max,
    shadowrun::{BodyType, Extras, elemental_attack},
    text::same,
};

/// What a trait is set to.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(untagged)]
pub enum Value {
    Number(i32),
    Flag(bool),
    Level {
        level: Level,
    },
    Decimal {
        hundredths: i32,
    },
    Initiative {
        base: i32,
        dice: i32,
    },
    Gender {
        gender: Gender,
    },
    BodyType {
        body_type: BodyType,
    },
    /// Attack, Sleaze, Data Processing and Firewall.
    Deck {
        deck: [u8; 4],
    },
}

impl Value {
    /// The whole number that it adds to a roll.
    pub fn number(self) -> i32 {
        let number = match self {
            Self::Number(number) | Self::Initiative { base: number, .. } => number,
            Self::Flag(flag) => flag.into(),
            Self::Level { level } => level.0,
            Self::Decimal { hundredths } => hundredths / 100,
            Self::Gender { .. } | Self::Deck { .. } => 0,
            Self::BodyType { body_type } => body_type.number(),
        };
        number.clamp(-max::NUMBER, max::NUMBER)
    }
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Weapon {
    pub name: Text,
    /// The trait that an attack with it rolls.
    pub skill: Option<Text>,
    pub profile: Profile,
}

/// Words on a sheet, which no rule reads: a gift, a power, a motive.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct SheetNote {
    pub label: Text,
    pub text: Text,
}

/// One thing on a sheet, by its kind and its name.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum SheetItem {
    Trait(Text),
    Weapon(Text),
    Note(Text),
    /// A spell, a bonus or a kind of ammunition.
    Extra(Text),
}

impl SheetItem {
    pub fn name(&self) -> &Text {
        let (Self::Trait(name) | Self::Weapon(name) | Self::Note(name) | Self::Extra(name)) = self;
        name
    }
}

/// Traits and weapons in the order they were written. A built-in trait is keyed by its id, any
/// other by its name as first typed.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Sheet {
    pub traits: Traits,
    pub weapons: Vec<Weapon>,
    #[serde(default, skip_serializing_if = "Extras::is_empty")]
    pub extras: Extras,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub notes: Vec<SheetNote>,
    /// The names of all that a character builder's save brought. The rest is the GM's own.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub imported: Vec<Text>,
}

impl Sheet {
    pub fn value(&self, key: &str) -> Option<Value> {
        self.traits.iter().find(|(name, _)| **name == *key).map(|&(_, value)| value)
    }

    pub fn number(&self, key: &str) -> Option<i32> {
        self.value(key).map(Value::number)
    }

    pub fn gender(&self) -> Option<Gender> {
        if let Value::Gender { gender } = self.value(Gender::KEY)? { Some(gender) } else { None }
    }

    pub fn body_type(&self) -> Option<BodyType> {
        self.traits.body_type()
    }

    /// What sentences need to know of whoever has this sheet and this name.
    pub fn name(&self, text: Text) -> Name {
        let declension = Name::DECLENSION
            .iter()
            .find_map(|label| self.note(label))
            .map(|note| note.text.clone());
        let is_a_thing = self.body_type().is_some_and(BodyType::is_an_icon);
        Name {
            text,
            gender: self.gender(),
            declension,
            is_a_machine: self.is_of_a_machine(),
            is_a_thing,
        }
    }

    pub(in crate::rules) fn learn_its_name(&mut self, heard: &Heard) {
        self.set(&Gender::KEY.into(), Value::Gender { gender: heard.gender });
        if let Some(text) = heard.declension.clone() {
            self.write_note(SheetNote { label: Name::DECLENSION[1].into(), text });
        }
    }

    /// Neither a machine nor a spirit.
    pub fn is_of_a_person(&self) -> bool {
        self.body_type().is_none_or(BodyType::is_a_person)
    }

    pub fn is_of_a_machine(&self) -> bool {
        self.body_type().is_some_and(BodyType::is_a_machine)
    }

    /// Whether there is anything of them to shoot at.
    pub fn has_a_body(&self) -> bool {
        !self.body_type().is_some_and(BodyType::is_bodiless)
    }

    /// How this sheet spells a trait, if it has it.
    pub fn key(&self, name: &str) -> Option<&Text> {
        self.entry(name).map(|(key, _)| key)
    }

    /// A trait by any spelling, with the sheet's own.
    pub fn entry(&self, name: &str) -> Option<&(Text, Value)> {
        self.traits.iter().find(|(key, _)| same(key, name))
    }

    pub fn set(&mut self, key: &Text, value: Value) {
        match self.traits.iter_mut().find(|(name, _)| same(name, key)) {
            Some((_, old)) => *old = value,
            None => self.traits.push((key.clone(), value)),
        }
    }

    pub fn weapon(&self, name: &str) -> Option<&Weapon> {
        self.weapons.iter().find(|weapon| same(&weapon.name, name))
    }

    /// The weapons that are written on the sheet, after any that the character has by nature.
    pub fn weapons_to_hand(&self) -> Cow<'_, [Weapon]> {
        match elemental_attack(self) {
            Some(natural) => [&[natural.into()], &*self.weapons].concat().into(),
            None => Cow::Borrowed(&self.weapons),
        }
    }

    /// The same sheet, with each built-in trait under its id. Formats 1 and 2 stored some as they
    /// were typed, such as "Pain Tolerance".
    pub(in crate::rules) fn with_trait_ids(self: &Arc<Self>, system: System) -> Arc<Self> {
        let mut sheet = self.clone();
        for (index, (key, _)) in self.traits.iter().enumerate() {
            if let Some(id) = system.rules().trait_id(key).filter(|&id| id != &**key) {
                Arc::make_mut(&mut sheet).traits[index].0 = id.into();
            }
        }
        sheet
    }

    /// The names of everything on the sheet.
    pub fn names(&self) -> Vec<Text> {
        let mut names: Vec<_> = self.traits.iter().map(|(key, _)| key.clone()).collect();
        names.extend(self.weapons.iter().map(|weapon| weapon.name.clone()));
        names.extend(self.extras.names());
        names
    }

    /// Everything that can be taken off the sheet. Bonuses that share a name count as one thing.
    pub fn items(&self) -> Vec<SheetItem> {
        let mut items: Vec<_> =
            self.traits.iter().map(|(key, _)| SheetItem::Trait(key.clone())).collect();
        items.extend(self.weapons.iter().map(|weapon| SheetItem::Weapon(weapon.name.clone())));
        items.extend(self.notes.iter().map(|note| SheetItem::Note(note.label.clone())));
        for name in self.extras.names_but_links() {
            let item = SheetItem::Extra(name);
            if !items.contains(&item) {
                items.push(item);
            }
        }
        items
    }

    /// Takes something off the sheet, and says whether it was there. A link goes with its skill.
    pub fn erase(&mut self, item: &SheetItem) -> bool {
        let count = |sheet: &Self| sheet.names().len() + sheet.notes.len();
        let before = count(self);
        match item {
            SheetItem::Trait(name) => {
                self.traits.retain(|(key, _)| !same(key, name));
                self.extras.links.retain(|link| !same(&link.skill, name));
            }
            SheetItem::Weapon(name) => self.weapons.retain(|weapon| !same(&weapon.name, name)),
            SheetItem::Note(label) => self.notes.retain(|note| !same(&note.label, label)),
            SheetItem::Extra(name) => self.extras.erase(name),
        }
        count(self) < before
    }

    /// Gives something a new name in its place. Whatever goes by the old one follows it.
    pub fn relabel(&mut self, item: &SheetItem, new: &Text) {
        let old = item.name();
        let extras = &mut self.extras;
        let mut names: Vec<&mut Text> = vec![];
        match item {
            SheetItem::Trait(_) => {
                names.extend(self.traits.iter_mut().map(|(key, _)| key));
                names.extend(self.weapons.iter_mut().flat_map(|weapon| &mut weapon.skill));
                names.extend(extras.links.iter_mut().map(|link| &mut link.skill));
                names.extend(extras.bonuses.iter_mut().map(|bonus| &mut bonus.to));
            }
            SheetItem::Weapon(_) => {
                names.extend(self.weapons.iter_mut().map(|weapon| &mut weapon.name));
                names.extend(extras.bonuses.iter_mut().map(|bonus| &mut bonus.to));
            }
            SheetItem::Note(_) => names.extend(self.notes.iter_mut().map(|note| &mut note.label)),
            SheetItem::Extra(_) => {
                names.extend(extras.bonuses.iter_mut().map(|bonus| &mut bonus.name));
                names.extend(extras.ammunition.iter_mut().map(|kind| &mut kind.name));
                names.extend(extras.spells.iter_mut().map(|spell| &mut spell.name));
            }
        }
        for name in names.into_iter().filter(|name| same(name, old)) {
            *name = new.clone();
        }
    }

    pub fn note(&self, label: &str) -> Option<&SheetNote> {
        self.notes.iter().find(|note| same(&note.label, label))
    }

    /// Adds a note, in place of any other with the same label.
    pub fn write_note(&mut self, note: SheetNote) {
        match self.notes.iter_mut().find(|old| same(&old.label, &note.label)) {
            Some(old) => old.text = note.text,
            None => self.notes.push(note),
        }
    }

    /// Takes over the notes of the sheet that this one replaces. If this is from a save, it also takes
    /// over whatever else the GM added.
    pub fn keep_additions_to(&mut self, old: &Self) {
        for note in &old.notes {
            if self.note(&note.label).is_none() {
                self.notes.push(note.clone());
            }
        }
        if self.imported.is_empty() {
            return;
        }
        let is_own = |name: &Text| !old.imported.iter().any(|imported| same(imported, name));
        for (key, value) in &old.traits {
            if is_own(key) && self.key(key).is_none() {
                self.traits.push((key.clone(), *value));
            }
        }
        for weapon in &old.weapons {
            if is_own(&weapon.name) && self.weapon(&weapon.name).is_none() {
                self.weapons.push(weapon.clone());
            }
        }
        self.extras.keep_from(&old.extras, is_own);
    }

    pub fn arm(&mut self, weapon: Weapon) {
        match self.weapons.iter_mut().find(|old| same(&old.name, &weapon.name)) {
            Some(old) => *old = weapon,
            None => self.weapons.push(weapon),
        }
    }
}

/// A sheet that `add` makes characters from.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Template {
    pub name: Text,
    pub sheet: Arc<Sheet>,
    /// Copies of the template start hidden.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub hidden: bool,
    /// Hidden copies of the template come into sight when they first attack.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub shows_on_attack: bool,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub side: Option<Text>,
}
