//! The grammar of wounds and herbs.

use super::key_values;
use crate::{
    command::{
        Command, CommandSpec, Keyword, ParseError,
        grammar::{care, characters},
        key_values::KeyValue,
        reading::{
            groups::LIVING,
            names, notation,
            parser::{Parse, Parser},
            picking::Noun,
            slips::is_a_slip_for,
            words::{Word, unquote},
        },
    },
    narrate::{
        fudge::glossary,
        glossary::{Glossary, Named},
        message, message_id,
    },
    rules::{
        self, Amount, Modifier, Text,
        fudge::{Severity, Trait, Treat, health::Action},
    },
};

pub static COMMANDS: &[CommandSpec] = &[
    CommandSpec::new("damage урон ущерб", message_id!("command-fudge-damage"), damage),
    CommandSpec::new("heal исцелить", message_id!("command-fudge-heal"), heal),
    CommandSpec::new("treat лечить", message_id!("command-fudge-treat"), treat)
        .keywords(&[Keyword::Healer, Keyword::With, Keyword::Themselves])
        .offered_after_odds(),
    CommandSpec::new("herb трава", message_id!("command-fudge-herb"), herb),
];

fn points(text: &str) -> notation::Read<Amount> {
    notation::amount(text).filter(|amount| !matches!(amount, Ok(Amount { track: Some(_), .. })))
}

fn wound(text: &str) -> Option<Severity> {
    let is_it =
        |wound: &Severity| names::is_called(text, wound.term().id, Glossary(&[Severity::TERMS]));
    Severity::ALL.into_iter().find(is_it)
}

fn damage(parser: &mut Parser) -> Parse<Command> {
    let state = &parser.game.fudge;
    let named =
        |text: &str| Some(Ok(Amount { size: state.least_damage(wound(text)?), track: None }));
    let (who, amount) = care::harm(parser, message_id!("want-points"), LIVING, |text| {
        points(text).or_else(|| named(text))
    })
    .map_err(|error| {
        let typed = &parser.line[error.at.clone()];
        let wounds = Severity::TERMS.iter().flat_map(|term| [term.name(parser.lang), term.id]);
        let near: Vec<_> = wounds.filter(|wound| is_a_slip_for(typed, wound)).take(1).collect();
        error.suggesting(near)
    })?;
    Ok(rules::Action::Damage { who, amount }.into())
}

fn heal(parser: &mut Parser) -> Parse<Command> {
    let start = parser.position;
    let levels = care::heal(parser, points);
    if levels.is_ok() {
        return levels;
    }
    parser.position = start;
    match care::harm(parser, message_id!("want-healing"), LIVING, |text| wound(text).map(Ok)) {
        Ok((who, wound)) => Ok(Action::Mend { who, wound }.into()),
        Err(_) => levels,
    }
}

fn herb_named(parser: &mut Parser) -> Parse<Text> {
    // Completion offers those in stock first.
    let mut herbs: Vec<_> = parser.game.fudge.health.herbs.iter().collect();
    herbs.sort_by_key(|herb| herb.doses == Some(0));
    parser.pick(&parser.keys(herbs.iter().map(|herb| &*herb.name), glossary::HERBS), Noun::HERB)
}

fn treat(parser: &mut Parser) -> Parse<Command> {
    let (patient, healer) = care::patient_and_healer(parser, Trait::Medicine.id())?;
    let before = parser.modifiers(Modifier::default())?;
    // In a sentence the herb needs no keyword: «лечит Стрелка Лесной травкой».
    let has_a_herb = parser.keyword(Keyword::With) || parser.is_a_sentence() && !parser.is_done();
    let herb = has_a_herb.then(|| herb_named(parser)).transpose()?;
    Ok(Action::Treat(Treat { patient, healer, herb, modifier: parser.modifiers(before)? }).into())
}

/// A herb that is in stock, in any case, or else the name of a new one. Only a line that gives a
/// level can make a new one, so any other may abbreviate.
fn herb_to_change(parser: &mut Parser) -> Parse<Text> {
    let mut ahead = parser.scratch();
    let gives_a_level = Word::all(parser.line, parser.position)
        .any(|word| Keyword::Level.is(&KeyValue::of(&word).key));
    if let Ok(herb) = herb_named(&mut ahead) {
        let typed = unquote(&parser.line[parser.position..ahead.position]);
        if !gives_a_level || names::is_called(&typed, &herb, glossary::HERBS) {
            return herb_named(parser);
        }
    }
    characters::new_name(parser)
}

fn herb(parser: &mut Parser) -> Parse<Command> {
    if parser.is_done() {
        herb_named(parser)?;
    }
    let name = herb_to_change(parser)?;
    let lang = parser.lang;
    let stock = &parser.game.fudge.health.herbs;
    let keys = crate::command::key_values::keywords(key_values::HERB_KEYS);
    let (herb, more) = characters::from_fields(parser, &keys, |given| {
        let (steps, others): (Vec<_>, Vec<_>) =
            given.iter().cloned().partition(key_values::counts_doses);
        let more = steps.last().map(key_values::more_doses).transpose()?;
        Ok((key_values::herb(lang, stock, &name, &others)?, more))
    })?;
    let Some(by) = more else { return Ok(Action::Herb(herb).into()) };
    if stock.iter().any(|old| old.name == herb.name && old.doses.is_none()) {
        let herb = glossary::HERBS.name(lang, &herb.name);
        let steps =
            Word::all(parser.line, 0).filter(|word| key_values::counts_doses(&KeyValue::of(word)));
        let at = steps.last().map(|word| word.at).unwrap_or_default();
        let counted = format!("{}={}", Keyword::Doses.name(lang), by.abs());
        return Err(
            ParseError::new(message!("doubt-uncounted-herb", herb), at).suggesting([counted])
        );
    }
    Ok(Action::Restock { herb, by }.into())
}
