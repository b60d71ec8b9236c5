//! Finding whom a time skip would kill, and the player characters whom it would leave worse off.

use crate::{
    rules::{Cause, Character, CharacterId, Event, Game, Status, Text, TimeSpan},
    session::Operation,
};

/// A character whose status would worsen during a skip, `after` this much of it.
#[derive(Debug, Clone)]
pub struct Peril {
    pub after: TimeSpan,
    pub who: CharacterId,
    pub name: Text,
    pub is_a_pc: bool,
    pub status: Status,
}

impl Peril {
    fn new(character: &Character, status: Status, after: TimeSpan) -> Self {
        Self {
            after,
            who: character.id,
            name: character.name.clone(),
            is_a_pc: character.pc,
            status,
        }
    }
}

/// How far a skip gets, if something comes up in it that stops the clock before its end, and what that is.
pub fn cut_short<'a>(game: &Game, operation: &'a Operation) -> Option<(TimeSpan, &'a Event)> {
    let Operation::Do(deed) = operation else { return None };
    let Some(&Event::Waited(whole)) = deed.events.first() else { return None };
    let (until_then, rest) =
        deed.events.split_at(deed.events.iter().position(Event::stops_a_skip)?);
    let reached = until_then
        .iter()
        .rev()
        .find_map(|event| if let Event::Clock(to) = *event { Some(to - game.now) } else { None });
    Some((reached.filter(|&span| span < whole)?, &rest[0]))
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
            perils.push(Peril::new(character, Status::Dying, TimeSpan(0)));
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
            perils.push(Peril::new(character, status, now - game.now));
        }
    }
    perils
}
