//! Armour and weapons.

use super::{Element, SaveReader};
use crate::{
    command::{number, shadowrun::fields::damage_code},
    narrate::glossary,
    rules::{
        Profile, Text, Value, Weapon, max,
        shadowrun::{self, Handling, InherentLimit, Ratings, Trait},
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

fn is_worn(item: &Element) -> bool {
    item.flag("equipped") == Some(true)
}

impl SaveReader<'_> {
    /// The best worn item, plus worn `+N` items up to Strength, plus bonuses.
    pub(super) fn armour(&mut self) {
        let mut best = 0;
        let mut extra = 0_i32;
        for item in self.root.all("armors/armor").into_iter().filter(is_worn) {
            let Some(own) = item.number("armor") else {
                self.doubt(&format!("{} ({})", item.text("name"), item.text("armor")));
                continue;
            };
            let mods = item
                .all("armormods/armormod")
                .into_iter()
                .filter(is_worn)
                .filter_map(|item| item.number("armor"));
            let value = mods.fold(own, i32::saturating_add).clamp(-max::NUMBER, max::NUMBER);
            if item.text("armor").starts_with(['+', '-']) {
                extra = extra.saturating_add(value);
            } else {
                best = value.max(best);
            }
        }
        let extra = extra.clamp(-max::NUMBER, self.sheet.rating(Trait::Strength));
        self.set(Trait::Armour.id(), Value::Number(best + extra + self.bonuses.total("Armor", "")));
    }

    /// The one they are best with comes first, since an attack uses the first unless told otherwise.
    pub(super) fn weapons(&mut self) {
        for item in self.root.all("weapons/weapon").into_iter().take(max::SHEET) {
            match self.weapon(item) {
                Some(weapon) => self.sheet.arm(weapon),
                None => self.doubt(&format!(
                    "{} ({})",
                    item.text("name"),
                    ["category", "damage", "ap", "accuracy"].map(|tag| item.text(tag)).join(", ")
                )),
            }
        }
        let mut weapons = std::mem::take(&mut self.sheet.weapons);
        weapons.sort_by_key(|weapon| {
            let skill = weapon.skill.as_ref().and_then(|skill| self.sheet.number(skill));
            let Profile::Shadowrun(profile) = weapon.profile else {
                return std::cmp::Reverse((skill, 0));
            };
            std::cmp::Reverse((
                skill,
                profile.dv + if profile.strength { self.sheet.rating(Trait::Strength) } else { 0 },
            ))
        });
        self.sheet.weapons = weapons;
    }

    fn weapon(&self, item: Element) -> Option<Weapon> {
        // `9S(e)` and `16P (-2/m)` end in a remark.
        let damage = item.text("damage");
        let (dv, strength, track) =
            damage_code(damage).or_else(|| damage_code(damage.rsplit_once('(')?.0))?;
        let ap = if matches!(item.text("ap"), "" | "-" | "–") { 0 } else { item.number("ap")? };
        let accuracy =
            match item.text("accuracy").replace(['{', '}', ' '], "").strip_prefix("Physical") {
                Some("") => None,
                Some(by) => Some(self.sheet.limit(InherentLimit::Physical) + number(by)?.ok()?),
                None => Some(item.number("accuracy")?),
            };
        let by_category = || {
            CATEGORIES
                .iter()
                .find(|(_, names)| names.contains(&item.text("category")))
                .map(|&(skill, _)| skill)
        };
        let skill = glossary::traits(self.narrator.system)
            .find(item.text("useskill"))
            .or_else(by_category)?;
        let name: String = Text::from(item.text("name")).chars().take(max::NAME).collect();
        let name = Text::from(name.trim());
        let profile = Profile::Shadowrun(shadowrun::Profile {
            dv,
            strength,
            track,
            ap,
            accuracy,
            handling: Handling::default(),
        });
        (name.check_as_name().is_ok() && accuracy.is_none_or(|accuracy| accuracy > 0))
            .then(|| Weapon { name, skill: Some(skill.into()), profile })
    }
}
