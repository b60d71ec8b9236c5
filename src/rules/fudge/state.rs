//! What a FUDGE game remembers, and how its events change that.

use std::{collections::BTreeMap, sync::Arc};

use super::{Event, Herb, Severity, house::House, wounds::WoundTrack};
use crate::rules::{CharacterId, Moment, Text, text::same};

#[derive(Debug, Clone, PartialEq)]
pub struct State {
    pub(super) house: House,
    pub herbs: Arc<Vec<Herb>>,
    /// The skills that nobody has without learning them.
    pub hard: Arc<Vec<Text>>,
    pub(super) tracks: Arc<BTreeMap<CharacterId, WoundTrack>>,
    /// Whom each character is fighting hand to hand, and whether with a long weapon.
    pub(super) targets: Arc<BTreeMap<CharacterId, (CharacterId, bool)>>,
    fatigue: Arc<BTreeMap<CharacterId, Fatigue>>,
}

#[derive(Debug, Clone, Copy, Default, PartialEq)]
struct Fatigue {
    rounds: i32,
    rested: Option<Moment>,
}

impl Default for State {
    fn default() -> Self {
        let (tracks, targets, fatigue) = Default::default();
        Self {
            house: House::default(),
            herbs: vec![Herb::forest()].into(),
            hard: Arc::default(),
            tracks,
            targets,
            fatigue,
        }
    }
}

impl State {
    pub(super) fn track(&self, who: CharacterId) -> WoundTrack {
        self.tracks.get(&who).cloned().unwrap_or_default()
    }

    /// The count at each level, scratches first.
    pub fn wounds(&self, who: CharacterId) -> [i32; 5] {
        self.tracks.get(&who).map(WoundTrack::counts).unwrap_or_default()
    }

    /// Rounds fought since the last full rest.
    pub fn fatigue(&self, who: CharacterId, now: Moment) -> i32 {
        let tired = self
            .fatigue
            .get(&who)
            .filter(|fatigue| fatigue.rested.is_none_or(|rested| now < rested));
        tired.map_or(0, |fatigue| fatigue.rounds)
    }

    pub(super) fn is_hard(&self, skill: &str) -> bool {
        self.hard.iter().any(|hard| same(hard, skill))
    }

    /// The least damage that makes such a wound.
    pub fn least_damage(&self, severity: Severity) -> i32 {
        self.house.wound_table[severity as usize]
    }

    pub(in crate::rules) fn forget(&mut self, who: CharacterId) {
        Arc::make_mut(&mut self.tracks).remove(&who);
        Arc::make_mut(&mut self.fatigue).remove(&who);
        self.untarget(&[who]);
    }

    fn untarget(&mut self, those: &[CharacterId]) {
        Arc::make_mut(&mut self.targets)
            .retain(|who, (target, _)| !those.contains(who) && !those.contains(target));
    }

    pub(in crate::rules) fn apply(&mut self, event: &Event) {
        match event {
            Event::Wounds { who, track } => {
                _ = Arc::make_mut(&mut self.tracks).insert(*who, track.clone());
            }
            Event::Treating { .. } => {}
            Event::Herb(herb) => {
                let herbs = Arc::make_mut(&mut self.herbs);
                match herbs.iter_mut().find(|old| same(&old.name, &herb.name)) {
                    Some(old) => *old = herb.clone(),
                    None => herbs.push(herb.clone()),
                }
            }
            Event::Engaged { who, target, long } => {
                Arc::make_mut(&mut self.targets).insert(*who, (*target, *long));
            }
            Event::Disengaged(who) => self.untarget(&[*who]),
            Event::Fought { those, at } => {
                for &who in those {
                    let rounds = self.fatigue(who, *at).saturating_add(1);
                    Arc::make_mut(&mut self.fatigue).insert(who, Fatigue { rounds, rested: None });
                }
            }
            &Event::Tired { who, rounds, rested } => {
                Arc::make_mut(&mut self.fatigue).insert(who, Fatigue { rounds, rested });
            }
            Event::Hard(skills) => {
                for skill in skills {
                    if !self.is_hard(skill) {
                        Arc::make_mut(&mut self.hard).push(skill.clone());
                    }
                }
            }
            Event::StoodDown { those, rested } => {
                self.untarget(those);
                for who in those {
                    if let Some(fatigue) = Arc::make_mut(&mut self.fatigue).get_mut(who) {
                        fatigue.rested.get_or_insert(*rested);
                    }
                }
            }
        }
    }
}
