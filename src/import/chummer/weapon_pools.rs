//! What a character brings to a weapon: their limbs, their powers and their extra dice.

use super::{Improvement, SaveReader, XmlElement, weapons::accessories};
use crate::{
    narrate::say,
    rules::{
        Bonus, Profile, Track, Weapon,
        shadowrun::{self, OWN_FISTS, Ratings, Trait},
        text::same,
    },
};

/// A cyberlimb's Strength and Agility, until they are customised.
const OFF_THE_SHELF: i32 = 3;

impl<'save> SaveReader<'_, 'save> {
    pub(super) fn fit_to_the_character(&mut self, weapon: &mut Weapon, item: XmlElement) {
        let Profile::Shadowrun(profile) = &mut weapon.profile else { return };
        let improvements = self.improvements;

        if item.name() == OWN_FISTS {
            self.harden_fists(profile);
        }
        if let Some(limb) = self.limb_of(item) {
            if std::mem::take(&mut profile.strength) {
                profile.dv += self.limb_rating(limb, "STR", "Strength");
            }
            let more = self.limb_rating(limb, "AGI", "Agility") - self.sheet.rating(Trait::Agility);
            self.add_bonus(limb.name(), &weapon.name, more, false);
        }
        let is_for_it = |one: &&Improvement| {
            !one.target.is_empty() && [item.text("guid"), item.name()].contains(&one.target)
        };
        let foci: Vec<_> = improvements.of_kind("WeaponSpecificDice").filter(is_for_it).collect();
        if let Some(strongest) = foci.iter().max_by_key(|focus| focus.value) {
            profile.handling.is_magical = true;
            self.add_dice_of(strongest, &weapon.name);
        }
        foci.into_iter().for_each(Improvement::mark_as_applied);
        self.specialise(weapon, item);
        self.smartlink(weapon, item);
        for improvement in improvements
            .of_kind("WeaponCategoryDice")
            .filter(|one| one.target == item.text("category"))
        {
            self.add_dice_of(improvement, &weapon.name);
        }
        for accessory in accessories(item) {
            self.add_bonus(
                accessory.name(),
                &weapon.name,
                accessory.amount("dicepool").unwrap_or(0),
                false,
            );
        }
    }

    fn harden_fists(&self, profile: &mut shadowrun::Profile) {
        let improvements = self.improvements;
        profile.dv += improvements.total("UnarmedDV", "");
        profile.ap += improvements.total("UnarmedAP", "");
        profile.handling.reach =
            profile.handling.reach.map(|reach| reach + improvements.total("UnarmedReach", ""));
        let hardenings = improvements.apply("UnarmedDVPhysical", "");
        if !hardenings.is_empty() {
            profile.track = Track::Physical;
        }
        // Bone lacing makes fists deadly too, and only Killing Hands makes them magical.
        profile.handling.is_magical = hardenings.iter().any(|one| {
            one.element.text("improvementsource") == "Power" || &*one.source == "Killing Hands"
        });
    }

    /// The cyberlimb that an implanted weapon is in.
    fn limb_of(&self, item: XmlElement) -> Option<XmlElement<'save>> {
        if !item.is("cyberware") {
            return None;
        }
        let ware = self.by_id.get(item.text("parentid"))?;
        ware.and_those_around()
            .find(|ware| ware.text("category") == "Cyberlimb" || ware.has("limbslot"))
    }

    /// Within what the metatype can have.
    fn limb_rating(&self, limb: XmlElement, short: &str, long: &str) -> i32 {
        let part = |kind: &str| {
            let name = format!("{kind} {long}");
            limb.all("children/cyberware")
                .into_iter()
                .find(|part| part.name() == name)?
                .amount("rating")
        };
        let most = |tag| {
            self.attribute(short).and_then(|attribute| attribute.number(tag)).unwrap_or(i32::MAX)
        };
        let base = limb.amount(&format!("min{}", long.to_lowercase())).filter(|&base| base > 0);
        let own = part("Customized").or(base).unwrap_or(OFF_THE_SHELF).min(most("metatypemax"));
        (own + part("Enhanced").unwrap_or(0)).min(most("metatypeaugmax"))
    }

    /// Of the specialisations that fit, one counts.
    fn specialise(&mut self, weapon: &Weapon, item: XmlElement) {
        let Some(skill) = &weapon.skill else { return };
        let fits = |bonus: &&Bonus| {
            bonus.is_situational
                && ["name", "category", "spec", "spec2"]
                    .iter()
                    .any(|tag| same(item.text(tag), &bonus.name))
        };
        if let Some(best) =
            self.sheet.extras.bonuses_to(skill).filter(fits).max_by_key(|bonus| bonus.dice).cloned()
        {
            self.add_bonus(&best.name, &weapon.name, best.dice, false);
        }
    }

    /// Saves store no value for it: an implanted one gives 2 dice, and one in gear 1.
    fn smartlink(&mut self, weapon: &Weapon, item: XmlElement) {
        let links = self.improvements.apply("Smartlink", "");
        let dice = links.iter().map(|link| match link.element.text("improvementsource") {
            "Cyberware" | "Bioware" => 2,
            "Gear" | "Armor" | "ArmorMod" => 1,
            _ => link.value,
        });
        let is_online = |part: &XmlElement| part.flag("wirelesson") != Some(false);
        let has_a_smartgun = accessories(item)
            .iter()
            .any(|accessory| accessory.name().starts_with("Smartgun") && is_online(accessory));
        if has_a_smartgun && is_online(&item) {
            let name = say!(self.narrator.lang, "chummer-smartlink");
            self.add_bonus(&name, &weapon.name, dice.max().unwrap_or(0), false);
        }
    }
}
