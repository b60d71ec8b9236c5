//! Who is in the game: their sheets, sides and effects, and how they are added and cared for.

pub mod bonus;
pub mod character;
pub mod character_changes;
pub mod effect;
pub mod newcomers;
pub mod outlook;
pub mod roster;
pub mod sheet;
pub mod side;
pub mod stage;
mod traits;
pub mod triage;
