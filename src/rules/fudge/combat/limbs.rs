//! Called shots, and what they leave of an arm or a leg (T).

use serde::{Deserialize, Serialize};

use crate::rules::{
    Character, CharacterId, Effect, Event, Level, Until,
    fudge::{Profile, Warning},
    ruling::Ruling,
};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Injury {
    SeveredArm,
    BrokenArm,
    DisabledLeg,
}

/// A maimed limb. A sheet has it as an effect, with this for its label.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Maiming {
    pub injury: Injury,
    pub flank: Option<Flank>,
}

impl Injury {
    fn label(self) -> &'static str {
        match self {
            Self::SeveredArm => "arm severed",
            Self::BrokenArm => "arm broken",
            Self::DisabledLeg => "leg disabled",
        }
    }
}

impl Maiming {
    pub fn of(label: &str) -> Option<Self> {
        let sides = [("left ", Flank::Left), ("right ", Flank::Right)];
        let sided = sides
            .into_iter()
            .find_map(|(word, flank)| Some((label.strip_prefix(word)?, Some(flank))));
        let (bare, flank) = sided.unwrap_or((label, None));
        let injuries = [Injury::SeveredArm, Injury::BrokenArm, Injury::DisabledLeg];
        Some(Self { injury: injuries.into_iter().find(|injury| injury.label() == bare)?, flank })
    }

    fn label(self) -> String {
        match self.flank {
            Some(Flank::Left) => format!("left {}", self.injury.label()),
            Some(Flank::Right) => format!("right {}", self.injury.label()),
            None => self.injury.label().into(),
        }
    }

    pub fn is_for_good(self) -> bool {
        self.injury == Injury::SeveredArm
    }
}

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
    pub(in crate::rules::fudge) fn maims(self, damage: i32, weapon: Profile) -> Option<Injury> {
        match (self, damage) {
            (Self::Arm, 6..) if weapon.blade => Some(Injury::SeveredArm),
            (Self::Arm, 6..) => Some(Injury::BrokenArm),
            (Self::Leg, 7..) => Some(Injury::DisabledLeg),
            (Self::Arm | Self::Leg | Self::Head, _) => None,
        }
    }
}

/// With the house rule, anything but a lost arm knits (D).
pub fn maim(ruling: &mut Ruling, who: CharacterId, maiming: Maiming) {
    let mends_in = ruling.game.fudge.house.limb_mend.filter(|_| !maiming.is_for_good());
    let until = mends_in.map(|span| Until::Clock(ruling.game.now + span));
    let effect = Effect { label: maiming.label().as_str().into(), until, ..Effect::default() };
    ruling.emit(Event::Effect { who, effect });
}

pub fn bad_leg(character: &Character) -> Option<&Effect> {
    character.effects.iter().find(|effect| {
        Maiming::of(&effect.label).is_some_and(|limb| limb.injury == Injury::DisabledLeg)
    })
}

/// A weapon is held in the right hand, and a long one or a bow in both (D).
pub fn warn_of_a_bad_arm(ruling: &mut Ruling, attacker: &Character, weapon: Profile) {
    let is_used = |effect: &&Effect| {
        let arm = Maiming::of(&effect.label).filter(|limb| limb.injury != Injury::DisabledLeg);
        arm.is_some_and(|arm| weapon.long || weapon.ranged || arm.flank != Some(Flank::Left))
    };
    if let Some(effect) = attacker.effects.iter().find(is_used) {
        ruling.warn(attacker.id, Warning::MaimedLimb { label: effect.label.clone() });
    }
}
