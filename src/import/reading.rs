//! One character, as an importer of loose text builds it up, and what it has had to leave out.

use super::{Import, ImportError, prose::after_label};
use crate::{
    command::key_values::{self, KeyValue},
    narrate::{Narrator, message, say},
    rules::{
        RosterCharacter, SheetNote, SizeLimit, Text, Track, max,
        shadowrun::{InherentLimit, Ratings, Trait},
        text::same,
    },
};

pub struct Reading {
    pub narrator: Narrator,
    pub character: RosterCharacter,
    /// The line that it starts on.
    line: usize,
    left_out: Vec<String>,
    /// What went on the sheet as notes, which no rule reads.
    noted: Vec<String>,
    /// Printed figures that the sheet does not have.
    not_matched: Vec<String>,
    /// The summary leads with initiative, armour, tracks and limits, to be held against the printed ones.
    pub is_a_stat_block: bool,
}

impl Reading {
    pub fn new(name: &str, line: usize, narrator: Narrator) -> Result<Self, ImportError> {
        let name = Text::from(name.trim());
        name.check_as_name().map_err(|why| ImportError::at(line, why.into()))?;
        let character = RosterCharacter { name, ..RosterCharacter::default() };
        Ok(Self {
            narrator,
            character,
            line,
            left_out: vec![],
            noted: vec![],
            not_matched: vec![],
            is_a_stat_block: false,
        })
    }

    fn is_too_large(&self) -> bool {
        let sheet = &self.character.sheet;
        sheet.traits.len().max(sheet.weapons.len()).max(sheet.extras.count()) > max::SHEET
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

    /// Keeps words on the sheet under their label, after any that it has there. What is too long
    /// for a note is left out.
    pub fn note(&mut self, label: &str, text: &str) {
        let (label, text) = (label.trim_matches([':', ' ']), text.trim());
        if text.is_empty() {
            return;
        }
        let sheet = &mut self.character.sheet;
        let earlier = sheet.note(label).map(|note| format!("{}; ", note.text)).unwrap_or_default();
        let note = SheetNote { label: label.into(), text: (earlier + text).as_str().into() };
        if note.check().is_ok() && sheet.notes.len() < max::SHEET {
            sheet.write_note(note);
            self.noted.push(format!("{label}: {text}"));
        } else {
            self.leave_out(&format!("{label} {text}"));
        }
    }

    /// Keeps what stood in brackets after the name.
    pub fn describe(&mut self, remarks: &[String]) {
        for remark in remarks {
            match after_label(remark, "professional rating") {
                Some(rating) => self.note(&remark[..remark.len() - rating.len()], rating),
                None => self.note(&say!(self.narrator.lang, "import-description"), remark),
            }
        }
    }

    /// Lists a printed figure that the sheet does not have, with the one that it has instead.
    pub fn differs(&mut self, printed: &str, ours: Option<&str>) {
        let lang = self.narrator.lang;
        let text = ours.map_or(printed.into(), |ours| say!(lang, "import-here", printed, ours));
        if self.not_matched.last() != Some(&text) {
            self.not_matched.push(text);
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

    /// The first line names the character.
    fn summary(&self) -> Vec<String> {
        let narrator = self.narrator;
        let RosterCharacter { name, sheet, .. } = &self.character;
        let mut traits = vec![];
        for (key, value) in &sheet.traits {
            traits.push(format!("{} {}", narrator.trait_name(key), narrator.lang.value(*value)));
        }
        let weapons: Vec<_> = sheet.weapons.iter().map(|weapon| narrator.weapon(weapon)).collect();
        let bonuses =
            [false, true].map(|are_situational| narrator.bonuses(&sheet.extras, are_situational));
        if !self.is_a_stat_block {
            return vec![format!(
                "{name}: {}",
                [traits, weapons, bonuses.concat()].concat().join(", ")
            )];
        }
        let details =
            [vec![traits.join(", ")], weapons, vec![bonuses.concat().join("; ")]].concat();
        let details =
            details.iter().filter(|line| !line.is_empty()).map(|line| format!("  {line}"));
        [format!("{name}: {}", self.figures())].into_iter().chain(details).collect()
    }

    fn figures(&self) -> String {
        let lang = self.narrator.lang;
        let sheet = &self.character.sheet;
        let tracks = Track::BOTH.map(|track| sheet.boxes(track).to_string());
        let tracks = tracks[..if sheet.has_one_track() { 1 } else { 2 }].join("/");
        let limits = [InherentLimit::Physical, InherentLimit::Mental, InherentLimit::Social];
        let limits = limits.map(|limit| sheet.limit(limit).to_string()).join("/");
        let armour = match (sheet.rating(Trait::Armour), sheet.rating(Trait::Hardened)) {
            (ordinary, 0) => ordinary.to_string(),
            (0, hardened) => format!("{hardened}H"),
            (ordinary, hardened) => format!("{ordinary}/{hardened}H"),
        };
        let initiative = lang.value(sheet.initiative());
        say!(lang, "import-figures", initiative, armour, tracks, limits)
    }
}

/// `count` is how many of each there are: more than one are numbered.
pub fn import(readings: Vec<(Reading, usize)>) -> Result<Import, ImportError> {
    let mut import = Import { is_shown_first: true, ..Import::default() };
    for (reading, count) in readings {
        reading.check_size()?;
        let lang = reading.narrator.lang;
        let name = &reading.character.name;
        let mut summary = reading.summary();
        if count > 1 {
            summary[0] = format!("{count} × {}", summary[0]);
        }
        import.summary.extend(summary);
        if !reading.not_matched.is_empty() {
            let text = reading.not_matched.join("; ");
            import.doubts.push(say!(lang, "import-not-matched", name, text));
        }
        if !reading.left_out.is_empty() {
            import.doubts.push(say!(
                lang,
                "import-left-out",
                name,
                text = reading.left_out.join("; ")
            ));
        }
        if !reading.noted.is_empty() {
            import.doubts.push(say!(lang, "import-noted", name, text = reading.noted.join("; ")));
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
