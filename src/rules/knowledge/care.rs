//! What players know of who is nursed, and of the herbs for it.

use std::sync::Arc;

use super::{Occasion, Secret};
use crate::rules::{Event, Game, fudge, shadowrun};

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

    /// A copy in which to foresee the player characters' recovery as the players could. It lacks whoever
    /// is out of sight, and the care, herbs, effects and clocks that they have not been told of.
    pub fn as_known_for_nursing(&self) -> Self {
        let mut known = self.clone();
        for character in &self.characters {
            let who = character.id;
            let Some(seen) = self.known.appearance(character) else {
                known.apply(&Event::Removed(who));
                continue;
            };
            known.apply(&Event::Pc { who, pc: seen.pc });
            known.apply(&Event::Renamed { who, name: seen.name.text.clone() });
            for effect in character.effects.iter() {
                if !seen.pc || self.known.is_secret(who, Secret::label(&effect.label)) {
                    known.apply(&Event::EffectEnded {
                        who,
                        label: effect.label.clone(),
                        by_the_rules: None,
                    });
                }
            }
        }
        known.care = self.known.care.clone();
        if let Some(herbs) = &self.known.herbs {
            known.fudge.health.herbs = Arc::clone(herbs);
        }
        known.shadowrun.dice_tests = shadowrun::dice_tests::State::default();
        known.shadowrun.matrix = shadowrun::matrix::State::default();
        known.fight = None;
        known
    }
}
