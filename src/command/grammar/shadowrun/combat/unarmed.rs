//! What the GM is told when someone with a weapon skill attacks, and has been given no weapon.

use crate::{
    command::{quote, reading::parser::Parser, verb},
    narrate::say,
    rules::{
        Character,
        shadowrun::{Ratings, Trait, skill_rating},
    },
};

/// A skill, and a usual weapon for it: its English and Russian names, and its figures (B).
const USUAL_WEAPONS: [(&str, [&str; 2], &str); 8] = [
    ("pistols", ["Pistol", "Пистолет"], "dv=8P ap=-1 accuracy=5 modes=SA clip=15"),
    ("automatics", ["Rifle", "Автомат"], "dv=10P ap=-2 accuracy=5 modes=SA/BF/FA clip=38"),
    ("longarms", ["Shotgun", "Дробовик"], "dv=10P ap=-1 accuracy=4 modes=SS/SA clip=5"),
    ("heavy weapons", ["LMG", "Пулемёт"], "dv=9P ap=-2 accuracy=5 modes=BF/FA rc=3 clip=50"),
    ("archery", ["Crossbow", "Арбалет"], "dv=7P ap=-2 accuracy=6 modes=SS clip=4"),
    ("throwing weapons", ["Knife", "Нож"], "dv=STR+1P ap=-1"),
    ("blades", ["Sword", "Меч"], "dv=STR+3P ap=-2 accuracy=6 reach=1"),
    ("clubs", ["Club", "Дубинка"], "dv=STR+3P accuracy=4 reach=1"),
];

/// Names a weapon for their best skill, unless they are as good with bare hands.
pub fn offer_a_weapon(parser: &mut Parser, attacker: &Character) {
    let sheet = &attacker.sheet;
    if !sheet.weapons.is_empty() || attacker.has(Trait::Attack) || attacker.is_a_spirit() {
        return;
    }
    let rating = |skill| skill_rating(sheet, skill);
    let best = USUAL_WEAPONS.iter().rev().max_by_key(|(skill, ..)| rating(skill));
    let Some((skill, names, figures)) = best else { return };
    if rating(skill) <= rating(Trait::UnarmedCombat.id()) {
        return;
    }
    let lang = parser.lang;
    let line = format!(
        "{} {} {} {figures} skill={}",
        verb(lang, "weapon"),
        quote(&attacker.name),
        names[lang as usize],
        skill.replace(' ', "-")
    );
    let skill = parser.narrator().trait_name(skill);
    parser.warn(say!(lang, "warn-no-weapon", who = attacker.name, skill, line));
}
