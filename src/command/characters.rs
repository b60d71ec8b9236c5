//! The grammar of commands about characters and their gear.

use std::sync::Arc;

use super::{
    Command, Keyword, ParseError,
    fields::{self, Field, FieldError},
    groups::{ANYONE, add_new, begins_a_name},
    names::{self, Choice, Found},
    notation::{self},
    parser::{Parse, Parser},
    picking::Noun,
    words::{Word, quote},
};
use crate::{
    narrate::{Lang, glossary, message_id, say},
    rules::{
        Action, Change, Character, CharacterId, Model, SettingKind, Sheet, Template, Text, Weapon,
        text::{same, split_number},
    },
};

/// The name of something new.
pub fn new_name(parser: &mut Parser) -> Parse<Text> {
    let word = parser
        .peek()
        .filter(|word| word.pair().is_none())
        .ok_or_else(|| parser.wanted(message_id!("want-name")))?;
    Ok(parser.take(word).text.trim().into())
}

fn offer_changes(parser: &mut Parser, who: Option<CharacterId>) {
    parser.offer_traits(who, |name| format!("{}=", name.replace(' ', "-")));
    let lang = parser.lang;
    parser.offer(|| [format!("{}=", Keyword::Side.name(lang))]);
    let narrator = parser.narrator();
    parser.offer(|| fields::special_traits(narrator));
}

/// Counters that a GM may take for a character's real state, which `set` does not change.
const STATE_WORDS: &str = "wounds wound damage health hp physical stun penalty score \
    раны рана урон здоровье оглушение штраф";

fn change(parser: &mut Parser, are_letters_attributes: bool) -> Parse<Option<Change>> {
    let word = parser.word(message_id!("want-field"))?;
    let mut field = Field::of(&word);
    let narrator = parser.narrator();
    let lang = parser.lang;
    if are_letters_attributes
        && let Some(attribute) = fields::attribute_of_letter(narrator, &field.key)
    {
        field.key = attribute.into();
    }
    if field.value.as_deref().is_some_and(notation::is_a_dash) {
        return Ok(None);
    }
    let change =
        field.change(narrator).map_err(|error| ParseError::new(error.text, word.at.clone()))?;
    match &change {
        Change::Trait(key, _) => parser.key_only_once(key, word.at.clone())?,
        // Steps add up.
        Change::Count(..) => {}
        Change::Name(_) => parser.only_once(Keyword::Name, word.at.start)?,
        Change::Pc(_) => parser.only_once(Keyword::Pc, word.at.start)?,
        Change::Side(_) => parser.only_once(Keyword::Side, word.at.start)?,
        Change::Alive(_) => parser.only_once(Keyword::Status, word.at.start)?,
        Change::Hidden(_) | Change::HiddenUntilActs => {
            parser.only_once(Keyword::Hidden, word.at.start)?;
        }
    }
    let (Change::Trait(key, _) | Change::Count(key, _)) = &change else { return Ok(Some(change)) };
    let is_new = parser.game.characters.iter().all(|character| character.sheet.key(key).is_none());
    let new_trait = say!(lang, "warn-new-trait", key);
    if STATE_WORDS.split_whitespace().any(|state| same(state, key)) {
        parser.warn(say!(lang, "warn-only-a-counter", key));
    } else if is_new && let Some(attribute) = fields::attribute_of_letter(narrator, key) {
        parser.warn(lang.suggest(new_trait, Some(narrator.trait_name(attribute))));
    } else if is_new && let Some(meant) = field.misspells(narrator) {
        parser.warn(lang.suggest(new_trait, Some(meant)));
    }
    Ok(Some(change))
}

/// Whether the rest of the line has four or more of a stat block's letters as keys.
fn is_a_stat_block(parser: &Parser) -> bool {
    let is_letter = |word: &Word| {
        word.pair()
            .is_some_and(|(key, _)| fields::attribute_of_letter(parser.narrator(), key).is_some())
    };
    Word::all(parser.line, parser.position).filter(is_letter).count() >= 4
}

fn models(parser: &Parser) -> Vec<Choice<Model>> {
    let names = parser.game.templates.iter().map(|template| &template.name);
    let templates = names
        .filter(|name| parser.game.named(name).is_none())
        .map(|name| Choice::new(Model::Template(name.clone()), name, []));
    templates
        .chain(
            parser
                .game
                .characters
                .iter()
                .map(|character| Choice::new(Model::Character(character.id), &character.name, [])),
        )
        .collect()
}

/// A hidden template hides its copies, but a hidden character does not, and the GM may expect it to.
fn doubt_a_visible_copy(parser: &mut Parser, name: &str, like: Option<&Model>, changes: &[Change]) {
    let game = parser.game;
    let model = match like {
        Some(Model::Character(model)) => game.character(*model),
        None if game.template(name).is_none() => game.named(name),
        Some(Model::Template(_)) | None => None,
    };
    let is_settled = parser.secret
        || changes
            .iter()
            .any(|change| matches!(change, Change::Hidden(_) | Change::HiddenUntilActs));
    if let Some(model) = model
        && model.hidden
        && !is_settled
    {
        parser.warn(say!(parser.lang, "warn-visible-copy", model = model.name));
    }
}

/// `add Bandit x7` makes blank bandits, however well armed the first one is.
fn doubt_blank_namesakes(parser: &mut Parser, name: &str) {
    let game = parser.game;
    let is_armed_namesake = |character: &&Arc<Character>| {
        same(split_number(&character.name).0, split_number(name).0)
            && *character.sheet != Sheet::default()
    };
    if let Some(model) = game.characters.iter().find(is_armed_namesake) {
        let like = format!("{} {}", Keyword::Like.name(parser.lang), quote(&model.name));
        parser.warn(say!(parser.lang, "warn-blank-namesakes", model = model.name, like));
    }
}

pub fn add(parser: &mut Parser) -> Parse<Command> {
    let templates = &parser.game.templates;
    parser.offer(|| templates.iter().map(|template| quote(&template.name)));
    let name = new_name(parser)?;
    let are_letters_attributes = is_a_stat_block(parser);
    let mut count = None;
    let mut like = None;
    let mut is_template = false;
    let mut changes = vec![];
    let times = |text: &str| notation::number(text.strip_prefix(['x', 'X', 'х', 'Х', '×'])?);
    loop {
        let start = parser.position;
        if let Some(times) = parser.read_word(parser.peek(), times)? {
            if times < 1 {
                parser.position = start;
                return Err(parser.wanted(message_id!("want-positive")));
            }
            count = Some(times);
            parser.key_only_once("x", start + 1..parser.position)?;
        } else if parser.keyword(Keyword::Like) {
            like = Some(parser.pick(&models(parser), Noun::CHARACTER)?);
            parser.only_once(Keyword::Like, start)?;
        } else if parser.keyword(Keyword::Template) {
            is_template = true;
        } else if parser.is_done() {
            break;
        } else {
            changes.extend(change(parser, are_letters_attributes)?);
        }
    }
    parser.any_of(&[(Keyword::Pc, ()), (Keyword::Hidden, ())]);
    offer_changes(parser, None);
    if is_template {
        if count.is_some() {
            return Err(ParseError::new(say!(parser.lang, "bad-template"), 0..parser.position));
        }
        return template(parser, name, like, changes);
    }
    if like.is_none() && parser.game.template(&name).is_none() {
        let meant = super::near_miss(&name, templates.iter().map(|template| &*template.name));
        if meant.is_some() {
            parser.warn(parser.lang.suggest(say!(parser.lang, "warn-no-template", name), meant));
        } else if !changes.iter().any(|change| matches!(change, Change::Trait(..))) {
            doubt_blank_namesakes(parser, &name);
        }
    }
    doubt_a_visible_copy(parser, &name, like.as_ref(), &changes);
    Ok(Action::Add { name, count, like, changes }.into())
}

fn template(
    parser: &Parser,
    name: Text,
    like: Option<Model>,
    changes: Vec<Change>,
) -> Parse<Command> {
    if changes
        .iter()
        .any(|change| matches!(change, Change::Pc(_) | Change::Alive(_) | Change::Name(_)))
    {
        return Err(ParseError::new(say!(parser.lang, "bad-template"), 0..parser.position));
    }
    Ok(Action::Template { name, like, changes, weapon: None }.into())
}

/// Takes the name of a template, if it is nobody's and no group's.
fn lone_template<'a>(parser: &mut Parser<'a>) -> Option<&'a Template> {
    let word = parser.peek()?;
    let template = parser.game.template(&word.text)?;
    if parser.could_name_someone(&word) {
        return None;
    }
    parser.take(word);
    Some(template)
}

fn changes(parser: &mut Parser, who: Option<CharacterId>) -> Parse<Vec<Change>> {
    let lang = parser.lang;
    let are_letters_attributes = is_a_stat_block(parser);
    let mut changes = vec![];
    loop {
        offer_changes(parser, who);
        parser.offer(|| {
            [Keyword::Name, Keyword::Pc, Keyword::Hidden, Keyword::Status]
                .map(|key| format!("{}=", key.name(lang)))
        });
        if parser.is_done() && !changes.is_empty() {
            return Ok(changes);
        }
        changes.extend(change(parser, are_letters_attributes)?);
    }
}

pub fn set(parser: &mut Parser) -> Parse<Command> {
    if let Some(Template { name, .. }) = lone_template(parser) {
        let changes = changes(parser, None)?;
        return template(parser, name.clone(), None, changes);
    }
    let mut those = parser.group(ANYONE)?;
    let is_a_change = |word: Word| {
        word.pair().is_some() || Keyword::Pc.is(&word.text) || Keyword::Hidden.is(&word.text)
    };
    while parser.peek().is_some_and(|word| parser.could_name_someone(&word) && !is_a_change(word)) {
        add_new(&mut those, parser.group(ANYONE)?);
    }
    let changes = changes(parser, those.first().copied())?;
    parser.for_each(&those, |_, who| Ok(Action::Set { who, changes: changes.clone() }))
}

/// Reads the rest of the line as fields, and makes something of them.
pub fn from_fields<T>(
    parser: &mut Parser,
    keys: &[Keyword],
    make: impl FnOnce(&[Field]) -> Result<T, FieldError>,
) -> Parse<T> {
    let words: Vec<_> = Word::all(parser.line, parser.position).collect();
    for word in &words {
        if let Some(&key) = keys.iter().find(|key| key.is(&Field::of(word).key)) {
            parser.key_only_once(key.name(Lang::En), word.at.clone())?;
        }
    }
    let lang = parser.lang;
    let end = parser.line.len();
    parser.take_rest();
    let is_mark = |key: &Keyword| {
        [Keyword::Blade, Keyword::Long, Keyword::Ranged, Keyword::Sustained, Keyword::Area]
            .contains(key)
    };
    parser.offer(|| {
        keys.iter().map(|key| format!("{}{}", key.name(lang), if is_mark(key) { "" } else { "=" }))
    });
    make(&words.iter().map(Field::of).collect::<Vec<_>>()).map_err(|FieldError { field, text }| {
        ParseError::new(text, field.map_or(end..end, |index| words[index].at.clone()))
    })
}

pub fn weapon(parser: &mut Parser) -> Parse<Command> {
    if let Some(template) = lone_template(parser) {
        let weapon = Some(weapon_for(parser, &template.sheet)?);
        return Ok(Action::Template {
            name: template.name.clone(),
            like: None,
            changes: vec![],
            weapon,
        }
        .into());
    }
    let those = parser.groups_before(begins_a_name, ANYONE)?;
    if parser.is_done() {
        parser.weapon(those[0])?;
    }
    parser.for_each(&those, |parser, who| {
        let sheet = parser.sheet(Some(who)).cloned().unwrap_or_default();
        Ok(Action::Arm { who, weapon: weapon_for(parser, &sheet)? })
    })
}

fn weapon_for(parser: &mut Parser, sheet: &Sheet) -> Parse<Weapon> {
    let narrator = parser.narrator();
    let name = new_name(parser)?;
    let weapon = from_fields(parser, &fields::weapon_keys(narrator.system), |fields| {
        fields::weapon(narrator, sheet, &name, fields)
    });
    // `attack … with Ares` finds the Ares Alpha, so the GM may expect `weapon` to find it too.
    let own =
        parser.keys(sheet.weapons.iter().map(|own| &*own.name), glossary::weapons(narrator.system));
    if let Found::One(alike) = names::find(&name, &own)
        && sheet.weapon(glossary::weapons(narrator.system).key(&name)).is_none()
    {
        let text = say!(parser.lang, "warn-second-weapon", name, other = quote(&alike.shown));
        if let Err(error) = weapon {
            return Err(ParseError { text: format!("{} {text}", error.text), ..error });
        }
        parser.warn(text);
    }
    weapon
}

pub fn remove(parser: &mut Parser) -> Parse<Command> {
    Ok(if parser.keyword(Keyword::Fallen) {
        Action::RemoveFallen
    } else {
        Action::Remove(parser.groups_until(&[], ANYONE)?)
    }
    .into())
}

pub fn rule(parser: &mut Parser) -> Parse<Command> {
    let lang = parser.lang;
    let kinds = parser.game.system.facts().house_rule_kinds();
    let name = parser.pick(
        &parser.keys(kinds.iter().map(|(name, _)| *name), glossary::HOUSE_RULES),
        Noun::RULE,
    )?;
    let words = match kinds.iter().find(|(id, _)| **id == *name).map(|&(_, kind)| kind) {
        Some(SettingKind::Either(words)) => words.into(),
        Some(SettingKind::Count(word)) => word.into_iter().chain(["off"]).collect(),
        Some(SettingKind::SpanOrOff) => vec!["off"],
        Some(SettingKind::Span | SettingKind::RisingNumbers) | None => vec![],
    };
    parser.offer(|| words.into_iter().map(|word| glossary::SETTINGS.name(lang, word).into()));
    if parser.is_done() {
        return Err(parser.wanted(message_id!("want-setting")));
    }
    let (value, at) = parser.take_rest();
    let field =
        Field { key: glossary::HOUSE_RULES.name(lang, &name).into(), value: Some(value.into()) };
    Ok(Action::Rule(
        field.house_rule(parser.narrator()).map_err(|error| ParseError::new(error.text, at))?,
    )
    .into())
}
