//! A character's name, with what a sentence needs to know of it.

use std::{fmt, ops::Deref};

use serde::{Deserialize, Serialize};

use super::text::Text;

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
    /// A machine is told of as damaged and destroyed, and never as wounded or killed.
    pub is_a_machine: bool,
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
