//! What a GM can do in Shadowrun alone: each subsystem has its own actions.

use super::{combat, dice_tests, health, magic, matrix};
use crate::rules::{Odds, Refusal, Text, ruling::Ruling, subsystems::join_subsystems};

join_subsystems! {
    pub enum Action of Shadowrun {
        DiceTests(dice_tests::Action),
        Combat(combat::Action),
        Magic(magic::Action),
        Health(health::Action),
        Matrix(matrix::Action),
    }
}

pub fn decide(ruling: &mut Ruling, action: &Action) -> Result<(), Refusal> {
    match action {
        Action::DiceTests(action) => dice_tests::decide(ruling, action),
        Action::Combat(action) => combat::decide(ruling, action),
        Action::Magic(action) => magic::decide(ruling, action),
        Action::Health(action) => health::decide(ruling, action),
        Action::Matrix(action) => matrix::decide(ruling, action),
    }
}

pub fn odds(ruling: &mut Ruling, action: &Action) -> Result<Odds, Refusal> {
    match action {
        Action::DiceTests(action) => dice_tests::odds(ruling, action),
        Action::Combat(action) => combat::odds(ruling, action),
        Action::Magic(action) => magic::odds(ruling, action),
        Action::Health(action) => health::odds(ruling, action),
        Action::Matrix(action) => matrix::odds(ruling, action),
    }
}

/// Why one of these cannot be done. A `Text` is a character's name, unless its field says otherwise.
#[derive(Debug, Clone, PartialEq)]
pub enum OwnRefusal {
    NoEdge(Text),
    /// Holds the character's name, or `None` if they were not in the game when the roll was made.
    NoRollToAmend(Option<Text>),
    NoPoolLately,
    NoEdgeToBurn(Text),
    NoMisses(Text),
    NoGlitch(Text),
    NoLimitToChange,
    NoDataProcessing(Text),
    /// A burst or the like, from the weapon of this name.
    MeleeWeaponCannotFire(Text),
    NothingToRetry,
    /// Medicine was tried on a machine.
    Machine(Text),
    /// Tending only speeds recovery, and would leave a dying patient to die.
    TendingTheDying(Text),
    Empty {
        who: Text,
        weapon: Text,
    },
    NothingToLoad(Text),
    NothingToFire(Text),
    /// The name of a spell.
    SpellHasNoArea(Text),
    /// The name of a spell.
    SpellNeedsATarget(Text),
    NotSustaining(Text),
    ShortOfCounterspelling {
        who: Text,
        left: i32,
    },
    /// The name of a weapon that was aimed at several.
    OneTarget(Text),
    JobRunning {
        label: Text,
    },
    NoPersona(Text),
    NoDeviceRating(Text),
    /// Their persona has none of the attribute that limits the action.
    NoDeck {
        who: Text,
        lacks: matrix::MatrixAttribute,
    },
    NothingToSwap(Text),
    Bricked(Text),
    LinkLocked(Text),
    NotAHost(Text),
    /// A blow by a host or IC, or at one.
    NoBody(Text),
    NoResonance(Text),
    NotAVehicle(Text),
    NotARigger(Text),
    Occupied {
        machine: Text,
        by: Text,
    },
    NotJumpedIn(Text),
    /// A blow by the body of someone who is in a machine.
    JumpedIn {
        who: Text,
        machine: Text,
    },
}

impl OwnRefusal {
    /// Whether a command for several leaves this one out, and goes on with the rest.
    pub(in crate::rules) fn is_personal(&self) -> bool {
        matches!(
            self,
            Self::Empty { .. }
                | Self::NothingToLoad(_)
                | Self::MeleeWeaponCannotFire(_)
                | Self::Machine(_)
                | Self::NoBody(_)
                | Self::NoPersona(_)
                | Self::JumpedIn { .. }
                | Self::TendingTheDying(_)
        )
    }
}
