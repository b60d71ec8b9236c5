//! An attack, from the shot through defence and soak to the boxes (B).

use serde::{Deserialize, Serialize};

use crate::rules::{
    Amount, Character, CharacterId, Contest, Damage, Event, Modifier, Odds, Outcome, Part,
    PartSource, Purpose, Refusal, RollKind, Status, Text, Track,
    character_changes::show_if_waiting,
    effect,
    ruling::Ruling,
    shadowrun::{
        self, InherentLimit, Limit, Pool, Ratings, Trait, chances, defence, monitor,
        pool::ReadyPool,
        skills::linked_attribute,
        success_test::{Obstacle, ReadyTest, gather_for_actor},
        weapon::{self, Weapon},
    },
};

/// This many boxes knock anyone down.
const KNOCKDOWN: i32 = 10;

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Attack {
    pub attacker: CharacterId,
    pub defender: CharacterId,
    pub weapon: Option<Text>,
    pub modifier: Modifier,
    pub defence_modifier: Modifier,
    pub unaware: bool,
    pub edge: bool,
}

/// Damage on its way to a character.
struct Blow {
    parts: Vec<Part>,
    track: Track,
    ap: i32,
}

impl Blow {
    /// A positive AP adds nothing where there is no armour.
    fn armour(&self, target: &Character) -> i32 {
        match target.rating(Trait::Armour) {
            0 => 0,
            armour => (armour + self.ap).max(0),
        }
    }

    /// Physical damage that is less than the armour becomes Stun.
    fn track(&self, value: i32, armour: i32) -> Track {
        if value < armour { Track::Stun } else { self.track }
    }

    /// Where only `soak` is written, the armour in it is unknown, and AP counts in full.
    fn soak_hand(&self, target: &Character) -> ReadyPool {
        let mut parts = target.parts(Trait::Soak);
        let known = target.has(Trait::Armour) || !target.has(Trait::Soak);
        let ap = if known { self.armour(target) - target.rating(Trait::Armour) } else { self.ap };
        parts.extend(Part::nonzero(shadowrun::PartSource::Penetration, ap));
        ReadyPool::new(Some(target.id), Purpose::Soak, parts)
    }

    fn land(self, ruling: &mut Ruling, target: &Character) -> Result<(), Refusal> {
        let armour = self.armour(target);
        let track = self.track(Part::sum(&self.parts), armour);
        let turned_by = (track != self.track).then_some(armour);
        let ready = self.soak_hand(target);
        let boxes = resist(
            ruling,
            shadowrun::RollKind::Soak.into(),
            ready,
            Damage { who: target.id, parts: self.parts, total: 0, track: Some(track), turned_by },
        )?;
        let floored = boxes > target.limit(InherentLimit::Physical) || boxes >= KNOCKDOWN;
        if floored && ruling.game.get(target.id)?.status != Status::Dead {
            effect::mark(ruling, target.id, shadowrun::PRONE);
        }
        Ok(())
    }
}

/// Each hit takes a box off the damage. Returns the boxes that got through.
pub fn resist(
    ruling: &mut Ruling,
    kind: RollKind,
    ready: ReadyPool,
    mut damage: Damage,
) -> Result<i32, Refusal> {
    let (roll, hits) = ready.throw(ruling)?;
    ruling.emit(Contest::unopposed(kind, Some(damage.who), roll));
    damage.parts.push(Part::new(shadowrun::PartSource::Soaked, -hits.counted));
    damage.total = Part::sum(&damage.parts).max(0);
    let who = damage.who;
    let boxes = damage.total;
    let track = damage.track.unwrap_or(Track::Physical);
    ruling.emit(Event::Damage(damage));
    if boxes > 0 {
        monitor::hurt(ruling, who, boxes, track)?;
    }
    Ok(boxes)
}

pub fn soak(ruling: &mut Ruling, who: CharacterId, amount: Amount, ap: i32) -> Result<(), Refusal> {
    let target = ruling.living(who)?;
    let track = amount.track.unwrap_or(Track::Physical);
    Blow { parts: vec![Part::new(shadowrun::PartSource::DamageValue, amount.size)], track, ap }
        .land(ruling, &target)
}

impl Attack {
    fn set_up(&self, ruling: &mut Ruling) -> Result<(ReadyTest, Blow), Refusal> {
        let attacker = ruling.game.get(self.attacker)?;
        let defender = ruling.target(self.attacker, self.defender)?;
        let weapon = weapon::chosen(&attacker.sheet, self.weapon.as_ref())?;
        let profile = weapon.profile;
        let mut ready = self.attack_pool(ruling, &attacker, weapon)?;
        if self.edge {
            ready.push(ruling)?;
        }
        let obstacle = if self.unaware || !defender.is_standing() || defender.is_surprised() {
            Obstacle::Passive
        } else {
            Obstacle::Active(defence::gather(
                ruling,
                &defender,
                &self.defence_modifier,
                weapon.is_ranged(),
            )?)
        };
        let strength = if profile.strength { attacker.rating(Trait::Strength) } else { 0 };
        let parts = vec![Part::new(shadowrun::PartSource::DamageValue, profile.dv + strength)];
        let test = ReadyTest {
            kind: RollKind::Attack { weapon: weapon.name.clone() },
            ready,
            other: Some(defender.id),
            obstacle,
        };
        Ok((test, Blow { parts, track: profile.track, ap: profile.ap }))
    }

    /// The trait `attack` stands for skill and attribute. A weapon with no skill is defaulted on (D).
    fn attack_pool(
        &self,
        ruling: &mut Ruling,
        attacker: &Character,
        weapon: Weapon,
    ) -> Result<ReadyPool, Refusal> {
        let sheet = &attacker.sheet;
        let agility = Trait::Agility.id();
        let skill = weapon.skill.or_else(|| sheet.key(weapon.name));
        let (keys, untrained): (&[&str], _) = match skill {
            _ if attacker.has(Trait::Attack) => (&[Trait::Attack.id()], None),
            Some(skill) if linked_attribute(skill).is_some() => (&[skill], None),
            Some(skill) if sheet.key(skill).is_some() => (&[skill, agility], None),
            _ => (&[agility], Some(skill.unwrap_or(weapon.name))),
        };
        let limit = weapon
            .profile
            .accuracy
            .map_or(Limit::Inherent(InherentLimit::Physical), Limit::Accuracy);
        let mut ready = gather_for_actor(
            ruling,
            &Pool::of(self.attacker, keys, self.modifier.clone(), Some(limit)),
            Purpose::Attack,
        )?;
        ready
            .parts
            .extend(untrained.map(|skill| Part::new(PartSource::Untrained(skill.clone()), -1)));
        Ok(ready)
    }

    pub fn decide(&self, ruling: &mut Ruling) -> Result<(), Refusal> {
        show_if_waiting(ruling, self.attacker)?;
        let (test, mut blow) = self.set_up(ruling)?;
        let verdict = test.resolve(ruling)?;
        if verdict.outcome != Outcome::Success {
            return Ok(());
        }
        blow.parts.push(Part::new(shadowrun::PartSource::NetHits, verdict.margin));
        blow.land(ruling, &*ruling.game.get(self.defender)?)
    }

    pub fn odds(&self, ruling: &mut Ruling) -> Result<Odds, Refusal> {
        let (test, blow) = self.set_up(ruling)?;
        let mut odds = test.odds(ruling.game.shadowrun.house)?;
        let target = ruling.game.get(self.defender)?;
        let soaked = chances::counted(&blow.soak_hand(&target))?;
        let base = Part::sum(&blow.parts);
        let armour = blow.armour(&target);
        let to_fall = Track::BOTH.map(|track| monitor::boxes_to_fall(&ruling.game, &target, track));
        odds.count_damage(0, false, odds.tie + odds.failure);
        for (&net, chance) in odds.spread.clone().range(1..) {
            let to_fall = to_fall[blow.track(base + net, armour) as usize];
            for (hits, soak_chance) in (0..).zip(&soaked) {
                let boxes = (base + net - hits).max(0);
                odds.count_damage(
                    boxes,
                    to_fall.is_some_and(|least| boxes >= least),
                    chance * soak_chance,
                );
            }
        }
        Ok(odds)
    }
}
