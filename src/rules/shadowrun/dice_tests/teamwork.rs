//! Teamwork (B): helpers roll first, and their hits become the leader's dice.

use std::collections::BTreeMap;

use super::{
    chances,
    pool::{ReadyPool, add_trait_parts},
    success_test::{ReadyTest, gather_for_actor},
};
use crate::rules::{
    Character, CharacterId, Contest, Odds, Part, Purpose, Refusal,
    ruling::Ruling,
    shadowrun::{self, Glitch, Pool, PoolTerm, Ratings, Test, Trait},
};

/// What the helpers have brought so far.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Help {
    dice: i32,
    limit: i32,
    /// A critical glitch cancels the gains to the limit.
    is_spoilt: bool,
}

impl Help {
    fn with(self, hits: i32, glitch: Glitch, most_dice: i32) -> Self {
        let is_spoilt = self.is_spoilt || glitch == Glitch::Critical;
        let gain = i32::from(hits > 0 && glitch == Glitch::None);
        let limit = if is_spoilt { 0 } else { self.limit + gain };
        Self { dice: (self.dice + hits).min(most_dice), limit, is_spoilt }
    }

    pub fn given_to(self, mut test: ReadyTest) -> ReadyTest {
        test.ready.parts.extend(Part::nonzero(shadowrun::PartSource::Teamwork, self.dice));
        if let Some((_, limit)) = &mut test.ready.limit {
            *limit += self.limit;
        }
        test
    }
}

/// The leader's skill, or with none in the pool their higher attribute. A pool that is only a
/// number takes as many dice again.
fn most_dice(pool: &Pool, leader: Option<&Character>) -> i32 {
    let mut skills = vec![];
    let mut others = vec![];
    for term in &pool.terms {
        match (term, leader) {
            (PoolTerm::Dice(dice), _) => others.push(*dice),
            (PoolTerm::Trait(key), Some(leader)) => {
                let is_attribute = Trait::with_id(key).is_some_and(Trait::is_attribute);
                let ratings = if is_attribute { &mut others } else { &mut skills };
                let mut parts = vec![];
                add_trait_parts(leader, key, &mut parts);
                ratings.push(Part::sum(&parts));
            }
            (PoolTerm::Named(test), Some(leader)) => {
                others.extend(test.attributes().map(|name| leader.rating(name)));
            }
            (PoolTerm::Trait(_) | PoolTerm::Named(_), None) => {}
        }
    }
    skills.into_iter().max().or(others.into_iter().max()).unwrap_or(0).max(0)
}

fn helpers_pool(
    ruling: &mut Ruling,
    test: &Test,
    helper: CharacterId,
) -> Result<ReadyPool, Refusal> {
    if let Some(leader) = test.pool.who {
        ruling.target(leader, helper)?;
    }
    gather_for_actor(ruling, &Pool { who: Some(helper), ..test.pool.clone() }, Purpose::Test)
}

fn most_dice_for(ruling: &Ruling, test: &Test) -> Result<i32, Refusal> {
    let leader = test.pool.who.map(|who| ruling.game.get(who)).transpose()?;
    Ok(most_dice(&test.pool, leader.as_deref()))
}

pub fn roll_helpers(ruling: &mut Ruling, test: &Test) -> Result<Help, Refusal> {
    let most_dice = most_dice_for(ruling, test)?;
    let mut help = Help::default();
    for &helper in &test.helpers {
        let (roll, hits) = helpers_pool(ruling, test, helper)?.throw(ruling)?;
        ruling.emit(Contest::unopposed(shadowrun::RollKind::Help.into(), Some(helper), roll));
        help = help.with(hits.counted, hits.glitch, most_dice);
    }
    Ok(help)
}

/// The leader's odds for each help that they may get, weighed by its chance.
pub fn odds(ruling: &mut Ruling, test: &Test) -> Result<Odds, Refusal> {
    let house = ruling.game.shadowrun.house;
    let most_dice = most_dice_for(ruling, test)?;
    let mut helps = BTreeMap::from([(Help::default(), 1.0)]);
    for &helper in &test.helpers {
        let pool = helpers_pool(ruling, test, helper)?;
        chances::check_size(pool.dice() * test.helpers.len() as i32)?;
        let mut next = BTreeMap::new();
        for (scored, chance) in (0..).zip(chances::hits(pool.dice())) {
            let hits = pool.limit.map_or(scored, |(_, limit)| limit.min(scored));
            let glitches = chances::glitch_beside(scored, pool.dice(), house);
            let glitch = if scored == 0 { Glitch::Critical } else { Glitch::Ordinary };
            for (help, so_far) in &helps {
                for (glitch, share) in [(glitch, glitches), (Glitch::None, 1.0 - glitches)] {
                    *next.entry(help.with(hits, glitch, most_dice)).or_default() +=
                        so_far * chance * share;
                }
            }
        }
        helps = next;
    }
    let unhelped = test.set_up(ruling)?;
    let mut odds = unhelped.clone().odds(house)?.without_chances();
    for (help, chance) in helps {
        odds.add(&help.given_to(unhelped.clone()).odds(house)?, chance);
    }
    Ok(odds)
}
