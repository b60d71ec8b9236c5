//! Damage that a roll takes boxes off: soak, drain, toxins and biofeedback (B).

use serde::{Deserialize, Serialize};

use super::monitor;
use crate::rules::{
    Amount, CharacterId, Contest, Damage, DamageOdds, Event, Game, Odds, Part, Purpose, Refusal,
    Track,
    ruling::Ruling,
    shadowrun::{
        PartSource, Pool, Ratings, RollKind, bonus_to,
        dice_tests::{chances, pool::ReadyPool},
    },
};

/// Each hit takes a box off the damage. Returns the boxes that get through, and does not fill them.
pub fn roll_against(
    ruling: &mut Ruling,
    kind: RollKind,
    ready: ReadyPool,
    mut damage: Damage,
) -> Result<i32, Refusal> {
    let (roll, hits) = ready.throw(ruling)?;
    let is_a_soak = matches!(kind, RollKind::Soak | RollKind::Drain);
    let source = if is_a_soak { PartSource::Soaked } else { PartSource::Resisted };
    ruling.emit(Contest::unopposed(kind.into(), Some(damage.who), roll));
    damage.parts.push(Part::new(source, -hits.counted));
    let boxes = Part::sum(&damage.parts).max(0);
    ruling.emit(Event::Damage(Damage { total: boxes, ..damage }));
    Ok(boxes)
}

/// What gets through, if each of these amounts comes to its track with its chance, and otherwise
/// none does.
pub fn odds_against(
    ready: &ReadyPool,
    game: &Game,
    who: CharacterId,
    threats: &[(i32, Track, f64)],
) -> Result<DamageOdds, Refusal> {
    let character = game.get(who)?;
    let resisted = chances::counted(ready)?;
    let mut odds = DamageOdds::new(who);
    odds.count(0, None, 1.0 - threats.iter().map(|(_, _, chance)| chance).sum::<f64>());
    for &(damage, track, chance) in threats {
        let to_fall = monitor::boxes_to_fall(game, &character, track);
        for (hits, chance_of_hits) in (0..).zip(&resisted) {
            odds.count(damage - hits, to_fall, chance * chance_of_hits);
        }
    }
    Ok(odds)
}

/// Damage that no armour helps against, and the pool that does.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Resistance {
    pub who: CharacterId,
    pub amount: Amount,
    pub pool: Pool,
}

impl Resistance {
    fn track(&self) -> Track {
        self.amount.track.unwrap_or(Track::Physical)
    }

    /// `None` if the damage is Stun and they are a machine. Only a limit that was typed counts.
    fn gather(&self, ruling: &Ruling) -> Result<Option<ReadyPool>, Refusal> {
        if ruling.living(self.who)?.is_a_machine() && self.track() == Track::Stun {
            return Ok(None);
        }
        let mut ready = self.pool.gather(&ruling.game, Purpose::Resistance)?;
        ready.parts.extend(ruling.game.get(self.who)?.sheet.extras.parts(bonus_to::RESISTANCE));
        let limit = if self.pool.limit.is_some() { ready.limit } else { None };
        Ok(Some(ReadyPool { limit, ..ready }))
    }

    pub(in crate::rules::shadowrun) fn decide(&self, ruling: &mut Ruling) -> Result<(), Refusal> {
        let size = self.amount.size;
        let mut damage =
            Damage::new(self.who, vec![Part::new(PartSource::DamageValue, size)], self.track());
        let Some(ready) = self.gather(ruling)? else {
            damage.parts.push(Part::new(PartSource::Stopped, -size));
            ruling.emit(Event::Damage(damage));
            return Ok(());
        };
        let boxes = roll_against(ruling, RollKind::Resist, ready, damage)?;
        if boxes > 0 {
            monitor::hurt(ruling, self.who, boxes, self.track())?;
        }
        Ok(())
    }

    pub(in crate::rules::shadowrun) fn odds(&self, ruling: &Ruling) -> Result<Odds, Refusal> {
        let target = match self.gather(ruling)? {
            Some(ready) => odds_against(
                &ready,
                &ruling.game,
                self.who,
                &[(self.amount.size, self.track(), 1.0)],
            )?,
            None => DamageOdds::unharmed(self.who),
        };
        Ok(Odds { targets: vec![target], ..Odds::new(RollKind::Resist.into(), vec![]) })
    }
}
