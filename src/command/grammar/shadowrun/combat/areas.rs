//! The grammar of what strikes several at once: suppression and blasts.

use super::{boxes, guns};
use crate::{
    command::{
        Command, Keyword, ParseError, Rewording,
        grammar::field,
        reading::{
            groups::{LIVING, add_new},
            names::Choice,
            notation::{self, required},
            parser::{Parse, Parser},
            picking::Noun,
        },
    },
    narrate::{message, message_id, shadowrun::glossary::GRENADES},
    rules::{
        CharacterId, Hex, Track,
        shadowrun::{Blast, Explosive, Falloff, Suppression, combat::Action},
    },
};

const GRENADE: Noun =
    Noun { wanted: message_id!("want-explosive"), unknown: message_id!("unknown-grenade") };

/// The characters in an area, each with their distance in centimetres if it was given.
type Victims = Vec<(CharacterId, Option<i32>)>;

pub fn suppress(parser: &mut Parser) -> Parse<Command> {
    let shooter = parser.attacker()?;
    let mut fire = Suppression { shooter, ..Suppression::default() };
    parser.offer_targets(shooter);
    loop {
        if !fire.targets.is_empty()
            && !parser.sees_a_name()
            && suppression_detail(parser, &mut fire)?
        {
            continue;
        }
        if parser.is_done() && !fire.targets.is_empty() {
            return Ok(Action::Suppress(fire).into());
        }
        add_new(&mut fire.targets, parser.others(shooter, LIVING)?);
    }
}

fn suppression_detail(parser: &mut Parser, fire: &mut Suppression) -> Parse<bool> {
    if let Some(distance) = guns::distance(parser)? {
        fire.distance = Some(distance);
    } else if parser.keyword(Keyword::Edge) {
        fire.edge = true;
    } else {
        return Ok(parser.weapon_of_attack(fire.shooter, &mut fire.weapon)?
            || parser.modifier(&mut fire.modifier)?);
    }
    Ok(true)
}

/// `NAME=METRES`, if that is here. A later distance for someone replaces an earlier one.
pub fn victims_at_a_distance(parser: &mut Parser, victims: &mut Victims) -> Parse<bool> {
    let Some(word) = parser.peek().filter(|word| word.pair().is_some()) else { return Ok(false) };
    let word = parser.take(word);
    let (name, metres) = word.pair().unwrap_or_default();
    let wrong =
        || message!("bad-value", key = name, text = metres, what = message!("want-length")).into();
    let centimetres = required(guns::metres(metres), wrong)
        .map_err(|error| ParseError::new(error.problem, word.at.clone()))?;
    for who in parser.named_by(name, &word, LIVING)? {
        match victims.iter_mut().find(|(earlier, _)| *earlier == who) {
            Some((_, distance)) => *distance = Some(centimetres),
            None => victims.push((who, Some(centimetres))),
        }
    }
    Ok(true)
}

/// `falloff 2` or `falloff=2`, unless the word is somebody's name.
fn setting(parser: &mut Parser, key: Keyword) -> Parse<Option<i32>> {
    let as_a_pair = |text: &str| {
        let (name, value) = text.split_once('=')?;
        if key.is(name) { notation::number(value) } else { None }
    };
    if parser.sees_a_name() {
        return Ok(None);
    }
    let start = parser.position;
    let number = match parser.read_word(parser.peek(), as_a_pair)? {
        Some(number) => number,
        None if parser.keyword(key) => parser.number()?,
        None => return Ok(None),
    };
    parser.only_once(key, start)?;
    Ok(Some(number))
}

/// `at 4,7`, if that is here.
pub fn centre(parser: &mut Parser) -> Parse<Option<Hex>> {
    if parser.sees_a_name()
        || parser.game.field.is_none() && parser.is_done()
        || !parser.keyword(Keyword::At)
    {
        return Ok(None);
    }
    let hex = parser.read_word(parser.peek(), field::hex)?;
    hex.map(Some).ok_or_else(|| parser.wanted(message_id!("want-hex")))
}

/// A grenade by name, or a damage code. Also says whether its falloff is known.
fn explosive(parser: &mut Parser) -> Parse<(Explosive, bool)> {
    if parser.peek().is_some_and(|word| word.is_arithmetic()) {
        let (amount, element) = boxes(parser)?;
        let track = amount.track.unwrap_or(Track::Physical);
        return Ok((
            Explosive { damage: amount.size, track, ap: 0, element, falloff: Falloff::default() },
            false,
        ));
    }
    let grenades = GRENADES.terms().filter_map(|term| {
        Some(Choice::new(Explosive::common(term.id)?, term.name(parser.lang), term.spellings()))
    });
    Ok((parser.pick(&grenades.collect::<Vec<_>>(), GRENADE)?, true))
}

/// `blast 16P ap -2 falloff 2 g1 g2=3`, or `blast frag at 4,7`.
pub fn blast(parser: &mut Parser) -> Parse<Command> {
    let (explosive, mut has_a_falloff) = explosive(parser)?;
    let mut blast = Blast { explosive, at: None, victims: vec![] };
    loop {
        let start = parser.position;
        if let Some(ap) = setting(parser, Keyword::Ap)? {
            blast.explosive.ap = ap;
        } else if let Some(loss) = setting(parser, Keyword::Falloff)? {
            // Stat blocks print it with a minus.
            blast.explosive.falloff.per_metre = loss.abs();
            has_a_falloff = true;
        } else if let Some(radius) = setting(parser, Keyword::Radius)? {
            blast.explosive.falloff.radius = Some(radius.abs());
            has_a_falloff = true;
        } else if let Some(hex) = centre(parser)? {
            blast.at = Some(hex);
            parser.only_once(Keyword::At, start)?;
        } else if parser.is_done() {
            break;
        } else if !victims_at_a_distance(parser, &mut blast.victims)? {
            for who in parser.group(LIVING)? {
                if blast.victims.iter().all(|&(earlier, _)| earlier != who) {
                    blast.victims.push((who, None));
                }
            }
        }
    }
    parser.offer_names(&parser.character_names());
    parser.offer_groups();
    if blast.at.is_none() && blast.victims.is_empty() {
        return Err(parser.wanted(message_id!("want-victim")));
    }
    if !has_a_falloff && (blast.at.is_some() || blast.victims.iter().any(|&(_, far)| far > Some(0)))
    {
        let end = parser.position;
        let adding = |(keyword, figure): (Keyword, i32)| {
            Rewording::adding(end, &format!("{} {figure}", keyword.name(parser.lang)))
        };
        let usual = [(Keyword::Falloff, 1), (Keyword::Falloff, 2), (Keyword::Radius, 10)];
        let error = ParseError::new(message!("doubt-no-falloff"), end..end);
        return Err(error.reworded(usual.map(adding)));
    }
    Ok(Action::Blast(blast).into())
}
