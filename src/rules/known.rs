//! What `secret` entries have kept from the players, until something done in the open tells them.

use std::{
    collections::{BTreeMap, BTreeSet},
    rc::Rc,
};

use super::{Character, CharacterId, Event, Game, Status, Text, shadowrun, text::fold};

#[derive(Debug, Clone, Default, PartialEq)]
pub struct Known {
    masks: Rc<BTreeMap<CharacterId, Mask>>,
    /// Effects and jobs that were named in secret, by folded label.
    labels: Rc<BTreeSet<(CharacterId, String)>>,
}

/// Where the players' picture of a character is out of date.
#[derive(Debug, Clone, Default, PartialEq)]
struct Mask {
    unseen: bool,
    /// Made a player character in secret.
    not_pc: bool,
    name: Option<Text>,
    status: Option<Status>,
}

/// A character as the players know them.
#[derive(Debug, Clone)]
pub struct Face {
    pub id: CharacterId,
    pub name: Text,
    pub status: Status,
    pub pc: bool,
}

impl Known {
    /// How the players know a character, if they know of them at all.
    pub fn face(&self, character: &Character) -> Option<Face> {
        let mask = self.masks.get(&character.id).cloned().unwrap_or_default();
        let pc = character.pc && !mask.not_pc;
        let status = mask.status.filter(|_| !pc).unwrap_or(character.status);
        let name = mask.name.unwrap_or_else(|| character.name.clone());
        (!character.hidden && !mask.unseen).then_some(Face { id: character.id, name, status, pc })
    }

    pub fn is_secret(&self, who: CharacterId, label: &str) -> bool {
        self.labels.contains(&(who, fold(label)))
    }

    fn mask(&mut self, who: CharacterId, secret: bool, change: impl FnOnce(&mut Mask)) {
        if secret || self.masks.contains_key(&who) {
            change(Rc::make_mut(&mut self.masks).entry(who).or_default());
        }
    }

    fn label(&mut self, who: CharacterId, label: &str, secret: bool) {
        if secret {
            Rc::make_mut(&mut self.labels).insert((who, fold(label)));
        } else if self.is_secret(who, label) {
            Rc::make_mut(&mut self.labels).remove(&(who, fold(label)));
        }
    }
}

impl Game {
    /// Records an event, and whether the players saw it happen.
    pub fn witness(&mut self, event: &Event, secret: bool) {
        match event {
            Event::Added { who, .. } => self.known.mask(*who, secret, |mask| mask.unseen = secret),
            // Someone who steps out of hiding is seen as they are now.
            Event::Hidden { who, hidden: false }
                if self.character(*who).is_some_and(|it| self.known.face(it).is_none()) =>
            {
                self.known.mask(*who, false, |mask| *mask = Mask::default());
            }
            Event::Pc { who, .. } => {
                let was = self.character(*who).is_some_and(|it| it.pc);
                self.known.mask(*who, secret, |mask| mask.not_pc = secret && (mask.not_pc || !was));
            }
            Event::Renamed { who, .. } => {
                let was = self.character(*who).filter(|_| secret).map(|it| it.name.clone());
                self.known.mask(*who, secret, |mask| {
                    mask.name = was.map(|was| mask.name.take().unwrap_or(was));
                });
            }
            Event::Condition { who, .. } => {
                let was = self.character(*who).filter(|_| secret).map(|it| it.status);
                self.known.mask(*who, secret, |mask| {
                    mask.status = was.map(|was| mask.status.unwrap_or(was));
                });
            }
            Event::Effect { who, effect } => self.known.label(*who, &effect.label, secret),
            Event::Shadowrun(shadowrun::Event::JobStarted(job)) => {
                self.known.label(job.who, &job.test.label, secret);
            }
            _ => {}
        }
        self.apply(event);
    }
}
