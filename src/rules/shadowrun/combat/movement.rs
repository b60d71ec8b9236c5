//! Walking, running and lying prone (B).

use super::firing;
use crate::rules::{
    Character, CharacterId, Effect, Event, Game, Part, PartSource, Refusal, Scope, Until,
    ruling::Ruling,
    shadowrun::{PRONE, Ratings, Trait},
};

pub(super) const RUNNING: &str = "running";
/// What running takes off an action, and adds to a defence or a charge.
const RUNNING_DICE: i32 = 2;
/// How far someone walks in a round, for each point of Agility.
const WALK_IN_CENTIMETRES: i32 = 200;

/// The hexes that someone in a fight can still cover in this round, at so many times a walk.
fn hexes_left(game: &Game, who: CharacterId, pace: i32) -> Option<i32> {
    let moved = game.fight.as_ref()?.combatant(who)?.moved;
    let centimetres = game.character(who)?.rating(Trait::Agility) * WALK_IN_CENTIMETRES * pace;
    Some(centimetres / game.field.as_ref()?.size.centimetres - moved)
}

/// Below 0, they have run.
pub fn walk_left(game: &Game, who: CharacterId) -> Option<i32> {
    hexes_left(game, who, 1)
}

pub fn run_left(game: &Game, who: CharacterId) -> Option<i32> {
    hexes_left(game, who, 2)
}

/// Any move clears recoil, and one past a walk is running.
pub fn after_a_move(ruling: &mut Ruling, who: CharacterId) -> Result<(), Refusal> {
    firing::steady(ruling, who);
    let is_running = ruling.game.get(who)?.ruled_effect(RUNNING).is_some();
    if !is_running && walk_left(&ruling.game, who).is_some_and(|left| left < 0) {
        run(ruling, who)?;
    }
    Ok(())
}

/// Starts a character running, until the round ends.
pub fn run(ruling: &mut Ruling, who: CharacterId) -> Result<(), Refusal> {
    ruling.game.combatant(who)?;
    ruling.living(who)?;
    firing::steady(ruling, who);
    let until = Until::Turn { round: ruling.game.fight()?.round, of: None };
    let effect = Effect {
        modifier: -RUNNING_DICE,
        on: Some(Scope::Actions),
        ..Effect::ruled(RUNNING, Some(until))
    };
    ruling.emit(Event::Effect { who, effect });
    Ok(())
}

/// A running attacker in melee is charging, and gains the dice that running would have cost.
pub fn charge(attack_pool: &mut [Part]) {
    let running = PartSource::Effect(RUNNING.into());
    if let Some(part) =
        attack_pool.iter_mut().rfind(|part| part.source == running && part.value == -RUNNING_DICE)
    {
        part.value = RUNNING_DICE;
    }
}

pub fn running_defence(character: &Character) -> Option<Part> {
    character
        .ruled_effect(RUNNING)
        .map(|effect| Part::new(PartSource::Effect(effect.label.clone()), RUNNING_DICE))
}

pub fn is_prone(character: &Character) -> bool {
    character.effects.get(PRONE, false).is_some()
}

/// Ends `prone` for those in the fight, or with no fight for everyone, unless
/// the GM gave it an end of its own (D).
pub fn get_up(ruling: &mut Ruling) {
    let mut ended = vec![];
    let game = &ruling.game;
    for character in
        game.characters.iter().filter(|one| game.fight.is_none() || game.is_fighting(one.id))
    {
        if let Some(prone @ Effect { until: None, .. }) = character.effects.get(PRONE, false) {
            ended.push(prone.ending(character.id));
        }
    }
    for event in ended {
        ruling.emit(event);
    }
}
