//! A pool of dice: what it is made of, and its limit (T).

use serde::{Deserialize, Serialize};

use super::{chances, edge};
use crate::rules::{
    Character, CharacterId, Difficulty, Game, Modifier, Odds, Part, PartSource, Purpose, Refusal,
    RollKind, Text, is_zero,
    ruling::Ruling,
    shadowrun::{
        EdgeUse, InherentLimit, OwnRefusal, Ratings, Trait, Warning,
        house::House,
        magic::sustaining,
        matrix::{MatrixAttribute, rigging},
        skills::{can_be_tried_untrained, has_the_astral_limit, implied_rating, linked_attribute},
    },
};

/// A pool as the GM named it.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Pool {
    pub who: Option<CharacterId>,
    pub terms: Vec<PoolTerm>,
    pub modifier: Modifier,
    pub limit: Option<Limit>,
    /// Added to whatever limit it has.
    #[serde(default, skip_serializing_if = "is_zero")]
    pub limit_change: i32,
    /// Sixes roll again, with no Edge spent, as a dice bot's `!` has it.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub explodes: bool,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum PoolTerm {
    Dice(i32),
    Trait(Text),
    Named(NamedTest),
}

/// A test of two attributes that has a name of its own, and no limit (B).
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum NamedTest {
    Composure,
    JudgeIntentions,
    Memory,
    Lifting,
}

impl NamedTest {
    pub const ALL: [Self; 4] =
        [Self::Composure, Self::JudgeIntentions, Self::Memory, Self::Lifting];

    pub fn id(self) -> &'static str {
        match self {
            Self::Composure => "composure",
            Self::JudgeIntentions => "judge intentions",
            Self::Memory => "memory",
            Self::Lifting => "lifting",
        }
    }

    pub fn attributes(self) -> [Trait; 2] {
        match self {
            Self::Composure => [Trait::Charisma, Trait::Willpower],
            Self::JudgeIntentions => [Trait::Charisma, Trait::Intuition],
            Self::Memory => [Trait::Logic, Trait::Willpower],
            Self::Lifting => [Trait::Body, Trait::Strength],
        }
    }
}

/// Where a limit comes from.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Limit {
    Given(i32),
    Accuracy(i32),
    Force(i32),
    /// A complex form's.
    Level(i32),
    Handling(i32),
    Matrix(MatrixAttribute, i32),
    Inherent(InherentLimit),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Glitch {
    None,
    #[serde(rename = "glitch")]
    Ordinary,
    Critical,
}

/// How a throw was read.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub struct Hits {
    pub pool: i32,
    pub limit: Option<(Limit, i32)>,
    /// Before the limit.
    pub scored: i32,
    pub counted: i32,
    pub glitch: Glitch,
}

impl Pool {
    pub fn of(who: CharacterId, keys: &[&str], modifier: Modifier, limit: Option<Limit>) -> Self {
        let text = |key: &str| Trait::with_id(key).map_or_else(|| key.into(), Trait::key);
        let terms = keys.iter().map(|key| PoolTerm::Trait(text(key))).collect();
        Self { who: Some(who), terms, modifier, limit, ..Self::default() }
    }

    /// Works the pool out as things stand, wounds and effects included.
    pub fn gather(&self, game: &Game, purpose: Purpose) -> Result<ReadyPool, Refusal> {
        let is_driving = self.keys().any(|key| linked_attribute(key) == Some(Trait::Reaction));
        if is_driving
            && let Some(machine) = self.who
            && let Some(rigger) = rigging::rigger_of(game, machine)
        {
            return rigging::pool(
                game,
                machine,
                &Self { who: Some(rigger.id), ..self.clone() },
                purpose,
            );
        }
        let character = self.who.map(|who| game.get(who)).transpose()?;
        let mut ready = ReadyPool::new(self.who, purpose, Vec::with_capacity(Part::USUAL_MOST));
        ready.explodes = self.explodes;
        for term in &self.terms {
            match (term, &character) {
                (PoolTerm::Dice(dice), _) => ready.parts.push(Part::new(PartSource::Base, *dice)),
                (PoolTerm::Trait(key), Some(character)) => {
                    add_trait_parts(character, key, &mut ready.parts);
                }
                (PoolTerm::Named(test), Some(character)) => {
                    ready.parts.extend(
                        test.attributes().into_iter().flat_map(|name| character.parts(name)),
                    );
                }
                (PoolTerm::Trait(_) | PoolTerm::Named(_), None) => {
                    return Err(Refusal::NeedsCharacter);
                }
            }
        }
        let own_link = |key| character.as_ref()?.sheet.extras.linked_attribute(key);
        let linked = self.keys().find_map(|key| linked_attribute(key).or_else(|| own_link(key)));
        let attribute = self.traits().find(|name| name.is_attribute());
        if let (None, Some(linked), Some(character)) = (attribute, linked, &character) {
            character.add_parts(linked, &mut ready.parts);
        }
        if let Some(character) = &character {
            let keys = self.keys().chain(self.named_test().map(|test| -> &str { test.id() }));
            ready.parts.extend(keys.flat_map(|key| character.sheet.extras.parts(key)));
        }
        ready.parts.extend(self.modifier.parts());
        let is_resistance = purpose == Purpose::Resistance
            || self.traits().any(|name| matches!(name, Trait::Soak | Trait::Drain));
        if let Some(character) = &character
            && !is_resistance
        {
            ready.parts.extend(character.penalties(purpose));
            ready.parts.extend(sustaining::penalties(game, character.id));
        }
        let has_a_skill =
            self.keys().any(|key| !Trait::with_id(key).is_some_and(Trait::is_attribute));
        let inherent = if self.keys().any(has_the_astral_limit) {
            Some(InherentLimit::Astral)
        } else if has_a_skill || !game.shadowrun.house.limits_need_a_skill {
            attribute.or(linked).and_then(Trait::limit)
        } else {
            None
        };
        ready.limit = match (self.limit.or(inherent.map(Limit::Inherent)), &character) {
            (None, _) => None,
            (
                Some(
                    cap @ (Limit::Given(most)
                    | Limit::Accuracy(most)
                    | Limit::Force(most)
                    | Limit::Level(most)
                    | Limit::Handling(most)
                    | Limit::Matrix(_, most)),
                ),
                _,
            ) => Some((cap, most.max(1))),
            (Some(cap @ Limit::Inherent(inherent)), Some(character)) => {
                Some((cap, character.limit(inherent)))
            }
            (Some(Limit::Inherent(_)), None) => return Err(Refusal::NeedsCharacter),
        };
        if is_driving && let Some(driver) = &character {
            rigging::drive(game, driver, &mut ready, self.limit.is_some());
        }
        if self.limit_change != 0 {
            let (_, most) = ready.limit.ok_or(OwnRefusal::NoLimitToChange)?;
            let most = (most + self.limit_change).max(1);
            ready.limit = Some((Limit::Given(most), most));
        }
        Ok(ready)
    }

    pub fn named_test(&self) -> Option<NamedTest> {
        self.terms
            .iter()
            .find_map(|term| if let PoolTerm::Named(test) = term { Some(*test) } else { None })
    }

    /// The built-in traits among its terms.
    pub(super) fn traits(&self) -> impl Iterator<Item = Trait> {
        self.keys().filter_map(Trait::with_id)
    }

    pub fn keys(&self) -> impl Iterator<Item = &str> {
        self.terms
            .iter()
            .filter_map(|term| if let PoolTerm::Trait(key) = term { Some(&**key) } else { None })
    }
}

/// A skill that is not on the sheet, by itself or by its group, counts -1 (B).
pub(super) fn add_trait_parts(character: &Character, key: &Text, parts: &mut Vec<Part>) {
    let written = character.sheet.key(key);
    if written.is_none() && linked_attribute(key).is_some() {
        return parts.push(match implied_rating(&character.sheet, key) {
            Some(rating) => Part::named(key.clone(), rating.number()),
            None => Part::new(PartSource::Untrained(key.clone()), -1),
        });
    }
    let key = written.unwrap_or(key);
    match Trait::with_id(key) {
        Some(name) => character.add_parts(name, parts),
        None => parts.push(Part::named(key.clone(), character.sheet.number(key).unwrap_or(0))),
    }
}

/// A pool that is ready to throw.
#[derive(Debug, Clone)]
#[expect(clippy::struct_excessive_bools, reason = "each can hold with any other")]
pub struct ReadyPool {
    pub who: Option<CharacterId>,
    /// Whoever throws it and spends Edge on it, if it is their machine's.
    pub rigger: Option<CharacterId>,
    pub patient: Option<CharacterId>,
    pub purpose: Purpose,
    pub parts: Vec<Part>,
    pub limit: Option<(Limit, i32)>,
    pub explodes: bool,
    /// Edge was spent on it before the roll.
    pub is_pushed: bool,
    /// The pool is not thrown: every four dice are a hit (B).
    pub is_bought: bool,
    /// A player is asked for it, though it falls due on the clock.
    pub is_asked_for: bool,
}

impl ReadyPool {
    /// With no limit and no wound penalty, as for soak, drain and recovery (B).
    pub fn new(who: Option<CharacterId>, purpose: Purpose, parts: Vec<Part>) -> Self {
        Self {
            who,
            rigger: None,
            patient: None,
            purpose,
            parts,
            limit: None,
            explodes: false,
            is_pushed: false,
            is_bought: false,
            is_asked_for: false,
        }
    }

    pub fn thrower(&self) -> Option<CharacterId> {
        self.rigger.or(self.who)
    }

    pub fn dice(&self) -> i32 {
        Part::sum(&self.parts).max(0)
    }

    /// Warns if the pool defaults on a skill that cannot be tried untrained.
    pub fn warn_if_untrained(&self, ruling: &mut Ruling) {
        for part in &self.parts {
            if let (PartSource::Untrained(skill), Some(who)) = (&part.source, self.thrower())
                && !can_be_tried_untrained(skill)
            {
                ruling.warn(who, Warning::NeedsTraining { skill: skill.clone() });
            }
        }
    }

    pub fn bought_hits(&self) -> i32 {
        self.dice() / 4
    }

    /// Odds with all but the outcomes filled in.
    pub fn odds(
        &self,
        kind: RollKind,
        other: Option<CharacterId>,
        bar: Difficulty,
        house: House,
    ) -> Odds {
        let limit = self.limit.map(|(_, limit)| limit);
        let glitch =
            Some(if self.is_bought { (0.0, 0.0) } else { chances::glitches(self.dice(), house) });
        Odds {
            parties: (self.who, other),
            limit,
            bar,
            glitch,
            ..Odds::new(kind, self.parts.clone())
        }
    }

    /// Push the Limit: Edge in dice, sixes roll again, and no limit (B).
    pub fn push(&mut self, ruling: &mut Ruling) -> Result<(), Refusal> {
        let who = self.thrower().ok_or(Refusal::NeedsCharacter)?;
        edge::spend(ruling, who, EdgeUse::Push)?;
        self.parts.push(ruling.game.get(who)?.part(Trait::Edge));
        self.limit = None;
        self.explodes = true;
        self.is_pushed = true;
        Ok(())
    }
}
