//! What can happen in Shadowrun alone, and the terms that its rolls are told in. All of it, with the
//! state that it carries, is part of the session file's format.

use serde::{Deserialize, Serialize};

use super::{
    Conditions, EdgeUse, Explosive, Fire, Fix, Hindrance, Interrupt, NamedTest, Overwatch, Spell,
    SpiritKind, Sustained, Test,
    ammunition::Clip,
    defence::DefenceState,
    firing::Stance,
    jobs::{Job, JobProgress},
    monitor::Monitor,
};
use crate::rules::{CharacterId, Format, Moment, Role, Secret, Stamped, Text, Track, known::Trace};

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Event {
    Monitor {
        who: CharacterId,
        monitor: Monitor,
    },
    Tended {
        who: CharacterId,
        dice: i32,
    },
    #[serde(rename = "guard")]
    Defence {
        who: CharacterId,
        #[serde(rename = "guard")]
        defence: DefenceState,
    },
    Edge {
        who: CharacterId,
        on: EdgeUse,
        left: i32,
        /// Spent in secret, on a roll that was made in the open.
        #[serde(default, skip_serializing_if = "std::ops::Not::not")]
        secret: bool,
    },
    EdgeRefreshed {
        who: CharacterId,
        left: i32,
        rating: i32,
    },
    /// Format 1 marked the roll that late Edge was spent on. It is no longer written.
    Fixed(CharacterId),
    /// A grunt shares their initiative roll with the leader, and with the leader's other followers.
    Squad {
        who: CharacterId,
        leader: CharacterId,
    },
    Stance {
        who: CharacterId,
        stance: Stance,
    },
    /// The next attack now gains this many dice.
    Aimed {
        who: CharacterId,
        dice: i32,
    },
    Fired {
        who: CharacterId,
        weapon: Text,
        rounds: i32,
        left: i32,
    },
    Loaded {
        who: CharacterId,
        weapon: Text,
        clip: Clip,
    },
    Learned {
        who: CharacterId,
        spell: Spell,
    },
    Sustains(Sustained),
    Released(Sustained),
    /// Spends dice of counterspelling.
    Counters {
        who: CharacterId,
        dice: i32,
    },
    /// These dice join their next spell defence.
    Shielded {
        who: CharacterId,
        dice: i32,
    },
    Unshielded(CharacterId),
    CounterspellingRefilled,
    /// A spirit that has just been summoned.
    Serves {
        who: CharacterId,
        services: i32,
        until: Moment,
    },
    /// Its time is up, and it is removed next.
    Departs(CharacterId),
    Overwatch {
        who: CharacterId,
        overwatch: Overwatch,
    },
    Conditions(Conditions),
    Exploded(Explosive),
    /// What follows befalls one of several who are struck at once, this far from the centre.
    Caught {
        who: CharacterId,
        centimetres: Option<i32>,
    },
    /// What `retry` would roll.
    Retry(Option<Box<Test>>),
    JobStarted(Box<Job>),
    Worked {
        who: CharacterId,
        label: Text,
        threshold: i32,
        progress: JobProgress,
    },
}

impl Event {
    pub(in crate::rules) fn trace(&self) -> Option<Trace> {
        match self {
            Self::Defence { defence, .. } if *defence == DefenceState::default() => {
                Some(Trace::Clears(Secret::Defence))
            }
            Self::Defence { .. } => Some(Trace::AddsTo(Secret::Defence)),
            Self::Stance { stance, .. } if *stance == Stance::default() => {
                Some(Trace::Clears(Secret::Stance))
            }
            Self::Stance { .. } => Some(Trace::AddsTo(Secret::Stance)),
            Self::Conditions(conditions) if *conditions == Conditions::default() => {
                Some(Trace::Clears(Secret::Conditions))
            }
            Self::Conditions(_) => Some(Trace::AddsTo(Secret::Conditions)),
            Self::Sustains(kept) => Some(Trace::Sets(Secret::Spell(kept.spell.to_string()))),
            Self::Shielded { .. } => Some(Trace::Sets(Secret::Counterspelling)),
            Self::JobStarted(job) => Some(Trace::Sets(Secret::label(&job.test.label))),
            Self::Monitor { .. }
            | Self::Tended { .. }
            | Self::Edge { .. }
            | Self::EdgeRefreshed { .. }
            | Self::Fixed(_)
            | Self::Squad { .. }
            | Self::Aimed { .. }
            | Self::Fired { .. }
            | Self::Loaded { .. }
            | Self::Learned { .. }
            | Self::Overwatch { .. }
            | Self::Serves { .. }
            | Self::Departs(_)
            | Self::Released(_)
            | Self::Counters { .. }
            | Self::Unshielded(_)
            | Self::CounterspellingRefilled
            | Self::Exploded(_)
            | Self::Caught { .. }
            | Self::Retry(_)
            | Self::Worked { .. } => None,
        }
    }

    pub(in crate::rules) fn who(&self) -> Option<CharacterId> {
        match *self {
            Self::Monitor { who, .. }
            | Self::Tended { who, .. }
            | Self::Defence { who, .. }
            | Self::Edge { who, .. }
            | Self::EdgeRefreshed { who, .. }
            | Self::Squad { who, .. }
            | Self::Stance { who, .. }
            | Self::Aimed { who, .. }
            | Self::Fired { who, .. }
            | Self::Loaded { who, .. }
            | Self::Learned { who, .. }
            | Self::Overwatch { who, .. }
            | Self::Serves { who, .. }
            | Self::Departs(who)
            | Self::Sustains(Sustained { who, .. })
            | Self::Released(Sustained { who, .. })
            | Self::Counters { who, .. }
            | Self::Shielded { who, .. }
            | Self::Unshielded(who)
            | Self::Caught { who, .. }
            | Self::Fixed(who)
            | Self::Worked { who, .. } => Some(who),
            Self::JobStarted(ref job) => Some(job.who),
            Self::Retry(_)
            | Self::Conditions(_)
            | Self::CounterspellingRefilled
            | Self::Exploded(_) => None,
        }
    }
}

impl Stamped for Event {
    fn format(&self) -> Format {
        match self {
            Self::Edge { secret: true, .. }
            | Self::Edge { on: EdgeUse::Burn | EdgeUse::Fix(Fix::Push), .. }
            | Self::Squad { .. }
            | Self::Stance { .. }
            | Self::Aimed { .. }
            | Self::Fired { .. }
            | Self::Sustains(_)
            | Self::Shielded { .. }
            | Self::Learned { .. }
            | Self::Overwatch { .. }
            | Self::Serves { .. }
            | Self::Departs(_)
            | Self::Released(_)
            | Self::Counters { .. }
            | Self::Unshielded(_)
            | Self::CounterspellingRefilled
            | Self::Loaded { .. }
            | Self::Conditions(_)
            | Self::Exploded(_)
            | Self::Caught { .. }
            | Self::EdgeRefreshed { .. } => Format::TWO,
            Self::Monitor { monitor, .. } => monitor.format(),
            Self::Edge { secret: false, .. }
            | Self::Tended { .. }
            | Self::Defence { .. }
            | Self::Fixed(_)
            | Self::Retry(None)
            | Self::Worked { .. } => Format::ONE,
            Self::Retry(Some(test)) => test.format(),
            Self::JobStarted(job) => job.test.pool.format(),
        }
    }
}

/// Where a term of a sum comes from.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum PartSource {
    Retries,
    Defences,
    Interrupt(Interrupt),
    Intervals,
    Tending,
    DamageValue,
    Penetration,
    NetHits,
    Soaked,
    Drain,
    Surprise,
    /// The helpers' hits.
    Teamwork,
    /// The free hits of hardened armour.
    Hardened,
    /// All of a blow that can do its target no harm.
    Stopped,
    /// The weapon's own dice.
    Weapon,
    Aim,
    Recoil,
    Burst,
    Cover,
    Reach,
    Prone,
    TargetProne,
    /// Those that tie for the worst.
    Conditions(Vec<Hindrance>),
    Ammunition(Text),
    Falloff,
    Medkit,
    /// The hits of a roll that is no soak.
    Resisted,
    /// This spell.
    Sustaining(Text),
    Counterspelling,
    /// The target's.
    LostEssence,
    Hits,
}

impl Stamped for PartSource {
    fn format(&self) -> Format {
        match self {
            Self::Retries
            | Self::Defences
            | Self::Interrupt(_)
            | Self::Intervals
            | Self::Tending
            | Self::DamageValue
            | Self::Penetration
            | Self::NetHits
            | Self::Soaked
            | Self::Drain => Format::ONE,
            Self::Surprise
            | Self::Teamwork
            | Self::Hardened
            | Self::Stopped
            | Self::Weapon
            | Self::Aim
            | Self::Recoil
            | Self::Burst
            | Self::Cover
            | Self::Reach
            | Self::Prone
            | Self::TargetProne
            | Self::Conditions(_)
            | Self::Falloff
            | Self::Medkit
            | Self::Resisted
            | Self::Sustaining(_)
            | Self::Counterspelling
            | Self::LostEssence
            | Self::Hits
            | Self::Ammunition(_) => Format::TWO,
        }
    }
}

/// What a roll was for.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum RollKind {
    /// Format 1 wrote it as a treatment with no herb.
    #[serde(rename = "treat")]
    FirstAid {
        herb: (),
    },
    Stabilise,
    Tend,
    Cast {
        force: i32,
    },
    Soak,
    Drain,
    Recover(Track),
    Work {
        label: Text,
    },
    Surprise,
    /// A helper's roll, towards the leader's.
    Help,
    Named(NamedTest),
    Suppress {
        weapon: Text,
    },
    /// Keeping out of suppressive fire.
    Avoid,
    /// Of a grenade.
    Throw {
        weapon: Text,
    },
    /// The metres by which it misses.
    Scatter,
    /// The dice that a change to initiative adds or takes away.
    InitiativeDice {
        are_lost: bool,
    },
    /// How long a drug works.
    Duration,
    Spell {
        spell: Text,
        force: i32,
        is_combat: bool,
    },
    Summon {
        kind: SpiritKind,
        force: i32,
    },
    /// What a score grows by.
    Overwatch,
    /// A toxin, biofeedback or a direct spell.
    Resist,
}

impl RollKind {
    pub(in crate::rules) fn role(&self) -> Role<'_> {
        match self {
            Self::FirstAid { .. } | Self::Stabilise | Self::Tend => Role::Treatment,
            Self::Cast { .. } | Self::Spell { is_combat: false, .. } => Role::Spell,
            Self::Spell { is_combat: true, .. } => Role::CombatSpell,
            Self::Summon { .. } => Role::Summoning,
            Self::Soak
            | Self::Drain
            | Self::Avoid
            | Self::Scatter
            | Self::InitiativeDice { .. }
            | Self::Resist
            | Self::Overwatch
            | Self::Duration => Role::Resistance,
            Self::Suppress { weapon } => Role::Suppression(weapon),
            Self::Throw { .. } => Role::Throw,
            Self::Recover(_) => Role::Recovery,
            Self::Work { label } => Role::Work(label),
            Self::Surprise | Self::Help | Self::Named(_) => Role::Test,
        }
    }
}

impl Stamped for RollKind {
    fn format(&self) -> Format {
        match self {
            Self::FirstAid { .. }
            | Self::Stabilise
            | Self::Tend
            | Self::Cast { .. }
            | Self::Soak
            | Self::Drain
            | Self::Recover(_)
            | Self::Work { .. } => Format::ONE,
            Self::Surprise
            | Self::Help
            | Self::Named(_)
            | Self::Suppress { .. }
            | Self::Avoid
            | Self::Throw { .. }
            | Self::Scatter
            | Self::InitiativeDice { .. }
            | Self::Resist
            | Self::Spell { .. }
            | Self::Summon { .. }
            | Self::Overwatch
            | Self::Duration => Format::TWO,
        }
    }
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Warning {
    OldWound,
    TreatedAlready,
    ScoreTooLow {
        cost: i32,
    },
    AlreadyOnFullDefence,
    EdgeTwice,
    /// After a correction, a point that was spent on this deed is of no use, or is not there.
    EdgeNotSpent,
    BurntWhileSafe,
    AimedFully,
    SecondDose,
    TrackIsClear(Track),
    /// Their initiative is not their body's just now.
    OutOfBody,
    /// Over twice Magic, which is `most`.
    ForceTooHigh {
        most: i32,
    },
    ImmuneToSpell,
    SpellScatters,
    HealedAlready,
    NotDying,
    ForceUnderOverflow {
        overflow: i32,
    },
    OnlyDrain,
    InThatMode,
    NoDataProcessing,
    /// They are in the area of an attack from their own side.
    InTheWay,
    NoSuchMode {
        weapon: Text,
        fire: Fire,
    },
    /// Only this many are left to fire.
    ShortOfRounds {
        rounds: i32,
    },
    OutOfRange {
        centimetres: i32,
    },
}

impl Stamped for Warning {
    fn format(&self) -> Format {
        match self {
            Self::OldWound
            | Self::TreatedAlready
            | Self::ScoreTooLow { .. }
            | Self::AlreadyOnFullDefence
            | Self::EdgeTwice => Format::ONE,
            Self::EdgeNotSpent
            | Self::BurntWhileSafe
            | Self::AimedFully
            | Self::SecondDose
            | Self::TrackIsClear(_)
            | Self::OutOfBody
            | Self::ForceTooHigh { .. }
            | Self::ImmuneToSpell
            | Self::SpellScatters
            | Self::HealedAlready
            | Self::NotDying
            | Self::ForceUnderOverflow { .. }
            | Self::OnlyDrain
            | Self::InThatMode
            | Self::NoDataProcessing
            | Self::InTheWay
            | Self::NoSuchMode { .. }
            | Self::ShortOfRounds { .. }
            | Self::OutOfRange { .. } => Format::TWO,
        }
    }
}
