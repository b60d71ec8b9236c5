//! Commlinks, decks, living personas, complex forms and control rigs.

use super::{SaveReader, XmlElement};
use crate::{
    narrate::glossary,
    rules::{
        SheetNote, Value,
        shadowrun::{
            Ratings, Trait,
            matrix::{MatrixAttribute, NOTE_OF_FORMS, Persona},
        },
    },
};

const LIVING_PERSONA: &str = "Living Persona";

/// What a save calls each part of an array. In lower case it is also the part's tag.
const PARTS: [&str; 4] = ["Attack", "Sleaze", "DataProcessing", "Firewall"];

impl SaveReader<'_, '_> {
    pub(super) fn matrix(&mut self) {
        self.persona();
        self.complex_forms();
        let implants =
            self.root.all("cyberwares").into_iter().flat_map(|list| list.within("cyberware"));
        let rigs = implants.filter(|implant| implant.name() == "Control Rig");
        if let Some(rating) = rigs.filter_map(|rig| rig.amount("rating")).max() {
            self.set(Trait::ControlRig.id(), Value::Number(rating));
        }
    }

    /// A technomancer has their living persona. Anyone else has a deck if they own one, and of
    /// several devices the one in use, or else the best.
    fn persona(&mut self) {
        let lists =
            ["gears", "cyberwares", "armors"].into_iter().flat_map(|tag| self.root.all(tag));
        let gear: Vec<_> = lists.flat_map(|list| list.within("gear")).collect();
        if self.root.is("technomancer") {
            let living = Persona::living(&self.sheet);
            let listed = gear.iter().find(|one| one.name() == LIVING_PERSONA);
            let mut array = listed.and_then(|&one| self.device(one)).unwrap_or(living).array;
            for (part, name) in array.iter_mut().zip(PARTS) {
                *part += self.living_persona_bonus(name);
            }
            if array != living.array {
                self.set(Trait::Deck.id(), Persona::as_a_deck(array));
            }
            return;
        }
        let devices = gear.iter().filter_map(|&one| Some((self.device(one)?, one.is("active"))));
        let best = devices.max_by_key(|&(device, is_active)| {
            (device.can_hack(), is_active, device.get(MatrixAttribute::DataProcessing))
        });
        match best {
            Some((Persona { array, rating, .. }, _)) if array == [0, 0, rating, rating] => {
                self.set(Trait::Commlink.id(), Value::Number(rating));
            }
            Some((Persona { array, rating, .. }, _)) => {
                self.set(Trait::Deck.id(), Persona::as_a_deck(array));
                if rating > 0 {
                    self.set(Trait::DeviceRating.id(), Value::Number(rating));
                }
            }
            None => {}
        }
    }

    /// With its modules and any overclocking. `None` for gear that is no device.
    fn device(&self, gear: XmlElement) -> Option<Persona> {
        let modules: Vec<_> =
            gear.all("children/gear").into_iter().filter(|module| module.is_in_use()).collect();
        let array = PARTS.map(|name| {
            let tag = name.to_lowercase();
            let from_modules: i32 =
                modules.iter().filter_map(|module| module.amount(&format!("mod{tag}"))).sum();
            let is_overclocked = gear.text("overclocked").replace(' ', "") == name;
            self.figure_of(gear, &tag) + from_modules + i32::from(is_overclocked)
        });
        let device =
            Persona { array, rating: self.figure_of(gear, "devicerating"), is_living: false };
        (self.figure_of(gear, "dataprocessing") > 0).then_some(device)
    }

    /// A number, or an attribute in braces.
    fn figure_of(&self, gear: XmlElement, tag: &str) -> i32 {
        let traits = glossary::rolled_traits(self.narrator.system);
        match traits.find(gear.text(tag).trim_matches(['{', '}'])).and_then(Trait::with_id) {
            Some(attribute) => self.sheet.rating(attribute),
            None => gear.amount(tag).unwrap_or(0),
        }
    }

    /// A save holds each such bonus as its value, or as a term such as `+1` in place of a name.
    fn living_persona_bonus(&self, part: &str) -> i32 {
        let kind = format!("LivingPersona{part}");
        let bonuses = self.improvements.of_kind(&kind);
        let understood = bonuses.filter(|one| one.condition.is_empty()).filter_map(|one| {
            let value = one.value + one.element.amount("improvedname")?;
            one.mark_as_applied();
            Some(value)
        });
        understood.sum()
    }

    fn complex_forms(&mut self) {
        let written = |form: XmlElement| {
            let name = form.name().replace("[Matrix Attribute]", form.text("extra"));
            if form.has("fv") { format!("{name} ({})", form.text("fv")) } else { name }
        };
        let forms: Vec<_> =
            self.root.all("complexforms/complexform").into_iter().map(written).collect();
        let label = NOTE_OF_FORMS[self.narrator.lang as usize];
        let note = SheetNote { label: label.into(), text: forms.join(", ").as_str().into() };
        if note.check().is_err() {
            self.not_understood(label);
        } else if !forms.is_empty() {
            self.sheet.write_note(note);
        }
    }
}
