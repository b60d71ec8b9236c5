//! Stabilising, first aid, tending and natural recovery (B).

use super::{
    Event, Glitch, Pool, Track, chances,
    monitor::{self, Monitor, Patient},
    pool::Hand,
    test::{Obstacle, Trial, take_up},
    traits,
};
use crate::rules::{
    Cause, Character, CharacterId, Contest, Game, Kind, Moment, Need, Outcome, Outlook, Part,
    Purpose, Refusal, Shape, Source, Span, Status, Warning, limits, ruling::Ruling,
};

const STABILISE: i32 = 3;
const FIRST_AID: i32 = 2;
/// Dice lost for each failed try to stabilise.
const FAILURE_COST: i32 = 2;
/// How fresh a wound should be for first aid.
const GOLDEN_HOUR: Span = Span::HOUR;

fn care(
    ruling: &mut Ruling,
    patient: CharacterId,
    pool: &Pool,
    kind: Kind,
    threshold: i32,
) -> Result<Trial, Refusal> {
    ruling.living(patient)?;
    ruling.warn_if_unhurt(patient)?;
    let hand = take_up(ruling, pool, Purpose::Treatment)?;
    Ok(Trial { kind, hand, other: Some(patient), obstacle: Obstacle::Threshold(threshold) })
}

pub(super) fn first_aid(
    ruling: &mut Ruling,
    patient: CharacterId,
    healer: CharacterId,
    modifier: i32,
) -> Result<Trial, Refusal> {
    let (monitor, pool) =
        (ruling.game.shadowrun.monitor(patient), Pool::of(healer, &["first aid"], modifier, None));
    if monitor.bleeds.is_some() {
        let mut trial = care(ruling, patient, &pool, Kind::Stabilise, STABILISE)?;
        trial
            .hand
            .parts
            .extend(Part::nonzero(Source::Retries, -FAILURE_COST * i32::from(monitor.failures)));
        return Ok(trial);
    }
    if monitor.treated {
        ruling.warn(patient, Warning::TreatedAlready);
    } else if monitor.mending().is_some() && ruling.game.now - monitor.hurt_at > GOLDEN_HOUR {
        ruling.warn(patient, Warning::OldWound);
    }
    care(ruling, patient, &pool, Kind::Treat { herb: None }, FIRST_AID)
}

pub(super) fn treat(
    ruling: &mut Ruling,
    who: CharacterId,
    healer: CharacterId,
    modifier: i32,
) -> Result<(), Refusal> {
    let finding = first_aid(ruling, who, healer, modifier)?.resolve(ruling)?;
    let mut monitor = ruling.game.shadowrun.monitor(who);
    let skill = traits::rating(&ruling.game.get(healer)?.sheet, "first aid");
    match (monitor.bleeds, finding.margin.min(skill)) {
        (Some(_), _) if finding.outcome == Outcome::Success => {
            return monitor::revise(ruling, who, Cause::Stabilised, |patient| {
                patient.monitor.bleeds = None;
            });
        }
        (Some(_), _) => monitor.failures = monitor.failures.saturating_add(1),
        (None, boxes @ 1..) => {
            return monitor::revise(ruling, who, Cause::Treated, |patient| {
                patient.heal(boxes, None);
                patient.monitor.treated = true;
            });
        }
        (None, _) => monitor.treated = true,
    }
    ruling.emit(Event::Monitor { who, monitor });
    Ok(())
}

pub(super) fn medicine(
    ruling: &mut Ruling,
    patient: CharacterId,
    healer: CharacterId,
    modifier: i32,
) -> Result<Trial, Refusal> {
    care(ruling, patient, &Pool::of(healer, &["medicine"], modifier, None), Kind::Tend, 1)
}

pub(super) fn tend(
    ruling: &mut Ruling,
    who: CharacterId,
    healer: CharacterId,
    modifier: i32,
) -> Result<(), Refusal> {
    let dice = medicine(ruling, who, healer, modifier)?.resolve(ruling)?.hits.counted;
    // A worse try does not undo a better one (D).
    if dice > ruling.game.shadowrun.monitor(who).tending {
        ruling.emit(Event::Tended { who, dice });
    }
    Ok(())
}

/// Stun: Body and Willpower. Physical: twice Body.
fn recovery_hand(character: &Character, monitor: Monitor, track: Track) -> Hand {
    let second = if track == Track::Stun { "willpower" } else { "body" };
    let mut parts =
        vec![traits::part(&character.sheet, "body"), traits::part(&character.sheet, second)];
    parts.extend(Part::nonzero(Source::Tending, monitor.tending));
    Hand::new(Some(character.id), Purpose::Recovery, parts)
}

/// The dying bleed; anyone else rolls to recover.
pub(super) fn settle(ruling: &mut Ruling, who: CharacterId) -> Result<(), Refusal> {
    let monitor = ruling.game.shadowrun.monitor(who);
    let (None, Some(track)) = (monitor.bleeds, monitor.mending()) else {
        return monitor::revise(ruling, who, Cause::Worsened, Patient::bleed);
    };
    let hand = recovery_hand(&*ruling.game.get(who)?, monitor, track);
    let (roll, hits) = hand.throw(ruling)?;
    ruling.emit(Contest::unopposed(Kind::Recover(track), Some(who), roll));
    let relapse = match hits.glitch {
        Glitch::Critical => mishap(ruling, who, 3)?,
        _ => 0,
    };
    monitor::revise(
        ruling,
        who,
        if relapse > 0 { Cause::Worsened } else { Cause::Mended },
        |patient| {
            if relapse > 0 {
                patient.hurt(relapse, track);
            }
            let intervals = if hits.glitch == Glitch::None { 1 } else { 2 };
            patient.monitor.recovers = Some(patient.now + track.interval() * intervals);
            patient.heal(hits.counted, Some(track));
        },
    )
}

/// Throws the one die that says what a glitch costs.
pub(super) fn mishap(ruling: &mut Ruling, who: CharacterId, sides: i32) -> Result<i32, Refusal> {
    let shape = Shape::Sum { count: 1, sides };
    let roll = ruling.roll_sum(Some(who), Purpose::Mishap, shape, vec![])?;
    let cost = roll.result();
    ruling.emit(Contest::unopposed(Kind::Plain(shape), Some(who), roll));
    Ok(cost)
}

pub(super) fn outlook(game: &Game, character: &Character) -> Outlook {
    let monitor = game.shadowrun.monitor(character.id);
    let need = match character.status {
        Status::Unhurt | Status::Dead => None,
        Status::Dying => Some(Need::Stabilising { hits: STABILISE }),
        _ if !monitor.treated && game.now - monitor.hurt_at <= GOLDEN_HOUR => Some(Need::FirstAid),
        _ => monitor.recovers.is_none().then_some(Need::Rest),
    };
    Outlook { need, treated_until: None, likely_whole: likely_whole(game, character, monitor) }
}

/// The tracks' ranges are added, which errs on the wide side.
fn likely_whole(game: &Game, character: &Character, monitor: Monitor) -> Option<(Moment, Moment)> {
    let first = monitor.recovers.filter(|_| !monitor.dead)?;
    let begins = first + monitor.mending()?.interval() * -1;
    Track::BOTH.into_iter().filter(|&track| monitor.damage(track) > 0).try_fold(
        (begins, begins),
        |(soon, late), track| {
            let dice = recovery_hand(character, monitor, track).dice();
            let (least, most) =
                chances::likely(&intervals_to_mend(game, dice, monitor.damage(track))?);
            Some((soon + track.interval() * least, late + track.interval() * most))
        },
    )
}

/// The chance that these boxes clear after each number of intervals. A glitch costs an interval;
/// the boxes that a critical one adds are left out.
fn intervals_to_mend(game: &Game, dice: i32, boxes: i32) -> Option<Vec<f64>> {
    const FARTHEST: usize = 200;
    if !(1..=limits::ODDS_POOL).contains(&dice) {
        return None;
    }
    let throws = chances::with_glitches(dice, None, game.shadowrun.house);
    // The chance of rolling with so many boxes left: at this interval, the next, and the one after.
    let mut waiting = [(); 3].map(|()| vec![0.0; boxes as usize + 1]);
    waiting[0][boxes as usize] = 1.0;
    let mut cleared = vec![0.0];
    while cleared.iter().sum::<f64>() < 0.999 {
        let present = std::mem::replace(&mut waiting[0], vec![0.0; boxes as usize + 1]);
        let mut done = 0.0;
        for (left, chance) in present.iter().enumerate().filter(|(_, chance)| **chance > 0.0) {
            for (delay, throw) in throws.iter().enumerate() {
                for (hits, its) in throw.iter().enumerate() {
                    *if hits >= left { &mut done } else { &mut waiting[delay + 1][left - hits] } +=
                        chance * its;
                }
            }
        }
        cleared.push(done);
        waiting.rotate_left(1);
        if cleared.len() > FARTHEST {
            return None;
        }
    }
    Some(cleared)
}
