//! Effects: a label, perhaps a modifier, perhaps an end.

use std::sync::Arc;

use rpds::RedBlackTreeMapSync;
use serde::{Deserialize, Serialize};

use crate::rules::{
    Character, CharacterId, Event, Game, Lasting, Moment, Refusal, Text, TimeSpan, ruling::Ruling,
    shadowrun::Sequel, text::fold, time::clock,
};

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Effect {
    pub label: Text,
    pub modifier: i32,
    pub on: Option<Scope>,
    pub until: Option<Until>,
    /// The rules laid it, and give its label a meaning.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub by_the_rules: bool,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub boost: Option<Arc<Boost>>,
    /// What follows when the clock ends it. Nothing follows if it is cleared.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub sequel: Option<Sequel>,
}

/// How an effect changes what traits count as. The sheet stays as it is.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Boost {
    pub traits: Vec<(Text, i32)>,
    pub initiative_dice: i32,
}

/// The only rolls that an effect touches.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Scope {
    Attack,
    Defence,
    /// Anything but defence.
    Actions,
}

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Until {
    Clock(Moment),
    /// When `of` gets the turn in that round, or else when the round or the fight ends.
    Turn {
        round: i32,
        of: Option<CharacterId>,
    },
}

impl Until {
    pub(in crate::rules) fn a_round_later(self) -> Self {
        match self {
            Self::Clock(at) => Self::Clock(at + TimeSpan::ROUND),
            Self::Turn { round, of } => Self::Turn { round: round.saturating_add(1), of },
        }
    }
}

impl Character {
    /// An effect that the GM laid under the same name is only a label, and is not found.
    pub(in crate::rules) fn ruled_effect(&self, label: &str) -> Option<&Effect> {
        if self.effects.ruled == 0 {
            return None;
        }
        self.effects.get(label, true)
    }
}

impl Effect {
    /// An effect that the rules lay, with no modifier yet.
    pub(in crate::rules) fn ruled(label: &str, until: Option<Until>) -> Self {
        Self { label: label.into(), until, by_the_rules: true, ..Self::default() }
    }

    /// The event that takes it off its bearer.
    pub(in crate::rules) fn ending(&self, who: CharacterId) -> Event {
        Event::EffectEnded { who, label: self.label.clone(), by_the_rules: Some(self.by_the_rules) }
    }

    fn ends_by_the_turn(&self) -> bool {
        matches!(self.until, Some(Until::Turn { .. }))
    }

    pub fn ends_at(&self) -> Option<Moment> {
        if let Some(Until::Clock(at)) = self.until { Some(at) } else { None }
    }
}

/// A character's effects, in the order they were laid. A copy shares them with the original, and
/// one is found by its label, so a long list costs no more to open than a long log.
#[derive(Debug, Clone, Default, PartialEq)]
pub struct Effects {
    in_order: RedBlackTreeMapSync<u64, Effect>,
    /// The keys of `in_order`, by folded label and by whether the rules laid the effect. A label of the
    /// GM's is only a label, so it never takes the place of a drug, a spell or a mode.
    places: RedBlackTreeMapSync<(String, bool), u64>,
    /// How many of them the rules laid, and how many end by the turn. Both are asked after at every
    /// turn and every roll, and most often there are none.
    ruled: usize,
    by_the_turn: usize,
}

impl Effects {
    pub fn iter(&self) -> impl Iterator<Item = &Effect> {
        self.in_order.values()
    }

    /// Whether any effect boosts a trait. Only effects that the rules lay can.
    pub(in crate::rules) fn has_any_boost(&self) -> bool {
        self.ruled > 0 && self.iter().any(|effect| effect.boost.is_some())
    }

    pub fn is_empty(&self) -> bool {
        self.places.is_empty()
    }

    pub(in crate::rules) fn get(&self, label: &str, by_the_rules: bool) -> Option<&Effect> {
        // Most characters have none, and the turn order asks this of everyone.
        if self.is_empty() {
            return None;
        }
        self.in_order.get(self.places.get(&(fold(label), by_the_rules))?)
    }

    /// It goes last, and replaces any that the same hand laid with the same label.
    pub(in crate::rules) fn lay(&mut self, effect: Effect) {
        self.end(&effect.label, effect.by_the_rules);
        let place = self.in_order.last().map_or(0, |(last, _)| last + 1);
        self.ruled += usize::from(effect.by_the_rules);
        self.by_the_turn += usize::from(effect.ends_by_the_turn());
        self.places.insert_mut((fold(&effect.label), effect.by_the_rules), place);
        self.in_order.insert_mut(place, effect);
    }

    /// Ends the rules' effect with a label, or the GM's, or with `None` both.
    pub(in crate::rules) fn end_either(&mut self, label: &str, by_the_rules: Option<bool>) {
        self.end(label, by_the_rules.unwrap_or(true));
        self.end(label, by_the_rules.unwrap_or(false));
    }

    fn end(&mut self, label: &str, by_the_rules: bool) {
        let key = (fold(label), by_the_rules);
        if let Some(place) = self.places.get(&key)
            && let Some(effect) = self.in_order.get(place)
        {
            self.ruled -= usize::from(effect.by_the_rules);
            self.by_the_turn -= usize::from(effect.ends_by_the_turn());
            self.in_order.remove_mut(place);
            self.places.remove_mut(&key);
        }
    }
}

/// When an effect ends that begins now. In a fight, rounds end at the same point of the order.
pub(in crate::rules) fn end_of(game: &Game, lasts: Lasting) -> Result<Until, Refusal> {
    match (lasts, &game.fight) {
        (Lasting::Rounds(rounds), Some(fight)) => {
            Ok(Until::Turn { round: fight.round.saturating_add(rounds), of: fight.turn })
        }
        (Lasting::Rounds(_) | Lasting::Time(_), _) => {
            clock::after(game, lasts.span()).map(Until::Clock)
        }
    }
}

pub(in crate::rules) fn lay(
    ruling: &mut Ruling,
    who: CharacterId,
    label: &Text,
    modifier: i32,
    on: Option<Scope>,
    lasts: Option<Lasting>,
) -> Result<(), Refusal> {
    label.check_as_name()?;
    ruling.living(who)?;
    let until = lasts.map(|lasts| end_of(&ruling.game, lasts)).transpose()?;
    put(ruling, who, Effect { label: label.clone(), modifier, on, until, ..Effect::default() })
}

/// Leaves a lasting mark on a sheet, such as `prone`.
pub(in crate::rules) fn mark(ruling: &mut Ruling, who: CharacterId, label: &str) {
    let effect = Effect { label: label.into(), ..Effect::default() };
    ruling.emit(Event::Effect { who, effect });
}

/// Of two effects with the label, the GM's own goes first.
pub(in crate::rules) fn clear(
    ruling: &mut Ruling,
    who: CharacterId,
    label: &Text,
) -> Result<(), Refusal> {
    let bearer = ruling.game.get(who)?;
    let labelled = bearer.effects.iter().filter(|effect| effect.label == *label);
    let effect = labelled.min_by_key(|effect| effect.by_the_rules);
    end(ruling, who, effect.ok_or_else(|| Refusal::NoSuch { name: label.clone() })?)
}

/// Changes someone's effects, and then lets the system follow up what that did to them. `label`
/// names the cause.
pub(in crate::rules) fn change(
    ruling: &mut Ruling,
    who: CharacterId,
    label: &Text,
    events: impl IntoIterator<Item = Event>,
) -> Result<(), Refusal> {
    let before = ruling.game.get(who)?;
    for event in events {
        ruling.emit(event);
    }
    ruling.game.system.rules().effects_changed(ruling, &before, label)
}

/// Lays an effect, in place of any other with its label.
pub(in crate::rules) fn put(
    ruling: &mut Ruling,
    who: CharacterId,
    effect: Effect,
) -> Result<(), Refusal> {
    change(ruling, who, &effect.label.clone(), [Event::Effect { who, effect }])
}

pub(in crate::rules) fn end(
    ruling: &mut Ruling,
    who: CharacterId,
    effect: &Effect,
) -> Result<(), Refusal> {
    change(ruling, who, &effect.label, [effect.ending(who)])
}

pub(in crate::rules) fn end_with_turn(ruling: &mut Ruling, active: CharacterId, present: i32) {
    end_where(
        ruling,
        |until| matches!(until, Until::Turn { round, of } if round <= present && of == Some(active)),
    );
}

pub(in crate::rules) fn end_with_round(ruling: &mut Ruling, finished: i32) {
    end_where(ruling, |until| matches!(until, Until::Turn { round, .. } if round <= finished));
}

/// Ends one of those whose time has come. Its sequel may change which others are left to end.
pub(in crate::rules) fn end_on_the_clock(
    ruling: &mut Ruling,
    who: CharacterId,
) -> Result<(), Refusal> {
    let now = ruling.game.now;
    let bearer = ruling.game.get(who)?;
    let is_over = |effect: &&Effect| effect.ends_at().is_some_and(|at| at <= now);
    let Some(effect) = bearer.effects.iter().find(is_over) else { return Ok(()) };
    end(ruling, who, effect)?;
    effect.sequel.map_or(Ok(()), |sequel| sequel.follow(ruling, who))
}

fn end_where(ruling: &mut Ruling, is_over: impl Fn(Until) -> bool) {
    let mut ended = vec![];
    for bearer in ruling.game.characters.iter().filter(|bearer| bearer.effects.by_the_turn > 0) {
        let over = bearer.effects.iter().filter(|effect| effect.until.is_some_and(&is_over));
        ended.extend(over.map(|effect| effect.ending(bearer.id)));
    }
    for event in ended {
        ruling.emit(event);
    }
}
