//! Skills, with their specialisations and the dice that are added to them.

use super::{
    Improvement, SaveReader, XmlElement, as_a_name,
    improvements::keep_one_focus,
    skill_ids::{SKILLS, category},
};
use crate::{
    narrate::{
        glossary::{self, Named},
        say,
    },
    rules::{
        Value,
        shadowrun::{InherentLimit, Link, NamedTest, Trait, linked_attribute},
        text::same,
    },
};

const SPECIALISATION: i32 = 2;
const EXPERTISE: i32 = 3;

/// What an improvement can know a skill by.
struct Skill<'a> {
    /// Ours.
    key: &'a str,
    name: &'a str,
    group: &'a str,
    category: &'a str,
    attribute: Option<Trait>,
}

fn points(element: XmlElement) -> (i32, i32) {
    (element.amount("base").unwrap_or(0), element.amount("karma").unwrap_or(0))
}

impl<'a, 'save> SaveReader<'a, 'save> {
    /// Writes the skills that have a rating, and returns how many there were.
    pub(super) fn skills(&mut self) -> usize {
        let before = self.sheet.traits.len();
        let mut listed = self.root.all("newskills/skills/skill");
        for (id, name, group) in SKILLS {
            let is_it = |skill: &mut XmlElement| {
                skill.text("suid").to_lowercase().starts_with(id) || skill.name() == name
            };
            let entries: Vec<_> = listed.extract_if(.., is_it).collect();
            self.active_skill(name, group, &entries);
        }
        for unknown in listed.into_iter().filter(|&skill| points(skill) != (0, 0)) {
            let (base, karma) = points(unknown);
            self.not_understood(
                format!("{} {} {}", unknown.name(), unknown.text("suid"), base + karma).trim(),
            );
        }
        if self.root.all("newskills").is_empty() && !self.root.all("skills/skill").is_empty() {
            self.not_understood("skills");
        }
        self.knowledge();
        self.sheet.traits.len() - before
    }

    /// An exotic skill is listed once for each weapon, and each is a skill of its own.
    fn active_skill(&mut self, name: &str, group: &str, entries: &[XmlElement]) {
        let key = glossary::rolled_traits(self.narrator.system).key(name);
        let skill =
            Skill { key, name, group, category: category(name), attribute: linked_attribute(key) };
        let (exotic, plain): (Vec<XmlElement>, Vec<_>) =
            entries.iter().partition(|entry| entry.has("specific"));
        for entry in exotic {
            let key = as_a_name(&format!("{name}: {}", entry.text("specific")));
            let name = format!("{name} ({})", entry.text("specific"));
            self.own_skill(&Skill { key: &key, name: &name, ..skill }, entry);
        }
        self.write(&skill, plain.first().copied());
    }

    fn knowledge(&mut self) {
        let lang = self.narrator.lang;
        let skills = self.root.all("newskills/knoskills/skill");
        let mut has_a_native_language =
            skills.iter().any(|skill| skill.flag("isnativelanguage").is_some());
        for entry in skills.into_iter().filter(|skill| !skill.name().is_empty()) {
            let name = entry.name();
            let category = entry.text("type");
            // Old saves do not mark it: it is the first language with no rating.
            let is_native = entry.is("isnativelanguage")
                || !has_a_native_language && category == "Language" && points(entry) == (0, 0);
            if is_native {
                has_a_native_language = true;
                self.set(&say!(lang, "chummer-native", name), Value::Flag(true));
                continue;
            }
            let attribute = match category {
                "Academic" | "Professional" => Some(Trait::Logic),
                "Street" | "Interest" | "Language" => Some(Trait::Intuition),
                _ => None,
            };
            let key = if self.is_taken(name) {
                say!(lang, "chummer-knowledge", name)
            } else {
                name.into()
            };
            self.own_skill(
                &Skill { key: &as_a_name(&key), name, group: "", category, attribute },
                entry,
            );
            if attribute.is_none() && points(entry) != (0, 0) {
                self.warn(&say!(lang, "chummer-no-attribute", name = as_a_name(name)));
            }
        }
    }

    /// Whether the rules would take a knowledge skill of this name for something else.
    fn is_taken(&self, name: &str) -> bool {
        glossary::traits(self.narrator.system).find(name).is_some()
            || NamedTest::TERMS.iter().any(|test| same(test.id, name))
            || self.sheet.key(name).is_some()
    }

    /// Adds a skill whose attribute the rules cannot know.
    fn own_skill(&mut self, skill: &Skill, entry: XmlElement) {
        self.write(skill, Some(entry));
        if let (Some(key), Some(attribute)) = (self.sheet.key(skill.key), skill.attribute) {
            let link = Link { skill: key.clone(), attribute: attribute.id().into() };
            self.sheet.extras.links.push(link);
        }
    }

    fn write(&mut self, skill: &Skill, entry: Option<XmlElement>) {
        let (raises, mut adds): (Vec<_>, Vec<_>) = self
            .dice_for(skill)
            .into_iter()
            .partition(|one| one.element.is("addtorating") && one.condition.is_empty());
        let mut rating = self.learnt_rating(skill, entry);
        for improvement in raises {
            improvement.mark_as_applied();
            rating += improvement.value;
        }
        rating = rating.max(self.wired_rating(skill.name));
        if rating > 0 {
            self.set(skill.key, Value::Number(rating));
        }
        let focus = keep_one_focus(&mut adds);
        if skill.key == Trait::Spellcasting.id() {
            self.focus_on_every_spell = focus;
        }
        for improvement in adds {
            self.add_dice_of(improvement, skill.key);
        }
        for specialisation in entry.into_iter().flat_map(|entry| entry.all("specs/spec")) {
            let dice = if specialisation.is("expertise") { EXPERTISE } else { SPECIALISATION };
            self.add_bonus(specialisation.name(), skill.key, dice, true);
        }
    }

    /// A group with points of its own replaces those of the skill.
    fn learnt_rating(&self, skill: &Skill, entry: Option<XmlElement>) -> i32 {
        let total = |kinds: [&str; 2], target: &str| -> i32 {
            kinds.iter().map(|kind| self.improvements.total(kind, target)).sum()
        };
        let (mut base, mut more) = entry.map(points).unwrap_or_default();
        more += total(["SkillBase", "SkillLevel"], skill.name);
        if !skill.group.is_empty() {
            let group = self
                .root
                .all("newskills/groups/group")
                .into_iter()
                .find(|group| group.name() == skill.group);
            let (group_base, group_karma) = group.map(points).unwrap_or_default();
            if group_base > 0 {
                base = group_base;
            }
            more += group_karma + total(["SkillGroupBase", "SkillGroupLevel"], skill.group);
        }
        base + more
    }

    /// What hardwires or a skillsoft give, which takes the place of a lower rating.
    fn wired_rating(&self, name: &str) -> i32 {
        let best = |kind, target| {
            self.improvements.apply(kind, target).iter().map(|one| one.value).max().unwrap_or(0)
        };
        let wires = best("Skillwire", "").min(best("SkillsoftAccess", ""));
        best("Hardwire", name).max(best("Activesoft", name).min(wires))
    }

    /// The improvements that add dice to a skill. They add up, whatever their `unique`.
    fn dice_for(&self, skill: &Skill) -> Vec<&'a Improvement<'save>> {
        let improvements = self.improvements;
        let traits = glossary::rolled_traits(self.narrator.system);
        let attribute = skill.attribute.map(Trait::id);
        let is_articulated = skill.category == "Physical Active"
            && skill.attribute.and_then(Trait::limit) == Some(InherentLimit::Physical);
        let mut all = vec![];
        all.extend(
            improvements
                .of_kind("SkillGroup")
                .filter(|one| !skill.group.is_empty() && one.target == skill.group),
        );
        all.extend(
            improvements.of_kind("SkillCategory").filter(|one| one.target == skill.category),
        );
        for kind in ["SkillAttribute", "SkillLinkedAttribute"] {
            all.extend(
                improvements
                    .of_kind(kind)
                    .filter(|one| attribute.is_some() && traits.find(one.target) == attribute),
            );
        }
        all.retain(|one| !one.element.text("exclude").contains(skill.name));
        all.extend(improvements.of_kind("Skill").filter(|one| one.target == skill.name));
        if is_articulated {
            all.extend(improvements.of_kind("EnhancedArticulation"));
        }
        all
    }
}
