//! The grammar of harm, healing and treatment that both systems share.

use crate::{
    command::{
        Command, Keyword, ParseError,
        reading::{
            groups::{ANYONE, Fits, LIVING, add_new},
            notation::{self, Read},
            parser::{Parse, Parser},
            words::Word,
        },
    },
    narrate::{MessageId, message, message_id},
    rules::{Action, Amount, CharacterId},
};

/// What may be said after an amount of harm, and adds nothing to it.
const HARM_UNITS: &[&str] =
    &["damage", "boxes", "box", "урона", "урон", "повреждений", "повреждения"];

/// `NAME… AMOUNT`. With no name, the amount goes to the selected character.
pub fn harm<T>(
    parser: &mut Parser,
    what: MessageId,
    fits: Fits,
    read: impl Fn(&str) -> Read<T>,
) -> Parse<(Vec<CharacterId>, T)> {
    let mut those = vec![];
    loop {
        let can_end = !those.is_empty() || parser.context.selected.is_some();
        if can_end
            && let Some(amount) = read(notation::without_a_unit(
                &crate::command::reading::words::unquote(parser.rest()),
                HARM_UNITS,
            ))
        {
            let (_, at) = parser.take_rest();
            if those.is_empty() {
                those.extend(parser.context.selected);
            }
            return Ok((those, amount.map_err(|limit| ParseError::new(limit.into(), at))?));
        }
        let no_amount = parser.wanted(what);
        let words_left = Word::all(parser.line, parser.position).take(2).count();
        let is_number = parser.peek().is_some_and(|word| word.is_arithmetic());
        match parser.group(fits) {
            Ok(more) => add_new(&mut those, more),
            Err(_) if words_left == 0 && !parser.rewordings.is_empty() => {
                return Err(parser.unanswered(message!("doubt-number-or-amount")));
            }
            Err(_) if words_left < 2 && (!those.is_empty() || is_number && can_end) => {
                return Err(no_amount);
            }
            Err(error) => return Err(error),
        }
    }
}

/// A count, or `all`.
pub fn heal(parser: &mut Parser, read: impl Fn(&str) -> Read<Amount>) -> Parse<Command> {
    let (who, amount) = harm(parser, message_id!("want-healing"), LIVING, |text| {
        if Keyword::All.is(text) { Some(Ok(Amount::ALL)) } else { read(text) }
    })?;
    Ok(Action::Heal { who, amount }.into())
}

/// Completion offers the best at `skill` first.
fn healer(parser: &mut Parser, skill: &str) -> Parse<CharacterId> {
    let characters = &parser.game.characters;
    parser.offer_first(|| {
        let mut healers: Vec<_> = characters.iter().collect();
        healers.sort_by_key(|healer| {
            std::cmp::Reverse((healer.is_standing(), healer.sheet.number(skill)))
        });
        healers.into_iter().map(|healer| healer.id).collect()
    });
    parser.character_for(|| message!("ask-healer"))
}

/// `PATIENT by HEALER`, or in a sentence the healer first.
pub fn patient_and_healer(parser: &mut Parser, skill: &str) -> Parse<(CharacterId, CharacterId)> {
    let one = |parser: &mut Parser| Ok(vec![parser.character_for(|| message!("ask-patient"))?]);
    let (patients, healer) = patients_and_healer(parser, skill, one)?;
    Ok((patients[0], healer))
}

/// The same, with whomever `patients` reads.
pub fn patients_and_healer(
    parser: &mut Parser,
    skill: &str,
    patients: impl FnOnce(&mut Parser) -> Parse<Vec<CharacterId>>,
) -> Parse<(Vec<CharacterId>, CharacterId)> {
    let subject = parser.is_a_sentence().then(|| healer(parser, skill)).transpose()?;
    if let Some(healer) = subject
        && parser.unlisted_keyword(Keyword::Themselves)
    {
        return Ok((vec![healer], healer));
    }
    let patients = patients(parser)?;
    if let Some(healer) = subject {
        return Ok((patients, healer));
    }
    parser.require(Keyword::Healer)?;
    Ok((patients, healer(parser, skill)?))
}

pub fn triage(parser: &mut Parser) -> Parse<Command> {
    if parser.is_done() {
        parser.offer_groups();
        return Ok(Command::Triage(None));
    }
    Ok(Command::Triage(Some(parser.groups_until(&[], ANYONE)?)))
}
