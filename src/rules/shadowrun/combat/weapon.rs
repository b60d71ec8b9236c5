//! Weapons, and which one an attack is made with (B).

use std::sync::LazyLock;

use serde::{Deserialize, Serialize};

use crate::rules::{
    self, Character, Refusal, Sheet, Text, Track,
    shadowrun::{
        Element, Explosive, Falloff, Fire, Modes, Range, Ratings, Trait, elemental_attack, skills,
    },
    text::same,
};

pub const UNARMED: &str = "unarmed";
/// What a save calls bare hands, with all that makes them deadlier.
pub const OWN_FISTS: &str = "Unarmed Attack";

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub struct Profile {
    pub dv: i32,
    /// Strength is added to `dv`.
    pub strength: bool,
    pub track: Track,
    pub ap: i32,
    /// A weapon with no Accuracy has the Physical limit.
    pub accuracy: Option<i32>,
    #[serde(default, skip_serializing_if = "Handling::is_unknown")]
    pub handling: Handling,
}

impl Profile {
    /// A weapon of which nothing is known but its damage.
    pub fn doing(dv: i32, track: Track) -> Self {
        Self { dv, strength: false, track, ap: 0, accuracy: None, handling: Handling::default() }
    }
}

impl From<Explosive> for Profile {
    fn from(Explosive { damage, track, ap, element, falloff }: Explosive) -> Self {
        let handling = Handling {
            element,
            range: Some(Range::GRENADE),
            falloff: Some(falloff),
            ..Handling::default()
        };
        Self { ap, handling, ..Self::doing(damage, track) }
    }
}

/// What a stat block says of a weapon beyond its damage.
#[derive(Debug, Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Handling {
    pub modes: Modes,
    pub recoil_compensation: Option<i32>,
    pub clip: Option<i32>,
    pub reach: Option<i32>,
    #[serde(rename = "is_electric")]
    pub element: Element,
    pub range: Option<Range>,
    /// Added to each attack, as by a smartlink.
    pub dice: i32,
    /// A falloff makes the weapon a grenade, or something that fires one.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub falloff: Option<Falloff>,
    /// The weapon's damage and AP already count flechette rounds, as `(f)` says.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub is_flechette: bool,
    /// A spirit's immunity does not stop the weapon.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub is_magical: bool,
}

impl Handling {
    pub fn is_unknown(&self) -> bool {
        *self == Self::default()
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
    /// Nothing is known of how the weapon handles, so no ammunition or recoil counts in its attacks.
    pub fn is_simple(self) -> bool {
        let Handling { modes, clip, reach, range, .. } = self.profile.handling;
        modes.is_empty() && clip.is_none() && reach.is_none() && range.is_none()
    }

    /// A weapon with no skill and no handling may be a mook's gun, and is not counted as melee.
    pub fn is_melee(self) -> bool {
        !self.is_ranged() && (self.skill.is_some() || !self.is_simple())
    }

    /// Whether the weapon is loaded with anything. A thrown grenade and a spirit's fire are not.
    pub fn is_a_gun(self) -> bool {
        let Handling { modes, clip, is_magical, .. } = self.profile.handling;
        let has_no_rounds =
            (self.is_a_grenade() || is_magical) && modes.is_empty() && clip.is_none();
        self.is_ranged() && !self.is_simple() && !has_no_rounds
    }

    pub fn is_a_grenade(self) -> bool {
        self.profile.handling.falloff.is_some()
    }

    /// Reach 2 is a long weapon (D).
    pub fn reach_in_hexes(self, wielder: &Character) -> i32 {
        self.reach(wielder).clamp(1, 2)
    }

    /// The weapon's reach with the wielder's own, such as a troll's.
    pub fn reach(self, wielder: &Character) -> i32 {
        self.profile.handling.reach.unwrap_or(0) + wielder.rating(Trait::Reach)
    }

    /// With no skill or reach to say otherwise, a clip makes a gun too (D).
    pub fn is_ranged(self) -> bool {
        let Handling { modes, clip, reach, range, .. } = self.profile.handling;
        let by_skill = match self.skill {
            Some(skill) => skills::is_ranged(skill),
            None => clip.is_some() && reach.is_none(),
        };
        !modes.is_empty() || range.is_some() || self.is_a_grenade() || by_skill
    }
}

/// The weapons on a sheet, after any that the character has by nature.
pub fn all(sheet: &Sheet) -> impl Iterator<Item = Weapon<'_>> {
    let written = sheet.weapons.iter().filter_map(|weapon| match weapon.profile {
        rules::Profile::Shadowrun(profile) => {
            Some(Weapon { name: &weapon.name, skill: weapon.skill.as_ref(), profile })
        }
        rules::Profile::Fudge(_) => None,
    });
    elemental_attack(sheet).into_iter().chain(written)
}

impl From<Weapon<'_>> for rules::Weapon {
    fn from(Weapon { name, skill, profile }: Weapon) -> Self {
        Self {
            name: name.clone(),
            skill: skill.cloned(),
            profile: rules::Profile::Shadowrun(profile),
        }
    }
}

pub fn first_melee(sheet: &Sheet) -> Option<Weapon<'_>> {
    all(sheet).find(|weapon| !weapon.is_ranged())
}

/// What a character holds off an attacker with: their first melee weapon, or else their hands.
pub fn for_defence(sheet: &Sheet) -> Weapon<'_> {
    first_melee(sheet).unwrap_or(bare_hands())
}

fn bare_hands() -> Weapon<'static> {
    static NAME: LazyLock<Text> = LazyLock::new(|| UNARMED.into());
    static SKILL: LazyLock<Text> = LazyLock::new(|| Trait::UnarmedCombat.key());
    let profile = Profile { strength: true, ..Profile::doing(0, Track::Stun) };
    Weapon { name: &NAME, skill: Some(&SKILL), profile }
}

/// The weapon named, else the one in hand.
pub fn chosen<'c>(character: &'c Character, name: Option<&Text>) -> Result<Weapon<'c>, Refusal> {
    name.map_or_else(|| Ok(in_hand(character)), |name| named(&character.sheet, name))
}

fn named<'s>(sheet: &'s Sheet, name: &Text) -> Result<Weapon<'s>, Refusal> {
    match all(sheet).find(|weapon| same(weapon.name, name)) {
        Some(weapon) => Ok(weapon),
        None if **name == *UNARMED => {
            let own = all(sheet)
                .find(|weapon| **weapon.name == *OWN_FISTS && sheet.imported.contains(weapon.name));
            Ok(own.unwrap_or(bare_hands()))
        }
        None => Err(Refusal::NoSuch { name: name.clone() }),
    }
}

/// The one that they last attacked with, else their first that is no grenade, else their first, else
/// bare hands.
pub fn in_hand(character: &Character) -> Weapon<'_> {
    let sheet = &character.sheet;
    let last = character.in_hand.as_ref().and_then(|name| named(sheet, name).ok());
    last.or_else(|| all(sheet).min_by_key(|weapon| weapon.is_a_grenade())).unwrap_or(bare_hands())
}

/// The first that has full auto, or else the first that shoots. The one in hand comes before any.
pub fn for_suppression(character: &Character) -> Option<Weapon<'_>> {
    let weapons = std::iter::once(in_hand(character)).chain(all(&character.sheet));
    let may_shoot =
        |weapon: &Weapon| weapon.is_ranged() || weapon.skill.is_none() && weapon.is_simple();
    weapons
        .filter(|weapon| may_shoot(weapon) && !weapon.is_a_grenade())
        .min_by_key(|weapon| !Fire::Suppression.is_within(weapon.profile.handling.modes))
}
