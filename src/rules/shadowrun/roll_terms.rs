//! What Shadowrun's rolls are for, and where their dice come from. Both are part of the session
//! file's format.

use serde::{Deserialize, Serialize};

use super::{
    Hindrance, Interrupt, NamedTest, SpiritKind,
    matrix::{IceKind, MatrixAction},
};
use crate::rules::{Role, Text, Track};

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
    /// Cancels all of a blow that can do its target no harm.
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
    /// Whichever of light, visibility, wind and range tie for the worst.
    Conditions(Vec<Hindrance>),
    Ammunition(Text),
    Falloff,
    Medkit,
    /// The hits of a roll that is no soak.
    Resisted,
    /// The penalty for sustaining the spell of this name.
    Sustaining(Text),
    Counterspelling,
    /// The Essence that the target of a spell or a treatment has lost.
    LostEssence,
    /// The patient has Magic or Resonance.
    AwakenedPatient,
    Hits,
    Noise,
    /// Running silent.
    Silent,
    /// Marks that are tried for at once, or that are held on the target.
    Marks,
    /// What a failed Attack costs.
    Backlash,
    Fading,
    ControlRig,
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
    /// The throwing of a grenade.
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
    /// A toxin or a direct spell.
    Resist,
    Hack(MatrixAction),
    Ice(IceKind),
    /// Breaking a link-lock.
    JackOut,
    Thread {
        form: Option<Text>,
        level: i32,
    },
    MatrixSoak,
    Biofeedback,
    Dumpshock,
    Fading,
}

impl RollKind {
    pub(in crate::rules) fn role(&self) -> Role<'_> {
        match self {
            Self::FirstAid { .. } | Self::Stabilise | Self::Tend => Role::Treatment,
            Self::Cast { .. } | Self::Spell { is_combat: false, .. } => Role::Spell,
            Self::Spell { is_combat: true, .. } => Role::CombatSpell,
            Self::Summon { .. } => Role::Summoning,
            Self::Hack(_) | Self::Ice(_) | Self::JackOut | Self::Thread { .. } => Role::Hack,
            Self::Soak
            | Self::Drain
            | Self::Avoid
            | Self::Scatter
            | Self::InitiativeDice { .. }
            | Self::Resist
            | Self::MatrixSoak
            | Self::Biofeedback
            | Self::Dumpshock
            | Self::Fading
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
