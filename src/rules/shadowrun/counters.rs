//! What the GM would otherwise keep count of on paper.

use super::{
    Conditions, Interrupt, Ratings, Trait,
    combat::{
        ammunition,
        weapon::{self, Weapon},
    },
    magic::counterspelling,
};
use crate::rules::{Character, Game, Text, Track};

#[derive(Debug, Clone, PartialEq)]
pub enum Counter {
    Rounds {
        weapon: Text,
        /// Left, and in a full clip.
        count: Option<(i32, i32)>,
        ammunition: Option<Text>,
    },
    Recoil(i32),
    Aim(i32),
    FullDefence,
    /// The boxes of damage that are drain.
    Drain(i32),
    Overwatch(i32),
    /// Each target's name, with the marks that they hold on it.
    Marks(Vec<(Text, i32)>),
    /// Their Matrix track, if any of it is filled.
    MatrixBoxes {
        filled: i32,
        size: i32,
    },
    /// The name of the machine that they have jumped into.
    JumpedInto(Text),
    /// The name of whoever has jumped into them.
    RiggedBy(Text),
    /// The services that a spirit still owes.
    Services(i32),
    /// The names of the spells.
    Sustaining(Vec<Text>),
    /// The dice that they have left to lend in this round.
    Counterspelling(i32),
    /// The dice that they have been lent.
    Shielded(i32),
    Conditions(Conditions),
}

fn rounds(game: &Game, character: &Character, weapon: Weapon) -> Option<Counter> {
    let count =
        ammunition::rounds_left(game, character.id, weapon).zip(weapon.profile.handling.clip);
    let clip = game.shadowrun.combat.clip(character.id, weapon.name);
    let ammunition = clip.and_then(|clip| Some(clip.ammunition.as_ref()?.name.clone()));
    (count.is_some() || ammunition.is_some()).then(|| Counter::Rounds {
        weapon: weapon.name.clone(),
        count,
        ammunition,
    })
}

/// The rounds in each of a character's weapons.
pub fn clips(game: &Game, character: &Character) -> Vec<Counter> {
    weapon::all(&character.sheet).filter_map(|weapon| rounds(game, character, weapon)).collect()
}

fn of_the_matrix(game: &Game, character: &Character) -> Vec<Counter> {
    let (matrix, who) = (&game.shadowrun.matrix, character.id);
    let mut counters = vec![];
    let filled = matrix.damage(who);
    if filled > 0 {
        counters.push(Counter::MatrixBoxes { filled, size: character.boxes(Track::Matrix) });
    }
    let score = matrix.overwatch(who).score;
    counters.extend((score > 0).then_some(Counter::Overwatch(score)));
    let marks: Vec<_> =
        matrix.marks_held_by(who).map(|(on, count)| (game.name(Some(on)), count)).collect();
    counters.extend((!marks.is_empty()).then_some(Counter::Marks(marks)));
    counters.extend(matrix.machine_of(who).map(|it| Counter::JumpedInto(game.name(Some(it)))));
    counters.extend(matrix.rigger_in(who).map(|rigger| Counter::RiggedBy(game.name(Some(rigger)))));
    counters
}

/// Those that bear on a character's next roll, and are not at nothing.
pub fn of(game: &Game, character: &Character) -> Vec<Counter> {
    let state = &game.shadowrun;
    let stance = state.combat.stance(character.id);
    let mut counters = Vec::from_iter(rounds(game, character, weapon::in_hand(character)));
    counters.extend((stance.recoil > 0).then_some(Counter::Recoil(stance.recoil)));
    counters.extend((stance.aim > 0).then_some(Counter::Aim(stance.aim)));
    let defence = state.combat.defences.get(&character.id);
    if defence.is_some_and(|defence| defence.interrupts.contains(&Interrupt::Full)) {
        counters.push(Counter::FullDefence);
    }
    counters.extend(of_the_matrix(game, character));
    let drain = state.health.drain(character.id);
    counters.extend((drain > 0).then_some(Counter::Drain(drain)));
    let spells: Vec<_> =
        state.magic.sustained_by(character.id).map(|kept| kept.spell.clone()).collect();
    counters.extend((!spells.is_empty()).then_some(Counter::Sustaining(spells)));
    let lent = state.magic.counterspelling(character.id);
    counters.extend(
        (lent.spent > 0)
            .then(|| Counter::Counterspelling(counterspelling::dice_left(game, character))),
    );
    counters.extend((lent.shield > 0).then_some(Counter::Shielded(lent.shield)));
    if character.is_a_spirit() && character.has(Trait::Services) {
        counters.push(Counter::Services(character.rating(Trait::Services)));
    }

    if state.combat.conditions != Conditions::default() {
        counters.push(Counter::Conditions(state.combat.conditions));
    }
    counters
}
