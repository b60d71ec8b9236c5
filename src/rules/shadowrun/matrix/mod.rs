//! Being out of one's body: the Matrix, the astral, and a machine that is jumped into.

mod action;
mod event;
mod hack;
pub(super) mod harm;
pub(super) mod ice;
pub(super) mod link;
pub(super) mod mode;
pub(super) mod overwatch;
pub(super) mod persona;
pub(super) mod rigging;
mod table;
mod threading;

pub use action::Action;
pub(super) use action::{decide, odds};
pub use event::{Event, State};
pub use hack::{Backlash, Hack, HackOdds, MOST_MARKS};
pub use ice::{IceKind, Launch, suggested_hack};
pub use link::{DUMPSHOCK, LINK_LOCKED};
pub use persona::{MatrixAttribute, Persona};
pub use table::{MatrixAction, Rule};
pub use threading::{NOTE_OF_FORMS, Threading, complex_forms};
