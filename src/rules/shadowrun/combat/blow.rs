//! Damage on its way to a character: armour, soak, shock and knockdown (B).

use crate::rules::{
    self, Character, CharacterId, Damage, DamageOdds, Effect, Event, Game, Lasting, Odds, Part,
    Purpose, Refusal, Status, Track,
    characters::effect,
    fight::turns,
    ruling::Ruling,
    shadowrun::{
        self, InherentLimit, PartSource, Ratings, RollKind, Trait,
        dice_tests::pool::ReadyPool,
        health::{monitor, resistance},
    },
};

/// This many boxes knock anyone down.
const KNOCKDOWN: i32 = 10;
const SHOCKED: &str = "shocked";
/// The initiative that electric damage costs.
const SHOCK_COST: i32 = 5;

#[derive(Debug, Clone)]
pub struct Blow {
    pub parts: Vec<Part>,
    pub track: Track,
    pub ap: i32,
    pub is_electric: bool,
    /// A spirit's own hardened armour does not count against it.
    pub is_a_spell: bool,
    /// The Physical limit counts this much less for knockdown.
    pub push: i32,
    /// Dice that join the soak of this blow alone.
    pub extra_soak: Option<Part>,
}

/// What a target has against one blow.
struct Protection {
    /// The track that the blow would fill. `None` for Stun against a machine.
    track: Option<Track>,
    /// Less damage than this does nothing.
    stops_below: i32,
    /// Less damage than this is Stun.
    turns_below: i32,
    free_hits: i32,
    soak: ReadyPool,
}

impl Protection {
    /// The track that so much damage fills, if it gets through at all.
    fn track_of(&self, damage: i32) -> Option<Track> {
        if damage < self.stops_below {
            return None;
        }
        let track = self.track?;
        Some(if damage < self.turns_below { Track::Stun } else { track })
    }
}

impl Blow {
    pub fn new(damage: i32, track: Track, ap: i32) -> Self {
        Self {
            parts: vec![Part::new(PartSource::DamageValue, damage)],
            track,
            ap,
            is_electric: false,
            is_a_spell: false,
            push: 0,
            extra_soak: None,
        }
    }

    fn meets(&self, target: &Character) -> Protection {
        // A positive AP adds nothing where there is no armour.
        let pierced = |rating: i32| if rating > 0 { (rating + self.ap).max(0) } else { 0 };
        let armour = target.rating(Trait::Armour);
        let hardened = if self.is_a_spell && target.is_a_spirit() {
            0
        } else {
            target.rating(Trait::Hardened)
        };
        let mut protection = Protection {
            track: Some(self.track),
            stops_below: 0,
            turns_below: 0,
            free_hits: 0,
            soak: ReadyPool::new(Some(target.id), Purpose::Soak, target.pool_of(Trait::Soak)),
        };

        let dice_from_ap = if hardened > 0 {
            protection.stops_below = pierced(hardened);
            protection.free_hits = (pierced(hardened) + 1) / 2;
            if !target.has(Trait::Soak) {
                protection.soak.parts.push(target.part(Trait::Hardened));
            }
            pierced(hardened) - hardened
        } else {
            if target.is_a_machine() {
                protection.stops_below = pierced(armour);
            } else {
                protection.turns_below = pierced(armour);
            }
            // Where only `soak` is written, the armour in it is unknown, and AP counts in full.
            let is_unknown = target.has(Trait::Soak) && !target.has(Trait::Armour);
            if is_unknown { self.ap } else { pierced(armour) - armour }
        };
        protection.soak.parts.extend(Part::nonzero(PartSource::Penetration, dice_from_ap));

        protection.soak.parts.extend(self.extra_soak.clone());
        if target.is_a_machine() {
            protection.track =
                (self.is_electric || self.track == Track::Physical).then_some(Track::Physical);
        }
        protection
    }

    pub fn land(self, ruling: &mut Ruling, who: CharacterId) -> Result<(), Refusal> {
        let target = ruling.living(who)?;
        let protection = self.meets(&target);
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
        if self.is_electric {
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
        let protection = self.meets(&target);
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
