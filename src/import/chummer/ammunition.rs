//! The rounds that a character carries, and those that are in their guns.

use super::{SaveReader, XmlElement, as_a_name};
use crate::{
    command::shadowrun::{
        extras::kind_of_damage,
        key_values::{damage_code, modes, range, without_marks},
    },
    narrate::shadowrun::glossary::AMMUNITION,
    rules::{
        Profile, Track, Weapon,
        shadowrun::{Adjustment, Ammunition, Clip},
    },
};

/// What one of a round's bonuses does to a gun. `None` if it is not understood.
fn with_bonus(name: &str, bonus: XmlElement) -> Option<Ammunition> {
    let mut kind = Ammunition::plain(name);
    kind.dv = Adjustment::By(bonus.amount("damage")?);
    kind.ap = match bonus.text("apreplace") {
        "" => Adjustment::By(bonus.amount("ap")?),
        _ => Adjustment::To(bonus.amount("apreplace")?),
    };
    if bonus.has("damagetype") {
        let (track, element) = kind_of_damage(bonus.text("damagetype"))?;
        kind = Ammunition { track: Some(track), element, ..kind };
    }
    if bonus.has("damagereplace") {
        let (code, marks) = without_marks(bonus.text("damagereplace"));
        let (dv, _, track) = damage_code(code)?;
        kind = Ammunition {
            dv: Adjustment::To(dv),
            track: Some(track),
            element: marks.element,
            ..kind
        };
    }
    kind.accuracy = bonus.amount("accuracy")?;
    if bonus.has("userange") {
        kind.range = Some(range(bonus.text("userange"))?);
    }
    if bonus.has("modereplace") {
        kind.modes = Some(modes(bonus.text("modereplace"))?);
    }
    Some(kind)
}

/// `None` if what the rounds do is not understood.
fn kind(gear: XmlElement) -> Option<Ammunition> {
    let name = as_a_name(gear.name().rsplit(": ").next().unwrap_or_default());
    let name = AMMUNITION.key(&name);
    let mut kind = match gear.all("weaponbonus").first() {
        Some(&bonus) => with_bonus(name, bonus)?,
        None => Ammunition::plain(name),
    };
    if let Some(&bonus) = gear.all("flechetteweaponbonus").first() {
        let in_a_flechette_gun = with_bonus(name, bonus)?;
        kind.in_a_flechette_gun = Some((in_a_flechette_gun.dv, in_a_flechette_gun.ap));
    }
    Some(kind)
}

/// Whether rounds do nothing, or just what the common kind of their name does.
fn needs_no_place(kind: &Ammunition) -> bool {
    let unless_physical = kind.track.filter(|&track| track != Track::Physical);
    *kind == Ammunition::plain(&kind.name)
        || Ammunition::common().contains(&Ammunition { track: unless_physical, ..kind.clone() })
}

impl SaveReader<'_, '_> {
    pub(super) fn ammunition(&mut self) {
        for gear in self.root.within("gear") {
            if gear.text("category") != "Ammunition" || gear.all("weaponbonus").is_empty() {
                continue;
            }
            let Some(kind) = kind(gear).filter(|kind| kind.name.check_as_name().is_ok()) else {
                self.not_understood(gear.name());
                continue;
            };
            let own = &mut self.sheet.extras.ammunition;
            if !needs_no_place(&kind) && own.iter().all(|old| old.name != kind.name) {
                own.push(kind);
            }
        }
    }

    /// A gun with no clip stored arrives full of regular rounds.
    pub(super) fn loaded_clip(&mut self, weapon: &Weapon, item: XmlElement) {
        let Profile::Shadowrun(profile) = weapon.profile else { return };
        let slot = item.number("activeammoslot").unwrap_or(1).max(1) as usize;
        let (Some(size), Some(&clip)) =
            (profile.handling.clip, item.all("clips/clip").get(slot - 1))
        else {
            return;
        };
        let Some(count) = clip.amount("count").filter(|&count| count > 0) else { return };
        let ammunition = self.by_id.get(clip.text("id")).and_then(|&gear| kind(gear));
        let ammunition = ammunition.filter(|kind| *kind != Ammunition::plain(&kind.name));
        self.clips.push((weapon.name.clone(), Clip { fired: (size - count).max(0), ammunition }));
    }
}
