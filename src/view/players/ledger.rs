//! What players see of their own characters' things.

use crate::{
    rules::ledger::{Event, Instalments, Transfer},
    view::report::AppliedEvent,
};

/// An event about a player character's purse, with what is left by the players' own count.
pub fn as_told(applied: &AppliedEvent, event: &Event) -> Option<Event> {
    let purse = applied.game.known.ledger.purse(event.parties().0);
    match event {
        Event::Taken(taken) => {
            purse.upkeep(&taken.charge)?;
            Some(Event::Taken(Instalments {
                left: purse.has(&taken.charge.thing),
                ..taken.clone()
            }))
        }
        // An upkeep that the clock ends may have been a secret one.
        _ if applied.occasion.secret || applied.occasion.time_passes => None,
        Event::Transfer(transfer) => {
            Some(Event::Transfer(Transfer { left: purse.has(&transfer.thing), ..transfer.clone() }))
        }
        Event::UpkeepBegan { .. } | Event::UpkeepEnded { .. } => Some(event.clone()),
    }
}
