//! A spell as `key=value`.

use crate::{
    command::{
        Keyword,
        grammar::shadowrun::extras::{kind_of_damage, kind_of_damage_written},
        key_values::{KeyValue, KeyValueError, Keys, Written, each, needs},
        reading::notation::{self, Read},
    },
    narrate::{Lang, glossary::Named, message_id, shadowrun::glossary::SPELLS},
    rules::{
        Track,
        shadowrun::{Category, CombatSpell, Delivery, Element, Spell, SpellKind},
    },
};

#[derive(Clone, Copy)]
pub enum SpellKey {
    Drain,
    Sustained,
    Type,
    Damage,
    Area,
    Category,
    Touch,
}

pub const SPELL_KEYS: Keys<SpellKey> = &[
    (Keyword::Drain, SpellKey::Drain),
    (Keyword::Sustained, SpellKey::Sustained),
    (Keyword::Type, SpellKey::Type),
    (Keyword::Dv, SpellKey::Damage),
    (Keyword::Area, SpellKey::Area),
    (Keyword::Category, SpellKey::Category),
    (Keyword::Touch, SpellKey::Touch),
];

/// `-3`, or as the book prints it: `F-3`, or `F` alone.
pub fn drain(text: &str) -> Read<i32> {
    let text = text.replace(' ', "");
    match text.strip_prefix(['F', 'f', 'М', 'м']) {
        Some("") => Some(Ok(0)),
        Some(change) if change.starts_with(|first: char| first.is_ascii_digit()) => None,
        Some(change) => notation::number(change),
        None => notation::number(&text),
    }
}

/// Whatever is not given stays as it is in the spell that `known` finds under this name.
pub fn spell(
    lang: Lang,
    name: &str,
    known: impl Fn(&str) -> Option<Spell>,
    fields: &[KeyValue],
) -> Result<Spell, KeyValueError> {
    let name = SPELLS.key(name);
    let old = known(name);
    let mut spell = old.clone().unwrap_or_else(|| Spell::named(name));
    let plain = CombatSpell {
        delivery: Delivery::Mana,
        track: Track::Physical,
        element: Element::None,
        is_area: false,
    };
    let mut combat = spell.combat();
    each(lang, fields, SPELL_KEYS, |key, field| {
        match key {
            SpellKey::Drain => spell.drain = field.read(message_id!("want-drain"), drain)?,
            SpellKey::Sustained => spell.is_sustained = field.flag()?,
            SpellKey::Touch => spell.is_touch = field.flag()?,
            SpellKey::Category => {
                spell.category =
                    Some(field.read(message_id!("want-category"), |text| {
                        Category::called(text).map(Ok)
                    })?);
            }
            SpellKey::Type => {
                combat.get_or_insert(plain).delivery = field
                    .read(message_id!("want-delivery"), |text| Delivery::called(text).map(Ok))?;
            }
            SpellKey::Damage => {
                let combat = combat.get_or_insert(plain);
                (combat.track, combat.element) = field
                    .read(message_id!("want-kind-of-damage"), |text| {
                        kind_of_damage(text).map(Ok)
                    })?;
            }
            SpellKey::Area => combat.get_or_insert(plain).is_area = field.flag()?,
        }
        Ok(())
    })?;
    if old.is_none() {
        needs(lang, fields, &[Keyword::Drain])?;
    }
    if let Some(combat) = combat {
        if spell.combat().is_none() {
            needs(lang, fields, &[Keyword::Type])?;
        }
        spell.kind = SpellKind::Combat(combat);
        spell.category.get_or_insert(Category::Combat);
    }
    Ok(spell)
}

pub fn written(lang: Lang, spell: &Spell) -> Vec<Written> {
    let mut fields =
        vec![(Keyword::Drain, spell.drain.into()), (Keyword::Sustained, spell.is_sustained.into())];
    if let Some(CombatSpell { delivery, track, element, is_area }) = spell.combat() {
        let term = delivery.term();
        fields.push((Keyword::Type, term.name(lang).into()));
        fields.push((Keyword::Dv, kind_of_damage_written(lang, track, element).into()));
        fields.push((Keyword::Area, is_area.into()));
    }
    fields.extend(
        spell.category.map(|category| (Keyword::Category, category.term().name(lang).into())),
    );
    fields.extend(spell.is_touch.then(|| (Keyword::Touch, true.into())));
    fields
}
