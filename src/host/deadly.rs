//! Finding whom a time skip would kill, and the player characters whom it would leave worse off.

use crate::{
    rules::{Cause, CharacterId, Event, Game, Status, TimeSpan},
    session::Operation,
};

/// Someone has a worse status from this far into a skip.
#[derive(Debug, Clone, Copy)]
pub struct Peril {
    pub after: TimeSpan,
    pub who: CharacterId,
    pub status: Status,
}

/// How far a skip gets, if something comes up in it that stops the clock before its end.
pub fn cut_short(game: &Game, operation: &Operation) -> Option<TimeSpan> {
    let Operation::Do(deed) = operation else { return None };
    let Some(&Event::Waited(whole)) = deed.events.first() else { return None };
    let until_then = &deed.events[..deed.events.iter().position(Event::stops_a_skip)?];
    let reached = until_then
        .iter()
        .rev()
        .find_map(|event| if let Event::Clock(to) = *event { Some(to - game.now) } else { None });
    reached.filter(|&span| span < whole)
}

/// In order of time. Anyone who recovers before the skip ends is left out.
pub fn perils(game: &Game, operation: &Operation) -> Vec<Peril> {
    let Operation::Do(deed) = operation else { return vec![] };
    if !matches!(deed.events.first(), Some(Event::Waited(_))) {
        return vec![];
    }
    let mut perils = vec![];
    for character in &game.characters {
        if character.pc && character.status == Status::Dying && !game.is_stable(character.id) {
            perils.push(Peril { after: TimeSpan(0), who: character.id, status: Status::Dying });
        }
    }
    let mut now = game.now;
    for event in &deed.events {
        if let Event::Clock(to) = *event {
            now = to;
        }
        let Event::Condition { who, status, cause, .. } = *event else { continue };
        let Some(character) = game.character(who) else { continue };
        perils.retain(|peril| peril.who != who || peril.status <= status);
        let is_listed = perils.iter().any(|old| old.who == who && old.status == status);
        let is_worse_off = status > character.status && cause != Cause::Mended;
        if (character.pc && is_worse_off || status == Status::Dead) && !is_listed {
            perils.push(Peril { after: now - game.now, who, status });
        }
    }
    perils
}
