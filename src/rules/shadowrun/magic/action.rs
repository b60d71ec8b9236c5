//! The actions of magic, and which rule decides each.

use serde::{Deserialize, Serialize};
use strum::VariantNames;

use super::{counterspelling, sustaining};
use crate::rules::{
    CharacterId, Odds, Refusal, Text,
    ruling::Ruling,
    shadowrun::{BareCast, Casting, Spell, Summoning},
};

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, VariantNames)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Action {
    Cast(BareCast),
    CastSpell(Casting),
    Summon(Summoning),
    /// Stops sustaining a spell, or with none named every spell.
    Release {
        who: CharacterId,
        spell: Option<Text>,
        on: Option<CharacterId>,
    },
    Counter {
        who: CharacterId,
        dice: i32,
        those: Vec<CharacterId>,
    },
    Learn {
        who: CharacterId,
        spell: Spell,
    },
}

pub fn decide(ruling: &mut Ruling, action: &Action) -> Result<(), Refusal> {
    match *action {
        Action::Cast(ref cast) => cast.decide(ruling),
        Action::Learn { who, ref spell } => spell.teach(ruling, who),
        Action::CastSpell(ref casting) => casting.decide(ruling),
        Action::Release { who, ref spell, on } => {
            sustaining::release(ruling, who, spell.as_ref(), on)
        }
        Action::Counter { who, dice, ref those } => counterspelling::lend(ruling, who, dice, those),
        Action::Summon(ref summoning) => summoning.decide(ruling),
    }
}

pub fn odds(ruling: &mut Ruling, action: &Action) -> Result<Odds, Refusal> {
    match *action {
        Action::Cast(ref cast) => cast.odds(ruling),
        Action::CastSpell(ref casting) => casting.odds(ruling),
        Action::Summon(ref summoning) => summoning.odds(ruling),
        Action::Release { .. } | Action::Counter { .. } | Action::Learn { .. } => {
            Err(Refusal::NoOdds)
        }
    }
}
