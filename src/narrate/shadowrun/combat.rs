//! Combat, weapons and the conditions of a firefight, in words.

use super::glossary;
use crate::{
    narrate::{Lang, Narrator, TextLine, Tone, glossary::Named, say},
    rules::{
        Name,
        shadowrun::{
            Conditions, Element, Explosive, Falloff, Fire, FiringMode, Handling, Hindrance, Modes,
            Profile, Range, Trait, combat::Event,
        },
    },
};

pub(super) fn event(narrator: Narrator, event: &Event, who: &Name) -> Option<TextLine> {
    let lang = narrator.lang;
    Some(match event {
        Event::Aimed { dice, .. } => TextLine::new(Tone::Plain, say!(lang, "log-aimed", who, dice)),
        Event::Fired { weapon, left: 0, .. } => {
            TextLine::new(Tone::Note, say!(lang, "log-empty", who, weapon))
        }
        Event::Fired { weapon, rounds, left, .. } => {
            TextLine::new(Tone::Fine, say!(lang, "log-fired", weapon, rounds, left))
        }
        Event::Loaded { weapon, clip, .. } => {
            let kind = clip
                .ammunition
                .as_ref()
                .map(|kind| format!(" ({})", glossary::AMMUNITION.name(lang, &kind.name)));
            TextLine::new(
                Tone::Plain,
                say!(lang, "log-reloaded", who, weapon) + &kind.unwrap_or_default(),
            )
        }
        Event::Exploded(Explosive { damage: 0, .. }) => {
            TextLine::new(Tone::Plain, say!(lang, "log-explosion"))
        }
        Event::Exploded(Explosive { damage, track, .. }) => {
            let damage = format!("{damage}{}", lang.track_code(*track));
            TextLine::new(Tone::Plain, say!(lang, "log-blast", damage))
        }
        Event::Caught { centimetres: Some(far @ 1..), .. } => {
            TextLine::new(Tone::Fine, say!(lang, "log-caught", who, length = lang.metres(*far)))
        }
        Event::Conditions(conditions) => match lang.conditions(*conditions) {
            none if none.is_empty() => TextLine::new(Tone::Plain, say!(lang, "log-conditions-off")),
            conditions => TextLine::new(Tone::Plain, say!(lang, "log-conditions", conditions)),
        },
        Event::Caught { .. }
        | Event::Stance { .. }
        | Event::Squad { .. }
        | Event::Defence { .. } => return None,
    })
}

impl Lang {
    /// "(e)", "(fire)" or "(f)", as they stand after a damage code.
    pub fn damage_marks(self, element: Element, is_flechette: bool) -> String {
        let marks =
            [glossary::element_mark(element), is_flechette.then_some(glossary::FLECHETTE_MARK)];
        let marks: Vec<_> =
            marks.iter().flatten().map(|mark| format!("({})", mark.name(self))).collect();
        marks.concat()
    }

    /// A weapon's range bands, as they would be typed.
    pub fn weapon_range(self, range: Range) -> String {
        let unit = if range.by_strength { self.pick("S", "С") } else { "" };
        range.metres.map(|end| format!("{end}{unit}")).join("/")
    }

    /// "SA/BF", or `None` for no modes.
    pub fn modes(self, modes: Modes) -> Option<String> {
        let names: Vec<_> = FiringMode::VALUES
            .iter()
            .filter(|&&mode| modes.has(mode))
            .map(|mode| mode.term().name(self))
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
}

pub(in crate::narrate) fn weapon_facts(narrator: Narrator, profile: Profile) -> Vec<String> {
    let lang = narrator.lang;
    let value = if profile.strength {
        format!("{}{:+}", narrator.trait_name(Trait::Strength.id()), profile.dv)
    } else {
        profile.dv.to_string()
    };
    let Handling {
        modes: _,
        recoil_compensation,
        clip,
        reach,
        element,
        range,
        dice,
        falloff,
        is_flechette,
        is_magical,
    } = profile.handling;
    let marks = lang.damage_marks(element, is_flechette);
    let mut facts = vec![value + &lang.track_code(profile.track) + &marks];
    facts.extend(
        (profile.ap != 0).then(|| say!(lang, "weapon-ap", ap = format!("{:+}", profile.ap))),
    );
    facts.extend(profile.accuracy.map(|accuracy| say!(lang, "weapon-accuracy", accuracy)));
    facts.extend(lang.modes(profile.handling.modes));
    facts.extend(recoil_compensation.map(|rc| say!(lang, "weapon-rc", rc)));
    facts.extend(clip.map(|clip| say!(lang, "weapon-clip", clip)));
    facts.extend(reach.filter(|&reach| reach != 0).map(|reach| say!(lang, "weapon-reach", reach)));
    if let Some(range) = range {
        let metres =
            say!(lang, "metres", length = lang.weapon_range(Range { by_strength: false, ..range }));
        let strength = narrator.trait_name(Trait::Strength.id());
        facts.push(if range.by_strength { format!("{strength} x {metres}") } else { metres });
    }
    if let Some(Falloff { per_metre, radius }) = falloff {
        facts.extend((per_metre > 0).then(|| say!(lang, "weapon-falloff", loss = per_metre)));
        let radius = radius.or((per_metre == 0).then_some(Falloff::FLAT_RADIUS));
        facts.extend(radius.map(|radius| say!(lang, "weapon-radius", radius)));
    }
    facts.extend((dice != 0).then(|| say!(lang, "weapon-dice", dice = format!("{dice:+}"))));
    facts.extend(is_magical.then(|| say!(lang, "weapon-magical")));
    facts
}
