//! Every rule of both games. Pure: no file, terminal, wall clock or sentence.
//!
//! Two functions drive the whole program. [`decide`] holds the rules: it turns an [`Action`] into
//! [`Event`]s, or a [`Refusal`]. [`Game::apply`] only records an event. Events carry outcomes, so
//! a later fix to a rule never rewrites an old evening, and replay never rolls.

mod action;
mod basics;
pub mod care;
mod characters;
mod decide;
mod dice;
mod event;
pub mod field;
mod fight;
pub mod fudge;
mod game;
mod hindsight;
mod house;
mod knowledge;
pub mod ledger;
mod refusal;
mod ruleset;
mod ruling;
mod several;
pub mod shadowrun;
mod subsystems;
mod systems;
mod time;

pub use action::{Action, Amount, Change, Lasting, Model, Score};
pub use basics::{
    almanac::{Almanac, Clock, Naming, Time},
    calendar::{self, Calendar, Date},
    hex::Hex,
    ids::CharacterId,
    level::Level,
    max,
    name::{Gender, Heard, Name},
    period::Period,
    text::{self, Text},
    time::{Moment, TimeSpan},
    track::Track,
};
pub use characters::{
    bonus::Bonus,
    character::{Character, Status},
    effect::{Boost, Effect, Scope, Until},
    newcomers::{Newcomer, Taken},
    outlook::{
        DerivedTrait, Fatigue, GaugeLabel, JobOutlook, Outlook, PointKind, Points, SheetRoll,
        WoundGauge,
    },
    roster::{Roster, RosterCharacter},
    sheet::{Sheet, SheetItem, SheetNote, Template, Value, Weapon},
    side,
    stage::{self, Presence},
    triage::{Triage, by_urgency, is_in_the_partys_care, triage},
};
pub use decide::{Rehearsal, decide};
pub use dice::{
    Call, Dice, DiceKind, DiceRequest, Purpose, Throw,
    contest::{Against, Contest, Outcome, Part, PartSource, Role, Roll, RollKind},
    modifier::Modifier,
    odds::{DamageOdds, Danger, Difficulty, DrainOdds, Odds, mean, odds},
    sum::{Bar, SignedDice, Sum},
};
pub use event::{Cause, Damage, Event, Scoring, Warning};
pub use fight::{
    Combatant, Fight, Readiness, surprise::SURPRISED, together::Together, turn_mark::TurnMark,
};
pub use fudge::Herb;
pub use game::Game;
pub use hindsight::{Hindsight, Meaning};
pub use house::{HouseRule, Preset, Setting, SettingKind};
pub use knowledge::{Appearance, Occasion, Secret};
pub use refusal::{Refusal, SizeLimit};
pub use systems::{Amendment, Need, OfSystem, Profile, RollResult, System};
pub use time::{
    dating::{DayName, WorldCalendar},
    forecast,
    reminders::Reminder,
};

/// For leaving a number out of a log while it is at its default.
#[expect(clippy::trivially_copy_pass_by_ref, reason = "serde passes a reference")]
fn is_zero(number: &i32) -> bool {
    *number == 0
}
