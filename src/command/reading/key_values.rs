//! `key=value`, as `add`, `set`, `weapon`, `herb` and `rule` take it, and as files spell it too.

use super::{
    notation::{self, required},
    words::Word,
};
use crate::{
    command::{Keyword, fudge, near_miss, shadowrun},
    narrate::{
        Lang, Message, MessageId, Narrator,
        glossary::{self, Named},
        message, message_id,
    },
    rules::{
        Change, Gender, HouseRule, Profile, Setting, SettingKind, Sheet, System, Text, TimeSpan,
        Value, Weapon, text::fold,
    },
};

/// A value is missing after a bare word such as `blade`.
#[derive(Clone)]
pub struct KeyValue {
    pub key: String,
    pub value: Option<String>,
}

/// What is wrong, and with which field if any one is to blame.
#[derive(Debug)]
pub struct KeyValueError {
    pub field: Option<usize>,
    pub problem: Message,
}

impl From<Message> for KeyValueError {
    fn from(problem: Message) -> Self {
        Self { field: None, problem }
    }
}

impl KeyValue {
    pub(in crate::command) fn of(word: &Word) -> Self {
        match word.pair() {
            Some((key, value)) => Self { key: key.into(), value: Some(value.into()) },
            None => Self { key: word.text.clone(), value: None },
        }
    }

    pub(in crate::command) fn text(&self) -> &str {
        self.value.as_deref().unwrap_or_default().trim()
    }

    pub(in crate::command) fn wrong(&self, what: MessageId) -> KeyValueError {
        message!("bad-value", key = self.key, text = self.text(), what = message!(what)).into()
    }

    pub(in crate::command) fn read<T>(
        &self,
        what: MessageId,
        read: impl Fn(&str) -> notation::Read<T>,
    ) -> Result<T, KeyValueError> {
        required(read(notation::as_printed(self.text())), || self.wrong(what))
    }

    pub(in crate::command) fn at_least(&self, least: i32) -> Result<i32, KeyValueError> {
        let what = if least > 0 { message_id!("want-positive") } else { message_id!("want-count") };
        self.read(what, |text| {
            notation::number(text)
                .filter(|read| read.is_err() || read.is_ok_and(|number| number >= least))
        })
    }

    pub(in crate::command) fn span(&self) -> Result<TimeSpan, KeyValueError> {
        Ok(self.read(message_id!("want-span"), notation::span)?.span())
    }

    pub fn flag(&self) -> Result<bool, KeyValueError> {
        match self.text() {
            _ if self.value.is_none() => Ok(true),
            text if Keyword::Yes.is(text) || text == "1" => Ok(true),
            text if Keyword::No.is(text) || text == "0" => Ok(false),
            _ => Err(self.wrong(message_id!("want-flag"))),
        }
    }

    /// The error of a key that is none of these.
    fn unknown(&self, lang: Lang, keys: &[Keyword]) -> KeyValueError {
        let text = message!("unknown-key", text = self.key);
        let names: Vec<_> = keys.iter().map(|key| key.name(lang)).collect();
        message!("with-choices", text, names = names.join(", ")).into()
    }

    /// Reads the pair as a change to a character.
    pub fn change(&self, narrator: Narrator) -> Result<Change, KeyValueError> {
        if Keyword::Pc.is(&self.key) {
            return self.flag().map(Change::Pc);
        }
        if Keyword::Hidden.is(&self.key) && Keyword::UntilActs.is(self.text()) {
            return Ok(Change::HiddenUntilActs);
        }
        if Keyword::Hidden.is(&self.key) {
            return self.flag().map(Change::Hidden);
        }
        if Keyword::Offstage.is(&self.key) {
            return self.flag().map(Change::Offstage);
        }
        if self.value.is_none() && self.special_trait(narrator).is_none() {
            return Err(message!("bad-field", text = self.key).into());
        }
        if Keyword::Name.is(&self.key) {
            return Ok(Change::Name(self.text().into()));
        }
        // A number or a level is no side's name, so `side=2` is a trait of the table's own.
        if Keyword::Side.is(&self.key) && self.as_trait(narrator).is_err() {
            return Ok(Change::Side(glossary::SIDES.key(self.text()).into()));
        }
        if Keyword::Status.is(&self.key) {
            let is_alive = Keyword::Alive.is(self.text());
            let is_valid = is_alive || Keyword::Dead.is(self.text());
            return if is_valid {
                Ok(Change::Alive(is_alive))
            } else {
                Err(self.wrong(message_id!("want-status")))
            };
        }
        let step = || self.read(message_id!("want-number"), notation::number);
        if let Some(key) = self.key.strip_suffix('+') {
            return Ok(Change::Count(trait_key(narrator, key), step()?));
        }
        if let Some(key) = self.key.strip_suffix(super::words::is_minus) {
            return Ok(Change::Count(trait_key(narrator, key), -step()?));
        }
        self.as_trait(narrator).map(|(key, value)| Change::Trait(key, value))
    }

    fn gender(&self) -> Option<Gender> {
        Gender::called(self.text()).filter(|_| glossary::GENDER.is(&self.key))
    }

    fn special_trait(&self, narrator: Narrator) -> Option<(Text, Value)> {
        match narrator.system {
            System::Fudge => None,
            System::Shadowrun => shadowrun::key_values::special_trait(self),
        }
    }

    pub fn as_trait(&self, narrator: Narrator) -> Result<(Text, Value), KeyValueError> {
        let lang = narrator.lang;
        if let Some(gender) = self.gender() {
            return Ok((Gender::KEY.into(), Value::Gender { gender }));
        }
        if let Some(special) = self.special_trait(narrator) {
            return Ok(special);
        }
        let key = trait_key(narrator, &self.key);
        let is_rolled = glossary::rolled_traits(narrator.system).by_id(&key).is_some();
        let plain = |text: &str| plain_value(text, is_rolled);
        let value = match narrator.system {
            System::Fudge => fudge::key_values::trait_value(self, plain)?,
            System::Shadowrun => shadowrun::key_values::trait_value(lang, &key, self, plain)?,
        };
        // `Shield=Good` is a skill of the table's own, and not the figure that has that name.
        let is_a_skill = !is_rolled && matches!(value, Value::Level { .. });
        let key = if is_a_skill { self.key.trim().into() } else { key };
        narrator.system.facts().check_trait(&key, value).map_err(Message::from)?;
        Ok((key, value))
    }

    /// The built-in trait that this key looks like a misspelling of.
    pub fn misspells(&self, narrator: Narrator) -> Option<&'static str> {
        let traits = glossary::rolled_traits(narrator.system);
        let weapons = glossary::weapons(narrator.system);
        let key = self.key.trim_end_matches(['+', '-']);
        if glossary::traits(narrator.system).find(key).is_some() {
            return None;
        }
        let core = traits.terms().filter(|term| weapons.by_id(term.id).is_none());
        near_miss(key, core.flat_map(|term| [term.english, term.russian]))
    }

    /// `hidden` or `offstage`, if this key looks like a misspelling of it. Such a slip would show someone
    /// to the players.
    pub fn misspelt_hiding(&self) -> Option<Keyword> {
        let is_meant = |word: &Keyword| {
            !word.is(&self.key) && near_miss(&self.key, word.spellings()).is_some()
        };
        let meant = [Keyword::Hidden, Keyword::Offstage].into_iter().find(is_meant);
        meant.filter(|_| notation::level(self.text()).is_none())
    }

    /// Reads the pair as a house rule.
    pub fn house_rule(&self, narrator: Narrator) -> Result<HouseRule, KeyValueError> {
        let lang = narrator.lang;
        let kinds = narrator.system.facts().house_rule_kinds();
        let id = glossary::HOUSE_RULES.key(&self.key);
        let Some(&(name, kind)) = kinds.iter().find(|(name, _)| *name == id) else {
            let names: Vec<_> =
                kinds.iter().map(|(name, _)| glossary::HOUSE_RULES.name(lang, name)).collect();
            return Err(message!(
                "with-choices",
                text = message!("unknown-rule", text = self.key),
                names = names.join(", ")
            )
            .into());
        };
        let word = glossary::SETTINGS.key(self.text());
        let setting = match kind {
            SettingKind::Either(words) if words.contains(&word) => Setting::Word(word.into()),
            SettingKind::Either(words) => {
                let what = words.map(|word| glossary::SETTINGS.name(lang, word)).join(" / ");
                return Err(message!("bad-value", key = self.key, text = self.text(), what).into());
            }
            SettingKind::Count(_) | SettingKind::SpanOrOff
                if word == "off" || Keyword::No.is(word) =>
            {
                Setting::Count(None)
            }
            SettingKind::Count(Some(own)) if word == own => Setting::Word(own.into()),
            SettingKind::Span | SettingKind::SpanOrOff => Setting::Span(self.span()?),
            SettingKind::Count(_) => Setting::Count(Some(self.at_least(1)?)),
            SettingKind::RisingNumbers => {
                Setting::Numbers(self.read(message_id!("want-table"), |text| {
                    text.split([',', ' '])
                        .filter(|number| !number.is_empty())
                        .map(notation::number)
                        .collect()
                })?)
            }
        };
        let rule = HouseRule::new(name, setting);
        narrator
            .system
            .check_rule(&rule)
            .map(|()| rule)
            .map_err(|_| self.wrong(message_id!("want-table")))
    }
}

/// A number; or yes or no, for a trait that is not built in to be rolled.
fn plain_value(text: &str, is_rolled: bool) -> notation::Read<Value> {
    if !is_rolled && (Keyword::Yes.is(text) || Keyword::No.is(text)) {
        return Some(Ok(Value::Flag(Keyword::Yes.is(text))));
    }
    Some(notation::number(text)?.map(Value::Number))
}

pub fn trait_key(narrator: Narrator, key: &str) -> Text {
    glossary::traits(narrator.system).key(key.trim()).into()
}

/// What completion offers after `key=`, where a few words are all that the key takes.
pub fn usual_values(narrator: Narrator, key: &str) -> Vec<&'static str> {
    let lang = narrator.lang;
    let names = |keywords: &[Keyword]| keywords.iter().map(|word| word.name(lang)).collect();
    if Keyword::Pc.is(key) || Keyword::Offstage.is(key) {
        names(&[Keyword::Yes, Keyword::No])
    } else if Keyword::Hidden.is(key) {
        names(&[Keyword::Yes, Keyword::No, Keyword::UntilActs])
    } else if Keyword::Status.is(key) {
        names(&[Keyword::Dead, Keyword::Alive])
    } else if glossary::GENDER.is(key) {
        Gender::TERMS.iter().map(|gender| gender.name(lang)).collect()
    } else if Keyword::Side.is(key) {
        glossary::SIDES.terms().map(|side| side.name(lang)).collect()
    } else if narrator.system == System::Fudge && !Keyword::Name.is(key) {
        fudge::key_values::usual_levels(lang, &trait_key(narrator, key))
    } else {
        vec![]
    }
}

/// What completion offers of the traits that only some characters have.
pub fn special_traits(narrator: Narrator) -> Vec<String> {
    match narrator.system {
        System::Fudge => fudge::key_values::figures(narrator.lang),
        System::Shadowrun => shadowrun::key_values::special_traits(narrator.lang),
    }
}

/// The attribute that a stat block means by a single letter.
pub fn attribute_of_letter(narrator: Narrator, key: &str) -> Option<&'static str> {
    match narrator.system {
        System::Fudge => None,
        System::Shadowrun => shadowrun::key_values::attribute_of_letter(key),
    }
}

/// The keys that something takes: the word for each, and what it stands for.
pub(in crate::command) type Keys<K> = &'static [(Keyword, K)];

pub(in crate::command) fn keywords<K>(keys: Keys<K>) -> Vec<Keyword> {
    keys.iter().map(|&(word, _)| word).collect()
}

/// Runs `read` on every field, and blames the one that it fails on.
pub(in crate::command) fn each<K: Copy>(
    lang: Lang,
    fields: &[KeyValue],
    keys: Keys<K>,
    mut read: impl FnMut(K, &KeyValue) -> Result<(), KeyValueError>,
) -> Result<(), KeyValueError> {
    for (index, field) in fields.iter().enumerate() {
        let outcome = match keys.iter().find(|(word, _)| word.is(&field.key)) {
            Some(&(_, key)) => read(key, field),
            None => Err(field.unknown(lang, &keywords(keys))),
        };
        outcome.map_err(|error| KeyValueError { field: Some(index), ..error })?;
    }
    Ok(())
}

pub fn weapon_keys(system: System) -> Vec<Keyword> {
    match system {
        System::Fudge => keywords(fudge::key_values::WEAPON_KEYS),
        System::Shadowrun => keywords(shadowrun::key_values::WEAPON_KEYS),
    }
}

/// A weapon for this sheet. Whatever is not given stays as it was, on the sheet or built in.
pub fn weapon(
    narrator: Narrator,
    sheet: &Sheet,
    name: &str,
    fields: &[KeyValue],
) -> Result<Weapon, KeyValueError> {
    let name = Text::from(glossary::weapons(narrator.system).key(name));
    match narrator.system {
        System::Fudge => fudge::key_values::weapon(narrator, sheet, name, fields),
        System::Shadowrun => shadowrun::key_values::weapon(narrator, sheet, name, fields),
    }
}

/// The name of the built-in weapon that a text is some case of, or else the text. Only a Russian name has cases.
pub(in crate::command) fn weapon_in_the_nominative(system: System, typed: &str) -> String {
    let common = glossary::weapons(system).terms().map(|term| term.russian.into());
    let mut known = common.chain(crate::command::grammar::fudge::armoury::names(Lang::Ru));
    known.find(|name: &String| super::names::is_inflected(typed, name)).unwrap_or(typed.into())
}

/// A field as it is written in a file.
pub type Written = (Keyword, toml::Value);

/// The fields that [`weapon`] makes this weapon from.
pub fn weapon_as_fields(narrator: Narrator, weapon: &Weapon) -> Vec<Written> {
    let mut fields = match weapon.profile {
        Profile::Fudge(profile) => fudge::key_values::written(narrator, &weapon.name, profile),
        Profile::Shadowrun(profile) => shadowrun::key_values::written(narrator, profile),
    };
    fields.extend(
        weapon.skill.as_ref().map(|skill| (Keyword::Skill, narrator.trait_name(skill).into())),
    );
    fields
}

/// The key of the trait that a field's value names.
pub(in crate::command) fn named_trait(
    narrator: Narrator,
    field: &KeyValue,
) -> Result<Text, KeyValueError> {
    let key = trait_key(narrator, field.text());
    if fold(&key).is_empty() { Err(field.wrong(message_id!("want-trait"))) } else { Ok(key) }
}

pub(in crate::command) fn needs(
    lang: Lang,
    fields: &[KeyValue],
    keys: &[Keyword],
) -> Result<(), KeyValueError> {
    match keys.iter().find(|key| !fields.iter().any(|field| key.is(&field.key))) {
        Some(missing) => Err(message!("bad-missing-key", key = missing.name(lang)).into()),
        None => Ok(()),
    }
}

/// "Ares Alpha dv=11P ap=-2": the words before the first field are a name.
pub fn name_and_fields(text: &str) -> (String, Vec<KeyValue>) {
    let words: Vec<_> = Word::all(text, 0).collect();
    let (name, fields) =
        words.split_at(words.iter().take_while(|word| word.pair().is_none()).count());
    let name: Vec<_> = name.iter().map(|word| &*word.text).collect();
    (name.join(" "), fields.iter().map(KeyValue::of).collect())
}
