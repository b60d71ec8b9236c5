//! What a Shadowrun game remembers: its house rules, and the state of each subsystem.

use super::{
    Event, combat, dice_tests, health,
    house::{Brackets, House},
    magic, matrix,
};
use crate::rules::{CharacterId, Game};

#[derive(Debug, Clone, Default, PartialEq)]
pub struct State {
    pub(super) house: House,
    pub dice_tests: dice_tests::State,
    pub combat: combat::State,
    pub magic: magic::State,
    pub health: health::State,
    pub matrix: matrix::State,
}

impl State {
    /// Whether a lone number in square brackets is a limit, as in the book, or a threshold.
    pub fn square_brackets_hold_limits(&self) -> bool {
        self.house.brackets == Brackets::Book
    }

    pub(in crate::rules) fn forget(&mut self, who: CharacterId) {
        self.dice_tests.forget(who);
        self.combat.forget(who);
        self.magic.forget(who);
        self.health.forget(who);
        self.matrix.forget(who);
    }
}

/// Records an event in its own subsystem. A spell that is learnt goes on the sheet.
pub fn apply(game: &mut Game, event: &Event) {
    match event {
        Event::DiceTests(event) => game.shadowrun.dice_tests.apply(event),
        Event::Combat(event) => game.shadowrun.combat.apply(event),
        Event::Magic(magic::Event::Learned { who, spell }) => {
            game.write(*who, |sheet| sheet.extras.learn(spell.clone()));
        }
        Event::Magic(event) => game.shadowrun.magic.apply(event),
        Event::Health(event) => game.shadowrun.health.apply(event),
        Event::Matrix(event) => game.shadowrun.matrix.apply(event),
    }
}
