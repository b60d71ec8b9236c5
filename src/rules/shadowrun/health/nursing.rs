//! Standing care: stabilising, first aid and tending, by friends or in hospital (D).

use super::{
    Action, first_aid,
    healing::{self, Need},
    tending,
};
use crate::rules::{
    self, Character, CharacterId, Game, Moment, Odds, Part, Period, Refusal, Status, TimeSpan,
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
/// What a die is worth in a try that has no chance by itself. Edge may yet save it.
const FAINT_HOPE: f64 = 1e-9;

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

fn by_a_friend(attempt: Try, patient: CharacterId, healer: &Character) -> Option<rules::Action> {
    let first_aid =
        || Action::Treat(FirstAid { patient, healer: healer.id, ..FirstAid::default() }).into();
    match attempt {
        Try::Stabilise => Some(first_aid()),
        Try::FirstAid => (healer.rating(Trait::FirstAid) > 0).then(first_aid),
        Try::Tend => (healer.rating(Trait::Medicine) > 0).then(|| {
            Action::Tend(Tending { patient, healer: healer.id, ..Tending::default() }).into()
        }),
    }
}

/// The first try that any of the patient's friends can make. They go on stabilising while they have a die.
pub fn friends_try(game: &Game, patient: &Character, means: &Means) -> Option<rules::Action> {
    tries(game, patient).find_map(|attempt| {
        let chance = |odds: &Odds| match attempt {
            Try::Stabilise => odds.success.max(f64::from(Part::sum(&odds.parts)) * FAINT_HOPE),
            Try::FirstAid | Try::Tend => odds.heals.unwrap_or(odds.success),
        };
        triage::choose(
            game,
            patient,
            means,
            |healer, _| by_a_friend(attempt, patient.id, healer),
            chance,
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
    let hardship: i32 = healing::hardships(patient).map(|part| part.value).sum();
    let dice = DOCTORS_DICE + hardship - first_aid::cost_of_failures(game, patient.id);
    (dice > 0).then(|| Action::Doctor(patient.id).into())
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
