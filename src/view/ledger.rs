//! The purses that an audience knows of, and when upkeep will empty them.

use std::collections::BTreeMap;

use super::{Allegiance, Audience, Lane, LaneKind};
use crate::rules::{
    Game, Moment, Text, TimeSpan,
    ledger::{self, Purse},
    text::fold,
};

/// A thing that will last longer than this has no lane.
const FORESEEN: TimeSpan = TimeSpan(366 * TimeSpan::DAY.0);

/// The first upkeep that cannot be met. Its lane has the name of the thing.
#[derive(Debug, Clone, PartialEq)]
pub struct Shortage {
    pub at: Moment,
    /// All whose store of the thing runs out then.
    pub owners: Vec<Text>,
}

impl Audience {
    pub fn ledger(self, game: &Game) -> &ledger::State {
        match self {
            Self::Gm => &game.ledger,
            Self::Players => &game.known.ledger,
        }
    }

    /// Each with the name by which this audience knows its owner.
    pub fn purses(self, game: &Game) -> impl Iterator<Item = (&Text, &Purse)> {
        self.ledger(game).purses().filter_map(move |(who, purse)| {
            let owner = game.character(who)?;
            let name = match self {
                Self::Gm => &owner.name,
                Self::Players => &game.known.appearance(owner).filter(|seen| seen.pc)?.name.text,
            };
            Some((name, purse))
        })
    }
}

pub(super) fn shortages(game: &Game, audience: Audience) -> impl Iterator<Item = Lane> {
    let mut owners_by_moment: BTreeMap<_, (&Text, Vec<Text>)> = BTreeMap::new();
    for (owner, purse) in audience.purses(game) {
        for (at, thing) in purse.shortages(audience.almanac(game)) {
            if at - game.now <= FORESEEN {
                let key = (at.max(game.now), fold(thing));
                owners_by_moment.entry(key).or_insert((thing, vec![])).1.push(owner.clone());
            }
        }
    }
    owners_by_moment.into_iter().map(|((at, _), (thing, owners))| Lane {
        who: None,
        name: thing.clone(),
        pc: false,
        side: Allegiance::Neutral,
        kind: LaneKind::Shortage(Shortage { at, owners }),
    })
}
