//! Spells that deal no damage: those that heal, those that strengthen, and the table's own (B).

use super::{
    casting::Attempt,
    counterspelling,
    spell::SpellKind,
    sustaining::{self, Sustained},
};
use crate::rules::{
    Character, CharacterId, Effect, Game, Odds, Outcome, Part, Purpose, Refusal, Track,
    ruling::Ruling,
    shadowrun::{
        Mode, Opposition, PartSource, Ratings, Trait, Warning, bonus_to,
        combat::area,
        dice_tests::success_test::{Obstacle, ReadyTest, gather_for_actor},
        health::{self, drugs::boost, healing, monitor},
    },
};

/// A spell that deals no damage, with everything known but the dice.
pub struct Support<'a> {
    pub test: ReadyTest,
    attempt: &'a Attempt<'a>,
    targets: Vec<CharacterId>,
}

/// Why Stabilize would do nothing, whatever its hits.
fn cannot_stabilise(game: &Game, patient: &Character, force: i32) -> Option<Warning> {
    let monitor = game.shadowrun.health.monitor(patient.id);
    let overflow = monitor.damage(Track::Physical) - patient.boxes(Track::Physical);
    if monitor.bleeds.is_none() {
        Some(Warning::NotDying)
    } else {
        (force < overflow).then_some(Warning::ForceUnderOverflow { overflow })
    }
}

/// What the GM set against it. Whoever resists has their counterspelling.
fn obstacle(
    ruling: &mut Ruling,
    attempt: &Attempt,
) -> Result<(Option<CharacterId>, Obstacle), Refusal> {
    Ok(match attempt.casting.against.clone().unwrap_or_default() {
        Opposition::Threshold(hits) => (None, Obstacle::Threshold(hits)),
        Opposition::Pool(pool) => {
            let mut ready = gather_for_actor(ruling, &pool, Purpose::Test)?;
            if let Some(who) = pool.who {
                ready
                    .parts
                    .extend(ruling.game.get(who)?.sheet.extras.parts(bonus_to::SPELL_RESISTANCE));
                ready.parts.extend(counterspelling::use_up(ruling, who));
            }
            (pool.who, Obstacle::Active(ready))
        }
    })
}

impl<'a> Support<'a> {
    pub fn new(ruling: &mut Ruling, attempt: &'a Attempt<'a>) -> Result<Self, Refusal> {
        let kind = attempt.spell.kind;
        let targets = if kind == SpellKind::Other {
            area::still_there(ruling, attempt.casting.targets.iter().copied())?
        } else {
            vec![attempt.only_target()?.unwrap_or(attempt.caster.id)]
        };
        let (opponent, obstacle) = obstacle(ruling, attempt)?;
        let lone_target = if let [who] = targets[..] { Some(who) } else { None };
        let other = opponent.or(lone_target.filter(|&who| who != attempt.caster.id));
        let mut test = attempt.test(ruling, other, obstacle)?;
        if let Some(who) = lone_target {
            let target = match kind {
                SpellKind::Heal | SpellKind::Stabilize | SpellKind::Reflexes => {
                    healing::living_flesh(ruling, who)?
                }
                SpellKind::Armor | SpellKind::Other | SpellKind::Combat(_) => ruling.living(who)?,
            };
            if matches!(kind, SpellKind::Heal | SpellKind::Reflexes) {
                test.ready
                    .parts
                    .extend(Part::nonzero(PartSource::LostEssence, -target.lost_essence()));
            }
            Self::warn_if_in_vain(ruling, attempt, &target);
        }
        Ok(Self { test, attempt, targets })
    }

    fn warn_if_in_vain(ruling: &mut Ruling, attempt: &Attempt, target: &Character) {
        let who = target.id;
        if attempt.spell.kind == SpellKind::Heal {
            healing::warn_if_nothing_to_relieve(ruling, target, Track::Physical);
            if ruling.game.shadowrun.health.monitor(who).healed_by_magic {
                ruling.warn(who, Warning::HealedAlready);
            }
        } else if attempt.spell.kind == SpellKind::Stabilize
            && let Some(why) = cannot_stabilise(&ruling.game, target, attempt.casting.force)
        {
            ruling.warn(who, why);
        } else if attempt.spell.kind == SpellKind::Reflexes && target.mode() != Mode::Physical {
            ruling.warn(who, Warning::OutOfBody);
        }
    }

    /// Returns the caster's hits.
    pub fn resolve(self, ruling: &mut Ruling) -> Result<i32, Refusal> {
        let verdict = self.test.resolve(ruling)?;
        let Attempt { casting, spell, .. } = self.attempt;
        let works = verdict.outcome == Outcome::Success;
        let hits = if works { verdict.hits.counted } else { 0 };
        let mut effect = Effect::ruled(&spell.name, None);
        match (spell.kind, &self.targets[..]) {
            (SpellKind::Heal, &[who]) => {
                healing::relieve(ruling, who, hits, Track::Physical)?;
                let mut monitor = ruling.game.shadowrun.health.monitor(who);
                monitor.healed_by_magic = monitor.treatable(Track::Physical) > 0;
                ruling.emit(health::Event::Monitor { who, monitor });
            }
            (SpellKind::Stabilize, &[who]) => {
                if works
                    && cannot_stabilise(&ruling.game, &*ruling.game.get(who)?, casting.force)
                        .is_none()
                {
                    monitor::stabilise(ruling, who)?;
                }
            }
            (SpellKind::Reflexes, _) => {
                effect.boost = Some(boost(&[(Trait::Initiative, hits)], hits / 2));
            }
            (SpellKind::Armor, _) => effect.boost = Some(boost(&[(Trait::Armour, hits)], 0)),
            (
                SpellKind::Heal | SpellKind::Stabilize | SpellKind::Other | SpellKind::Combat(_),
                _,
            ) => {}
        }
        if works && spell.is_sustained {
            let sustained =
                Sustained { who: casting.who, spell: spell.name.clone(), on: self.targets };
            sustaining::begin(ruling, sustained, &effect)?;
        }
        Ok(verdict.hits.counted)
    }

    pub fn odds(&self, game: &Game) -> Result<Odds, Refusal> {
        let mut odds = self.test.clone().odds(game.shadowrun.house)?;
        let &[who] = &self.targets[..] else { return Ok(odds) };
        let kind = self.attempt.spell.kind;
        if kind == SpellKind::Heal {
            let can_heal = game.shadowrun.health.monitor(who).treatable(Track::Physical) > 0;
            odds.heals = Some(if can_heal { odds.success } else { 0.0 });
        } else if kind == SpellKind::Stabilize
            && cannot_stabilise(game, &*game.get(who)?, self.attempt.casting.force).is_some()
        {
            odds.failure += std::mem::take(&mut odds.success);
        }
        Ok(odds)
    }
}
