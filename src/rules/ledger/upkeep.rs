//! Upkeep on the clock.
//!
//! Nothing else reads a purse while the clock runs. So instalments are counted and not stepped through:
//! they are taken together when the clock stops, and a century of them is one event. Only the moment at
//! which a thing runs out is on the clock's agenda.

use super::{Charge, Event, Instalments, Upkeep};
use crate::rules::{
    CharacterId, Game, Moment, Refusal, SizeLimit, Status, Text, TimeSpan, max, ruling::Ruling,
    text::same,
};

/// The first instalment falls due after `prepaid` periods, and at least one.
pub(in crate::rules) fn begin(
    ruling: &mut Ruling,
    who: CharacterId,
    charge: &Charge,
    prepaid: i64,
) -> Result<(), Refusal> {
    charge.thing.check_as_name()?;
    SizeLimit::Amount.check((1..=max::AMOUNT).contains(&charge.amount))?;
    let purse = ruling.game.ledger.purse(who);
    SizeLimit::Things.check(purse.upkeep(charge).is_some() || purse.upkeeps.len() < max::THINGS)?;
    let since = ruling.game.now;
    let settled_until = charge.every.after(since, (prepaid - 1).max(0), &ruling.game.almanac);
    let upkeep = Upkeep { charge: charge.clone(), since, settled_until, is_unmet: false };
    ruling.emit(Event::UpkeepBegan { who, upkeep });
    Ok(())
}

/// Takes what is owed until now, and ends every upkeep in a thing, or only the one with this reason.
pub(in crate::rules) fn end(
    ruling: &mut Ruling,
    who: CharacterId,
    thing: &str,
    reason: Option<&Text>,
) {
    take(ruling, who, thing, ruling.game.now, false);
    for Upkeep { charge, .. } in upkeeps_in(&ruling.game, who, thing) {
        let is_its_reason =
            |reason: &Text| charge.reason.as_ref().is_some_and(|own| same(own, reason));
        if reason.is_none_or(is_its_reason) {
            ruling.emit(Event::UpkeepEnded { who, charge });
        }
    }
}

fn upkeeps_in(game: &Game, who: CharacterId, thing: &str) -> Vec<Upkeep> {
    game.ledger.purse(who).upkeeps_in(thing).cloned().collect()
}

/// The dead stop paying, once any fight in which they might yet cheat death is over.
fn has_died(game: &Game, who: CharacterId) -> bool {
    game.fight.is_none() && game.character(who).is_some_and(|one| one.status == Status::Dead)
}

/// When something of a character's next runs out.
pub(in crate::rules) fn due(game: &Game, who: CharacterId) -> Option<Moment> {
    let purse = game.ledger.purse(who);
    if purse.upkeeps.is_empty() {
        return None;
    }
    if has_died(game, who) {
        return Some(game.now);
    }
    let shortages = purse.shortages(&game.almanac).into_iter();
    shortages.map(|(at, _)| at.max(game.now)).min().filter(|&at| at < Moment::LAST)
}

/// Runs what [`due`] announced.
pub(in crate::rules) fn settle(ruling: &mut Ruling, who: CharacterId) {
    let purse = ruling.game.ledger.purse(who).clone();
    let now = ruling.game.now;
    if has_died(&ruling.game, who) {
        for upkeep in &purse.upkeeps {
            end(ruling, who, &upkeep.charge.thing, None);
        }
        return;
    }
    for (at, thing) in purse.shortages(&ruling.game.almanac) {
        if at <= now {
            // All that came before could be met, whichever upkeep it belongs to.
            take(ruling, who, thing, now + TimeSpan(-1), false);
            take(ruling, who, thing, now, true);
        }
    }
}

/// Takes everyone's instalments until now.
pub(in crate::rules) fn take_all(ruling: &mut Ruling) {
    let ledger = ruling.game.ledger.clone();
    for (who, purse) in ledger.purses() {
        for upkeep in &purse.upkeeps {
            take(ruling, who, &upkeep.charge.thing, ruling.game.now, false);
        }
    }
}

/// What cannot be met takes what is left.
fn take(ruling: &mut Ruling, who: CharacterId, thing: &str, until: Moment, is_the_end: bool) {
    let mut upkeeps = upkeeps_in(&ruling.game, who, thing);
    let almanac = &ruling.game.almanac;
    upkeeps.sort_by_cached_key(|upkeep| upkeep.instalment(upkeep.owed_by(until, almanac), almanac));
    for upkeep in upkeeps {
        let almanac = &ruling.game.almanac;
        let count = upkeep.owed_by(until, almanac);
        if count == 0 {
            continue;
        }
        let last = upkeep.instalment(count, almanac);
        let cost = upkeep.charge.amount.saturating_mul(count);
        let has = ruling.game.ledger.purse(who).has(thing);
        let paid = cost.min(has);
        ruling.emit(Event::Taken(Instalments {
            who,
            charge: upkeep.charge,
            count,
            last,
            paid,
            short: cost - paid,
            left: has - paid,
            runs_out: is_the_end && paid < cost,
        }));
    }
}
