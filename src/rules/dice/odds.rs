//! Exact odds. Each system sets a roll up with the code that the real roll uses, and then counts
//! the ways it can fall in place of throwing.

use std::collections::BTreeMap;

use super::NoDice;
use crate::rules::{
    Action, CharacterId, DiceKind, Game, Level, Outcome, Part, Refusal, Rehearsal, RollKind, Sum,
    fudge, ruling::Ruling, shadowrun,
};

#[derive(Debug, Clone, PartialEq)]
pub struct Odds {
    pub kind: RollKind,
    /// The actor, and the opponent or patient.
    pub parties: (Option<CharacterId>, Option<CharacterId>),
    /// What the actor's roll is made of.
    pub parts: Vec<Part>,
    pub limit: Option<i32>,
    pub bar: Difficulty,
    pub success: f64,
    pub tie: f64,
    pub failure: f64,
    /// The chances of a glitch, criticals included, and of a critical one.
    pub glitch: Option<(f64, f64)>,
    /// The chance of each margin; of each sum for plain dice; of each number of intervals for a job.
    pub spread: BTreeMap<i32, f64>,
    /// For an attack, the chance of each amount of damage.
    pub damage: BTreeMap<i32, f64>,
    /// Of an attack: the chance that it leaves a standing target fallen.
    pub drop: f64,
    /// For first aid, the chance that it heals a box or more.
    pub heals: Option<f64>,
    /// The damage to each target, for something that strikes several or is only soaked.
    pub targets: Vec<DamageOdds>,
    /// For magic: the odds of its drain.
    pub drain: Option<DrainOdds>,
    /// For a hack: what it may cost.
    pub hack: Option<shadowrun::matrix::HackOdds>,
}

/// What magic may cost whoever works it.
#[derive(Debug, Clone, PartialEq)]
pub struct DrainOdds {
    pub boxes: DamageOdds,
    /// The chance that it is Physical, and not Stun.
    pub physical: f64,
}

/// What may befall one character.
#[derive(Debug, Clone, PartialEq)]
pub struct DamageOdds {
    pub who: CharacterId,
    /// The chance of each amount.
    pub damage: BTreeMap<i32, f64>,
    /// The chance that it fells them.
    pub drop: f64,
}

impl DamageOdds {
    pub(in crate::rules) fn new(who: CharacterId) -> Self {
        Self { who, damage: BTreeMap::new(), drop: 0.0 }
    }

    pub(in crate::rules) fn unharmed(who: CharacterId) -> Self {
        Self { damage: [(0, 1.0)].into(), ..Self::new(who) }
    }

    /// `to_fall` is the least damage that fells them. Less damage than none is none.
    pub(in crate::rules) fn count(&mut self, damage: i32, to_fall: Option<i32>, chance: f64) {
        *self.damage.entry(damage.max(0)).or_default() += chance.max(0.0);
        if to_fall.is_some_and(|least| damage >= least) {
            self.drop += chance;
        }
    }
}

/// What a roll has to reach.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Difficulty {
    None,
    Level(Level),
    Threshold(i32),
    Pool(i32),
}

impl Odds {
    pub(in crate::rules) fn new(kind: RollKind, parts: Vec<Part>) -> Self {
        let spread = BTreeMap::new();
        let damage = BTreeMap::new();
        Self {
            kind,
            parties: (None, None),
            parts,
            limit: None,
            bar: Difficulty::None,
            success: 0.0,
            tie: 0.0,
            failure: 0.0,
            glitch: None,
            spread,
            damage,
            drop: 0.0,
            heals: None,
            targets: vec![],
            drain: None,
            hack: None,
        }
    }

    pub(in crate::rules) fn count(&mut self, (outcome, margin): (Outcome, i32), chance: f64) {
        *self.spread.entry(margin).or_default() += chance;
        *match outcome {
            Outcome::Success => &mut self.success,
            Outcome::Tie => &mut self.tie,
            Outcome::Failure => &mut self.failure,
        } += chance;
    }

    /// The same roll, with nothing counted yet.
    pub(in crate::rules) fn without_chances(self) -> Self {
        let Self { kind, parties, parts, limit, bar, .. } = self;
        Self { parties, limit, bar, ..Self::new(kind, parts) }
    }

    /// Counts in the odds of a test that comes about with this chance.
    pub(in crate::rules) fn add(&mut self, other: &Self, chance: f64) {
        self.success += other.success * chance;
        self.tie += other.tie * chance;
        self.failure += other.failure * chance;
        for (&margin, share) in &other.spread {
            *self.spread.entry(margin).or_default() += share * chance;
        }
        if let Some((any, critical)) = other.glitch {
            let so_far = self.glitch.get_or_insert_default();
            *so_far = (so_far.0 + any * chance, so_far.1 + critical * chance);
        }
    }

    /// These odds, with the damage to their one target.
    pub(in crate::rules) fn with_damage(self, DamageOdds { damage, drop, .. }: DamageOdds) -> Self {
        Self { damage, drop, ..self }
    }

    pub(in crate::rules) fn count_damage(&mut self, damage: i32, drops: bool, chance: f64) {
        *self.damage.entry(damage).or_default() += chance;
        if drops {
            self.drop += chance;
        }
    }
}

/// One set of odds, or for a command that is for several, one for each of them.
pub fn odds(game: &Game, action: &Action) -> Result<Vec<Odds>, Refusal> {
    odds_on(&mut Ruling::new(game, &mut NoDice), action)
}

/// The same on a copy of the game that has been made already. Setting up an attack may change it.
pub(in crate::rules) fn odds_on(
    ruling: &mut Ruling,
    action: &Action,
) -> Result<Vec<Odds>, Refusal> {
    match action {
        Action::Fudge(action) => Ok(vec![fudge::odds(ruling, action)?]),
        Action::Shadowrun(action) => Ok(vec![shadowrun::odds(ruling, action)?]),
        &Action::Dice { shape, modifier } => Ok(vec![Sum::of(shape, modifier).odds()?]),
        Action::Sum(sum) => Ok(vec![sum.odds()?]),
        Action::Surprise { who, modifier } => {
            let rules = ruling.game.system.rules();
            who.iter().map(|&who| rules.surprise_odds(ruling, who, modifier)).collect()
        }
        // Each attack as if it were the only one. A step with no odds, such as a move, is passed over.
        Action::Together(together) => {
            let steps = together.as_dealt(&ruling.game);
            Ok(steps.iter().flat_map(|step| odds(&ruling.game, step).unwrap_or_default()).collect())
        }
        Action::Each(actions) | Action::AgainstOne(actions) => {
            let mut all = vec![];
            for (_, action) in actions {
                all.extend(odds(&ruling.game, action)?);
            }
            Ok(all)
        }
        Action::Add { .. }
        | Action::Template { .. }
        | Action::Set { .. }
        | Action::Arm { .. }
        | Action::Remove(_)
        | Action::RemoveFallen
        | Action::Shelve(_)
        | Action::Stage(_)
        | Action::Load(_)
        | Action::Fight { .. }
        | Action::Init(_)
        | Action::Join(_)
        | Action::Leave(_)
        | Action::Next
        | Action::Delay
        | Action::Turn(_)
        | Action::End
        | Action::Damage { .. }
        | Action::Heal { .. }
        | Action::Effect { .. }
        | Action::Clear { .. }
        | Action::Advance(_)
        | Action::AdvanceToNext
        | Action::Remind { .. }
        | Action::RemindEvery { .. }
        | Action::RemindAt { .. }
        | Action::Forget(_)
        | Action::Date(_)
        | Action::Field(_)
        | Action::Ledger(_)
        | Action::Care(_)
        | Action::Note(_)
        | Action::Title(_)
        | Action::Rule(_) => Err(Refusal::NoOdds),
    }
}

/// The chance of each sum that the dice can show.
pub(in crate::rules) fn sums(shape: DiceKind) -> Vec<(i32, f64)> {
    let (low, high) = shape.faces();
    let sides = (high - low + 1) as usize;
    let mut chances = vec![1.0];
    for _ in 0..shape.count() {
        let mut next = vec![0.0; chances.len() + sides - 1];
        for (sum, chance) in chances.iter().enumerate() {
            for slot in &mut next[sum..sum + sides] {
                *slot += chance / sides as f64;
            }
        }
        chances = next;
    }
    (shape.count() * low..).zip(chances).collect()
}

/// The average of some values, given the chance of each.
pub fn mean(spread: &BTreeMap<i32, f64>) -> f64 {
    spread.iter().map(|(&value, chance)| f64::from(value) * chance).sum()
}

/// What an attack means for one of its targets.
#[derive(Clone, Copy, Default)]
pub struct Danger {
    average_damage: f64,
    defence_dice: i32,
}

impl Danger {
    /// Averages that differ by less are the same.
    const ROUNDING: f64 = 1e-9;

    pub fn of(game: &Game, who: CharacterId, attack: &Action) -> Self {
        let mut danger = Self::default();
        for odds in odds(game, attack).unwrap_or_default() {
            let is_at_them = odds.parties.1 == Some(who);
            if let Some(target) = odds.targets.iter().find(|target| target.who == who) {
                danger.average_damage += mean(&target.damage);
            } else if is_at_them {
                danger.average_damage += mean(&odds.damage);
            }
            if is_at_them && let Difficulty::Pool(dice) = odds.bar {
                danger.defence_dice += dice;
            }
        }
        danger
    }

    /// The same with a precaution taken first. `None` if the rules refuse that.
    pub fn after(
        game: &Game,
        precaution: &Action,
        who: CharacterId,
        attack: &Action,
    ) -> Option<Self> {
        let mut dice = NoDice;
        let mut rehearsal = Rehearsal::new(game, &mut dice);
        rehearsal.play(precaution).ok()?;
        Some(Self::of(rehearsal.game(), who, attack))
    }

    pub fn is_less_than(self, before: Self) -> bool {
        // To offer a player no precaution would tell them that the attack is harmless.
        if before.average_damage < Self::ROUNDING {
            return self.defence_dice > before.defence_dice;
        }
        self.average_damage < before.average_damage - Self::ROUNDING
    }
}
