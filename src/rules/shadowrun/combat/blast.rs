//! Explosions, and the grenades that are thrown to make them (B). A blast is only soaked (D).

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::{Event, area, attack_roll::AttackRoll, blow::Blow};
use crate::rules::{
    self, CharacterId, Contest, Damage, DiceKind, Game, Hex, Odds, Outcome, Part, Purpose, Refusal,
    RollResult, Track,
    characters::stage::come_into_the_open,
    ruling::Ruling,
    shadowrun::{
        Attack, Element, PartSource, RollKind,
        dice_tests::success_test::{Obstacle, ReadyTest},
    },
};

/// The hits that put a grenade where it was aimed.
const ON_TARGET: i32 = 3;
const SCATTER_DIE: DiceKind = DiceKind::Sum { count: 1, sides: 6 };

/// How a blast weakens with distance.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Falloff {
    pub per_metre: i32,
    /// The distance in metres past which the blast does nothing.
    pub radius: Option<i32>,
}

impl Falloff {
    /// A blast that does not weaken has this radius, unless it is given another.
    pub const FLAT_RADIUS: i32 = 10;

    /// What a blast of so much damage has lost at this distance. Only whole points are lost.
    fn loss(self, damage: i32, centimetres: i32) -> i32 {
        let radius = self.radius.or((self.per_metre == 0).then_some(Self::FLAT_RADIUS));
        if radius.is_some_and(|metres| centimetres > metres * 100) {
            return damage;
        }
        let loss = i64::from(self.per_metre) * i64::from(centimetres) / 100;
        loss.min(damage.into()) as i32
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub struct Explosive {
    pub damage: i32,
    pub track: Track,
    pub ap: i32,
    #[serde(rename = "is_electric")]
    pub element: Element,
    pub falloff: Falloff,
}

const fn grenade(damage: i32, track: Track, ap: i32, per_metre: i32) -> Explosive {
    Explosive {
        damage,
        track,
        ap,
        element: Element::None,
        falloff: Falloff { per_metre, radius: None },
    }
}

impl Explosive {
    /// The grenade that has this id for its name.
    pub fn common(id: &str) -> Option<Self> {
        match id {
            "frag" => Some(grenade(18, Track::Physical, 5, 1)),
            "high-explosive" => Some(grenade(16, Track::Physical, -2, 2)),
            "flash-bang" => Some(grenade(10, Track::Stun, -4, 0)),
            _ => None,
        }
    }
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Blast {
    pub explosive: Explosive,
    /// Everyone on the field whom it reaches from here is caught too.
    pub at: Option<Hex>,
    /// Each with their distance in centimetres. Without one, the field says, or else it is 0.
    pub victims: Vec<(CharacterId, Option<i32>)>,
}

/// A blow, and those around it with their distances in centimetres.
struct Explosion {
    blow: Blow,
    falloff: Falloff,
    victims: Vec<(CharacterId, i32)>,
}

impl Explosion {
    fn new(
        ruling: &mut Ruling,
        blow: Blow,
        falloff: Falloff,
        centre: Option<Hex>,
        named: &[(CharacterId, Option<i32>)],
    ) -> Result<Self, Refusal> {
        let mut nearby = centre.map(|hex| area::around(&ruling.game, hex)).unwrap_or_default();
        let living = area::still_there(ruling, named.iter().map(|&(who, _)| who))?;
        let mut victims = vec![];
        for &(who, given) in named.iter().filter(|(who, _)| living.contains(who)) {
            let measured = nearby.iter().find(|(other, _)| *other == who).map(|&(_, far)| far);
            victims.push((who, given.or(measured).unwrap_or(0)));
        }
        let damage = Part::sum(&blow.parts);
        nearby.retain(|&(who, far)| !living.contains(&who) && falloff.loss(damage, far) < damage);
        victims.extend(nearby);
        Ok(Self { blow, falloff, victims })
    }

    /// `scatter` is in metres, and adds to every distance (D).
    fn go_off(self, ruling: &mut Ruling, scatter: i32) -> Result<(), Refusal> {
        let damage = Part::sum(&self.blow.parts);
        for (who, centimetres) in self.victims {
            let centimetres = centimetres + scatter * 100;
            let loss = self.falloff.loss(damage, centimetres);
            let mut blow = self.blow.clone();
            blow.parts.extend(Part::nonzero(PartSource::Falloff, -loss));
            come_into_the_open(ruling, who)?;
            ruling.emit(Event::Caught { who, centimetres: Some(centimetres) });
            if loss < damage {
                blow.land(ruling, who)?;
            } else {
                ruling.emit(rules::Event::Damage(Damage::new(who, blow.parts, blow.track)));
            }
        }
        Ok(())
    }

    /// `scatters` has the chance of each number of metres.
    fn count(
        &self,
        game: &Game,
        scatters: &BTreeMap<i32, f64>,
        odds: &mut Odds,
    ) -> Result<(), Refusal> {
        let damage = Part::sum(&self.blow.parts);
        for &(who, centimetres) in &self.victims {
            let weakened = |(metres, chance): (&i32, &f64)| {
                (-self.falloff.loss(damage, centimetres + metres * 100), *chance)
            };
            let changes: Vec<_> = scatters.iter().map(weakened).collect();
            odds.targets.push(self.blow.odds(game, who, &changes)?);
        }
        Ok(())
    }
}

impl Blast {
    fn set_up(&self, ruling: &mut Ruling) -> Result<Explosion, Refusal> {
        let Explosive { damage, track, ap, element, falloff } = self.explosive;
        if let Some(hex) = self.at {
            area::check_hex(&ruling.game, hex)?;
        }
        let blow = Blow { element, ..Blow::new(damage, track, ap) };
        Explosion::new(ruling, blow, falloff, self.at, &self.victims)
    }

    pub(in crate::rules::shadowrun) fn decide(&self, ruling: &mut Ruling) -> Result<(), Refusal> {
        let explosion = self.set_up(ruling)?;
        ruling.emit(Event::Exploded(self.explosive));
        explosion.go_off(ruling, 0)
    }

    pub(in crate::rules::shadowrun) fn odds(&self, ruling: &mut Ruling) -> Result<Odds, Refusal> {
        let mut odds = Odds::new(RollKind::Soak.into(), vec![]);
        self.set_up(ruling)?.count(&ruling.game, &BTreeMap::from([(0, 1.0)]), &mut odds)?;
        Ok(odds)
    }
}

/// An attack with a weapon that has a falloff. It is aimed at where its target stands.
pub struct GrenadeThrow {
    thrower: CharacterId,
    test: ReadyTest,
    explosion: Explosion,
}

impl GrenadeThrow {
    pub fn new(
        ruling: &mut Ruling,
        attack: &Attack,
        roll: &AttackRoll,
        falloff: Falloff,
    ) -> Result<Self, Refusal> {
        let target = ruling.target(attack.attacker, attack.defender)?.id;
        let mut ready = roll.pool(ruling, &attack.modifier, attack.distance(ruling))?;
        if attack.edge {
            ready.push(ruling)?;
        }
        let mut named = vec![(target, Some(0))];
        named.extend(attack.circumstances.bystanders.iter().filter(|&&(who, _)| who != target));
        let blow = attack.blow(ruling, roll);
        let explosion = Explosion::new(ruling, blow, falloff, ruling.game.hex_of(target), &named)?;
        for &(who, _) in &explosion.victims {
            if named.iter().all(|&(other, _)| other != who) {
                area::warn_of_a_friend(ruling, attack.attacker, who);
            }
        }
        let kind = RollKind::Throw { weapon: roll.weapon.name.clone() }.into();
        let obstacle = Obstacle::Threshold(ON_TARGET);
        let test = ReadyTest { kind, ready, other: Some(target), obstacle };
        Ok(Self { thrower: attack.attacker, test, explosion })
    }

    pub fn resolve(self, ruling: &mut Ruling) -> Result<(), Refusal> {
        let verdict = self.test.resolve(ruling)?;
        if verdict.outcome == Outcome::Success {
            return self.explosion.go_off(ruling, 0);
        }
        let thrower = Some(self.thrower);
        let hits = Vec::from_iter(Part::nonzero(PartSource::Hits, -verdict.hits.counted));
        let mut roll = ruling.roll_sum(thrower, Purpose::Mishap, SCATTER_DIE, hits)?;
        let metres = roll.number().max(0);
        roll.result = RollResult::Sum(metres);
        ruling.emit(Contest::unopposed(RollKind::Scatter.into(), thrower, roll));
        self.explosion.go_off(ruling, metres)
    }

    pub fn odds(self, game: &Game) -> Result<Odds, Refusal> {
        let mut odds = self.test.odds(game.shadowrun.house)?;
        let mut scatters = BTreeMap::from([(0, odds.success)]);
        for (margin, chance) in odds.spread.range(..0) {
            let hits = ON_TARGET + margin;
            for face in SCATTER_DIE.possible_numbers() {
                *scatters.entry((face - hits).max(0)).or_default() += chance / 6.0;
            }
        }
        self.explosion.count(game, &scatters, &mut odds)?;
        Ok(odds)
    }
}
