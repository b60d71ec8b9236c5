//! Playing the coming weeks many times over, to see who lives and when they are fit.
//!
//! A play is one skip of time, which the rules decide as they do in real play. Its dice come from its
//! number alone, and all that is kept of it is counts, so any number of threads gives the same answer.

mod chances;
mod play;
mod run;
mod ward;

pub use chances::{Chances, Prognosis, WhatIf};
pub use run::PrognosisRun;
pub use ward::{Change, Ward};

/// How many times the weeks are played as things stand, and for each change to them.
pub const PLAYS: u32 = 10_000;
const PLAYS_FOR_A_CHANGE: u32 = 2_000;
