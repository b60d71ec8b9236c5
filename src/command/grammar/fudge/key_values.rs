//! FUDGE's traits, weapons and herbs as `key=value`.

use super::armoury;
use crate::{
    command::{
        Keyword,
        key_values::{KeyValue, KeyValueError, Keys, Written, each, named_trait, needs, trait_key},
        reading::notation::{self, Read},
    },
    narrate::{Lang, Narrator, fudge::glossary, message, message_id},
    rules::{
        self, Level, Sheet, Text, Value, Weapon,
        fudge::{Herb, Profile, Trait},
        text::same,
    },
};

#[derive(Clone, Copy)]
pub enum WeaponKey {
    Power,
    Attack,
    Defence,
    Cost,
    Skill,
    By,
    Blade,
    Long,
    Ranged,
}

pub const WEAPON_KEYS: Keys<WeaponKey> = &[
    (Keyword::Power, WeaponKey::Power),
    (Keyword::Attack, WeaponKey::Attack),
    (Keyword::Defence, WeaponKey::Defence),
    (Keyword::Cost, WeaponKey::Cost),
    (Keyword::Skill, WeaponKey::Skill),
    (Keyword::By, WeaponKey::By),
    (Keyword::Blade, WeaponKey::Blade),
    (Keyword::Long, WeaponKey::Long),
    (Keyword::Ranged, WeaponKey::Ranged),
];

#[derive(Clone, Copy)]
pub enum HerbKey {
    Level,
    Speed,
    Doses,
}

pub const HERB_KEYS: Keys<HerbKey> = &[
    (Keyword::Level, HerbKey::Level),
    (Keyword::Speed, HerbKey::Speed),
    (Keyword::Doses, HerbKey::Doses),
];

pub fn is_ladder_word(text: &str) -> bool {
    notation::level(text).is_some()
}

/// The ladder from the top down, unless the trait is a plain count.
pub fn usual_levels(lang: Lang, key: &str) -> Vec<&'static str> {
    let is_a_count =
        [Trait::Armour, Trait::Mass, Trait::Fatigue].iter().any(|count| count.id() == key);
    if is_a_count || glossary::FIGURES.iter().any(|figure| figure.id == key) {
        return vec![];
    }
    glossary::LADDER.iter().rev().map(|rung| rung.name(lang)).collect()
}

/// The keys of the traits that are plain figures, as completion offers them.
pub fn figures(lang: Lang) -> Vec<String> {
    glossary::FIGURES
        .iter()
        .map(|figure| format!("{}=", figure.name(lang).replace(' ', "-")))
        .collect()
}

/// What `plain` reads, or a ladder word.
pub fn trait_value(
    field: &KeyValue,
    plain: impl Fn(&str) -> Read<Value>,
) -> Result<Value, KeyValueError> {
    let level = |text: &str| Some(notation::level(text)?.map(|level| Value::Level { level }));
    field.read(message_id!("want-level"), |text| plain(text).or_else(|| level(text)))
}

/// Reads a FUDGE weapon. One of the armoury needs no more than its name.
pub fn weapon(
    narrator: Narrator,
    sheet: &Sheet,
    name: Text,
    fields: &[KeyValue],
) -> Result<Weapon, KeyValueError> {
    let is_described =
        sheet.weapon(&name).is_some() || fields.iter().any(|field| Keyword::Power.is(&field.key));
    let listed = if is_described { None } else { armoury::find(&name, narrator.lang) };
    let Some((name, figures)) = listed else { return described(narrator, sheet, name, fields) };
    let mut with_it = sheet.clone();
    if sheet.weapon(name).is_none() {
        with_it.arm(described(narrator, sheet, name.into(), &figures)?);
    }
    described(narrator, &with_it, name.into(), fields)
}

/// The weapon of this name on the sheet, changed by `fields`; or else one made of them. Any word may
/// be its skill, since tables make up their own.
fn described(
    narrator: Narrator,
    sheet: &Sheet,
    name: Text,
    fields: &[KeyValue],
) -> Result<Weapon, KeyValueError> {
    let lang = narrator.lang;
    let old = sheet.weapon(&name);
    let known = match old.map(|old| old.profile) {
        Some(rules::Profile::Fudge(profile)) => Some(profile),
        Some(rules::Profile::Shadowrun(_)) | None => Profile::common(&name),
    };
    let mut profile = known.unwrap_or_default();
    let mut skill = old.and_then(|old| old.skill.clone());
    each(lang, fields, WEAPON_KEYS, |key, field| {
        match key {
            WeaponKey::Power => {
                let (arm, power) =
                    field.read(message_id!("want-power"), |text| power(narrator, text))?;
                profile.power = power;
                profile.agile = arm.map_or(profile.agile, |arm| arm == Trait::Agility);
            }
            WeaponKey::Attack => {
                profile.attack = field.read(message_id!("want-number"), notation::number)?;
            }
            WeaponKey::Defence => {
                profile.defence = field.read(message_id!("want-number"), notation::number)?;
            }
            WeaponKey::Cost => profile.cost = Some(field.at_least(0)?),
            WeaponKey::Skill => skill = Some(named_trait(narrator, field)?),
            WeaponKey::By => profile.agile = is_agility(narrator, field)?,
            WeaponKey::Blade => profile.blade = field.flag()?,
            WeaponKey::Long => profile.long = field.flag()?,
            WeaponKey::Ranged => profile.ranged = field.flag()?,
        }
        Ok(())
    })?;
    if known.is_none() && fields.iter().all(|field| !Keyword::Power.is(&field.key)) {
        return Err(message!("bad-weapon-needs-power", name).into());
    }
    Ok(Weapon { name, skill, profile: rules::Profile::Fudge(profile) })
}

pub fn written(narrator: Narrator, name: &str, profile: Profile) -> Vec<Written> {
    let mut fields = vec![(Keyword::Power, profile.power.into())];
    fields.extend((profile.attack != 0).then(|| (Keyword::Attack, profile.attack.into())));
    fields.extend((profile.defence != 0).then(|| (Keyword::Defence, profile.defence.into())));
    fields.extend(profile.cost.map(|cost| (Keyword::Cost, cost.into())));
    fields.extend(
        profile.agile.then(|| (Keyword::By, narrator.trait_name(Trait::Agility.id()).into())),
    );
    // A weapon named like a built-in one starts with that one's qualities when it is loaded. So a
    // quality that it lacks is written too, as `false`.
    let usual = Profile::common(name).unwrap_or_default();
    for (mark, has, usually_has) in [
        (Keyword::Blade, profile.blade, usual.blade),
        (Keyword::Long, profile.long, usual.long),
        (Keyword::Ranged, profile.ranged, usual.ranged),
    ] {
        fields.extend((has || usually_has).then(|| (mark, has.into())));
    }
    fields
}

fn arm(narrator: Narrator, name: &str) -> Option<Trait> {
    let key = trait_key(narrator, name);
    [Trait::Agility, Trait::Strength].into_iter().find(|arm| arm.id() == &*key)
}

/// `2`, or as the text writes it: `Strength+2`, `Agility - 1`, `Strength`.
fn power(narrator: Narrator, text: &str) -> Read<(Option<Trait>, i32)> {
    let (name, figure) =
        text.split_at(text.find(|letter: char| !letter.is_alphabetic()).unwrap_or(text.len()));
    let arm = if name.is_empty() { None } else { Some(arm(narrator, name)?) };
    let power = if figure.is_empty() && arm.is_some() {
        Ok(0)
    } else {
        notation::number(&figure.replace(' ', ""))?
    };
    Some(power.map(|power| (arm, power)))
}

/// Whether a weapon goes by Agility, and not by Strength.
fn is_agility(narrator: Narrator, field: &KeyValue) -> Result<bool, KeyValueError> {
    arm(narrator, field.text())
        .map(|arm| arm == Trait::Agility)
        .ok_or_else(|| field.wrong(message_id!("want-arm")))
}

/// A herb. One of `stock` with its name supplies whatever is not given.
pub fn herb(
    lang: Lang,
    stock: &[Herb],
    name: &str,
    fields: &[KeyValue],
) -> Result<Herb, KeyValueError> {
    let name = Text::from(glossary::HERBS.key(name));
    let old = stock.iter().find(|herb| same(&herb.name, &name));
    let mut herb = old.cloned().unwrap_or(Herb { name, ..Herb::forest() });
    let level =
        |text: &str| notation::level(text).or_else(|| Some(notation::number(text)?.map(Level)));
    each(lang, fields, HERB_KEYS, |key, field| {
        match key {
            HerbKey::Level => herb.level = field.read(message_id!("want-level"), level)?,
            HerbKey::Speed => herb.speed = field.span()?,
            HerbKey::Doses => herb.doses = Some(field.at_least(0)?),
        }
        Ok(())
    })?;
    if old.is_none() {
        needs(lang, fields, &[Keyword::Level, Keyword::Speed])?;
    }
    Ok(herb)
}

/// `doses+=2` or `doses-=1`.
pub fn counts_doses(field: &KeyValue) -> bool {
    field.key.strip_suffix(['+', '-']).is_some_and(|key| Keyword::Doses.is(key))
}

pub fn more_doses(field: &KeyValue) -> Result<i32, KeyValueError> {
    let count = field.at_least(0)?;
    Ok(if field.key.ends_with('-') { -count } else { count })
}
