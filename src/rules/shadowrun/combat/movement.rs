//! Walking, running and lying prone (B).

use crate::rules::{
    CharacterId, Effect, Event, Game, Refusal, Until,
    ruling::Ruling,
    shadowrun::{PRONE, Ratings, Trait},
};

const RUNNING: &str = "running";
/// In a round, for each point of Agility.
const WALK_IN_CENTIMETRES: i32 = 200;

/// The hexes that someone in a fight can still walk in this round. Below 0, they have run.
pub fn walk_left(game: &Game, who: CharacterId) -> Option<i32> {
    let moved = game.fight.as_ref()?.combatant(who)?.moved;
    let walk = game.character(who)?.rating(Trait::Agility) * WALK_IN_CENTIMETRES;
    Some(walk / game.field.as_ref()?.size.centimetres - moved)
}

pub fn note_running(ruling: &mut Ruling, who: CharacterId) -> Result<(), Refusal> {
    let is_running = ruling.game.get(who)?.effects.get(RUNNING).is_some();
    if !is_running && walk_left(&ruling.game, who).is_some_and(|left| left < 0) {
        let until = Some(Until::Turn { round: ruling.game.fight()?.round, of: None });
        let effect =
            Effect { label: RUNNING.into(), modifier: 0, on: None, until, by_the_rules: true };
        ruling.emit(Event::Effect { who, effect });
    }
    Ok(())
}

/// Ends `prone` for everyone, unless the GM gave it an end of its own (D).
pub fn get_up(ruling: &mut Ruling) {
    let mut ended = vec![];
    for character in &ruling.game.characters {
        if let Some(Effect { label, until: None, .. }) = character.effects.get(PRONE) {
            ended.push(Event::EffectEnded { who: character.id, label: label.clone() });
        }
    }
    for event in ended {
        ruling.emit(event);
    }
}
