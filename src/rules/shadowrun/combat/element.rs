//! The elements that damage may have, and the armour that counts against each (B).

use serde::{Deserialize, Serialize};

use crate::rules::shadowrun::Trait;

/// Formats 1 and 2 knew only electricity, and stored it as the flag `is_electric`. Logs keep that key,
/// with `false` for no element, `true` for electricity, and a name for any other.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "Stored", into = "Stored")]
pub enum Element {
    #[default]
    None,
    Electricity,
    Fire,
    Acid,
    Cold,
}

impl Element {
    pub const ALL: [Self; 4] = [Self::Electricity, Self::Fire, Self::Acid, Self::Cold];

    #[expect(clippy::trivially_copy_pass_by_ref, reason = "serde passes a reference")]
    pub fn is_none(&self) -> bool {
        *self == Self::None
    }

    /// The trait that adds to armour against this element.
    pub fn armour(self) -> Option<Trait> {
        match self {
            Self::None => None,
            Self::Electricity => Some(Trait::ElectricityArmour),
            Self::Fire => Some(Trait::FireArmour),
            Self::Acid => Some(Trait::AcidArmour),
            Self::Cold => Some(Trait::ColdArmour),
        }
    }
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Stored {
    Fire,
    Acid,
    Cold,
    #[serde(untagged)]
    IsElectric(bool),
}

impl From<Stored> for Element {
    fn from(stored: Stored) -> Self {
        match stored {
            Stored::IsElectric(false) => Self::None,
            Stored::IsElectric(true) => Self::Electricity,
            Stored::Fire => Self::Fire,
            Stored::Acid => Self::Acid,
            Stored::Cold => Self::Cold,
        }
    }
}

impl From<Element> for Stored {
    fn from(element: Element) -> Self {
        match element {
            Element::None => Self::IsElectric(false),
            Element::Electricity => Self::IsElectric(true),
            Element::Fire => Self::Fire,
            Element::Acid => Self::Acid,
            Element::Cold => Self::Cold,
        }
    }
}
