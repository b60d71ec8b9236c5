//! Standing care: tries at treatment that fall due on the clock, as wounds do (D).

mod action;
mod event;
pub(super) mod tries;

pub(super) use action::decide;
pub use action::{Action, CareRefusal, HOSPITAL};
pub use event::{Event, LastTreatment, Means, State};
