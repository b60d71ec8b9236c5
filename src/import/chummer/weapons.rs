//! Weapons, with their accessories.

use std::cmp::Reverse;

use super::{SaveReader, XmlElement, as_a_name, xml::whole_number};
use crate::{
    command::shadowrun::key_values::{damage_code, modes, range, without_marks},
    narrate::{Lang, glossary, say},
    rules::{
        self, Text, Weapon, max,
        shadowrun::{Falloff, InherentLimit, Modes, Profile, Ratings, Trait, is_a_ranged_skill},
        text::same,
    },
};

/// The skill that each category of weapon uses, unless the weapon names its own.
const CATEGORIES: [(&str, &[&str]); 11] = [
    ("archery", &["Bows", "Crossbows"]),
    ("automatics", &["Assault Rifles", "Carbines", "Machine Pistols", "Submachine Guns"]),
    ("blades", &["Blades"]),
    ("clubs", &["Clubs", "Improvised Weapons"]),
    ("exotic melee weapon", &["Exotic Melee Weapons"]),
    (
        "exotic ranged weapon",
        &["Exotic Ranged Weapons", "Flamethrowers", "Laser Weapons", "Special Weapons"],
    ),
    (
        "heavy weapons",
        &[
            "Assault Cannons",
            "Grenade Launchers",
            "Missile Launchers",
            "Light Machine Guns",
            "Medium Machine Guns",
            "Heavy Machine Guns",
        ],
    ),
    ("longarms", &["Shotguns", "Sniper Rifles", "Sporting Rifles"]),
    ("pistols", &["Tasers", "Holdouts", "Light Pistols", "Heavy Pistols"]),
    ("throwing weapons", &["Throwing Weapons"]),
    ("unarmed combat", &["Unarmed"]),
];

/// A launcher has one of these for its damage. Its rounds are weapons of their own, with no Accuracy.
const LAUNCHED: [&str; 2] = ["Grenade", "Missile"];

pub fn accessories(weapon: XmlElement) -> Vec<XmlElement> {
    weapon
        .all("accessories/accessory")
        .into_iter()
        .filter(|accessory| accessory.is_in_use())
        .collect()
}

/// What the weapon and its accessories come to together.
fn with_accessories(weapon: XmlElement, tag: &str) -> Option<i32> {
    accessories(weapon).into_iter().chain([weapon]).map(|part| part.amount(tag)).sum()
}

/// The last accessory's that replaces it, or else the weapon's own.
fn replaced<'a>(weapon: XmlElement<'a>, tag: &str, replacement: &str) -> &'a str {
    let accessory = accessories(weapon).into_iter().rfind(|accessory| accessory.has(replacement));
    accessory.map_or(weapon.text(tag), |accessory| accessory.text(replacement))
}

/// `8P`, `(STR+2)P`, `9S(e)`, `18P(f) (-1/m)` or `10S (10m Radius)`.
fn damage(text: &str) -> Option<Profile> {
    let mut code = text.trim();
    let mut falloff = None;
    if let Some((rest, remark)) = code.strip_suffix(')').and_then(|code| code.rsplit_once('(')) {
        if let Some(loss) = remark.strip_suffix("/m") {
            falloff = Some(Falloff { per_metre: whole_number(loss)?.abs(), radius: None });
        } else if let Some(radius) = remark.to_lowercase().strip_suffix("m radius") {
            falloff = Some(Falloff { per_metre: 0, radius: Some(whole_number(radius)?) });
        }
        code = if falloff.is_some() { rest } else { code };
    }
    let (code, marks) = without_marks(code);
    let (dv, strength, track) = damage_code(code)?;
    let mut profile = Profile { strength, ..Profile::doing(dv, track) };
    profile.handling.falloff = falloff;
    profile.handling.element = marks.element;
    profile.handling.is_flechette = marks.is_flechette;
    Some(profile)
}

fn firing_modes(weapon: XmlElement) -> Modes {
    let mut all = modes(replaced(weapon, "mode", "firemodereplace")).unwrap_or_default();
    for more in
        accessories(weapon).into_iter().filter_map(|accessory| modes(accessory.text("firemode")))
    {
        all = all.and(more);
    }
    all
}

/// With every stock unfolded: `1(2)` is 2. Within a group of accessories only the best counts.
fn recoil_compensation(weapon: XmlElement) -> i32 {
    let own = |part: &XmlElement| {
        let figure = part.text("rc").trim_end_matches(')').rsplit('(').next();
        figure.and_then(|figure| whole_number(figure.trim())).unwrap_or(0).clamp(0, max::POOL)
    };
    let mut parts = accessories(weapon);
    parts.sort_by_key(|part| (part.text("rcgroup"), Reverse(own(part))));
    parts.dedup_by(|one, other| one.has("rcgroup") && one.text("rcgroup") == other.text("rcgroup"));
    own(&weapon) + parts.iter().map(own).sum::<i32>()
}

/// `15(c)`. Of `8x2(c)` it is one clip, and of `10(c) or 50(d)` the first. `None` for `Energy`.
fn capacity(weapon: XmlElement) -> Option<i32> {
    let first = replaced(weapon, "ammo", "ammoreplace").split(['(', ' ', '/']).next()?;
    let rounds = first
        .split('x')
        .filter_map(whole_number)
        .max()
        .filter(|rounds| (1..=max::POOL).contains(rounds))?;
    let bonus: i32 =
        accessories(weapon).into_iter().filter_map(|accessory| accessory.amount("ammobonus")).sum();
    Some((rounds + (rounds * bonus + 99).div_euclid(100)).max(1))
}

/// Whether its Accuracy is the Physical limit, or so much more or less.
fn is_physical(weapon: XmlElement) -> bool {
    ["Physical", "Missile"].iter().any(|word| weapon.text("accuracy").contains(word))
}

/// The launcher that fires this, if it is a round.
fn launcher_of<'a>(round: XmlElement, all: &[XmlElement<'a>]) -> Option<XmlElement<'a>> {
    let kind = LAUNCHED[usize::from(!round.name().to_lowercase().contains("grenade"))];
    let is_a_round = round.text("accuracy") == "0" && !LAUNCHED.contains(&round.text("damage"));
    // A smoke grenade has the same word for its damage, but no Accuracy.
    let fires_it = |other: &XmlElement| other.text("damage") == kind && other.has("accuracy");
    if is_a_round { all.iter().copied().find(fires_it) } else { None }
}

impl SaveReader<'_, '_> {
    /// The one they are best with comes first, since an attack uses the first unless told otherwise.
    pub(super) fn weapons(&mut self) {
        let all =
            [self.root.all("weapons/weapon"), self.root.all("weapons/weapon/underbarrel/weapon")]
                .concat();
        let mut launchers = vec![];
        let mut not_understood = vec![];
        for &item in &all {
            let launcher = launcher_of(item, &all);
            launchers.extend(launcher.map(XmlElement::name));
            if self.sheet.weapon(&as_a_name(item.name())).is_some() {
                continue;
            }
            let fired_from = launcher.unwrap_or(item);
            match self.weapon(item, fired_from) {
                Some(mut weapon) if self.sheet.weapons.len() < max::SHEET => {
                    self.fit_to_the_character(&mut weapon, fired_from);
                    self.loaded_clip(&weapon, fired_from);
                    self.sheet.arm(weapon);
                }
                Some(_) | None => not_understood.push(item),
            }
        }
        for item in not_understood.into_iter().filter(|item| !launchers.contains(&item.name())) {
            let facts = ["category", "damage", "ap", "accuracy"].map(|tag| item.text(tag));
            self.not_understood(&format!("{} ({})", item.name(), facts.join(", ")));
        }
        let mut weapons = std::mem::take(&mut self.sheet.weapons);
        weapons.sort_by_key(|weapon| Reverse(self.merit(weapon)));
        self.sheet.weapons = weapons;
    }

    fn merit(&self, weapon: &Weapon) -> Option<(bool, Option<i32>, i32)> {
        let rules::Profile::Shadowrun(profile) = weapon.profile else { return None };
        let skill = weapon.skill.as_ref().and_then(|skill| self.sheet.number(skill));
        let strength = if profile.strength { self.sheet.rating(Trait::Strength) } else { 0 };
        Some((profile.handling.falloff.is_none(), skill, profile.dv + strength))
    }

    /// The weapon as anyone would find it. `fired_from` is the weapon itself, unless it is a round.
    pub(super) fn weapon(&mut self, item: XmlElement, fired_from: XmlElement) -> Option<Weapon> {
        let mut profile = damage(replaced(item, "damage", "damagereplace"))?;
        for accessory in accessories(item) {
            profile.dv += accessory.amount("damage")?;
            for tag in ["damagetype", "apreplace", "rangebonus", "rangemodifier"]
                .into_iter()
                .filter(|tag| accessory.has(tag))
            {
                self.not_applied(&format!(
                    "{}, {}: {tag} {}",
                    item.name(),
                    accessory.name(),
                    accessory.text(tag)
                ));
            }
        }
        profile.ap = with_accessories(item, "ap")?;
        let skill = self.weapon_skill(fired_from)?;
        let accuracy = self.accuracy(fired_from, skill)?;
        // With none of its own, the weapon follows the Physical limit as that changes.
        let follows_the_limit =
            is_physical(fired_from) && accuracy == self.sheet.limit(InherentLimit::Physical);
        profile.accuracy = (!follows_the_limit).then_some(accuracy);
        let is_ranged = match fired_from.text("type") {
            "" => is_a_ranged_skill(skill),
            kind => kind == "Ranged",
        };
        if is_ranged {
            self.as_a_ranged_weapon(&mut profile, fired_from, skill);
        } else {
            profile.handling.reach = Some(with_accessories(item, "reach")?);
        }
        let name = as_a_name(item.name());
        name.check_as_name().ok()?;
        Some(Weapon {
            name,
            skill: Some(self.exotic_skill(fired_from, skill)),
            profile: rules::Profile::Shadowrun(profile),
        })
    }

    fn as_a_ranged_weapon(&mut self, profile: &mut Profile, item: XmlElement, skill: &str) {
        let handling = &mut profile.handling;
        handling.modes = firing_modes(item);
        handling.recoil_compensation = Some(recoil_compensation(item)).filter(|&rc| rc > 0);
        handling.clip = if skill == "throwing weapons" { None } else { capacity(item) };
        let class = if item.has("range") { item.text("range") } else { item.text("category") };
        let times = if item.has("rangemultiply") { item.amount("rangemultiply") } else { Some(1) };
        match (range(class), times) {
            (Some(mut range), Some(times @ 1..)) => {
                range.metres = range.metres.map(|end| end.saturating_mul(times));
                handling.range = Some(range);
            }
            _ => self.warn(&say!(
                self.narrator.lang,
                "chummer-no-range",
                name = as_a_name(item.name()),
                class = as_a_name(class)
            )),
        }
        // Only the GM can say when a gun's second range class holds.
        if item.has("alternaterange") {
            self.not_applied(&format!("{}: {}", item.name(), item.text("alternaterange")));
        }
    }

    /// Of smartguns and sights, only the best counts.
    fn accuracy(&self, item: XmlElement, skill: &str) -> Option<i32> {
        let own = if is_physical(item) {
            let change = item
                .text("accuracy")
                .replace(|letter: char| letter.is_alphabetic() || "{} ".contains(letter), "");
            self.sheet.limit(InherentLimit::Physical)
                + if change.is_empty() { 0 } else { whole_number(&change)? }
        } else {
            item.number("accuracy")?
        };
        let mut best_sight = 0;
        let mut others = 0;
        for accessory in accessories(item) {
            let more = accessory.amount("accuracy")?;
            if accessory.name().starts_with("Smartgun") || accessory.name().contains("Sight") {
                best_sight = more.max(best_sight);
            } else {
                others += more;
            }
        }
        let skill = glossary::rolled_traits(self.narrator.system).name(Lang::En, skill);
        let learnt: i32 = [skill, item.name()]
            .iter()
            .map(|to| self.improvements.total("WeaponSkillAccuracy", to))
            .sum();
        (own > 0).then_some((own + best_sight + others + learnt).max(1))
    }

    fn weapon_skill(&self, item: XmlElement) -> Option<&'static str> {
        let by_category =
            CATEGORIES.iter().find(|(_, names)| names.contains(&item.text("category")));
        glossary::rolled_traits(self.narrator.system)
            .find(item.text("useskill"))
            .or(by_category.map(|&(skill, _)| skill))
    }

    /// An exotic skill is for the one weapon that it names, and carries over to no other.
    fn exotic_skill(&self, item: XmlElement, skill: &str) -> Text {
        let is_for_it = |key: &&Text| {
            key.split_once(": ").is_some_and(|(general, specific)| {
                same(general, skill)
                    && ["name", "spec", "spec2"].iter().any(|tag| same(item.text(tag), specific))
            })
        };
        self.sheet
            .traits
            .iter()
            .map(|(key, _)| key)
            .find(is_for_it)
            .cloned()
            .unwrap_or_else(|| skill.into())
    }
}
