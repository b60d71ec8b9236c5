//! What magic costs whoever works it (B).

use crate::rules::{
    Cause, Character, CharacterId, Damage, DrainOdds, Game, Part, Purpose, Refusal, Status, Track,
    ruling::Ruling,
    shadowrun::{
        PartSource, Ratings, RollKind, Trait, Warning,
        dice_tests::{chances, pool::ReadyPool},
        health::{monitor, resistance},
    },
};

const LEAST: i32 = 2;

/// Drain before it is resisted.
#[derive(Clone, Copy)]
pub struct Drain {
    value: i32,
    track: Track,
}

fn pool(magician: &Character) -> ReadyPool {
    ReadyPool::new(Some(magician.id), Purpose::Drain, magician.pool_of(Trait::Drain))
}

impl Drain {
    /// It is Physical if `strain` is more than Magic: a spell's hits, or a spirit's Force.
    pub fn new(magician: &Character, value: i32, strain: i32) -> Self {
        let track =
            if strain > magician.rating(Trait::Magic) { Track::Physical } else { Track::Stun };
        Self { value: value.max(LEAST), track }
    }

    pub fn resist(self, ruling: &mut Ruling, who: CharacterId) -> Result<(), Refusal> {
        let magician = ruling.game.get(who)?;
        // A magician may have been killed by their own area spell.
        if magician.status == Status::Dead {
            return Ok(());
        }
        let damage = Damage::new(who, vec![Part::new(PartSource::Drain, self.value)], self.track);
        let boxes = resistance::roll_against(ruling, RollKind::Drain, pool(&magician), damage)?;
        if boxes == 0 {
            return Ok(());
        }
        monitor::change_wounds(ruling, who, Cause::Hurt, |magician| {
            magician.suffer_drain(boxes, self.track);
        })
    }

    /// The odds of drain that follows from the hits of some pool.
    pub fn odds(
        game: &Game,
        magician: &Character,
        ready: &ReadyPool,
        of_hits: impl Fn(i32) -> Self,
    ) -> Result<DrainOdds, Refusal> {
        let mut threats = vec![];
        let mut physical = 0.0;
        for (hits, chance) in (0..).zip(chances::counted(ready)?) {
            let Self { value, track } = of_hits(hits);
            threats.push((value, track, chance));
            if track == Track::Physical {
                physical += chance;
            }
        }
        Ok(DrainOdds {
            boxes: resistance::odds_against(&pool(magician), game, magician.id, &threats)?,
            physical,
        })
    }
}

pub fn warn_of_too_much_force(ruling: &mut Ruling, magician: &Character, force: i32) {
    let most = 2 * magician.rating(Trait::Magic);
    if force > most {
        ruling.warn(magician.id, Warning::ForceTooHigh { most });
    }
}
