//! Medicine, whose hits add dice to a patient's recovery (B).

use serde::{Deserialize, Serialize};

use super::{Event, healing::care};
use crate::rules::{
    CharacterId, Modifier, Odds, Refusal, Status,
    ruling::Ruling,
    shadowrun::{OwnRefusal, Pool, RollKind, Trait, dice_tests::success_test::ReadyTest},
};

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Tending {
    pub patient: CharacterId,
    pub healer: CharacterId,
    pub modifier: Modifier,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub edge: bool,
}

pub(super) fn test(
    ruling: &mut Ruling,
    patient: CharacterId,
    pool: &Pool,
) -> Result<ReadyTest, Refusal> {
    care(ruling, patient, pool, RollKind::Tend.into(), 1)
}

pub(super) fn resolve(
    ruling: &mut Ruling,
    who: CharacterId,
    test: ReadyTest,
) -> Result<(), Refusal> {
    let dice = test.resolve(ruling)?.hits.counted;
    // A worse try does not undo a better one (D).
    let monitor = ruling.game.shadowrun.health.monitor(who);
    if dice > monitor.tending && monitor.mending().is_some() {
        ruling.emit(Event::Tended { who, dice });
    }
    Ok(())
}

impl Tending {
    pub(super) fn pool(&self) -> Pool {
        Pool::of(self.healer, &[Trait::Medicine.id()], self.modifier.clone(), None)
    }
    fn set_up(&self, ruling: &mut Ruling) -> Result<ReadyTest, Refusal> {
        let patient = ruling.game.get(self.patient)?;
        if patient.status == Status::Dying {
            return Err(OwnRefusal::TendingTheDying(patient.name.clone()).into());
        }
        let mut test = test(ruling, self.patient, &self.pool())?;
        if self.edge {
            test.ready.push(ruling)?;
        }
        Ok(test)
    }

    pub(super) fn decide(&self, ruling: &mut Ruling) -> Result<(), Refusal> {
        let test = self.set_up(ruling)?;
        resolve(ruling, self.patient, test)
    }

    pub(super) fn odds(&self, ruling: &mut Ruling) -> Result<Odds, Refusal> {
        self.set_up(ruling)?.odds(ruling.game.shadowrun.house)
    }
}
