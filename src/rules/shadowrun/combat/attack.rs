//! An attack, from the shot through defence and soak to the boxes (B).

use serde::{Deserialize, Serialize};

use crate::rules::{
    Character, CharacterId, Modifier, Odds, Outcome, Part, PartSource, Purpose, Refusal, RollKind,
    Text,
    character_changes::show_if_waiting,
    ruling::Ruling,
    shadowrun::{
        self, InherentLimit, Limit, Pool, Ratings, Trait,
        blow::Blow,
        defence,
        pool::ReadyPool,
        skills::linked_attribute,
        success_test::{Obstacle, ReadyTest, gather_for_actor},
        weapon::{self, Weapon},
    },
};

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
        Ok((
            test,
            Blow {
                parts,
                track: profile.track,
                ap: profile.ap,
                is_electric: profile.handling.is_electric,
            },
        ))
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
        blow.land(ruling, self.defender)
    }

    pub fn odds(&self, ruling: &mut Ruling) -> Result<Odds, Refusal> {
        let (test, blow) = self.set_up(ruling)?;
        let mut odds = test.odds(ruling.game.shadowrun.house)?;
        blow.count_net_hits(&ruling.game, self.defender, &mut odds)?;
        Ok(odds)
    }
}
