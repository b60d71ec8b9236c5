//! A gift, a fault, an implant or a specialisation that counts in rolls.

use serde::{Deserialize, Serialize};

use crate::rules::{Part, PartSource, Sheet, Text, text::same};

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Bonus {
    pub name: Text,
    /// A trait's key or a weapon's name. In Shadowrun it may also be a spell's name, the id of a named
    /// test or of a category of spells, or one of `shadowrun::bonus_to`. There a situational bonus to a
    /// limit's trait adds to that limit, and no dice.
    pub to: Text,
    /// Dice, or in FUDGE levels.
    pub dice: i32,
    /// The bonus counts only when the GM adds it to a roll.
    pub is_situational: bool,
}

impl Bonus {
    pub fn part(&self) -> Part {
        Part::new(PartSource::Named(self.name.clone()), self.dice)
    }
}

impl Sheet {
    /// Adds a bonus, in place of any other of that name to the same thing.
    pub fn add_bonus(&mut self, bonus: Bonus) {
        let is_it = |old: &&mut Bonus| same(&old.name, &bonus.name) && same(&old.to, &bonus.to);
        match self.extras.bonuses.iter_mut().find(is_it) {
            Some(old) => *old = bonus,
            None => self.extras.bonuses.push(bonus),
        }
    }

    /// The bonuses that always count in a roll of any of these. Each counts once.
    pub(in crate::rules) fn bonuses_to_any<'k>(
        &self,
        keys: impl Iterator<Item = &'k str> + Clone,
    ) -> impl Iterator<Item = Part> {
        let counts = move |bonus: &&Bonus| {
            !bonus.is_situational && keys.clone().any(|key| same(key, &bonus.to))
        };
        self.extras.bonuses.iter().filter(counts).map(Bonus::part)
    }
}
