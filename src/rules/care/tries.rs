//! Standing care on the clock. Each system says when a try is due, and what it is.
//!
//! All of it follows from the state of the game. So one long skip comes to the same as many short ones.

use std::sync::Arc;

use super::action::discharge;
use crate::rules::{
    Action, Character, Game, Moment, Refusal, Status, characters::triage::by_urgency,
    ruleset::Carer, ruling::Ruling,
};

fn patients(game: &Game) -> impl Iterator<Item = &Arc<Character>> {
    let is_hurt = |one: &Character| (Status::Wounded..Status::Dead).contains(&one.status);
    game.characters.iter().filter(move |one| is_hurt(one) && game.care.covers(one.id))
}

/// Someone in hospital who is whole, or dead.
fn next_to_leave(game: &Game) -> Option<&Arc<Character>> {
    let is_done = |one: &Character| matches!(one.status, Status::Unhurt | Status::Dead);
    game.characters.iter().find(|one| is_done(one) && game.care.is_in_hospital(one.id))
}

/// `None` if nobody can try.
fn try_for(game: &Game, patient: &Character) -> Option<Action> {
    let carer = if game.care.is_in_hospital(patient.id) {
        Carer::Doctor
    } else {
        Carer::Friends(game.care.means(patient.id)?)
    };
    game.system.rules().try_now(game, patient, carer)
}

/// A try that nobody can make waits, and is due again as soon as somebody can.
pub(in crate::rules) fn due(game: &Game) -> Option<Moment> {
    if game.care.is_empty() {
        return None;
    }
    if next_to_leave(game).is_some() {
        return Some(game.now);
    }
    let mut soonest: Option<Moment> = None;
    for patient in patients(game) {
        match game.system.rules().try_due(game, patient) {
            Some(at) if at > game.now => soonest = Some(soonest.map_or(at, |other| other.min(at))),
            Some(_) if try_for(game, patient).is_some() => return Some(game.now),
            Some(_) | None => {}
        }
    }
    soonest
}

fn is_due(game: &Game, patient: &Character) -> bool {
    game.system.rules().try_due(game, patient).is_some_and(|at| at <= game.now)
}

/// Runs what [`due`] announced. Each patient gets a try in the order of triage, and those whom triage does
/// not list come last. That goes round until no try is left for this moment.
pub(in crate::rules) fn settle(ruling: &mut Ruling) -> Result<(), Refusal> {
    while let Some(who) = next_to_leave(&ruling.game).map(|one| one.id) {
        discharge(ruling, who);
    }
    let game = &ruling.game;
    let mut due: Vec<_> =
        patients(game).map(|patient| &**patient).filter(|patient| is_due(game, patient)).collect();
    if due.len() > 1 {
        due = by_urgency(game, due).into_iter().map(|(patient, _)| patient).collect();
    }
    let mut waiting: Vec<_> = due.into_iter().map(|patient| patient.id).collect();
    while !waiting.is_empty() {
        waiting.sort_by_cached_key(|&who| {
            ruling.game.system.facts().roll_needed(&ruling.game, who).is_none()
        });
        for who in std::mem::take(&mut waiting) {
            let game = &ruling.game;
            let patient = patients(game).find(|patient| patient.id == who && is_due(game, patient));
            if let Some(action) = patient.and_then(|patient| try_for(game, patient)) {
                ruling.carry_out(&action)?;
                waiting.push(who);
            }
        }
    }
    Ok(())
}
