//! Which attribute each skill is rolled with.

/// The active skills, by linked attribute (B).
const SKILLS: [(&str, &[&str]); 10] = [
    ("body", &["diving", "free-fall"]),
    (
        "agility",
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
        "reaction",
        &[
            "pilot exotic vehicle",
            "pilot aerospace",
            "pilot aircraft",
            "pilot ground craft",
            "pilot walker",
            "pilot watercraft",
        ],
    ),
    ("strength", &["running", "swimming"]),
    (
        "charisma",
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
    ("intuition", &["artisan", "assensing", "disguise", "navigation", "perception", "tracking"]),
    (
        "logic",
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
    ("willpower", &["astral combat", "survival"]),
    (
        "magic",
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
    ("resonance", &["compiling", "decompiling", "registering"]),
];

/// The attribute that a known skill brings with it.
pub fn linked_attribute(skill: &str) -> Option<&'static str> {
    SKILLS.iter().find(|(_, skills)| skills.contains(&skill)).map(|&(attribute, _)| attribute)
}
