//! What players know of the Matrix.

use super::Occasion;
use crate::rules::{
    self, Game,
    shadowrun::{self, matrix::Event},
};

impl Game {
    /// Whether the players learn of it. They know their own marks and Matrix damage, and never
    /// Overwatch or the marks on them.
    pub fn is_told_to_players(&self, event: &Event, is_secret: bool) -> bool {
        let (who, other) = event.parties();
        let seen = self.character(who).and_then(|one| self.known.appearance(one));
        let is_pc = seen.is_some_and(|seen| seen.pc);
        let is_open = !is_secret && seen.is_some() && other.is_none_or(|one| self.is_in_sight(one));
        match event {
            // A deck that burns cannot be kept from its owner.
            Event::MatrixBoxes { .. } => is_pc,
            Event::Marks { .. } | Event::Jumped { .. } => is_open && is_pc,
            Event::Rebooted(_) => is_open,
            Event::Overwatch { .. } | Event::Launched { .. } | Event::Locked { .. } => false,
        }
    }

    pub(super) fn learn_of_the_matrix(&mut self, event: &rules::Event, occasion: Occasion) {
        if let rules::Event::Shadowrun(shadowrun::Event::Matrix(event)) = event
            && self.is_told_to_players(event, occasion.secret)
        {
            self.known.matrix.apply(event);
        }
    }
}
