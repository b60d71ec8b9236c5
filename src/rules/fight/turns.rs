//! Turn order: who acts next, and when a pass or a round is over.

use std::cmp::Reverse;

use super::Combatant;
use crate::rules::{
    CharacterId, Event, Fight, Game, Part, PartSource, Readiness, Refusal, Roll, RollResult, Score,
    Scoring, SizeLimit, TimeSpan, Warning,
    characters::{effect, stage},
    max,
    ruleset::Hook,
    ruling::Ruling,
    time::clock,
};

impl Game {
    /// Everyone in the fight, first to act first.
    pub fn order(&self) -> Vec<Combatant> {
        let mut combatants =
            self.fight.as_ref().map(|fight| fight.combatants.clone()).unwrap_or_default();
        combatants.sort_by_cached_key(|combatant| self.rank(combatant));
        combatants
    }

    /// Lower goes first.
    pub(in crate::rules) fn rank(&self, combatant: &Combatant) -> impl Ord + use<> {
        let precedence = self
            .character(combatant.who)
            .map(|character| self.system.rules().precedence(character));
        (Reverse((combatant.seized, combatant.score, precedence)), combatant.who)
    }

    pub(in crate::rules) fn can_act(&self, combatant: &Combatant) -> bool {
        let has_score = self.system.rules().pass_cost().is_none() || combatant.score > 0;
        combatant.readiness != Readiness::Acted
            && has_score
            && self.is_standing(combatant.who)
            && !self.system.rules().has_no_turns(self, combatant.who)
    }

    /// Whether the turn is with nobody, or with someone who can do nothing with it.
    pub fn is_turn_wasted(&self) -> bool {
        self.fight.as_ref().is_some_and(|fight| {
            let active = fight.turn.and_then(|who| fight.combatant(who));
            active.is_none_or(|active| !self.can_act(active))
        })
    }

    /// How many turns a participant has left this round, the present one included.
    pub fn actions_left(&self, combatant: &Combatant) -> i32 {
        let later = match self.system.rules().pass_cost() {
            Some(cost)
                if self.is_standing(combatant.who)
                    && !self.system.rules().has_no_turns(self, combatant.who) =>
            {
                (combatant.score.max(1) - 1) / cost
            }
            _ => 0,
        };
        i32::from(self.can_act(combatant)) + later
    }

    /// Who is up next in this pass, among those that `counts` lets through.
    pub fn up_next(&self, counts: impl Fn(CharacterId) -> bool) -> Option<CharacterId> {
        let able = self
            .fight
            .as_ref()?
            .combatants
            .iter()
            .filter(|combatant| self.can_act(combatant) && counts(combatant.who));
        // A whole rank reads the sheet, and is needed only for a tie.
        let start_of_rank = |one: &Combatant| {
            (one.readiness == Readiness::Waiting, Reverse((one.seized, one.score)))
        };
        able.min_by(|one, other| {
            start_of_rank(one)
                .cmp(&start_of_rank(other))
                .then_with(|| self.rank(one).cmp(&self.rank(other)))
        })
        .map(|combatant| combatant.who)
    }

    pub(in crate::rules) fn fight(&self) -> Result<&Fight, Refusal> {
        self.fight.as_ref().ok_or(Refusal::NoFight)
    }

    pub(in crate::rules) fn combatant(&self, who: CharacterId) -> Result<Combatant, Refusal> {
        let name = self.get(who)?.name.clone();
        self.fight()?.combatant(who).copied().ok_or(Refusal::NotFighting(name))
    }
}

type Named = [(CharacterId, Option<i32>)];

pub(in crate::rules) fn begin(
    ruling: &mut Ruling,
    everyone: bool,
    named: &Named,
) -> Result<(), Refusal> {
    if ruling.game.fight.is_some() {
        return Err(Refusal::InFight);
    }
    let is_named = |who| named.iter().any(|&(other, _)| other == who);
    let others = ruling.game.characters.iter().filter(|character| {
        everyone && character.joins_fights_unasked() && !is_named(character.id)
    });
    let all: Vec<_> =
        named.iter().copied().chain(others.map(|character| (character.id, None))).collect();
    if all.is_empty() {
        return Err(Refusal::NobodyToFight);
    }
    ruling.emit(Event::FightBegan);
    all.iter().try_for_each(|&(who, score)| enlist(ruling, who, score))?;
    pass_turn_to_next(ruling)
}

pub(in crate::rules) fn join(ruling: &mut Ruling, named: &Named) -> Result<(), Refusal> {
    named.iter().try_for_each(|&(who, score)| enlist(ruling, who, score))
}

fn enlist(ruling: &mut Ruling, who: CharacterId, score: Option<i32>) -> Result<(), Refusal> {
    let returning = ruling.game.fight()?.departed.iter().any(|combatant| combatant.who == who);
    let character = ruling.living(who)?;
    if ruling.game.is_fighting(who) {
        return Err(Refusal::AlreadyFighting(character.name.clone()));
    }
    stage::bring_on(ruling, who)?;
    if let Some(score) = score {
        let score = score - lateness(&ruling.game);
        ruling.emit(Event::Scored { who, score, by: Scoring::Called });
    } else {
        let roll = ruling.game.system.rules().initiative(ruling, who)?;
        score_roll(ruling, who, roll);
    }
    if returning { Ok(()) } else { ruling.call_hook(Hook::Joined(who)) }
}

/// What the finished passes of this round have cost everyone.
fn lateness(game: &Game) -> i32 {
    let passes = game.fight.as_ref().map_or(0, |fight| fight.pass - 1);
    passes * game.system.rules().pass_cost().unwrap_or(0)
}

/// Makes a roll a character's score, less the passes that are over.
pub(in crate::rules) fn score_roll(ruling: &mut Ruling, who: CharacterId, mut roll: Roll) {
    if let Some(late) = Part::nonzero(PartSource::Passes, -lateness(&ruling.game)) {
        roll.result = RollResult::Sum(roll.number() + late.value);
        roll.parts.push(late);
    }
    ruling.emit(Event::Scored { who, score: roll.number(), by: Scoring::Rolled(roll.into()) });
}

pub(in crate::rules) fn adjust(
    ruling: &mut Ruling,
    who: CharacterId,
    change: Part,
) -> Result<(), Refusal> {
    let Part { source: why, value: by } = change;
    let score = ruling.game.combatant(who)?.score.saturating_add(by);
    SizeLimit::Number.check(why != PartSource::Given || score.abs() <= max::NUMBER)?;
    ruling.emit(Event::Scored { who, score, by: Scoring::Changed(why, by) });
    Ok(())
}

pub(in crate::rules) fn rescore(
    ruling: &mut Ruling,
    scores: &[(CharacterId, Score)],
) -> Result<(), Refusal> {
    for &(who, score) in scores {
        ruling.game.combatant(who)?;
        match score {
            Score::To(score) => ruling.emit(Event::Scored { who, score, by: Scoring::Called }),
            Score::By(by) => adjust(ruling, who, Part::new(PartSource::Given, by))?,
        }
    }
    follow_the_top_score(ruling)
}

/// While the numbers are still being called, the turn follows the top of the order.
pub(in crate::rules) fn follow_the_top_score(ruling: &mut Ruling) -> Result<(), Refusal> {
    let game = &ruling.game;
    let moved = game.fight()?.opening && game.up_next(|_| true) != game.active();
    if moved { pass_turn_to_next(ruling) } else { Ok(()) }
}

pub(in crate::rules) fn next(ruling: &mut Ruling) -> Result<(), Refusal> {
    let active = ruling.game.fight()?.turn;
    ruling.emit(Event::Acted(active));
    if let Some(who) = active {
        ruling.call_hook(Hook::TurnEnded(who))?;
    }
    move_on(ruling)
}

pub(in crate::rules) fn move_on(ruling: &mut Ruling) -> Result<(), Refusal> {
    if ruling.has_turn_mark() {
        return Ok(());
    }
    let game = &ruling.game;
    if let Some(who) = game.up_next(|_| true) {
        return pass_turn_to(ruling, who);
    }
    let fight = game.fight()?;
    match game.system.rules().pass_cost() {
        Some(cost) if fight.combatants.iter().any(|combatant| game.actions_left(combatant) > 0) => {
            ruling.emit(Event::Pass { pass: fight.pass + 1, cost });
        }
        _ => next_round(ruling)?,
    }
    pass_turn_to_next(ruling)
}

pub(in crate::rules) fn next_round(ruling: &mut Ruling) -> Result<(), Refusal> {
    let round = ruling.game.fight()?.round;
    effect::end_with_round(ruling, round);
    clock::run(ruling, TimeSpan::ROUND)?;
    ruling.emit(Event::Round(round.saturating_add(1)));
    ruling.call_hook(Hook::RoundBegan)
}

fn pass_turn_to_next(ruling: &mut Ruling) -> Result<(), Refusal> {
    if ruling.has_turn_mark() {
        return Ok(());
    }
    if let Some(who) = ruling.game.up_next(|_| true) {
        return pass_turn_to(ruling, who);
    }
    ruling.emit(Event::Turn(None));
    Ok(())
}

pub(in crate::rules) fn pass_turn_to(ruling: &mut Ruling, who: CharacterId) -> Result<(), Refusal> {
    ruling.emit(Event::Turn(Some(who)));
    effect::end_with_turn(ruling, who, ruling.game.fight()?.round);
    ruling.call_hook(Hook::TurnBegan(who))
}

pub(in crate::rules) fn delay(ruling: &mut Ruling) -> Result<(), Refusal> {
    let active = ruling.game.fight()?.turn.ok_or(Refusal::NobodysTurn)?;
    ruling.emit(Event::Delayed(active));
    match ruling.game.up_next(|who| who != active) {
        Some(who) if !ruling.has_turn_mark() => pass_turn_to(ruling, who),
        Some(_) | None => Ok(()),
    }
}

pub(in crate::rules) fn give(ruling: &mut Ruling, who: CharacterId) -> Result<(), Refusal> {
    if ruling.game.combatant(who)?.readiness == Readiness::Acted {
        ruling.warn(who, Warning::ActsAgain);
    }
    ruling.actor(who)?;
    pass_turn_to(ruling, who)
}

pub(in crate::rules) fn leave(ruling: &mut Ruling, those: &[CharacterId]) -> Result<(), Refusal> {
    withdraw(ruling, those, |ruling, who| {
        ruling.game.combatant(who)?;
        ruling.emit(Event::Left(who));
        ruling.call_hook(Hook::Left(who))
    })
}

/// Takes characters out by `exit`. Taking out the active one acts as `next`.
pub(in crate::rules) fn withdraw(
    ruling: &mut Ruling,
    those: &[CharacterId],
    exit: impl Fn(&mut Ruling, CharacterId) -> Result<(), Refusal>,
) -> Result<(), Refusal> {
    let active = ruling.game.active().filter(|active| those.contains(active));
    if active.is_some() {
        ruling.emit(Event::Acted(active));
    }
    those.iter().try_for_each(|&who| exit(ruling, who))?;
    if active.is_some() { move_on(ruling) } else { Ok(()) }
}

pub(in crate::rules) fn end(ruling: &mut Ruling) -> Result<(), Refusal> {
    let rounds = ruling.game.fight()?.round;
    effect::end_with_round(ruling, i32::MAX);
    ruling.call_hook(Hook::FightEnding)?;
    ruling.emit(Event::FightEnded { rounds });
    Ok(())
}
