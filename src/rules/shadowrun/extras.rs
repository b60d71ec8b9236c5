//! What a sheet holds beyond traits and weapons.

use serde::{Deserialize, Serialize};

use super::{Ammunition, Spell, Trait};
use crate::rules::{Bonus, Part, Text, text::same};

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Extras {
    pub bonuses: Vec<Bonus>,
    pub links: Vec<Link>,
    /// The character's own kinds of ammunition, beside those that anyone may load.
    pub ammunition: Vec<Ammunition>,
    /// The character's own spells. One with the name of a common spell takes its place.
    pub spells: Vec<Spell>,
}

/// What a bonus may be to that is no trait, weapon, spell or named test.
pub mod bonus_to {
    /// The test for surprise.
    pub const SURPRISE: &str = "surprise tests";
    /// Resisting a direct spell, and soaking an indirect one.
    pub const SPELL_RESISTANCE: &str = "spell resistance";
    /// Whatever is rolled with `resist`, such as a toxin.
    pub const RESISTANCE: &str = "resistance tests";
}

/// The attribute that a skill of the character's own is rolled with.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Link {
    pub skill: Text,
    /// The id of the attribute that the skill is rolled with.
    pub attribute: Text,
}

impl Extras {
    pub fn is_empty(&self) -> bool {
        self.count() == 0
    }

    /// The length of the longest of the lists.
    pub fn count(&self) -> usize {
        self.bonuses.len().max(self.links.len()).max(self.ammunition.len()).max(self.spells.len())
    }

    pub fn bonuses_to<'e>(&'e self, key: &'e str) -> impl Iterator<Item = &'e Bonus> {
        self.bonuses.iter().filter(move |bonus| same(&bonus.to, key))
    }

    /// The bonuses that always count, each under its name.
    pub(super) fn parts<'e>(&'e self, key: &'e str) -> impl Iterator<Item = Part> + 'e {
        let permanent = self.bonuses_to(key).filter(|bonus| !bonus.is_situational);
        permanent.map(Bonus::part)
    }

    /// Adds a spell, in place of any other of the same name.
    pub fn learn(&mut self, spell: Spell) {
        match self.spells.iter_mut().find(|old| same(&old.name, &spell.name)) {
            Some(old) => *old = spell,
            None => self.spells.push(spell),
        }
    }

    /// Takes away any bonus, ammunition or spell that has this name.
    pub fn erase(&mut self, name: &str) {
        self.bonuses.retain(|bonus| !same(&bonus.name, name));
        self.ammunition.retain(|kind| !same(&kind.name, name));
        self.spells.retain(|spell| !same(&spell.name, name));
    }

    pub fn linked_attribute(&self, skill: &str) -> Option<Trait> {
        Trait::with_id(&self.links.iter().find(|link| same(&link.skill, skill))?.attribute)
    }

    /// Takes over from an older sheet whatever `is_kept` lets through by its name, unless this has
    /// one of that name.
    pub fn keep_from(&mut self, old: &Self, is_kept: impl Fn(&Text) -> bool) {
        let fresh = self.names();
        let is_kept = |name: &Text| is_kept(name) && !fresh.iter().any(|other| same(other, name));
        self.bonuses.extend(old.bonuses.iter().filter(|bonus| is_kept(&bonus.name)).cloned());
        self.links.extend(old.links.iter().filter(|link| is_kept(&link.skill)).cloned());
        self.ammunition.extend(old.ammunition.iter().filter(|kind| is_kept(&kind.name)).cloned());
        self.spells.extend(old.spells.iter().filter(|spell| is_kept(&spell.name)).cloned());
    }

    pub fn names(&self) -> Vec<Text> {
        let mut names = self.names_but_links();
        names.extend(self.links.iter().map(|link| link.skill.clone()));
        names
    }

    pub fn names_but_links(&self) -> Vec<Text> {
        let mut names: Vec<_> = self.bonuses.iter().map(|bonus| bonus.name.clone()).collect();
        names.extend(self.ammunition.iter().map(|kind| kind.name.clone()));
        names.extend(self.spells.iter().map(|spell| spell.name.clone()));
        names
    }
}
