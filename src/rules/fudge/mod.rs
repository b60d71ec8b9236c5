//! FUDGE as our table plays it. Origins are marked as in the manual: (T) the table's text, (B) the
//! published game, (D) our decision.

mod action;
mod action_points;
mod attack;
mod check;
mod event;
mod fatigue;
mod house;
mod ladder;
mod limbs;
mod medicine;
mod melee;
mod ruleset;
mod state;
mod traits;
mod weapons;
mod wounds;

pub use action::{Action, OwnRefusal};
pub(super) use action::{decide, odds};
pub use attack::{Attack, Defence};
pub use check::{Ability, Opposition, Side, natural};
pub use event::{Event, PartSource, RollKind, Warning};
pub use limbs::{BodyPart, Flank};
pub use medicine::{Herb, Need, Treat};
pub use melee::has_room;
pub(super) use ruleset::Fudge;
pub use state::State;
pub use traits::Trait;
pub use weapons::{Profile, in_hand, weapons_at_hand};
pub use wounds::Severity;
