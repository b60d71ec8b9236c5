//! What every treatment shares, and natural recovery (B).

use std::sync::Arc;

use super::{
    first_aid::{GOLDEN_HOUR, STABILISE},
    monitor::{self, Casualty, Monitor},
};
use crate::rules::{
    Cause, Character, CharacterId, Contest, DiceKind, Game, Moment, OfSystem, Outlook, Part,
    Purpose, Refusal, RollKind, Status, Track, max,
    ruling::Ruling,
    shadowrun::{
        self, Glitch, OwnRefusal, Pool, Ratings, Trait, Warning,
        dice_tests::{
            chances,
            pool::ReadyPool,
            success_test::{Obstacle, ReadyTest, gather_for_actor},
        },
    },
};

/// What would help a patient.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Need {
    Stabilising { hits: i32, failed_tries: u16 },
    FirstAid,
    Rest,
}

/// Someone whom medicine can help: neither dead nor a machine.
pub fn living_flesh(ruling: &Ruling, who: CharacterId) -> Result<Arc<Character>, Refusal> {
    let character = ruling.game.get(who)?;
    if character.is_a_machine() {
        return Err(OwnRefusal::Machine(character.name.clone()).into());
    }
    ruling.living(who)
}

/// The dice that First Aid and Medicine lose on a patient who is Awakened or full of implants.
pub fn hardships(patient: &Character) -> impl Iterator<Item = Part> + use<> {
    let is_awakened = patient.rating(Trait::Magic) > 0 || patient.rating(Trait::Resonance) > 0;
    let awakened = is_awakened.then(|| Part::new(shadowrun::PartSource::AwakenedPatient, -2));
    let implants = Part::nonzero(shadowrun::PartSource::LostEssence, -(patient.lost_essence() / 2));
    awakened.into_iter().chain(implants)
}

/// A healer's test on a patient.
pub fn care(
    ruling: &mut Ruling,
    patient: CharacterId,
    pool: &Pool,
    kind: RollKind,
    threshold: i32,
) -> Result<ReadyTest, Refusal> {
    let flesh = living_flesh(ruling, patient)?;
    ruling.warn_if_unhurt(patient)?;
    let mut ready = gather_for_actor(ruling, pool, Purpose::Treatment)?;
    ready.parts.extend(hardships(&flesh));
    ready.patient = Some(patient);
    Ok(ReadyTest { kind, ready, other: Some(patient), obstacle: Obstacle::Threshold(threshold) })
}

/// The boxes that a drug or a spell could take off a track. One track holds both kinds.
pub fn relievable(game: &Game, patient: &Character, track: Track) -> i32 {
    game.shadowrun.health.monitor(patient.id).treatable(if patient.has_one_track() {
        Track::Physical
    } else {
        track
    })
}

pub fn warn_if_nothing_to_relieve(ruling: &mut Ruling, patient: &Character, track: Track) {
    if relievable(&ruling.game, patient, track) == 0 {
        let is_drained = ruling.game.shadowrun.health.monitor(patient.id).drain(track) > 0;
        ruling.warn(
            patient.id,
            if is_drained { Warning::OnlyDrain } else { Warning::TrackIsClear(track) },
        );
    }
}

/// Takes boxes off one track at once, as a drug or a spell does.
pub fn relieve(
    ruling: &mut Ruling,
    who: CharacterId,
    boxes: i32,
    track: Track,
) -> Result<(), Refusal> {
    if boxes.min(relievable(&ruling.game, &*ruling.game.get(who)?, track)) == 0 {
        return Ok(());
    }
    monitor::change_wounds(ruling, who, Cause::Treated, |patient| patient.treat(boxes, Some(track)))
}

/// Body and Willpower for Stun, and twice Body for Physical. The book's example drops a die from each
/// later roll, which its rules do not, and neither do we (D).
fn recovery_pool(character: &Character, monitor: Monitor, track: Track) -> ReadyPool {
    let second = if track == Track::Stun { Trait::Willpower } else { Trait::Body };
    let mut parts = [character.parts(Trait::Body), character.parts(second)].concat();
    parts.extend(Part::nonzero(shadowrun::PartSource::Tending, monitor.tending));
    ReadyPool::new(Some(character.id), Purpose::Recovery, parts)
}

/// The dying bleed; anyone else rolls to recover.
pub fn settle(ruling: &mut Ruling, who: CharacterId) -> Result<(), Refusal> {
    let monitor = ruling.game.shadowrun.health.monitor(who);
    let (None, Some(track)) = (monitor.bleeds, monitor.mending()) else {
        return monitor::change_wounds(ruling, who, Cause::Worsened, Casualty::bleed);
    };
    let ready = recovery_pool(&*ruling.game.get(who)?, monitor, track);
    let (roll, hits) = ready.throw(ruling)?;
    ruling.emit(Contest::unopposed(shadowrun::RollKind::Recover(track).into(), Some(who), roll));
    let relapse = if hits.glitch == Glitch::Critical { mishap(ruling, who, 3)? } else { 0 };
    monitor::change_wounds(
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
pub fn mishap(ruling: &mut Ruling, who: CharacterId, sides: i32) -> Result<i32, Refusal> {
    let shape = DiceKind::Sum { count: 1, sides };
    let roll = ruling.roll_sum(Some(who), Purpose::Mishap, shape, vec![])?;
    let cost = roll.number();
    ruling.emit(Contest::unopposed(RollKind::Plain(shape), Some(who), roll));
    Ok(cost)
}

pub fn need(game: &Game, character: &Character) -> Option<Need> {
    let monitor = game.shadowrun.health.monitor(character.id);
    if matches!(character.status, Status::Unhurt | Status::Dead) || character.is_a_machine() {
        None
    } else if character.status == Status::Dying {
        Some(Need::Stabilising { hits: STABILISE, failed_tries: monitor.failures })
    } else if !monitor.treated
        && monitor.is_treatable()
        && game.now - monitor.hurt_at <= GOLDEN_HOUR
    {
        Some(Need::FirstAid)
    } else {
        monitor.recovers.is_none().then_some(Need::Rest)
    }
}

pub fn outlook(game: &Game, character: &Character) -> Outlook {
    let monitor = game.shadowrun.health.monitor(character.id);
    Outlook {
        need: need(game, character).map(OfSystem::Shadowrun),
        treated_until: None,
        likely_whole: likely_whole(game, character, monitor),
    }
}

/// The tracks' ranges are added, which errs on the wide side.
fn likely_whole(game: &Game, character: &Character, monitor: Monitor) -> Option<(Moment, Moment)> {
    if monitor.dead {
        return None;
    }
    let first = monitor.recovers?;
    let begins = first + monitor.mending()?.interval() * -1;
    Track::BOTH.into_iter().filter(|&track| monitor.damage(track) > 0).try_fold(
        (begins, begins),
        |(soon, late), track| {
            let dice = recovery_pool(character, monitor, track).dice();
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
    if !(1..=max::ODDS_POOL).contains(&dice) {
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
                for (hits, throw_chance) in throw.iter().enumerate() {
                    if hits >= left {
                        done += chance * throw_chance;
                    } else {
                        waiting[delay + 1][left - hits] += chance * throw_chance;
                    }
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
