//! What the GM adds to a roll, with the names that were given to it.

use serde::{Deserialize, Serialize};

use crate::rules::{Part, PartSource, Text};

/// On disk it is a bare number while nothing in it is named, as format 1 wrote it.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(from = "Stored", into = "Stored")]
pub struct Modifier {
    pub unnamed: i32,
    pub named: Vec<(Text, i32)>,
}

#[derive(Serialize, Deserialize)]
#[serde(untagged)]
enum Stored {
    Number(i32),
    Named { unnamed: i32, named: Vec<(Text, i32)> },
}

impl From<Stored> for Modifier {
    fn from(stored: Stored) -> Self {
        match stored {
            Stored::Number(unnamed) => Self { unnamed, named: vec![] },
            Stored::Named { unnamed, named } => Self { unnamed, named },
        }
    }
}

impl From<Modifier> for Stored {
    fn from(Modifier { unnamed, named }: Modifier) -> Self {
        if named.is_empty() { Self::Number(unnamed) } else { Self::Named { unnamed, named } }
    }
}

impl Modifier {
    pub(in crate::rules) fn parts(&self) -> Vec<Part> {
        let mut parts = Vec::from_iter(Part::nonzero(PartSource::Given, self.unnamed));
        for (name, value) in &self.named {
            parts.push(Part::new(PartSource::Named(name.clone()), *value));
        }
        parts
    }
}
