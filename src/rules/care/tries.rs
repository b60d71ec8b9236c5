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

/// Runs the first thing that [`due`] announced: of several tries, that of the most urgent patient.
pub(in crate::rules) fn settle(ruling: &mut Ruling) -> Result<(), Refusal> {
    let game = &ruling.game;
    if let Some(who) = next_to_leave(game).map(|one| one.id) {
        discharge(ruling, who);
        return Ok(());
    }
    let is_due = |patient: &&Character| {
        game.system.rules().try_due(game, patient).is_some_and(|at| at <= game.now)
    };
    let mut waiting: Vec<_> = patients(game).map(|patient| &**patient).filter(is_due).collect();
    if waiting.len() > 1 {
        waiting = by_urgency(game, waiting).into_iter().map(|(patient, _)| patient).collect();
        // Those whom triage does not list can wait for their nursing.
        waiting.sort_by_key(|patient| game.system.facts().roll_needed(game, patient.id).is_none());
    }
    match waiting.into_iter().find_map(|patient| try_for(game, patient)) {
        Some(action) => ruling.carry_out(&action),
        None => Ok(()),
    }
}
