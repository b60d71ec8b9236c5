//! Rolls on the ladder.

mod action;
pub(super) mod check;
mod event;
mod ladder;
pub(super) mod points;

pub use action::Action;
pub(super) use action::{decide, odds};
pub use event::{Event, State};
