//! Weapons, and what is counted in a firefight, in words.

use super::glossary::{AMMUNITION, MODES};
use crate::{
    narrate::{Lang, Narrator, say},
    rules::shadowrun::{
        Conditions, Counter, Falloff, Fire, Handling, Hindrance, Profile, Range, Trait,
    },
};

impl Lang {
    /// As it would be typed.
    pub fn weapon_range(self, range: Range) -> String {
        let unit = if range.by_strength { self.pick("S", "С") } else { "" };
        range.metres.map(|end| format!("{end}{unit}")).join("/")
    }

    /// "SA/BF", or `None` for no modes.
    pub fn modes(self, modes: [bool; 4]) -> Option<String> {
        let names: Vec<_> = MODES
            .iter()
            .zip(modes)
            .filter(|&(_, has)| has)
            .map(|(term, _)| term.name(self))
            .collect();
        (!names.is_empty()).then(|| names.join("/"))
    }

    pub(super) fn hindrance(self, hindrance: Hindrance) -> String {
        match hindrance {
            Hindrance::Range => say!(self, "hindrance-range"),
            Hindrance::Light => say!(self, "hindrance-light"),
            Hindrance::Visibility => say!(self, "hindrance-visibility"),
            Hindrance::Wind => say!(self, "hindrance-wind"),
        }
    }

    /// "light -3, wind -1".
    pub(super) fn conditions(self, conditions: Conditions) -> String {
        let each = conditions
            .hindrances()
            .map(|(what, penalty)| format!("{} {penalty}", self.hindrance(what)));
        each.collect::<Vec<_>>().join(", ")
    }

    /// The modes of which a weapon needs one.
    pub(super) fn modes_for(self, fire: Fire) -> String {
        match fire {
            Fire::Single | Fire::Burst => say!(self, "modes-for-burst"),
            Fire::Long => say!(self, "modes-for-long"),
            Fire::Auto | Fire::Suppression => say!(self, "modes-for-auto"),
        }
    }

    fn counter(self, counter: &Counter) -> String {
        match counter {
            Counter::Rounds { weapon, count, ammunition } => {
                let mut words = vec![weapon.to_string()];
                words.extend(count.map(|(left, size)| format!("{left}/{size}")));
                words.extend(ammunition.as_ref().map(|kind| AMMUNITION.name(self, kind).into()));
                words.join(" ")
            }
            Counter::Recoil(rounds) => format!("{} {rounds}", say!(self, "part-recoil")),
            Counter::Aim(dice) => format!("{} {dice:+}", say!(self, "part-aim")),
            Counter::Conditions(conditions) => self.conditions(*conditions),
        }
    }

    /// "Alpha 36/42, recoil 6".
    pub fn counters(self, counters: &[Counter]) -> String {
        counters.iter().map(|counter| self.counter(counter)).collect::<Vec<_>>().join(", ")
    }

    /// A word for a character's row, if the GM must not overlook it.
    pub fn counter_tag(self, counter: &Counter) -> Option<String> {
        match counter {
            Counter::Rounds { count: Some((0, _)), .. } => Some(say!(self, "tag-empty")),
            Counter::Aim(_) => Some(self.counter(counter)),
            Counter::Rounds { .. } | Counter::Recoil(_) | Counter::Conditions(_) => None,
        }
    }
}

pub(in crate::narrate) fn weapon_facts(narrator: Narrator, profile: Profile) -> Vec<String> {
    let lang = narrator.lang;
    let value = if profile.strength {
        format!("{}{:+}", narrator.trait_name(Trait::Strength.id()), profile.dv)
    } else {
        profile.dv.to_string()
    };
    let Handling { modes: _, recoil_compensation, clip, reach, is_electric, range, dice, falloff } =
        profile.handling;
    let element = if is_electric { lang.pick("(e)", "(э)") } else { "" };
    let mut facts = vec![value + &lang.track_code(profile.track) + element];
    facts.extend((profile.ap != 0).then(|| say!(lang, "weapon-ap", ap = profile.ap)));
    facts.extend(profile.accuracy.map(|accuracy| say!(lang, "weapon-accuracy", accuracy)));
    facts.extend(lang.modes(profile.handling.modes));
    facts.extend(recoil_compensation.map(|rc| say!(lang, "weapon-rc", rc)));
    facts.extend(clip.map(|clip| say!(lang, "weapon-clip", clip)));
    facts.extend(reach.filter(|&reach| reach != 0).map(|reach| say!(lang, "weapon-reach", reach)));
    facts.extend(range.map(|range| say!(lang, "metres", length = lang.weapon_range(range))));
    if let Some(Falloff { per_metre, radius }) = falloff {
        facts.extend((per_metre > 0).then(|| say!(lang, "weapon-falloff", loss = per_metre)));
        let radius = radius.or((per_metre == 0).then_some(Falloff::FLAT_RADIUS));
        facts.extend(radius.map(|radius| say!(lang, "weapon-radius", radius)));
    }
    facts.extend((dice != 0).then(|| say!(lang, "weapon-dice", dice = format!("{dice:+}"))));
    facts
}
