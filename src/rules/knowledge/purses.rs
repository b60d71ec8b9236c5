//! What players know of their characters' things: a ledger of their own, which leaves the secrets out.

use super::Occasion;
use crate::rules::{
    Game,
    ledger::{Event, Instalments, Transfer},
};

impl Game {
    /// A ledger's event as it is by the players' count. `None` if it is none of their business. Their
    /// own ledger must not have had it yet.
    pub fn ledger_event_as_known(&self, event: &Event, occasion: Occasion) -> Option<Event> {
        let (who, _) = event.parties();
        self.known.appearance(self.character(who)?).filter(|owner| owner.pc)?;
        let purse = self.known.ledger.purse(who);
        match event {
            // The clock is seen to run even in secret, and so is an upkeep that they know of.
            Event::Taken(taken) => {
                let was_met = !purse.upkeep(&taken.charge)?.is_unmet;
                let (cost, has) =
                    (taken.paid.saturating_add(taken.short), purse.has(&taken.charge.thing));
                let paid = cost.min(has);
                let runs_out = was_met && paid < cost;
                Some(Event::Taken(Instalments {
                    paid,
                    short: cost - paid,
                    left: has - paid,
                    runs_out,
                    ..taken.clone()
                }))
            }
            _ if occasion.secret && !occasion.time_passes => None,
            Event::Transfer(transfer) => {
                let left = purse.has(&transfer.thing).saturating_add(transfer.change).max(0);
                Some(Event::Transfer(Transfer { left, ..transfer.clone() }))
            }
            Event::UpkeepBegan { .. } => Some(event.clone()),
            Event::UpkeepEnded { charge, .. } => {
                Some(Event::UpkeepEnded { who, charge: purse.upkeep(charge)?.charge.clone() })
            }
        }
    }

    pub(super) fn learn_of_purses(&mut self, event: &Event, occasion: Occasion) {
        let Some(known) = self.ledger_event_as_known(event, occasion) else { return };
        let (who, other) = event.parties();
        let name =
            |who: Option<_>| Some(self.known.appearance(self.character(who?)?)?.name.text.clone());
        let names = [Some(who), other].map(|one| name(one).unwrap_or_default());
        self.known.ledger.apply(&known, self.now, names);
    }
}
