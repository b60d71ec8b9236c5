//! What the GM is told when someone with a weapon skill attacks, and has been given no weapon.

use crate::{
    command::{quote, reading::parser::Parser, shadowrun::armoury, verb},
    narrate::say,
    rules::{
        Character,
        shadowrun::{Ratings, Trait, skill_rating},
    },
};

/// Names a weapon for their best skill, unless they are as good with bare hands.
pub fn offer_a_weapon(parser: &mut Parser, attacker: &Character) {
    let sheet = &attacker.sheet;
    if !sheet.weapons.is_empty() || attacker.has(Trait::Attack) || attacker.is_a_spirit() {
        return;
    }
    let rating = |skill| skill_rating(sheet, skill);
    let best = armoury::WEAPONS.iter().rev().max_by_key(|weapon| rating(weapon.skill));
    let Some(best) = best.filter(|best| rating(best.skill) > rating(Trait::UnarmedCombat.id()))
    else {
        return;
    };
    let lang = parser.lang;
    let kind = best.kind(lang).unwrap_or_default();
    let line = format!("{} {} {}", verb(lang, "weapon"), quote(&attacker.name), quote(kind));
    let skill = parser.narrator().trait_name(best.skill);
    parser.warn(say!(lang, "warn-no-weapon", who = attacker.name, skill, line));
}
