//! Attacks, and what a fight costs.

mod action;
pub(super) mod action_points;
pub(super) mod attack;
mod event;
pub(super) mod fatigue;
pub(super) mod initiative;
pub(super) mod limbs;
pub(super) mod melee;
pub(super) mod weapons;

pub use action::Action;
pub(super) use action::{decide, odds};
pub use event::{Event, State};
