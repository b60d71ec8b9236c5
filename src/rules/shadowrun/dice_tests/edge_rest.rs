//! Edge that comes back with time, under the house rule `edge-rest`.
//!
//! A character's wait starts when the clock first moves while they are short of a point, and starts
//! again with each point that comes back. Spending more meanwhile does not set it back (D).

use super::{Event, edge};
use crate::rules::{
    Character, CharacterId, Game, Moment, Refusal, Status,
    ruling::Ruling,
    shadowrun::{Ratings, Trait},
};

fn is_waiting(game: &Game, character: &Character) -> bool {
    game.shadowrun.house.edge_rest.is_some()
        && character.status != Status::Dead
        && character
            .sheet
            .number(Trait::EdgeLeft.id())
            .is_some_and(|left| left < character.rating(Trait::Edge))
}

/// Starts or ends each character's wait, as the clock is about to move.
pub fn review(ruling: &mut Ruling) {
    let game = &ruling.game;
    let mut changes = vec![];
    for character in &game.characters {
        let is_waiting = is_waiting(game, character);
        if is_waiting != game.shadowrun.dice_tests.awaits_edge_since(character.id).is_some() {
            changes.push(Event::AwaitsEdge {
                who: character.id,
                since: is_waiting.then_some(game.now),
            });
        }
    }
    for event in changes {
        ruling.emit(event);
    }
}

/// When a character's next point comes back.
pub fn due(game: &Game, who: CharacterId) -> Option<Moment> {
    let span = game.shadowrun.house.edge_rest?;
    let since = game.shadowrun.dice_tests.awaits_edge_since(who).unwrap_or(game.now);
    is_waiting(game, game.character(who)?).then(|| (since + span).max(game.now))
}

pub fn give_a_point_back(ruling: &mut Ruling, who: CharacterId) -> Result<(), Refusal> {
    let character = ruling.game.get(who)?;
    let rating = character.rating(Trait::Edge);
    let left = character.rating(Trait::EdgeLeft) + 1;
    ruling.emit(Event::EdgeRested { who, left, rating });
    edge::set(ruling, who, Trait::EdgeLeft, left);
    let since = (left < rating).then_some(ruling.game.now);
    ruling.emit(Event::AwaitsEdge { who, since });
    Ok(())
}
