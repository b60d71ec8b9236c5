//! Commlinks, decks and living personas, whose Data Processing sets initiative in VR.

use super::{SaveReader, XmlElement};
use crate::{
    narrate::glossary,
    rules::{
        Value,
        shadowrun::{Ratings, Trait},
    },
};

const LIVING_PERSONA: &str = "Living Persona";

impl SaveReader<'_, '_> {
    /// Writes the Data Processing of the device in use, or else of the best. A technomancer's living
    /// persona counts as one, even in a save that does not list it.
    pub(super) fn data_processing(&mut self) {
        let lists =
            ["gears", "cyberwares", "armors"].into_iter().flat_map(|tag| self.root.all(tag));
        let devices: Vec<_> = lists.flat_map(|list| list.within("gear")).collect();
        let mut ratings: Vec<_> = devices
            .iter()
            .filter_map(|&device| Some((device.is("active"), self.data_processing_of(device)?)))
            .collect();
        if self.root.is("technomancer") && devices.iter().all(|one| one.name() != LIVING_PERSONA) {
            ratings.push((false, self.sheet.rating(Trait::Logic) + self.living_persona_bonus()));
        }
        if let Some((_, rating)) = ratings.into_iter().max() {
            self.set(Trait::DataProcessing.id(), Value::Number(rating));
        }
    }

    /// With its modules and any overclocking. `None` for gear that is no device.
    fn data_processing_of(&self, device: XmlElement) -> Option<i32> {
        let traits = glossary::rolled_traits(self.narrator.system);
        let attribute = traits.find(device.text("dataprocessing").trim_matches(['{', '}']));
        let own = match attribute.and_then(Trait::with_id) {
            Some(attribute) => self.sheet.rating(attribute),
            None => device.amount("dataprocessing").filter(|&rating| rating > 0)?,
        };
        let modules = device.all("children/gear").into_iter().filter(|module| module.is_in_use());
        let from_modules: i32 =
            modules.filter_map(|module| module.amount("moddataprocessing")).sum();
        let is_overclocked = device.text("overclocked").replace(' ', "") == "DataProcessing";
        let as_a_persona =
            if device.name() == LIVING_PERSONA { self.living_persona_bonus() } else { 0 };
        Some(own + from_modules + i32::from(is_overclocked) + as_a_persona)
    }

    /// A save holds each such bonus as its value, or as a term such as `+1` in place of a name.
    fn living_persona_bonus(&self) -> i32 {
        let bonuses = self.improvements.of_kind("LivingPersonaDataProcessing");
        let understood = bonuses.filter(|one| one.condition.is_empty()).filter_map(|one| {
            let value = one.value + one.element.amount("improvedname")?;
            one.mark_as_applied();
            Some(value)
        });
        understood.sum()
    }
}
