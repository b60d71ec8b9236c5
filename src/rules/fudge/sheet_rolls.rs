//! The levels that a sheet leads with.

use super::{
    Trait,
    checks::check::{trained, untrained_level},
    combat::{
        fatigue,
        weapons::{COMMON, chosen_weapon, weapons_at_hand},
    },
};
use crate::rules::{Character, Game, Level, Part, Purpose, Sheet, SheetItem, SheetRoll, Value};

/// An attack with each weapon, and the defence, with bonuses, wounds, effects and fatigue counted.
pub fn of(game: &Game, character: &Character) -> Vec<SheetRoll> {
    let roll = |item: SheetItem, key: &str, bonus: i32, purpose| {
        let level =
            trained(character, key).map_or(untrained_level(game, key, false).0, |part| part.value);
        let mut penalties: Vec<_> = character.penalties(purpose).collect();
        penalties.extend(fatigue::penalty(game, character.id));
        let kind = if purpose == Purpose::Attack { Trait::Attack } else { Trait::Defence };
        let bonuses: Vec<_> =
            character.sheet.bonuses_to_any([key, kind.id(), item.name()].into_iter()).collect();
        let level = Level(level + bonus + Part::sum(&bonuses) + Part::sum(&penalties));
        SheetRoll { item, value: Value::Level { level }, limit: None, leads: true }
    };
    let mut rolls: Vec<SheetRoll> = vec![];
    for (name, _) in weapons_at_hand(character) {
        let item = SheetItem::Weapon(name.clone());
        if let Ok((_, skill, profile)) = chosen_weapon(character, Some(&name))
            && rolls.iter().all(|earlier| earlier.item != item)
        {
            rolls.push(roll(item, &skill, profile.attack, Purpose::Attack));
        }
    }
    let defence = Trait::Defence.id();
    let of_the_weapon = chosen_weapon(character, None).map_or(0, |(.., profile)| profile.defence);
    let bonus = of_the_weapon + Trait::Shield.figure(character);
    rolls.push(roll(SheetItem::Trait(defence.into()), defence, bonus, Purpose::Defence));
    rolls
}

/// A level is a skill, and so is any number for Medicine or a common weapon.
pub fn is_a_skill(sheet: &Sheet, key: &str) -> bool {
    matches!(sheet.value(key), Some(Value::Level { .. }))
        || key == Trait::Medicine.id()
        || COMMON.iter().any(|&(weapon, _)| weapon == key)
}
