//! The ids and numbers that new characters get.
//!
//! A deed that is decided again gives out those that it gave out before, so that later deeds still
//! find their characters. Anyone else takes the next that is free in the whole story.

use rpds::RedBlackTreeMapSync;
use serde::{Deserialize, Serialize};

use crate::rules::{
    CharacterId, Text,
    ruling::Ruling,
    text::{fold, same, split_number},
};

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Newcomer {
    pub id: CharacterId,
    pub name: Text,
}

/// What has been given out, so that none of it is given out twice.
#[derive(Debug, Clone, Default, PartialEq)]
pub struct Taken {
    highest_id: CharacterId,
    /// The highest number that has followed each folded name.
    numbers: RedBlackTreeMapSync<String, u32>,
}

impl Taken {
    pub fn take_id(&mut self, id: CharacterId) {
        self.highest_id = self.highest_id.max(id);
    }

    pub(in crate::rules) fn take_name(&mut self, name: &str) {
        let (stem, digits) = split_number(name);
        if let Ok(number) = digits.parse::<u32>() {
            self.numbers.insert_mut(fold(stem), number.max(self.highest_number(stem)));
        }
    }

    pub(in crate::rules) fn highest_number(&self, stem: &str) -> u32 {
        self.numbers.get(&fold(stem)).copied().unwrap_or(0)
    }
}

impl Ruling<'_> {
    /// "Orc 3" for "Orc".
    pub(in crate::rules) fn numbered_name(&self, stem: &str) -> Text {
        let is_free_namesake = |earlier: &&Newcomer| {
            let (own_stem, digits) = split_number(&earlier.name);
            same(own_stem, stem) && !digits.is_empty() && self.game.named(&earlier.name).is_none()
        };
        let number = if let Some(earlier) = self.unused_newcomers().find(is_free_namesake) {
            split_number(&earlier.name).1.to_owned()
        } else {
            let here = self.game.taken.highest_number(stem);
            (u64::from(here.max(self.hindsight.taken.highest_number(stem))) + 1).to_string()
        };
        format!("{stem} {number}").as_str().into()
    }

    /// The id that this deed gave to this name before, or else a new one.
    pub(in crate::rules) fn id_for(&self, name: &str) -> CharacterId {
        self.unused_newcomers()
            .find(|earlier| same(&earlier.name, name))
            .map_or_else(|| self.new_id(), |earlier| earlier.id)
    }

    /// The same, but a name that was corrected takes over the id of the name that it replaces.
    pub(in crate::rules) fn id_for_any_name(&self, name: &str) -> CharacterId {
        let namesake = self.unused_newcomers().find(|earlier| same(&earlier.name, name));
        match namesake.or_else(|| self.unused_newcomers().next()) {
            Some(earlier) => earlier.id,
            None => self.new_id(),
        }
    }

    fn unused_newcomers(&self) -> impl Iterator<Item = &Newcomer> {
        let newcomers = self.hindsight.meaning.newcomers.iter();
        newcomers.filter(|earlier| self.game.character(earlier.id).is_none())
    }

    fn new_id(&self) -> CharacterId {
        let CharacterId(highest) = self.game.taken.highest_id.max(self.hindsight.taken.highest_id);
        CharacterId(highest.saturating_add(1))
    }
}
