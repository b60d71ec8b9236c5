//! A roster: a party, templates, herbs, house rules, a calendar and a field,
//! with the keys of `add` and `weapon`.

use std::collections::HashSet;

use super::{
    ImportError,
    document::{self, Item, Node, Spellings},
};
use crate::{
    command::{
        Keyword, fudge, is_a_dash,
        key_values::{self, KeyValue, KeyValueError},
        near_miss, number,
        shadowrun::extras::ExtraKind,
    },
    narrate::{Lang, Narrator, glossary, message},
    rules::{
        Change, Game, HouseRule, Roster, RosterCharacter, SheetNote, SizeLimit, System, Text, max,
        shadowrun::Extras,
        text::{fold, same},
    },
};

pub(super) const SYSTEM: Spellings = &["system", "система"];
pub(super) const CHARACTER: Spellings = &["character", "персонаж", "characters", "персонажи"];
pub(super) const HERB: Spellings = &["herb", "трава", "herbs", "травы"];
pub(super) const CALENDAR: Spellings = &["calendar", "календарь"];
pub(super) const FIELD: Spellings = &["field", "поле"];
pub(super) const HARD: Spellings = &["hard", "сложные"];
pub(super) const RULES: Spellings = &["rules", "правила", "house-rules"];
pub(super) const TEMPLATE: Spellings = &["template", "шаблон"];
pub(super) const WEAPON: Spellings = &["weapon", "оружие", "weapons"];
/// Holds a sheet's notes, each under its label.
pub(super) const ABOUT: Spellings = &["about", "описание"];
/// Holds traits whose names would otherwise be taken for misspellings or keywords.
pub(super) const TRAITS: Spellings = &["traits", "черты"];

pub fn read(text: &str, game: &Game, narrator: Narrator) -> Result<Roster, ImportError> {
    let lang = narrator.lang;
    let items = document::parse_text(text)?;
    check_system(&items, narrator)?;
    let mut roster = Roster::default();
    let mut names = HashSet::new();
    for item in &items {
        if item.is(CHARACTER) {
            check_count(item)?;
            for character in item.each() {
                let entrant = entrant(character, narrator)?;
                if !names.insert((entrant.template, fold(&entrant.name))) {
                    return Err(character.error(message!("roster-twice", name = entrant.name)));
                }
                roster.characters.push(entrant);
            }
        } else if item.is(HERB) {
            for herb in item.each() {
                roster.herbs.push(named(herb, lang, |name, fields| {
                    fudge::key_values::herb(lang, &game.fudge.health.herbs, name, fields)
                })?);
            }
        } else if item.is(CALENDAR) {
            roster.calendar = Some(super::calendar::read(item, lang)?);
        } else if item.is(FIELD) {
            roster.field = Some(super::field::read(item, lang)?);
        } else if item.is(HARD) {
            for skill in item.each() {
                roster.hard.push(key_values::trait_key(narrator, skill.text()?));
            }
        } else if item.is(RULES) {
            roster.rules.extend(house_rules(item, narrator)?);
        } else if !item.is(SYSTEM) {
            return Err(
                item.unknown(&[CHARACTER, HERB, RULES, CALENDAR, FIELD, HARD, SYSTEM], lang)
            );
        }
    }
    if roster == Roster::default() { Err(message!("roster-empty").into()) } else { Ok(roster) }
}

/// Refuses too many characters, or too many templates, before any of them is read.
fn check_count(characters: &Item) -> Result<(), ImportError> {
    let is_template = |character: &&Item| {
        let mut items = character.table().unwrap_or_default().iter();
        items.any(|item| item.is(TEMPLATE) && item.flag() == Ok(true))
    };
    let all = characters.each();
    let templates = all.iter().filter(is_template).count();
    let within = templates.max(all.len() - templates) <= max::CHARACTERS;
    SizeLimit::Characters.check(within).map_err(|refusal| characters.error(refusal.into()))
}

pub fn house_rules(table: &Item, narrator: Narrator) -> Result<Vec<HouseRule>, ImportError> {
    let rule = |item: &Item| {
        let values: Result<Vec<_>, _> = item.each().iter().map(|value| value.text()).collect();
        KeyValue { key: item.key.clone(), value: Some(values?.join(",")) }
            .house_rule(narrator)
            .map_err(|error| item.error(error.problem))
    };
    table.table()?.iter().map(rule).collect()
}

/// A roster may name its system. One that does not is judged by what only one system would write.
fn check_system(items: &[Item], narrator: Narrator) -> Result<(), ImportError> {
    let lang = narrator.lang;
    let found = match items.iter().find(|item| item.is(SYSTEM)) {
        Some(item) => {
            let text = item.text()?;
            let names = System::ALL.map(System::id).join(" / ");
            let system = System::ALL
                .into_iter()
                .find(|system| Some(system.id()) == glossary::SYSTEMS.find(text));
            Some((
                item,
                system.ok_or_else(|| {
                    item.error(message!("bad-value", key = item.key, text, what = names))
                })?,
            ))
        }
        None => implied_system(items),
    };
    match found {
        Some((item, system)) if system != narrator.system => {
            let theirs = Narrator { lang, system }.system_name();
            let ours = narrator.system_name();
            Err(item.error(message!(
                "roster-wrong-system",
                theirs,
                ours,
                id = narrator.system.id()
            )))
        }
        _ => Ok(()),
    }
}

fn implied_system(items: &[Item]) -> Option<(&Item, System)> {
    let is_number = |item: &Item| matches!(&item.value, Node::Text(text) if number(text).is_some());
    let is_level = |item: &Item| matches!(&item.value, Node::Text(text) if !item.is(&["name", "имя"]) && fudge::key_values::is_ladder_word(text));
    let attribute = |item: &Item| {
        if is_number(item) {
            glossary::rolled_traits(System::Shadowrun).find(&item.key)
        } else {
            None
        }
    };
    let fudge =
        items.iter().find(|item| item.is(HERB) || Keyword::Power.is(&item.key) || is_level(item));
    let shadowrun = items.iter().find(|item| {
        Keyword::Dv.is(&item.key)
            || Keyword::Ap.is(&item.key)
            || matches!(attribute(item), Some("body" | "soak" | "essence"))
    });
    let inside = || {
        items
            .iter()
            .filter(|item| !item.is(CALENDAR) && !item.is(FIELD) && !item.is(ABOUT))
            .find_map(|item| {
                if let Node::List(inner) | Node::Table(inner) = &item.value {
                    implied_system(inner)
                } else {
                    None
                }
            })
    };
    fudge
        .map(|item| (item, System::Fudge))
        .or(shadowrun.map(|item| (item, System::Shadowrun)))
        .or_else(inside)
}

pub(super) fn name_of(table: &Item, lang: Lang) -> Result<Text, ImportError> {
    let Some(item) = table.table()?.iter().find(|item| Keyword::Name.is(&item.key)) else {
        return Err(table.error(message!("bad-missing-key", key = Keyword::Name.name(lang))));
    };
    let name = Text::from(item.text()?);
    name.check_as_name().map(|()| name).map_err(|refusal| item.error(refusal.into()))
}

/// A table that is a name and some fields.
fn named<T>(
    table: &Item,
    lang: Lang,
    make: impl FnOnce(&str, &[KeyValue]) -> Result<T, KeyValueError>,
) -> Result<T, ImportError> {
    let items: Vec<_> = table.table()?.iter().filter(|item| !Keyword::Name.is(&item.key)).collect();
    let fields: Result<Vec<_>, _> = items.iter().map(|item| item.field()).collect();
    make(&name_of(table, lang)?, &fields?).map_err(|KeyValueError { field, problem }| {
        field.map_or(table, |index| items[index]).error(problem)
    })
}

/// The key that this one is probably a slip for.
pub(super) fn misspelt(field: &KeyValue, narrator: Narrator) -> Option<&'static str> {
    let keywords = [Keyword::Name, Keyword::Hidden, Keyword::Offstage]
        .into_iter()
        .flat_map(|key| Lang::ALL.map(|lang| key.name(lang)));
    field
        .misspells(narrator)
        .or_else(|| near_miss(&field.key, keywords.chain(TEMPLATE.iter().chain(WEAPON).copied())))
}

/// Whether a trait of this name must go under `traits`.
pub(super) fn must_go_under_traits(key: &str, narrator: Narrator) -> bool {
    let field = KeyValue { key: key.into(), value: Some("1".into()) };
    let extras = ExtraKind::ALL.into_iter().flat_map(|(_, spellings)| spellings);
    let reserved = [TEMPLATE, WEAPON, TRAITS, ABOUT]
        .into_iter()
        .flatten()
        .chain(extras)
        .any(|word| same(word, key));
    reserved
        || Keyword::Side.is(key)
        || misspelt(&field, narrator).is_some()
        || !matches!(field.change(narrator), Ok(Change::Trait(..)))
}

/// With a plain value, such a key is a trait of the table's own: `bonus = 2`.
fn extra_kind(item: &Item, narrator: Narrator) -> Option<ExtraKind> {
    let (kind, _) = ExtraKind::ALL.into_iter().find(|(_, spellings)| item.is(spellings))?;
    let is_of_this_system =
        narrator.system == System::Shadowrun || matches!(kind, ExtraKind::Bonus);
    (is_of_this_system && !matches!(item.value, Node::Text(_))).then_some(kind)
}

fn extras(items: &[Item], narrator: Narrator) -> Result<Extras, ImportError> {
    let mut extras = Extras::default();
    for item in items {
        let Some(kind) = extra_kind(item, narrator) else { continue };
        for table in item.each() {
            named(table, narrator.lang, |name, fields| {
                kind.add(&mut extras, narrator, name.into(), fields)
            })?;
        }
    }
    Ok(extras)
}

/// With a plain value, `about` is a trait of the table's own.
fn holds_notes(item: &Item) -> bool {
    item.is(ABOUT) && matches!(item.value, Node::Table(_))
}

fn notes(items: &[Item]) -> Result<Vec<SheetNote>, ImportError> {
    let Some(table) = items.iter().find(|item| holds_notes(item)) else { return Ok(vec![]) };
    let items = table.table()?;
    SizeLimit::Sheet.check(items.len() <= max::SHEET).map_err(|why| table.error(why.into()))?;
    let note = |item: &Item| {
        let note = SheetNote { label: item.key.as_str().into(), text: item.text()?.into() };
        note.check().map(|()| note).map_err(|why| item.error(why.into()))
    };
    items.iter().map(note).collect()
}

fn entrant(table: &Item, narrator: Narrator) -> Result<RosterCharacter, ImportError> {
    let lang = narrator.lang;
    let items = table.table()?;
    let mut entrant = RosterCharacter::default();
    let mut write = |item: &Item, (key, value): (Text, _)| {
        if entrant.sheet.key(&key).is_some() {
            return Err(item.error(message!("toml-duplicate")));
        }
        entrant.sheet.set(&key, value);
        SizeLimit::Sheet
            .check(entrant.sheet.traits.len() <= max::SHEET)
            .map_err(|refusal| item.error(refusal.into()))
    };
    let is_none = |item: &Item| {
        matches!(&item.value, Node::Text(text) if is_a_dash(text)) && !Keyword::Name.is(&item.key)
    };
    for item in items.iter().filter(|item| {
        !item.is(WEAPON)
            && !holds_notes(item)
            && extra_kind(item, narrator).is_none()
            && !is_none(item)
    }) {
        if item.is(TEMPLATE) {
            entrant.template = item.flag()?;
        } else if item.is(TRAITS) {
            for item in item.table()? {
                write(
                    item,
                    item.field()?.as_trait(narrator).map_err(|error| item.error(error.problem))?,
                )?;
            }
        } else if !Keyword::Name.is(&item.key)
            && let Some(meant) =
                misspelt(&KeyValue { key: item.key.clone(), value: None }, narrator)
        {
            return Err(item.error(message!("roster-misspelt", key = item.key, meant)));
        } else {
            match item.field()?.change(narrator).map_err(|error| item.error(error.problem))? {
                Change::Name(_) => {}
                Change::Pc(pc) => entrant.pc = Some(pc),
                Change::Hidden(hidden) => entrant.hidden = Some(hidden),
                Change::HiddenUntilActs => {
                    entrant.hidden = Some(true);
                    entrant.shows_on_attack = true;
                }
                Change::Offstage(offstage) => entrant.offstage = offstage,
                Change::Side(side) => entrant.side = Some(side),
                Change::Trait(key, value) => write(item, (key, value))?,
                Change::Alive(_)
                | Change::Count(..)
                | Change::Note(_)
                | Change::Bonus(_)
                | Change::Erase(_)
                | Change::Relabel(..) => {
                    return Err(item.error(message!("unknown-key", text = item.key)));
                }
            }
        }
    }
    entrant.name = name_of(table, lang)?;
    entrant.sheet.extras = extras(items, narrator)?;
    entrant.sheet.notes = notes(items)?;
    for item in items.iter().filter(|item| item.is(WEAPON)).flat_map(Item::each) {
        let weapon = match &item.value {
            Node::Text(name) => key_values::weapon(narrator, &entrant.sheet, name, &[])
                .map_err(|error| item.error(error.problem)),
            Node::List(_) | Node::Table(_) => named(item, lang, |name, fields| {
                key_values::weapon(narrator, &entrant.sheet, name, fields)
            }),
        }?;
        if entrant.sheet.weapon(&weapon.name).is_some() {
            return Err(item.error(message!("roster-twice", name = weapon.name)));
        }
        entrant.sheet.arm(weapon);
        SizeLimit::Sheet
            .check(entrant.sheet.weapons.len() <= max::SHEET)
            .map_err(|refusal| item.error(refusal.into()))?;
    }
    Ok(entrant)
}
