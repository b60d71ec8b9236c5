//! The traits that the rules themselves read, and the figures that follow from them.

use serde::{Deserialize, Serialize};

use super::skills::rating_by_group;
use crate::rules::{Character, DerivedTrait, Part, Refusal, Sheet, Text, Track, Value, max};

/// The most initiative dice that anyone rolls (B).
pub const MOST_INITIATIVE_DICE: i32 = 5;

macro_rules! traits {
    ($($name:ident $id:literal,)*) => {
        #[derive(Debug, Clone, Copy, PartialEq, Eq)]
        pub enum Trait { $($name),* }

        impl Trait {
            /// Its key on a sheet.
            pub const fn id(self) -> &'static str {
                match self { $(Self::$name => $id),* }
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
    FirstAid "first aid",
    Gymnastics "gymnastics",
    Medicine "medicine",
    Spellcasting "spellcasting",
    UnarmedCombat "unarmed combat",
}

struct Attribute {
    name: Trait,
    /// Its value until it is set (D).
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

    pub(super) fn is_attribute(self) -> bool {
        self.as_attribute().is_some()
    }

    fn is_skill(self) -> bool {
        matches!(
            self,
            Self::FirstAid
                | Self::Gymnastics
                | Self::Medicine
                | Self::Spellcasting
                | Self::UnarmedCombat
        )
    }

    /// The limit of tests that use this attribute.
    pub(super) fn limit(self) -> Option<InherentLimit> {
        self.as_attribute()?.limit
    }

    /// The trait that overrides a track's size.
    pub fn boxes(track: Track) -> Self {
        match track {
            Track::Physical => Self::PhysicalBoxes,
            Track::Stun => Self::StunBoxes,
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

/// Whatever has Shadowrun's traits. The rules ask a [`Character`], so whatever changes a trait in
/// play has one place to do it. A bare [`Sheet`] answers too, for importers.
pub trait Ratings {
    /// A trait's value, if it has been set.
    fn written(&self, name: Trait) -> Option<Value>;

    fn has(&self, name: Trait) -> bool {
        self.written(name).is_some()
    }

    /// A trait as it was set, or else as it follows from the others.
    fn rating(&self, name: Trait) -> i32 {
        if let Some(value) = self.written(name) {
            return value.number();
        }
        if name == Trait::EdgeLeft {
            return self.rating(Trait::Edge);
        }
        if let Some(track) = Track::BOTH.into_iter().find(|&track| Trait::boxes(track) == name) {
            return self.boxes(track);
        }
        if let Some(limit) =
            InherentLimit::ALL.into_iter().find(|limit| limit.overridden_by() == name)
        {
            return self.limit(limit);
        }
        name.as_attribute().map_or(0, |attribute| attribute.unset)
    }

    fn part(&self, name: Trait) -> Part {
        Part::named(name.id(), self.rating(name))
    }

    /// The dice that a trait brings to a pool. Defence, soak and drain are made of two others,
    /// unless they have been set.
    fn parts(&self, name: Trait) -> Vec<Part> {
        const COMPOUNDS: [(Trait, [Trait; 2]); 3] = [
            (Trait::Defence, [Trait::Reaction, Trait::Intuition]),
            (Trait::Soak, [Trait::Body, Trait::Armour]),
            (Trait::Drain, [Trait::Willpower, Trait::Logic]),
        ];
        match COMPOUNDS.iter().find(|(whole, _)| *whole == name) {
            Some((_, makings)) if !self.has(name) => makings.map(|each| self.part(each)).into(),
            _ => vec![self.part(name)],
        }
    }

    /// Rounded up (B), from hundredths, since Essence may be a decimal.
    fn limit(&self, inherent: InherentLimit) -> i32 {
        if let Some(value) = self.written(inherent.overridden_by()) {
            return value.number().max(1);
        }
        let hundredths = |name| match self.written(name) {
            Some(Value::Decimal { hundredths }) => i64::from(hundredths),
            _ => i64::from(self.rating(name)) * 100,
        };
        let third = |doubled, second, third| {
            ((2 * hundredths(doubled) + hundredths(second) + hundredths(third) + 299) / 300) as i32
        };
        let limit = match inherent {
            InherentLimit::Physical => third(Trait::Strength, Trait::Body, Trait::Reaction),
            InherentLimit::Mental => third(Trait::Logic, Trait::Intuition, Trait::Willpower),
            InherentLimit::Social => third(Trait::Charisma, Trait::Willpower, Trait::Essence),
            InherentLimit::Astral => {
                self.limit(InherentLimit::Mental).max(self.limit(InherentLimit::Social))
            }
        };
        limit.max(1)
    }

    fn boxes(&self, track: Track) -> i32 {
        let attribute = match track {
            Track::Physical => Trait::Body,
            Track::Stun => Trait::Willpower,
        };
        let boxes = match self.written(Trait::boxes(track)) {
            Some(value) => value.number(),
            None => 8 + (self.rating(attribute) + 1) / 2,
        };
        boxes.clamp(1, max::POOL)
    }

    /// What is added to the initiative dice.
    fn initiative_parts(&self) -> Vec<Part> {
        if self.has(Trait::Initiative) {
            vec![self.part(Trait::Initiative)]
        } else {
            vec![self.part(Trait::Reaction), self.part(Trait::Intuition)]
        }
    }

    fn initiative_base(&self) -> i32 {
        Part::sum(&self.initiative_parts())
    }

    fn initiative_dice(&self) -> i32 {
        if let Some(Value::Initiative { dice, .. }) = self.written(Trait::Initiative) {
            dice
        } else {
            1
        }
    }

    fn initiative(&self) -> Value {
        Value::Initiative { base: self.initiative_base(), dice: self.initiative_dice() }
    }
}

impl Ratings for Sheet {
    fn written(&self, name: Trait) -> Option<Value> {
        self.value(name.id())
            .or_else(|| if name.is_skill() { rating_by_group(self, name.id()) } else { None })
    }
}

impl Ratings for Character {
    fn written(&self, name: Trait) -> Option<Value> {
        self.sheet.written(name)
    }
}

pub(super) fn derived(character: &Character) -> Vec<DerivedTrait> {
    let number =
        |name: Trait, number| DerivedTrait { key: name.id(), value: Value::Number(number) };
    let mut facts =
        vec![DerivedTrait { key: Trait::Initiative.id(), value: character.initiative() }];
    for name in [Trait::Defence, Trait::Soak, Trait::EdgeLeft] {
        facts.push(number(name, Part::sum(&character.parts(name))));
    }
    facts.extend(
        InherentLimit::ALL.map(|limit| number(limit.overridden_by(), character.limit(limit))),
    );
    facts
}

/// Magic and Resonance are left out for those who have none.
pub(super) fn attributes(character: &Character) -> Vec<DerivedTrait> {
    let mut all = vec![];
    for attribute in &ATTRIBUTES {
        let key = attribute.name.id();
        let unset = (attribute.unset > 0).then_some(Value::Number(attribute.unset));
        all.extend(character.sheet.value(key).or(unset).map(|value| DerivedTrait { key, value }));
    }
    all
}

pub(super) fn check(key: &Text, value: Value) -> Result<(), Refusal> {
    let name = Trait::with_id(key);
    let is_count = name.is_some_and(Trait::is_attribute)
        || matches!(name, Some(Trait::EdgeLeft | Trait::Armour));
    let (number, range) = if let Value::Initiative { dice, .. } = value {
        (dice, 0..=MOST_INITIATIVE_DICE)
    } else if is_count {
        (value.number(), 0..=max::POOL)
    } else if matches!(name, Some(Trait::PhysicalBoxes | Trait::StunBoxes)) {
        (value.number(), 1..=max::POOL)
    } else {
        return Ok(());
    };
    if range.contains(&number) {
        Ok(())
    } else {
        Err(Refusal::OutOfRange { key: key.clone(), low: *range.start(), high: *range.end() })
    }
}
