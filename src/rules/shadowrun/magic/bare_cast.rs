//! A spell that is not named: a test, and its drain. What it does is for the GM to say.

use serde::{Deserialize, Serialize};

use super::drain::{self, Drain};
use crate::rules::{
    CharacterId, Modifier, Odds, Refusal,
    characters::stage::come_into_the_open,
    ruling::Ruling,
    shadowrun::{
        Limit, Opposition, Pool, RollKind, Test, Trait, dice_tests::success_test::ReadyTest,
    },
};

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct BareCast {
    pub who: CharacterId,
    pub force: i32,
    /// The spell's own modifier to drain.
    pub drain: i32,
    pub modifier: Modifier,
    pub against: Opposition,
    pub edge: bool,
    /// The reagents that are spent, which are then the limit in place of the Force.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub reagents: Option<i32>,
}

impl BareCast {
    fn set_up(&self, ruling: &mut Ruling) -> Result<ReadyTest, Refusal> {
        let caster = ruling.living(self.who)?;
        drain::warn_of_too_much_force(ruling, &caster, self.force);
        let pool = Pool::of(
            self.who,
            &[Trait::Spellcasting.id()],
            self.modifier.clone(),
            Some(self.reagents.map_or(Limit::Force(self.force), Limit::Given)),
        );
        let test = Test { pool, against: self.against.clone(), edge: self.edge, ..Test::default() };
        Ok(ReadyTest { kind: RollKind::Cast { force: self.force }.into(), ..test.set_up(ruling)? })
    }

    pub(in crate::rules::shadowrun) fn decide(&self, ruling: &mut Ruling) -> Result<(), Refusal> {
        if matches!(self.against, Opposition::Pool(_)) {
            come_into_the_open(ruling, self.who)?;
        }
        let hits = self.set_up(ruling)?.resolve(ruling)?.hits.counted;
        Drain::new(&*ruling.game.get(self.who)?, self.force + self.drain, hits)
            .resist(ruling, self.who)
    }

    pub(in crate::rules::shadowrun) fn odds(&self, ruling: &mut Ruling) -> Result<Odds, Refusal> {
        let test = self.set_up(ruling)?;
        let caster = ruling.game.get(self.who)?;
        let drain = Drain::odds(&ruling.game, &caster, &test.ready, |hits| {
            Drain::new(&caster, self.force + self.drain, hits)
        })?;
        Ok(Odds { drain: Some(drain), ..test.odds(ruling.game.shadowrun.house)? })
    }
}
