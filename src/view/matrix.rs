//! The Matrix pane: who holds marks on what, the tracks, the IC and the Overwatch.

use crate::rules::{
    Character, CharacterId, Game, Status, Text,
    shadowrun::{Ratings, matrix::Persona, matrix_track},
};

#[derive(Debug, Clone, PartialEq)]
pub struct MatrixRow {
    pub name: Text,
    /// The filled boxes and the size of their Matrix track, if they have one.
    pub track: Option<(i32, i32)>,
    pub overwatch: i32,
    /// Each target's name, with the marks on it. Those of IC stand in its host's row.
    pub marks: Vec<(Text, i32)>,
}

impl MatrixRow {
    fn of(game: &Game, character: &Character) -> Self {
        let matrix = &game.shadowrun.matrix;
        let is_on_the_stage = |who| game.character(who).is_some_and(|one| !one.is_offstage());
        let own = matrix
            .all_marks()
            .filter(|&(holder, on, _)| holder == character.id && is_on_the_stage(on));
        Self {
            name: character.name.clone(),
            track: matrix_track(game, character),
            overwatch: matrix.overwatch(character.id).score,
            marks: own.map(|(_, on, count)| (game.name(Some(on)), count)).collect(),
        }
    }

    fn is_hacking(&self) -> bool {
        self.overwatch > 0 || !self.marks.is_empty()
    }

    /// The hackers, the IC and whatever is damaged, or nobody if nobody is hacking.
    pub(super) fn all(game: &Game) -> Vec<Self> {
        let matrix = &game.shadowrun.matrix;
        if matrix.is_unused() {
            return vec![];
        }
        let personas = game
            .characters
            .iter()
            .filter(|one| is_here(game, one.id) && Persona::of(&one.sheet).is_some());
        let has_ice = personas.clone().any(|one| matrix.host_of(one.id).is_some());
        let mut rows = vec![];
        let mut is_anyone_hacking = false;
        for one in personas {
            let row = Self::of(game, one);
            let faces_ice = has_ice && one.mode().is_vr() && matrix.machine_of(one.id).is_none();
            let is_hacking = row.is_hacking() || faces_ice;
            is_anyone_hacking |= is_hacking;
            if is_hacking || matrix.host_of(one.id).is_some() || matrix.damage(one.id) > 0 {
                rows.push(row);
            }
        }
        if is_anyone_hacking { rows } else { vec![] }
    }

    /// The player characters who know that they hold marks.
    pub(super) fn of_the_players(game: &Game) -> Vec<Self> {
        if game.known.matrix.is_unused() {
            return vec![];
        }
        let known = game.as_known();
        let rows = known.characters.iter().filter(|one| one.pc).map(|one| Self::of(&known, one));
        rows.filter(Self::is_hacking).collect()
    }
}

fn is_here(game: &Game, who: CharacterId) -> bool {
    game.character(who).is_some_and(|one| !one.is_offstage() && one.status != Status::Dead)
}
