//! Called shots, and what they leave of an arm or a leg (T).

use serde::{Deserialize, Serialize};

use crate::rules::{
    Character, CharacterId, Effect, Event, Level, Until,
    fudge::{Profile, Warning},
    ruling::Ruling,
};

const SEVERED_ARM: &str = "arm severed";
const BROKEN_ARM: &str = "arm broken";
const DISABLED_LEG: &str = "leg disabled";

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum BodyPart {
    Head,
    Arm,
    Leg,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Flank {
    Left,
    Right,
}

impl BodyPart {
    /// The total that a called shot needs.
    pub(in crate::rules::fudge) fn needs(self) -> Level {
        if self == Self::Head { Level::SUPERB } else { Level::GREAT }
    }

    /// What this much damage there leaves on the sheet.
    pub(in crate::rules::fudge) fn maims(
        self,
        damage: i32,
        weapon: Profile,
    ) -> Option<&'static str> {
        match (self, damage) {
            (Self::Arm, 6..) if weapon.blade => Some(SEVERED_ARM),
            (Self::Arm, 6..) => Some(BROKEN_ARM),
            (Self::Leg, 7..) => Some(DISABLED_LEG),
            (Self::Arm | Self::Leg | Self::Head, _) => None,
        }
    }
}

/// The injury that an effect's label names, whichever side it is on.
pub fn injury(label: &str) -> Option<&'static str> {
    let bare = label.strip_prefix("left ").or(label.strip_prefix("right ")).unwrap_or(label);
    [SEVERED_ARM, BROKEN_ARM, DISABLED_LEG].into_iter().find(|&injury| injury == bare)
}

/// With the house rule, anything but a lost arm knits (D).
pub fn maim(ruling: &mut Ruling, who: CharacterId, injury: &str, flank: Option<Flank>) {
    let label = match flank {
        Some(Flank::Left) => format!("left {injury}"),
        Some(Flank::Right) => format!("right {injury}"),
        None => injury.into(),
    };
    let mends_in = if injury == SEVERED_ARM { None } else { ruling.game.fudge.house.limb_mend };
    let until = mends_in.map(|span| Until::Clock(ruling.game.now + span));
    let effect = Effect { label: label.as_str().into(), until, ..Effect::default() };
    ruling.emit(Event::Effect { who, effect });
}

pub fn bad_leg(character: &Character) -> Option<&Effect> {
    character.effects.iter().find(|effect| injury(&effect.label) == Some(DISABLED_LEG))
}

/// A weapon is held in the right hand, and a long one or a bow in both (D).
pub fn warn_of_a_bad_arm(ruling: &mut Ruling, attacker: &Character, weapon: Profile) {
    let is_used = |effect: &&Effect| {
        matches!(injury(&effect.label), Some(SEVERED_ARM | BROKEN_ARM))
            && (weapon.long || weapon.ranged || !effect.label.starts_with("left "))
    };
    if let Some(effect) = attacker.effects.iter().find(is_used) {
        ruling.warn(attacker.id, Warning::MaimedLimb { label: effect.label.clone() });
    }
}
