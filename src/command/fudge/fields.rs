//! FUDGE's traits, weapons and herbs as `key=value`.

use crate::{
    command::{
        Keyword,
        fields::{Field, FieldError, each, named_trait, needs, trait_key},
        notation::{self, Read},
    },
    narrate::{Lang, Narrator, fudge::glossary, message_id},
    rules::{
        self, Level, Sheet, Text, Value, Weapon,
        fudge::{Herb, Profile, Trait},
        text::same,
    },
};

pub const WEAPON_KEYS: &[Keyword] =
    &[Keyword::Power, Keyword::Skill, Keyword::By, Keyword::Blade, Keyword::Long, Keyword::Ranged];
pub const HERB_KEYS: &[Keyword] = &[Keyword::Level, Keyword::Speed, Keyword::Doses];

pub fn is_ladder_word(text: &str) -> bool {
    notation::level(text).is_some()
}

/// What `plain` reads, or a ladder word.
pub fn trait_value(
    lang: Lang,
    field: &Field,
    plain: impl Fn(&str) -> Read<Value>,
) -> Result<Value, FieldError> {
    let level = |text: &str| Some(notation::level(text)?.map(|level| Value::Level { level }));
    field.read(lang, message_id!("want-level"), |text| plain(text).or_else(|| level(text)))
}

/// Its skill is whatever the table says.
pub fn weapon(
    narrator: Narrator,
    sheet: &Sheet,
    name: Text,
    fields: &[Field],
) -> Result<Weapon, FieldError> {
    let lang = narrator.lang;
    let old = sheet.weapon(&name);
    let known = match old.map(|old| old.profile) {
        Some(rules::Profile::Fudge(profile)) => Some(profile),
        Some(rules::Profile::Shadowrun(_)) | None => Profile::common(&name),
    };
    let mut profile = known.unwrap_or_default();
    let mut skill = old.and_then(|old| old.skill.clone());
    each(lang, fields, WEAPON_KEYS, |key, field| {
        #[expect(clippy::wildcard_enum_match_arm, reason = "any other keyword is refused")]
        match key {
            Keyword::Power => {
                profile.power = field.read(lang, message_id!("want-number"), notation::number)?;
            }
            Keyword::Skill => skill = Some(named_trait(narrator, field)?),
            Keyword::By => profile.agile = is_agility(narrator, field)?,
            Keyword::Blade => profile.blade = field.flag(lang)?,
            Keyword::Long => profile.long = field.flag(lang)?,
            Keyword::Ranged => profile.ranged = field.flag(lang)?,
            _ => return Err(field.unknown(lang, WEAPON_KEYS)),
        }
        Ok(())
    })?;
    if known.is_none() {
        needs(lang, fields, &[Keyword::Power])?;
    }
    Ok(Weapon { name, skill, profile: rules::Profile::Fudge(profile) })
}

/// Whether a weapon goes by Agility, and not by Strength.
fn is_agility(narrator: Narrator, field: &Field) -> Result<bool, FieldError> {
    let key = trait_key(narrator, field.text());
    let named = [Trait::Agility, Trait::Strength].into_iter().find(|arm| arm.id() == &*key);
    named
        .map(|arm| arm == Trait::Agility)
        .ok_or_else(|| field.wrong(narrator.lang, message_id!("want-arm")))
}

/// A herb. One of `stock` with its name supplies whatever is not given.
pub fn herb(lang: Lang, stock: &[Herb], name: &str, fields: &[Field]) -> Result<Herb, FieldError> {
    let name = Text::from(glossary::HERBS.key(name));
    let old = stock.iter().find(|herb| same(&herb.name, &name));
    let mut herb = old.cloned().unwrap_or(Herb { name, ..Herb::forest() });
    let level =
        |text: &str| notation::level(text).or_else(|| Some(notation::number(text)?.map(Level)));
    each(lang, fields, HERB_KEYS, |key, field| {
        #[expect(clippy::wildcard_enum_match_arm, reason = "any other keyword is refused")]
        match key {
            Keyword::Level => herb.level = field.read(lang, message_id!("want-level"), level)?,
            Keyword::Speed => herb.speed = field.span(lang)?,
            Keyword::Doses => herb.doses = Some(field.at_least(lang, 0)?),
            _ => return Err(field.unknown(lang, HERB_KEYS)),
        }
        Ok(())
    })?;
    if old.is_none() {
        needs(lang, fields, &[Keyword::Level, Keyword::Speed])?;
    }
    Ok(herb)
}
