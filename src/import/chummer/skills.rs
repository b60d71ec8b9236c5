//! Active skills. Old saves know them only by id.

use super::{Element, SaveReader};
use crate::{
    narrate::glossary,
    rules::{Value, max},
};

impl SaveReader<'_> {
    /// Writes the skills that have a rating, and returns how many there were.
    pub(super) fn skills(&mut self) -> usize {
        let before = self.sheet.traits.len();
        let groups = self.root.all("newskills/groups/group");
        let own = |element: Element| {
            (element.number("base").unwrap_or(0), element.number("karma").unwrap_or(0))
        };
        for skill in self.root.all("newskills/skills/skill").into_iter().take(max::SHEET) {
            let (base, karma) = own(skill);
            let known = SKILLS.iter().find(|(id, name, _)| {
                skill.text("suid").to_lowercase().starts_with(id) || skill.text("name") == *name
            });
            let Some(&(_, name, group)) = known else {
                if base + karma > 0 {
                    self.doubt(&format!(
                        "{} {}",
                        [skill.text("name"), skill.text("suid")].join(" ").trim(),
                        base + karma
                    ));
                }
                continue;
            };
            let bonus = |kinds: [&str; 2], target: &str| {
                kinds
                    .map(
                        |kind| if target.is_empty() { 0 } else { self.bonuses.total(kind, target) },
                    )
                    .iter()
                    .sum::<i32>()
            };
            let its_group =
                groups.iter().find(|listed| !group.is_empty() && listed.text("name") == group);
            let (group_base, group_karma) = its_group.copied().map(own).unwrap_or_default();
            let rating = if group_base > 0 { group_base } else { base }
                + karma
                + group_karma
                + bonus(["SkillBase", "SkillLevel"], name)
                + bonus(["SkillGroupBase", "SkillGroupLevel"], group);
            // Exotic skills are listed once for each weapon; we keep the best.
            let key = glossary::traits(self.narrator.system).key(name);
            if rating > self.sheet.number(key).unwrap_or(0) {
                self.set(key, Value::Number(rating));
            }
        }
        if self.root.all("newskills").is_empty() && !self.root.all("skills/skill").is_empty() {
            self.doubt("skills");
        }
        self.sheet.traits.len() - before
    }
}

/// The start of Chummer's id, the name, and the group.
const SKILLS: [(&str, &str, &str); 76] = [
    ("b52f7575", "Aeronautics Mechanic", "Engineering"),
    ("fc89344f", "Alchemy", "Enchanting"),
    ("e09e5aa7", "Animal Handling", ""),
    ("74a68a9e", "Arcana", ""),
    ("1537ca5c", "Archery", ""),
    ("ada6d9b2", "Armorer", ""),
    ("955d9376", "Artificing", "Enchanting"),
    ("2f4c706f", "Artisan", ""),
    ("59318078", "Assensing", ""),
    ("b7599a42", "Astral Combat", ""),
    ("788b387b", "Automatics", "Firearms"),
    ("5e5f2f7f", "Automotive Mechanic", "Engineering"),
    ("9a2d9175", "Banishing", "Conjuring"),
    ("dfba7c09", "Binding", "Conjuring"),
    ("ba624682", "Biotechnology", "Biotech"),
    ("48763fa5", "Blades", "Close Combat"),
    ("bd4d977a", "Chemistry", ""),
    ("cd9f6bf7", "Clubs", "Close Combat"),
    ("f338d383", "Compiling", "Tasking"),
    ("1c14bf0d", "Computer", "Electronics"),
    ("6d7f48d3", "Con", "Acting"),
    ("3db81bcc", "Counterspelling", "Sorcery"),
    ("7143f979", "Cybercombat", "Cracking"),
    ("9b386fe5", "Cybertechnology", "Biotech"),
    ("64eed2e9", "Decompiling", "Tasking"),
    ("276877e1", "Demolitions", ""),
    ("a9d9b686", "Disenchanting", "Enchanting"),
    ("9b2416b2", "Disguise", "Stealth"),
    ("23c3320c", "Diving", ""),
    ("2c8e5f20", "Electronic Warfare", "Cracking"),
    ("3f93335c", "Escape Artist", ""),
    ("b20acd11", "Etiquette", "Influence"),
    ("a1366ec2", "Exotic Melee Weapon", ""),
    ("88ee65ba", "Exotic Ranged Weapon", ""),
    ("b5f95b50", "Pilot Exotic Vehicle", ""),
    ("47cb1e8b", "First Aid", "Biotech"),
    ("27db6e2a", "Flight", "Athletics"),
    ("c9f52f97", "Forgery", ""),
    ("f510ccc3", "Free-Fall", ""),
    ("58452cff", "Gunnery", ""),
    ("a9fa961d", "Gymnastics", "Athletics"),
    ("c2bb65f5", "Hacking", "Cracking"),
    ("41e184e0", "Hardware", "Electronics"),
    ("64841e6e", "Heavy Weapons", ""),
    ("e7e5a43f", "Impersonation", "Acting"),
    ("935621c5", "Industrial Mechanic", "Engineering"),
    ("3b34b209", "Instruction", ""),
    ("9de43fad", "Intimidation", ""),
    ("963a548d", "Leadership", "Influence"),
    ("09fbc992", "Locksmith", ""),
    ("64088b25", "Longarms", "Firearms"),
    ("938be691", "Medicine", "Biotech"),
    ("48cc79be", "Nautical Mechanic", "Engineering"),
    ("f8037e7f", "Navigation", "Outdoors"),
    ("729c9cee", "Negotiation", "Influence"),
    ("17fbaafa", "Palming", "Stealth"),
    ("04e1eb3e", "Perception", ""),
    ("53f96d6a", "Performance", "Acting"),
    ("3ba9397e", "Pilot Aerospace", ""),
    ("10d5c887", "Pilot Aircraft", ""),
    ("ae91a8a6", "Pilot Ground Craft", ""),
    ("b8a24d87", "Pilot Walker", ""),
    ("1579818e", "Pilot Watercraft", ""),
    ("adf31a50", "Pistols", "Firearms"),
    ("3a38bbcf", "Registering", "Tasking"),
    ("a6287e62", "Ritual Spellcasting", "Sorcery"),
    ("1531b2d8", "Running", "Athletics"),
    ("9cff9aa7", "Sneaking", "Stealth"),
    ("b693f3bf", "Software", "Electronics"),
    ("c4367a39", "Spellcasting", "Sorcery"),
    ("51e34c6c", "Summoning", "Conjuring"),
    ("89ee1730", "Survival", "Outdoors"),
    ("0dbcb9cd", "Swimming", "Athletics"),
    ("867a6fa0", "Throwing Weapons", ""),
    ("7ed2f3e0", "Tracking", "Outdoors"),
    ("4fcd40cb", "Unarmed Combat", "Close Combat"),
];
