//! Pools of dice, and the tests that they are thrown for.

mod action;
pub(super) mod chances;
pub(super) mod edge;
pub(super) mod edge_rest;
mod event;
pub(super) mod jobs;
pub(super) mod pool;
pub(super) mod success_test;
pub(super) mod teamwork;
mod throwing;

pub use action::Action;
pub(super) use action::{decide, odds};
pub use event::{Event, State};
