//! Shadowrun's traits and weapons as `key=value`.

use crate::{
    command::{
        Keyword,
        fields::{Field, FieldError, Keys, each, named_trait, needs},
        near_miss,
        notation::{self, Read},
    },
    narrate::{Lang, Narrator, glossary, message_id, say},
    rules::{
        self, DiceKind, Sheet, System, Text, Track, Value, Weapon,
        shadowrun::{Profile, Trait},
    },
};

#[derive(Clone, Copy)]
pub enum WeaponKey {
    Dv,
    Ap,
    Accuracy,
    Skill,
}

pub const WEAPON_KEYS: Keys<WeaponKey> = &[
    (Keyword::Dv, WeaponKey::Dv),
    (Keyword::Ap, WeaponKey::Ap),
    (Keyword::Accuracy, WeaponKey::Accuracy),
    (Keyword::Skill, WeaponKey::Skill),
];

/// What `plain` reads, unless the trait has a form of its own.
pub fn trait_value(
    lang: Lang,
    key: &str,
    field: &Field,
    plain: impl Fn(&str) -> Read<Value>,
) -> Result<Value, FieldError> {
    match Trait::with_id(key) {
        Some(Trait::Initiative) => field.read(lang, message_id!("want-initiative"), |text| {
            plain(text).or_else(|| initiative(text))
        }),
        Some(Trait::Essence) => field.read(lang, message_id!("want-number"), |text| {
            plain(text).or_else(|| decimal(text).map(Ok))
        }),
        Some(Trait::Resting) => field.flag(lang).map(Value::Flag),
        _ => field.read(lang, message_id!("want-number"), plain),
    }
}

/// `12+3d6`.
fn initiative(text: &str) -> Read<Value> {
    let text = text.replace(' ', "");
    let (base, dice) = text.rsplit_once('+')?;
    let Ok((DiceKind::Sum { count: dice, sides: 6 }, 0)) = notation::dice(dice)? else {
        return None;
    };
    Some(notation::number(base)?.map(|base| Value::Initiative { base, dice }))
}

/// `4.85` or `4,85`, to the hundredth.
pub fn decimal(text: &str) -> Option<Value> {
    let number = text
        .trim()
        .replace(',', ".")
        .parse::<f64>()
        .ok()
        .filter(|number| (0.0..1000.0).contains(number))?;
    let hundredths = (number * 100.0).round() as i32;
    Some(if hundredths % 100 == 0 {
        Value::Number(hundredths / 100)
    } else {
        Value::Decimal { hundredths }
    })
}

/// `8P`, `STR+2P`, `(STR+2)P`: the number, whether Strength is added, and the track.
pub fn damage_code(text: &str) -> Option<(i32, bool, Track)> {
    let code: String = text.chars().filter(|c| !" (){}".contains(*c)).collect();
    let (cut, _) = code.char_indices().next_back()?;
    let value = &code[..cut];
    let track = notation::track(&code[cut..])?;
    let (word, number) =
        value.split_at(value.find(|c: char| !c.is_alphabetic()).unwrap_or(value.len()));
    let strength = glossary::traits(System::Shadowrun).find(word) == Some(Trait::Strength.id());
    let number = if number.is_empty() && strength { 0 } else { notation::number(number)?.ok()? };
    (strength || word.is_empty() && number >= 0).then_some((number, strength, track))
}

pub fn weapon(
    narrator: Narrator,
    sheet: &Sheet,
    name: Text,
    fields: &[Field],
) -> Result<Weapon, FieldError> {
    let lang = narrator.lang;
    let old = sheet.weapon(&name);
    let mut profile = match old.map(|old| old.profile) {
        Some(rules::Profile::Shadowrun(profile)) => profile,
        Some(rules::Profile::Fudge(_)) | None => {
            Profile { dv: 0, strength: false, track: Track::Physical, ap: 0, accuracy: None }
        }
    };
    let mut skill = old.and_then(|old| old.skill.clone());
    each(lang, fields, WEAPON_KEYS, |key, field| {
        match key {
            WeaponKey::Dv => {
                (profile.dv, profile.strength, profile.track) =
                    field.read(lang, message_id!("want-damage-code"), |text| {
                        damage_code(text).map(Ok)
                    })?;
            }
            WeaponKey::Ap => {
                profile.ap = field.read(lang, message_id!("want-number"), notation::number)?;
            }
            WeaponKey::Accuracy => profile.accuracy = Some(field.at_least(lang, 1)?),
            WeaponKey::Skill => skill = Some(weapon_skill(narrator, sheet, field)?),
        }
        Ok(())
    })?;
    if old.is_none() {
        needs(lang, fields, &[Keyword::Dv])?;
    }
    Ok(Weapon { name, skill, profile: rules::Profile::Shadowrun(profile) })
}

/// A skill that is built in, or on the sheet.
fn weapon_skill(narrator: Narrator, sheet: &Sheet, field: &Field) -> Result<Text, FieldError> {
    let lang = narrator.lang;
    let traits = glossary::traits(narrator.system);
    let key = named_trait(narrator, field)?;
    if traits.by_id(&key).is_some() || sheet.key(&key).is_some() {
        return Ok(key);
    }
    let nearest = near_miss(&key, traits.terms().map(|term| term.name(lang)));
    Err(lang.suggest(say!(lang, "unknown-trait", text = key), nearest).into())
}
