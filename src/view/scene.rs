//! The header and the initiative pane, and a character's sheet.

use std::sync::Arc;

use super::Patient;
use crate::{
    rules::{
        Character, CharacterId, Fact, Game, Gauge, HouseRule, Moment, Readiness, Status, System,
        Text, forecast::prognosis,
    },
    session::{Session, calendar::Clock},
};

#[derive(Debug, Clone, PartialEq)]
pub struct Scene {
    pub title: Text,
    pub system: System,
    pub now: Moment,
    pub clock: Clock,
    /// The round, and the pass where the system has passes.
    pub round: Option<(i32, Option<i32>)>,
    pub rows: Vec<Row>,
    pub house_rules: Vec<HouseRule>,
}

#[derive(Debug, Clone, PartialEq)]
pub struct Row {
    pub id: CharacterId,
    pub name: Text,
    /// What the players call them, if that is something else.
    pub known_as: Option<Text>,
    /// Lower for those who came into the story earlier.
    pub arrival: u32,
    pub pc: bool,
    pub hidden: bool,
    pub status: Status,
    pub active: bool,
    /// Of those who are in the fight.
    pub readiness: Option<Readiness>,
    pub numbers: Option<Numbers>,
}

#[derive(Debug, Clone, PartialEq)]
pub struct Numbers {
    pub score: Option<i32>,
    /// Turns left this round, where there can be several.
    pub actions: Option<i32>,
    pub gauges: Vec<Gauge>,
    pub penalty: i32,
    pub foes: Vec<CharacterId>,
    pub effects: Vec<Text>,
}

impl Scene {
    /// Those still fighting come first, in order; then the fallen; then everyone else.
    pub(super) fn of(session: &Session, game: &Game) -> Self {
        let facts = game.system.facts();
        let has_passes = facts.pass_cost().is_some();
        let mut fighting: Vec<_> =
            game.order().iter().filter_map(|seat| game.character(seat.who)).collect();
        fighting.sort_by_key(|it| !it.is_standing());
        let mut others: Vec<_> = game.cast.iter().filter(|it| !game.is_fighting(it.id)).collect();
        others.sort_by_key(|it| (!it.pc, it.status == Status::Dead));
        let row = |character: &Arc<Character>| {
            let &Character { id, pc, status, penalty, .. } = &**character;
            let seat = game.fight.as_ref().and_then(|fight| fight.seat(id));
            let numbers = Numbers {
                score: seat.map(|seat| seat.score),
                actions: seat.filter(|_| has_passes).map(|seat| game.actions_left(seat)),
                gauges: facts.gauges(game, id),
                penalty,
                foes: facts.foes(game, id),
                effects: character.effects.iter().map(|effect| effect.label.clone()).collect(),
            };
            let face = game.known.face(character).filter(|face| face.name != character.name);
            Row {
                id,
                name: character.name.clone(),
                known_as: face.map(|face| face.name.clone()),
                arrival: id.0,
                pc,
                hidden: character.hidden,
                status,
                active: game.active() == Some(id),
                readiness: seat.map(|seat| seat.readiness),
                numbers: Some(numbers),
            }
        };
        Self {
            title: session.header.title.clone(),
            system: game.system,
            now: game.now,
            clock: session.calendar.clock(game.now),
            round: game.fight.as_ref().map(|fight| (fight.round, has_passes.then_some(fight.pass))),
            rows: fighting.into_iter().chain(others).map(row).collect(),
            house_rules: facts.house_rules(game),
        }
    }
}

/// Everything about one character, for the GM's eyes.
pub struct Dossier {
    pub system: System,
    pub now: Moment,
    pub character: Arc<Character>,
    pub gauges: Vec<Gauge>,
    pub derived: Vec<Fact>,
    pub patient: Patient,
}

impl Dossier {
    pub fn of(game: &Game, who: CharacterId) -> Option<Self> {
        let (character, facts) = (game.character(who)?.clone(), game.system.facts());
        let patient = Patient::of(game, &character, prognosis(game, who));
        let (gauges, derived) = (facts.gauges(game, who), facts.derived(game, who));
        Some(Self { system: game.system, now: game.now, character, gauges, derived, patient })
    }
}

impl Scene {
    /// Those whose wounds, score or effects differ from an earlier scene's, and newcomers.
    pub fn changes_since(&self, before: &Self) -> Vec<CharacterId> {
        fn marks(row: &Row) -> impl PartialEq {
            (row.status, row.numbers.as_ref().map(|it| (it.score, &it.gauges, &it.effects)))
        }
        let mut earlier: Vec<_> = before.rows.iter().collect();
        earlier.sort_unstable_by_key(|row| row.id);
        let is_same = |row: &Row| {
            earlier
                .binary_search_by_key(&row.id, |it| it.id)
                .is_ok_and(|at| marks(earlier[at]) == marks(row))
        };
        self.rows.iter().filter(|row| !is_same(row)).map(|row| row.id).collect()
    }
}
