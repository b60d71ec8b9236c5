//! A character, as far as both systems agree on one.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::effect::Effects;
use crate::rules::{
    CharacterId, Effect, Name, Part, PartSource, Presence, Purpose, Scope, Sheet, Text,
    care::LastTreatment,
};

/// How a character is, from best to worst. Each system uses some of these.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Status {
    #[default]
    Unhurt,
    Scratched,
    Wounded,
    Severe,
    Incapacitated,
    Unconscious,
    Dying,
    Dead,
}

impl Status {
    pub fn is_fallen(self) -> bool {
        self >= Self::Incapacitated
    }
}

#[derive(Debug, Clone, Default, PartialEq)]
pub struct Character {
    pub id: CharacterId,
    pub name: Text,
    pub pc: bool,
    pub hidden: bool,
    /// The character stops being hidden when they first attack.
    pub shows_on_attack: bool,
    pub presence: Presence,
    /// The side that the GM has put the character on, if any.
    pub side: Option<Text>,
    pub sheet: Arc<Sheet>,
    pub effects: Effects,
    pub status: Status,
    /// What wounds cost on a roll: zero or less.
    pub penalty: i32,
    /// The weapon that they last attacked with.
    pub in_hand: Option<Text>,
    pub last_treated: Option<LastTreatment>,
}

impl Character {
    pub fn name_in_a_sentence(&self) -> Name {
        self.sheet.name(self.name.clone())
    }

    pub fn is_standing(&self) -> bool {
        !self.status.is_fallen()
    }

    pub(in crate::rules) fn wound_part(&self) -> Option<Part> {
        Part::nonzero(PartSource::Wounds, self.penalty)
    }

    /// What wounds and effects add to a roll.
    pub(in crate::rules) fn penalties(&self, purpose: Purpose) -> impl Iterator<Item = Part> {
        let applies = move |effect: &&Effect| match effect.on {
            None => true,
            Some(Scope::Attack) => purpose == Purpose::Attack,
            Some(Scope::Defence) => purpose == Purpose::Defence,
            Some(Scope::Actions) => purpose != Purpose::Defence,
        };
        let effects = self.effects.iter().filter(applies);
        let parts = effects
            .map(|effect| Part::nonzero(PartSource::Effect(effect.label.clone()), effect.modifier));
        self.wound_part().into_iter().chain(parts.flatten())
    }
}
