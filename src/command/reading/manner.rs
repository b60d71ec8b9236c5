//! What the verb of a sentence says about the weapon: nobody shoots with a crowbar.

use super::{
    parser::{Parse, Parser},
    words::Word,
};
use crate::{
    command::{Keyword, ParseError, Rewording, quote},
    narrate::message,
    rules::{Text, text::same},
};

const SHOTS: &str = "shoots shoot fires стреляют стреляет выстрелил выстрелила";
const CUTS: &str = "stabs stab slashes slash рубят колют рубит колет";
const PUNCHES: &str = "punches";

/// A weapon that an attacker could use.
pub struct Armament {
    pub name: Text,
    /// `None` if nothing on the sheet says.
    pub is_ranged: Option<bool>,
}

/// The weapon that the verb calls for, where the line names none and the one in hand will not do.
/// `target_end` is where `with` would go.
pub fn weapon_for_the_verb(
    parser: &Parser,
    in_hand: &Armament,
    all: &[Armament],
    target_end: usize,
) -> Parse<Option<Text>> {
    let Some(verb) = parser.verb_at.and_then(|at| Word::read(parser.typed, at, false)) else {
        return Ok(None);
    };
    let is_among = |verbs: &str| verbs.split(' ').any(|known| same(known, &verb.text));
    if is_among(PUNCHES) {
        return Ok(Some("unarmed".into()));
    }
    let wants_range = is_among(SHOTS);
    let fits = |weapon: &&Armament| weapon.is_ranged != Some(!wants_range);
    if !wants_range && !is_among(CUTS) || fits(&in_hand) {
        return Ok(None);
    }
    let mut choices: Vec<_> = all.iter().filter(fits).collect();
    choices.dedup_by_key(|weapon| &weapon.name);
    match choices[..] {
        [only] => return Ok(Some(only.name.clone())),
        [] => choices.push(in_hand),
        _ => {}
    }
    let narrator = parser.narrator();
    let with = |weapon: &Armament| {
        let name = quote(narrator.weapon_name(&weapon.name));
        Rewording::adding(target_end, &format!("{} {name}", Keyword::With.name(parser.lang)))
    };
    let weapon = narrator.weapon_name(&in_hand.name);
    let text = message!("doubt-verb-and-weapon", verb = verb.text, weapon);
    Err(ParseError::new(text, verb.at).reworded(choices.into_iter().map(with)))
}
