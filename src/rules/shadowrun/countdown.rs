//! What runs out for a character, beside their wounds and effects. Only the GM is shown it.

use super::{Ratings, Trait, matrix::overwatch};
use crate::rules::{Character, CharacterId, Game, Moment, Status};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Countdown {
    pub who: CharacterId,
    pub kind: CountdownKind,
    /// When the clock next has something to do for it.
    pub next: Moment,
    /// The earliest and the latest that it is likely to run out.
    pub likely: (Moment, Moment),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum CountdownKind {
    /// A spirit will leave, and owes this many services until then.
    Departure {
        services: i32,
    },
    Overwatch {
        score: i32,
    },
}

fn departure(game: &Game, spirit: &Character) -> Option<Countdown> {
    let at = game.shadowrun.magic.departure(spirit.id)?;
    let kind = CountdownKind::Departure { services: spirit.rating(Trait::Services) };
    Some(Countdown { who: spirit.id, kind, next: at, likely: (at, at) })
}

pub fn all(game: &Game) -> Vec<Countdown> {
    let living = game.characters.iter().filter(|character| character.status != Status::Dead);
    living
        .flat_map(|one| [departure(game, one), overwatch::countdown(game, one.id)])
        .flatten()
        .collect()
}
