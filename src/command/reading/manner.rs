//! What the verb of a sentence says about the weapon: nobody shoots with a crowbar.

use super::{
    parser::{Parse, Parser},
    words::Word,
};
use crate::{
    command::{
        Keyword, ParseError, Rewording,
        everyday::vocabulary::{Manners, Words, is_among},
        quote,
    },
    narrate::{glossary::UNARMED, message},
    rules::Text,
};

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
    let says = |verbs: fn(&Manners) -> &Words| {
        is_among(&verb.text, |vocabulary| verbs(&vocabulary.manners))
    };
    let is_called = |weapon: &Armament, names: fn(&Manners) -> &Words| {
        weapon.name.split(' ').any(|word| is_among(word, |vocabulary| names(&vocabulary.manners)))
    };
    if says(|manners| &manners.bare) {
        return Ok(Some(UNARMED.id.into()));
    }
    let fits = |weapon: &&Armament| {
        let is_natural =
            *weapon.name == *UNARMED.id && all.iter().all(|other| other.name == weapon.name);
        if says(|manners| &manners.shot) {
            weapon.is_ranged != Some(false)
        } else if says(|manners| &manners.cut) {
            weapon.is_ranged != Some(true)
        } else if says(|manners| &manners.bite) {
            is_natural || is_called(weapon, |manners| &manners.teeth)
        } else if says(|manners| &manners.claw) {
            is_natural || is_called(weapon, |manners| &manners.claws)
        } else {
            true
        }
    };
    if fits(&in_hand) {
        return Ok(None);
    }
    let mut choices: Vec<_> = all.iter().filter(fits).collect();
    choices.sort_by_key(|weapon| all.iter().position(|other| other.name == weapon.name));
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
