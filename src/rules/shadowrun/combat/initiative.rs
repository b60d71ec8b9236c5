//! Initiative and surprise (B).

use super::{
    defence::{self, DefenceState},
    firing,
};
use crate::rules::{
    self, Character, CharacterId, Contest, DiceKind, Modifier, Outcome, Part, Purpose, Refusal,
    Roll, RollResult, Scoring, Text, Throw,
    fight::{surprise, turns},
    ruling::Ruling,
    shadowrun::{
        self, BodyType, EdgeUse, Interrupt, MOST_INITIATIVE_DICE, Pool, Ratings, Trait, bonus_to,
        dice_tests::{
            edge,
            pool::ReadyPool,
            success_test::{Obstacle, ReadyTest, gather_for_actor},
        },
    },
};

pub const PASS_COST: i32 = 10;
const SURPRISE_THRESHOLD: i32 = 3;
const SURPRISE_COST: i32 = 10;

/// Ends whatever lasts only while someone is in the fight.
pub fn stand_down(ruling: &mut Ruling, who: CharacterId) {
    defence::change(ruling, who, |defence| *defence = DefenceState::default());
    firing::stand_down(ruling, who);
    surprise::end(ruling, who);
}

/// Reaction and Intuition against 3, with no limit.
pub fn surprise_test(
    ruling: &mut Ruling,
    who: CharacterId,
    modifier: &Modifier,
) -> Result<ReadyTest, Refusal> {
    let pool =
        Pool::of(who, &[Trait::Reaction.id(), Trait::Intuition.id()], modifier.clone(), None);
    let mut ready = ReadyPool { limit: None, ..gather_for_actor(ruling, &pool, Purpose::Test)? };
    ready.parts.extend(ruling.game.get(who)?.sheet.extras.parts(bonus_to::SURPRISE));
    let kind = shadowrun::RollKind::Surprise.into();
    Ok(ReadyTest { kind, ready, other: None, obstacle: Obstacle::Threshold(SURPRISE_THRESHOLD) })
}

/// Who fails the test loses initiative, and is unaware until their next turn.
pub fn test_for_surprise(
    ruling: &mut Ruling,
    who: CharacterId,
    modifier: &Modifier,
) -> Result<(), Refusal> {
    let test = surprise_test(ruling, who, modifier)?;
    if test.resolve(ruling)?.outcome == Outcome::Success {
        return Ok(());
    }
    surprise::begin(ruling, who, None);
    turns::adjust(ruling, who, Part::new(shadowrun::PartSource::Surprise, -SURPRISE_COST))
}

pub fn roll(ruling: &mut Ruling, who: CharacterId, dice: Option<i32>) -> Result<Roll, Refusal> {
    let character = ruling.game.get(who)?;
    let mut parts = character.initiative_parts();
    parts.extend(character.wound_part());
    let count = dice.unwrap_or(character.initiative_dice());
    if count <= 0 {
        return Ok(Roll { result: RollResult::Sum(Part::sum(&parts)), parts, throws: vec![] });
    }
    if let Some(throw) = squads_throw(ruling, &character, count) {
        let result = RollResult::Sum(throw.call().total(Part::sum(&parts)));
        return Ok(Roll { parts, throws: vec![throw], result });
    }
    ruling.roll_sum(Some(who), Purpose::Initiative, DiceKind::Sum { count, sides: 6 }, parts)
}

/// What another grunt of the same squad has just thrown with as many dice.
fn squads_throw(ruling: &Ruling, grunt: &Character, count: i32) -> Option<Throw> {
    if grunt.body_type() != Some(BodyType::Grunt) {
        return None;
    }
    let game = &ruling.game;
    let mut this_round =
        ruling.events.iter().rev().take_while(|event| !matches!(event, rules::Event::Round(_)));
    this_round.find_map(|event| {
        let rules::Event::Scored { who, by: Scoring::Rolled(roll), .. } = event else {
            return None;
        };
        let is_shared = game.shadowrun.combat.squad_of(*who)
            == game.shadowrun.combat.squad_of(grunt.id)
            && game.character(*who)?.initiative_dice() == count;
        if is_shared { roll.throws.first().cloned() } else { None }
    })
}

/// When a drug, a spell or a mode changes initiative in mid-round, the base counts at once, and only
/// the dice that were gained or lost are rolled (B).
pub fn follow_a_change(
    ruling: &mut Ruling,
    before: &Character,
    label: &Text,
) -> Result<(), Refusal> {
    let who = before.id;
    let after = ruling.game.get(who)?;
    if !ruling.game.is_fighting(who) || !after.is_standing() || ruling.is_between_rounds() {
        return Ok(());
    }
    let mut change = after.initiative_base() - before.initiative_base();
    let dice = after.initiative_dice() - before.initiative_dice();
    if dice != 0 {
        let shape = DiceKind::Sum { count: dice.abs(), sides: 6 };
        let roll = ruling.roll_sum(Some(who), Purpose::InitiativeChange, shape, vec![])?;
        change += roll.number() * dice.signum();
        let kind = shadowrun::RollKind::InitiativeDice { are_lost: dice < 0 };
        ruling.emit(Contest::unopposed(kind.into(), Some(who), roll));
    }
    match Part::nonzero(rules::PartSource::Effect(label.clone()), change) {
        Some(part) => turns::adjust(ruling, who, part),
        None => Ok(()),
    }
}

pub fn new_round(ruling: &mut Ruling) -> Result<(), Refusal> {
    for who in ruling.game.fight()?.participants() {
        defence::change(ruling, who, |defence| {
            defence.defences = 0;
            defence.interrupts.retain(|&with| with != Interrupt::Full);
        });
        if ruling.game.is_standing(who) {
            let roll = roll(ruling, who, None)?;
            turns::score_roll(ruling, who, roll);
        } else {
            ruling.emit(rules::Event::Scored { who, score: 0, by: Scoring::Fallen });
        }
    }
    Ok(())
}

pub fn seize(ruling: &mut Ruling, who: CharacterId) -> Result<(), Refusal> {
    ruling.game.combatant(who)?;
    edge::spend(ruling, who, EdgeUse::Seize)?;
    ruling.emit(rules::Event::Seized(who));
    turns::follow_the_top_score(ruling)
}

pub fn blitz(ruling: &mut Ruling, who: CharacterId) -> Result<(), Refusal> {
    ruling.game.combatant(who)?;
    edge::spend(ruling, who, EdgeUse::Blitz)?;
    let roll = roll(ruling, who, Some(MOST_INITIATIVE_DICE))?;
    turns::score_roll(ruling, who, roll);
    turns::follow_the_top_score(ruling)
}
