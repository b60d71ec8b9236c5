//! What a sheet holds beyond traits and weapons, as a roster spells it and as Tab offers it.

use super::{
    key_values::{modes_of, range_of, without_marks},
    magic::spell_key_values,
};
use crate::{
    command::{
        Keyword,
        grammar::bonuses::as_a_modifier,
        key_values::{KeyValue, KeyValueError, Keys, Written, each, named_trait, needs},
        reading::{notation, parser::Parser},
    },
    narrate::{
        Lang, Narrator, message_id,
        shadowrun::glossary::{BONUS_TARGETS, SPELLS},
    },
    rules::{
        Bonus, Purpose, System, Text, Track,
        shadowrun::{Adjustment, Ammunition, Element, Extras, Limit, Link, Pool, Spell, Trait},
    },
};

#[derive(Debug, Clone, Copy)]
pub enum ExtraKind {
    Bonus,
    Link,
    Ammunition,
    Spell,
}

impl ExtraKind {
    /// Each with the spellings of its key: the English, the Russian, and any others.
    pub const ALL: [(Self, &[&str]); 4] = [
        (Self::Bonus, &["bonus", "бонус", "bonuses", "бонусы"]),
        (Self::Link, &["link", "связь", "links", "связи"]),
        (Self::Ammunition, &["ammunition", "патроны"]),
        (Self::Spell, &["spell", "заклинание", "spells", "заклинания"]),
    ];

    pub fn add(
        self,
        extras: &mut Extras,
        narrator: Narrator,
        name: Text,
        fields: &[KeyValue],
    ) -> Result<(), KeyValueError> {
        match self {
            Self::Bonus => extras.bonuses.push(bonus(narrator, name, fields)?),
            Self::Link => extras.links.push(link(narrator, name, fields)?),
            Self::Ammunition => extras.ammunition.push(ammunition(narrator.lang, &name, fields)?),
            Self::Spell => {
                extras.learn(spell_key_values::spell(narrator.lang, &name, Spell::common, fields)?);
            }
        }
        Ok(())
    }

    /// The name and the fields that [`Self::add`] makes each one from.
    pub fn written(self, extras: &Extras, narrator: Narrator) -> Vec<(&str, Vec<Written>)> {
        match self {
            Self::Bonus => extras
                .bonuses
                .iter()
                .map(|bonus| (&*bonus.name, bonus_written(narrator, bonus)))
                .collect(),
            Self::Link => {
                let attribute =
                    |link: &Link| (Keyword::Attribute, narrator.trait_name(&link.attribute).into());
                extras.links.iter().map(|link| (&*link.skill, vec![attribute(link)])).collect()
            }
            Self::Spell => extras
                .spells
                .iter()
                .map(|spell| {
                    (
                        SPELLS.name(narrator.lang, &spell.name),
                        spell_key_values::written(narrator.lang, spell),
                    )
                })
                .collect(),
            Self::Ammunition => extras
                .ammunition
                .iter()
                .map(|kind| (&*kind.name, ammunition_written(narrator.lang, kind)))
                .collect(),
        }
    }
}

fn bonus(narrator: Narrator, name: Text, fields: &[KeyValue]) -> Result<Bonus, KeyValueError> {
    #[derive(Clone, Copy)]
    enum Key {
        To,
        Dice,
        Situational,
    }
    const KEYS: Keys<Key> = &[
        (Keyword::Towards, Key::To),
        (Keyword::Dice, Key::Dice),
        (Keyword::Level, Key::Dice),
        (Keyword::Situational, Key::Situational),
    ];
    let lang = narrator.lang;
    let mut bonus = Bonus { name, to: Text::default(), dice: 0, is_situational: false };
    each(lang, fields, KEYS, |key, field| {
        match key {
            Key::To => {
                // `armor` is the trait before it is the spell.
                let key = named_trait(narrator, field)?;
                bonus.to = if narrator.system == System::Fudge || Trait::with_id(&key).is_some() {
                    key
                } else {
                    BONUS_TARGETS.key(&key).into()
                };
            }
            Key::Dice => {
                bonus.dice = field.read(message_id!("want-number"), notation::number)?;
            }
            Key::Situational => bonus.is_situational = field.flag()?,
        }
        Ok(())
    })?;
    needs(lang, fields, &[Keyword::Towards, size_of_a_bonus(narrator.system)])?;
    Ok(bonus)
}

/// The key that says how much a bonus adds.
fn size_of_a_bonus(system: System) -> Keyword {
    match system {
        System::Fudge => Keyword::Level,
        System::Shadowrun => Keyword::Dice,
    }
}

fn bonus_written(narrator: Narrator, bonus: &Bonus) -> Vec<Written> {
    let mut fields = vec![
        (Keyword::Towards, narrator.trait_name(&bonus.to).into()),
        (size_of_a_bonus(narrator.system), bonus.dice.into()),
    ];
    fields.extend(bonus.is_situational.then(|| (Keyword::Situational, true.into())));
    fields
}

fn link(narrator: Narrator, skill: Text, fields: &[KeyValue]) -> Result<Link, KeyValueError> {
    let lang = narrator.lang;
    let mut attribute = Text::default();
    each(lang, fields, &[(Keyword::Attribute, ())], |(), field| {
        attribute = named_trait(narrator, field)?;
        let is_an_attribute = Trait::with_id(&attribute).is_some_and(Trait::is_attribute);
        if is_an_attribute { Ok(()) } else { Err(field.wrong(message_id!("want-attribute"))) }
    })?;
    needs(lang, fields, &[Keyword::Attribute])?;
    Ok(Link { skill, attribute })
}

/// `P`, `S`, `S(e)` or `P(fire)`.
pub fn kind_of_damage(text: &str) -> Option<(Track, Element)> {
    let (letter, marks) = without_marks(text);
    Some((notation::track(letter)?, marks.element))
}

pub fn kind_of_damage_written(lang: Lang, track: Track, element: Element) -> String {
    let track = if track == Track::Physical { lang.pick("P", "Ф") } else { lang.pick("S", "О") };
    format!("{track}{}", lang.damage_marks(element, false))
}

/// A number changes the gun's, and `=-5` takes its place.
fn ammunition(lang: Lang, name: &str, fields: &[KeyValue]) -> Result<Ammunition, KeyValueError> {
    #[derive(Clone, Copy)]
    enum Key {
        Dv,
        Ap,
        Type,
        Accuracy,
        Range,
        Modes,
        FlechetteDv,
        FlechetteAp,
    }
    const KEYS: Keys<Key> = &[
        (Keyword::Dv, Key::Dv),
        (Keyword::Ap, Key::Ap),
        (Keyword::Type, Key::Type),
        (Keyword::Accuracy, Key::Accuracy),
        (Keyword::Range, Key::Range),
        (Keyword::Modes, Key::Modes),
        (Keyword::FlechetteDv, Key::FlechetteDv),
        (Keyword::FlechetteAp, Key::FlechetteAp),
    ];
    const NO_CHANGE: (Adjustment, Adjustment) = (Adjustment::By(0), Adjustment::By(0));
    let adjustment = |text: &str| match text.strip_prefix('=') {
        Some(number) => Some(notation::number(number)?.map(Adjustment::To)),
        None => Some(notation::number(text)?.map(Adjustment::By)),
    };
    let mut kind = Ammunition::plain(name);
    each(lang, fields, KEYS, |key, field| {
        match key {
            Key::Dv => kind.dv = field.read(message_id!("want-number"), adjustment)?,
            Key::Ap => kind.ap = field.read(message_id!("want-number"), adjustment)?,
            Key::Accuracy => {
                kind.accuracy = field.read(message_id!("want-number"), notation::number)?;
            }
            Key::Range => kind.range = Some(range_of(lang, field)?),
            Key::Modes => kind.modes = Some(modes_of(field)?),
            Key::FlechetteDv => {
                kind.in_a_flechette_gun.get_or_insert(NO_CHANGE).0 =
                    field.read(message_id!("want-number"), adjustment)?;
            }
            Key::FlechetteAp => {
                kind.in_a_flechette_gun.get_or_insert(NO_CHANGE).1 =
                    field.read(message_id!("want-number"), adjustment)?;
            }
            Key::Type => {
                let (track, element) = field.read(message_id!("want-kind-of-damage"), |text| {
                    kind_of_damage(text).map(Ok)
                })?;
                kind.track = Some(track);
                kind.element = element;
            }
        }
        Ok(())
    })?;
    Ok(kind)
}

fn ammunition_written(lang: Lang, kind: &Ammunition) -> Vec<Written> {
    let value = |adjustment| match adjustment {
        Adjustment::By(change) => toml::Value::from(change),
        Adjustment::To(number) => format!("={number}").into(),
    };
    let mut fields = vec![(Keyword::Dv, value(kind.dv)), (Keyword::Ap, value(kind.ap))];
    fields
        .extend(kind.track.map(|track| {
            (Keyword::Type, kind_of_damage_written(lang, track, kind.element).into())
        }));
    fields.extend((kind.accuracy != 0).then(|| (Keyword::Accuracy, kind.accuracy.into())));
    fields.extend(kind.range.map(|range| (Keyword::Range, lang.weapon_range(range).into())));
    let modes = kind.modes.and_then(|modes| lang.modes(modes));
    fields.extend(modes.map(|modes| (Keyword::Modes, modes.into())));
    if let Some((dv, ap)) = kind.in_a_flechette_gun {
        fields.extend([(Keyword::FlechetteDv, value(dv)), (Keyword::FlechetteAp, value(ap))]);
    }
    fields
}

/// Offers the situational bonuses to a pool's inherent limit, as `limit +3 "Name"`.
pub fn offer_limit_bonuses(parser: &mut Parser, pool: &Pool) {
    let Some(sheet) = parser.sheet(pool.who) else { return };
    let (game, line, limit) = (parser.game, parser.line, Keyword::Limit.name(parser.lang));
    parser.offer(|| {
        let own_limit = pool.gather(game, Purpose::Test).ok().and_then(|ready| ready.limit);
        let Some((Limit::Inherent(inherent), _)) = own_limit else { return vec![] };
        let bonuses = sheet.extras.bonuses_to(inherent.overridden_by().id());
        let changes = bonuses.map(|bonus| format!("{limit} {}", as_a_modifier(bonus)));
        changes.filter(|change| !line.contains(change)).collect()
    });
}
