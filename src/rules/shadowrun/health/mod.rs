//! Damage, and getting over it.

mod action;
pub(super) mod drugs;
mod event;
pub(super) mod first_aid;
pub(super) mod healing;
pub(super) mod monitor;
pub(super) mod nursing;
pub(super) mod resistance;
pub(super) mod tending;

pub use action::Action;
pub(super) use action::{decide, odds};
pub use event::{Event, State};
