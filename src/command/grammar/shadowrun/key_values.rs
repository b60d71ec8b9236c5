//! Shadowrun's traits and weapons as `key=value`.

use super::{armoury, extras::kind_of_damage_written};
use crate::{
    command::{
        Keyword,
        key_values::{KeyValue, KeyValueError, Keys, Written, each, named_trait, needs},
        near_miss, number,
        reading::notation::{self, Read},
    },
    narrate::{
        Lang, Narrator,
        glossary::{self, Named, Term},
        message, message_id,
        shadowrun::glossary::{
            BODY_TYPES, FLECHETTE_MARK, GRENADES, LETTERS, RANGES, SPECIAL_TRAITS, SPIRIT,
            element_mark,
        },
    },
    rules::{
        self, DiceKind, Sheet, System, Text, Track, Value, Weapon,
        shadowrun::{
            BodyType, Element, Explosive, FiringMode, Modes, Profile, Range, SpiritKind, Trait,
            matrix::IceKind,
        },
    },
};

#[derive(Clone, Copy)]
pub enum WeaponKey {
    Dv,
    Ap,
    Accuracy,
    Skill,
    Modes,
    RecoilCompensation,
    Clip,
    Reach,
    Range,
    Dice,
    Falloff,
    Radius,
    Magical,
}

pub const WEAPON_KEYS: Keys<WeaponKey> = &[
    (Keyword::Dv, WeaponKey::Dv),
    (Keyword::Ap, WeaponKey::Ap),
    (Keyword::Accuracy, WeaponKey::Accuracy),
    (Keyword::Skill, WeaponKey::Skill),
    (Keyword::Modes, WeaponKey::Modes),
    (Keyword::RecoilCompensation, WeaponKey::RecoilCompensation),
    (Keyword::Clip, WeaponKey::Clip),
    (Keyword::Reach, WeaponKey::Reach),
    (Keyword::Range, WeaponKey::Range),
    (Keyword::Dice, WeaponKey::Dice),
    (Keyword::Falloff, WeaponKey::Falloff),
    (Keyword::Radius, WeaponKey::Radius),
    (Keyword::Magical, WeaponKey::Magical),
];

/// What `plain` reads, unless the trait has a form of its own.
pub fn trait_value(
    lang: Lang,
    key: &str,
    field: &KeyValue,
    plain: impl Fn(&str) -> Read<Value>,
) -> Result<Value, KeyValueError> {
    match Trait::with_id(key) {
        Some(Trait::Initiative) => field
            .read(message_id!("want-initiative"), |text| plain(text).or_else(|| initiative(text))),
        Some(Trait::Essence) => field
            .read(message_id!("want-number"), |text| plain(text).or_else(|| decimal(text).map(Ok))),
        Some(Trait::Resting | Trait::Silent | Trait::Licensed) => field.flag().map(Value::Flag),
        Some(Trait::Deck) => field.read(message_id!("want-deck"), |text| deck(text).map(Ok)),
        // With a number these are read as kinds of body and never get here.
        None if key == BodyType::Host(0).key() || key == BodyType::Device(0).key() => {
            field.read(message_id!("want-rating"), |_| None)
        }
        None if SPIRIT.is(key) => field.read(message_id!("want-spirit"), plain).map_err(|error| {
            error
                .problem
                .did_you_mean(near_miss(
                    field.text(),
                    SpiritKind::TERMS.iter().map(|term| term.name(lang)),
                ))
                .into()
        }),
        _ => field.read(message_id!("want-number"), plain),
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

/// `6/5/4/3`, or with spaces or commas between.
pub fn deck(text: &str) -> Option<Value> {
    let parts = text.split(['/', ',', ' ']).filter(|part| !part.is_empty());
    let deck: Vec<u8> = parts.map(|part| part.parse().ok()).collect::<Option<_>>()?;
    Some(Value::Deck { deck: deck.try_into().ok()? })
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

/// What the brackets after a damage code say.
#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub struct DamageMarks {
    pub element: Element,
    pub is_flechette: bool,
}

/// Parts `9S(e)`, `8P (fire)` or `12P(f)` into the code and its marks. A bracket that is no mark stays
/// with the code.
pub fn without_marks(code: &str) -> (&str, DamageMarks) {
    let mut code = code.trim();
    let mut marks = DamageMarks::default();
    while let Some((rest, mark)) = code.strip_suffix(')').and_then(|code| code.rsplit_once('(')) {
        let is_it = |element: &Element| element_mark(*element).is_some_and(|term| term.is(mark));
        if FLECHETTE_MARK.is(mark) {
            marks.is_flechette = true;
        } else if let Some(element) = Element::ALL.into_iter().find(is_it)
            && marks.element == Element::None
        {
            marks.element = element;
        } else {
            break;
        }
        code = rest.trim_end();
    }
    (code, marks)
}

/// `SA/BF/FA`.
pub fn modes(text: &str) -> Option<Modes> {
    let add = |modes: Modes, name| Some(modes.and(Modes::only(FiringMode::called(name)?)));
    text.split('/').try_fold(Modes::default(), add)
}

/// `15`, or `15(c)` with the letter that says how it is loaded.
pub fn clip(text: &str) -> Read<i32> {
    let (rounds, loading) = text.split_once('(').unwrap_or((text, "c)"));
    let is_letters = loading.strip_suffix(')')?.chars().all(char::is_alphabetic);
    notation::number(rounds).filter(|rounds| is_letters && !matches!(rounds, Ok(..=0)))
}

/// A class of weapon, `5/20/40/60`, or for multiples of Strength `2S/4S/6S/10S`.
pub fn range(text: &str) -> Option<Range> {
    if let Some(class) = RANGES.find(text).or_else(|| RANGES.find(text.strip_suffix('s')?)) {
        return Range::of_class(class);
    }
    let strength = ['S', 's', 'С', 'с'];
    let end =
        |text: &str| number(text.trim_end_matches(strength).trim_end_matches(['m', 'м']))?.ok();
    let metres: [i32; 4] = text.split('/').map(end).collect::<Option<Vec<_>>>()?.try_into().ok()?;
    (metres[0] > 0 && metres.is_sorted())
        .then(|| Range { metres, by_strength: text.ends_with(strength) })
}

pub(super) fn modes_of(field: &KeyValue) -> Result<Modes, KeyValueError> {
    field.read(message_id!("want-modes"), |text| modes(text).map(Ok))
}

pub(super) fn range_of(lang: Lang, field: &KeyValue) -> Result<Range, KeyValueError> {
    field.read(message_id!("want-range"), |text| range(text).map(Ok)).map_err(|error| {
        error
            .problem
            .did_you_mean(near_miss(field.text(), RANGES.terms().map(|term| term.name(lang))))
            .into()
    })
}

pub fn attribute_of_letter(key: &str) -> Option<&'static str> {
    let letter = key.to_lowercase().parse::<char>().ok()?;
    LETTERS.iter().find(|(letters, _)| letters.contains(letter)).map(|&(_, attribute)| attribute)
}

pub fn special_traits(lang: Lang) -> Vec<String> {
    let spelt = |term: &Term| term.name(lang).to_lowercase().replace(' ', "-");
    BODY_TYPES
        .iter()
        .map(spelt)
        .chain(SPECIAL_TRAITS.iter().chain([&SPIRIT]).map(|term| spelt(term) + "="))
        .collect()
}

/// A trait that is no plain number: `grunt`, `spirit=fire`, `host=4` or `armour=8H`.
pub fn special_trait(field: &KeyValue) -> Option<(Text, Value)> {
    let key = glossary::traits(System::Shadowrun).key(&field.key);
    if SPIRIT.is(key) {
        return Some((
            key.into(),
            Value::BodyType { body_type: BodyType::Spirit(SpiritKind::called(field.text())?) },
        ));
    }
    let rating = number(field.text()).and_then(Result::ok);
    let icons = [
        rating.map(BodyType::Host),
        rating.map(BodyType::Device),
        IceKind::called(field.text()).map(BodyType::Ice),
    ];
    if let Some(body_type) = icons.into_iter().flatten().find(|icon| icon.key() == key) {
        return Some((key.into(), Value::BodyType { body_type }));
    }
    let body_type = [BodyType::Grunt, BodyType::Drone, BodyType::Vehicle]
        .into_iter()
        .find(|body_type| body_type.key() == key);
    // With a number, such a key is a counter: `drone=2`.
    if let Some(body_type) = body_type
        && number(field.text()).is_none()
        && field.flag().ok()?
    {
        return Some((key.into(), Value::BodyType { body_type }));
    }
    let rating = number(field.text().strip_suffix(['H', 'h', 'У', 'у'])?)?.ok()?;
    let is_armour =
        glossary::traits(System::Shadowrun).find(&field.key) == Some(Trait::Armour.id());
    is_armour.then(|| (Trait::Hardened.id().into(), Value::Number(rating)))
}

pub fn is_a_grenade(name: &str) -> bool {
    GRENADES.find(name).is_some()
}

/// A new weapon that is given no damage comes from the armoury, and `fields` change it.
pub fn weapon(
    narrator: Narrator,
    sheet: &Sheet,
    name: Text,
    fields: &[KeyValue],
) -> Result<Weapon, KeyValueError> {
    let is_described =
        sheet.weapon(&name).is_some() || fields.iter().any(|field| Keyword::Dv.is(&field.key));
    let listed = if is_described { None } else { armoury::find(&name, narrator.lang) };
    let Some((listed, name)) = listed else { return described(narrator, sheet, name, fields) };
    let mut with_it = sheet.clone();
    if sheet.weapon(name).is_none() {
        with_it.arm(described(narrator, sheet, name.into(), &listed.fields())?);
    }
    described(narrator, &with_it, name.into(), fields)
}

/// The weapon of this name on the sheet, changed by `fields`; or else one made of them.
fn described(
    narrator: Narrator,
    sheet: &Sheet,
    name: Text,
    fields: &[KeyValue],
) -> Result<Weapon, KeyValueError> {
    let lang = narrator.lang;
    let old = sheet.weapon(&name);
    // A common grenade needs no more than its name.
    let has_damage = fields.iter().any(|field| Keyword::Dv.is(&field.key));
    let grenade = if has_damage { None } else { GRENADES.find(&name).and_then(Explosive::common) };
    let mut profile = match old.map(|old| old.profile) {
        Some(rules::Profile::Shadowrun(profile)) => profile,
        Some(rules::Profile::Fudge(_)) | None => {
            grenade.map_or(Profile::doing(0, Track::Physical), Profile::from)
        }
    };
    let mut skill = old.and_then(|old| old.skill.clone());
    each(lang, fields, WEAPON_KEYS, |key, field| {
        let is_none = notation::is_a_dash(field.text());
        let count = |least| if is_none { Ok(None) } else { field.at_least(least).map(Some) };
        let signed = || {
            if is_none { Ok(0) } else { field.read(message_id!("want-number"), notation::number) }
        };
        match key {
            WeaponKey::Dv => {
                let (code, marks) = without_marks(field.text());
                (profile.dv, profile.strength, profile.track) =
                    field.read(message_id!("want-damage-code"), |_| damage_code(code).map(Ok))?;
                profile.handling.element = marks.element;
                profile.handling.is_flechette = marks.is_flechette;
            }
            WeaponKey::Ap => profile.ap = signed()?,
            WeaponKey::Accuracy => profile.accuracy = count(1)?,
            WeaponKey::Skill => skill = Some(weapon_skill(narrator, sheet, field)?),
            WeaponKey::Modes if is_none => profile.handling.modes = Modes::default(),
            WeaponKey::Modes => profile.handling.modes = modes_of(field)?,
            WeaponKey::RecoilCompensation => profile.handling.recoil_compensation = count(0)?,
            WeaponKey::Clip if is_none => profile.handling.clip = None,
            WeaponKey::Clip => {
                profile.handling.clip = Some(field.read(message_id!("want-positive"), clip)?);
            }
            WeaponKey::Reach if is_none => profile.handling.reach = None,
            WeaponKey::Reach => profile.handling.reach = Some(signed()?),
            WeaponKey::Range if is_none => profile.handling.range = None,
            WeaponKey::Range => profile.handling.range = Some(range_of(lang, field)?),
            WeaponKey::Dice => profile.handling.dice = signed()?,
            WeaponKey::Falloff if is_none => profile.handling.falloff = None,
            WeaponKey::Falloff => {
                profile.handling.falloff.get_or_insert_default().per_metre = signed()?.abs();
            }
            WeaponKey::Radius => {
                profile.handling.falloff.get_or_insert_default().radius = count(1)?;
            }
            WeaponKey::Magical => profile.handling.is_magical = field.flag()?,
        }
        Ok(())
    })?;
    if old.is_none() && grenade.is_none() {
        needs(lang, fields, &[Keyword::Dv])
            .map_err(|error| message!("with-the-armoury", text = error.problem, name))?;
    }
    Ok(Weapon { name, skill, profile: rules::Profile::Shadowrun(profile) })
}

pub fn written(narrator: Narrator, profile: Profile) -> Vec<Written> {
    let lang = narrator.lang;
    let handling = profile.handling;
    let value = if profile.strength {
        format!("{}{:+}", lang.pick("STR", "Сила"), profile.dv)
    } else {
        profile.dv.to_string()
    };
    let kind = kind_of_damage_written(lang, profile.track, handling.element)
        + &lang.damage_marks(Element::None, handling.is_flechette);
    let mut fields =
        vec![(Keyword::Dv, format!("{value}{kind}").into()), (Keyword::Ap, profile.ap.into())];
    fields.extend(lang.modes(handling.modes).map(|modes| (Keyword::Modes, modes.into())));
    fields.extend(handling.range.map(|range| (Keyword::Range, lang.weapon_range(range).into())));
    let numbers = [
        (Keyword::Accuracy, profile.accuracy),
        (Keyword::RecoilCompensation, handling.recoil_compensation),
        (Keyword::Clip, handling.clip),
        (Keyword::Reach, handling.reach),
        (Keyword::Falloff, handling.falloff.map(|falloff| falloff.per_metre)),
        (Keyword::Radius, handling.falloff.and_then(|falloff| falloff.radius)),
        (Keyword::Dice, Some(handling.dice).filter(|&dice| dice != 0)),
    ];
    fields.extend(numbers.into_iter().filter_map(|(key, number)| Some((key, number?.into()))));
    fields.extend(handling.is_magical.then(|| (Keyword::Magical, true.into())));
    fields
}

/// A skill that is built in, or on the sheet.
fn weapon_skill(
    narrator: Narrator,
    sheet: &Sheet,
    field: &KeyValue,
) -> Result<Text, KeyValueError> {
    let lang = narrator.lang;
    let traits = glossary::rolled_traits(narrator.system);
    let key = named_trait(narrator, field)?;
    if traits.by_id(&key).is_some() || sheet.key(&key).is_some() {
        return Ok(key);
    }
    let nearest = near_miss(&key, traits.terms().map(|term| term.name(lang)));
    Err(message!("unknown-trait", text = key).did_you_mean(nearest).into())
}
