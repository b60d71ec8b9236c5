//! Shadowrun, fifth edition, as our table plays it. Origins are marked as in the manual: (T) the
//! table's text, (B) the published game, (D) our decision.

mod action;
mod body_type;
pub mod combat;
mod countdown;
mod counters;
pub mod dice_tests;
mod event;
mod extras;
pub mod health;
mod house;
pub mod magic;
pub mod matrix;
mod ratings;
mod roll_terms;
mod ruleset;
mod sequel;
mod sheet_rolls;
mod skills;
mod state;
mod traits;
mod warning;

pub use action::{Action, OwnRefusal};
pub(super) use action::{decide, odds};
pub use body_type::BodyType;
pub use combat::{
    ammunition::{Adjustment, Ammunition, Clip, Reload, as_loaded, rounds_left},
    attack::{Attack, Circumstances},
    attack_roll::skill_by_name,
    blast::{Blast, Explosive, Falloff},
    conditions::{Conditions, Hindrance},
    defence::{Cover, Interrupt},
    element::Element,
    firing::{Fire, cost_of_recoil},
    modes::{FiringMode, Modes},
    movement::run_left,
    range::Range,
    suppression::Suppression,
    weapon::{
        Handling, OWN_FISTS, Profile, UNARMED, Weapon, all as all_weapons, chosen as chosen_weapon,
    },
};
pub use countdown::{Countdown, CountdownKind};
pub use counters::{Counter, clips};
pub use dice_tests::{
    edge::{EdgeUse, Fix, LateEdge},
    jobs::{Extended, JobProgress, JobState},
    pool::{Glitch, Hits, Limit, NamedTest, Pool, PoolTerm},
    success_test::{Opposition, Test},
};
pub use event::Event;
pub use extras::{Extras, Link, bonus_to};
pub use health::{
    drugs::{Crash, Drug},
    first_aid::FirstAid,
    healing::Need,
    resistance::Resistance,
    tending::Tending,
};
pub use magic::{
    bare_cast::BareCast,
    casting::Casting,
    spell::{Category, CombatSpell, Delivery, Spell, SpellKind},
    spirit::{SpiritKind, elemental_attack},
    summoning::Summoning,
    sustaining::Sustained,
};
pub use matrix::{
    harm::track as matrix_track,
    mode::Mode,
    overwatch::{CONVERGENCE, Overwatch},
};
pub use ratings::Ratings;
pub use roll_terms::{PartSource, RollKind};
pub(super) use ruleset::Shadowrun;
pub use sequel::Sequel;
pub use skills::{is_ranged as is_a_ranged_skill, linked_attribute, skill_rating, skills_of_group};
pub use state::State;
pub(super) use state::apply;
pub use traits::{InherentLimit, MOST_INITIATIVE_DICE, Trait};
pub use warning::Warning;

/// The effect of having been knocked down, or of having hit the dirt.
pub const PRONE: &str = "prone";
