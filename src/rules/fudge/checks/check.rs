//! An action (T): a level, modifiers and four dice, against a difficulty or an opponent.

use std::sync::LazyLock;

use serde::{Deserialize, Serialize};

use crate::rules::{
    Action, Against, Call, Character, CharacterId, Contest, DiceKind, Difficulty, Game, Level,
    Modifier, Odds, Outcome, Part, PartSource, Purpose, Refusal, Roll, RollKind, RollResult,
    SizeLimit, Text,
    dice::odds::sums,
    fudge::{self, FudgePoint, PointUse, Trait, checks, combat::fatigue},
    max,
    ruling::Ruling,
};

const COUNT: i32 = 4;
pub const DICE: DiceKind = DiceKind::Fudge { count: COUNT };

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Side {
    pub who: Option<CharacterId>,
    pub ability: Ability,
    pub modifier: Modifier,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Ability {
    Level(Level),
    /// `key` if it is on the sheet, else `or`. Only logs of formats 1 and 2 have a `nearest`: the
    /// trait that `key` was probably a slip for.
    Trait {
        key: Text,
        or: Option<Text>,
        hard: bool,
        nearest: Option<Text>,
    },
}

impl Ability {
    pub(in crate::rules::fudge) fn named(key: Text) -> Self {
        Self::Trait { key, or: None, hard: false, nearest: None }
    }
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Opposition {
    None,
    Level(Level),
    Side(Side),
}

/// A trait's level, if the character has one.
pub fn trained(character: &Character, key: &str) -> Option<Part> {
    if let Some((key, value)) = character.sheet.entry(key) {
        return Some(Part::named(key.clone(), value.number()));
    }
    let innate = Trait::INNATE.iter().find(|innate| innate.id() == key)?;
    Some(Part::named(innate.key(), Level::FAIR.0))
}

/// The level of a skill that is not on the sheet (T).
pub fn untrained_level(game: &Game, key: &str, is_called_hard: bool) -> Level {
    if is_called_hard || game.fudge.checks.is_hard(key) { Level::NONEXISTENT } else { Level::POOR }
}

/// One side, ready to roll.
pub struct ReadySide {
    pub who: Option<CharacterId>,
    pub purpose: Purpose,
    pub patient: Option<CharacterId>,
    pub parts: Vec<Part>,
}

/// What wounds, effects and fatigue add to a roll.
pub fn hindrances(
    game: &Game,
    character: &Character,
    purpose: Purpose,
) -> impl Iterator<Item = Part> {
    character.penalties(purpose).chain(fatigue::penalty(game, character.id))
}

/// The chance that a roll from this level meets a difficulty.
pub fn chance_to_meet(level: i32, difficulty: Level) -> f64 {
    static SUMS: LazyLock<Vec<(i32, f64)>> = LazyLock::new(|| sums(DICE));
    let bar = Showing::new(difficulty.0, None);
    let meets_it =
        |sum: i32| Showing::new(level + sum, Some(sum)).against(bar, false).0 == Outcome::Success;
    SUMS.iter().filter(|&&(sum, _)| meets_it(sum)).map(|(_, chance)| chance).sum()
}

impl ReadySide {
    pub fn take(ruling: &mut Ruling, side: &Side, purpose: Purpose) -> Result<Self, Refusal> {
        Self::helped_by(ruling, side, purpose, &[])
    }

    /// The bonuses to the trait that is rolled count, and so do those to any of `others`.
    pub fn helped_by(
        ruling: &mut Ruling,
        side: &Side,
        purpose: Purpose,
        others: &[&str],
    ) -> Result<Self, Refusal> {
        let character = side.who.map(|who| ruling.actor(who)).transpose()?;
        let ability = match (&side.ability, &character) {
            (Ability::Level(level), _) => Part::new(PartSource::Base, level.0),
            (Ability::Trait { .. }, None) => return Err(Refusal::NeedsCharacter),
            (Ability::Trait { key, or, hard, nearest }, Some(character)) => {
                let known = trained(character, key).or_else(|| trained(character, or.as_ref()?));
                known.unwrap_or_else(|| {
                    let warning =
                        fudge::Warning::Untrained { skill: key.clone(), nearest: nearest.clone() };
                    ruling.warn(character.id, warning);
                    Part::new(
                        PartSource::Untrained(key.clone()),
                        untrained_level(&ruling.game, key, *hard).0,
                    )
                })
            }
        };
        let mut parts = Vec::with_capacity(Part::USUAL_MOST);
        parts.push(ability.clone());
        if let Some(character) = &character {
            let keys = ability.source.trait_key().into_iter().chain(others.iter().copied());
            parts.extend(character.sheet.bonuses_to_any(keys));
        }
        parts.extend(side.modifier.parts());
        if let Some(character) = character {
            parts.extend(hindrances(&ruling.game, &character, purpose));
        }
        Ok(Self { who: side.who, purpose, patient: None, parts })
    }

    fn roll(self, ruling: &mut Ruling) -> Result<(Roll, Showing), Refusal> {
        let Self { who, purpose, patient, mut parts } = self;
        let mut request = ruling.request(who, purpose, DICE);
        request.patient = patient;
        let mut throw = ruling.throw_as(request)?;
        let mut raised = 0;
        for point in who.map(|who| FudgePoint::take(ruling, who, false)).unwrap_or_default() {
            if !point.spend(ruling)? {
                continue;
            }
            if point.on == PointUse::Reroll {
                throw = ruling.throw(who, Purpose::Reroll, DICE)?;
            } else {
                raised += 1;
            }
        }
        // A result that was called as finished has every modifier in it but the points.
        let total = throw.call().total(Part::sum(&parts)) + raised;
        parts.extend(Part::nonzero(fudge::PartSource::FudgePoint, raised));
        let showing = Showing::new(total, throw.call().sum());
        Ok((Roll { parts, throws: vec![throw], result: RollResult::Ladder(Level(total)) }, showing))
    }

    fn ways(&self) -> Vec<(Showing, f64)> {
        let base = Part::sum(&self.parts);
        sums(DICE)
            .into_iter()
            .map(|(sum, chance)| (Showing::new(base + sum, Some(sum)), chance))
            .collect()
    }
}

/// A total, and whether the dice were four pluses (1) or four minuses (-1).
#[derive(Clone, Copy)]
struct Showing {
    total: i32,
    natural: i32,
}

impl Showing {
    fn new(total: i32, dice: Option<i32>) -> Self {
        Self { total, natural: dice.unwrap_or(0) / COUNT }
    }

    /// Four pluses succeed and four minuses fail, whatever the totals (T); opposed, too (D).
    fn against(self, other: Self, opposed: bool) -> (Outcome, i32) {
        let margin = self.total - other.total;
        let margin = match self.natural - other.natural {
            0 => margin,
            1.. => margin.max(opposed.into()),
            _ => margin.min(-1),
        };
        (Outcome::of(margin, opposed), margin)
    }
}

pub enum Obstacle {
    None,
    /// The level that the roll must reach.
    Difficulty(Level),
    /// An opponent who does not roll, to be beaten.
    Passive(Level),
    Active(ReadySide),
}

/// An action with everything known but the dice.
pub struct ReadyAction {
    pub kind: RollKind,
    pub ready: ReadySide,
    pub other: Option<CharacterId>,
    pub obstacle: Obstacle,
}

/// How an action ended for the one who took it.
#[derive(Clone, Copy)]
pub struct Verdict {
    pub total: Level,
    pub outcome: Outcome,
    pub margin: i32,
}

pub fn set_up(
    ruling: &mut Ruling,
    side: &Side,
    against: &Opposition,
) -> Result<ReadyAction, Refusal> {
    let ready = ReadySide::take(ruling, side, Purpose::Test)?;
    let (other, obstacle) = match against {
        Opposition::None => (None, Obstacle::None),
        Opposition::Level(level) => (None, Obstacle::Difficulty(*level)),
        Opposition::Side(other) => {
            (other.who, Obstacle::Active(ReadySide::take(ruling, other, Purpose::Test)?))
        }
    };
    Ok(ReadyAction { kind: RollKind::Test, ready, other, obstacle })
}

/// Several roll, and then the opponent of the first rolls once against them all.
pub fn against_one(ruling: &mut Ruling, actions: &[&Action]) -> Result<(), Refusal> {
    let mut opponent = None;
    let mut rolled = vec![];
    for action in actions {
        let Action::Fudge(fudge::Action::Checks(checks::Action::Roll {
            side,
            against: Opposition::Side(other),
        })) = action
        else {
            return Err(Refusal::OtherSystem);
        };
        opponent.get_or_insert(other);
        rolled.push((side.who, ReadySide::take(ruling, side, Purpose::Test)?.roll(ruling)?));
    }
    let opponent = opponent.ok_or(Refusal::Gone)?;
    let (their_roll, theirs) = ReadySide::take(ruling, opponent, Purpose::Test)?.roll(ruling)?;
    for (actor, (roll, mine)) in rolled {
        let (against, verdict) =
            (Against::Roll(their_roll.clone()), Some(mine.against(theirs, true)));
        ruling.emit(Contest {
            kind: RollKind::Test,
            actor,
            other: opponent.who,
            roll,
            against,
            verdict,
        });
    }
    Ok(())
}

impl ReadyAction {
    fn is_opposed(&self) -> bool {
        matches!(self.obstacle, Obstacle::Passive(_) | Obstacle::Active(_))
    }

    /// With nothing to beat there is no verdict, and the finding is as if against Fair.
    pub fn resolve(self, ruling: &mut Ruling) -> Result<Verdict, Refusal> {
        let actor = self.ready.who;
        let opposed = self.is_opposed();
        let (roll, mine) = self.ready.roll(ruling)?;
        let (against, theirs) = match self.obstacle {
            Obstacle::None => (Against::Nothing, Showing::new(Level::FAIR.0, None)),
            Obstacle::Difficulty(level) | Obstacle::Passive(level) => {
                (Against::Level(level), Showing::new(level.0, None))
            }
            Obstacle::Active(ready) => {
                ready.roll(ruling).map(|(roll, showing)| (Against::Roll(roll), showing))?
            }
        };
        let (outcome, margin) = mine.against(theirs, opposed);
        let verdict = (against != Against::Nothing).then_some((outcome, margin));
        ruling.emit(Contest { kind: self.kind, actor, other: self.other, roll, against, verdict });
        Ok(Verdict { total: Level(mine.total), outcome, margin })
    }

    /// Counts every way the dice can fall, and shows each to `each`.
    pub fn odds(self, mut each: impl FnMut(&mut Odds, Verdict, f64)) -> Odds {
        let fixed = |level: Level| vec![(Showing::new(level.0, None), 1.0)];
        let others = match &self.obstacle {
            Obstacle::None => fixed(Level::FAIR),
            Obstacle::Difficulty(level) | Obstacle::Passive(level) => fixed(*level),
            Obstacle::Active(ready) => ready.ways(),
        };
        let mut odds = Odds::new(self.kind.clone(), self.ready.parts.clone());
        odds.parties = (self.ready.who, self.other);
        odds.bar = Difficulty::Level(match &self.obstacle {
            Obstacle::None => Level::FAIR,
            Obstacle::Difficulty(level) | Obstacle::Passive(level) => *level,
            Obstacle::Active(ready) => Level(Part::sum(&ready.parts)),
        });
        for (mine, chance) in self.ready.ways() {
            for &(theirs, their_chance) in &others {
                let (outcome, margin) = mine.against(theirs, self.is_opposed());
                odds.count((outcome, margin), chance * their_chance);
                each(
                    &mut odds,
                    Verdict { total: Level(mine.total), outcome, margin },
                    chance * their_chance,
                );
            }
        }
        odds
    }
}

/// The sum of the dice, if they were four pluses or four minuses.
pub fn natural(call: &Call) -> Option<i32> {
    call.sum().filter(|sum| sum.unsigned_abs() == COUNT.unsigned_abs())
}

pub fn declare_hard(ruling: &mut Ruling, skills: &[Text]) -> Result<(), Refusal> {
    skills.iter().try_for_each(Text::check_as_name)?;
    SizeLimit::Sheet.check(ruling.game.fudge.checks.hard.len() + skills.len() <= max::SHEET)?;
    ruling.emit(checks::Event::Hard(skills.into()));
    Ok(())
}
