//! Spells that deal damage, directly or as a shot does, to one or to an area (B).

use super::{
    casting::Attempt,
    counterspelling,
    spell::{CombatSpell, Delivery},
};
use crate::rules::{
    self, Character, CharacterId, Damage, DamageOdds, Game, Odds, Outcome, Part, Purpose, Refusal,
    Track,
    characters::stage::come_into_the_open,
    ruling::Ruling,
    shadowrun::{
        Element, OwnRefusal, PartSource, Ratings, RollKind, Trait, Warning, bonus_to,
        combat::{self, area, blow::Blow, defence::Threat},
        dice_tests::{
            pool::ReadyPool,
            success_test::{Obstacle, ReadyTest},
        },
        health::{monitor, resistance},
    },
};

/// The hits that put an indirect area spell where it was aimed.
const ON_TARGET: i32 = 3;

/// A combat spell with everything known but the dice.
pub struct Strike {
    pub test: ReadyTest,
    spell: CombatSpell,
    force: i32,
    victims: Vec<CharacterId>,
}

impl CombatSpell {
    /// A machine has no mind for mana to reach, and no Stun track.
    fn passes_through(self, target: &Character) -> bool {
        let only_stuns = self.track == Track::Stun && self.element != Element::Electricity;
        target.is_a_machine() && (self.delivery == Delivery::Mana || only_stuns)
    }

    /// What resists a direct spell. Nothing changes it but counterspelling and spell resistance.
    fn resistance(self, target: &Character, shield: Option<Part>) -> ReadyPool {
        let attribute =
            if self.delivery == Delivery::Mana { Trait::Willpower } else { Trait::Body };
        let mut parts = target.parts(attribute);
        parts.extend(against_spells(target, shield));
        ReadyPool::new(Some(target.id), Purpose::Resistance, parts)
    }
}

/// The dice that a target has against magic alone. `shield` is the counterspelling that they were lent.
fn against_spells(target: &Character, shield: Option<Part>) -> Vec<Part> {
    target.sheet.extras.parts(bonus_to::SPELL_RESISTANCE).chain(shield).collect()
}

/// Those named, and everyone on the field within Force metres of the centre.
fn those_in_the_area(ruling: &mut Ruling, attempt: &Attempt) -> Result<Vec<CharacterId>, Refusal> {
    let casting = attempt.casting;
    let mut victims = area::still_there(ruling, casting.targets.iter().copied())?;
    if let Some(hex) = casting.at {
        area::check_hex(&ruling.game, hex)?;
    }
    let centre = casting.at.or_else(|| ruling.game.hex_of(*victims.first()?));
    for (who, centimetres) in centre.map(|hex| area::around(&ruling.game, hex)).unwrap_or_default()
    {
        if centimetres <= casting.force * 100 && !victims.contains(&who) {
            area::warn_of_a_friend(ruling, casting.who, who);
            victims.push(who);
        }
    }
    Ok(victims)
}

/// What one target rolls against the caster.
fn defence(
    ruling: &mut Ruling,
    attempt: &Attempt,
    spell: CombatSpell,
    target: &Character,
) -> Result<Obstacle, Refusal> {
    if spell.passes_through(target) {
        return Ok(Obstacle::Passive);
    }
    let shield = counterspelling::use_up(ruling, target.id);
    if spell.delivery != Delivery::Indirect {
        return Ok(Obstacle::Active(spell.resistance(target, shield)));
    }
    let casting = attempt.casting;
    let threat = Threat {
        is_ranged: true,
        is_unseen: casting.unaware,
        cover: casting.cover,
        modifier: &casting.defence_modifier,
        parts: vec![],
    };
    Ok(counterspelling::join(threat.meet(ruling, target)?, target.id, shield))
}

impl Strike {
    pub fn new(
        ruling: &mut Ruling,
        attempt: &Attempt,
        spell: CombatSpell,
    ) -> Result<Self, Refusal> {
        let casting = attempt.casting;
        if casting.targets.is_empty() && casting.at.is_none() {
            return Err(OwnRefusal::SpellNeedsATarget(attempt.spell.name.clone()).into());
        }
        let (victims, other, obstacle) = if spell.is_area {
            let needed = if spell.delivery == Delivery::Indirect { ON_TARGET } else { 1 };
            (those_in_the_area(ruling, attempt)?, None, Obstacle::Threshold(needed))
        } else {
            let target =
                ruling.target(casting.who, attempt.only_target()?.ok_or(Refusal::Gone)?)?;
            (vec![target.id], Some(target.id), defence(ruling, attempt, spell, &target)?)
        };
        for &who in &victims {
            if spell.passes_through(&*ruling.game.get(who)?) {
                ruling.warn(who, Warning::ImmuneToSpell);
            }
        }
        Ok(Self {
            test: attempt.test(ruling, other, obstacle)?,
            spell,
            force: casting.force,
            victims,
        })
    }

    /// An indirect spell before its net hits. `shield` is the counterspelling that joins the soak.
    fn blow(&self, target: &Character, shield: Option<Part>) -> Blow {
        Blow {
            element: self.spell.element,
            is_magical: true,
            extra_soak: against_spells(target, shield),
            ..Blow::new(self.force, self.spell.track, -self.force)
        }
    }

    /// Returns the caster's hits.
    pub fn resolve(self, ruling: &mut Ruling) -> Result<i32, Refusal> {
        let caster = self.test.ready.who;
        let verdict = self.test.clone().resolve(ruling)?;
        let is_indirect = self.spell.delivery == Delivery::Indirect;
        if verdict.outcome != Outcome::Success {
            if !(self.spell.is_area && is_indirect) {
                return Ok(verdict.hits.counted);
            }
            ruling.emit(rules::Event::Warning {
                who: caster,
                warning: Warning::SpellScatters.into(),
            });
        }
        for &who in &self.victims {
            if self.spell.is_area {
                come_into_the_open(ruling, who)?;
                ruling.emit(combat::Event::Caught { who, centimetres: None });
            }
            let target = ruling.game.get(who)?;
            if is_indirect {
                let shield =
                    if self.spell.is_area { counterspelling::use_up(ruling, who) } else { None };
                let mut blow = self.blow(&target, shield);
                blow.parts.extend(Part::nonzero(PartSource::NetHits, verdict.margin.max(0)));
                blow.land(ruling, who)?;
            } else if self.spell.is_area {
                self.strike_directly(
                    ruling,
                    &target,
                    Part::new(PartSource::Hits, verdict.hits.counted),
                )?;
            } else {
                self.strike_directly(
                    ruling,
                    &target,
                    Part::new(PartSource::NetHits, verdict.margin),
                )?;
            }
        }
        Ok(verdict.hits.counted)
    }

    /// Nothing soaks it, and it knocks nobody down (D). In an area, it is yet to be resisted.
    fn strike_directly(
        &self,
        ruling: &mut Ruling,
        target: &Character,
        hits: Part,
    ) -> Result<(), Refusal> {
        let mut boxes = hits.value;
        let mut damage = Damage::new(target.id, vec![hits], self.spell.track);
        if self.spell.passes_through(target) {
            damage.parts.push(Part::new(PartSource::Stopped, -boxes));
            ruling.emit(rules::Event::Damage(damage));
            return Ok(());
        }
        if self.spell.is_area {
            let ready = self.spell.resistance(target, counterspelling::use_up(ruling, target.id));
            boxes = resistance::roll_against(ruling, RollKind::Resist, ready, damage)?;
        } else {
            ruling.emit(rules::Event::Damage(Damage { total: boxes, ..damage }));
        }
        if boxes > 0 {
            monitor::hurt(ruling, target.id, boxes, self.spell.track)?;
        }
        Ok(())
    }

    pub fn odds(&self, game: &Game) -> Result<Odds, Refusal> {
        let mut odds = self.test.clone().odds(game.shadowrun.house)?;
        for &who in &self.victims {
            let damage = self.odds_for(game, &*game.get(who)?, &odds)?;
            if self.spell.is_area {
                odds.targets.push(damage);
            } else {
                odds = odds.with_damage(damage);
            }
        }
        Ok(odds)
    }

    fn odds_for(
        &self,
        game: &Game,
        target: &Character,
        test: &Odds,
    ) -> Result<DamageOdds, Refusal> {
        let CombatSpell { delivery, track, is_area, .. } = self.spell;
        let who = target.id;
        let shield = counterspelling::shield(game, who);
        if self.spell.passes_through(target) {
            return Ok(DamageOdds::unharmed(who));
        }
        if delivery == Delivery::Indirect && is_area {
            let extra: Vec<_> =
                test.spread.iter().map(|(&margin, &chance)| (margin.max(0), chance)).collect();
            return self.blow(target, shield).odds(game, who, &extra);
        }
        if delivery == Delivery::Indirect {
            return self.blow(target, None).odds_after(game, who, test);
        }
        // One target has resisted within the test. An area's hits are one more than its margin.
        let (resistance, threshold) = if is_area {
            (self.spell.resistance(target, shield), 1)
        } else {
            (ReadyPool::new(Some(who), Purpose::Resistance, vec![]), 0)
        };
        let threats: Vec<_> = test
            .spread
            .iter()
            .map(|(margin, &chance)| (margin + threshold, track, chance))
            .collect();
        resistance::odds_against(&resistance, game, who, &threats)
    }
}
