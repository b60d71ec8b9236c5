//! Throwing a pool and reading its hits (T), with any Edge that was spent on it afterwards (B).

use super::pool::ReadyPool;
use crate::rules::{
    Call, DiceKind, DiceRequest, Purpose, Refusal, Roll, RollResult, Throw,
    ruling::Ruling,
    shadowrun::{Fix, Glitch, Hits, LateEdge, OwnRefusal, Ratings, Trait, Warning, house::House},
};

const LOWEST_HIT: i32 = 5;

/// A pool on the table.
struct Thrown {
    pool: ReadyPool,
    throws: Vec<Throw>,
    glitch: Glitch,
    /// The dice that show no hit.
    missed: i32,
}

impl ReadyPool {
    pub fn throw(self, ruling: &mut Ruling) -> Result<(Roll, Hits), Refusal> {
        if self.is_bought {
            return Ok(
                Thrown { pool: self, throws: vec![], glitch: Glitch::None, missed: 0 }.read()
            );
        }
        let mut thrown = Thrown::first(self, ruling)?;
        if let Some(who) = thrown.pool.thrower() {
            let mut spent = i32::from(thrown.pool.is_pushed);
            for point in LateEdge::take_for(ruling, who, thrown.pool.purpose) {
                if let Err(why) = thrown.check(ruling, point).and_then(|()| point.pay(ruling)) {
                    point.lapse(ruling, why)?;
                    continue;
                }
                spent += 1;
                if spent > 1 {
                    ruling.warn(who, Warning::EdgeTwice);
                }
                thrown.fix(ruling, point)?;
            }
        }
        Ok(thrown.read())
    }
}

impl Thrown {
    fn first(pool: ReadyPool, ruling: &mut Ruling) -> Result<Self, Refusal> {
        let count = pool.dice();
        let mut thrown = Self { pool, throws: vec![], glitch: Glitch::None, missed: 0 };
        let ReadyPool { purpose, explodes, .. } = thrown.pool;
        let who = thrown.pool.thrower();
        if count > 0 {
            let mut request = ruling.request(who, purpose, DiceKind::Pool { count, explodes });
            request.for_player |= thrown.pool.is_asked_for;
            request.patient = thrown.pool.patient;
            let first = ruling.throw_as(request)?;
            thrown.glitch = read_glitch(first.call(), count, ruling.game.shadowrun.house);
            thrown.missed = count - hits(first.call());
            thrown.throws.push(first);
        }
        if explodes {
            let request = ruling.request(who, Purpose::Rethrow, DiceKind::Pool { count, explodes });
            thrown.rethrow_sixes(ruling, request)?;
        }
        Ok(thrown)
    }

    /// Whoever threw the sixes throws them again.
    fn rethrow_sixes(&mut self, ruling: &mut Ruling, like: DiceRequest) -> Result<(), Refusal> {
        while let Some(last) = self.throws.last() {
            let count = count_faces(last.call(), |face| face == 6);
            if count == 0 {
                break;
            }
            let shape = DiceKind::Pool { count, explodes: true };
            let for_player = matches!(last, Throw::Called(_));
            self.throws.push(ruling.throw_as(DiceRequest { shape, for_player, ..like })?);
        }
        Ok(())
    }

    /// Refuses a point that would change nothing.
    fn check(&self, ruling: &Ruling, point: LateEdge) -> Result<(), Refusal> {
        let name = ruling.game.name(Some(point.who));
        match point.fix {
            Fix::Reroll if self.missed <= 0 => Err(OwnRefusal::NoMisses(name).into()),
            Fix::CloseCall if self.glitch == Glitch::None => Err(OwnRefusal::NoGlitch(name).into()),
            Fix::Reroll | Fix::CloseCall | Fix::Push => Ok(()),
        }
    }

    fn fix(&mut self, ruling: &mut Ruling, point: LateEdge) -> Result<(), Refusal> {
        let request = |ruling: &Ruling, purpose, count, explodes| DiceRequest {
            amends: point.roll,
            ..ruling.request(Some(point.who), purpose, DiceKind::Pool { count, explodes })
        };
        match point.fix {
            Fix::Reroll => {
                let again =
                    ruling.throw_as(request(ruling, Purpose::Reroll, self.missed, false))?;
                self.missed -= hits(again.call());
                self.throws.push(again);
            }
            Fix::CloseCall if self.glitch == Glitch::Critical => self.glitch = Glitch::Ordinary,
            Fix::CloseCall => self.glitch = Glitch::None,
            Fix::Push => {
                let edge = ruling.game.get(point.who)?.part(Trait::Edge);
                self.pool.limit = None;
                if edge.value > 0 {
                    let request = request(ruling, Purpose::Push, edge.value, true);
                    let more = ruling.throw_as(request)?;
                    self.missed += (edge.value - hits(more.call())).max(0);
                    self.pool.parts.push(edge);
                    self.throws.push(more);
                    self.rethrow_sixes(ruling, request)?;
                }
            }
        }
        Ok(())
    }

    fn read(self) -> (Roll, Hits) {
        let Self { pool, throws, glitch, .. } = self;
        let thrown = throws.iter().map(|throw| hits(throw.call())).sum::<i32>();
        let scored = if pool.is_bought { pool.bought_hits() } else { thrown };
        let counted = pool.limit.map_or(scored, |(_, limit)| scored.min(limit));
        let hits = Hits { pool: pool.dice(), limit: pool.limit, scored, counted, glitch };
        (Roll { parts: pool.parts, throws, result: RollResult::Hits(hits) }, hits)
    }
}

fn count_faces(call: &Call, counts: impl Fn(i32) -> bool) -> i32 {
    if let Call::Faces(faces) = call {
        faces.iter().filter(|&&face| counts(face)).count() as i32
    } else {
        0
    }
}

fn hits(call: &Call) -> i32 {
    match *call {
        Call::Number(hits) | Call::Glitch(hits) => hits,
        Call::Faces(_) | Call::Level(_) | Call::Score(_) => {
            count_faces(call, |face| face >= LOWEST_HIT)
        }
    }
}

/// Enough 1s make a glitch, and with no hits it is critical.
fn read_glitch(call: &Call, pool: i32, house: House) -> Glitch {
    let glitched = matches!(call, Call::Glitch(_))
        || count_faces(call, |face| face == 1) >= house.ones_for_glitch(pool);
    match (glitched, hits(call)) {
        (false, _) => Glitch::None,
        (true, 0) => Glitch::Critical,
        (true, _) => Glitch::Ordinary,
    }
}
