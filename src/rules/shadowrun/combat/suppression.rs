//! Suppressive fire (B).

use serde::{Deserialize, Serialize};

use super::{Event, area, attack_roll::AttackRoll, movement::is_prone, weapon};
use crate::rules::{
    self, Character, CharacterId, Effect, Game, Lasting, Modifier, Odds, Outcome, Purpose, Refusal,
    Scope, Text, Until,
    characters::{effect, stage::come_into_the_open},
    ruling::Ruling,
    shadowrun::{
        Fire, OwnRefusal, Pool, RollKind, Trait,
        dice_tests::{
            chances,
            pool::ReadyPool,
            success_test::{Obstacle, ReadyTest},
        },
    },
};

const SUPPRESSED: &str = "suppressed";

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Suppression {
    pub shooter: CharacterId,
    pub targets: Vec<CharacterId>,
    pub weapon: Option<Text>,
    pub modifier: Modifier,
    /// In centimetres. Without it, the field says how far the nearest target is (D).
    pub distance: Option<i32>,
    pub edge: bool,
}

/// `None` for someone on the ground, whom the bullets pass over.
fn avoidance(game: &Game, target: &Character) -> Result<Option<ReadyPool>, Refusal> {
    if is_prone(target) || !target.is_standing() {
        return Ok(None);
    }
    let keys = [Trait::Reaction.id(), Trait::Edge.id()];
    let ready =
        Pool::of(target.id, &keys, Modifier::default(), None).gather(game, Purpose::Defence)?;
    Ok(Some(ReadyPool { limit: None, ..ready }))
}

/// Until the round ends. Of two shooters, the one with more hits counts (D).
fn pin_down(ruling: &mut Ruling, who: CharacterId, hits: i32) -> Result<(), Refusal> {
    let target = ruling.game.get(who)?;
    let is_worse_off =
        target.ruled_effect(SUPPRESSED).is_some_and(|earlier| earlier.modifier < -hits);
    if is_worse_off || !target.is_standing() {
        return Ok(());
    }
    let until = match &ruling.game.fight {
        Some(fight) => Until::Turn { round: fight.round, of: None },
        None => effect::end_of(&ruling.game, Lasting::Rounds(1))?,
    };
    let effect = Effect {
        modifier: -hits,
        on: Some(Scope::Actions),
        ..Effect::ruled(SUPPRESSED, Some(until))
    };
    ruling.emit(rules::Event::Effect { who, effect });
    Ok(())
}

impl Suppression {
    fn set_up<'s>(
        &self,
        ruling: &mut Ruling,
        shooter: &'s Character,
    ) -> Result<(AttackRoll<'s>, ReadyTest, Vec<CharacterId>), Refusal> {
        if self.targets.contains(&self.shooter) {
            return Err(Refusal::Themselves(shooter.name.clone()));
        }
        let gun = match &self.weapon {
            Some(name) => weapon::chosen(shooter, Some(name))?,
            None => weapon::for_suppression(shooter)
                .ok_or_else(|| OwnRefusal::NothingToFire(shooter.name.clone()))?,
        };
        let roll = AttackRoll::new(ruling, shooter, Some(gun.name), Fire::Suppression)?;
        let targets = area::still_there(ruling, self.targets.iter().copied())?;
        let distances =
            targets.iter().filter_map(|&who| ruling.game.centimetres_between(shooter.id, who));
        let distance = self.distance.or(distances.min());
        let mut ready = roll.pool(ruling, &self.modifier, distance)?;
        if self.edge {
            ready.push(ruling)?;
        }
        let kind = RollKind::Suppress { weapon: gun.name.clone() }.into();
        let test = ReadyTest { kind, ready, other: None, obstacle: Obstacle::Threshold(1) };
        Ok((roll, test, targets))
    }

    pub(in crate::rules::shadowrun) fn decide(&self, ruling: &mut Ruling) -> Result<(), Refusal> {
        come_into_the_open(ruling, self.shooter)?;
        let shooter = ruling.game.get(self.shooter)?;
        let (roll, test, mut targets) = self.set_up(ruling, &shooter)?;
        let hits = test.resolve(ruling)?.hits.counted;
        if hits == 0 {
            targets.clear();
        }
        for &who in &targets {
            come_into_the_open(ruling, who)?;
            ruling.emit(Event::Caught { who, centimetres: None });
            let Some(ready) = avoidance(&ruling.game, &*ruling.game.get(who)?)? else { continue };
            let obstacle = Obstacle::Threshold(hits);
            let test = ReadyTest { kind: RollKind::Avoid.into(), ready, other: None, obstacle };
            if test.resolve(ruling)?.outcome == Outcome::Failure {
                roll.blow(ruling).land(ruling, who)?;
            }
        }
        for &who in &targets {
            pin_down(ruling, who, hits)?;
        }
        roll.volley.record(ruling);
        Ok(())
    }

    pub(in crate::rules::shadowrun) fn odds(&self, ruling: &mut Ruling) -> Result<Odds, Refusal> {
        let shooter = ruling.game.get(self.shooter)?;
        let (roll, test, targets) = self.set_up(ruling, &shooter)?;
        let game = &ruling.game;
        let shooters_hits = chances::counted(&test.ready)?;
        let mut odds = test.odds(game.shadowrun.house)?;
        for who in targets {
            let mut is_hit = 0.0;
            if let Some(ready) = avoidance(game, &*game.get(who)?)? {
                for (hits, chance) in chances::counted(&ready)?.into_iter().enumerate() {
                    is_hit += chance * shooters_hits.iter().skip(hits + 1).sum::<f64>();
                }
            }
            odds.targets.push(roll.blow(ruling).odds(game, who, &[(0, is_hit)])?);
        }
        Ok(odds)
    }
}
