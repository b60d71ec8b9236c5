//! Spells, spirits and their drain (B).

pub mod bare_cast;
pub mod casting;
mod combat_spell;
pub mod counterspelling;
mod drain;
pub mod spell;
pub mod spirit;
pub mod summoning;
mod support_spell;
pub mod sustaining;
