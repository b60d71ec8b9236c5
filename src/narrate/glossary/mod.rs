//! The names of built-in things in both languages. The log stores ids; people see and type these.

mod fudge;
mod shadowrun;

use std::{
    cell::RefCell,
    collections::{BTreeMap, HashMap},
};

pub use fudge::{LADDER, WOUNDS};

use super::Lang;
use crate::rules::{System, text::fold};

/// An id, its English name, its Russian name, and other spellings with commas between.
#[derive(Debug, Clone, Copy)]
pub struct Term(pub &'static str, pub &'static str, pub &'static str, pub &'static str);

impl Term {
    pub fn name(&self, lang: Lang) -> &'static str {
        lang.pick(self.1, self.2)
    }

    pub fn spellings(&self) -> impl Iterator<Item = &'static str> + use<> {
        [self.0, self.1, self.2].into_iter().chain(self.3.split_terminator(','))
    }
}

/// The terms of one kind.
#[derive(Debug, Clone, Copy)]
pub struct Glossary(pub &'static [&'static [Term]]);

/// Ids by folded spelling.
type Index = HashMap<String, &'static str>;

thread_local! {
    /// One for each list of terms, made when it is first searched. A large roster looks up tens of
    /// thousands of words.
    static INDEXES: RefCell<BTreeMap<*const Term, Index>> = const { RefCell::new(BTreeMap::new()) };
}

/// Of two terms with one spelling, the first wins.
fn index(terms: &'static [Term]) -> Index {
    let spellings = |term: &'static Term| term.spellings().map(|word| (fold(word), term.0));
    terms.iter().rev().flat_map(spellings).collect()
}

impl Glossary {
    pub fn terms(self) -> impl Iterator<Item = &'static Term> {
        self.0.iter().copied().flatten()
    }

    pub fn by_id(self, id: &str) -> Option<&'static Term> {
        self.terms().find(|term| term.0 == id)
    }

    /// What to show for a key: a built-in's name, or the key as it is.
    pub fn name(self, lang: Lang, key: &str) -> &str {
        self.by_id(key).map_or(key, |term| term.name(lang))
    }

    /// The id of the built-in that is spelt exactly so.
    pub fn find(self, word: &str) -> Option<&'static str> {
        let word = fold(word);
        INDEXES.with_borrow_mut(|indexes| {
            self.0.iter().find_map(|&terms| {
                let index = indexes.entry(terms.as_ptr()).or_insert_with(|| index(terms));
                index.get(&word).copied()
            })
        })
    }

    /// What to store for a word: a built-in's id, or the word as it is.
    pub fn key(self, word: &str) -> &str {
        self.find(word).unwrap_or(word)
    }
}

/// A weapon's name is a trait's too, since it is rolled when the weapon has no skill.
pub fn traits(system: System) -> Glossary {
    match system {
        System::Fudge => Glossary(&[fudge::TRAITS, FIGHTING, fudge::WEAPONS]),
        System::Shadowrun => Glossary(&[shadowrun::TRAITS, FIGHTING, shadowrun::SKILLS]),
    }
}

pub fn weapons(system: System) -> Glossary {
    match system {
        System::Fudge => Glossary(&[fudge::WEAPONS]),
        System::Shadowrun => Glossary(&[&[UNARMED]]),
    }
}

const UNARMED: Term = Term("unarmed", "bare hands", "Без оружия", "fists,кулаки");

const FIGHTING: &[Term] = &[
    Term("attack", "Attack", "Атака", "atk,аб"),
    Term("defence", "Defence", "Защита", "defense,def,из"),
    Term("armour", "Armour", "Броня", "armor,пз,доспех"),
];

pub const HERBS: Glossary = Glossary(&[&[Term("forest herb", "Forest Herb", "Лесная травка", "")]]);

pub const EFFECTS: Glossary = Glossary(&[&[
    Term("prone", "prone", "лежит", ""),
    Term("arm severed", "arm severed", "рука отрублена", ""),
    Term("arm broken", "arm broken", "рука сломана", ""),
    Term("leg disabled", "leg disabled", "нога не действует", ""),
]]);

pub const SYSTEMS: Glossary = Glossary(&[&[
    Term("fudge", "FUDGE", "FUDGE", "фудге,фадж"),
    Term("shadowrun", "Shadowrun", "Shadowrun", "sr,sr5,шэдоуран,шедоуран"),
]]);

pub const HOUSE_RULES: Glossary = Glossary(&[&[
    Term("glitch", "glitch", "глитч", ""),
    Term("extended", "extended", "продлённые", "продлённый"),
    Term("limits", "limits", "лимиты", ""),
    Term("brackets", "brackets", "скобки", ""),
    Term("wound-table", "wound-table", "таблица-ран", ""),
    Term("wound-week", "wound-week", "срок-раны", ""),
    Term("dying", "dying", "при-смерти", ""),
    Term("fatigue", "fatigue", "усталость", ""),
    Term("fatigue-rest", "fatigue-rest", "отдых", ""),
]]);

pub const SETTINGS: Glossary = Glossary(&[&[
    Term("half", "half", "половина", ""),
    Term("over-half", "over-half", "больше-половины", ""),
    Term("shrinking", "shrinking", "убывают", ""),
    Term("steady", "steady", "постоянные", ""),
    Term("always", "always", "всегда", ""),
    Term("skills", "skills", "навыки", ""),
    Term("table", "table", "стол", ""),
    Term("book", "book", "книга", ""),
    Term("off", "off", "выкл", "no,нет"),
]]);
