//! What a weapon is like, and which one a character is using.

use serde::{Deserialize, Serialize};

use crate::rules::{self, Character, Refusal, Sheet, Text, fudge::Trait, is_zero};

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
    /// What an attack costs in action points, if not the usual.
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
pub const COMMON: [(&str, Profile); 7] = [
    ("unarmed", Profile { power: -1, ..BLUNT }),
    ("knife", Profile { power: 1, ..BLADE }),
    ("club", Profile { power: 2, ..BLUNT }),
    ("shortsword", Profile { power: 2, ..BLADE }),
    ("sword", Profile { power: 3, ..BLADE }),
    ("spear", Profile { power: 3, long: true, ..BLUNT }),
    ("greatsword", Profile { power: 4, ..BLADE }),
];

impl Profile {
    /// How many hexes away the weapon can strike (D).
    pub fn reach(self) -> i32 {
        if self.long { 2 } else { 1 }
    }

    /// What an attack with it costs.
    pub fn action_points(self) -> i32 {
        self.cost.unwrap_or(super::action_points::ATTACK)
    }

    pub fn common(name: &str) -> Option<Self> {
        COMMON.iter().find(|(common, _)| *common == name).map(|&(_, profile)| profile)
    }
}

/// The weapon that a character takes up before they have attacked with any (D): their first, or
/// with none of their own the common one that they are best with, or else bare hands.
fn first_choice(sheet: &Sheet) -> Text {
    if let Some(weapon) = sheet.weapons.first() {
        return weapon.name.clone();
    }
    let skilled = COMMON
        .iter()
        .filter_map(|&(name, profile)| Some((sheet.number(name)?, profile.power, name)));
    skilled.max().map_or("unarmed", |(.., name)| name).into()
}

/// The weapon named, else the one in hand: its name, its skill and its profile.
pub fn chosen_weapon(
    character: &Character,
    name: Option<&Text>,
) -> Result<(Text, Text, Profile), Refusal> {
    let sheet = &character.sheet;
    let is_still_theirs =
        |name: &&Text| sheet.weapon(name).is_some() || Profile::common(name).is_some();
    let held = character.in_hand.as_ref().filter(is_still_theirs);
    let name = name.or(held).cloned().unwrap_or_else(|| first_choice(sheet));
    let own = sheet.weapon(&name);
    let profile = match own.map(|weapon| weapon.profile) {
        Some(rules::Profile::Fudge(profile)) => profile,
        Some(rules::Profile::Shadowrun(_)) => return Err(Refusal::OtherSystem),
        None => Profile::common(&name).ok_or_else(|| Refusal::NoSuch { name: name.clone() })?,
    };
    let skill = own.and_then(|weapon| weapon.skill.as_ref()).or_else(|| sheet.key(&name));
    Ok((name, skill.cloned().unwrap_or_else(|| Trait::Attack.key()), profile))
}

/// The one that they last attacked with, or else their first choice: its name and its profile.
pub fn in_hand(character: &Character) -> (Text, Profile) {
    let held = chosen_weapon(character, None);
    held.map(|(name, _, profile)| (name, profile)).unwrap_or_default()
}

/// Their own weapons and the one in their hand. With none of their own, it is bare hands and any
/// common weapon that they have a skill in (D).
pub fn weapons_at_hand(character: &Character) -> Vec<(Text, Profile)> {
    let sheet = &character.sheet;
    let mut names: Vec<_> = sheet.weapons.iter().map(|weapon| weapon.name.clone()).collect();
    names.push(in_hand(character).0);
    if sheet.weapons.is_empty() {
        names.extend(
            COMMON
                .iter()
                .filter(|(name, _)| sheet.key(name).is_some())
                .map(|&(name, _)| name.into()),
        );
    }
    let chosen = names.iter().filter_map(|name| chosen_weapon(character, Some(name)).ok());
    chosen.map(|(name, _, profile)| (name, profile)).collect()
}
