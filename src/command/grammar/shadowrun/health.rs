//! The grammar of what is done to a body: drugs, toxins and first aid.

use super::{combat::boxes, dice_tests::pools};
use crate::command::grammar::bonuses::offer_bonuses;
use crate::{
    command::{
        Command, CommandSpec, Keyword, Rewording,
        grammar::care,
        grammar::nursing,
        quote,
        reading::{
            groups::{Fits, LIVING},
            names::Choice,
            notation,
            parser::{Parse, Parser},
            picking::Noun,
            words::Word,
        },
        verb,
    },
    narrate::{
        MessageId, glossary::Glossary, message, message_id, say, shadowrun::glossary::DRUGS,
    },
    rules::{
        self, Modifier, Status,
        shadowrun::{Drug, FirstAid, Limit, Resistance, Tending, Trait, bonus_to, health::Action},
    },
};

pub static COMMANDS: &[CommandSpec] = &[
    CommandSpec::new("damage урон ущерб", message_id!("command-shadowrun-damage"), damage),
    CommandSpec::new("heal исцелить", message_id!("command-shadowrun-heal"), heal),
    CommandSpec::new(
        "hospital больница",
        message_id!("command-shadowrun-hospital"),
        nursing::hospital,
    )
    .offered_after_odds(),
    CommandSpec::new("treat лечить", message_id!("command-shadowrun-treat"), treat)
        .keywords(&[Keyword::Healer, Keyword::With, Keyword::Themselves, Keyword::Edge])
        .offered_after_odds(),
    CommandSpec::new("tend ухаживать уход", message_id!("command-shadowrun-tend"), tend)
        .keywords(&[Keyword::Healer, Keyword::Themselves, Keyword::Edge])
        .offered_after_odds(),
    CommandSpec::new("resist сопротивление", message_id!("command-shadowrun-resist"), resist)
        .keywords(pools::KEYWORDS)
        .offered_after_odds(),
    CommandSpec::new("drug препарат наркотик", message_id!("command-shadowrun-drug"), drug),
];

const DRUG: Noun = Noun { wanted: message_id!("want-drug"), unknown: message_id!("unknown-drug") };

fn drug(parser: &mut Parser) -> Parse<Command> {
    let those = parser.groups_before(|word| !word.is_arithmetic(), LIVING)?;
    let drugs = [Drug::Jazz, Drug::Cram, Drug::Kamikaze, Drug::StimPatch(0)];
    let choice = |drug: Drug| {
        Some(Choice::of_term(drug, *Glossary(&[DRUGS]).by_id(drug.id())?, parser.lang))
    };
    let choices: Vec<_> = drugs.into_iter().filter_map(choice).collect();
    let mut drug = parser.pick(&choices, DRUG)?;
    if let Drug::StimPatch(strength) = &mut drug {
        *strength = rating(parser)?;
    }
    parser.for_each(&those, |_, who| Ok(Action::Drug { who, drug }.into()))
}

fn treat(parser: &mut Parser) -> Parse<Command> {
    let (patient, healer) = care::patient_and_healer(parser, Trait::FirstAid.id())?;
    let mut first_aid = FirstAid { patient, healer, ..FirstAid::default() };
    // With no rating after it, the word names a modifier: `+2 medkit`.
    let words: Vec<_> = Word::all(parser.line, parser.position).collect();
    let is_a_rated_medkit = |pair: &[Word]| {
        Keyword::Medkit.is(&pair[0].text) && pair[1].is_arithmetic() && !pair[1].is_signed()
    };
    if words.windows(2).any(is_a_rated_medkit) {
        parser.keywords = &[Keyword::Medkit, Keyword::With, Keyword::Edge];
    }
    loop {
        let start = parser.position;
        if parser.unlisted_keyword(Keyword::With) {
            parser.require(Keyword::Medkit)?;
        } else if !parser.keyword(Keyword::Medkit) {
            if modifier_or_edge(parser, &mut first_aid.modifier, &mut first_aid.edge)? {
                continue;
            }
            return Ok(Action::Treat(first_aid).into());
        }
        first_aid.medkit = Some(rating(parser)?);
        parser.only_once(Keyword::Medkit, start)?;
    }
}

/// Reads a modifier or `edge`, if one is here. Tab offers the places that cost a healer dice (B).
fn modifier_or_edge(parser: &mut Parser, modifier: &mut Modifier, edge: &mut bool) -> Parse<bool> {
    const PLACES: [(i32, MessageId); 3] = [
        (-1, message_id!("place-indoors")),
        (-2, message_id!("place-street")),
        (-3, message_id!("place-combat")),
    ];
    let lang = parser.lang;
    let is_a_place = |name: &str| PLACES.iter().any(|&(_, place)| say!(lang, place) == name);
    if !modifier.named.iter().any(|(name, _)| is_a_place(name)) {
        parser
            .offer(|| PLACES.map(|(dice, place)| format!("{dice} {}", quote(&say!(lang, place)))));
    }
    if parser.keyword(Keyword::Edge) {
        *edge = true;
        return Ok(true);
    }
    parser.modifier(modifier)
}

fn rating(parser: &mut Parser) -> Parse<i32> {
    if parser.is_done() {
        return Err(parser.wanted(message_id!("want-rating")));
    }
    parser.positive()
}

/// `resist Kat 8S with Body + Willpower`.
fn resist(parser: &mut Parser) -> Parse<Command> {
    let those = parser.groups_before(|_| true, LIVING)?;
    let (amount, _) = boxes(parser)?;
    parser.keyword(Keyword::With);
    parser.for_each(&those, |parser, who| {
        let (mut pool, bracketed) = pools::pool(parser, Some(who))?;
        offer_bonuses(parser, Some(who), &[bonus_to::RESISTANCE]);
        pool.limit = bracketed.first().map(|&(limit, _)| Limit::Given(limit)).or(pool.limit);
        Ok(Action::Resist(Resistance { who, amount, pool }).into())
    })
}

fn on_any_track(text: &str) -> notation::Read<rules::Amount> {
    notation::amount(text).or_else(|| notation::matrix_amount(text))
}

fn damage(parser: &mut Parser) -> Parse<Command> {
    let (who, amount) = care::harm(parser, message_id!("want-boxes"), LIVING, on_any_track)?;
    Ok(rules::Action::Damage { who, amount }.into())
}

fn heal(parser: &mut Parser) -> Parse<Command> {
    care::heal(parser, on_any_track)
}

fn tend(parser: &mut Parser) -> Parse<Command> {
    const HURT: Fits = |_, one| !matches!(one.status, Status::Unhurt | Status::Dead);
    let (patients, healer) = care::patients_and_healer(parser, Trait::Medicine.id(), |parser| {
        if parser.sees_a_group() {
            parser.group(HURT)
        } else {
            Ok(vec![parser.character_for(|| message!("ask-patient"))?])
        }
    })?;
    let patient = patients[0];
    let mut tending = Tending { patient, healer, ..Tending::default() };
    while modifier_or_edge(parser, &mut tending.modifier, &mut tending.edge)? {}
    // A dying patient is refused, and needs `treat` instead.
    if let (Some(patient), Some(healer)) =
        (parser.game.character(patient), parser.game.character(healer))
        && patient.status == Status::Dying
    {
        let lang = parser.lang;
        let words = [
            verb(lang, "treat"),
            &quote(&patient.name),
            Keyword::Healer.name(lang),
            &quote(&healer.name),
        ];
        parser.rewordings.push(Rewording::new(0..parser.line.len(), words.join(" ")));
    }
    parser.for_each(&patients, |_, patient| {
        Ok(Action::Tend(Tending { patient, ..tending.clone() }).into())
    })
}
