//! Which attribute each skill is rolled with, and which group it is in.

use super::{BodyType, Ratings, Trait};
use crate::rules::{Sheet, Value};

/// The active skills, by linked attribute (B).
const SKILLS: [(Trait, &[&str]); 10] = [
    (Trait::Body, &["diving", "free-fall"]),
    (
        Trait::Agility,
        &[
            "archery",
            "automatics",
            "blades",
            "clubs",
            "escape artist",
            "exotic melee weapon",
            "exotic ranged weapon",
            "flight",
            "gunnery",
            "gymnastics",
            "heavy weapons",
            "locksmith",
            "longarms",
            "palming",
            "pistols",
            "sneaking",
            "throwing weapons",
            "unarmed combat",
        ],
    ),
    (
        Trait::Reaction,
        &[
            "pilot exotic vehicle",
            "pilot aerospace",
            "pilot aircraft",
            "pilot ground craft",
            "pilot walker",
            "pilot watercraft",
        ],
    ),
    (Trait::Strength, &["running", "swimming"]),
    (
        Trait::Charisma,
        &[
            "animal handling",
            "con",
            "etiquette",
            "impersonation",
            "instruction",
            "intimidation",
            "leadership",
            "negotiation",
            "performance",
        ],
    ),
    (
        Trait::Intuition,
        &["artisan", "assensing", "disguise", "navigation", "perception", "tracking"],
    ),
    (
        Trait::Logic,
        &[
            "aeronautics mechanic",
            "arcana",
            "armorer",
            "automotive mechanic",
            "biotechnology",
            "chemistry",
            "computer",
            "cybercombat",
            "cybertechnology",
            "demolitions",
            "electronic warfare",
            "first aid",
            "forgery",
            "hacking",
            "hardware",
            "industrial mechanic",
            "medicine",
            "nautical mechanic",
            "software",
        ],
    ),
    (Trait::Willpower, &["astral combat", "survival"]),
    (
        Trait::Magic,
        &[
            "alchemy",
            "artificing",
            "banishing",
            "binding",
            "counterspelling",
            "disenchanting",
            "ritual spellcasting",
            "spellcasting",
            "summoning",
        ],
    ),
    (Trait::Resonance, &["compiling", "decompiling", "registering"]),
];

/// The attribute that a known skill brings with it.
pub fn linked_attribute(skill: &str) -> Option<Trait> {
    // The commonest terms of a pool are attributes, Defence and Soak, which need no search.
    if Trait::with_id(skill).is_some_and(|name| !name.is_skill()) {
        return None;
    }
    SKILLS.iter().find(|(_, skills)| skills.contains(&skill)).map(|&(attribute, _)| attribute)
}

/// The skill groups (B).
const GROUPS: [(&str, &[&str]); 15] = [
    ("acting", &["con", "impersonation", "performance"]),
    ("athletics", &["gymnastics", "running", "swimming"]),
    ("biotech", &["biotechnology", "cybertechnology", "first aid", "medicine"]),
    ("close combat", &["blades", "clubs", "unarmed combat"]),
    ("conjuring", &["banishing", "binding", "summoning"]),
    ("cracking", &["cybercombat", "electronic warfare", "hacking"]),
    ("electronics", &["computer", "hardware", "software"]),
    ("enchanting", &["alchemy", "artificing", "disenchanting"]),
    (
        "engineering",
        &[
            "aeronautics mechanic",
            "automotive mechanic",
            "industrial mechanic",
            "nautical mechanic",
        ],
    ),
    ("firearms", &["automatics", "longarms", "pistols"]),
    ("influence", &["etiquette", "leadership", "negotiation"]),
    ("outdoors", &["navigation", "survival", "tracking"]),
    ("sorcery", &["counterspelling", "ritual spellcasting", "spellcasting"]),
    ("stealth", &["disguise", "palming", "sneaking"]),
    ("tasking", &["compiling", "decompiling", "registering"]),
];

pub fn skills_of_group(id: &str) -> Option<&'static [&'static str]> {
    GROUPS.iter().find(|(group, _)| *group == id).map(|&(_, skills)| skills)
}

pub(super) fn group_ids() -> impl Iterator<Item = &'static str> {
    GROUPS.iter().map(|&(id, _)| id)
}

/// The rating that a sheet gives a skill without naming it: its group's, or a spirit's Force.
pub(super) fn implied_rating(sheet: &Sheet, skill: &str) -> Option<Value> {
    let group = GROUPS.iter().find(|(_, skills)| skills.contains(&skill));
    let by_group = group.and_then(|(group, _)| sheet.value(group));
    let is_a_spirits =
        || matches!(sheet.body_type(), Some(BodyType::Spirit(kind)) if kind.has_skill(skill));
    by_group.or_else(|| is_a_spirits().then(|| Value::Number(sheet.rating(Trait::Force))))
}

/// The rating of a skill, whether the sheet names it or implies it. `None` for the untrained.
pub fn skill_rating(sheet: &Sheet, skill: &str) -> Option<i32> {
    sheet.value(skill).or_else(|| implied_rating(sheet, skill)).map(Value::number)
}

/// Whether a skill may be defaulted on. One that may not is still rolled, with a warning (D).
pub(super) fn can_be_tried_untrained(skill: &str) -> bool {
    const NEEDS_TRAINING: [&str; 24] = [
        "aeronautics mechanic",
        "arcana",
        "artisan",
        "assensing",
        "astral combat",
        "automotive mechanic",
        "biotechnology",
        "chemistry",
        "cybertechnology",
        "electronic warfare",
        "exotic melee weapon",
        "exotic ranged weapon",
        "flight",
        "hardware",
        "industrial mechanic",
        "locksmith",
        "medicine",
        "nautical mechanic",
        "palming",
        "pilot aerospace",
        "pilot aircraft",
        "pilot exotic vehicle",
        "pilot walker",
        "software",
    ];
    let needs_a_gift = matches!(linked_attribute(skill), Some(Trait::Magic | Trait::Resonance));
    !needs_a_gift && !NEEDS_TRAINING.contains(&skill)
}

/// These two are rolled with mental attributes, and have the Astral limit all the same.
pub(super) fn has_the_astral_limit(skill: &str) -> bool {
    matches!(skill, "assensing" | "astral combat")
}

pub fn is_ranged(skill: &str) -> bool {
    const RANGED: [&str; 8] = [
        "archery",
        "automatics",
        "exotic ranged weapon",
        "gunnery",
        "heavy weapons",
        "longarms",
        "pistols",
        "throwing weapons",
    ];
    RANGED.contains(&skill)
}
