//! Damage on its way to a character: soak, shock and knockdown (B).

use super::armour::Protection;
use crate::rules::{
    self, CharacterId, Damage, DamageOdds, Effect, Event, Game, Lasting, Odds, Part, Refusal,
    Status, Track,
    characters::effect,
    fight::turns,
    ruling::Ruling,
    shadowrun::{
        self, Element, InherentLimit, PartSource, Ratings, RollKind,
        health::{monitor, resistance},
    },
};

/// The boxes that knock anyone down, whatever their Physical limit.
const KNOCKDOWN: i32 = 10;
const SHOCKED: &str = "shocked";
/// The initiative that electric damage costs.
const SHOCK_COST: i32 = 5;

#[derive(Debug, Clone)]
pub struct Blow {
    pub parts: Vec<Part>,
    pub track: Track,
    pub ap: i32,
    pub element: Element,
    /// A spirit's immunity does not count against the blow.
    pub is_magical: bool,
    /// The Physical limit counts this much less for knockdown.
    pub push: i32,
    /// Dice that join the soak of this blow alone.
    pub extra_soak: Vec<Part>,
}

impl Blow {
    pub fn new(damage: i32, track: Track, ap: i32) -> Self {
        Self {
            parts: vec![Part::new(PartSource::DamageValue, damage)],
            track,
            ap,
            element: Element::None,
            is_magical: false,
            push: 0,
            extra_soak: vec![],
        }
    }

    pub fn land(self, ruling: &mut Ruling, who: CharacterId) -> Result<(), Refusal> {
        let target = ruling.living(who)?;
        let protection = Protection::of(&target, &self);
        let value = Part::sum(&self.parts);
        let mut damage = Damage::new(who, self.parts, self.track);
        let Some(track) = protection.track_of(value) else {
            damage.parts.extend(Part::nonzero(PartSource::Stopped, -value.max(0)));
            ruling.emit(Event::Damage(damage));
            return Ok(());
        };
        if track == Track::Stun && self.track == Track::Physical {
            damage.turned_by = Some(protection.turns_below);
        }
        damage.track = Some(track);
        damage.parts.extend(Part::nonzero(PartSource::Hardened, -protection.free_hits));
        let boxes = resistance::roll_against(ruling, RollKind::Soak, protection.soak, damage)?;
        if boxes == 0 {
            return Ok(());
        }

        monitor::hurt(ruling, who, boxes, track)?;
        if ruling.game.get(who)?.status == Status::Dead {
            return Ok(());
        }
        if self.element == Element::Electricity {
            shock(ruling, who)?;
        }
        let is_floored =
            boxes > target.limit(InherentLimit::Physical) - self.push || boxes >= KNOCKDOWN;
        if is_floored && !target.is_a_machine() {
            effect::mark(ruling, who, shadowrun::PRONE);
        }
        Ok(())
    }

    /// The odds after an opposed test, whose net hits add to this blow.
    pub fn odds_after(
        &self,
        game: &Game,
        who: CharacterId,
        test: &Odds,
    ) -> Result<DamageOdds, Refusal> {
        let hits: Vec<_> = test.spread.range(1..).map(|(&net, &chance)| (net, chance)).collect();
        self.odds(game, who, &hits)
    }

    /// The odds if the blow is so much stronger with each of these chances, and otherwise misses.
    pub fn odds(
        &self,
        game: &Game,
        who: CharacterId,
        changes: &[(i32, f64)],
    ) -> Result<DamageOdds, Refusal> {
        let target = game.get(who)?;
        let protection = Protection::of(&target, self);
        let mut threats = vec![];
        for &(more, chance) in changes {
            let value = Part::sum(&self.parts) + more;
            if let Some(track) = protection.track_of(value) {
                threats.push((value - protection.free_hits, track, chance));
            }
        }
        resistance::odds_against(&protection.soak, game, who, &threats)
    }
}

/// A further shock only adds a round.
fn shock(ruling: &mut Ruling, who: CharacterId) -> Result<(), Refusal> {
    let earlier = ruling.game.get(who)?.ruled_effect(SHOCKED).and_then(|effect| effect.until);
    let until = match earlier {
        Some(until) => until.a_round_later(),
        None => effect::end_of(&ruling.game, Lasting::Rounds(1))?,
    };
    ruling.emit(Event::Effect {
        who,
        effect: Effect { modifier: -1, ..Effect::ruled(SHOCKED, Some(until)) },
    });
    if earlier.is_none() && ruling.game.is_fighting(who) {
        turns::adjust(
            ruling,
            who,
            Part::new(rules::PartSource::Effect(SHOCKED.into()), -SHOCK_COST),
        )?;
    }
    Ok(())
}
