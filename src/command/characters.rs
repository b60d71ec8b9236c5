//! The grammar of commands about characters, their gear and their effects.

use super::{
    Command, Keyword, ParseError,
    fields::{self, Field, FieldError},
    names::Choice,
    notation::{self, Read},
    parser::{Noun, Parse, Parser},
    words::{Word, quote},
};
use crate::{
    narrate::{MessageId, glossary, message_id, say},
    rules::{Action, Amount, Change, CharacterId, Model, Scope, SettingKind, Text},
};

fn field(word: &Word) -> Field {
    let (key, value) =
        word.pair().map_or((&*word.text, None), |(key, value)| (key, Some(value.into())));
    Field { key: key.into(), value }
}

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
}

fn change(parser: &mut Parser) -> Parse<Change> {
    let word = parser.word(message_id!("want-field"))?;
    let field = field(&word);
    let narrator = parser.narrator();
    let change =
        field.change(narrator).map_err(|error| ParseError { text: error.text, at: word.at })?;
    if let (Change::Trait(key, _), Some(meant)) = (&change, field.misspells(narrator)) {
        let in_use =
            parser.game.characters.iter().any(|character| character.sheet.key(key).is_some());
        parser.doubts.extend(
            (!in_use).then(|| {
                parser.lang.suggest(say!(parser.lang, "warn-new-trait", key), Some(meant))
            }),
        );
    }
    Ok(change)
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
    let is_settled =
        parser.secret || changes.iter().any(|change| matches!(change, Change::Hidden(_)));
    if let Some(model) = model
        && model.hidden
        && !is_settled
    {
        parser.doubts.push(say!(parser.lang, "warn-visible-copy", model = model.name));
    }
}

pub fn add(parser: &mut Parser) -> Parse<Command> {
    let templates = &parser.game.templates;
    parser.offer(|| templates.iter().map(|template| quote(&template.name)));
    let name = new_name(parser)?;
    let mut count = None;
    let mut like = None;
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
        } else if parser.keyword(Keyword::Like) {
            like = Some(parser.pick(&models(parser), Noun::CHARACTER)?);
        } else if parser.is_done() {
            parser.any_of(&[(Keyword::Pc, ()), (Keyword::Hidden, ())]);
            offer_changes(parser, None);
            let meant = super::near_miss(&name, templates.iter().map(|template| &*template.name));
            if like.is_none() && meant.is_some() && parser.game.template(&name).is_none() {
                parser
                    .doubts
                    .push(parser.lang.suggest(say!(parser.lang, "warn-no-template", name), meant));
            }
            doubt_a_visible_copy(parser, &name, like.as_ref(), &changes);
            return Ok(Action::Add { name, count, like, changes }.into());
        } else {
            changes.push(change(parser)?);
        }
    }
}

pub fn set(parser: &mut Parser) -> Parse<Command> {
    let who = parser.character()?;
    let mut changes = vec![];
    let lang = parser.lang;
    loop {
        offer_changes(parser, Some(who));
        parser.offer(|| {
            [Keyword::Name, Keyword::Pc, Keyword::Hidden, Keyword::Status]
                .map(|key| format!("{}=", key.name(lang)))
        });
        if parser.is_done() && !changes.is_empty() {
            return Ok(Action::Set { who, changes }.into());
        }
        changes.push(change(parser)?);
    }
}

/// Reads the rest of the line as fields, and makes something of them.
pub fn from_fields<T>(
    parser: &mut Parser,
    keys: &[Keyword],
    make: impl FnOnce(&[Field]) -> Result<T, FieldError>,
) -> Parse<T> {
    let words: Vec<_> = Word::all(parser.line, parser.position).collect();
    let lang = parser.lang;
    let end = parser.line.len();
    parser.take_rest();
    let is_mark = |key: &Keyword| [Keyword::Blade, Keyword::Long, Keyword::Ranged].contains(key);
    parser.offer(|| {
        keys.iter().map(|key| format!("{}{}", key.name(lang), if is_mark(key) { "" } else { "=" }))
    });
    make(&words.iter().map(field).collect::<Vec<_>>()).map_err(|FieldError { field, text }| {
        ParseError { text, at: field.map_or(end..end, |index| words[index].at.clone()) }
    })
}

pub fn weapon(parser: &mut Parser) -> Parse<Command> {
    let who = parser.character()?;
    let narrator = parser.narrator();
    let sheet = parser.sheet(Some(who)).cloned().unwrap_or_default();
    if parser.is_done() {
        parser.weapon(who)?;
    }
    let name = new_name(parser)?;
    let weapon = from_fields(parser, &fields::weapon_keys(narrator.system), |fields| {
        fields::weapon(narrator, &sheet, &name, fields)
    })?;
    Ok(Action::Arm { who, weapon }.into())
}

pub fn remove(parser: &mut Parser) -> Parse<Command> {
    Ok(if parser.keyword(Keyword::Fallen) {
        Action::RemoveFallen
    } else {
        Action::Remove(parser.characters()?)
    }
    .into())
}

/// `NAME… AMOUNT`. With no name, the amount goes to the selected character.
pub fn harm(
    parser: &mut Parser,
    what: MessageId,
    read: impl Fn(&str) -> Read<Amount>,
) -> Parse<(Vec<CharacterId>, Amount)> {
    let mut those = vec![];
    loop {
        let can_end = !those.is_empty() || parser.context.selected.is_some();
        if can_end && let Some(amount) = read(&super::words::unquote(parser.rest())) {
            let (_, at) = parser.take_rest();
            if those.is_empty() {
                those.extend(parser.context.selected);
            }
            return Ok((
                those,
                amount.map_err(|limit| ParseError { text: parser.lang.size_limit(limit), at })?,
            ));
        }
        let no_amount = parser.wanted(what);
        let words_left = Word::all(parser.line, parser.position).take(3).count();
        let is_number = parser.peek().is_some_and(|word| word.is_arithmetic());
        // In `damage Bandit 2`, the 2 is the amount and not part of the name.
        let named = if words_left == 2 {
            parser.pick(&parser.character_names(), Noun::CHARACTER)
        } else {
            parser.character()
        };
        match named {
            Ok(who) => those.extend((!those.contains(&who)).then_some(who)),
            Err(_) if words_left < 2 && (!those.is_empty() || is_number && can_end) => {
                return Err(no_amount);
            }
            Err(error) => return Err(error),
        }
    }
}

/// A count, or `all`.
pub fn heal(parser: &mut Parser, read: impl Fn(&str) -> Read<Amount>) -> Parse<Command> {
    let (who, amount) = harm(parser, message_id!("want-healing"), |text| {
        if Keyword::All.is(text) { Some(Ok(Amount::ALL)) } else { read(text) }
    })?;
    Ok(Action::Heal { who, amount }.into())
}

/// `PATIENT by HEALER`. Completion offers the best at `skill` first.
pub fn patient_and_healer(parser: &mut Parser, skill: &str) -> Parse<(CharacterId, CharacterId)> {
    let patient = parser.character()?;
    parser.require(Keyword::Healer)?;
    let characters = &parser.game.characters;
    parser.offer(|| {
        let mut healers: Vec<_> = characters.iter().collect();
        healers.sort_by_key(|healer| {
            std::cmp::Reverse((healer.is_standing(), healer.sheet.number(skill)))
        });
        healers.into_iter().map(|healer| quote(&healer.name))
    });
    Ok((patient, parser.character()?))
}

pub fn effect(parser: &mut Parser) -> Parse<Command> {
    let who = parser.character()?;
    let label = glossary::EFFECTS
        .key(&parser.phrase(&[Keyword::On, Keyword::For], message_id!("want-label"))?.text)
        .into();
    let mut modifier = 0;
    let mut on = None;
    let mut lasts = None;
    let scopes = [(Keyword::Attack, Scope::Attack), (Keyword::Defence, Scope::Defence)];
    loop {
        // In Russian one word stands for both `on` and `for`.
        let either = parser.sees(&[Keyword::On]) && parser.sees(&[Keyword::For]);
        if parser.keyword(Keyword::On) {
            match parser.any_of(&scopes) {
                None if either => lasts = Some(parser.span(4)?),
                None => on = Some(parser.one_of(&scopes)?),
                scope => on = scope,
            }
        } else if parser.keyword(Keyword::For) {
            lasts = Some(parser.span(4)?);
        } else if !parser.modifier(&mut modifier)? {
            return Ok(Action::Effect { who, label, modifier, on, lasts }.into());
        }
    }
}

pub fn clear(parser: &mut Parser) -> Parse<Command> {
    let who = parser.character()?;
    let labels = parser
        .game
        .character(who)
        .into_iter()
        .flat_map(|character| character.effects.iter())
        .map(|effect| &*effect.label);
    let label = parser.pick_rest(&parser.keys(labels, glossary::EFFECTS), Noun::EFFECT)?;
    Ok(Action::Clear { who, label }.into())
}

pub fn rule(parser: &mut Parser) -> Parse<Command> {
    let lang = parser.lang;
    let kinds = parser.game.system.facts().house_rule_kinds();
    let name = parser.pick(
        &parser.keys(kinds.iter().map(|(name, _)| *name), glossary::HOUSE_RULES),
        Noun::RULE,
    )?;
    if let Some((_, SettingKind::Either(words))) = kinds.iter().find(|(id, _)| **id == *name) {
        parser.offer(|| words.map(|word| glossary::SETTINGS.name(lang, word).into()));
    }
    if parser.is_done() {
        return Err(parser.wanted(message_id!("want-setting")));
    }
    let (value, at) = parser.take_rest();
    let field =
        Field { key: glossary::HOUSE_RULES.name(lang, &name).into(), value: Some(value.into()) };
    Ok(Action::Rule(
        field.house_rule(parser.narrator()).map_err(|error| ParseError { text: error.text, at })?,
    )
    .into())
}
