//! Initiative, and what it can be spent on (B).

use serde::{Deserialize, Serialize};

use crate::rules::{
    self, Character, CharacterId, DiceKind, Game, Modifier, Outcome, Part, Purpose, Refusal, Roll,
    RollResult, Scoring,
    ruling::Ruling,
    shadowrun::{
        self, EdgeUse, Event, MOST_INITIATIVE_DICE, Pool, Ratings, Trait, Warning, edge,
        pool::ReadyPool,
        skills::rating_by_group,
        success_test::{Obstacle, ReadyTest, gather_for_actor},
    },
    surprise, turns,
};

pub const PASS_COST: i32 = 10;
const SURPRISE_THRESHOLD: i32 = 3;
const SURPRISE_COST: i32 = 10;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Interrupt {
    Full,
    Dodge,
    Block,
    Parry,
    Intercept,
    Dirt,
}

impl Interrupt {
    fn cost(self) -> i32 {
        if self == Self::Full { 10 } else { 5 }
    }

    /// The dice that it adds to defence.
    fn bonus(self, character: &Character) -> Option<i32> {
        match self {
            Self::Full => Some(character.rating(Trait::Willpower)),
            Self::Dodge => Some(character.rating(Trait::Gymnastics)),
            Self::Block => Some(character.rating(Trait::UnarmedCombat)),
            Self::Parry => {
                let sheet = &character.sheet;
                let skill = sheet.weapons.first()?.skill.as_ref()?;
                let own = sheet.key(skill).and_then(|key| sheet.value(key));
                own.or_else(|| rating_by_group(sheet, skill)).map(rules::Value::number)
            }
            Self::Intercept | Self::Dirt => None,
        }
    }
}

/// How a character's defence stands in the present fight.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct DefenceState {
    /// Attacks defended against since their turn, or the round, began.
    pub defences: i32,
    /// Full defence lasts the round, and the others one defence.
    pub interrupts: Vec<Interrupt>,
}

/// Changes a character's defence, and records it if that made a difference.
pub fn change_defence(
    ruling: &mut Ruling,
    who: CharacterId,
    change: impl FnOnce(&mut DefenceState),
) {
    let before = defence_of(&ruling.game, who);
    let mut defence = before.clone();
    change(&mut defence);
    if defence != before {
        ruling.emit(Event::Defence { who, defence });
    }
}

fn defence_of(game: &Game, who: CharacterId) -> DefenceState {
    game.shadowrun.defences.get(&who).cloned().unwrap_or_default()
}

/// Ends whatever lasts only while someone is in the fight.
pub fn stand_down(ruling: &mut Ruling, who: CharacterId) {
    change_defence(ruling, who, |defence| *defence = DefenceState::default());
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
    let ready = ReadyPool { limit: None, ..gather_for_actor(ruling, &pool, Purpose::Test)? };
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

/// What interrupts and earlier defences add to a defence. Using it spends it.
pub fn defend(ruling: &mut Ruling, character: &Character) -> Vec<Part> {
    let DefenceState { defences, interrupts } = defence_of(&ruling.game, character.id);
    let bonus = |with: Interrupt| {
        Part::nonzero(shadowrun::PartSource::Interrupt(with), with.bonus(character)?)
    };
    if ruling.game.is_fighting(character.id) {
        change_defence(ruling, character.id, |defence| {
            defence.defences = defence.defences.saturating_add(1);
            defence.interrupts.retain(|&with| with == Interrupt::Full);
        });
    }
    interrupts
        .into_iter()
        .filter_map(bonus)
        .chain(Part::nonzero(shadowrun::PartSource::Defences, defences.saturating_neg()))
        .collect()
}

pub fn interrupt(ruling: &mut Ruling, who: CharacterId, with: Interrupt) -> Result<(), Refusal> {
    let score = ruling.game.combatant(who)?.score;
    ruling.actor(who)?;
    let held = defence_of(&ruling.game, who).interrupts.contains(&with);
    if held && with == Interrupt::Full {
        ruling.warn(who, Warning::AlreadyOnFullDefence);
        return Ok(());
    }
    if score < with.cost() {
        ruling.warn(who, Warning::ScoreTooLow { cost: with.cost() });
    }
    if !held {
        change_defence(ruling, who, |defence| defence.interrupts.push(with));
    }
    turns::adjust(ruling, who, Part::new(shadowrun::PartSource::Interrupt(with), -with.cost()))
}

pub fn roll(ruling: &mut Ruling, who: CharacterId, dice: Option<i32>) -> Result<Roll, Refusal> {
    let character = ruling.game.get(who)?;
    let mut parts = character.initiative_parts();
    parts.extend(character.wound_part());
    match dice.unwrap_or(character.initiative_dice()) {
        ..=0 => Ok(Roll { result: RollResult::Sum(Part::sum(&parts)), parts, throws: vec![] }),
        count => ruling.roll_sum(
            Some(who),
            Purpose::Initiative,
            DiceKind::Sum { count, sides: 6 },
            parts,
        ),
    }
}

pub fn new_round(ruling: &mut Ruling) -> Result<(), Refusal> {
    for who in ruling.game.fight()?.participants() {
        change_defence(ruling, who, |defence| {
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
