//! The names of built-in things in both languages. The log stores ids; people see and type these.

use std::{
    cell::RefCell,
    collections::{BTreeMap, HashMap},
};

use super::{Lang, fudge::glossary as fudge, shadowrun::glossary as shadowrun};
use crate::{
    rules::{
        Gender, System,
        shadowrun::Mode,
        side,
        text::{fold, same},
    },
    simulate::Tactic,
};

/// One built-in thing.
#[derive(Debug, Clone, Copy)]
pub struct Term {
    pub id: &'static str,
    pub english: &'static str,
    pub russian: &'static str,
    /// Other spellings, with commas between.
    pub others: &'static str,
}

pub const fn term(
    id: &'static str,
    english: &'static str,
    russian: &'static str,
    others: &'static str,
) -> Term {
    Term { id, english, russian, others }
}

impl Term {
    pub fn name(&self, lang: Lang) -> &'static str {
        lang.pick(self.english, self.russian)
    }

    pub fn is(&self, word: &str) -> bool {
        self.spellings().any(|spelling| same(spelling, word))
    }

    pub fn spellings(&self) -> impl Iterator<Item = &'static str> + use<> {
        [self.id, self.english, self.russian].into_iter().chain(self.others.split_terminator(','))
    }
}

/// An enum whose every value has a term. [`terms!`] implements it.
pub trait Named: Copy + 'static {
    /// Every value, in the order that completion offers them.
    const VALUES: &[Self];
    const TERMS: &[Term];

    fn term(self) -> Term;

    /// The value that is spelt exactly so.
    fn called(word: &str) -> Option<Self> {
        Self::VALUES.iter().copied().find(|value| value.term().is(word))
    }
}

/// Gives each value of an enum its term. The compiler notices a value that is left out.
macro_rules! terms {
    ($(#[$comment:meta])* $type:ty { $($value:ident => $term:expr,)* }) => {
        $(#[$comment])*
        impl $crate::narrate::glossary::Named for $type {
            const VALUES: &[Self] = &[$(Self::$value),*];
            const TERMS: &[Term] = &[$($term),*];

            fn term(self) -> Term {
                match self {
                    $(Self::$value => $term,)*
                }
            }
        }
    };
}
pub(super) use terms;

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
    let spellings = |term: &'static Term| term.spellings().map(|word| (fold(word), term.id));
    terms.iter().rev().flat_map(spellings).collect()
}

impl Glossary {
    pub fn terms(self) -> impl Iterator<Item = &'static Term> {
        self.0.iter().copied().flatten()
    }

    pub fn by_id(self, id: &str) -> Option<&'static Term> {
        self.terms().find(|term| term.id == id)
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

/// Every built-in trait. A sheet keeps each under its id.
pub fn traits(system: System) -> Glossary {
    match system {
        System::Fudge => Glossary(&[fudge::TRAITS, FIGHTING, fudge::WEAPONS, fudge::FIGURES]),
        System::Shadowrun => Glossary(&[
            shadowrun::TRAITS,
            FIGHTING,
            shadowrun::SKILLS,
            shadowrun::SKILL_GROUPS,
            shadowrun::SPECIAL_TRAITS,
            shadowrun::BODY_TYPES,
            &[shadowrun::SPIRIT],
        ]),
    }
}

/// The built-in traits that anyone can roll, whether they are on the sheet or not. In FUDGE a
/// weapon's name is one, since it is rolled when the weapon has no skill.
pub fn rolled_traits(system: System) -> Glossary {
    match system {
        System::Fudge => Glossary(&[fudge::TRAITS, FIGHTING, fudge::WEAPONS]),
        System::Shadowrun => Glossary(&[shadowrun::TRAITS, FIGHTING, shadowrun::SKILLS]),
    }
}

pub fn weapons(system: System) -> Glossary {
    match system {
        System::Fudge => Glossary(&[fudge::WEAPONS]),
        System::Shadowrun => Glossary(&[&[UNARMED, shadowrun::ELEMENTAL_ATTACK]]),
    }
}

pub const UNARMED: Term =
    term("unarmed", "bare hands", "Без оружия", "fists,кулаки,кулак,голые руки");

const FIGHTING: &[Term] = &[
    term("attack", "Attack", "Атака", "atk,аб"),
    term("defence", "Defence", "Защита", "defense,def,из"),
    term("armour", "Armour", "Броня", "armor,пз,доспех"),
];

pub const EFFECTS: Glossary = Glossary(&[shadowrun::EFFECTS, fudge::EFFECTS]);

/// Every effect that has a name in each language. Of these only [`EFFECTS`] are recognised when
/// typed: any other label is kept as it was typed.
pub const NAMED_EFFECTS: Glossary = Glossary(&[
    shadowrun::EFFECTS,
    fudge::EFFECTS,
    STATES,
    shadowrun::DRUGS,
    shadowrun::CRASHES,
    Mode::TERMS,
    shadowrun::SPELL_TERMS,
]);

const STATES: &[Term] = &[
    term("surprised", "surprised", "врасплох", ""),
    term("running", "running", "бежит", ""),
    term("shocked", "shocked", "удар током", ""),
    term("link-locked", "link-locked", "захват канала", ""),
    term("dumpshock", "dumpshock", "шок выброса", ""),
    term("suppressed", "suppressed", "под огнём", ""),
];

pub const SYSTEMS: Glossary = Glossary(&[&[
    term("fudge", "FUDGE", "FUDGE", "фудге,фадж"),
    term("shadowrun", "Shadowrun", "Shadowrun", "sr,sr5,шэдоуран,шедоуран"),
]]);

pub const HOUSE_RULES: Glossary = Glossary(&[shadowrun::HOUSE_RULES, fudge::HOUSE_RULES]);

pub const SETTINGS: Glossary = Glossary(&[
    shadowrun::SETTINGS,
    fudge::SETTINGS,
    &[
        term("off", "off", "выкл", "no,нет"),
        term("constitution", "constitution", "телосложение", ""),
    ],
]);

terms! {
    Tactic {
        Random => term("random", "random", "случайно", "наугад"),
        Focus => term("focus", "focus", "добивать", "фокус"),
        Spread => term("spread", "spread", "врозь", "поровну"),
    }
}

pub const SIDES: Glossary = Glossary(&[&[
    term(side::PARTY, "party", "отряд", "players,pcs,партия,игроки"),
    term(side::FOES, "foes", "враги", "foe,enemy,enemies,враг,противники"),
    term(side::NONE, "none", "нейтральные", "нейтрал,никакая"),
]]);

pub fn effect_name(lang: Lang, label: &str) -> &str {
    NAMED_EFFECTS.name(lang, label)
}

/// The key of a gender on a sheet. With any other value it is a trait of the table's own.
pub const GENDER: Term = term(Gender::KEY, "gender", "пол", "sex,род");

terms! {
    Gender {
        Masculine => term("m", "male", "мужской", "masculine,he,м,муж,он"),
        Feminine => term("f", "female", "женский", "feminine,she,ж,жен,она"),
        Neither => term("n", "neither", "несклоняемое", "other,they,it,н,нескл"),
    }
}

/// The months of the Gregorian calendar.
pub const MONTHS: Glossary = Glossary(&[&[
    term("January", "January", "января", "январь"),
    term("February", "February", "февраля", "февраль"),
    term("March", "March", "марта", "март"),
    term("April", "April", "апреля", "апрель"),
    term("May", "May", "мая", "май"),
    term("June", "June", "июня", "июнь"),
    term("July", "July", "июля", "июль"),
    term("August", "August", "августа", "август"),
    term("September", "September", "сентября", "сентябрь"),
    term("October", "October", "октября", "октябрь"),
    term("November", "November", "ноября", "ноябрь"),
    term("December", "December", "декабря", "декабрь"),
]]);

pub const WEEKDAYS: Glossary = Glossary(&[&[
    term("Monday", "Mon", "Пн", "понедельник"),
    term("Tuesday", "Tue", "Вт", "вторник"),
    term("Wednesday", "Wed", "Ср", "среда"),
    term("Thursday", "Thu", "Чт", "четверг"),
    term("Friday", "Fri", "Пт", "пятница"),
    term("Saturday", "Sat", "Сб", "суббота"),
    term("Sunday", "Sun", "Вс", "воскресенье"),
]]);
