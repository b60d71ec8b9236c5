//! The traits that the rules themselves read. Any other is whatever the table calls it.

use crate::rules::{Character, Part, Value};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Trait {
    Strength,
    Agility,
    Constitution,
    Will,
    Mass,
    Attack,
    Defence,
    Armour,
    Medicine,
    Fatigue,
    /// How much larger than a human they are.
    Scale,
    Shield,
    Initiative,
    FudgePoints,
}

impl Trait {
    /// Fair until set (D). Any other trait that is not on the sheet is untrained.
    pub(super) const INNATE: [Self; 6] = [
        Self::Strength,
        Self::Agility,
        Self::Constitution,
        Self::Will,
        Self::Attack,
        Self::Defence,
    ];

    /// The trait's key on a sheet.
    pub const fn id(self) -> &'static str {
        match self {
            Self::Strength => "strength",
            Self::Agility => "agility",
            Self::Constitution => "constitution",
            Self::Will => "will",
            Self::Mass => "mass",
            Self::Attack => "attack",
            Self::Defence => "defence",
            Self::Armour => "armour",
            Self::Medicine => "medicine",
            Self::Fatigue => "fatigue",
            Self::Scale => "scale",
            Self::Shield => "shield",
            Self::Initiative => "initiative",
            Self::FudgePoints => "fudge-points",
        }
    }

    /// What a character has in it, if it has been set.
    pub fn of(self, character: &Character) -> Option<i32> {
        character.sheet.number(self.id())
    }

    /// The same for a trait that is a plain figure. A level under its name is a skill, as `Shield=Good` is.
    pub fn figure(self, character: &Character) -> i32 {
        let sheet = &character.sheet;
        let value = sheet.key(self.id()).and_then(|key| sheet.value(key));
        value.filter(|value| !matches!(value, Value::Level { .. })).map_or(0, Value::number)
    }

    /// That figure as a term of a sum, unless it is nothing.
    pub(super) fn part(self, character: &Character) -> Option<Part> {
        Some(Part::named(self.id(), self.figure(character))).filter(|part| part.value != 0)
    }
}
