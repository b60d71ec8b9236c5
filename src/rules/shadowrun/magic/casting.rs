//! A spell, from the roll through what it does to its drain (B).

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::{
    combat_spell::Strike,
    drain::{self, Drain},
    spell::Spell,
    support_spell::Support,
};
use crate::rules::{
    Character, CharacterId, Hex, Modifier, Odds, Purpose, Refusal, Text,
    characters::stage::come_into_the_open,
    ruling::Ruling,
    shadowrun::{
        Cover, Limit, Opposition, OwnRefusal, Pool, RollKind, Trait,
        dice_tests::{
            pool::ReadyPool,
            success_test::{Obstacle, ReadyTest, gather_for_actor},
        },
    },
};

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Casting {
    pub who: CharacterId,
    pub spell: Text,
    pub force: i32,
    pub targets: Vec<CharacterId>,
    /// The centre of an area, if that is not its first target.
    pub at: Option<Hex>,
    pub modifier: Modifier,
    /// A modifier to drain that the GM gave, in place of the spell's own.
    pub drain: Option<i32>,
    pub edge: bool,
    /// What resists a spell that has no rule of its own.
    pub against: Option<Opposition>,
    /// Cover, being unaware and the defence modifier count only against an indirect spell at one target.
    pub cover: Cover,
    pub unaware: bool,
    pub defence_modifier: Modifier,
    /// The reagents that are spent, which are then the limit in place of the Force.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub reagents: Option<i32>,
}

/// A casting, with its caster and its spell looked up.
pub(super) struct Attempt<'a> {
    pub casting: &'a Casting,
    pub caster: Arc<Character>,
    pub spell: Spell,
}

impl Attempt<'_> {
    /// The caster's roll.
    pub fn test(
        &self,
        ruling: &mut Ruling,
        other: Option<CharacterId>,
        obstacle: Obstacle,
    ) -> Result<ReadyTest, Refusal> {
        let Casting { who, force, edge, reagents, .. } = *self.casting;
        let is_combat = self.spell.combat().is_some();
        let pool = Pool::of(
            who,
            &[Trait::Spellcasting.id()],
            self.casting.modifier.clone(),
            Some(reagents.map_or(Limit::Force(force), Limit::Given)),
        );
        let purpose = if is_combat { Purpose::Attack } else { Purpose::Test };
        let mut ready = gather_for_actor(ruling, &pool, purpose)?;
        let extras = &self.caster.sheet.extras;
        if let Some(category) = self.spell.category {
            ready.parts.extend(extras.parts(category.id()));
        }
        ready.parts.extend(extras.parts(&self.spell.name));
        if self.is_at_a_distance() {
            ready.parts.extend(ruling.game.shadowrun.combat.conditions.part(&self.caster, None));
        }
        if edge {
            ready.push(ruling)?;
        }
        let kind = RollKind::Spell { spell: self.spell.name.clone(), force, is_combat }.into();
        Ok(ReadyTest { kind, ready, other, obstacle })
    }

    /// Whether the caster has to see the target, so that light and visibility count.
    fn is_at_a_distance(&self) -> bool {
        let Casting { who, targets, at, .. } = self.casting;
        !self.spell.works_by_touch() && (at.is_some() || targets.iter().any(|target| target != who))
    }

    /// The target of a spell that has no area. `None` if none was named.
    pub fn only_target(&self) -> Result<Option<CharacterId>, Refusal> {
        if self.casting.targets.len() > 1 || self.casting.at.is_some() {
            return Err(OwnRefusal::SpellHasNoArea(self.spell.name.clone()).into());
        }
        Ok(self.casting.targets.first().copied())
    }

    fn drain(&self, hits: i32) -> Drain {
        Drain::new(
            &self.caster,
            self.casting.force + self.casting.drain.unwrap_or(self.spell.drain),
            hits,
        )
    }

    fn with_drain(&self, ruling: &Ruling, ready: &ReadyPool, odds: Odds) -> Result<Odds, Refusal> {
        let drain = Drain::odds(&ruling.game, &self.caster, ready, |hits| self.drain(hits))?;
        Ok(Odds { drain: Some(drain), ..odds })
    }
}

impl Casting {
    fn attempt(&self, ruling: &mut Ruling) -> Result<Attempt<'_>, Refusal> {
        let caster = ruling.living(self.who)?;
        let spell = Spell::known(&caster.sheet, &self.spell)
            .ok_or_else(|| Refusal::NoSuch { name: self.spell.clone() })?;
        drain::warn_of_too_much_force(ruling, &caster, self.force);
        Ok(Attempt { casting: self, caster, spell })
    }

    pub(in crate::rules::shadowrun) fn decide(&self, ruling: &mut Ruling) -> Result<(), Refusal> {
        let attempt = self.attempt(ruling)?;
        if attempt.spell.combat().is_some() || matches!(self.against, Some(Opposition::Pool(_))) {
            for &who in [self.who].iter().chain(&self.targets) {
                come_into_the_open(ruling, who)?;
            }
        }
        let hits = match attempt.spell.combat() {
            Some(combat) => Strike::new(ruling, &attempt, combat)?.resolve(ruling)?,
            None => Support::new(ruling, &attempt)?.resolve(ruling)?,
        };
        attempt.drain(hits).resist(ruling, self.who)
    }

    pub(in crate::rules::shadowrun) fn odds(&self, ruling: &mut Ruling) -> Result<Odds, Refusal> {
        let attempt = self.attempt(ruling)?;
        if let Some(combat) = attempt.spell.combat() {
            let strike = Strike::new(ruling, &attempt, combat)?;
            attempt.with_drain(ruling, &strike.test.ready, strike.odds(&ruling.game)?)
        } else {
            let support = Support::new(ruling, &attempt)?;
            attempt.with_drain(ruling, &support.test.ready, support.odds(&ruling.game)?)
        }
    }
}
