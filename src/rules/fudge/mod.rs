//! FUDGE as our table plays it. Origins are marked as in the manual: (T) the table's text, (B) the
//! published game, (D) our decision.

mod action;
pub mod checks;
pub mod combat;
mod event;
pub mod health;
mod house;
mod roll_terms;
mod ruleset;
mod sheet_rolls;
mod state;
mod traits;

pub use action::{Action, OwnRefusal};
pub(super) use action::{decide, odds};
pub use checks::check::{Ability, Opposition, Side, natural};
pub use checks::points::{FudgePoint, PointUse};
pub use combat::action_points::turn_in_points;
pub use combat::attack::{Attack, Defence};
pub use combat::limbs::{BodyPart, Flank, Injury, Maiming};
pub use combat::melee::has_room;
pub use combat::weapons::{Profile, chosen_weapon, in_hand, weapons_at_hand};
pub use event::Event;
pub use health::medicine::{Herb, Need, Treat};
pub use health::wounds::Severity;
pub use roll_terms::{PartSource, RollKind, Warning};
pub(super) use ruleset::Fudge;
pub use state::State;
pub use traits::Trait;
