//! A test against a threshold or an opponent, and its retry.

use serde::{Deserialize, Serialize};

use super::{Event, chances, pool::ReadyPool, teamwork};
use crate::rules::{
    Action, Against, CharacterId, Contest, Difficulty, Game, Odds, Outcome, Part, Purpose, Refusal,
    RollKind,
    ruling::Ruling,
    shadowrun::{self, Hits, OwnRefusal, Pool, Trait, combat::firing, house::House},
};

/// What each retry costs, in dice (B).
const RETRY_COST: i32 = 2;

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Test {
    pub pool: Pool,
    pub against: Opposition,
    pub edge: bool,
    pub retries: i32,
    /// The helpers, who roll the same test first.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub helpers: Vec<CharacterId>,
    /// The hits are bought, and not rolled.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub buy: bool,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Opposition {
    Threshold(i32),
    Pool(Pool),
}

impl Default for Opposition {
    fn default() -> Self {
        Self::Threshold(1)
    }
}

impl Test {
    pub fn set_up(&self, ruling: &mut Ruling) -> Result<ReadyTest, Refusal> {
        let mut ready = gather_for_actor(ruling, &self.pool, Purpose::Test)?;
        ready.parts.extend(Part::nonzero(
            shadowrun::PartSource::Retries,
            self.retries.saturating_mul(-RETRY_COST),
        ));
        ready.is_bought = self.buy;
        if self.edge {
            ready.push(ruling)?;
        }
        let (other, obstacle) = match &self.against {
            Opposition::Threshold(hits) => (None, Obstacle::Threshold(*hits)),
            Opposition::Pool(pool) => {
                (pool.who, Obstacle::Active(gather_for_actor(ruling, pool, Purpose::Test)?))
            }
        };
        let kind = self
            .pool
            .named_test()
            .map_or(RollKind::Test, |test| shadowrun::RollKind::Named(test).into());
        Ok(ReadyTest { kind, ready, other, obstacle })
    }

    pub fn decide(&self, ruling: &mut Ruling) -> Result<(), Refusal> {
        let help = teamwork::roll_helpers(ruling, self)?;
        let test = help.given_to(self.set_up(ruling)?);
        let failed = test.resolve(ruling)?.outcome == Outcome::Failure;
        if failed || ruling.game.shadowrun.dice_tests.retry.is_some() {
            let again =
                Self { edge: false, retries: self.retries.saturating_add(1), ..self.clone() };
            ruling.emit(Event::Retry(failed.then(|| again.into())));
        }
        Ok(())
    }
}

/// Several roll, and then the opponent of the first rolls once against them all.
pub fn against_one(ruling: &mut Ruling, actions: &[&Action]) -> Result<(), Refusal> {
    let mut opponent = None;
    let mut rolled = vec![];
    for action in actions {
        let Action::Shadowrun(shadowrun::Action::DiceTests(super::Action::Roll(
            test @ Test { against: Opposition::Pool(pool), .. },
        ))) = action
        else {
            return Err(Refusal::OtherSystem);
        };
        opponent.get_or_insert(pool);
        let help = teamwork::roll_helpers(ruling, test)?;
        let alone = Test { against: Opposition::default(), ..test.clone() };
        let ReadyTest { kind, ready, .. } = help.given_to(alone.set_up(ruling)?);
        rolled.push((kind, ready.who, ready.throw(ruling)?));
    }
    let opponent = opponent.ok_or(Refusal::Gone)?;
    let (their_roll, theirs) = gather_for_actor(ruling, opponent, Purpose::Test)?.throw(ruling)?;
    for (kind, actor, (roll, hits)) in rolled {
        let margin = hits.counted - theirs.counted;
        let (against, verdict) =
            (Against::Roll(their_roll.clone()), Some((Outcome::of(margin, true), margin)));
        ruling.emit(Contest { kind, actor, other: opponent.who, roll, against, verdict });
    }
    Ok(())
}

pub fn retry(game: &Game) -> Result<Test, Refusal> {
    game.shadowrun.dice_tests.retry.as_deref().cloned().ok_or(OwnRefusal::NothingToRetry.into())
}

/// Gathers the pool of someone who is acting. Any test but a defence or a soak clears their recoil.
pub fn gather_for_actor(
    ruling: &mut Ruling,
    pool: &Pool,
    purpose: Purpose,
) -> Result<ReadyPool, Refusal> {
    if let Some(who) = pool.who {
        ruling.actor(who)?;
        if !pool.traits().any(|name| matches!(name, Trait::Defence | Trait::Soak)) {
            firing::steady(ruling, who);
        }
    }
    let ready = pool.gather(&ruling.game, purpose)?;
    ready.warn_if_untrained(ruling);
    Ok(ready)
}

#[derive(Clone)]
pub enum Obstacle {
    /// The hits that the test must reach.
    Threshold(i32),
    /// An opponent who does not roll: any hit beats them.
    Passive,
    Active(ReadyPool),
}

/// A test with everything known but the dice.
#[derive(Clone)]
pub struct ReadyTest {
    pub kind: RollKind,
    pub ready: ReadyPool,
    pub other: Option<CharacterId>,
    pub obstacle: Obstacle,
}

pub struct Verdict {
    pub hits: Hits,
    pub outcome: Outcome,
    /// Net hits.
    pub margin: i32,
}

impl ReadyTest {
    fn is_opposed(&self) -> bool {
        !matches!(self.obstacle, Obstacle::Threshold(_))
    }

    pub fn resolve(self, ruling: &mut Ruling) -> Result<Verdict, Refusal> {
        let actor = self.ready.who;
        let opposed = self.is_opposed();
        let (roll, hits) = self.ready.throw(ruling)?;
        let (against, theirs) = match self.obstacle {
            Obstacle::Threshold(needed) => (Against::Threshold(needed), needed),
            Obstacle::Passive => (Against::Nothing, 0),
            Obstacle::Active(ready) => {
                ready.throw(ruling).map(|(roll, theirs)| (Against::Roll(roll), theirs.counted))?
            }
        };
        let margin = hits.counted - theirs;
        let outcome = Outcome::of(margin, opposed);
        let verdict = Some((outcome, margin));
        ruling.emit(Contest { kind: self.kind, actor, other: self.other, roll, against, verdict });
        Ok(Verdict { hits, outcome, margin })
    }

    pub fn odds(self, house: House) -> Result<Odds, Refusal> {
        let mine = chances::counted(&self.ready)?;
        let (bar, least, theirs) = match &self.obstacle {
            Obstacle::Threshold(needed) => (Difficulty::Threshold(*needed), *needed, vec![1.0]),
            Obstacle::Passive => (Difficulty::None, 0, vec![1.0]),
            Obstacle::Active(ready) => {
                (Difficulty::Pool(ready.dice()), 0, chances::counted(ready)?)
            }
        };
        let mut margins = vec![0.0; mine.len() + theirs.len() - 1];
        for (hits, chance) in mine.iter().enumerate() {
            for (slot, their_chance) in margins[hits..].iter_mut().zip(theirs.iter().rev()) {
                *slot += chance * their_chance;
            }
        }
        let opposed = self.is_opposed();
        let mut odds = self.ready.odds(self.kind, self.other, bar, house);
        for (margin, chance) in (1 - least - theirs.len() as i32..).zip(margins) {
            odds.count((Outcome::of(margin, opposed), margin), chance);
        }
        Ok(odds)
    }
}
