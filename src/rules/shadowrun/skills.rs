//! Which attribute each skill is rolled with.

use super::Trait;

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
    SKILLS.iter().find(|(_, skills)| skills.contains(&skill)).map(|&(attribute, _)| attribute)
}
