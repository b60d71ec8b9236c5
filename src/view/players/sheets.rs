//! What players see of their own characters' sheets.

use std::sync::Arc;

use crate::{
    rules::{Character, Game, shadowrun::Counter},
    view::CharacterSheet,
};

/// The sheet of each player character, with nothing on it that was done in secret.
pub fn all(game: &Game) -> Vec<CharacterSheet> {
    let known = game.as_known();
    let sheet = |character: &Arc<Character>| {
        let mut sheet = CharacterSheet::of(&known, character.id)?;
        sheet.character = Character { side: None, ..Character::clone(character) }.into();
        sheet.counters.retain(|counter| {
            matches!(
                counter,
                Counter::Rounds { .. }
                    | Counter::Sustaining(_)
                    | Counter::Drain(_)
                    | Counter::Marks(_)
                    | Counter::MatrixBoxes { .. }
                    | Counter::JumpedInto(_)
            )
        });
        Some(sheet)
    };
    known.characters.iter().filter(|character| character.pc).filter_map(sheet).collect()
}
