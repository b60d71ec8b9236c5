//! The fight as the players know it, with no rounds or turns of the hidden.

use std::sync::Arc;

use super::Occasion;
use crate::rules::{CharacterId, Event, Fight, Game};

#[derive(Debug, Clone, PartialEq)]
pub(super) struct KnownFight {
    /// Rounds that were fought out of sight before it.
    unseen_rounds: i32,
    /// The fight as it stood in the last turn of this round that someone in sight had.
    pub last_open_turn: Option<Arc<Fight>>,
}

impl Game {
    /// The round by the players' count, if they know of a fight.
    pub fn known_round(&self) -> Option<i32> {
        self.round_as_known(self.fight.as_ref()?.round)
    }

    /// What the players call a round of the present fight.
    pub fn round_as_known(&self, round: i32) -> Option<i32> {
        Some(round.saturating_sub(self.known.fight.as_ref()?.unseen_rounds))
    }

    /// The fight among those in sight. While the hidden act, the turn seems to be with whoever is
    /// next in the pass. If nobody is, it seems to stay with whoever was last.
    pub fn known_fight(&self) -> Option<Fight> {
        let known = self.known.fight.as_ref()?;
        let mut fight = self.fight.clone()?;
        if fight.turn.is_some_and(|active| !self.is_in_sight(active)) {
            fight.turn = self.up_next(|who| self.is_in_sight(who));
            if let (None, Some(last)) = (fight.turn, &known.last_open_turn) {
                fight = Fight::clone(last);
            }
        }
        fight
            .combatants
            .retain(|combatant| self.is_in_sight(combatant.who) && self.is_fighting(combatant.who));
        fight.round = self.known_round()?;
        Some(fight)
    }

    pub(super) fn is_in_known_fight(&self, who: CharacterId) -> bool {
        self.known.fight.is_some() && self.is_fighting(who)
    }

    pub(super) fn learn_of_fight(&mut self, event: &Event, occasion: Occasion) {
        let Some(fight) = &self.fight else {
            self.known.fight = None;
            return;
        };
        let takes_part = |who| self.is_in_sight(who) && fight.combatant(who).is_some();
        if self.known.fight.is_none() {
            if !occasion.secret && event.parties().0.is_some_and(takes_part) {
                let unseen_rounds = fight.round.saturating_sub(1);
                self.known.fight = Some(KnownFight { unseen_rounds, last_open_turn: None });
            }
        } else if matches!(
            event,
            Event::Left(_) | Event::Removed(_) | Event::Hidden { .. } | Event::Stage(_)
        ) && !fight.combatants.iter().any(|combatant| takes_part(combatant.who))
        {
            self.known.fight = None;
        } else if let (Event::Round(_), Some(known)) = (event, &mut self.known.fight) {
            known.last_open_turn = None;
        }
    }
}
