//! An attack, from the shot through defence and soak to the boxes (B).

use serde::{Deserialize, Serialize};

use super::{
    Cap, Inherent, Pool, Track, chances, initiative, monitor,
    pool::Hand,
    skills::linked_attribute,
    test::{Obstacle, Trial, take_up},
    traits,
};
use crate::rules::{
    self, Amount, Character, CharacterId, Contest, Damage, Event, Kind, Odds, Outcome, Part,
    Purpose, Refusal, Sheet, Source, Status, Text, Weapon, effect, ruling::Ruling,
};

pub const UNARMED: &str = "unarmed";
/// This many boxes knock anyone down.
const KNOCKDOWN: i32 = 10;

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub struct Profile {
    pub dv: i32,
    /// Strength is added to `dv`.
    pub strength: bool,
    pub track: Track,
    pub ap: i32,
    /// Without one, the inherent limit applies.
    pub accuracy: Option<i32>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Attack {
    pub attacker: CharacterId,
    pub defender: CharacterId,
    pub weapon: Option<Text>,
    pub modifier: i32,
    pub defence_modifier: i32,
    pub unaware: bool,
    pub edge: bool,
}

/// The weapon named, else the character's first, else none.
fn wield(sheet: &Sheet, name: Option<&Text>) -> Result<Weapon, Refusal> {
    match (name.map_or(sheet.weapons.first(), |name| sheet.weapon(name)), name) {
        (Some(weapon), _) => Ok(weapon.clone()),
        (None, Some(name)) if &**name != UNARMED => Err(Refusal::NoSuch { name: name.clone() }),
        (None, _) => {
            let fists =
                Profile { dv: 0, strength: true, track: Track::Stun, ap: 0, accuracy: None };
            let profile = rules::Profile::Shadowrun(fists);
            Ok(Weapon { name: UNARMED.into(), skill: Some("unarmed combat".into()), profile })
        }
    }
}

/// Damage on its way to a character.
struct Blow {
    parts: Vec<Part>,
    track: Track,
    ap: i32,
}

impl Blow {
    fn armour(&self, target: &Sheet) -> i32 {
        (traits::rating(target, "armour") + self.ap).max(0)
    }

    /// Physical damage that is less than the armour becomes Stun.
    fn track(&self, value: i32, armour: i32) -> Track {
        if value < armour { Track::Stun } else { self.track }
    }

    /// Where only `soak` is written, the armour in it is unknown, and AP counts in full.
    fn soak_hand(&self, target: &Character) -> Hand {
        let sheet = &target.sheet;
        let mut parts = traits::compound(sheet, "soak").unwrap_or_default();
        let known = sheet.number("armour").is_some() || sheet.number("soak").is_none();
        let ap = if known { self.armour(sheet) - traits::rating(sheet, "armour") } else { self.ap };
        parts.extend(Part::nonzero(Source::Penetration, ap));
        Hand::new(Some(target.id), Purpose::Soak, parts)
    }

    fn land(self, ruling: &mut Ruling, target: &Character) -> Result<(), Refusal> {
        let armour = self.armour(&target.sheet);
        let track = self.track(Part::sum(&self.parts), armour);
        let turned_by = (track != self.track).then_some(armour);
        let hand = self.soak_hand(target);
        let boxes = resist(
            ruling,
            Kind::Soak,
            hand,
            Damage { who: target.id, parts: self.parts, total: 0, track: Some(track), turned_by },
        )?;
        let floored =
            boxes > traits::limit(&target.sheet, Inherent::Physical) || boxes >= KNOCKDOWN;
        if floored && ruling.game.get(target.id)?.status != Status::Dead {
            effect::mark(ruling, target.id, "prone");
        }
        Ok(())
    }
}

/// Each hit takes a box off the damage. Returns the boxes that got through.
pub(super) fn resist(
    ruling: &mut Ruling,
    kind: Kind,
    hand: Hand,
    mut damage: Damage,
) -> Result<i32, Refusal> {
    let (roll, hits) = hand.throw(ruling)?;
    ruling.emit(Contest::unopposed(kind, Some(damage.who), roll));
    damage.parts.push(Part(Source::Soaked, -hits.counted));
    damage.total = Part::sum(&damage.parts).max(0);
    let (who, boxes, track) = (damage.who, damage.total, damage.track.unwrap_or(Track::Physical));
    ruling.emit(Event::Damage(damage));
    if boxes > 0 {
        monitor::hurt(ruling, who, boxes, track)?;
    }
    Ok(boxes)
}

pub(super) fn soak(
    ruling: &mut Ruling,
    who: CharacterId,
    amount: Amount,
    ap: i32,
) -> Result<(), Refusal> {
    let (target, track) = (ruling.living(who)?, amount.track.unwrap_or(Track::Physical));
    Blow { parts: vec![Part(Source::DamageValue, amount.size)], track, ap }.land(ruling, &target)
}

impl Attack {
    fn set_up(&self, ruling: &mut Ruling) -> Result<(Trial, Blow), Refusal> {
        let attacker = ruling.game.get(self.attacker)?;
        let defender = ruling.target(self.attacker, self.defender)?;
        let weapon = wield(&attacker.sheet, self.weapon.as_ref())?;
        let rules::Profile::Shadowrun(profile) = weapon.profile else {
            return Err(Refusal::OtherSystem);
        };
        let mut hand = self.aim(ruling, &attacker.sheet, &weapon, profile)?;
        if self.edge {
            hand.push(ruling)?;
        }
        let obstacle = if self.unaware || !defender.is_standing() {
            Obstacle::Passive
        } else {
            let pool = Pool::of(defender.id, &["defence"], self.defence_modifier, None);
            let mut hand = pool.gather(&ruling.game, Purpose::Defence)?;
            hand.parts.extend(initiative::defend(ruling, &defender));
            Obstacle::Active(hand)
        };
        let strength =
            if profile.strength { traits::rating(&attacker.sheet, "strength") } else { 0 };
        let parts = vec![Part(Source::DamageValue, profile.dv + strength)];
        let trial = Trial {
            kind: Kind::Attack { weapon: weapon.name },
            hand,
            other: Some(defender.id),
            obstacle,
        };
        Ok((trial, Blow { parts, track: profile.track, ap: profile.ap }))
    }

    /// The trait `attack` stands for skill and attribute. A weapon with no skill is defaulted on (D).
    fn aim(
        &self,
        ruling: &mut Ruling,
        sheet: &Sheet,
        weapon: &Weapon,
        profile: Profile,
    ) -> Result<Hand, Refusal> {
        let skill = weapon.skill.as_ref().or_else(|| sheet.key(&weapon.name));
        let (keys, untrained): (&[&str], _) = match skill {
            _ if sheet.number("attack").is_some() => (&["attack"], None),
            Some(skill) if linked_attribute(skill).is_some() => (&[skill], None),
            Some(skill) if sheet.key(skill).is_some() => (&[skill, "agility"], None),
            _ => (&["agility"], Some(skill.unwrap_or(&weapon.name))),
        };
        let limit = profile.accuracy.map_or(Cap::Inherent(Inherent::Physical), Cap::Accuracy);
        let mut hand = take_up(
            ruling,
            &Pool::of(self.attacker, keys, self.modifier, Some(limit)),
            Purpose::Attack,
        )?;
        hand.parts.extend(untrained.map(|skill| Part(Source::Untrained(skill.clone()), -1)));
        Ok(hand)
    }

    pub(super) fn decide(&self, ruling: &mut Ruling) -> Result<(), Refusal> {
        let (trial, mut blow) = self.set_up(ruling)?;
        let finding = trial.resolve(ruling)?;
        if finding.outcome != Outcome::Success {
            return Ok(());
        }
        blow.parts.push(Part(Source::NetHits, finding.margin));
        blow.land(ruling, &*ruling.game.get(self.defender)?)
    }

    pub(super) fn odds(&self, ruling: &mut Ruling) -> Result<Odds, Refusal> {
        let (trial, blow) = self.set_up(ruling)?;
        let mut odds = trial.odds(ruling.game.shadowrun.house)?;
        let target = ruling.game.get(self.defender)?;
        let soaked = chances::counted(&blow.soak_hand(&target))?;
        let (base, armour) = (Part::sum(&blow.parts), blow.armour(&target.sheet));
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
