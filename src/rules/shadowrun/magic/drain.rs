//! What magic costs whoever works it, and a complex form its technomancer (B).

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
    is_fading: bool,
}

impl Drain {
    /// It is Physical if `strain` is more than Magic: a spell's hits, or a spirit's Force.
    pub fn new(magician: &Character, value: i32, strain: i32) -> Self {
        let track =
            if strain > magician.rating(Trait::Magic) { Track::Physical } else { Track::Stun };
        Self { value: value.max(LEAST), track, is_fading: false }
    }

    /// It is Physical if the hits are more than Resonance.
    pub fn fading(technomancer: &Character, value: i32, hits: i32) -> Self {
        let track = if hits > technomancer.rating(Trait::Resonance) {
            Track::Physical
        } else {
            Track::Stun
        };
        Self { value: value.max(LEAST), track, is_fading: true }
    }

    fn pool(self, magician: &Character) -> ReadyPool {
        if self.is_fading {
            let parts = [magician.parts(Trait::Resonance), magician.parts(Trait::Willpower)];
            ReadyPool::new(Some(magician.id), Purpose::Resistance, parts.concat())
        } else {
            ReadyPool::new(Some(magician.id), Purpose::Drain, magician.pool_of(Trait::Drain))
        }
    }

    pub fn resist(self, ruling: &mut Ruling, who: CharacterId) -> Result<(), Refusal> {
        let magician = ruling.game.get(who)?;
        // A magician may have been killed by their own area spell.
        if magician.status == Status::Dead {
            return Ok(());
        }
        let (kind, source) = if self.is_fading {
            (RollKind::Fading, PartSource::Fading)
        } else {
            (RollKind::Drain, PartSource::Drain)
        };
        let damage = Damage::new(who, vec![Part::new(source, self.value)], self.track);
        let boxes = resistance::roll_against(ruling, kind, self.pool(&magician), damage)?;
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
            let Self { value, track, .. } = of_hits(hits);
            threats.push((value, track, chance));
            if track == Track::Physical {
                physical += chance;
            }
        }
        Ok(DrainOdds {
            boxes: resistance::odds_against(
                &of_hits(0).pool(magician),
                game,
                magician.id,
                &threats,
            )?,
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
