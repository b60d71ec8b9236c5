//! Shadowrun, fifth edition, as our table plays it. Origins are marked as in the manual: (T) the
//! table's text, (B) the published game, (D) our decision.

mod action;
mod body_type;
mod combat;
mod countdown;
mod counters;
mod dice_tests;
mod event;
mod extras;
mod health;
mod house;
mod magic;
mod mode;
mod overwatch;
mod ratings;
mod roll_terms;
mod ruleset;
mod sequel;
mod skills;
mod state;
mod traits;
mod warning;

pub use action::{Action, OwnRefusal};
pub(super) use action::{decide, odds};
pub use ammunition::{Adjustment, Ammunition, Clip, Reload, rounds_left};
pub use attack::{Attack, Circumstances};
pub use blast::{Blast, Explosive, Falloff};
pub use body_type::BodyType;
use combat::{
    ammunition, area, attack, attack_roll, blast, blow, defence, firing, initiative, movement,
    weapon,
};
pub use combat::{
    conditions::{Conditions, Hindrance},
    modes::Modes,
    range::Range,
    suppression::Suppression,
};
pub use countdown::{Countdown, CountdownKind};
pub use counters::{Counter, clips};
pub use defence::{Cover, Interrupt};
use dice_tests::{chances, edge, jobs, pool, success_test, teamwork};
pub use edge::{EdgeUse, Fix, LateEdge};
pub use event::Event;
pub use extras::{Bonus, Extras, Link};
pub use firing::{Fire, cost_of_recoil};
pub use healing::Need;
pub use health::drugs::{Crash, Drug};
pub use health::first_aid::FirstAid;
pub use health::resistance::Resistance;
use health::{healing, monitor};
pub use jobs::{Extended, JobProgress, JobState};
pub use magic::{
    bare_cast::BareCast,
    casting::Casting,
    spell::{Category, CombatSpell, Delivery, Spell, SpellKind},
    spirit::SpiritKind,
    summoning::Summoning,
    sustaining::Sustained,
};
use magic::{counterspelling, summoning, sustaining};
pub use mode::Mode;
pub use movement::run_left;
pub use overwatch::{CONVERGENCE, Overwatch};
pub use pool::{Glitch, Hits, Limit, NamedTest, Pool, PoolTerm};
pub use ratings::Ratings;
pub use roll_terms::{PartSource, RollKind};
pub(super) use ruleset::Shadowrun;
pub use sequel::Sequel;
pub use skills::{is_ranged as is_a_ranged_skill, linked_attribute, skill_rating, skills_of_group};
pub use state::State;
pub use success_test::{Opposition, Test};
pub use traits::{InherentLimit, MOST_INITIATIVE_DICE, Trait};
pub use warning::Warning;
pub use weapon::{
    Handling, OWN_FISTS, Profile, UNARMED, Weapon, all as all_weapons, chosen as chosen_weapon,
};

/// The effect of having been knocked down, or of having hit the dirt.
pub const PRONE: &str = "prone";
