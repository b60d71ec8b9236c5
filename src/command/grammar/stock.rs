//! The foes that are built in. Each system lists its own, with the words that `add` and `weapon` take.

use std::sync::Arc;

use super::{fudge, shadowrun};
use crate::{
    command::key_values::{self, name_and_fields},
    narrate::{MessageId, Narrator, glossary::Term, say},
    rules::{Sheet, SheetNote, System, Template},
};

pub struct StockFoe {
    pub name: Term,
    /// A line on how it fights, which goes on its sheet as a note.
    pub tactics: MessageId,
    pub traits: &'static str,
    /// Each weapon's English and Russian names, and the keys that it needs besides.
    pub weapons: &'static [([&'static str; 2], &'static str)],
}

pub fn of(system: System) -> &'static [StockFoe] {
    match system {
        System::Fudge => fudge::stock::FOES,
        System::Shadowrun => shadowrun::stock::FOES,
    }
}

impl StockFoe {
    /// A test holds that every trait and weapon of the stock can be read.
    pub fn template(&self, narrator: Narrator) -> Template {
        let lang = narrator.lang;
        let mut sheet = Sheet::default();
        let (_, traits) = name_and_fields(self.traits);
        for (key, value) in traits.iter().flat_map(|field| field.as_trait(narrator)) {
            sheet.set(&key, value);
        }
        for (names, keys) in self.weapons {
            let (_, fields) = name_and_fields(keys);
            if let Ok(weapon) = key_values::weapon(narrator, &sheet, names[lang as usize], &fields)
            {
                sheet.arm(weapon);
            }
        }
        sheet.write_note(SheetNote {
            label: say!(lang, "stock-tactics").as_str().into(),
            text: say!(lang, self.tactics).as_str().into(),
        });
        Template {
            name: self.name.name(lang).into(),
            sheet: Arc::new(sheet),
            ..Template::default()
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{narrate::Lang, rules::shadowrun::BodyType};

    #[test]
    fn every_trait_and_weapon_of_the_stock_is_read() {
        for (system, lang) in
            System::ALL.into_iter().flat_map(|one| Lang::ALL.map(|lang| (one, lang)))
        {
            for foe in of(system) {
                let sheet = foe.template(Narrator { lang, system }).sheet;
                assert_eq!(
                    sheet.traits.len(),
                    foe.traits.split_whitespace().count(),
                    "{}",
                    foe.name.id
                );
                assert_eq!(sheet.weapons.len(), foe.weapons.len(), "{}", foe.name.id);
                assert_eq!(
                    sheet.weapons.is_empty(),
                    sheet.body_type().is_some_and(BodyType::is_an_icon),
                    "{}",
                    foe.name.id
                );
            }
        }
    }
}
