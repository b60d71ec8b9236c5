//! An attack on one character, from the shot through defence and soak to the boxes (B).

use serde::{Deserialize, Serialize};

use super::{
    attack_roll::AttackRoll,
    blast::GrenadeThrow,
    blow::Blow,
    defence::Threat,
    firing::Fire,
    movement::{self, is_prone},
    weapon,
};
use crate::rules::{
    self, Character, CharacterId, Modifier, Odds, Outcome, Part, Refusal, RollKind, Text,
    characters::stage::come_into_the_open,
    ruling::Ruling,
    shadowrun::{Cover, OwnRefusal, PartSource, dice_tests::success_test::ReadyTest},
};

/// A shot from no farther finds the prone an easy target.
const CLOSE_IN_CENTIMETRES: i32 = 500;

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Attack {
    pub attacker: CharacterId,
    pub defender: CharacterId,
    pub weapon: Option<Text>,
    pub modifier: Modifier,
    pub defence_modifier: Modifier,
    pub unaware: bool,
    pub edge: bool,
    #[serde(default, skip_serializing_if = "Circumstances::are_plain")]
    pub circumstances: Circumstances,
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Circumstances {
    pub fire: Fire,
    /// The distance to the target in centimetres. If none is given, it comes from the field.
    pub distance: Option<i32>,
    pub cover: Cover,
    /// Added to the weapon's own.
    pub dv: i32,
    pub ap: i32,
    /// Others near where a grenade is aimed, as a blast has them.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub bystanders: Vec<(CharacterId, Option<i32>)>,
}

impl Circumstances {
    fn are_plain(&self) -> bool {
        *self == Self::default()
    }
}

impl Attack {
    pub(super) fn distance(&self, ruling: &Ruling) -> Option<i32> {
        self.circumstances
            .distance
            .or_else(|| ruling.game.centimetres_between(self.attacker, self.defender))
    }

    fn set_up(
        &self,
        ruling: &mut Ruling,
        attacker: &Character,
        roll: &AttackRoll,
    ) -> Result<(ReadyTest, Blow), Refusal> {
        let defender = ruling.target(self.attacker, self.defender)?;
        if !defender.sheet.has_a_body() {
            return Err(OwnRefusal::NoBody(defender.name.clone()).into());
        }
        let weapon = roll.weapon;
        if !self.circumstances.bystanders.is_empty() {
            return Err(OwnRefusal::OneTarget(weapon.name.clone()).into());
        }
        let mut ready = roll.pool(ruling, &self.modifier, self.distance(ruling))?;
        if roll.is_melee() {
            self.warn_if_out_of_reach(ruling, weapon.reach_in_hexes(attacker));
            if attacker.ruled_effect(movement::RUNNING).is_some() {
                movement::charge(&mut ready.parts);
            }
            ready.parts.extend(is_prone(&defender).then(|| Part::new(PartSource::TargetProne, 1)));
            ready.parts.extend(is_prone(attacker).then(|| Part::new(PartSource::Prone, -1)));
        }
        if self.edge {
            ready.push(ruling)?;
        }

        let threat = Threat {
            is_ranged: weapon.is_ranged(),
            is_unseen: self.unaware,
            cover: self.circumstances.cover,
            modifier: &self.defence_modifier,
            parts: self.defence_parts(ruling, &defender, roll),
        };
        let obstacle = threat.meet(ruling, &defender)?;
        let kind = RollKind::Attack { weapon: weapon.name.clone() };
        Ok((ReadyTest { kind, ready, other: Some(defender.id), obstacle }, self.blow(ruling, roll)))
    }

    pub(super) fn blow(&self, ruling: &Ruling, roll: &AttackRoll) -> Blow {
        let mut blow = roll.blow(ruling);
        blow.parts.extend(Part::nonzero(rules::PartSource::Given, self.circumstances.dv));
        blow.ap += self.circumstances.ap;
        blow
    }

    fn warn_if_out_of_reach(&self, ruling: &mut Ruling, reach_in_hexes: i32) {
        if let Some(hexes) = ruling.game.distance(self.attacker, self.defender)
            && hexes > reach_in_hexes
        {
            ruling.warn(self.attacker, rules::Warning::OutOfReach { hexes });
        }
    }

    /// What the burst, the reach and lying prone do to the defence.
    fn defence_parts(&self, ruling: &Ruling, defender: &Character, roll: &AttackRoll) -> Vec<Part> {
        let weapon = roll.weapon;
        let mut parts = Vec::from_iter(Part::nonzero(PartSource::Burst, 1 - roll.volley.rounds));
        if roll.is_melee() {
            let own_reach = weapon::for_defence(&defender.sheet).reach(defender);
            parts.extend(Part::nonzero(PartSource::Reach, own_reach - weapon.reach(roll.attacker)));
        }
        let is_close =
            self.distance(ruling).is_some_and(|distance| distance <= CLOSE_IN_CENTIMETRES);
        if is_prone(defender) && (roll.is_melee() || is_close) {
            parts.push(Part::new(PartSource::Prone, -2));
        }
        parts
    }

    pub fn decide(&self, ruling: &mut Ruling) -> Result<(), Refusal> {
        come_into_the_open(ruling, self.attacker)?;
        come_into_the_open(ruling, self.defender)?;
        let attacker = ruling.game.get(self.attacker)?;
        let roll =
            AttackRoll::new(ruling, &attacker, self.weapon.as_ref(), self.circumstances.fire)?;
        if let Some(falloff) = roll.weapon.profile.handling.falloff {
            GrenadeThrow::new(ruling, self, &roll, falloff)?.resolve(ruling)?;
            roll.volley.record(ruling);
            return Ok(());
        }
        let (test, mut blow) = self.set_up(ruling, &attacker, &roll)?;
        let verdict = test.resolve(ruling)?;
        if verdict.outcome == Outcome::Success {
            blow.parts.push(Part::new(PartSource::NetHits, verdict.margin));
            blow.land(ruling, self.defender)?;
        }
        roll.volley.record(ruling);
        Ok(())
    }

    pub fn odds(&self, ruling: &mut Ruling) -> Result<Odds, Refusal> {
        let attacker = ruling.game.get(self.attacker)?;
        let roll =
            AttackRoll::new(ruling, &attacker, self.weapon.as_ref(), self.circumstances.fire)?;
        if let Some(falloff) = roll.weapon.profile.handling.falloff {
            return GrenadeThrow::new(ruling, self, &roll, falloff)?.odds(&ruling.game);
        }
        let (test, blow) = self.set_up(ruling, &attacker, &roll)?;
        let odds = test.odds(ruling.game.shadowrun.house)?;
        let damage = blow.odds_after(&ruling.game, self.defender, &odds)?;
        Ok(odds.with_damage(damage))
    }
}
