//! Weapons, and which one an attack is made with (B).

use std::sync::LazyLock;

use serde::{Deserialize, Serialize};

use crate::rules::{
    self, Refusal, Sheet, Text, Track,
    shadowrun::{Trait, skills},
    text::same,
};

pub const UNARMED: &str = "unarmed";

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub struct Profile {
    pub dv: i32,
    /// Strength is added to `dv`.
    pub strength: bool,
    pub track: Track,
    pub ap: i32,
    /// Without one, the inherent limit applies.
    pub accuracy: Option<i32>,
    #[serde(default, skip_serializing_if = "Handling::is_unknown")]
    pub handling: Handling,
}

/// What a stat block says of a weapon beyond its damage. It is kept and shown, and changes no roll.
#[derive(Debug, Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
pub struct Handling {
    /// Whether it has each of [`Handling::MODES`].
    pub modes: [bool; 4],
    pub recoil_compensation: Option<i32>,
    pub clip: Option<i32>,
    pub reach: Option<i32>,
    pub is_electric: bool,
}

impl Handling {
    /// Single shot, semi-automatic, burst fire and full auto.
    pub const MODES: [&str; 4] = ["SS", "SA", "BF", "FA"];

    pub fn is_unknown(&self) -> bool {
        *self == Self::default()
    }

    /// "SA/BF", or `None` if it has no modes.
    pub fn mode_names(self) -> Option<String> {
        let names: Vec<_> = Self::MODES
            .into_iter()
            .zip(self.modes)
            .filter(|&(_, has)| has)
            .map(|(name, _)| name)
            .collect();
        (!names.is_empty()).then(|| names.join("/"))
    }
}

/// A weapon of this system, as it is on a sheet.
#[derive(Debug, Clone, Copy)]
pub struct Weapon<'s> {
    pub name: &'s Text,
    pub skill: Option<&'s Text>,
    pub profile: Profile,
}

impl Weapon<'_> {
    pub fn is_ranged(self) -> bool {
        self.profile.handling.modes.contains(&true)
            || self.skill.is_some_and(|skill| skills::is_ranged(skill))
    }
}

pub fn all(sheet: &Sheet) -> impl Iterator<Item = Weapon<'_>> {
    sheet.weapons.iter().filter_map(|weapon| match weapon.profile {
        rules::Profile::Shadowrun(profile) => {
            Some(Weapon { name: &weapon.name, skill: weapon.skill.as_ref(), profile })
        }
        rules::Profile::Fudge(_) => None,
    })
}

pub fn first_melee(sheet: &Sheet) -> Option<Weapon<'_>> {
    all(sheet).find(|weapon| !weapon.is_ranged())
}

fn bare_hands() -> Weapon<'static> {
    static NAME: LazyLock<Text> = LazyLock::new(|| UNARMED.into());
    static SKILL: LazyLock<Text> = LazyLock::new(|| Trait::UnarmedCombat.id().into());
    let profile = Profile {
        dv: 0,
        strength: true,
        track: Track::Stun,
        ap: 0,
        accuracy: None,
        handling: Handling::default(),
    };
    Weapon { name: &NAME, skill: Some(&SKILL), profile }
}

/// The weapon named, else the character's first, else bare hands.
pub fn chosen<'s>(sheet: &'s Sheet, name: Option<&Text>) -> Result<Weapon<'s>, Refusal> {
    let Some(name) = name else { return Ok(all(sheet).next().unwrap_or(bare_hands())) };
    match all(sheet).find(|weapon| same(weapon.name, name)) {
        Some(weapon) => Ok(weapon),
        None if **name == *UNARMED => Ok(bare_hands()),
        None => Err(Refusal::NoSuch { name: name.clone() }),
    }
}
