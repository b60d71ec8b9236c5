//! The grammar of commands about characters and their gear.

use std::sync::Arc;

use super::{
    changes::{change, is_a_stat_block, refuse_a_plus},
    models, newcomers,
    shadowrun::armoury,
};
use crate::{
    command::{
        Command, Keyword, ParseError, Rewording,
        key_values::{self, KeyValue, KeyValueError},
        near_miss,
        reading::{
            groups::{ANYONE, add_new, begins_a_name, one_or_each},
            names::{self, Found},
            notation,
            parser::{Parse, Parser},
            picking::Noun,
            words::{Word, quote, unquote},
        },
    },
    narrate::{Lang, glossary, message, message_id},
    rules::{
        Action, Change, Character, CharacterId, Model, SettingKind, Sheet, System, Template, Text,
        Weapon, text::split_number,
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
    parser.offer(|| key_values::special_traits(narrator));
}

/// Whom more of a squad are copies of, unless the squad is blank. A squad whose sheets differ has no
/// such model, and the GM has to name one.
fn model_in_the_squad(parser: &Parser, name: &str) -> Parse<Option<Model>> {
    let mut models: Vec<&Arc<Character>> = vec![];
    let mut squad: Vec<_> = parser.game.squad_called(name).collect();
    // A copy of someone hidden is hidden.
    squad.sort_by_key(|member| member.hidden);
    for member in squad {
        if models.iter().all(|model| model.sheet != member.sheet) {
            models.push(member);
        }
    }
    if let [_, _, ..] = models[..] {
        let like = |model: &&Arc<Character>| {
            let words = format!("{} {}", Keyword::Like.name(parser.lang), quote(&model.name));
            Rewording::adding(parser.line.trim_end().len(), &words)
        };
        let error = parser.unanswered(message!("doubt-which-model", name));
        return Err(error.reworded(models.iter().map(like)));
    }
    let model = models.pop().filter(|model| *model.sheet != Sheet::default());
    Ok(model.map(|model| Model::Character(model.id)))
}

pub fn add(parser: &mut Parser) -> Parse<Command> {
    let templates = &parser.game.templates;
    parser.offer(|| templates.iter().map(|template| quote(&template.name)));
    models::offer_whole_lines(parser);
    let (name, mut count) = newcomers::name_and_count(parser)?;
    let are_letters_attributes = is_a_stat_block(parser);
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
            like = Some(models::model(parser)?);
            parser.only_once(Keyword::Like, start)?;
        } else if parser.keyword(Keyword::Template) {
            is_template = true;
        } else if parser.is_done() {
            break;
        } else {
            changes.extend(change(parser, None, are_letters_attributes)?);
        }
    }
    parser.any_of(&[(Keyword::Pc, ()), (Keyword::Hidden, ()), (Keyword::Offstage, ())]);
    offer_changes(parser, None);
    if is_template {
        if count.is_some() {
            return Err(ParseError::new(message!("bad-template"), 0..parser.position));
        }
        return template(parser, name, like, changes);
    }
    let is_numbered = count.is_some() || !split_number(&name).1.is_empty();
    let has_own_sheet = changes.iter().any(|change| matches!(change, Change::Trait(..)));
    if like.is_none() && is_numbered && !has_own_sheet && parser.game.template(&name).is_none() {
        like = model_in_the_squad(parser, &name)?;
    }
    let is_blank = like.is_none() && changes.is_empty() && parser.game.template(&name).is_none();
    if is_blank {
        models::mention_a_namesake(parser, &name);
    }
    Ok(Action::Add { name, count, like, changes }.into())
}

pub fn template(
    parser: &Parser,
    name: Text,
    like: Option<Model>,
    changes: Vec<Change>,
) -> Parse<Command> {
    if changes.iter().any(|change| {
        matches!(change, Change::Pc(_) | Change::Alive(_) | Change::Name(_) | Change::Offstage(_))
    }) {
        return Err(ParseError::new(message!("bad-template"), 0..parser.position));
    }
    Ok(Action::Template { name, like, changes, weapon: None }.into())
}

/// Takes the name of a template, if it is nobody's and no group's.
pub fn lone_template<'a>(parser: &mut Parser<'a>) -> Option<&'a Template> {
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
        changes.extend(change(parser, who, are_letters_attributes)?);
    }
}

pub fn set(parser: &mut Parser) -> Parse<Command> {
    if let Some(Template { name, .. }) = lone_template(parser) {
        let changes = changes(parser, None)?;
        return template(parser, name.clone(), None, changes);
    }
    let mut those = parser.group(ANYONE)?;
    let is_a_change = |word: Word| {
        let flags = [Keyword::Pc, Keyword::Hidden, Keyword::Offstage, Keyword::Template];
        word.pair().is_some() || flags.iter().any(|flag| flag.is(&word.text))
    };
    while parser.peek().is_some_and(|word| parser.could_name_someone(&word) && !is_a_change(word)) {
        add_new(&mut those, parser.group(ANYONE)?);
    }
    if parser.keyword(Keyword::Template) {
        return Ok(Action::Shelve(those).into());
    }
    let changes = changes(parser, those.first().copied())?;
    parser.for_each(&those, |_, who| Ok(Action::Set { who, changes: changes.clone() }))
}

/// Reads the rest of the line as fields, and makes something of them.
pub fn from_fields<T>(
    parser: &mut Parser,
    keys: &[Keyword],
    make: impl FnOnce(&[KeyValue]) -> Result<T, KeyValueError>,
) -> Parse<T> {
    let mut words: Vec<Word> = vec![];
    for word in Word::all(parser.line, parser.position) {
        // In `speed=2 days` the unit belongs to the value.
        let span = words
            .last()
            .and_then(Word::pair)
            .map(|(key, value)| (key.to_owned(), format!("{value} {}", word.text)));
        match (span.filter(|(_, value)| notation::span(value).is_some()), words.last_mut()) {
            (Some((key, value)), Some(last)) => {
                *last = Word::pair_at(&key, &value, last.at.start..word.at.end);
            }
            _ => words.push(word),
        }
    }
    for word in &words {
        if let Some(&key) = keys.iter().find(|key| key.is(&KeyValue::of(word).key)) {
            parser.key_only_once(key.name(Lang::En), word.at.clone())?;
            if [Keyword::Doses, Keyword::Accuracy, Keyword::Clip].contains(&key) {
                refuse_a_plus(word)?;
            }
        }
    }
    let lang = parser.lang;
    let end = parser.line.len();
    parser.take_rest();
    parser.expected_keywords.extend(keys);
    let is_mark = |key: &Keyword| {
        [Keyword::Blade, Keyword::Long, Keyword::Ranged, Keyword::Sustained, Keyword::Area]
            .contains(key)
    };
    parser.offer(|| {
        keys.iter().map(|key| format!("{}{}", key.name(lang), if is_mark(key) { "" } else { "=" }))
    });
    make(&words.iter().map(KeyValue::of).collect::<Vec<_>>()).map_err(
        |KeyValueError { field, problem }| {
            ParseError::new(problem, field.map_or(end..end, |index| words[index].at.clone()))
        },
    )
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
        let unnamed = parser.weapon(those[0]);
        let lang = parser.lang;
        match parser.game.system {
            System::Fudge => parser.offer(|| super::fudge::armoury::names(lang)),
            System::Shadowrun => armoury::offer(parser),
        }
        unnamed?;
    }
    parser.for_each(&those, |parser, who| {
        let sheet = parser.sheet(Some(who)).cloned().unwrap_or_default();
        Ok(Action::Arm { who, weapon: weapon_for(parser, &sheet)? })
    })
}

/// Arms them, if the rest of the line is the name of a weapon that needs nothing said of it.
pub fn arm_by_name(parser: &mut Parser, those: &[CharacterId]) -> Option<Command> {
    let narrator = parser.narrator();
    let name = Text::from(&*key_values::weapon_in_the_nominative(
        narrator.system,
        &unquote(parser.rest()),
    ));
    let arm = |&who: &CharacterId| {
        let sheet = &parser.game.character(who)?.sheet;
        Some((
            who,
            Action::Arm { who, weapon: key_values::weapon(narrator, sheet, &name, &[]).ok()? },
        ))
    };
    let actions = those.iter().map(arm).collect::<Option<_>>().filter(|_| !name.is_empty())?;
    parser.take_rest();
    Some(one_or_each(actions))
}

fn weapon_for(parser: &mut Parser, sheet: &Sheet) -> Parse<Weapon> {
    let narrator = parser.narrator();
    let name = weapon_to_change(parser, sheet)?;
    from_fields(parser, &key_values::weapon_keys(narrator.system), |fields| {
        key_values::weapon(narrator, sheet, &name, fields)
    })
}

/// One of their weapons, in any case, or else the name of a new one. `attack … with Ares` finds the
/// Ares Alpha, so here `Ares` may be that or a second weapon.
fn weapon_to_change(parser: &mut Parser, sheet: &Sheet) -> Parse<Text> {
    let built_in = glossary::weapons(parser.game.system);
    let own = parser.keys(sheet.weapons.iter().map(|own| &*own.name), built_in);
    if parser.run_of_words(&own).is_some() {
        return parser.pick(&own, Noun::WEAPON);
    }
    if let Some(name) = armoury::name_to_take(parser, &own)? {
        return Ok(name);
    }
    let common = parser.keys(built_in.terms().map(|term| term.id), built_in);
    if parser.run_of_words(&common).is_some() {
        return parser.pick(&common, Noun::WEAPON);
    }
    let word = parser.peek();
    let mut name = new_name(parser)?;
    if word.as_ref().is_some_and(|word| !word.quoted) && names::find_whole(&name, &own).is_none() {
        name = key_values::weapon_in_the_nominative(parser.game.system, &name).as_str().into();
    }
    if let Some(Found::One(whole)) = names::find_whole(&name, &own) {
        return Ok(whole.value.clone());
    }
    let is_plain = |word: &Word| !word.quoted && built_in.find(&name).is_none();
    let Some(word) = word.filter(is_plain) else { return Ok(name) };
    let alike = match names::find_spoken(&name, &own) {
        Found::One(alike) => Some(&*alike.shown),
        Found::Several(several) => Some(&*several[0].shown),
        Found::None { .. } => near_miss(&name, own.iter().map(|weapon| &*weapon.shown)),
    };
    let Some(other) = alike else { return Ok(name) };
    let text = message!("doubt-second-weapon", name, other);
    Err(ParseError::new(text, word.at).suggesting([quote(other), format!("\"{name}\"")]))
}

/// `hide` and `reveal`, which are `set … hidden=` by the words that a GM looks for.
pub fn set_hidden(parser: &mut Parser, hidden: bool) -> Parse<Command> {
    let those = parser.groups_until(&[], ANYONE)?;
    parser.for_each(&those, |_, who| Ok(Action::Set { who, changes: vec![Change::Hidden(hidden)] }))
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
        Some(SettingKind::SpanOrOff) => vec!["8h", "off"],
        Some(SettingKind::Span | SettingKind::RisingNumbers) | None => vec![],
    };
    parser.offer(|| words.into_iter().map(|word| glossary::SETTINGS.name(lang, word).into()));
    if parser.is_done() {
        return Err(parser.wanted(message_id!("want-setting")));
    }
    let (value, at) = parser.take_rest();
    let field =
        KeyValue { key: glossary::HOUSE_RULES.name(lang, &name).into(), value: Some(value.into()) };
    Ok(Action::Rule(
        field.house_rule(parser.narrator()).map_err(|error| ParseError::new(error.problem, at))?,
    )
    .into())
}
