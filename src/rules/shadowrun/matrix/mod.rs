//! Being out of one's body, in the Matrix or the astral, and being watched for it.

mod action;
mod event;
pub(super) mod mode;
pub(super) mod overwatch;

pub use action::Action;
pub(super) use action::decide;
pub use event::{Event, State};
