//! The Matrix actions and the kinds of IC, as data (B).

use serde::{Deserialize, Serialize};

use super::{
    IceKind,
    MatrixAttribute::{self, Attack, DataProcessing, Firewall, Sleaze},
};
use crate::rules::shadowrun::Trait::{self, Intuition, Logic, Willpower};

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum MatrixAction {
    #[default]
    Sneak,
    Force,
    Spike,
    Crash,
    Erase,
    Edit,
    Control,
    Spoof,
    Snoop,
    Hide,
    Perceive,
    Trace,
    Reboot,
    Format,
}

/// What a success does.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Does {
    /// Whatever the GM says.
    Nothing,
    Marks,
    /// Takes the target's marks off the hacker.
    Erases,
    Reboots,
    /// Link-locks, or marks one who is locked.
    Snares,
    Damage,
    /// Damage, and biofeedback if a box gets through.
    Biofeedback {
        locks: bool,
        is_always_stun: bool,
    },
}

/// One row of the tables.
#[derive(Debug, Clone, Copy)]
pub struct Rule {
    /// The skill and the attribute. IC has none, and rolls twice its rating.
    pub pool: Option<(&'static str, Trait)>,
    pub limit: MatrixAttribute,
    pub against: (Trait, MatrixAttribute),
    /// The marks that it needs.
    pub marks: i32,
    pub(super) does: Does,
}

impl Rule {
    pub fn places_marks(self) -> bool {
        self.does == Does::Marks
    }
}

const COMPUTER: &str = "computer";
const CYBERCOMBAT: &str = "cybercombat";
const HACKING: &str = "hacking";
const WARFARE: &str = "electronic warfare";

impl MatrixAction {
    #[rustfmt::skip]
    pub fn rule(self) -> Rule {
        let (pool, limit, against, marks, does) = match self {
            Self::Sneak    => ((HACKING, Logic),      Sleaze,         (Intuition, Firewall),       0, Does::Marks),
            Self::Force    => ((CYBERCOMBAT, Logic),  Attack,         (Willpower, Firewall),       0, Does::Marks),
            Self::Spike    => ((CYBERCOMBAT, Logic),  Attack,         (Intuition, Firewall),       0, Does::Damage),
            Self::Crash    => ((CYBERCOMBAT, Logic),  Attack,         (Intuition, Firewall),       1, Does::Nothing),
            Self::Erase    => ((COMPUTER, Logic),     Attack,         (Willpower, Firewall),       0, Does::Erases),
            Self::Edit     => ((COMPUTER, Logic),     DataProcessing, (Intuition, Firewall),       1, Does::Nothing),
            Self::Control  => ((WARFARE, Intuition),  Sleaze,         (Intuition, Firewall),       1, Does::Nothing),
            Self::Spoof    => ((HACKING, Intuition),  Sleaze,         (Logic, Firewall),           0, Does::Nothing),
            Self::Snoop    => ((WARFARE, Intuition),  Sleaze,         (Logic, Firewall),           1, Does::Nothing),
            Self::Hide     => ((WARFARE, Intuition),  Sleaze,         (Intuition, DataProcessing), 0, Does::Nothing),
            Self::Perceive => ((COMPUTER, Intuition), DataProcessing, (Logic, Sleaze),             0, Does::Nothing),
            Self::Trace    => ((COMPUTER, Intuition), DataProcessing, (Willpower, Sleaze),         2, Does::Nothing),
            Self::Reboot   => ((COMPUTER, Logic),     DataProcessing, (Willpower, Firewall),       3, Does::Reboots),
            Self::Format   => ((COMPUTER, Logic),     Sleaze,         (Willpower, Firewall),       3, Does::Nothing),
        };
        Rule { pool: Some(pool), limit, against, marks, does }
    }
}

impl IceKind {
    #[rustfmt::skip]
    pub fn rule(self) -> Rule {
        let burns = |locks, is_always_stun| Does::Biofeedback { locks, is_always_stun };
        let (limit, against, marks, does) = match self {
            Self::Patrol   => (DataProcessing, (Logic, Sleaze),       0, Does::Nothing),
            Self::Probe    => (Attack,         (Intuition, Firewall), 0, Does::Marks),
            Self::Killer   => (Attack,         (Intuition, Firewall), 0, Does::Damage),
            Self::Sparky   => (Attack,         (Intuition, Firewall), 0, burns(false, false)),
            Self::Black    => (Attack,         (Intuition, Firewall), 0, burns(true, false)),
            Self::Blaster  => (Attack,         (Logic, Firewall),     0, burns(true, true)),
            Self::TarBaby  => (Attack,         (Logic, Firewall),     0, Does::Snares),
            Self::Track    => (Attack,         (Willpower, Sleaze),   2, Does::Nothing),
            Self::Scramble => (Attack,         (Willpower, Firewall), 3, Does::Reboots),
        };
        Rule { pool: None, limit, against, marks, does }
    }
}
