//! Spirits, drones and vehicles, which arrive as templates on the party's side.

use super::{SaveReader, XmlElement, as_a_name};
use crate::{
    narrate::glossary::Named,
    rules::{
        Bonus, RosterCharacter, Sheet, Value, Weapon, max,
        shadowrun::{BodyType, Ratings, SpiritKind, Trait},
        side,
        text::same,
    },
};

fn figure(item: XmlElement, tag: &str) -> Option<Value> {
    item.number(tag).filter(|number| (0..=max::POOL).contains(number)).map(Value::Number)
}

fn autosofts_in(holder: XmlElement) -> Vec<XmlElement> {
    let mut gear = holder.within("gear");
    gear.retain(|gear| gear.text("category") == "Autosofts" && gear.is_in_use());
    gear
}

impl SaveReader<'_, '_> {
    pub(super) fn companions(&mut self, owner: &str) -> Vec<RosterCharacter> {
        let mut found = vec![];
        for item in self.root.all("spirits/spirit") {
            found.push((item, self.spirit(item)));
        }
        for item in self.root.all("vehicles/vehicle") {
            found.push((item, self.machine(item)));
        }
        let mut templates: Vec<RosterCharacter> = vec![];
        for (item, companion) in found {
            let Some((stem, mut sheet)) =
                companion.filter(|(name, _)| as_a_name(name).check_as_name().is_ok())
            else {
                self.not_understood(item.name());
                continue;
            };
            sheet.imported = sheet.names();
            // Two that are alike need one template. Two that only share a name need two names.
            let namesakes: Vec<_> =
                templates.iter().filter(|other| other.name.starts_with(&stem)).collect();
            if namesakes.iter().any(|other| other.sheet == sheet) {
                continue;
            }
            let is_taken =
                same(&stem, owner) || namesakes.iter().any(|other| same(&other.name, &stem));
            let name = if is_taken { format!("{stem} ({})", namesakes.len() + 1) } else { stem };
            templates.push(RosterCharacter {
                name: as_a_name(&name),
                template: true,
                side: Some(side::PARTY.into()),
                sheet,
                ..RosterCharacter::default()
            });
        }
        templates
    }

    /// `None` for a sprite, or a kind that the rules lack.
    fn spirit(&self, item: XmlElement) -> Option<(String, Sheet)> {
        let kind = item.name().strip_prefix("Spirit of ").or(item.name().strip_suffix(" Spirit"));
        let kind = SpiritKind::called(kind?)?;
        let mut sheet = kind.sheet(figure(item, "force")?.number());
        if let Some(services) = figure(item, "services") {
            sheet.set(&Trait::Services.id().into(), services);
        }
        let name = if item.has("crittername") {
            item.text("crittername").into()
        } else {
            self.narrator.lang.spirit_name(kind)
        };
        Some((name, sheet))
    }

    /// A save holds the figures from before any modification, so each of those is named.
    fn machine(&mut self, item: XmlElement) -> Option<(String, Sheet)> {
        let model = item.name().split(" (").next().unwrap_or_default();
        let name = if item.has("vehiclename") { item.text("vehiclename") } else { model };
        let body_type = if item.text("category").starts_with("Drones") {
            BodyType::Drone
        } else {
            BodyType::Vehicle
        };
        let mut sheet = Sheet::default();
        sheet.set(&body_type.key().into(), Value::BodyType { body_type });
        for (key, tag) in [(Trait::Body, "body"), (Trait::Armour, "armor"), (Trait::Pilot, "pilot")]
        {
            sheet.set(&key.id().into(), figure(item, tag)?);
        }
        // Of two figures the second is for off the road.
        if let Some(Ok(handling @ 1..=max::POOL)) =
            item.text("handling").split('/').next().map(str::parse)
        {
            sheet.set(&Trait::Handling.id().into(), Value::Number(handling));
        }
        if item.text("category") == "Drones: Anthro" {
            let boxes = 8 + (sheet.rating(Trait::Body) + 1) / 2;
            sheet.set(&Trait::PhysicalBoxes.id().into(), Value::Number(boxes));
        }
        let mut modifications = item.all("mods/mod");
        modifications.retain(|one| one.is_in_use() && !one.is("included"));
        let names: Vec<_> = modifications.iter().map(|one| one.name()).collect();
        if !names.is_empty() {
            self.not_applied(&format!("{name}: {}", names.join(", ")));
        }
        for gun in item.within("weapon") {
            match self.weapon(gun, gun) {
                // A machine fires with its own attack pool, and not with its owner's skill.
                Some(weapon) => sheet.arm(Weapon { skill: None, ..weapon }),
                None => self.not_understood(&format!("{name}: {}", gun.name())),
            }
        }
        self.autosofts(item, name, &mut sheet);
        Some((name.into(), sheet))
    }

    /// A targeting autosoft is for the one weapon that it names, and may run on the machine or on its
    /// owner's console. The best is the machine's `targeting`, and any other weapon has the difference
    /// as a bonus. Its own Evasion, Clearsight and Maneuvering are traits, and any others are named.
    fn autosofts(&mut self, machine: XmlElement, name: &str, sheet: &mut Sheet) {
        let own = autosofts_in(machine);
        let mut traits = vec![];
        for soft in own.iter().filter(|soft| sheet.weapon(soft.text("extra")).is_none()) {
            let is_it = |kind: &&str| soft.name().to_lowercase().contains(kind);
            match (
                [Trait::Evasion.id(), "clearsight", "maneuvering"].into_iter().find(is_it),
                figure(*soft, "rating"),
            ) {
                (Some(kind), Some(rating)) => traits.push((kind, rating)),
                _ => self.not_applied(&format!("{name}: {} {}", soft.name(), soft.text("rating"))),
            }
        }
        for (kind, rating) in traits {
            sheet.set(&kind.into(), rating);
        }
        let shared: Vec<_> = self.root.all("gears").into_iter().flat_map(autosofts_in).collect();
        let best_of = |softs: &[XmlElement], weapon: &Weapon| {
            let for_it = softs.iter().filter(|soft| same(soft.text("extra"), &weapon.name));
            for_it.filter_map(|soft| soft.amount("rating")).max()
        };
        let rating_for = |weapon: &Weapon| best_of(&own, weapon).max(best_of(&shared, weapon));
        let Some(best) = sheet.weapons.iter().filter_map(rating_for).max() else { return };
        sheet.set(&Trait::Targeting.id().into(), Value::Number(best));
        let pilot = sheet.rating(Trait::Pilot);
        for weapon in &sheet.weapons {
            let dice = rating_for(weapon).unwrap_or(pilot) - best;
            if dice != 0 {
                let name = self.narrator.trait_name(Trait::Targeting.id()).into();
                let bonus = Bonus { name, to: weapon.name.clone(), dice, is_situational: false };
                sheet.extras.bonuses.push(bonus);
            }
        }
    }
}
