//! Attributes, and the figures that follow from a sheet.

use serde::{Deserialize, Serialize};

use super::Track;
use crate::rules::{Fact, Part, Refusal, Sheet, Text, Value, limits};

/// Each attribute, its value until set (D), and the limit of tests that use it (T).
const ATTRIBUTES: [(&str, i32, Option<Inherent>); 12] = [
    ("body", 3, Some(Inherent::Physical)),
    ("agility", 3, Some(Inherent::Physical)),
    ("reaction", 3, Some(Inherent::Physical)),
    ("strength", 3, Some(Inherent::Physical)),
    ("logic", 3, Some(Inherent::Mental)),
    ("intuition", 3, Some(Inherent::Mental)),
    ("willpower", 3, Some(Inherent::Mental)),
    ("charisma", 3, Some(Inherent::Social)),
    ("magic", 0, Some(Inherent::Astral)),
    ("resonance", 0, None),
    ("edge", 1, None),
    ("essence", 6, None),
];

/// The most initiative dice that anyone rolls (B).
pub const MOST_INITIATIVE_DICE: i32 = 5;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Inherent {
    Physical,
    Mental,
    Social,
    Astral,
}

impl Inherent {
    pub const ALL: [Self; 4] = [Self::Physical, Self::Mental, Self::Social, Self::Astral];

    /// The trait that overrides its formula.
    pub fn key(self) -> &'static str {
        match self {
            Self::Physical => "physical-limit",
            Self::Mental => "mental-limit",
            Self::Social => "social-limit",
            Self::Astral => "astral-limit",
        }
    }

    pub(super) fn of_attribute(key: &str) -> Option<Self> {
        ATTRIBUTES.iter().find(|it| it.0 == key)?.2
    }
}

pub(super) fn is_attribute(key: &str) -> bool {
    ATTRIBUTES.iter().any(|it| it.0 == key)
}

/// A trait as written, or else as it follows from the rest of the sheet.
pub fn rating(sheet: &Sheet, key: &str) -> i32 {
    sheet.number(key).unwrap_or_else(|| match key {
        "edge-left" => rating(sheet, "edge"),
        "physical-boxes" => boxes(sheet, Track::Physical),
        "stun-boxes" => boxes(sheet, Track::Stun),
        _ => match Inherent::ALL.into_iter().find(|it| it.key() == key) {
            Some(inherent) => limit(sheet, inherent),
            None => ATTRIBUTES.iter().find(|it| it.0 == key).map_or(0, |it| it.1),
        },
    })
}

pub(super) fn part(sheet: &Sheet, key: &str) -> Part {
    Part::named(key, rating(sheet, key))
}

/// The trait that stands for a whole pool, or else the traits that make it up.
pub(super) fn compound(sheet: &Sheet, key: &str) -> Option<Vec<Part>> {
    let makings = match key {
        "defence" => ["reaction", "intuition"],
        "soak" => ["body", "armour"],
        "drain" => ["willpower", "logic"],
        _ => return None,
    };
    let whole = sheet.number(key).map(|dice| vec![Part::named(key, dice)]);
    Some(whole.unwrap_or_else(|| makings.map(|key| part(sheet, key)).into()))
}

/// Rounded up (B), from hundredths, since Essence may be a decimal.
pub fn limit(sheet: &Sheet, inherent: Inherent) -> i32 {
    let hundredths = |key| match sheet.value(key) {
        Some(Value::Decimal { hundredths }) => i64::from(hundredths),
        _ => i64::from(rating(sheet, key)) * 100,
    };
    let third = |doubled, b, c| {
        ((2 * hundredths(doubled) + hundredths(b) + hundredths(c) + 299) / 300) as i32
    };
    let formula = || match inherent {
        Inherent::Physical => third("strength", "body", "reaction"),
        Inherent::Mental => third("logic", "intuition", "willpower"),
        Inherent::Social => third("charisma", "willpower", "essence"),
        Inherent::Astral => limit(sheet, Inherent::Mental).max(limit(sheet, Inherent::Social)),
    };
    sheet.number(inherent.key()).unwrap_or_else(formula).max(1)
}

pub fn boxes(sheet: &Sheet, track: Track) -> i32 {
    let attribute = if track == Track::Physical { "body" } else { "willpower" };
    sheet
        .number(track.key())
        .unwrap_or_else(|| 8 + (rating(sheet, attribute) + 1) / 2)
        .clamp(1, limits::POOL)
}

/// The parts of initiative and its number of dice.
pub(super) fn initiative_parts(sheet: &Sheet) -> (Vec<Part>, i32) {
    match sheet.value("initiative") {
        Some(value @ Value::Initiative { dice, .. }) => {
            (vec![Part::named("initiative", value.number())], dice)
        }
        Some(value) => (vec![Part::named("initiative", value.number())], 1),
        None => (vec![part(sheet, "reaction"), part(sheet, "intuition")], 1),
    }
}

pub fn initiative(sheet: &Sheet) -> (i32, i32) {
    let (parts, dice) = initiative_parts(sheet);
    (Part::sum(&parts), dice)
}

pub(super) fn derived(sheet: &Sheet) -> Vec<Fact> {
    let (base, dice) = initiative(sheet);
    let pools =
        ["defence", "soak"].map(|key| (key, Part::sum(&compound(sheet, key).unwrap_or_default())));
    let limits = Inherent::ALL.map(|inherent| (inherent.key(), limit(sheet, inherent)));
    let numbers =
        pools.into_iter().chain([("edge-left", rating(sheet, "edge-left"))]).chain(limits);
    let numbers = numbers.map(|(key, number)| Fact(key, Value::Number(number)));
    std::iter::once(Fact("initiative", Value::Initiative { base, dice })).chain(numbers).collect()
}

pub(super) fn check(key: &Text, value: Value) -> Result<(), Refusal> {
    let (number, low, high) = match value {
        Value::Initiative { dice, .. } => (dice, 0, MOST_INITIATIVE_DICE),
        _ if is_attribute(key) || matches!(&**key, "edge-left" | "armour") => {
            (value.number(), 0, limits::POOL)
        }
        _ if Track::BOTH.iter().any(|track| track.key() == &**key) => {
            (value.number(), 1, limits::POOL)
        }
        _ => return Ok(()),
    };
    if (low..=high).contains(&number) {
        Ok(())
    } else {
        Err(Refusal::OutOfRange { key: key.clone(), low, high })
    }
}
