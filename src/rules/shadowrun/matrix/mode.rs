//! The world that someone acts in, which sets their initiative (B).

use serde::{Deserialize, Serialize};

use super::{harm, link};
use crate::rules::{
    Character, CharacterId, Effect, Event, Part, PartSource, Refusal,
    characters::effect,
    ruling::Ruling,
    shadowrun::{OwnRefusal, Ratings, Trait, Warning},
};

/// Every mode but `Physical` is stored as an effect, so it shows, clears and stays secret as effects do.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Mode {
    Physical,
    Astral,
    ColdSim,
    HotSim,
}

impl Mode {
    pub const ALL: [Self; 4] = [Self::Physical, Self::Astral, Self::ColdSim, Self::HotSim];

    pub(in crate::rules::shadowrun) const ASTRAL_DICE: i32 = 3;

    /// The label of the mode's effect.
    pub fn id(self) -> &'static str {
        match self {
            Self::Physical => "physical",
            Self::Astral => "astral",
            Self::ColdSim => "cold-sim",
            Self::HotSim => "hot-sim",
        }
    }

    pub(in crate::rules::shadowrun) fn of(character: &Character) -> Self {
        let is_in = |mode: &Self| character.ruled_effect(mode.id()).is_some();
        Self::ALL.into_iter().find(is_in).unwrap_or(Self::Physical)
    }

    pub fn is_vr(self) -> bool {
        matches!(self, Self::ColdSim | Self::HotSim)
    }

    /// Dice that a roll has for being made in this mode.
    pub(super) fn part(self, dice: i32) -> Part {
        Part::new(PartSource::Effect(self.id().into()), dice)
    }

    /// The traits and the dice that take the place of the body's own initiative.
    pub(in crate::rules::shadowrun) fn initiative(self) -> Option<([Trait; 2], i32)> {
        match self {
            Self::Physical => None,
            Self::Astral => Some(([Trait::Intuition, Trait::Intuition], Self::ASTRAL_DICE)),
            Self::ColdSim => Some(([Trait::DataProcessing, Trait::Intuition], 3)),
            Self::HotSim => Some(([Trait::DataProcessing, Trait::Intuition], 4)),
        }
    }

    pub(in crate::rules::shadowrun) fn enter(
        self,
        ruling: &mut Ruling,
        who: CharacterId,
    ) -> Result<(), Refusal> {
        let character = ruling.living(who)?;
        let old = Self::of(&character);
        if old == self {
            ruling.warn(who, Warning::InThatMode);
            return Ok(());
        }
        let name = character.name.clone();
        if link::is_locked(&character) {
            return Err(OwnRefusal::LinkLocked(name).into());
        }
        if self.is_vr() && !character.has(Trait::DataProcessing) {
            return Err(OwnRefusal::NoDataProcessing(name).into());
        }
        if self.is_vr() && harm::is_bricked(&ruling.game, &character) {
            return Err(OwnRefusal::Bricked(name).into());
        }
        self.switch(ruling, &character)
    }

    /// The same for someone who has no say in it.
    pub(super) fn switch(self, ruling: &mut Ruling, character: &Character) -> Result<(), Refusal> {
        let (who, old) = (character.id, Self::of(character));
        // Both are one change, so that only the difference in dice is rolled.
        let mut events = vec![];
        if old != Self::Physical {
            events.push(Effect::ruled(old.id(), None).ending(who));
        }
        if self != Self::Physical {
            events.push(Event::Effect { who, effect: Effect::ruled(self.id(), None) });
        }
        let cause = if self == Self::Physical { old } else { self };
        effect::change(ruling, who, &cause.id().into(), events)
    }
}
