//! The names and statuses by which the players know those whom they have met.

use super::{Known, Occasion, Secret};
use crate::rules::{
    Cause, Character, CharacterId, Game, Name, Status,
    text::{fold, free_name, same, split_number},
};

/// A character as the players know them.
#[derive(Debug, Clone, PartialEq)]
pub struct Appearance {
    pub id: CharacterId,
    pub name: Name,
    pub status: Status,
    pub pc: bool,
    /// How many were met before them.
    pub arrival: u32,
}

impl Known {
    /// How the players know a character, if that character is in sight.
    pub fn appearance(&self, character: &Character) -> Option<&Appearance> {
        if character.is_out_of_sight() { None } else { self.met.get(&character.id) }
    }

    pub(super) fn change(&mut self, who: CharacterId, change: impl FnOnce(&mut Appearance)) {
        if let Some(appearance) = self.met.get_mut(&who) {
            change(appearance);
        }
    }

    /// "Guard 5" would tell of four others, so the players count those whom they have met.
    pub(super) fn meet(&mut self, character: &Character) {
        let mut name = character.name.clone();
        let is_counted = self.counted.remove_mut(&character.id);
        if self.summoned.remove_mut(&character.id) {
            let is_known = |name: &str| self.met.values().any(|seen| same(&seen.name.text, name));
            name = free_name(split_number(&character.name).0.trim_end(), is_known);
        } else if is_counted {
            let (stem, _) = split_number(&character.name);
            let number = self.numbers.get(&fold(stem)).map_or(1, |seen| seen.saturating_add(1));
            name = format!("{stem}{number}").as_str().into();
        }
        self.count(&name);
        let name = character.sheet.name(name);
        let &Character { id, status, pc, .. } = character;
        self.met.insert_mut(id, Appearance { id, name, status, pc, arrival: self.meetings });
        self.meetings = self.meetings.saturating_add(1);
    }

    pub(super) fn count(&mut self, name: &str) {
        let (stem, digits) = split_number(name);
        if let Ok(number) = digits.parse::<u32>() {
            let highest = self.numbers.get(&fold(stem)).map_or(number, |&seen| seen.max(number));
            self.numbers.insert_mut(fold(stem), highest);
        }
    }
}

impl Game {
    /// Whether the players saw what has just happened to one of the GM's characters.
    pub fn is_seen_to_change(&self, who: CharacterId, occasion: Occasion) -> bool {
        !self.known.is_secret(who, Secret::Status)
            && (!occasion.time_passes || self.is_in_known_fight(who))
    }

    pub(super) fn learn_what_they_are(&mut self, who: CharacterId) {
        if let Some(character) =
            self.character(who).filter(|character| !character.is_out_of_sight())
        {
            let sheet = character.sheet.clone();
            self.known.change(who, |appearance| {
                appearance.name = sheet.name(appearance.name.text.clone());
            });
        }
    }

    /// The players see what is done to the GM's characters in the open. What time does to them, they
    /// see only in a fight, or when they next meet.
    pub(super) fn learn_of_wounds(
        &mut self,
        who: CharacterId,
        cause: Cause,
        status: Status,
        occasion: Occasion,
    ) {
        let Some(appearance) = self.known.met.get(&who) else { return };
        let comes_by_itself = occasion.time_passes || cause == Cause::Mended;
        if status == Status::Unhurt && comes_by_itself {
            self.known.set_secret(who, Secret::Status, false);
        } else if !appearance.pc && !comes_by_itself {
            self.known.set_secret(who, Secret::Status, occasion.secret);
        }
        let is_pc = self.known.met.get(&who).is_some_and(|appearance| appearance.pc);
        if is_pc {
            self.known.change(who, |appearance| appearance.status = status);
        } else if !occasion.secret && (!comes_by_itself || self.is_in_known_fight(who)) {
            self.catch_sight_of(who);
        }
    }

    /// Brings what the players know of someone's status up to date, unless it is a secret.
    pub(super) fn catch_sight_of(&mut self, who: CharacterId) {
        let Some(character) = self.character(who) else { return };
        let Some(appearance) = self.known.appearance(character) else { return };
        let status = character.status;
        if appearance.status != status
            && (appearance.pc || !self.known.is_secret(who, Secret::Status))
        {
            self.known.change(who, |appearance| appearance.status = status);
        }
    }
}
