//! Whom a simulated fighter attacks.

use super::attacks::style_of;
use crate::rules::{Character, CharacterId, Game};

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub enum Tactic {
    #[default]
    Random,
    /// The most hurt.
    Focus,
    /// Whoever has the fewest others going for them.
    Spread,
}

impl Tactic {
    pub const ALL: [Self; 3] = [Self::Random, Self::Focus, Self::Spread];

    pub fn id(self) -> &'static str {
        match self {
            Self::Random => "random",
            Self::Focus => "focus",
            Self::Spread => "spread",
        }
    }

    /// The target is picked at random among those for whom this is highest.
    pub(super) fn appeal(self, game: &Game, attacker: CharacterId, target: &Character) -> i32 {
        match self {
            Self::Random => 0,
            Self::Focus => style_of(game.system).harm(game, target),
            Self::Spread => {
                let everyone = game.fight.iter().flat_map(|fight| &fight.combatants);
                let on_it = everyone.filter(|other| {
                    other.attacked == Some(target.id)
                        && other.who != attacker
                        && game.is_standing(other.who)
                });
                -(on_it.count() as i32)
            }
        }
    }
}
