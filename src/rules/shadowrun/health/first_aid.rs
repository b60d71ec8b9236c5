//! First aid, which stabilises the dying and heals a fresh wound (B).

use serde::{Deserialize, Serialize};

use super::{Event, healing::care, monitor};
use crate::rules::{
    Cause, CharacterId, Game, Modifier, Odds, Outcome, Part, Purpose, Refusal, TimeSpan,
    ruling::Ruling,
    shadowrun::{
        PartSource, Pool, Ratings, RollKind, Trait, Warning,
        dice_tests::success_test::{ReadyTest, Verdict},
    },
};

/// The threshold for the dying.
pub const STABILISE: i32 = 3;
/// The threshold for anyone else.
pub(super) const PATCH_UP: i32 = 2;
/// Dice lost for each failed try to stabilise.
const FAILURE_COST: i32 = 2;
/// How fresh a wound should be.
pub const GOLDEN_HOUR: TimeSpan = TimeSpan::HOUR;

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct FirstAid {
    pub patient: CharacterId,
    pub healer: CharacterId,
    pub modifier: Modifier,
    /// The medkit's rating, which adds to the pool and to the limit.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub medkit: Option<i32>,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub edge: bool,
}

impl FirstAid {
    fn pool(&self, skill: Trait) -> Pool {
        Pool::of(self.healer, &[skill.id()], self.modifier.clone(), None)
    }

    /// First Aid, or Medicine if the healer has it and it gives more dice.
    fn pool_to_stabilise(&self, game: &Game) -> Result<Pool, Refusal> {
        let dice =
            |skill| self.pool(skill).gather(game, Purpose::Treatment).map(|ready| ready.dice());
        let prefers_medicine = game.get(self.healer)?.has(Trait::Medicine)
            && dice(Trait::Medicine)? > dice(Trait::FirstAid)?;
        Ok(self.pool(if prefers_medicine { Trait::Medicine } else { Trait::FirstAid }))
    }

    pub(super) fn pool_for(&self, game: &Game) -> Result<Pool, Refusal> {
        if game.shadowrun.health.monitor(self.patient).bleeds.is_some() {
            self.pool_to_stabilise(game)
        } else {
            Ok(self.pool(Trait::FirstAid))
        }
    }

    /// The most boxes that one try heals: the healer's skill or, untrained, their medkit's rating.
    fn most_boxes(&self, game: &Game) -> Result<i32, Refusal> {
        let skill = game.get(self.healer)?.rating(Trait::FirstAid);
        Ok(if skill > 0 { skill } else { self.medkit.unwrap_or(0) })
    }

    fn set_up(&self, ruling: &mut Ruling) -> Result<ReadyTest, Refusal> {
        if ruling.game.shadowrun.health.monitor(self.patient).bleeds.is_none() {
            self.warn_if_in_vain(ruling);
        }
        let pool = self.pool_for(&ruling.game)?;
        let mut test = test(ruling, self.patient, &pool)?;
        if let Some(rating) = self.medkit {
            test.ready.parts.push(Part::new(PartSource::Medkit, rating));
            if let Some((_, limit)) = &mut test.ready.limit {
                *limit += rating;
            }
        }
        if self.edge {
            test.ready.push(ruling)?;
        }
        Ok(test)
    }

    fn warn_if_in_vain(&self, ruling: &mut Ruling) {
        let monitor = ruling.game.shadowrun.health.monitor(self.patient);
        if monitor.mending().is_some() && !monitor.is_treatable() {
            ruling.warn(self.patient, Warning::OnlyDrain);
        } else if monitor.treated {
            ruling.warn(self.patient, Warning::TreatedAlready);
        } else if monitor.healed_by_magic {
            ruling.warn(self.patient, Warning::AidAfterHeal);
        } else if monitor.mending().is_some() && ruling.game.now - monitor.hurt_at > GOLDEN_HOUR {
            ruling.warn(self.patient, Warning::OldWound);
        }
    }

    /// Net hits are the boxes healed, so a bare success heals nothing.
    pub(in crate::rules::shadowrun) fn odds(&self, ruling: &mut Ruling) -> Result<Odds, Refusal> {
        let mut odds = self.set_up(ruling)?.odds(ruling.game.shadowrun.house)?;
        let monitor = ruling.game.shadowrun.health.monitor(self.patient);
        if monitor.bleeds.is_none() {
            let can_heal = monitor.is_treatable() && self.most_boxes(&ruling.game)? > 0;
            let has_net_hits: f64 = odds.spread.range(1..).map(|(_, chance)| chance).sum();
            odds.heals = Some(if can_heal { has_net_hits } else { 0.0 });
        }
        Ok(odds)
    }

    pub(in crate::rules::shadowrun) fn decide(&self, ruling: &mut Ruling) -> Result<(), Refusal> {
        let verdict = self.set_up(ruling)?.resolve(ruling)?;
        conclude(ruling, self.patient, &verdict, self.most_boxes(&ruling.game)?)
    }
}

/// The dice that failed tries to stabilise a patient cost the next.
pub(super) fn cost_of_failures(game: &Game, patient: CharacterId) -> i32 {
    FAILURE_COST * i32::from(game.shadowrun.health.monitor(patient).failures)
}

/// A test to stabilise the dying, or to patch up anyone else.
pub(super) fn test(
    ruling: &mut Ruling,
    patient: CharacterId,
    pool: &Pool,
) -> Result<ReadyTest, Refusal> {
    let (kind, threshold) = if ruling.game.shadowrun.health.monitor(patient).bleeds.is_some() {
        (RollKind::Stabilise, STABILISE)
    } else {
        (RollKind::FirstAid { herb: () }, PATCH_UP)
    };
    let mut test = care(ruling, patient, pool, kind.into(), threshold)?;
    test.ready
        .parts
        .extend(Part::nonzero(PartSource::Retries, -cost_of_failures(&ruling.game, patient)));
    Ok(test)
}

/// Draws the consequences of that test.
pub(super) fn conclude(
    ruling: &mut Ruling,
    who: CharacterId,
    verdict: &Verdict,
    most_boxes: i32,
) -> Result<(), Refusal> {
    let mut monitor = ruling.game.shadowrun.health.monitor(who);
    match (monitor.bleeds, verdict.margin.min(most_boxes)) {
        (Some(_), _) if verdict.outcome == Outcome::Success => {
            return monitor::stabilise(ruling, who);
        }
        (Some(_), _) => monitor.failures = monitor.failures.saturating_add(1),
        (None, boxes @ 1..) => {
            return monitor::change_wounds(ruling, who, Cause::Treated, |patient| {
                patient.treat(boxes, None);
                patient.monitor.treated = true;
            });
        }
        (None, _) => monitor.treated = true,
    }
    ruling.emit(Event::Monitor { who, monitor });
    Ok(())
}
