//! The rounds that a character carries, and those that are in their guns.

use super::{SaveReader, XmlElement, as_a_name};
use crate::{
    command::shadowrun::{
        extras::kind_of_damage,
        key_values::{damage_code, without_marks},
    },
    narrate::shadowrun::glossary::AMMUNITION,
    rules::{
        Profile, Weapon,
        shadowrun::{Adjustment, Ammunition, Clip},
    },
};

/// `None` if what it does is not understood.
fn kind(gear: XmlElement) -> Option<Ammunition> {
    let name = gear.name().rsplit(": ").next().unwrap_or_default();
    let mut kind = Ammunition::plain(AMMUNITION.key(&as_a_name(name)));
    let Some(&bonus) = gear.all("weaponbonus").first() else { return Some(kind) };
    kind.dv = Adjustment::By(bonus.amount("damage")?);
    kind.ap = match bonus.text("apreplace") {
        "" => Adjustment::By(bonus.amount("ap")?),
        _ => Adjustment::To(bonus.amount("apreplace")?),
    };
    if bonus.has("damagetype") {
        let (track, element) = kind_of_damage(bonus.text("damagetype"))?;
        kind.track = Some(track);
        kind.element = element;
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
    Some(kind)
}

impl SaveReader<'_, '_> {
    /// The common kinds need no place on the sheet.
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
            let is_known = AMMUNITION.by_id(&kind.name).is_some()
                || own.iter().any(|old| old.name == kind.name);
            if !is_known && kind != Ammunition::plain(&kind.name) {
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
