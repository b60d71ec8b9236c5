//! An attack, from the opposed action to the wound.

use serde::{Deserialize, Serialize};

use super::{
    action_points, limbs, melee,
    weapons::{chosen_weapon, in_hand},
};
use crate::rules::{
    Character, CharacterId, Damage, Event, Level, Modifier, Odds, Outcome, Part, PartSource,
    Purpose, Refusal, RollKind, Text, Warning,
    characters::stage::come_into_the_open,
    fudge::{
        self, Ability, BodyPart, Flank, Profile, Severity, Side, Trait,
        checks::check::{Obstacle, ReadyAction, ReadySide, Verdict},
        health::wounds,
        house::House,
    },
    is_zero,
    ruling::Ruling,
};

/// What an attack has to beat.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Defence {
    /// The trait Defence.
    #[serde(rename = "defence")]
    Usual,
    Trait(Ability),
    /// An unaware target does not roll.
    Unaware(Level),
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Attack {
    pub attacker: CharacterId,
    pub defender: CharacterId,
    pub weapon: Option<Text>,
    pub modifier: Modifier,
    pub defence_modifier: Modifier,
    /// Added to the weapon's power, for this blow alone.
    #[serde(default, skip_serializing_if = "is_zero")]
    pub damage: i32,
    pub aim: Option<BodyPart>,
    /// Which arm or leg.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub flank: Option<Flank>,
    #[serde(rename = "guard")]
    pub defence: Defence,
}

/// What a hit will do, once its margin is known.
struct Blow {
    weapon: Profile,
    force: Vec<Part>,
    armour: i32,
    aim: Option<BodyPart>,
    house: House,
}

struct Hit {
    parts: Vec<Part>,
    damage: i32,
    at: Option<BodyPart>,
    severity: Option<Severity>,
}

impl Blow {
    fn land(&self, verdict: Verdict) -> Hit {
        let mut parts = Vec::with_capacity(Part::USUAL_MOST);
        parts.extend_from_slice(&self.force);
        let force = Part::sum(&parts);
        if verdict.margin == 1 {
            parts.push(Part::new(fudge::PartSource::Glancing, force.div_euclid(2) - force));
        } else {
            parts.insert(0, Part::new(fudge::PartSource::Margin, verdict.margin));
        }
        parts.extend(Part::nonzero(PartSource::Trait(Trait::Armour.key()), -self.armour));
        let mut damage = Part::sum(&parts).max(0);
        let at = self.aim.filter(|aim| verdict.total >= aim.needs());
        let mut least = None;
        if at == Some(BodyPart::Head) && damage > 0 {
            parts.push(Part::new(fudge::PartSource::Head, damage));
            damage *= 2;
            least = Some(Severity::Wound);
        }
        Hit { parts, damage, at, severity: self.house.severity(damage).max(least) }
    }
}

impl Attack {
    fn set_up(&self, ruling: &mut Ruling) -> Result<(ReadyAction, Blow), Refusal> {
        let attacker = ruling.game.get(self.attacker)?;
        let defender = ruling.target(self.attacker, self.defender)?;
        let (name, skill, weapon) = chosen_weapon(&attacker, self.weapon.as_ref())?;
        // The roll will say the same, but who outnumbers whom depends on it already.
        ruling.game.take_in_hand(attacker.id, &name);
        limbs::warn_of_a_bad_arm(ruling, &attacker, weapon);
        let distance = ruling.game.distance(attacker.id, defender.id);
        if let Some(hexes) = distance.filter(|&hexes| !weapon.ranged && hexes > weapon.reach()) {
            ruling.warn(attacker.id, Warning::OutOfReach { hexes });
        }
        action_points::spend(ruling, attacker.id, weapon.action_points());
        if !weapon.ranged
            && ruling.game.is_fighting(attacker.id)
            && ruling.game.is_fighting(defender.id)
        {
            melee::engage(ruling, attacker.id, defender.id, weapon.long);
        }
        let side = Side {
            who: Some(attacker.id),
            ability: Ability::named(skill),
            modifier: self.modifier.clone(),
        };
        let helps = [Trait::Attack.id(), &name];
        let mut ready = ReadySide::helped_by(ruling, &side, Purpose::Attack, &helps)?;
        ready.parts.extend(Part::nonzero(fudge::PartSource::Weapon(name.clone()), weapon.attack));
        if !weapon.ranged {
            ready.parts.extend(melee::outnumbered(&ruling.game, attacker.id));
        }
        let obstacle = match &self.defence {
            Defence::Unaware(level) => Obstacle::Passive(*level),
            _ if !defender.is_standing() || defender.is_surprised() => {
                Obstacle::Passive(Level::POOR)
            }
            Defence::Trait(ability) => self.defend(ruling, ability.clone())?,
            Defence::Usual => self.defend(ruling, Ability::named(Trait::Defence.key()))?,
        };
        let check = ReadyAction {
            kind: RollKind::Attack { weapon: name },
            ready,
            other: Some(defender.id),
            obstacle,
        };
        let mut force = force(&attacker, weapon);
        force.extend(Part::nonzero(PartSource::Given, self.damage));
        // The two Scales are halved together, so that giants wound each other as humans do (D).
        force.extend(Trait::Scale.part(&attacker));
        force
            .extend(Part::nonzero(fudge::PartSource::TargetScale, -Trait::Scale.figure(&defender)));
        let armour = Trait::Armour.of(&defender).unwrap_or(0);
        Ok((check, Blow { weapon, force, armour, aim: self.aim, house: ruling.game.fudge.house }))
    }

    fn defend(&self, ruling: &mut Ruling, ability: Ability) -> Result<Obstacle, Refusal> {
        let side =
            Side { who: Some(self.defender), ability, modifier: self.defence_modifier.clone() };
        let mut ready =
            ReadySide::helped_by(ruling, &side, Purpose::Defence, &[Trait::Defence.id()])?;
        let defender = ruling.game.get(self.defender)?;
        let (name, weapon) = in_hand(&defender);
        ready.parts.extend(Trait::Shield.part(&defender));
        ready.parts.extend(Part::nonzero(fudge::PartSource::Weapon(name), weapon.defence));
        ready.parts.extend(melee::outnumbered(&ruling.game, self.defender));
        Ok(Obstacle::Active(ready))
    }

    pub(in crate::rules::fudge) fn decide(&self, ruling: &mut Ruling) -> Result<(), Refusal> {
        come_into_the_open(ruling, self.attacker)?;
        come_into_the_open(ruling, self.defender)?;
        let (check, blow) = self.set_up(ruling)?;
        let verdict = check.resolve(ruling)?;
        if verdict.outcome != Outcome::Success {
            return Ok(());
        }
        let who = self.defender;
        let Hit { parts, damage, at, severity } = blow.land(verdict);
        if let (Some(aim), None) = (self.aim, at) {
            ruling.warn(self.attacker, fudge::Warning::AimMissed { needed: aim.needs() });
        }
        ruling.emit(Event::Damage(Damage {
            who,
            parts,
            total: damage,
            track: None,
            turned_by: None,
        }));
        if let Some(injury) = at.and_then(|at| at.maims(damage, blow.weapon)) {
            limbs::maim(ruling, who, limbs::Maiming { injury, flank: self.flank });
        }
        if severity.is_some() {
            wounds::inflict(ruling, who, severity)?;
        }
        Ok(())
    }

    pub(in crate::rules::fudge) fn odds(&self, ruling: &mut Ruling) -> Result<Odds, Refusal> {
        let (check, blow) = self.set_up(ruling)?;
        let track = ruling.game.fudge.health.track(self.defender);
        Ok(check.odds(|odds, verdict, chance| {
            let hit = (verdict.outcome == Outcome::Success).then(|| blow.land(verdict));
            let drops = hit
                .as_ref()
                .and_then(|hit| hit.severity)
                .is_some_and(|wound| track.would_fall(wound));
            odds.count_damage(hit.map_or(0, |hit| hit.damage), drops, chance);
        }))
    }
}

/// Power, Strength and Mass (T). Mass equals Constitution unless set, and a shot has none (D).
fn force(attacker: &Character, weapon: Profile) -> Vec<Part> {
    let arm = if weapon.agile { Trait::Agility } else { Trait::Strength };
    let part =
        |named: Trait, value: Option<i32>| Part::nonzero(PartSource::Trait(named.key()), value?);
    let mut parts = Vec::with_capacity(Part::USUAL_MOST);
    parts.push(Part::new(fudge::PartSource::Power, weapon.power));
    parts.extend(part(arm, arm.of(attacker)));
    if !weapon.ranged {
        let mass = Trait::Mass.of(attacker).or_else(|| Trait::Constitution.of(attacker));
        parts.extend(part(Trait::Mass, mass));
    }
    parts
}
