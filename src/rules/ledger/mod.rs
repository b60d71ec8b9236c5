//! Purses and packs: what each character has, what comes and goes, and upkeep on the clock (D).

mod action;
mod event;
mod purse;
pub(super) mod upkeep;

pub use action::{Action, LedgerRefusal, Opening, Sum};
pub(super) use action::{decide, open};
pub use event::{Event, Instalments, LedgerLine, State, Transfer};
pub use purse::{Charge, Purse, Upkeep};

/// The things that the program itself gives and takes, by their ids.
pub const NUYEN: &str = "nuyen";
pub const KARMA: &str = "karma";
