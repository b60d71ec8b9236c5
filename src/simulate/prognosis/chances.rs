//! The answer of a prognosis.

use std::collections::BTreeMap;

use super::{Change, play::Fates};
use crate::rules::{CharacterId, Herb, Moment, Text, TimeSpan};

/// A change is told if it moves the chance to live by this much, which luck in its plays hardly ever does.
const NOTABLE_CHANCE: f64 = 0.035;
/// Or else if it moves the usual day of being whole by more than this.
const NOTABLE_WAIT: TimeSpan = TimeSpan::DAY;

/// How many changes are told, besides giving no care.
const MOST_REMEDIES: usize = 3;

#[derive(Debug, Clone, PartialEq)]
pub struct Prognosis {
    pub now: Moment,
    pub plays: u32,
    /// No care stands, and it was played as if `care` had been typed.
    pub is_supposed: bool,
    /// In the order of triage.
    pub patients: Vec<Chances>,
    /// Each herb, and how many doses of it are used on average.
    pub doses: Vec<(Herb, f64)>,
    /// Who makes the tries, the busiest first.
    pub healers: Vec<Text>,
}

/// One patient's.
#[derive(Debug, Clone, PartialEq)]
pub struct Chances {
    pub who: CharacterId,
    pub name: Text,
    plays: u32,
    fates: Fates,
    /// The changes that would make a difference, the best first.
    pub what_ifs: Vec<WhatIf>,
}

#[derive(Debug, Clone, PartialEq)]
pub struct WhatIf {
    pub change: Change,
    pub lives: f64,
    /// When half of the survivors are whole.
    pub median: Option<Moment>,
}

impl WhatIf {
    pub(super) fn new(change: Change, chances: &Chances) -> Self {
        Self { change, lives: chances.lives(), median: chances.whole_by(0.5) }
    }
}

impl Prognosis {
    pub fn of(&self, who: CharacterId) -> Option<&Chances> {
        self.patients.iter().find(|chances| chances.who == who)
    }

    /// By when nearly everything has happened to everyone.
    pub fn horizon(&self) -> Moment {
        self.patients.iter().filter_map(Chances::horizon).max().unwrap_or(self.now)
    }
}

/// The moment by which this share of `total` have been counted.
fn reached_by(counts: &BTreeMap<Moment, u32>, share: f64, total: u32) -> Option<Moment> {
    let mut so_far = 0;
    counts.iter().find_map(|(&at, count)| {
        so_far += count;
        (f64::from(so_far) >= share * f64::from(total)).then_some(at)
    })
}

impl Chances {
    pub(super) fn new(who: CharacterId, name: Text, plays: u32, fates: Fates) -> Self {
        Self { who, name, plays, fates, what_ifs: vec![] }
    }

    pub(super) fn with_those_that_matter(self, mut what_ifs: Vec<WhatIf>) -> Self {
        let never = Moment::LAST;
        let median = self.whole_by(0.5).unwrap_or(never);
        let moves_the_day = |what_if: &WhatIf| {
            let other = what_if.median.unwrap_or(never);
            other.max(median) - other.min(median) > NOTABLE_WAIT && self.lives() > NOTABLE_CHANCE
        };
        what_ifs.retain(|what_if| self.is_a_matter_of_life(what_if) || moves_the_day(what_if));
        let gain = |what_if: &WhatIf| {
            if self.is_a_matter_of_life(what_if) { what_if.lives - self.lives() } else { 0.0 }
        };
        what_ifs.sort_by(|one, other| {
            gain(other)
                .total_cmp(&gain(one))
                .then(one.median.unwrap_or(never).cmp(&other.median.unwrap_or(never)))
        });
        // A second dose is worth telling only if it does more than the first.
        let is_no_better = |what_if: &WhatIf| {
            let Change::MoreDoses { herb, count: 2 } = &what_if.change else { return false };
            let first = Change::MoreDoses { herb: herb.clone(), count: 1 };
            what_ifs
                .iter()
                .any(|other| other.change == first && what_if.lives - other.lives < NOTABLE_CHANCE)
        };
        let (neglect, remedies): (Vec<_>, Vec<_>) = what_ifs
            .iter()
            .filter(|what_if| !is_no_better(what_if))
            .partition(|what_if| what_if.change == Change::NoCare);
        let what_ifs = remedies.into_iter().take(MOST_REMEDIES).chain(neglect).cloned().collect();
        Self { what_ifs, ..self }
    }

    /// Whether a change moves the chance to live, and not only the day of being whole.
    pub fn is_a_matter_of_life(&self, what_if: &WhatIf) -> bool {
        (what_if.lives - self.lives()).abs() >= NOTABLE_CHANCE
    }

    fn share_by(&self, counts: &BTreeMap<Moment, u32>, moment: Moment) -> f64 {
        let count: u32 = counts.range(..=moment).map(|(_, count)| count).sum();
        f64::from(count) / f64::from(self.plays.max(1))
    }

    pub fn dead_at(&self, moment: Moment) -> f64 {
        self.share_by(&self.fates.deaths, moment)
    }

    pub fn whole_at(&self, moment: Moment) -> f64 {
        self.share_by(&self.fates.recoveries, moment)
    }

    pub fn lives(&self) -> f64 {
        1.0 - self.dead_at(Moment::LAST)
    }

    /// When this share of the survivors are whole. `None` if that many never are.
    pub fn whole_by(&self, share: f64) -> Option<Moment> {
        reached_by(
            &self.fates.recoveries,
            share,
            self.plays - self.fates.deaths.values().sum::<u32>(),
        )
    }

    /// When this share of the deaths have come.
    pub fn dead_by(&self, share: f64) -> Option<Moment> {
        reached_by(&self.fates.deaths, share, self.fates.deaths.values().sum())
    }

    fn horizon(&self) -> Option<Moment> {
        let deaths = self.dead_by(0.95).filter(|_| self.lives() < 1.0 - NOTABLE_CHANCE);
        self.whole_by(0.95).max(deaths)
    }
}
