//! The pools that a sheet shows.

use super::{
    BodyType, Pool, Ratings, Trait,
    combat::{attack_roll::weapon_pool, defence, weapon},
    dice_tests::pool::ReadyPool,
    skills::{linked_attribute, skills_of_group},
};
use crate::rules::{Character, Game, Modifier, Part, Purpose, Sheet, SheetItem, SheetRoll, Value};

const PERCEPTION: &str = "perception";

fn roll(item: SheetItem, ready: &ReadyPool, leads: bool) -> SheetRoll {
    let value = Value::Number(Part::sum(&ready.parts).max(0));
    SheetRoll { item, value, limit: ready.limit.map(|(_, limit)| limit), leads }
}

/// With wounds and effects counted, but not recoil, range or anything else of one shot.
pub fn of(game: &Game, character: &Character) -> Vec<SheetRoll> {
    if character.body_type().is_some_and(BodyType::is_an_icon) {
        return vec![];
    }
    let mut weapons: Vec<_> = weapon::all(&character.sheet).collect();
    if weapons.is_empty() {
        weapons.push(weapon::in_hand(character));
    }
    let mut rolls = vec![];
    for weapon in weapons {
        let ready = weapon_pool(game, character, weapon, &Modifier::default());
        rolls.extend(ready.map(|ready| roll(SheetItem::Weapon(weapon.name.clone()), &ready, true)));
    }
    let of_trait = |key: &str, purpose, leads| {
        let ready = Pool::of(character.id, &[key], Modifier::default(), None).gather(game, purpose);
        ready.ok().map(|ready| roll(SheetItem::Trait(key.into()), &ready, leads))
    };
    let defence = defence::pool(game, character.id, &Modifier::default());
    let item = SheetItem::Trait(Trait::Defence.key());
    rolls.extend(defence.map(|ready| SheetRoll { limit: None, ..roll(item, &ready, true) }));
    let mut resistances = vec![Trait::Soak];
    if character.rating(Trait::Magic) > 0 && !character.is_a_spirit() {
        resistances.push(Trait::Drain);
    }
    for name in resistances {
        rolls.extend(
            of_trait(name.id(), Purpose::Resistance, true)
                .map(|roll| SheetRoll { limit: None, ..roll }),
        );
    }
    let item = SheetItem::Trait(Trait::Initiative.key());
    rolls.push(SheetRoll { item, value: character.initiative(), limit: None, leads: true });
    rolls.extend(of_trait(PERCEPTION, Purpose::Test, true));
    for (key, _) in &character.sheet.traits {
        if is_a_skill(&character.sheet, key) && skills_of_group(key).is_none() {
            rolls.extend(of_trait(key, Purpose::Test, false));
        }
    }
    rolls
}

pub fn is_a_skill(sheet: &Sheet, key: &str) -> bool {
    linked_attribute(key).is_some()
        || skills_of_group(key).is_some()
        || sheet.extras.linked_attribute(key).is_some()
}
