//! What a weapon is like, and which one a character is using.

use serde::{Deserialize, Serialize};

use super::Trait;
use crate::rules::{self, Character, Refusal, Text};

#[derive(Debug, Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
#[expect(clippy::struct_excessive_bools, reason = "a weapon may have any mix of these qualities")]
pub struct Profile {
    pub power: i32,
    /// Agility takes the place of Strength.
    pub agile: bool,
    pub blade: bool,
    pub long: bool,
    pub ranged: bool,
    /// Added to attacks with it, and to defence while it is in hand (T).
    #[serde(default, skip_serializing_if = "is_zero")]
    pub attack: i32,
    #[serde(default, skip_serializing_if = "is_zero")]
    pub defence: i32,
    /// In action points, if not the usual.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub cost: Option<i32>,
}

const BLUNT: Profile = Profile {
    power: 0,
    agile: false,
    blade: false,
    long: false,
    ranged: false,
    attack: 0,
    defence: 0,
    cost: None,
};
const BLADE: Profile = Profile { blade: true, ..BLUNT };

/// Usable by anyone (B; the club, T).
pub(super) const COMMON: [(&str, Profile); 7] = [
    ("unarmed", Profile { power: -1, ..BLUNT }),
    ("knife", Profile { power: 1, ..BLADE }),
    ("club", Profile { power: 2, ..BLUNT }),
    ("shortsword", Profile { power: 2, ..BLADE }),
    ("sword", Profile { power: 3, ..BLADE }),
    ("spear", Profile { power: 3, long: true, ..BLUNT }),
    ("greatsword", Profile { power: 4, ..BLADE }),
];

#[expect(clippy::trivially_copy_pass_by_ref, reason = "serde passes a reference")]
fn is_zero(number: &i32) -> bool {
    *number == 0
}

impl Profile {
    /// Whether it has no modifier or cost of its own.
    pub fn is_plain(self) -> bool {
        self.attack == 0 && self.defence == 0 && self.cost.is_none()
    }

    /// In hexes (D).
    pub(super) fn reach(self) -> i32 {
        if self.long { 2 } else { 1 }
    }

    pub fn common(name: &str) -> Option<Self> {
        COMMON.iter().find(|(common, _)| *common == name).map(|&(_, profile)| profile)
    }
}

/// The weapon named, else the character's first, else none: its name, its skill and its profile.
pub(super) fn chosen_weapon(
    character: &Character,
    name: Option<&Text>,
) -> Result<(Text, Text, Profile), Refusal> {
    let sheet = &character.sheet;
    let name = name
        .or(sheet.weapons.first().map(|weapon| &weapon.name))
        .cloned()
        .unwrap_or_else(|| "unarmed".into());
    let own = sheet.weapon(&name);
    let profile = match own.map(|weapon| weapon.profile) {
        Some(rules::Profile::Fudge(profile)) => profile,
        Some(rules::Profile::Shadowrun(_)) => return Err(Refusal::OtherSystem),
        None => Profile::common(&name).ok_or_else(|| Refusal::NoSuch { name: name.clone() })?,
    };
    let skill = own.and_then(|weapon| weapon.skill.as_ref()).or_else(|| sheet.key(&name));
    Ok((name, skill.cloned().unwrap_or_else(|| Trait::Attack.id().into()), profile))
}

/// The one that they last attacked with, or else their first (D): its name and its profile.
pub(super) fn in_hand(character: &Character) -> (Text, Profile) {
    let held = chosen_weapon(character, character.in_hand.as_ref());
    let held = held.or_else(|_| chosen_weapon(character, None));
    held.map(|(name, _, profile)| (name, profile)).unwrap_or_default()
}
