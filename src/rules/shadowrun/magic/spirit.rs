//! What a spirit is made of: its kind and its Force (B).

use std::sync::LazyLock;

use serde::{Deserialize, Serialize};

use crate::rules::{
    Sheet, Text, Track, Value,
    shadowrun::{BodyType, Element, Handling, Profile, Range, Ratings, Trait, Weapon},
};

const EXOTIC_RANGED: &str = "exotic ranged weapon";
/// The skills that every spirit has.
const COMMON_SKILLS: [&str; 4] = ["assensing", "astral combat", "perception", "unarmed combat"];

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum SpiritKind {
    Air,
    Beasts,
    Earth,
    Fire,
    Man,
    Water,
    Guardian,
    Guidance,
    Plant,
    Task,
}

/// The attributes that differ from a spirit's Force, in the order of [`SpiritKind::changes`].
const CHANGED: [Trait; 6] =
    [Trait::Body, Trait::Agility, Trait::Reaction, Trait::Strength, Trait::Logic, Trait::Intuition];

impl SpiritKind {
    /// What the kind adds to Force for each attribute, and to twice Force for initiative.
    fn changes(self) -> ([i32; 6], i32) {
        match self {
            Self::Air => ([-2, 3, 4, -3, 0, 0], 4),
            Self::Beasts => ([2, 1, 0, 2, 0, 0], 0),
            Self::Earth => ([4, -2, -1, 4, -1, 0], -1),
            Self::Fire => ([1, 2, 3, -2, 0, 1], 3),
            Self::Man => ([1, 0, 2, -2, 0, 1], 2),
            Self::Water => ([0, 1, 2, 0, 0, 0], 2),
            Self::Guardian => ([1, 2, 3, 2, 0, 0], 1),
            Self::Guidance => ([3, -1, 2, 1, 0, 0], 0),
            Self::Plant => ([2, -1, 0, 1, -1, 0], 0),
            Self::Task => ([0, 0, 2, 2, 0, 0], 2),
        }
    }

    /// Whether a spirit of this kind has a skill, which is then equal to its Force.
    pub fn has_skill(self, skill: &str) -> bool {
        let own: &[&str] = match self {
            Self::Air | Self::Earth | Self::Fire | Self::Water => &[EXOTIC_RANGED],
            Self::Beasts => &[],
            Self::Man => &["spellcasting"],
            Self::Guardian => &["blades", "clubs", "counterspelling", EXOTIC_RANGED],
            Self::Guidance => &["arcana", "counterspelling"],
            Self::Plant => &["counterspelling", EXOTIC_RANGED],
            Self::Task => &["artisan"],
        };
        COMMON_SKILLS.contains(&skill) || own.contains(&skill)
    }

    /// Everything else follows from these two traits, so a new Force changes all of it.
    pub fn sheet(self, force: i32) -> Sheet {
        let body_type = BodyType::Spirit(self);
        let mut sheet = Sheet::default();
        sheet.set(&body_type.key().into(), Value::BodyType { body_type });
        sheet.set(&Trait::Force.key(), Value::Number(force));
        sheet
    }

    /// What a trait is, on a spirit's sheet that does not set it.
    #[expect(clippy::wildcard_enum_match_arm, reason = "most traits do not follow from Force")]
    pub(in crate::rules::shadowrun) fn implies(self, sheet: &Sheet, name: Trait) -> Option<Value> {
        let force = || sheet.rating(Trait::Force);
        let (changes, initiative) = self.changes();
        let number = match name {
            Trait::Initiative => {
                return Some(Value::Initiative { base: 2 * force() + initiative, dice: 2 });
            }
            Trait::Hardened => 2 * force(),
            Trait::Edge => (force() + 1) / 2,
            Trait::LowLight if matches!(self, Self::Beasts | Self::Man) => 1,
            Trait::Thermographic if self == Self::Man => 1,
            _ if name.is_attribute() && name != Trait::Resonance => {
                let place = CHANGED.iter().position(|&changed| changed == name);
                (force() + place.map_or(0, |place| changes[place])).max(1)
            }
            _ => return None,
        };
        Some(Value::Number(number))
    }
}

/// A fire spirit's Elemental Attack, which follows its Force. A weapon of that name on the sheet
/// takes its place.
pub fn elemental_attack(sheet: &Sheet) -> Option<Weapon<'static>> {
    static NAME: LazyLock<Text> = LazyLock::new(|| "Elemental Attack".into());
    static SKILL: LazyLock<Text> = LazyLock::new(|| EXOTIC_RANGED.into());
    if sheet.body_type() != Some(BodyType::Spirit(SpiritKind::Fire))
        || sheet.weapon(&NAME).is_some()
    {
        return None;
    }
    let force = sheet.rating(Trait::Force).max(1);
    let handling = Handling {
        element: Element::Fire,
        range: Some(Range { metres: [1, 2, 3, 4].map(|bands| bands * force), by_strength: false }),
        is_magical: true,
        ..Handling::default()
    };
    let profile = Profile { ap: -force, handling, ..Profile::doing(2 * force, Track::Physical) };
    Some(Weapon { name: &NAME, skill: Some(&SKILL), profile })
}
