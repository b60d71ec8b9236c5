//! Weapons that `weapon` gives by name alone, beside those that anyone may use. The figures are ours.
//!
//! A line that gives `power=` describes a whole weapon, and takes nothing from here.

use crate::{
    command::key_values::{KeyValue, name_and_fields},
    narrate::{
        Lang,
        glossary::{Term, term},
    },
};

/// Each weapon's name, and the keys that it stands for.
static WEAPONS: &[(Term, &str)] = &[
    (term("axe", "Axe", "Топор", ""), "power=3 blade=yes"),
    (term("mace", "Mace", "Булава", ""), "power=3"),
    (term("staff", "Staff", "Посох", ""), "power=1 long=yes"),
    (term("dagger", "Dagger", "Кинжал", ""), "power=1 by=agility blade=yes"),
    (term("sling", "Sling", "Праща", ""), "power=1 by=agility ranged=yes"),
    (term("bow", "Bow", "Лук", ""), "power=2 by=agility ranged=yes"),
    (term("crossbow", "Crossbow", "Арбалет", ""), "power=3 by=agility ranged=yes"),
];

pub fn names(lang: Lang) -> impl Iterator<Item = String> {
    WEAPONS.iter().map(move |(name, _)| name.name(lang).into())
}

/// The name on a sheet, and the keys, of the weapon that is spelt exactly so.
pub fn find(typed: &str, lang: Lang) -> Option<(&'static str, Vec<KeyValue>)> {
    let (name, figures) = WEAPONS.iter().find(|(name, _)| name.is(typed))?;
    Some((name.name(lang), name_and_fields(figures).1))
}
