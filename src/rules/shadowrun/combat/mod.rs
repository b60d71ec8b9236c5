//! Initiative, attacks and defence.

mod action;
pub(super) mod ammunition;
pub(super) mod area;
mod armour;
pub(super) mod attack;
pub(super) mod attack_roll;
pub(super) mod blast;
pub(super) mod blow;
pub(super) mod conditions;
pub(super) mod defence;
pub(super) mod element;
mod event;
pub(super) mod firing;
pub(super) mod initiative;
pub(super) mod modes;
pub(super) mod movement;
pub(super) mod range;
pub(super) mod suppression;
pub(super) mod weapon;

pub use action::Action;
pub(super) use action::{decide, odds};
pub use event::{Event, State};
