//! Action points, which the text counts on a field (T). How many, and what things cost, is ours (D).

use crate::rules::{CharacterId, Event, Game, Readiness, Warning, ruling::Ruling};

/// Unless the weapon has a cost of its own.
pub const ATTACK: i32 = 3;
/// A trait of one of these names is a character's own allowance.
const TRAITS: [&str; 3] = ["ap", "од", "ар"];

/// `None` without the house rule, or outside a fight. It is below 0 after overspending.
pub fn left(game: &Game, who: CharacterId) -> Option<i32> {
    let usual = game.fudge.house.action_points?;
    let spent = game.fight.as_ref()?.combatant(who)?.spent;
    let sheet = &game.character(who)?.sheet;
    let own = TRAITS.iter().find_map(|name| sheet.entry(name).map(|(_, value)| value.number()));
    Some(own.unwrap_or(usual).saturating_sub(spent))
}

/// What is left of a turn that is under way or delayed, and otherwise all of the next one's.
pub fn at_next_turn(game: &Game, who: CharacterId) -> Option<i32> {
    let fight = game.fight.as_ref()?;
    let combatant = fight.combatant(who)?;
    let goes_on = fight.turn == Some(who)
        || combatant.began_in == fight.round && combatant.readiness != Readiness::Acted;
    Some(left(game, who)?.saturating_add(if goes_on { 0 } else { combatant.spent }))
}

/// What a whole turn has, and how much of the one that [`at_next_turn`] is about has been spent.
pub fn turn_in_points(game: &Game, who: CharacterId) -> Option<(i32, i32)> {
    let allowance = left(game, who)?.saturating_add(game.fight.as_ref()?.combatant(who)?.spent);
    Some((allowance, allowance - at_next_turn(game, who)?))
}

pub fn spend(ruling: &mut Ruling, who: CharacterId, points: i32) {
    let Some(left) = left(&ruling.game, who) else { return };
    let left = left.max(0);
    if points > left {
        ruling.warn(who, Warning::Overspent { by: points - left });
    }
    ruling.emit(Event::Spent { who, points, left: (left - points).max(0) });
}
