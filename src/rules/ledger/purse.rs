//! What one character has, and what it costs them to keep going.

use serde::{Deserialize, Serialize};

use crate::rules::{Almanac, Moment, Period, Text, basics::period::least, text::same};

#[derive(Debug, Clone, Default, PartialEq)]
pub struct Purse {
    /// In the order first had. A thing that has run out stays, with none left.
    pub things: Vec<(Text, i64)>,
    pub upkeeps: Vec<Upkeep>,
}

/// So much of a thing, taken again and again.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Charge {
    pub amount: i64,
    pub thing: Text,
    pub every: Period,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub reason: Option<Text>,
}

/// A charge that is running.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Upkeep {
    pub charge: Charge,
    pub since: Moment,
    /// Every instalment up to this moment has been taken, or missed.
    pub settled_until: Moment,
    /// The last instalment could not be met.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub is_unmet: bool,
}

impl Charge {
    /// A character has one charge for each thing and reason, so rent and dues can both be in gold.
    pub fn stands_for(&self, other: &Self) -> bool {
        let reason = |charge: &Self| charge.reason.clone().unwrap_or_default();
        same(&self.thing, &other.thing) && same(&reason(self), &reason(other))
    }
}

impl Upkeep {
    fn instalments_by(&self, moment: Moment, almanac: &Almanac) -> i64 {
        self.charge.every.count(self.since, moment, almanac)
    }

    /// How many instalments are still to be taken by a moment.
    pub(super) fn owed_by(&self, moment: Moment, almanac: &Almanac) -> i64 {
        (self.instalments_by(moment, almanac) - self.instalments_by(self.settled_until, almanac))
            .max(0)
    }

    /// When the `count`th of those falls due.
    pub fn instalment(&self, count: i64, almanac: &Almanac) -> Moment {
        let settled = self.instalments_by(self.settled_until, almanac);
        self.charge.every.after(self.since, settled + count, almanac)
    }
}

impl Purse {
    pub fn has(&self, thing: &str) -> i64 {
        self.things.iter().find(|(own, _)| same(own, thing)).map_or(0, |&(_, count)| count)
    }

    /// Whether they have ever had it.
    pub fn knows(&self, thing: &str) -> bool {
        self.things.iter().any(|(own, _)| same(own, thing))
    }

    pub fn upkeep(&self, charge: &Charge) -> Option<&Upkeep> {
        self.upkeeps.iter().find(|upkeep| upkeep.charge.stands_for(charge))
    }

    pub fn upkeeps_in<'a>(&'a self, thing: &'a str) -> impl Iterator<Item = &'a Upkeep> {
        self.upkeeps.iter().filter(move |upkeep| same(&upkeep.charge.thing, thing))
    }

    pub(super) fn set(&mut self, thing: &Text, count: i64) {
        match self.things.iter_mut().find(|(own, _)| same(own, thing)) {
            Some((_, own)) => *own = count,
            None => self.things.push((thing.clone(), count)),
        }
    }

    /// Each thing that upkeep will run out of, and the first instalment that cannot be met.
    pub fn shortages(&self, almanac: &Almanac) -> Vec<(Moment, &Text)> {
        let mut things: Vec<&Text> = vec![];
        for Upkeep { charge, .. } in &self.upkeeps {
            if !things.iter().any(|thing| same(thing, &charge.thing)) {
                things.push(&charge.thing);
            }
        }
        things
            .into_iter()
            .filter_map(|thing| Some((self.runs_out(thing, almanac)?, thing)))
            .collect()
    }

    /// Going on without what ran out earlier is no news, and does not count.
    fn runs_out(&self, thing: &str, almanac: &Almanac) -> Option<Moment> {
        let has = self.has(thing);
        let upkeeps: Vec<_> =
            self.upkeeps_in(thing).filter(|upkeep| has > 0 || !upkeep.is_unmet).collect();
        let alone =
            |upkeep: &&Upkeep| upkeep.instalment(has / upkeep.charge.amount.max(1) + 1, almanac);
        let latest = upkeeps.iter().map(alone).min()?;
        if upkeeps.len() == 1 {
            return Some(latest);
        }
        let costs_too_much = |second| {
            let cost = |upkeep: &&Upkeep| {
                upkeep.owed_by(Moment(second), almanac).saturating_mul(upkeep.charge.amount)
            };
            upkeeps.iter().map(cost).fold(0, i64::saturating_add) > has
        };
        Some(Moment(least(0, latest.min(Moment::LAST).0, costs_too_much)))
    }
}
