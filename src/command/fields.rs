//! `key=value`, as `add`, `set`, `weapon`, `herb` and `rule` take it, and as files spell it too.

use super::{
    Key, near_miss,
    notation::{self, required},
};
use crate::{
    narrate::{Lang, Narrator, glossary, say},
    rules::{
        Change, HouseRule, Profile, Setting, SettingKind, Shape, Sheet, Span, System, Text, Value,
        Weapon,
        fudge::{self, Herb, Level},
        shadowrun::{self, Track},
        text::fold,
    },
};

/// A value is missing after a bare word such as `blade`.
pub struct Field {
    pub key: String,
    pub value: Option<String>,
}

/// What is wrong, and with which field if any one is to blame.
pub struct Flaw {
    pub field: Option<usize>,
    pub text: String,
}

pub fn weapon_keys(system: System) -> &'static [Key] {
    match system {
        System::Fudge => &[Key::Power, Key::Skill, Key::By, Key::Blade, Key::Long, Key::Ranged],
        System::Shadowrun => &[Key::Dv, Key::Ap, Key::Accuracy, Key::Skill],
    }
}

pub const HERB_KEYS: &[Key] = &[Key::Level, Key::Speed, Key::Doses];

impl Field {
    fn text(&self) -> &str {
        self.value.as_deref().unwrap_or_default().trim()
    }

    /// `what` is a member of the family `want`.
    fn wrong(&self, lang: Lang, what: &str) -> String {
        say!(lang, "bad-value", key = self.key, text = self.text(), what = lang.word("want", &what))
    }

    fn read<T>(
        &self,
        lang: Lang,
        what: &str,
        read: impl Fn(&str) -> notation::Read<T>,
    ) -> Result<T, String> {
        required(read(self.text()), lang, || self.wrong(lang, what))
    }

    fn at_least(&self, lang: Lang, least: i32) -> Result<i32, String> {
        let what = if least > 0 { "positive" } else { "count" };
        self.read(lang, what, |text| {
            notation::number(text).filter(|it| it.is_err() || it.is_ok_and(|it| it >= least))
        })
    }

    fn span(&self, lang: Lang) -> Result<Span, String> {
        Ok(self.read(lang, "span", notation::span)?.span())
    }

    pub fn flag(&self, lang: Lang) -> Result<bool, String> {
        match self.text() {
            _ if self.value.is_none() => Ok(true),
            text if Key::Yes.is(text) || text == "1" => Ok(true),
            text if Key::No.is(text) || text == "0" => Ok(false),
            _ => Err(self.wrong(lang, "flag")),
        }
    }

    fn among(&self, lang: Lang, keys: &[Key]) -> Result<Key, String> {
        keys.iter().copied().find(|key| key.is(&self.key)).ok_or_else(|| {
            let names: Vec<_> = keys.iter().map(|key| key.name(lang)).collect();
            say!(
                lang,
                "with-choices",
                text = say!(lang, "unknown-key", text = self.key),
                names = names.join(", ")
            )
        })
    }

    /// As a change to a character.
    pub fn change(&self, narrator: Narrator) -> Result<Change, String> {
        let lang = narrator.lang;
        let special = self.among(lang, &[Key::Name, Key::Pc, Key::Hidden, Key::Status]);
        match (special, self.key.strip_suffix('+'), self.key.strip_suffix(super::words::is_minus)) {
            (Ok(Key::Pc), ..) => self.flag(lang).map(Change::Pc),
            (Ok(Key::Hidden), ..) => self.flag(lang).map(Change::Hidden),
            _ if self.value.is_none() => Err(say!(lang, "bad-field", text = self.key)),
            (Ok(Key::Name), ..) => Ok(Change::Name(self.text().into())),
            (Ok(_), ..) if Key::Dead.is(self.text()) || Key::Alive.is(self.text()) => {
                Ok(Change::Alive(Key::Alive.is(self.text())))
            }
            (Ok(_), ..) => Err(self.wrong(lang, "status")),
            (_, Some(key), _) => Ok(Change::Count(
                trait_key(narrator, key),
                self.read(lang, "number", notation::number)?,
            )),
            (_, _, Some(key)) => Ok(Change::Count(
                trait_key(narrator, key),
                -self.read(lang, "number", notation::number)?,
            )),
            _ => self.as_trait(narrator).map(|(key, value)| Change::Trait(key, value)),
        }
    }

    pub fn as_trait(&self, narrator: Narrator) -> Result<(Text, Value), String> {
        let (lang, key) = (narrator.lang, trait_key(narrator, &self.key));
        let number = |text: &str| Some(notation::number(text)?.map(Value::Number));
        let flag = |text: &str| {
            (Key::Yes.is(text) || Key::No.is(text)).then(|| Ok(Value::Flag(Key::Yes.is(text))))
        };
        let built_in = glossary::traits(narrator.system).by_id(&key).is_some();
        let plain = |text: &str| number(text).or_else(|| flag(text).filter(|_| !built_in));
        let value = match (narrator.system, &*key) {
            (System::Fudge, _) => self.read(lang, "level", |it| {
                plain(it).or_else(|| Some(notation::level(it)?.map(|level| Value::Level { level })))
            }),
            (System::Shadowrun, "initiative") => {
                self.read(lang, "initiative", |it| number(it).or_else(|| initiative(it)))
            }
            (System::Shadowrun, "essence") => {
                self.read(lang, "number", |it| number(it).or_else(|| decimal(it).map(Ok)))
            }
            (System::Shadowrun, "resting") => self.flag(lang).map(Value::Flag),
            (System::Shadowrun, _) => self.read(lang, "number", plain),
        }?;
        narrator
            .system
            .facts()
            .check_trait(&key, value)
            .map_err(|refusal| lang.refusal(&refusal))?;
        Ok((key, value))
    }

    /// The built-in trait that this key looks like a misspelling of.
    pub fn misspells(&self, narrator: Narrator) -> Option<&'static str> {
        let (traits, weapons) =
            (glossary::traits(narrator.system), glossary::weapons(narrator.system));
        let key = self.key.trim_end_matches(['+', '-']);
        if traits.find(key).is_some() {
            return None;
        }
        let core = traits.terms().filter(|term| weapons.by_id(term.0).is_none());
        near_miss(key, core.flat_map(|term| [term.1, term.2]))
    }

    /// As a house rule.
    pub fn house_rule(&self, narrator: Narrator) -> Result<HouseRule, String> {
        let (lang, kinds) = (narrator.lang, narrator.system.facts().house_rule_kinds());
        let id = glossary::HOUSE_RULES.key(&self.key);
        let Some(&(name, kind)) = kinds.iter().find(|(name, _)| *name == id) else {
            let names: Vec<_> =
                kinds.iter().map(|(name, _)| glossary::HOUSE_RULES.name(lang, name)).collect();
            return Err(say!(
                lang,
                "with-choices",
                text = say!(lang, "unknown-rule", text = self.key),
                names = names.join(", ")
            ));
        };
        let word = glossary::SETTINGS.key(self.text());
        let setting = match kind {
            SettingKind::Either(words) if words.contains(&word) => Setting::Word(word.into()),
            SettingKind::Either(words) => {
                let what = words.map(|word| glossary::SETTINGS.name(lang, word)).join(" / ");
                return Err(say!(lang, "bad-value", key = self.key, text = self.text(), what));
            }
            SettingKind::Span => Setting::Span(self.span(lang)?),
            SettingKind::Count if word == "off" || Key::No.is(word) => Setting::Count(None),
            SettingKind::Count => Setting::Count(Some(self.at_least(lang, 1)?)),
            SettingKind::RisingNumbers => Setting::Numbers(self.read(lang, "table", |text| {
                text.split([',', ' ']).filter(|it| !it.is_empty()).map(notation::number).collect()
            })?),
        };
        let rule = HouseRule::new(name, setting);
        narrator.system.check_rule(&rule).map(|()| rule).map_err(|_| self.wrong(lang, "table"))
    }
}

fn trait_key(narrator: Narrator, key: &str) -> Text {
    glossary::traits(narrator.system).key(key.trim()).into()
}

/// `12+3d6`.
fn initiative(text: &str) -> notation::Read<Value> {
    let text = text.replace(' ', "");
    let (base, dice) = text.rsplit_once('+')?;
    let Ok((Shape::Sum { count: dice, sides: 6 }, 0)) = notation::dice(dice)? else { return None };
    Some(notation::number(base)?.map(|base| Value::Initiative { base, dice }))
}

/// `4.85` or `4,85`, to the hundredth.
pub fn decimal(text: &str) -> Option<Value> {
    let number = text
        .trim()
        .replace(',', ".")
        .parse::<f64>()
        .ok()
        .filter(|it| (0.0..1000.0).contains(it))?;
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
    let (value, track) = (&code[..cut], notation::track(&code[cut..])?);
    let (word, number) =
        value.split_at(value.find(|c: char| !c.is_alphabetic()).unwrap_or(value.len()));
    let strength = glossary::traits(System::Shadowrun).find(word) == Some("strength");
    let number = if number.is_empty() && strength { 0 } else { notation::number(number)?.ok()? };
    (strength || word.is_empty() && number >= 0).then_some((number, strength, track))
}

/// Runs `each` on every field, and blames the one that it fails on.
fn each(
    lang: Lang,
    fields: &[Field],
    keys: &[Key],
    mut each: impl FnMut(Key, &Field) -> Result<(), String>,
) -> Result<(), Flaw> {
    let blame = |(index, field): (usize, &Field)| {
        field
            .among(lang, keys)
            .and_then(|key| each(key, field))
            .map_err(|text| Flaw { field: Some(index), text })
    };
    fields.iter().enumerate().try_for_each(blame)
}

/// A weapon for this sheet. Whatever is not given stays as it was, on the sheet or built in.
pub fn weapon(
    narrator: Narrator,
    sheet: &Sheet,
    name: &str,
    fields: &[Field],
) -> Result<Weapon, Flaw> {
    let (lang, name) = (narrator.lang, Text::from(glossary::weapons(narrator.system).key(name)));
    let old = sheet.weapon(&name);
    let mut skill = old.and_then(|old| old.skill.clone());
    let mut profile = old.map_or_else(|| blank(narrator.system, &name), |old| old.profile);
    each(lang, fields, weapon_keys(narrator.system), |key, field| {
        match (key, &mut profile) {
            (Key::Skill, _) => skill = Some(weapon_skill(narrator, sheet, field)?),
            (Key::Power, Profile::Fudge(it)) => {
                it.power = field.read(lang, "number", notation::number)?;
            }
            (Key::Blade, Profile::Fudge(it)) => it.blade = field.flag(lang)?,
            (Key::Long, Profile::Fudge(it)) => it.long = field.flag(lang)?,
            (Key::Ranged, Profile::Fudge(it)) => it.ranged = field.flag(lang)?,
            (_, Profile::Fudge(it)) => match &*trait_key(narrator, field.text()) {
                arm @ ("agility" | "strength") => it.agile = arm == "agility",
                _ => return Err(field.wrong(lang, "arm")),
            },
            (Key::Ap, Profile::Shadowrun(it)) => {
                it.ap = field.read(lang, "number", notation::number)?;
            }
            (Key::Accuracy, Profile::Shadowrun(it)) => it.accuracy = Some(field.at_least(lang, 1)?),
            (_, Profile::Shadowrun(it)) => {
                (it.dv, it.strength, it.track) =
                    field.read(lang, "damage-code", |text| damage_code(text).map(Ok))?;
            }
        }
        Ok(())
    })?;
    let known = old.is_some()
        || matches!(profile, Profile::Fudge(_)) && fudge::Profile::common(&name).is_some();
    if !known {
        needs(lang, fields, &weapon_keys(narrator.system)[..1])?;
    }
    Ok(Weapon { name, skill, profile })
}

fn blank(system: System, name: &str) -> Profile {
    match system {
        System::Fudge => Profile::Fudge(fudge::Profile::common(name).unwrap_or_default()),
        System::Shadowrun => Profile::Shadowrun(shadowrun::Profile {
            dv: 0,
            strength: false,
            track: Track::Physical,
            ap: 0,
            accuracy: None,
        }),
    }
}

/// FUDGE's skills are whatever the table says; Shadowrun's are a list, and the sheet.
fn weapon_skill(narrator: Narrator, sheet: &Sheet, field: &Field) -> Result<Text, String> {
    let (lang, traits, key) =
        (narrator.lang, glossary::traits(narrator.system), trait_key(narrator, field.text()));
    if fold(&key).is_empty() {
        return Err(field.wrong(lang, "trait"));
    }
    if narrator.system == System::Fudge || traits.by_id(&key).is_some() || sheet.key(&key).is_some()
    {
        return Ok(key);
    }
    Err(lang.suggest(
        say!(lang, "unknown-trait", text = key),
        near_miss(&key, traits.terms().map(|term| term.name(lang))),
    ))
}

fn needs(lang: Lang, fields: &[Field], keys: &[Key]) -> Result<(), Flaw> {
    let missing = keys.iter().find(|key| !fields.iter().any(|field| key.is(&field.key)));
    missing.map_or(Ok(()), |key| {
        Err(Flaw { field: None, text: say!(lang, "bad-missing-key", key = key.name(lang)) })
    })
}

/// A herb. One of `stock` with its name supplies whatever is not given.
pub fn herb(lang: Lang, stock: &[Herb], name: &str, fields: &[Field]) -> Result<Herb, Flaw> {
    let name = Text::from(glossary::HERBS.key(name));
    let old = stock.iter().find(|herb| crate::rules::text::same(&herb.name, &name));
    let mut herb = old.cloned().unwrap_or(Herb { name, ..Herb::forest() });
    each(lang, fields, HERB_KEYS, |key, field| {
        match key {
            Key::Level => {
                herb.level = field.read(lang, "level", |it| {
                    notation::level(it).or_else(|| Some(notation::number(it)?.map(Level)))
                })?;
            }
            Key::Speed => herb.speed = field.span(lang)?,
            _ => herb.doses = Some(field.at_least(lang, 0)?),
        }
        Ok(())
    })?;
    needs(lang, fields, if old.is_some() { &[] } else { &[Key::Level, Key::Speed] })?;
    Ok(herb)
}

pub fn is_ladder_word(text: &str) -> bool {
    notation::level(text).is_some()
}
