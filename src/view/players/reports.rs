//! The events that players are told of, and how much of each.

use super::{appearance, conditions, is_secret_label, known_foes, shadowrun, sides};
use crate::view::{Report, Sides, report::AppliedEvent};
use crate::{
    rules::{
        self, Against, Appearance, CharacterId, Contest, Effect, Event, Game, Name, Occasion,
        OfSystem, Outcome, Part, PartSource, Role, Roll, RollKind, Scoring, Secret, Until, care,
        field, fudge, ledger, stage,
    },
    session::Deed,
};

/// A contest that others had a part in. A missing name is "someone".
#[derive(Debug, Clone, PartialEq)]
pub struct Glimpse {
    pub act: Attempt,
    /// What exactly was tried, if a player character tried it.
    pub own_kind: Option<RollKind>,
    pub actor: Option<Name>,
    pub other: Option<Name>,
    pub sides: Sides,
    pub outcome: Outcome,
    /// The player characters' own.
    pub rolls: Vec<(Name, Roll)>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Attempt {
    Test,
    Attack,
    Suppress,
    Throw,
    Treat,
    Cast,
    CastToHarm,
    Summon,
    Hack,
}

/// What the players knew until an event.
pub(in crate::view) struct Before {
    /// How the event's first party looked to them.
    appearance: Option<Appearance>,
    round: Option<i32>,
    /// The event by their own count, if it is about one of their purses.
    ledger_event: Option<ledger::Event>,
}

impl Before {
    pub fn event(game: &Game, event: &Event, occasion: Occasion) -> Self {
        let ledger_event = if let Event::Ledger(own) = event {
            game.ledger_event_as_known(own, occasion)
        } else {
            None
        };
        let who = event.parties().0.and_then(|who| game.character(who));
        Self { appearance: appearance(game, who), round: game.known_round(), ledger_event }
    }
}

/// What an event tells. For the players a fight begins and ends with their knowing of it.
pub(in crate::view) fn reports(
    applied: &AppliedEvent,
    before: Before,
    deed: &Deed,
) -> impl Iterator<Item = Report> + use<> {
    let game = applied.game;
    let progress = match (before.round, game.known_round()) {
        (None, Some(_)) => Some(Event::FightBegan),
        (Some(rounds), None) => Some(Event::FightEnded { rounds }),
        (Some(last), Some(round)) if round != last => Some(Event::Round(round)),
        (Some(_), Some(_)) if matches!(applied.event, Event::Pass { .. }) => {
            game.up_next(|who| game.is_in_sight(who)).map(|_| applied.event.clone())
        }
        _ => None,
    };
    let progress = progress.map(|event| Report::Event {
        event,
        who: Name::default(),
        whom: Name::default(),
        sides: Sides::default(),
    });
    report(applied, before, deed).into_iter().chain(progress)
}

#[expect(clippy::wildcard_enum_match_arm, reason = "what is not listed is not shown")]
fn report(applied: &AppliedEvent, before: Before, deed: &Deed) -> Option<Report> {
    let known_before = before.appearance;
    let &AppliedEvent { event, game, .. } = applied;
    let who = appearance(game, applied.who.as_ref());
    let whom = appearance(game, applied.whom.as_ref());
    let is_pc = who.as_ref().is_some_and(|appearance| appearance.pc);
    let is_open = |label: &str| {
        who.as_ref().is_some_and(|seen| seen.pc && !is_secret_label(game, seen.id, label))
    };
    let name = |appearance: &Option<Appearance>| {
        appearance.as_ref().map(|seen| seen.name.clone()).unwrap_or_default()
    };
    let sides = sides(who.as_ref(), whom.as_ref());
    let told =
        |event: Event| Some(Report::Event { event, who: name(&who), whom: name(&whom), sides });
    let allowed = match event {
        Event::Clock(_) => {
            let clock = game.known_almanac().clock(game.now);
            return game.fight.is_none().then_some(Report::Time(clock));
        }
        &Event::Condition { cause, .. } => {
            return conditions::as_told(applied, cause, who?, known_before.as_ref());
        }
        // A maimed limb is part of a player's wound, even if the blow was secret.
        Event::Effect { effect, .. } if is_pc && game.system.facts().is_a_limb(&effect.label) => {
            true
        }
        Event::Ledger(_) => return told(before.ledger_event?.into()),
        Event::Shadowrun(rules::shadowrun::Event::Matrix(own)) => {
            game.is_told_to_players(own, deed.secret)
        }
        _ if deed.secret => false,
        Event::Calendar(_) | Event::Today(_) => return applied.in_full(),
        Event::Stage(stage::Event::Exited(_)) => {
            return Some(Report::Exits(known_before?.name.text));
        }
        Event::Added { .. } | Event::Hidden { .. } | Event::Stage(stage::Event::Entered(_))
            if known_before.is_none() =>
        {
            return Some(Report::Arrives(who?.name.text));
        }
        Event::Damage(_) if matches!(applied.earlier.last(), Some(Event::Contest(roll)) if roll.kind.is_against_drain()) => {
            false
        }
        Event::Damage(damage) if damage.total == 0 => return Some(Report::Unharmed(who?.name)),
        Event::Renamed { .. } => {
            return Some(Report::Renamed { from: known_before?.name.text, to: who?.name.text });
        }
        Event::Contest(_) if is_for_a_secret_job(applied) => false,
        Event::Contest(contest) => return self::contest(game, deed, contest, who, whom),
        // What a move cost would tell of the hidden whom it went round.
        &Event::Field(field::Event::Moved { who: id, to, .. })
            if who.is_some() && game.known.field.is_some() =>
        {
            return told(field::Event::Moved { who: id, to, cost: 0 }.into());
        }
        Event::Waited(_)
        | Event::Note(_)
        | Event::Titled(_)
        | Event::Rule(_)
        | Event::Stage(stage::Event::Scene(_)) => true,
        Event::Shadowrun(own) => {
            return told(Event::Shadowrun(shadowrun::as_told(game, deed, own, who.as_ref())?));
        }
        // A healer may be hidden, and the herbs are the GM's to tell of.
        &Event::Care(care::Event::Began { who, .. }) if is_pc => {
            return told(
                care::Event::Began { who, means: care::Means::default(), names: vec![] }.into(),
            );
        }
        // A stay that the clock ends may have been a secret one.
        Event::Care(_) => is_pc && !applied.occasion.time_passes,
        Event::Left(_) | Event::Delayed(_) => who.is_some() && before.round.is_some(),
        Event::Effect { who, effect } if is_open(&effect.label) => {
            let until = match effect.until {
                Some(Until::Turn { round, .. }) => {
                    game.round_as_known(round).map(|round| Until::Turn { round, of: None })
                }
                until => until,
            };
            return told(Event::Effect { who: *who, effect: Effect { until, ..effect.clone() } });
        }
        // Anyone can see that an arm hangs useless.
        Event::Effect { who: id, effect } => {
            who.is_some()
                && game.system.facts().is_a_limb(&effect.label)
                && !is_secret_label(game, *id, &effect.label)
        }
        Event::EffectEnded { label, .. }
        | Event::Scored { by: Scoring::Changed(PartSource::Effect(label), _), .. } => {
            is_open(label)
        }

        Event::Scored { by: Scoring::Changed(..), .. }
        | Event::Noted { .. }
        | Event::Bonus { .. }
        | Event::Fudge(
            fudge::Event::Checks(fudge::checks::Event::PointSpent { secret: false, .. })
            | fudge::Event::Health(fudge::health::Event::Treating { .. }),
        ) => is_pc,
        _ => false,
    };
    if allowed { told(event.clone()) } else { None }
}

pub(super) fn catches_someone_in_sight(game: &Game, deed: &Deed) -> bool {
    deed.events.iter().filter_map(Event::caught).any(|who| game.is_in_sight(who))
}

/// A roll for a secret job, or for what a glitch in that roll costs.
fn is_for_a_secret_job(applied: &AppliedEvent) -> bool {
    let is_secret_work = |event: &Event| {
        let Event::Contest(contest) = event else { return false };
        let (Role::Work(label), Some(worker)) = (contest.kind.role(), contest.actor) else {
            return false;
        };
        is_secret_label(applied.game, worker, label)
    };
    is_secret_work(applied.event) || applied.earlier.last().is_some_and(is_secret_work)
}

fn contest(
    game: &Game,
    deed: &Deed,
    contest: &Contest,
    actor: Option<Appearance>,
    other: Option<Appearance>,
) -> Option<Report> {
    let own = |appearance: &Option<Appearance>, roll: &Roll| {
        let appearance = appearance.as_ref().filter(|appearance| appearance.pc)?;
        Some((appearance.name.clone(), without_secrets(game, deed, appearance.id, roll)))
    };
    let sides = sides(actor.as_ref(), other.as_ref());
    let mine = own(&actor, &contest.roll);
    let theirs = if let Against::Roll(roll) = &contest.against { own(&other, roll) } else { None };
    let name = |appearance: Option<Appearance>| appearance.map(|appearance| appearance.name);
    let among_players = contest.other.is_none() && !matches!(contest.against, Against::Roll(_))
        || other.as_ref().is_some_and(|appearance| appearance.pc);
    if among_players && let Some((who, roll)) = &mine {
        let against =
            theirs.map_or_else(|| contest.against.clone(), |(_, roll)| Against::Roll(roll));
        let event = Contest { roll: roll.clone(), against, ..contest.clone() }.into();
        return Some(Report::Event {
            event,
            who: who.clone(),
            whom: name(other).unwrap_or_default(),
            sides,
        });
    }
    let act = match contest.kind.role() {
        Role::Test => Attempt::Test,
        Role::Attack => Attempt::Attack,
        Role::Suppression(_) => Attempt::Suppress,
        Role::Throw => Attempt::Throw,
        Role::Treatment => Attempt::Treat,
        Role::Spell => Attempt::Cast,
        Role::Summoning => Attempt::Summon,
        Role::Hack => Attempt::Hack,
        Role::CombatSpell => Attempt::CastToHarm,
        Role::Plain | Role::Resistance | Role::Recovery | Role::Work(_) => return None,
    };
    let outcome = contest.verdict?.0;
    let own_kind = mine.is_some().then(|| contest.kind.clone());
    let rolls = mine.into_iter().chain(theirs).collect();
    let seen = actor.is_some() || other.is_some() || catches_someone_in_sight(game, deed);
    seen.then(|| {
        Report::Glimpse(Glimpse {
            act,
            own_kind,
            actor: name(actor),
            other: name(other),
            outcome,
            rolls,
            sides,
        })
    })
}

/// A player's roll. If a secret had a hand in it, only the dice and the result show, and after
/// a point that was spent in secret only the result. The AP of someone else's weapon goes unnamed.
fn without_secrets(game: &Game, deed: &Deed, who: CharacterId, roll: &Roll) -> Roll {
    let is_secret = |part: &Part| {
        if let PartSource::Effect(label) = &part.source {
            is_secret_label(game, who, label)
        } else if let PartSource::Named(name) = &part.source {
            game.known.is_secret(who, Secret::bonus(name))
        } else if part.source == fudge::PartSource::Outnumbered.into() {
            known_foes(game, who) != game.system.facts().foes(game, who)
        } else {
            matches!(&part.source, PartSource::System(OfSystem::Shadowrun(own)) if shadowrun::is_secret(game, who, own))
        }
    };
    let is_amended_in_secret =
        shadowrun::spent_edge_in_secret(deed, who) || spent_a_point_in_secret(deed, who);
    let has_a_secret_point =
        |part: &Part| is_amended_in_secret && part.source == fudge::PartSource::FudgePoint.into();
    let parts = if roll.parts.iter().any(|part| is_secret(part) || has_a_secret_point(part)) {
        vec![]
    } else {
        roll.parts.iter().map(shadowrun::unnamed).collect()
    };
    let throws = if is_amended_in_secret { vec![] } else { roll.throws.clone() };
    Roll { parts, throws, result: roll.result }
}

fn spent_a_point_in_secret(deed: &Deed, spender: CharacterId) -> bool {
    deed.events.iter().any(|event| {
        let Event::Fudge(fudge::Event::Checks(event)) = event else { return false };
        matches!(*event, fudge::checks::Event::PointSpent { who, secret: true, .. } if who == spender)
    })
}
