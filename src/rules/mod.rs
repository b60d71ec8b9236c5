//! Every rule of both games. Pure: no file, terminal, wall clock or sentence.
//!
//! Two functions drive the whole program. [`decide`] holds the rules: it turns an [`Action`] into
//! [`Event`]s, or a [`Refusal`]. [`Game::apply`] only records an event. Events carry outcomes, so
//! a later fix to a rule never rewrites an old evening, and replay never rolls.

mod action;
mod basics;
mod character;
mod character_changes;
mod clock;
mod contest;
mod dating;
mod decide;
mod dice;
mod effect;
mod event;
pub mod field;
mod fight;
pub mod forecast;
pub mod fudge;
mod game;
mod hindsight;
mod house;
mod known;
mod modifier;
mod newcomers;
mod odds;
mod outlook;
mod refusal;
mod reminders;
mod roster;
mod ruleset;
mod ruling;
mod several;
pub mod shadowrun;
mod sheet;
pub mod side;
mod sum;
mod surprise;
mod systems;
mod triage;
mod turn_mark;
mod turns;

pub use action::{Action, Amount, Change, Lasting, Model, Score};
pub use basics::{
    almanac::{Almanac, Clock, Naming, Time},
    calendar::{self, Calendar, Date},
    hex::Hex,
    ids::CharacterId,
    level::Level,
    max,
    name::{Gender, Name},
    text::{self, Text},
    time::{Moment, TimeSpan},
    track::Track,
};
pub use character::{Character, Status};
pub use contest::{Against, Contest, Outcome, Part, PartSource, Role, Roll, RollKind};
pub use dating::{DayName, WorldCalendar};
pub use decide::{Rehearsal, decide};
pub use dice::{Call, Dice, DiceKind, DiceRequest, Purpose, Throw};
pub use effect::{Boost, Effect, Scope, Until};
pub use event::{Cause, Damage, Event, Scoring, Warning};
pub use fight::{Combatant, Fight, Readiness};
pub use fudge::Herb;
pub use game::Game;
pub use hindsight::{Hindsight, Meaning};
pub use house::{HouseRule, Preset, Setting, SettingKind};
pub use known::{Appearance, Occasion, Secret};
pub use modifier::Modifier;
pub use newcomers::{Newcomer, Taken};
pub use odds::{
    DamageOdds, Difficulty, DrainOdds, Odds, average_harm, average_harm_after, mean, odds,
};
pub use outlook::{
    DerivedTrait, Fatigue, GaugeLabel, JobOutlook, Outlook, PointKind, Points, WoundGauge,
};
pub use refusal::{Refusal, SizeLimit};
pub use reminders::Reminder;
pub use roster::{Roster, RosterCharacter};
pub use sheet::{Sheet, Template, Value, Weapon};
pub use sum::{Bar, SignedDice, Sum};
pub use surprise::SURPRISED;
pub use systems::{
    Amendment, BodyType, Countdown, Counter, Extras, Need, OfSystem, Profile, RollResult, Sequel,
    System,
};
pub use triage::{Triage, triage};
pub use turn_mark::TurnMark;

/// For leaving a number out of a log while it is at its default.
#[expect(clippy::trivially_copy_pass_by_ref, reason = "serde passes a reference")]
fn is_zero(number: &i32) -> bool {
    *number == 0
}
