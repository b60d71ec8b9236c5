//! Drugs, and the crash that follows each (B).

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::{healing, monitor};
use crate::rules::{
    Boost, CharacterId, Contest, Damage, DiceKind, Effect, Event, Part, PartSource, Purpose,
    Refusal, Status, TimeSpan, Track, Until,
    characters::effect,
    ruling::Ruling,
    shadowrun::{Ratings, RollKind, Sequel, Trait, Warning},
    time::clock,
};

/// The Stun that follows cram or kamikaze.
const HARD_CRASH: i32 = 6;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Drug {
    Jazz,
    Cram,
    Kamikaze,
    /// A stim patch of this rating.
    StimPatch(i32),
}

/// What a drug costs when it wears off.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Crash {
    pub drug: Drug,
    pub stun: i32,
    /// How long the after-effect lasts, if there is one.
    pub lasts: Option<TimeSpan>,
}

pub(in crate::rules::shadowrun) fn boost(
    traits: &[(Trait, i32)],
    initiative_dice: i32,
) -> Arc<Boost> {
    let traits = traits.iter().map(|&(name, by)| (name.key(), by)).collect();
    Arc::new(Boost { traits, initiative_dice })
}

impl Drug {
    /// The label of its effect.
    pub fn id(self) -> &'static str {
        match self {
            Self::Jazz => "jazz",
            Self::Cram => "cram",
            Self::Kamikaze => "kamikaze",
            Self::StimPatch(_) => "stim-patch",
        }
    }

    fn boost(self) -> Option<Arc<Boost>> {
        match self {
            Self::Jazz => Some(boost(&[(Trait::Reaction, 1), (Trait::PhysicalLimit, 1)], 2)),
            Self::Cram => Some(boost(&[(Trait::Reaction, 1)], 1)),
            Self::Kamikaze => Some(boost(
                &[
                    (Trait::Body, 1),
                    (Trait::Agility, 1),
                    (Trait::Willpower, 1),
                    (Trait::Strength, 2),
                    (Trait::PhysicalLimit, 2),
                    (Trait::PainTolerance, 3),
                ],
                2,
            )),
            Self::StimPatch(_) => None,
        }
    }

    fn duration(self, ruling: &mut Ruling, who: CharacterId) -> Result<TimeSpan, Refusal> {
        Ok(match self {
            Self::Jazz | Self::Kamikaze => {
                let die = DiceKind::Sum { count: 1, sides: 6 };
                let roll = ruling.roll_sum(Some(who), Purpose::Duration, die, vec![])?;
                let minutes = 10 * roll.number().max(1);
                ruling.emit(Contest::unopposed(RollKind::Duration.into(), Some(who), roll));
                TimeSpan::MINUTE * minutes
            }
            Self::Cram => {
                TimeSpan::HOUR * (12 - ruling.game.get(who)?.unboosted(Trait::Body)).max(1)
            }
            Self::StimPatch(rating) => TimeSpan::MINUTE * (10 * rating),
        })
    }

    fn crash(self, duration: TimeSpan) -> Crash {
        let (stun, lasts) = match self {
            Self::Jazz => (0, Some(duration)),
            Self::Cram => (HARD_CRASH, None),
            Self::Kamikaze => (HARD_CRASH, Some(duration)),
            Self::StimPatch(rating) => (rating + 1, None),
        };
        Crash { drug: self, stun, lasts }
    }

    /// A second dose gives nothing more. It starts the time again, and the crashes add up (D).
    pub(in crate::rules::shadowrun) fn take(
        self,
        ruling: &mut Ruling,
        who: CharacterId,
    ) -> Result<(), Refusal> {
        let taker = healing::living_flesh(ruling, who)?;
        let duration = self.duration(ruling, who)?;
        let mut crash = self.crash(duration);
        if let Some(Sequel::Crash(earlier)) =
            taker.ruled_effect(self.id()).and_then(|dose| dose.sequel)
        {
            ruling.warn(who, Warning::SecondDose);
            crash.stun = crash.stun.saturating_add(earlier.stun);
        }
        let until = Until::Clock(clock::after(&ruling.game, duration)?);
        let dose = Effect {
            boost: self.boost(),
            sequel: Some(Sequel::Crash(crash)),
            ..Effect::ruled(self.id(), Some(until))
        };
        effect::put(ruling, who, dose)?;
        if let Self::StimPatch(rating) = self {
            healing::warn_if_nothing_to_relieve(ruling, &taker, Track::Stun);
            healing::relieve(ruling, who, rating, Track::Stun)?;
        }
        Ok(())
    }
}

impl Crash {
    pub fn label(self) -> String {
        format!("{} crash", self.drug.id())
    }

    fn after_effect(self, until: Until) -> Effect {
        let mut effect = Effect::ruled(&self.label(), Some(until));
        if self.drug == Drug::Kamikaze {
            let losses = [
                (Trait::Reaction, -1),
                (Trait::Willpower, -1),
                (Trait::PhysicalLimit, -2),
                (Trait::MentalLimit, -2),
                (Trait::SocialLimit, -2),
            ];
            effect.boost = Some(boost(&losses, 0));
        } else {
            effect.modifier = -2;
        }
        effect
    }

    pub(in crate::rules::shadowrun) fn come(
        self,
        ruling: &mut Ruling,
        who: CharacterId,
    ) -> Result<(), Refusal> {
        if ruling.game.get(who)?.status == Status::Dead {
            return Ok(());
        }
        if let Some(span) = self.lasts {
            effect::put(ruling, who, self.after_effect(Until::Clock(ruling.game.now + span)))?;
        }
        if self.stun > 0 {
            let parts =
                vec![Part::new(PartSource::Effect(self.label().as_str().into()), self.stun)];
            ruling.emit(Event::Damage(Damage {
                total: self.stun,
                ..Damage::new(who, parts, Track::Stun)
            }));
            monitor::hurt(ruling, who, self.stun, Track::Stun)?;
        }
        Ok(())
    }
}
