//! What players see. Everything here is a list of what is allowed: what it does not name stays out.
//!
//! Player characters show in full. Others show a name, a place in the order and a status, and
//! their rolls only an outcome. The hidden are "someone" where they touch a visible character, and
//! otherwise absent. A secret entry shows only as a player character's wounds. Reminders, typed
//! text and whatever was undone never show.

use std::rc::Rc;

use super::{Beat, Condition, Lane, Numbers, Plot, Row, Scene, Timeline, beat::Happening};
use crate::{
    rules::{
        Against, Character, CharacterId, Contest, Event, Face, Game, Kind, Moment, Outcome, Part,
        Readiness, Roll, Scoring, Source, Status, System, Text, fudge, shadowrun,
    },
    session::{Session, calendar::Clock},
};

fn face(game: &Game, character: Option<&Rc<Character>>) -> Option<Face> {
    game.known.face(character?)
}

pub(super) struct View {
    title: Text,
    system: System,
    now: Moment,
    clock: Clock,
    round: Option<(i32, Option<i32>)>,
    seats: Vec<Seat>,
    turn: Option<CharacterId>,
}

struct Seat {
    face: Face,
    readiness: Option<Readiness>,
    /// Of player characters only.
    numbers: Option<Numbers>,
}

impl View {
    pub fn of(session: &Session, game: &Game) -> Self {
        let Scene { title, system, now, clock, round, rows, .. } = Scene::of(session, game);
        let is_seen = |who| face(game, game.character(who)).is_some();
        let seat = |row: Row| {
            let face = face(game, game.character(row.id))?;
            let numbers = row.numbers.filter(|_| face.pc).map(|mut numbers| {
                numbers.foes.retain(|&foe| is_seen(foe));
                numbers.effects.retain(|label| !game.known.is_secret(row.id, label));
                numbers
            });
            Some(Seat { face, readiness: row.readiness, numbers })
        };
        let mut seats: Vec<_> = rows.into_iter().filter_map(seat).collect();
        // Placed again by what is known, so that a secret fall moves nobody down the list.
        let order = game.order();
        seats.sort_by_cached_key(|Seat { face, .. }| {
            match order.iter().position(|it| it.who == face.id) {
                Some(place) => (0, face.status.is_fallen(), place),
                None => (1 + u8::from(!face.pc), face.status == Status::Dead, face.id.0 as usize),
            }
        });
        // While the hidden act, the turn seems to be with whoever is next, or was last.
        let last = || {
            seats
                .iter()
                .rfind(|it| it.readiness.is_some() && !it.face.status.is_fallen())
                .map(|it| it.face.id)
        };
        let turn = match game.active() {
            Some(active) if !is_seen(active) => game.up_next(is_seen).or_else(last),
            turn => turn,
        };
        Self { title, system, now, clock, round, seats, turn }
    }
}

impl From<View> for Scene {
    fn from(View { title, system, now, clock, round, seats, turn }: View) -> Self {
        let row = |Seat { face: Face { id, name, status, pc }, readiness, numbers }| Row {
            id,
            name,
            pc,
            hidden: false,
            status,
            active: turn == Some(id),
            readiness,
            numbers,
        };
        Self {
            title,
            system,
            now,
            clock,
            round,
            rows: seats.into_iter().map(row).collect(),
            house_rules: vec![],
        }
    }
}

pub(super) fn timeline(game: &Game) -> Timeline {
    let allowed = |lane: Lane| {
        let face = face(game, game.character(lane.who?)).filter(|face| face.pc)?;
        let open = match &lane.plot {
            Plot::Patient(_) => true,
            Plot::Job(job) => !game.known.is_secret(face.id, &job.label),
            Plot::Effect { label, .. } => !game.known.is_secret(face.id, label),
            Plot::Reminder { .. } => false,
        };
        open.then_some(Lane { name: face.name, ..lane })
    };
    Timeline { lanes: Timeline::of(game).lanes.into_iter().filter_map(allowed).collect() }
}

/// A contest that others had a part in. A missing name is "someone".
#[derive(Debug, Clone, PartialEq)]
pub struct Glimpse {
    pub act: Attempt,
    pub actor: Option<Text>,
    pub other: Option<Text>,
    pub outcome: Outcome,
    /// The player characters' own.
    pub rolls: Vec<(Text, Roll)>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Attempt {
    Test,
    Attack,
    Treat,
    Cast,
}

/// `known_before` is how the players knew the event's first party until now.
pub(super) fn beat(
    happening: &Happening,
    known_before: Option<Face>,
    secret: bool,
) -> Option<Beat> {
    let &Happening { event, game, .. } = happening;
    let (who, whom) = (face(game, happening.who.as_ref()), face(game, happening.whom.as_ref()));
    let is_pc = who.as_ref().is_some_and(|face| face.pc);
    let is_open =
        |label: &str| who.as_ref().is_some_and(|it| it.pc && !game.known.is_secret(it.id, label));
    let name = |face: &Option<Face>| face.as_ref().map(|it| it.name.clone()).unwrap_or_default();
    let told = |event: Event| Some(Beat::Event { event, who: name(&who), whom: name(&whom) });
    let allowed = match event {
        Event::Clock(_) => return happening.in_full(),
        Event::Condition { .. } if is_pc => {
            let Some(Beat::Condition(condition)) = happening.in_full() else { return None };
            return Some(Beat::Condition(Condition { who: name(&who), ..condition }));
        }
        _ if secret => false,
        &Event::Condition { cause, .. } => {
            let (Face { name: who, status, .. }, Face { status: was, .. }) = (who?, known_before?);
            let condition =
                Condition { who, cause, was, status, gauges: vec![], penalty: 0, looming: None };
            return (status != was).then_some(Beat::Condition(condition));
        }
        Event::Added { .. } | Event::Hidden { .. } if known_before.is_none() => {
            return Some(Beat::Arrives(who?.name));
        }
        Event::Damage(damage) if damage.total == 0 => return Some(Beat::Unharmed(who?.name)),
        Event::Renamed { .. } => {
            return Some(Beat::Renamed { from: known_before?.name, to: who?.name });
        }
        Event::Contest(contest) => return self::contest(game, contest, who, whom),
        Event::FightBegan
        | Event::FightEnded { .. }
        | Event::Round(_)
        | Event::Pass { .. }
        | Event::Waited(_)
        | Event::Note(_)
        | Event::Rule(_) => true,
        Event::Left(_) | Event::Delayed(_) => who.is_some(),
        Event::Effect { effect, .. } => is_open(&effect.label),
        Event::EffectEnded { label, .. }
        | Event::Shadowrun(shadowrun::Event::Worked { label, .. }) => is_open(label),
        Event::Shadowrun(shadowrun::Event::JobStarted(job)) => is_open(&job.test.label),
        Event::Scored { by: Scoring::Changed(..), .. }
        | Event::Fudge(fudge::Event::Treating { .. })
        | Event::Shadowrun(shadowrun::Event::Edge { .. }) => is_pc,
        _ => false,
    };
    if allowed { told(event.clone()) } else { None }
}

fn contest(
    game: &Game,
    contest: &Contest,
    actor: Option<Face>,
    other: Option<Face>,
) -> Option<Beat> {
    let own = |face: &Option<Face>, roll: &Roll| {
        let face = face.as_ref().filter(|face| face.pc)?;
        Some((face.name.clone(), discreet(game, face.id, roll)))
    };
    let mine = own(&actor, &contest.roll);
    let theirs = if let Against::Roll(roll) = &contest.against { own(&other, roll) } else { None };
    let name = |face: Option<Face>| face.map(|face| face.name);
    let among_players = contest.other.is_none() && !matches!(contest.against, Against::Roll(_))
        || other.as_ref().is_some_and(|face| face.pc);
    if let (Some((who, roll)), true) = (&mine, among_players) {
        if matches!(&contest.kind, Kind::Work { label } if game.known.is_secret(contest.actor?, label))
        {
            return None;
        }
        let against =
            theirs.map_or_else(|| contest.against.clone(), |(_, roll)| Against::Roll(roll));
        let event = Contest { roll: roll.clone(), against, ..contest.clone() }.into();
        return Some(Beat::Event {
            event,
            who: who.clone(),
            whom: name(other).unwrap_or_default(),
        });
    }
    let act = match contest.kind {
        Kind::Test => Attempt::Test,
        Kind::Attack { .. } => Attempt::Attack,
        Kind::Treat { .. } | Kind::Stabilise | Kind::Tend => Attempt::Treat,
        Kind::Cast { .. } => Attempt::Cast,
        _ => return None,
    };
    let (outcome, rolls) = (contest.verdict?.0, mine.into_iter().chain(theirs).collect());
    let seen = actor.is_some() || other.is_some();
    seen.then(|| {
        Beat::Glimpse(Glimpse { act, actor: name(actor), other: name(other), outcome, rolls })
    })
}

/// A player's roll. If a secret had a hand in it, only the dice and the result show, and the AP of
/// someone else's weapon goes unnamed.
fn discreet(game: &Game, who: CharacterId, roll: &Roll) -> Roll {
    let is_secret = |part: &Part| match &part.0 {
        Source::Effect(label) => game.known.is_secret(who, label),
        Source::Outnumbered => game
            .system
            .facts()
            .foes(game, who)
            .iter()
            .any(|&foe| face(game, game.character(foe)).is_none()),
        _ => false,
    };
    let unnamed = |part: &Part| {
        if part.0 == Source::Penetration { Part(Source::Given, part.1) } else { part.clone() }
    };
    let parts = if roll.parts.iter().any(is_secret) {
        vec![]
    } else {
        roll.parts.iter().map(unnamed).collect()
    };
    Roll { parts, ..roll.clone() }
}
