//! Spells and their drain (B).

pub mod spell;

use serde::{Deserialize, Serialize};

use crate::rules::{
    Cause, CharacterId, Damage, Modifier, Part, Purpose, Refusal, Track,
    character_changes::show_if_waiting,
    ruling::Ruling,
    shadowrun::{
        self, Limit, Opposition, Pool, Ratings, Test, Trait, health::resistance, monitor,
        pool::ReadyPool, success_test::ReadyTest,
    },
};

const LEAST_DRAIN: i32 = 2;

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Cast {
    pub who: CharacterId,
    pub force: i32,
    /// The spell's own modifier to drain.
    pub drain: i32,
    pub modifier: Modifier,
    pub against: Opposition,
    pub edge: bool,
}

impl Cast {
    pub(super) fn set_up(&self, ruling: &mut Ruling) -> Result<ReadyTest, Refusal> {
        ruling.living(self.who)?;
        let pool = Pool::of(
            self.who,
            &[Trait::Spellcasting.id()],
            self.modifier.clone(),
            Some(Limit::Force(self.force)),
        );
        let test = Test { pool, against: self.against.clone(), edge: self.edge, ..Test::default() };
        Ok(ReadyTest {
            kind: shadowrun::RollKind::Cast { force: self.force }.into(),
            ..test.set_up(ruling)?
        })
    }

    pub(super) fn decide(&self, ruling: &mut Ruling) -> Result<(), Refusal> {
        if matches!(self.against, Opposition::Pool(_)) {
            show_if_waiting(ruling, self.who)?;
        }
        let hits = self.set_up(ruling)?.resolve(ruling)?.hits.counted;
        let caster = ruling.game.get(self.who)?;
        let track = if hits > caster.rating(Trait::Magic) { Track::Physical } else { Track::Stun };
        let parts = vec![Part::new(
            shadowrun::PartSource::Drain,
            (self.force + self.drain).max(LEAST_DRAIN),
        )];
        let ready = ReadyPool::new(Some(self.who), Purpose::Drain, caster.pool_of(Trait::Drain));
        let drain = Damage::new(self.who, parts, track);
        let boxes = resistance::roll_against(ruling, shadowrun::RollKind::Drain, ready, drain)?;
        if boxes > 0 {
            monitor::change_wounds(ruling, self.who, Cause::Hurt, |caster| {
                caster.suffer_drain(boxes, track);
            })?;
        }
        Ok(())
    }
}
