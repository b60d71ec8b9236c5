//! Russian cases: making them for what we say, and recognising them in what is typed.
//!
//! [`declension`] makes them, by rule. What is typed is only ever held against names that are in the game,
//! so [`forms`] is generous, and [`hearing`] learns from it what the rule would get wrong.
//!
//! The catalogues call the functions that [`add_functions`] names, as in `{ DATIVE($whom) }`. Where
//! one gives up, the message's `.caseless` wording is said in its place.

mod declension;
mod endings;
mod forms;
mod hearing;
mod lexicon;
mod nominatives;

use std::borrow::Cow;

use declension::{decline, decline_thing, gender};
pub use declension::{leads_a_name, plural};
use endings::Case;
use fluent_bundle::{FluentValue, types::FluentType};
pub use forms::{
    are_forms_of_one_word, is_a_form_of, is_a_participle, is_nominative_plural, is_singular,
};
pub use hearing::heard;
use lexicon::WeaponKind;
pub use lexicon::after_a_number;
pub use nominatives::{
    may_be_accusative, nominative_of_a_womans_name, nominative_of_an_object,
    nominatives_after_a_number,
};

use super::catalogue::Bundle;
use crate::rules::{Gender, Name, text::split_number};

/// What a function gives for a word that it cannot decline. No user's text has a control character.
pub(super) const IN_DOUBT: &str = "\u{1}";

/// A name as an argument of a message.
#[derive(Debug, Clone, PartialEq)]
pub(super) struct NameArgument(pub Name);

impl FluentType for NameArgument {
    fn duplicate(&self) -> Box<dyn FluentType + Send> {
        Box::new(self.clone())
    }

    fn as_string(&self, _: &intl_memoizer::IntlLangMemoizer) -> Cow<'static, str> {
        self.0.to_string().into()
    }

    fn as_string_threadsafe(
        &self,
        _: &intl_memoizer::concurrent::IntlLangMemoizer,
    ) -> Cow<'static, str> {
        self.0.to_string().into()
    }
}

fn name_in(arguments: &[FluentValue]) -> Option<Name> {
    match arguments.first()? {
        FluentValue::String(text) => Some((**text).into()),
        FluentValue::Custom(custom) => {
            Some(custom.as_any().downcast_ref::<NameArgument>()?.0.clone())
        }
        FluentValue::Number(_) | FluentValue::None | FluentValue::Error => None,
    }
}

/// The gender of a name, by which a message picks its wording.
fn gender_id(name: &Name) -> String {
    match gender(name) {
        Some(Gender::Masculine) => "masculine".into(),
        Some(Gender::Feminine) => "feminine".into(),
        Some(Gender::Neither) | None => "other".into(),
    }
}

/// The kind of a weapon, by which a message picks its verb.
fn weapon_kind_id(weapon: &Name) -> String {
    match lexicon::weapon_kind(weapon) {
        Some(WeaponKind::Melee | WeaponKind::Unarmed) => "melee".into(),
        Some(WeaponKind::Natural) => "natural".into(),
        Some(WeaponKind::Ranged) | None => "other".into(),
    }
}

/// A weapon that goes by a common noun loses its capital. One with a name of its own keeps it.
fn decline_weapon(weapon: &str, case: Case) -> Option<String> {
    decline_thing(weapon, lexicon::weapon_kind(weapon).is_some(), case)
}

/// «палкой», «из лука». A weapon that cannot be declined is named in brackets.
fn means(weapon: &Name) -> String {
    let phrase = match lexicon::weapon_kind(weapon) {
        Some(WeaponKind::Unarmed) => Some("голыми руками".into()),
        Some(WeaponKind::Ranged) => {
            decline_weapon(weapon, Case::Genitive).map(|name| format!("из {name}"))
        }
        Some(WeaponKind::Melee | WeaponKind::Natural) | None => {
            decline_weapon(weapon, Case::Instrumental)
        }
    };
    phrase.unwrap_or_else(|| format!("({weapon})"))
}

/// A name's nominative and its four other forms, as a sheet holds them.
pub fn forms_of(name: &Name) -> String {
    let stem = Name { text: split_number(name).0.trim_end().into(), ..name.clone() };
    let others = Case::ALL.map(|case| decline(&stem, case).unwrap_or(stem.to_string()));
    format!("{stem}, {}", others.join(", "))
}

type Function = fn(&Name) -> Option<String>;

pub(super) fn add_functions(bundle: &mut Bundle) {
    let functions: [(&str, Function); 9] = [
        ("GENITIVE", |name| decline(name, Case::Genitive)),
        ("DATIVE", |name| decline(name, Case::Dative)),
        ("ACCUSATIVE", |name| decline(name, Case::Accusative)),
        ("INSTRUMENTAL", |name| decline(name, Case::Instrumental)),
        ("THING_INSTRUMENTAL", |thing| decline_thing(thing, true, Case::Instrumental)),
        ("GENDER", |name| Some(gender_id(name))),
        ("WEAPON_ACCUSATIVE", |weapon| decline_weapon(weapon, Case::Accusative)),
        ("WEAPON_MEANS", |weapon| Some(means(weapon))),
        ("WEAPON_KIND", |weapon| Some(weapon_kind_id(weapon))),
    ];
    for (id, function) in functions {
        let added = bundle.add_function(id, move |arguments, _| {
            let text = name_in(arguments).and_then(|name| function(&name));
            text.unwrap_or_else(|| IN_DOUBT.into()).into()
        });
        debug_assert!(added.is_ok(), "{id} is named twice");
    }
}
