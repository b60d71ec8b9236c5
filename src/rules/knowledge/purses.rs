//! What players know of their characters' things: a ledger of their own, which leaves the secrets out.

use super::Occasion;
use crate::rules::{
    Game,
    ledger::{Event, Instalments, Transfer},
};

impl Game {
    /// A ledger's event as far as it concerns the players, with what is left by their count.
    pub(super) fn learn_of_purses(&mut self, event: &Event, occasion: Occasion) {
        let seen = |who| self.known.appearance(self.character(who)?);
        let (who, other) = event.parties();
        let Some(owner) = seen(who).filter(|owner| owner.pc) else { return };
        let other = other.and_then(seen);
        let purse = self.known.ledger.purse(who);
        let after = |thing, change: i64| purse.has(thing).saturating_add(change).max(0);
        let known = match event {
            // The clock is seen to run even in secret, and so is an upkeep that they know of.
            Event::Taken(taken) if purse.upkeep(&taken.charge).is_some() => {
                let left = if taken.short > 0 {
                    0
                } else {
                    after(&taken.charge.thing, taken.paid.saturating_neg())
                };
                Event::Taken(Instalments { left, ..taken.clone() })
            }
            Event::Taken(_) => return,
            _ if occasion.secret && !occasion.time_passes => return,
            Event::Transfer(transfer) => Event::Transfer(Transfer {
                left: after(&transfer.thing, transfer.change),
                ..transfer.clone()
            }),
            Event::UpkeepBegan { .. } | Event::UpkeepEnded { .. } => event.clone(),
        };
        let names = [Some(owner), other]
            .map(|seen| seen.map(|seen| seen.name.text.clone()).unwrap_or_default());
        self.known.ledger.apply(&known, self.now, names);
    }
}
