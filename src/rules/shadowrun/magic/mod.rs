//! Spells, spirits and their drain (B).

mod action;
pub(super) mod bare_cast;
pub(super) mod casting;
mod combat_spell;
pub(super) mod counterspelling;
pub(super) mod drain;
mod event;
pub(super) mod spell;
pub(super) mod spirit;
pub(super) mod summoning;
mod support_spell;
pub(super) mod sustaining;

pub use action::Action;
pub(super) use action::{decide, odds};
pub use event::{Event, State};
