//! A character's name, with what a sentence needs to know of it.

use std::{fmt, ops::Deref};

use serde::{Deserialize, Serialize};

use super::{
    ids::CharacterId,
    text::{Text, same, split_number},
};

/// Grammatical gender. No rule reads it.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Gender {
    Masculine,
    Feminine,
    /// Neither suits, so sentences do without.
    Neither,
}

impl Gender {
    pub const ALL: [Self; 3] = [Self::Masculine, Self::Feminine, Self::Neither];

    /// The key of the gender on a sheet.
    pub const KEY: &str = "gender";
}

#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Name {
    pub text: Text,
    /// The character's gender, if their sheet gives one.
    pub gender: Option<Gender>,
    /// The note on their sheet that declines their name, if there is one.
    pub declension: Option<Text>,
    /// A machine is told of as damaged and destroyed, and never as wounded or killed.
    pub is_a_machine: bool,
    /// A host, a device or IC, which Russian declines as it does a thing.
    pub is_a_thing: bool,
}

impl Name {
    /// The labels of the note that declines a name, in each language.
    pub const DECLENSION: [&str; 2] = ["forms", "падежи"];

    /// The genitive, dative, accusative and instrumental. The note lists the nominative before them, so that
    /// it stops counting when the character is renamed, and gives no secret name away.
    pub fn forms(&self) -> Option<[&str; 4]> {
        let forms: Vec<_> = self.declension.as_ref()?.split(',').map(str::trim).collect();
        let [nominative, genitive, dative, accusative, instrumental, ..] = forms[..] else {
            return None;
        };
        same(nominative, split_number(self).0).then_some([
            genitive,
            dative,
            accusative,
            instrumental,
        ])
    }
}

/// What the GM's own words have shown of a name.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Heard {
    pub who: CharacterId,
    pub gender: Gender,
    /// As [`Name::declension`] has it.
    pub declension: Option<Text>,
}

impl From<&str> for Name {
    fn from(text: &str) -> Self {
        Self { text: text.into(), ..Self::default() }
    }
}

impl Deref for Name {
    type Target = str;

    fn deref(&self) -> &str {
        &self.text
    }
}

impl fmt::Display for Name {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.text.fmt(formatter)
    }
}
