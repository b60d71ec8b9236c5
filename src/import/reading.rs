//! One character, as an importer of loose text builds it up, and what it has had to leave out.

use super::{Import, ImportError};
use crate::{
    command::key_values::{self, KeyValue},
    narrate::{Narrator, message, say},
    rules::{RosterCharacter, SizeLimit, Text, max, text::same},
};

pub struct Reading {
    pub narrator: Narrator,
    pub character: RosterCharacter,
    /// The line that it starts on.
    line: usize,
    left_out: Vec<String>,
}

impl Reading {
    pub fn new(name: &str, line: usize, narrator: Narrator) -> Result<Self, ImportError> {
        let name = Text::from(name.trim());
        name.check_as_name().map_err(|why| ImportError::at(line, why.into()))?;
        let character = RosterCharacter { name, ..RosterCharacter::default() };
        Ok(Self { narrator, character, line, left_out: vec![] })
    }

    fn is_too_large(&self) -> bool {
        let sheet = &self.character.sheet;
        sheet.traits.len().max(sheet.weapons.len()) > max::SHEET
    }

    pub fn check_size(&self) -> Result<(), ImportError> {
        if self.is_too_large() {
            return Err(ImportError::at(self.line, SizeLimit::Sheet.into()));
        }
        Ok(())
    }

    /// Lists what was not understood, or has no place on a sheet.
    pub fn leave_out(&mut self, text: &str) {
        if !text.trim().is_empty() {
            self.left_out.push(text.trim().into());
        }
    }

    /// Sets a trait as `add` would. One that cannot be read, or is set already, is left out.
    pub fn set(&mut self, key: &str, value: &str) {
        // It will be refused, and each further trait would be held against all the others.
        if self.is_too_large() {
            return;
        }
        match (KeyValue { key: key.into(), value: Some(value.into()) }).as_trait(self.narrator) {
            Ok((key, value))
                if self.character.sheet.key(&key).is_none() && key.check_as_name().is_ok() =>
            {
                self.character.sheet.set(&key, value);
            }
            _ => self.leave_out(&format!("{key} {value}")),
        }
    }

    /// Adds a weapon as `weapon` would. One that cannot be read is left out, with the reason.
    pub fn arm(&mut self, name: &str, fields: &[KeyValue]) {
        if self.is_too_large() {
            return;
        }
        match key_values::weapon(self.narrator, &self.character.sheet, name, fields) {
            Ok(weapon)
                if self.character.sheet.weapon(&weapon.name).is_none()
                    && weapon.name.check_as_name().is_ok() =>
            {
                self.character.sheet.arm(weapon);
            }
            Ok(_) => self.leave_out(name),
            Err(error) => {
                let reason = self.narrator.lang.word(&error.problem);
                self.leave_out(&format!("{name} ({})", reason.trim_end_matches('.')));
            }
        }
    }

    fn summary(&self) -> String {
        let narrator = self.narrator;
        let RosterCharacter { name, sheet, .. } = &self.character;
        let mut facts = vec![];
        for (key, value) in &sheet.traits {
            facts.push(format!("{} {}", narrator.trait_name(key), narrator.lang.value(*value)));
        }
        facts.extend(sheet.weapons.iter().map(|weapon| narrator.weapon(weapon)));
        format!("{name}: {}", facts.join(", "))
    }
}

/// `count` is how many of each there are: more than one are numbered.
pub fn import(readings: Vec<(Reading, usize)>) -> Result<Import, ImportError> {
    let mut import = Import::default();
    for (reading, count) in readings {
        reading.check_size()?;
        let lang = reading.narrator.lang;
        let name = &reading.character.name;
        import.summary.push(match count {
            1 => reading.summary(),
            _ => format!("{count} × {}", reading.summary()),
        });
        if !reading.left_out.is_empty() {
            import.doubts.push(say!(
                lang,
                "import-left-out",
                name,
                text = reading.left_out.join("; ")
            ));
        }
        let characters = &mut import.roster.characters;
        for number in 1..=count {
            let name =
                if count == 1 { name.clone() } else { format!("{name} {number}").as_str().into() };
            if characters.iter().any(|other| same(&other.name, &name)) {
                return Err(ImportError::at(reading.line, message!("roster-twice", name)));
            }
            if characters.len() >= max::CHARACTERS {
                return Err(ImportError::at(reading.line, SizeLimit::Characters.into()));
            }
            characters.push(RosterCharacter { name, ..reading.character.clone() });
        }
    }
    Ok(import)
}
