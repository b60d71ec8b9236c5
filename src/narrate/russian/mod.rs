//! Russian cases: making them for what we say, and recognising them in what is typed.
//!
//! The two go opposite ways. A wrong ending is worse than none, so [`declension`] gives up at any
//! doubt. What is typed is only ever held against names that are in the game, so [`forms`] is
//! generous.
//!
//! The catalogues call the functions that [`add_functions`] names, as in `{ DATIVE($whom) }`. Where
//! one gives up, the message's `.caseless` wording is said in its place.

mod declension;
mod forms;
mod lexicon;
mod nominatives;

use std::borrow::Cow;

use declension::{Case, decline, decline_weapon, gender};
use fluent_bundle::{FluentValue, types::FluentType};
pub use forms::{
    are_forms_of_one_word, is_a_form_of, is_a_participle, is_nominative_plural, is_singular,
};
use lexicon::WeaponKind;
pub use nominatives::{
    may_be_accusative, nominative_of_a_womans_name, nominative_of_an_object,
    nominatives_after_a_number,
};

use super::catalogue::Bundle;
use crate::rules::{Gender, Name};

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
        Some(WeaponKind::Ranged) | None => "other".into(),
    }
}

/// "палкой", "из лука". A weapon of no known kind is named in brackets.
fn means(weapon: &Name) -> String {
    let phrase = match lexicon::weapon_kind(weapon) {
        Some(WeaponKind::Unarmed) => Some("голыми руками".into()),
        Some(WeaponKind::Melee) => decline_weapon(weapon, Case::Instrumental),
        Some(WeaponKind::Ranged) => {
            decline_weapon(weapon, Case::Genitive).map(|name| format!("из {name}"))
        }
        None => None,
    };
    phrase.unwrap_or_else(|| format!("({weapon})"))
}

type Function = fn(&Name) -> Option<String>;

pub(super) fn add_functions(bundle: &mut Bundle) {
    let functions: [(&str, Function); 8] = [
        ("GENITIVE", |name| decline(name, Case::Genitive)),
        ("DATIVE", |name| decline(name, Case::Dative)),
        ("ACCUSATIVE", |name| decline(name, Case::Accusative)),
        ("INSTRUMENTAL", |name| decline(name, Case::Instrumental)),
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
