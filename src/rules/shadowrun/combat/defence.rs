//! Defence, and the interrupts that add to it (B).

use serde::{Deserialize, Serialize};

use super::{Event, movement, weapon};
use crate::rules::{
    self, Character, CharacterId, Game, Modifier, Part, Purpose, Refusal,
    characters::effect,
    fight::turns,
    ruling::Ruling,
    shadowrun::{
        self, InherentLimit, Limit, Pool, Ratings, Trait, Warning,
        dice_tests::{pool::ReadyPool, success_test::Obstacle},
        matrix::rigging,
        skills::implied_rating,
    },
};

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
    /// The interrupts that add to a single defence, and only against a melee attack.
    const OF_MELEE: [Self; 3] = [Self::Dodge, Self::Block, Self::Parry];

    fn cost(self) -> i32 {
        if self == Self::Full { 10 } else { 5 }
    }

    /// The dice that it adds to defence.
    fn bonus(self, character: &Character) -> Option<Part> {
        let dice = match self {
            Self::Full => character.rating(Trait::Willpower),
            Self::Dodge => character.rating(Trait::Gymnastics),
            Self::Block => character.rating(Trait::UnarmedCombat),
            Self::Parry => {
                let sheet = &character.sheet;
                let skill = weapon::first_melee(sheet)?.skill?;
                let own = sheet.entry(skill).map(|&(_, value)| value);
                own.or_else(|| implied_rating(sheet, skill)).map(rules::Value::number)?
            }
            Self::Intercept | Self::Dirt => return None,
        };
        Part::nonzero(shadowrun::PartSource::Interrupt(self), dice)
    }
}

/// How a character's defence stands in the present fight.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct DefenceState {
    /// Attacks defended against since their turn, or the round, began.
    pub defences: i32,
    /// Full defence lasts the round, and the others until they are used.
    pub interrupts: Vec<Interrupt>,
}

/// Changes a character's defence, and records it if that made a difference.
pub fn change(ruling: &mut Ruling, who: CharacterId, change: impl FnOnce(&mut DefenceState)) {
    let before = state(&ruling.game, who);
    let mut defence = before.clone();
    change(&mut defence);
    if defence != before {
        ruling.emit(Event::Defence { who, defence });
    }
}

fn state(game: &Game, who: CharacterId) -> DefenceState {
    game.shadowrun.combat.defences.get(&who).cloned().unwrap_or_default()
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Cover {
    #[default]
    None,
    Partial,
    Good,
}

impl Cover {
    fn part(self) -> Option<Part> {
        let dice = match self {
            Self::None => 0,
            Self::Partial => 2,
            Self::Good => 4,
        };
        Part::nonzero(shadowrun::PartSource::Cover, dice)
    }
}

/// An attack, as its target sees it.
pub struct Threat<'a> {
    pub is_ranged: bool,
    pub is_unseen: bool,
    pub cover: Cover,
    pub modifier: &'a Modifier,
    /// What the attack itself does to the defence.
    pub parts: Vec<Part>,
}

/// A lock or a camera does not dodge, and nor does a body whose mind is in VR (B).
fn is_inert(defender: &Character) -> bool {
    defender.body_type().is_some_and(shadowrun::BodyType::is_an_icon) || defender.mode().is_vr()
}

impl Threat<'_> {
    /// Someone who cannot defend rolls the dice of their cover alone.
    pub fn meet(self, ruling: &mut Ruling, defender: &Character) -> Result<Obstacle, Refusal> {
        if self.is_unseen
            || !defender.is_standing()
            || defender.is_surprised()
            || is_inert(defender)
        {
            let alone = |cover| {
                Obstacle::Active(ReadyPool::new(Some(defender.id), Purpose::Defence, vec![cover]))
            };
            return Ok(self.cover.part().map_or(Obstacle::Passive, alone));
        }
        let mut ready = gather(ruling, defender, self.modifier, self.is_ranged)?;
        ready.parts.extend(self.parts);
        ready.parts.extend(self.cover.part());
        ready.parts.extend(movement::running_defence(defender));
        Ok(Obstacle::Active(ready))
    }
}

/// A machine that is jumped into defends with its rigger's dice.
pub fn pool(game: &Game, who: CharacterId, modifier: &Modifier) -> Result<ReadyPool, Refusal> {
    let of = |who| Pool::of(who, &[Trait::Defence.id()], modifier.clone(), None);
    match rigging::rigger_of(game, who) {
        Some(rigger) => rigging::pool(game, who, &of(rigger.id), Purpose::Defence),
        None => of(who).gather(game, Purpose::Defence),
    }
}

/// A defence, with what interrupts and earlier defences do to it. Gathering it spends them.
fn gather(
    ruling: &mut Ruling,
    defender: &Character,
    modifier: &Modifier,
    is_ranged: bool,
) -> Result<ReadyPool, Refusal> {
    let mut ready = pool(&ruling.game, defender.id, modifier)?;
    let DefenceState { defences, mut interrupts } = state(&ruling.game, defender.id);
    if interrupts.contains(&Interrupt::Full) {
        ready.parts.extend(Interrupt::Full.bonus(defender));
    }
    for with in Interrupt::OF_MELEE {
        if !is_ranged && let Some(place) = interrupts.iter().position(|&held| held == with) {
            interrupts.remove(place);
            ready.parts.extend(with.bonus(defender));
            let physical = InherentLimit::Physical;
            ready.limit = Some((Limit::Inherent(physical), defender.limit(physical)));
        }
    }
    ready.parts.extend(Part::nonzero(shadowrun::PartSource::Defences, defences.saturating_neg()));
    if ruling.game.is_fighting(defender.id) {
        let defence = DefenceState { defences: defences.saturating_add(1), interrupts };
        ruling.emit(Event::Defence { who: defender.id, defence });
    }
    Ok(ready)
}

/// A second dodge, block or parry waits for the defence after the next (D).
pub fn interrupt(ruling: &mut Ruling, who: CharacterId, with: Interrupt) -> Result<(), Refusal> {
    let score = ruling.game.combatant(who)?.score;
    ruling.actor(who)?;
    if with == Interrupt::Full && state(&ruling.game, who).interrupts.contains(&with) {
        ruling.warn(who, Warning::AlreadyOnFullDefence);
        return Ok(());
    }
    if score < with.cost() {
        ruling.warn(who, Warning::ScoreTooLow { cost: with.cost() });
    }
    if with == Interrupt::Full || Interrupt::OF_MELEE.contains(&with) {
        change(ruling, who, |defence| defence.interrupts.push(with));
    }
    turns::adjust(ruling, who, Part::new(shadowrun::PartSource::Interrupt(with), -with.cost()))?;
    if with == Interrupt::Dirt {
        effect::mark(ruling, who, shadowrun::PRONE);
    }
    Ok(())
}
