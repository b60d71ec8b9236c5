//! Wounds, and the herbs that heal them.

mod action;
mod event;
pub(super) mod medicine;
pub(super) mod wounds;

pub use action::Action;
pub(super) use action::{decide, odds};
pub use event::{Event, State};
