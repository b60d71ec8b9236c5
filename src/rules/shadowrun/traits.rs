//! The traits that the rules themselves read.

use serde::{Deserialize, Serialize};

use super::{BodyType, Ratings};
use crate::rules::{Character, DerivedTrait, Refusal, Text, Track, Value, max};

/// The most initiative dice that anyone rolls (B).
pub const MOST_INITIATIVE_DICE: i32 = 5;

/// Far above the book's best host, and low enough for any array to fit a deck.
const HIGHEST_DEVICE_RATING: i32 = 99;

macro_rules! traits {
    ($($name:ident $id:literal,)*) => {
        #[derive(Debug, Clone, Copy, PartialEq, Eq)]
        pub enum Trait { $($name),* }

        impl Trait {
            pub(in crate::rules) const ALL: &[Self] = &[$(Self::$name),*];

            /// The trait's key on a sheet.
            pub const fn id(self) -> &'static str {
                match self { $(Self::$name => $id),* }
            }

            /// The same, as a sheet or a roll holds it.
            pub fn key(self) -> Text {
                Text::built_in(match self { $(Self::$name => arcstr::literal!($id)),* })
            }

            pub fn with_id(id: &str) -> Option<Self> {
                match id {
                    $($id => Some(Self::$name),)*
                    _ => None,
                }
            }
        }
    };
}

traits! {
    Body "body",
    Agility "agility",
    Reaction "reaction",
    Strength "strength",
    Logic "logic",
    Intuition "intuition",
    Willpower "willpower",
    Charisma "charisma",
    Magic "magic",
    Resonance "resonance",
    Edge "edge",
    Essence "essence",
    EdgeLeft "edge-left",
    Resting "resting",
    Initiative "initiative",
    Armour "armour",
    Attack "attack",
    Defence "defence",
    Soak "soak",
    Drain "drain",
    PhysicalBoxes "physical-boxes",
    StunBoxes "stun-boxes",
    PhysicalLimit "physical-limit",
    MentalLimit "mental-limit",
    SocialLimit "social-limit",
    AstralLimit "astral-limit",
    Counterspelling "counterspelling",
    FirstAid "first aid",
    Gymnastics "gymnastics",
    Medicine "medicine",
    Spellcasting "spellcasting",
    Summoning "summoning",
    UnarmedCombat "unarmed combat",
    Hardened "hardened",
    ElectricityArmour "electricity-armour",
    FireArmour "fire-armour",
    AcidArmour "acid-armour",
    ColdArmour "cold-armour",
    PainTolerance "pain-tolerance",
    LowPainTolerance "low-pain-tolerance",
    PhysicalTolerance "physical-tolerance",
    StunTolerance "stun-tolerance",
    SharedTolerance "shared-tolerance",
    BoxesPerPenalty "boxes-per-penalty",
    OverflowBoxes "overflow-boxes",
    Reach "reach",
    Pilot "pilot",
    Targeting "targeting",
    LowLight "low-light",
    Thermographic "thermographic",
    DataProcessing "data-processing",
    Sleaze "sleaze",
    Firewall "firewall",
    Deck "deck",
    DeviceRating "device-rating",
    Commlink "commlink",
    MatrixBoxes "matrix-boxes",
    Silent "silent",
    Licensed "licensed",
    ControlRig "control-rig",
    Handling "handling",
    Evasion "evasion",
    Force "force",
    Services "services",
}

struct Attribute {
    name: Trait,
    /// The attribute's value on a sheet that does not set it (D).
    unset: i32,
    /// The limit of the tests that use it (T).
    limit: Option<InherentLimit>,
}

const fn attribute(name: Trait, unset: i32, limit: Option<InherentLimit>) -> Attribute {
    Attribute { name, unset, limit }
}

const ATTRIBUTES: [Attribute; 12] = [
    attribute(Trait::Body, 3, Some(InherentLimit::Physical)),
    attribute(Trait::Agility, 3, Some(InherentLimit::Physical)),
    attribute(Trait::Reaction, 3, Some(InherentLimit::Physical)),
    attribute(Trait::Strength, 3, Some(InherentLimit::Physical)),
    attribute(Trait::Logic, 3, Some(InherentLimit::Mental)),
    attribute(Trait::Intuition, 3, Some(InherentLimit::Mental)),
    attribute(Trait::Willpower, 3, Some(InherentLimit::Mental)),
    attribute(Trait::Charisma, 3, Some(InherentLimit::Social)),
    attribute(Trait::Magic, 0, Some(InherentLimit::Astral)),
    attribute(Trait::Resonance, 0, None),
    attribute(Trait::Edge, 1, None),
    attribute(Trait::Essence, 6, None),
];

impl Trait {
    fn as_attribute(self) -> Option<&'static Attribute> {
        ATTRIBUTES.iter().find(|attribute| attribute.name == self)
    }

    pub fn is_attribute(self) -> bool {
        self.as_attribute().is_some()
    }

    /// The trait's value on a sheet that does not set it, unless it follows from other traits.
    pub(super) fn unset(self) -> i32 {
        if matches!(self, Self::BoxesPerPenalty | Self::Pilot | Self::Force) {
            return 3;
        }
        self.as_attribute().map_or(0, |attribute| attribute.unset)
    }

    pub(super) fn is_skill(self) -> bool {
        matches!(
            self,
            Self::Counterspelling
                | Self::FirstAid
                | Self::Gymnastics
                | Self::Medicine
                | Self::Spellcasting
                | Self::Summoning
                | Self::UnarmedCombat
        )
    }

    /// Whether a persona has the last word on it.
    pub(super) fn is_a_personas(self) -> bool {
        matches!(self, Self::Sleaze | Self::DataProcessing | Self::Firewall | Self::DeviceRating)
    }

    /// The limit of tests that use this attribute.
    pub fn limit(self) -> Option<InherentLimit> {
        self.as_attribute()?.limit
    }

    /// The traits that a figure is made of, unless it has been set.
    pub(super) fn makings(self) -> &'static [Self] {
        const MAKINGS: [(Trait, &[Trait]); 4] = [
            (Trait::Attack, &[Trait::Agility]),
            (Trait::Defence, &[Trait::Reaction, Trait::Intuition]),
            (Trait::Soak, &[Trait::Body, Trait::Armour]),
            (Trait::Drain, &[Trait::Willpower, Trait::Logic]),
        ];
        MAKINGS.iter().find(|(whole, _)| *whole == self).map_or(&[], |(_, makings)| makings)
    }

    /// The trait that overrides a track's size.
    pub fn boxes(track: Track) -> Self {
        match track {
            Track::Physical => Self::PhysicalBoxes,
            Track::Stun => Self::StunBoxes,
            Track::Matrix => Self::MatrixBoxes,
        }
    }
}

/// The limits that follow from a character's attributes.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum InherentLimit {
    Physical,
    Mental,
    Social,
    Astral,
}

impl InherentLimit {
    pub const ALL: [Self; 4] = [Self::Physical, Self::Mental, Self::Social, Self::Astral];

    pub(super) fn overridden_by_trait(name: Trait) -> Option<Self> {
        Self::ALL.into_iter().find(|limit| limit.overridden_by() == name)
    }

    /// The trait that overrides its formula.
    pub fn overridden_by(self) -> Trait {
        match self {
            Self::Physical => Trait::PhysicalLimit,
            Self::Mental => Trait::MentalLimit,
            Self::Social => Trait::SocialLimit,
            Self::Astral => Trait::AstralLimit,
        }
    }
}

/// Magic and Resonance are left out for those who have none, and Charisma and Essence for a machine.
/// A host, a device or IC has only a mind.
pub(super) fn attributes(character: &Character) -> Vec<DerivedTrait> {
    let mut all = vec![];
    for attribute in &ATTRIBUTES {
        if character.is_a_machine() && matches!(attribute.name, Trait::Charisma | Trait::Essence) {
            continue;
        }
        if character.body_type().is_some_and(BodyType::is_an_icon) && !character.has(attribute.name)
        {
            continue;
        }
        let key = attribute.name.id();
        let unset = (attribute.unset > 0).then_some(Value::Number(attribute.unset));
        all.extend(
            character.written(attribute.name).or(unset).map(|value| DerivedTrait { key, value }),
        );
    }
    all
}

pub(super) fn check(key: &Text, value: Value) -> Result<(), Refusal> {
    let name = Trait::with_id(key);
    let is_count = name.is_some_and(Trait::is_attribute)
        || matches!(name, Some(Trait::EdgeLeft | Trait::Armour | Trait::ControlRig));
    let (number, range) = if let Value::Initiative { dice, .. } = value {
        (dice, 0..=MOST_INITIATIVE_DICE)
    } else if is_count {
        (value.number(), 0..=max::POOL)
    } else if matches!(name, Some(Trait::PhysicalBoxes | Trait::StunBoxes | Trait::MatrixBoxes)) {
        (value.number(), 1..=max::POOL)
    } else if matches!(name, Some(Trait::DeviceRating | Trait::Commlink))
        || matches!(value, Value::BodyType { body_type: BodyType::Host(_) | BodyType::Device(_) })
    {
        (value.number(), 1..=HIGHEST_DEVICE_RATING)
    } else {
        return Ok(());
    };
    if range.contains(&number) {
        Ok(())
    } else {
        Err(Refusal::OutOfRange { key: key.clone(), low: *range.start(), high: *range.end() })
    }
}
