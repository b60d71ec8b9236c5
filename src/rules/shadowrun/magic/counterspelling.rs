//! Dice that a magician lends to others' defence against a spell (B).

use super::Event;
use crate::rules::{
    Character, CharacterId, Game, Part, Purpose, Refusal,
    ruling::Ruling,
    shadowrun::{
        OwnRefusal, PartSource, Trait,
        combat::area,
        dice_tests::{pool::ReadyPool, success_test::Obstacle},
    },
};

/// How counterspelling stands for one character in this round.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Counterspelling {
    /// Counterspelling dice used this round.
    pub spent: i32,
    /// What joins their next spell defence.
    pub shield: i32,
}

pub fn dice_left(game: &Game, magician: &Character) -> i32 {
    let pool = Part::sum(&magician.pool_of(Trait::Counterspelling));
    (pool - game.shadowrun.magic.counterspelling(magician.id).spent).max(0)
}

pub fn lend(
    ruling: &mut Ruling,
    who: CharacterId,
    dice: i32,
    those: &[CharacterId],
) -> Result<(), Refusal> {
    let magician = ruling.actor(who)?;
    let left = dice_left(&ruling.game, &magician);
    if dice > left {
        return Err(OwnRefusal::ShortOfCounterspelling { who: magician.name.clone(), left }.into());
    }
    ruling.emit(Event::Counters { who, dice });
    for who in area::still_there(ruling, those.iter().copied())? {
        ruling.emit(Event::Shielded { who, dice });
    }
    Ok(())
}

pub(super) fn shield(game: &Game, who: CharacterId) -> Option<Part> {
    Part::nonzero(PartSource::Counterspelling, game.shadowrun.magic.counterspelling(who).shield)
}

/// Spends the dice that a defender has been lent, and returns them as a term of the pool.
pub(super) fn use_up(ruling: &mut Ruling, who: CharacterId) -> Option<Part> {
    let part = shield(&ruling.game, who)?;
    ruling.emit(Event::Unshielded(who));
    Some(part)
}

/// Someone who cannot defend rolls the counterspelling alone.
pub(super) fn join(defence: Obstacle, who: CharacterId, shield: Option<Part>) -> Obstacle {
    match (defence, shield) {
        (defence, None) => defence,
        (Obstacle::Active(mut ready), Some(shield)) => {
            ready.parts.push(shield);
            Obstacle::Active(ready)
        }
        (Obstacle::Passive | Obstacle::Threshold(_), Some(shield)) => {
            Obstacle::Active(ReadyPool::new(Some(who), Purpose::Defence, vec![shield]))
        }
    }
}

/// Every pool is whole again, and unused dice are lost.
pub fn refill(ruling: &mut Ruling) {
    if !ruling.game.shadowrun.magic.counterspellings.is_empty() {
        ruling.emit(Event::CounterspellingRefilled);
    }
}
