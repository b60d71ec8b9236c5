//! The traits that the rules themselves read. Any other is whatever the table calls it.

use crate::rules::Character;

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
        }
    }

    /// What a character has in it, if it has been set.
    pub fn of(self, character: &Character) -> Option<i32> {
        character.sheet.number(self.id())
    }
}
