//! The traits that the rules themselves read. Any other is whatever the table calls it.

use crate::rules::{Character, Part, Text, Value};

macro_rules! traits {
    ($($name:ident $id:literal,)*) => {
        #[derive(Debug, Clone, Copy, PartialEq, Eq)]
        pub enum Trait { $($name),* }

        impl Trait {
            /// The trait's key on a sheet.
            pub const fn id(self) -> &'static str {
                match self { $(Self::$name => $id),* }
            }

            /// The same, as a sheet or a roll holds it.
            pub fn key(self) -> Text {
                Text::built_in(match self { $(Self::$name => arcstr::literal!($id)),* })
            }
        }
    };
}

traits! {
    Strength "strength",
    Agility "agility",
    Constitution "constitution",
    Will "will",
    Mass "mass",
    Attack "attack",
    Defence "defence",
    Armour "armour",
    Medicine "medicine",
    Fatigue "fatigue",
    // How much larger than a human they are.
    Scale "scale",
    Shield "shield",
    Initiative "initiative",
    FudgePoints "fudge-points",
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

    /// What a character has in it, if it has been set.
    pub fn of(self, character: &Character) -> Option<i32> {
        character.sheet.number(self.id())
    }

    /// The same for a trait that is a plain figure. A level under its name is a skill, as `Shield=Good` is.
    pub fn figure(self, character: &Character) -> i32 {
        let value = character.sheet.entry(self.id()).map(|&(_, value)| value);
        value.filter(|value| !matches!(value, Value::Level { .. })).map_or(0, Value::number)
    }

    /// That figure as a term of a sum, unless it is nothing.
    pub(super) fn part(self, character: &Character) -> Option<Part> {
        Some(Part::named(self.key(), self.figure(character))).filter(|part| part.value != 0)
    }
}
