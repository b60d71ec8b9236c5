//! Every rule of both games. Pure: no file, terminal, wall clock or sentence.
//!
//! Two functions drive the whole program. [`decide`] holds the rules: it turns an [`Action`] into
//! [`Event`]s, or a [`Refusal`]. [`Game::apply`] only records an event. Events carry outcomes, so
//! a later fix to a rule never rewrites an old evening, and replay never rolls.

mod action;
mod cast;
mod character;
mod clock;
mod contest;
mod dice;
mod effect;
mod event;
mod fight;
pub mod forecast;
pub mod fudge;
mod game;
mod house;
mod known;
pub mod limits;
mod odds;
mod refusal;
mod ruling;
pub mod shadowrun;
mod sheet;
mod stamp;
mod system;
pub mod text;
mod time;
mod turns;

pub use action::{Action, Amount, Change, Entrant, Lasting, Model, Roster, Score};
pub use character::{Character, CharacterId, Status};
pub use contest::{Against, Contest, Kind, Outcome, Part, Reading, Roll, Source};
pub use dice::{Call, Dice, Purpose, Request, Shape, Throw};
pub use effect::{Effect, Scope, Until};
pub use event::{Cause, Damage, Event, Scoring, Warning};
pub use fight::{Fight, Readiness};
pub use game::Game;
pub use house::{HouseRule, Setting, SettingKind};
pub use known::{Face, Occasion, Secret};
pub use odds::{Bar, Odds, odds};
pub use refusal::{Limit, Refusal};
pub use ruling::decide;
pub use sheet::{Profile, Sheet, Template, Value, Weapon};
pub use stamp::{Format, Stamped};
pub use system::{Fact, Gauge, JobOutlook, Need, Outlook, System};
pub use text::Text;
pub use time::{Moment, Span};
