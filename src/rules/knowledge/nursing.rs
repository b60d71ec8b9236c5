//! What players know of who is nursed, and of the herbs for it.

use std::sync::Arc;

use super::Occasion;
use crate::rules::{Event, Game, fudge};

impl Game {
    /// Called before the event is applied.
    pub(super) fn learn_of_care(&mut self, event: &Event, occasion: Occasion) {
        if let Event::Care(event) = event
            && (!occasion.secret || occasion.time_passes)
        {
            self.known.care.apply(event);
        }
        if let Event::Fudge(fudge::Event::Health(fudge::health::Event::Herb(herb))) = event {
            match &mut self.known.herbs {
                Some(known) if !occasion.secret => herb.put_in(Arc::make_mut(known)),
                None if occasion.secret => self.known.herbs = Some(self.fudge.health.herbs.clone()),
                Some(_) | None => {}
            }
        }
    }
}
