//! The events of the Matrix, and the state that they change. An event, with whatever it carries,
//! is part of the session file's format.

use std::{collections::BTreeMap, sync::Arc};

use serde::{Deserialize, Serialize};
use strum::VariantNames;

use crate::rules::{
    CharacterId,
    shadowrun::{CONVERGENCE, Overwatch},
};

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, VariantNames)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Event {
    Overwatch {
        who: CharacterId,
        overwatch: Overwatch,
    },
    /// How many marks `who` now holds on the other.
    Marks {
        who: CharacterId,
        on: CharacterId,
        count: i32,
    },
    /// How full their Matrix track now is.
    MatrixBoxes {
        who: CharacterId,
        filled: i32,
        size: i32,
    },
    Launched {
        who: CharacterId,
        host: CharacterId,
    },
    /// Who holds their link. Whether it is held at all is told by an effect.
    Locked {
        who: CharacterId,
        by: CharacterId,
    },
    Rebooted(CharacterId),
    Jumped {
        who: CharacterId,
        into: Option<CharacterId>,
    },
}

impl Event {
    pub fn is_convergence(&self) -> bool {
        matches!(self, Self::Overwatch { overwatch, .. } if overwatch.score == CONVERGENCE)
    }

    pub(in crate::rules) fn parties(&self) -> (CharacterId, Option<CharacterId>) {
        match *self {
            Self::Overwatch { who, .. } | Self::MatrixBoxes { who, .. } | Self::Rebooted(who) => {
                (who, None)
            }
            Self::Marks { who, on: other, .. }
            | Self::Launched { who, host: other }
            | Self::Locked { who, by: other } => (who, Some(other)),
            Self::Jumped { who, into } => (who, into),
        }
    }
}

/// Few games have any, so it is all behind one pointer and a copy of the game costs nothing for it.
#[derive(Debug, Clone, Default, PartialEq)]
pub struct State(Arc<Maps>);

#[derive(Debug, Clone, Default, PartialEq)]
struct Maps {
    overwatches: BTreeMap<CharacterId, Overwatch>,
    /// By holder and target. None is nought.
    marks: BTreeMap<(CharacterId, CharacterId), i32>,
    boxes: BTreeMap<CharacterId, i32>,
    /// Each IC's host.
    hosts: BTreeMap<CharacterId, CharacterId>,
    lockers: BTreeMap<CharacterId, CharacterId>,
    /// Each rigger's machine.
    machines: BTreeMap<CharacterId, CharacterId>,
}

impl State {
    /// Whether there is nothing in it of any hack.
    pub fn is_unused(&self) -> bool {
        self.0.overwatches.is_empty() && self.0.marks.is_empty() && self.0.hosts.is_empty()
    }

    pub fn overwatch(&self, who: CharacterId) -> Overwatch {
        self.0.overwatches.get(&who).copied().unwrap_or_default()
    }

    /// The filled boxes of their Matrix track.
    pub fn damage(&self, who: CharacterId) -> i32 {
        self.0.boxes.get(&who).copied().unwrap_or(0)
    }

    pub fn host_of(&self, ice: CharacterId) -> Option<CharacterId> {
        self.0.hosts.get(&ice).copied()
    }

    /// Whose marks they use: an IC's are its host's.
    pub(super) fn holder(&self, who: CharacterId) -> CharacterId {
        self.host_of(who).unwrap_or(who)
    }

    pub fn marks(&self, who: CharacterId, on: CharacterId) -> i32 {
        self.0.marks.get(&(self.holder(who), on)).copied().unwrap_or(0)
    }

    /// Each holder, with a target and the marks on it.
    pub fn all_marks(&self) -> impl Iterator<Item = (CharacterId, CharacterId, i32)> {
        self.0.marks.iter().map(|(&(holder, target), &count)| (holder, target, count))
    }

    /// Each target, with the marks on it.
    pub fn marks_held_by(&self, who: CharacterId) -> impl Iterator<Item = (CharacterId, i32)> {
        let holder = self.holder(who);
        let own = self.all_marks().filter(move |&(its_holder, ..)| its_holder == holder);
        own.map(|(_, target, count)| (target, count))
    }

    pub(super) fn locker_of(&self, who: CharacterId) -> Option<CharacterId> {
        self.0.lockers.get(&who).copied()
    }

    /// The machine that a rigger has jumped into.
    pub fn machine_of(&self, rigger: CharacterId) -> Option<CharacterId> {
        self.0.machines.get(&rigger).copied()
    }

    /// Whoever has jumped into a machine, awake or not.
    pub fn rigger_in(&self, machine: CharacterId) -> Option<CharacterId> {
        self.0.machines.iter().find(|&(_, &theirs)| theirs == machine).map(|(&rigger, _)| rigger)
    }

    pub(in crate::rules) fn forget(&mut self, who: CharacterId) {
        let maps = Arc::make_mut(&mut self.0);
        maps.overwatches.remove(&who);
        maps.boxes.remove(&who);
        maps.marks.retain(|&(holder, target), _| holder != who && target != who);
        for pairs in [&mut maps.hosts, &mut maps.lockers, &mut maps.machines] {
            pairs.retain(|&one, &mut other| one != who && other != who);
        }
    }

    pub(in crate::rules) fn apply(&mut self, event: &Event) {
        let maps = Arc::make_mut(&mut self.0);
        match *event {
            Event::Overwatch { who, overwatch } => _ = maps.overwatches.insert(who, overwatch),
            Event::Marks { who, on, count: 0 } => _ = maps.marks.remove(&(who, on)),
            Event::Marks { who, on, count } => _ = maps.marks.insert((who, on), count),
            Event::MatrixBoxes { who, filled, size } => {
                maps.boxes.insert(who, filled);
                // A bricked device is off the Matrix, so it holds no marks and nothing converges on it.
                if filled >= size {
                    maps.overwatches.remove(&who);
                    maps.marks.retain(|&(holder, _), _| holder != who);
                }
            }
            Event::Launched { who, host } => _ = maps.hosts.insert(who, host),
            Event::Locked { who, by } => _ = maps.lockers.insert(who, by),
            Event::Rebooted(who) => {
                maps.overwatches.remove(&who);
                maps.marks.retain(|&(holder, target), _| holder != who && target != who);
            }
            Event::Jumped { who, into: Some(machine) } => _ = maps.machines.insert(who, machine),
            Event::Jumped { who, into: None } => _ = maps.machines.remove(&who),
        }
    }
}
