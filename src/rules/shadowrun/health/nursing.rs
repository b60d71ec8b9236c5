//! Standing care: stabilising, first aid and tending, by friends or in hospital (D).

use super::{
    Action, first_aid,
    healing::{self, Need},
    tending,
};
use crate::rules::{
    self, Character, CharacterId, Game, Moment, Part, Period, Purpose, Refusal, Status, TimeSpan,
    care::{HOSPITAL, Means},
    characters::triage,
    ledger::{Charge, NUYEN},
    ruling::Ruling,
    shadowrun::{FirstAid, Limit, Pool, PoolTerm, Ratings, RollKind, Tending, Trait},
};

const DOCTORS_DICE: i32 = 12;
const DOCTORS_LIMIT: i32 = 8;
/// Half of the doctor's dice are skill, which is the most boxes that first aid heals.
const DOCTORS_SKILL: i32 = DOCTORS_DICE / 2;
const NUYEN_A_DAY: i64 = 500;

#[derive(Clone, Copy, PartialEq)]
enum Try {
    Stabilise,
    FirstAid,
    Tend,
}

pub fn hospital_fee() -> Charge {
    Charge {
        amount: NUYEN_A_DAY,
        thing: NUYEN.into(),
        every: Period::Span(TimeSpan::DAY),
        reason: Some(HOSPITAL.into()),
    }
}

/// What is still to be tried on these wounds, in order.
fn tries(game: &Game, patient: &Character) -> impl Iterator<Item = Try> + use<> {
    let monitor = game.shadowrun.health.monitor(patient.id);
    let is_dying = patient.status == Status::Dying;
    let last = patient.last_treated.as_ref();
    let is_tended = monitor.tending > 0
        || last
            .is_some_and(|last| last.at >= monitor.hurt_at && last.kind == RollKind::Tend.into());
    let wanted = [
        (Try::Stabilise, is_dying),
        (Try::FirstAid, healing::need(game, patient) == Some(Need::FirstAid)),
        (Try::Tend, !is_dying && !is_tended && !patient.is_a_machine()),
    ];
    wanted.into_iter().filter_map(|(attempt, is_wanted)| is_wanted.then_some(attempt))
}

/// At once, but a minute after a try to stabilise has failed.
pub fn try_due(game: &Game, patient: &Character) -> Option<Moment> {
    let is_a_retry = tries(game, patient).next()? == Try::Stabilise
        && game.shadowrun.health.monitor(patient.id).failures > 0;
    let failure = patient.last_treated.as_ref().filter(|_| is_a_retry);
    Some(failure.map_or(game.now, |last| last.at + TimeSpan::MINUTE))
}

/// The dice that any healer loses on this patient.
fn dice_lost(game: &Game, patient: &Character) -> i32 {
    let hardship: i32 = healing::hardships(patient).map(|part| part.value).sum();
    first_aid::cost_of_failures(game, patient.id) - hardship
}

/// The first try that any of the patient's friends can make, by whoever has the most dice for it. They
/// go on stabilising while they have a die, since Edge may yet save the roll.
pub fn friends_try(game: &Game, patient: &Character, means: &Means) -> Option<rules::Action> {
    let first_aid = |healer| FirstAid { patient: patient.id, healer, ..FirstAid::default() };
    let tending = |healer| Tending { patient: patient.id, healer, ..Tending::default() };
    tries(game, patient).find_map(|attempt| {
        let dice = |healer: &Character| {
            let (pool, least_hits) = match attempt {
                Try::Stabilise => (first_aid(healer.id).pool_for(game).ok()?, 1),
                Try::FirstAid if healer.rating(Trait::FirstAid) > 0 => {
                    (first_aid(healer.id).pool_for(game).ok()?, first_aid::PATCH_UP + 1)
                }
                Try::Tend if healer.rating(Trait::Medicine) > 0 => (tending(healer.id).pool(), 1),
                Try::FirstAid | Try::Tend => return None,
            };
            let ready = pool.gather(game, Purpose::Treatment).ok()?;
            let dice = Part::sum(&ready.parts) - dice_lost(game, patient);
            let most_hits = ready.limit.map_or(dice, |(_, limit)| limit.min(dice));
            // Those who cannot reach the threshold without Edge come after all who can.
            let is_hopeless = attempt == Try::Stabilise && most_hits < first_aid::STABILISE;
            (most_hits >= least_hits).then_some(if is_hopeless { most_hits } else { dice })
        };
        let healer =
            triage::choose(game, patient, means, |healer, _| dice(healer).map_or(0.0, f64::from))?
                .healer;
        Some(
            if attempt == Try::Tend {
                Action::Tend(tending(healer))
            } else {
                Action::Treat(first_aid(healer))
            }
            .into(),
        )
    })
}

fn doctors_pool() -> Pool {
    Pool {
        terms: vec![PoolTerm::Dice(DOCTORS_DICE)],
        limit: Some(Limit::Given(DOCTORS_LIMIT)),
        ..Pool::default()
    }
}

/// The doctor too gives up when they have no die left.
pub fn doctors_try(game: &Game, patient: &Character) -> Option<rules::Action> {
    (DOCTORS_DICE > dice_lost(game, patient)).then(|| Action::Doctor(patient.id).into())
}

/// The hospital's doctor makes the next try on a patient.
pub fn doctor(ruling: &mut Ruling, who: CharacterId) -> Result<(), Refusal> {
    let patient = ruling.game.get(who)?;
    match tries(&ruling.game, &patient).next() {
        Some(Try::Stabilise | Try::FirstAid) => {
            let verdict = first_aid::test(ruling, who, &doctors_pool())?.resolve(ruling)?;
            first_aid::conclude(ruling, who, &verdict, DOCTORS_SKILL)
        }
        Some(Try::Tend) => {
            let test = tending::test(ruling, who, &doctors_pool())?;
            tending::resolve(ruling, who, test)
        }
        None => Ok(()),
    }
}
