//! What players see.
//!
//! Invariant: two games that differ only in what is hidden or secret look the same from here, but
//! for the exceptions under "What players see" in `docs/ssh-and-tmux.md`. A property test holds
//! that. Everything here is a list of what is allowed, so what it does not name stays out, and a new
//! kind of event is unseen until it is listed. Names and statuses come from what the players have
//! been shown ([`Appearance`]), never from the character.
//!
//! Player characters show in full. Others show a name, a place in the order and a status, and
//! their rolls only an outcome. The hidden are "someone" where they touch a visible character, and
//! otherwise absent.
//!
//! Limits: the view is made from the whole file, so it keeps secrets from those who see the screen,
//! and not from those who can read the file. What a secret really does to a player character, to
//! the clock or to an open roll cannot be hidden.

mod conditions;
mod reports;
mod shadowrun;
pub(super) mod sheets;

use std::sync::Arc;

pub use reports::{Attempt, Glimpse};
pub(super) use reports::{Before, reports};

use super::{
    Allegiance, Audience, CharacterRow, Lane, LaneKind, MatrixRow, Numbers, Scene, Sides, Timeline,
    ledger::shortages,
};
use crate::{
    rules::{Appearance, Character, CharacterId, Game, Secret, Status},
    session::Session,
};

fn appearance(game: &Game, character: Option<&Arc<Character>>) -> Option<Appearance> {
    game.known.appearance(character?).cloned()
}

/// Players are not told anyone's side: they know only who is one of them.
fn sides(who: Option<&Appearance>, whom: Option<&Appearance>) -> Sides {
    let side = |seen: Option<&Appearance>| {
        if seen.is_some_and(|seen| seen.pc) { Allegiance::Party } else { Allegiance::Neutral }
    };
    Sides { who: side(who), whom: side(whom) }
}

fn is_secret_label(game: &Game, who: CharacterId, label: &str) -> bool {
    game.known.is_secret(who, Secret::label(label))
}

/// Those in sight whom a character is openly fighting hand to hand.
fn known_foes(game: &Game, who: CharacterId) -> Vec<CharacterId> {
    let facts = game.system.facts();
    let openly_targets = |attacker, target| {
        facts.target(game, attacker) == Some(target)
            && !game.known.is_secret(attacker, Secret::Target)
    };
    let mut foes = facts.foes(game, who);
    foes.retain(|&foe| {
        game.is_in_sight(foe) && (openly_targets(who, foe) || openly_targets(foe, who))
    });
    foes
}

pub(super) fn scene(session: &Session, game: &Game) -> Scene {
    let mut seen = game.clone();
    seen.fight = game.known_fight();
    seen.almanac = game.known_almanac().clone();
    seen.title.clone_from(&game.known.title);
    seen.scene.clone_from(&game.known.scene);
    let Scene {
        title,
        chapter,
        system,
        now,
        almanac,
        round,
        rows,
        offstage: _,
        field: _,
        matrix: _,
        house_rules: _,
    } = Scene::of(session, &seen);
    let mut rows: Vec<_> = rows.into_iter().filter_map(|row| self::row(game, row)).collect();
    // Placed again by what is known, so that a secret fall moves nobody down the list.
    let order = seen.order();
    rows.sort_by_cached_key(|row| {
        match order.iter().position(|combatant| combatant.who == row.id) {
            Some(place) => (0, row.status.is_fallen(), place),
            None => (1 + u8::from(!row.pc), row.status == Status::Dead, row.arrival as usize),
        }
    });
    let field = game.known.field.as_ref().map(|field| field.with_only(|who| game.is_in_sight(who)));
    Scene {
        title,
        chapter,
        system,
        now,
        almanac,
        round,
        rows,
        offstage: 0,
        field,
        matrix: MatrixRow::of_the_players(game),
        house_rules: vec![],
    }
}

fn row(game: &Game, row: CharacterRow) -> Option<CharacterRow> {
    let Appearance { id, name, status, pc, arrival } = appearance(game, game.character(row.id))?;
    let numbers = if pc { row.numbers } else { None };
    let numbers = numbers.map(|numbers| {
        let Numbers {
            score,
            actions,
            gauges,
            penalty,
            fatigue,
            mut effects,
            points: _,
            counters: _,
            opponent: _,
            foes: _,
        } = numbers;
        effects.retain(|label| !is_secret_label(game, id, label));
        let foes = known_foes(game, id);
        Numbers {
            score,
            actions,
            gauges,
            penalty,
            fatigue,
            points: None,
            counters: vec![],
            opponent: None,
            foes,
            effects,
        }
    });
    Some(CharacterRow {
        id,
        name,
        known_as: None,
        arrival,
        pc,
        hidden: false,
        side: None,
        is_in_party: pc,
        is_stable: pc && row.is_stable,
        status,
        active: row.active,
        readiness: row.readiness,
        numbers,
    })
}

pub(super) fn timeline(game: &Game) -> Timeline {
    let allowed = |mut lane: Lane| {
        let appearance =
            appearance(game, game.character(lane.who?)).filter(|appearance| appearance.pc)?;
        let open = match &mut lane.kind {
            LaneKind::Patient(patient) => {
                patient.is_cared_for = game.known.care.covers(appearance.id);
                true
            }
            LaneKind::Job(job) => !is_secret_label(game, appearance.id, &job.label),
            LaneKind::Effect { label, .. } | LaneKind::Limb { label } => {
                !is_secret_label(game, appearance.id, label)
            }
            LaneKind::Countdown(_) | LaneKind::Reminder { .. } | LaneKind::Shortage(_) => false,
        };
        open.then_some(Lane {
            name: appearance.name.text,
            pc: true,
            side: Allegiance::Party,
            ..lane
        })
    };
    let mut lanes: Vec<_> = Timeline::lanes(game).into_iter().filter_map(allowed).collect();
    lanes.extend(shortages(game, Audience::Players));
    Timeline::by_urgency(lanes, game.now)
}
