//! The modes that a gun can be fired in (B).

use serde::{Deserialize, Serialize};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum FiringMode {
    SingleShot,
    SemiAutomatic,
    BurstFire,
    FullAuto,
}

/// The firing modes that one gun has. It is saved as four flags, in the order of a stat block: SS, SA, BF, FA.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "[bool; 4]", into = "[bool; 4]")]
#[expect(clippy::struct_excessive_bools, reason = "a gun may have any mix of them")]
pub struct Modes {
    pub single_shot: bool,
    pub semi_automatic: bool,
    pub burst_fire: bool,
    pub full_auto: bool,
}

impl Modes {
    pub fn is_empty(self) -> bool {
        self == Self::default()
    }

    pub fn is_single_shot_only(self) -> bool {
        self == Self::only(FiringMode::SingleShot)
    }

    /// These fire modes, with those that an accessory adds.
    pub fn and(self, more: Self) -> Self {
        Self {
            single_shot: self.single_shot || more.single_shot,
            semi_automatic: self.semi_automatic || more.semi_automatic,
            burst_fire: self.burst_fire || more.burst_fire,
            full_auto: self.full_auto || more.full_auto,
        }
    }

    pub fn only(mode: FiringMode) -> Self {
        Self {
            single_shot: mode == FiringMode::SingleShot,
            semi_automatic: mode == FiringMode::SemiAutomatic,
            burst_fire: mode == FiringMode::BurstFire,
            full_auto: mode == FiringMode::FullAuto,
        }
    }

    pub fn has(self, mode: FiringMode) -> bool {
        self.and(Self::only(mode)) == self
    }
}

impl From<[bool; 4]> for Modes {
    fn from([single_shot, semi_automatic, burst_fire, full_auto]: [bool; 4]) -> Self {
        Self { single_shot, semi_automatic, burst_fire, full_auto }
    }
}

impl From<Modes> for [bool; 4] {
    fn from(modes: Modes) -> Self {
        [modes.single_shot, modes.semi_automatic, modes.burst_fire, modes.full_auto]
    }
}
