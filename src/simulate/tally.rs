//! What is kept of many fights. It is all counts, so the order in which they are added is no matter.

use super::{Encounter, MOST_ROUNDS};
use crate::rules::{Game, Status, TimeSpan, forecast::forecasts};

/// The party's recovery is forecast after this many fights, since it costs more than the fight.
const RECOVERIES: u32 = 400;

#[derive(Debug, Clone, PartialEq)]
pub struct Tally {
    pub fights: u32,
    /// In the order of the sides.
    pub wins: Vec<u32>,
    pub draws: u32,
    /// In the order of the fighters.
    pub fates: Vec<Fates>,
    /// The worst that befell any player character who began on their feet.
    pub worst: Fates,
    /// How many fights lasted each number of rounds.
    lengths: Vec<u32>,
    /// How long the surviving player characters took to be whole, shortest first. `None`, which is
    /// first of all, if one of them needed help.
    recoveries: Vec<Option<TimeSpan>>,
}

/// In how many fights someone ended so. The fallen include the dying and the dead.
#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub struct Fates {
    pub fallen: u32,
    pub dying: u32,
    pub dead: u32,
}

/// How the party mends if nobody treats it.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Recovery {
    /// The share of fights after which someone does not.
    pub needs_help: f64,
    /// Of the rest, half are fit within the first, and nine in ten within the second.
    pub takes: Option<(TimeSpan, TimeSpan)>,
}

impl Fates {
    fn count(&mut self, status: Status) {
        self.fallen += u32::from(status.is_fallen());
        self.dying += u32::from(status == Status::Dying);
        self.dead += u32::from(status == Status::Dead);
    }

    fn add(&mut self, other: Self) {
        self.fallen += other.fallen;
        self.dying += other.dying;
        self.dead += other.dead;
    }
}

/// As the timeline would have it. A likely range counts by its middle.
fn time_to_mend(encounter: &Encounter, game: &Game) -> Option<TimeSpan> {
    let is_hurt = |who| {
        game.character(who).is_some_and(|one| {
            !matches!(one.status, Status::Unhurt | Status::Dead) && !one.sheet.is_of_a_machine()
        })
    };
    let patients: Vec<_> = encounter
        .fighters
        .iter()
        .filter(|fighter| fighter.pc && is_hurt(fighter.who))
        .map(|fighter| fighter.who)
        .collect();
    let mut longest = TimeSpan(0);
    for (&who, future) in patients.iter().zip(forecasts(game, patients.iter().copied())) {
        let (soon, late) = future.when_whole(&game.system.facts().outlook(game, who))?;
        longest = longest.max(TimeSpan(i64::midpoint((soon - game.now).0, (late - game.now).0)));
    }
    Some(longest)
}

impl Tally {
    pub(super) fn new(encounter: &Encounter) -> Self {
        Self {
            fights: 0,
            wins: vec![0; encounter.sides.len()],
            draws: 0,
            fates: vec![Fates::default(); encounter.fighters.len()],
            worst: Fates::default(),
            lengths: vec![0; MOST_ROUNDS + 1],
            recoveries: vec![],
        }
    }

    /// `game` is as the fight with this number left it.
    pub(super) fn count(&mut self, encounter: &Encounter, game: &Game, number: u32, rounds: usize) {
        self.fights += 1;
        self.lengths[rounds] += 1;
        match encounter.standing_sides(game).next() {
            Some(side) if !encounter.is_contested(game) => self.wins[side] += 1,
            Some(_) | None => self.draws += 1,
        }
        let mut worst = Status::Unhurt;
        for (fighter, fates) in encounter.fighters.iter().zip(&mut self.fates) {
            let status = game.character(fighter.who).map_or(Status::Unhurt, |one| one.status);
            fates.count(status);
            if fighter.pc && fighter.is_standing {
                worst = worst.max(status);
            }
        }
        self.worst.count(worst);
        if number < RECOVERIES && encounter.fighters.iter().any(|fighter| fighter.pc) {
            self.recoveries.push(time_to_mend(encounter, game));
        }
    }

    pub(super) fn add(&mut self, other: &Self) {
        self.fights += other.fights;
        self.draws += other.draws;
        self.worst.add(other.worst);
        for (ours, theirs) in
            self.wins.iter_mut().zip(&other.wins).chain(self.lengths.iter_mut().zip(&other.lengths))
        {
            *ours += theirs;
        }
        for (ours, &theirs) in self.fates.iter_mut().zip(&other.fates) {
            ours.add(theirs);
        }
        self.recoveries.extend(&other.recoveries);
        self.recoveries.sort_unstable();
    }

    /// A count of fights, as a share of all that were played.
    pub fn share(&self, count: u32) -> f64 {
        f64::from(count) / f64::from(self.fights.max(1))
    }

    /// Nineteen times in twenty, no share is further than this from the truth.
    pub fn margin_of_error(&self) -> f64 {
        1.96 * (0.25 / f64::from(self.fights.max(1))).sqrt()
    }

    pub fn mean_rounds(&self) -> f64 {
        (0..).zip(&self.lengths).map(|(rounds, &count)| f64::from(rounds) * self.share(count)).sum()
    }

    /// The fewest rounds within which this share of the fights were over.
    pub fn rounds_of(&self, share: f64) -> usize {
        let mut over = 0;
        self.lengths
            .iter()
            .position(|count| {
                over += count;
                self.share(over) >= share
            })
            .unwrap_or(0)
    }

    /// `None` with no player characters.
    pub fn recovery(&self) -> Option<Recovery> {
        let spans: Vec<_> = self.recoveries.iter().flatten().copied().collect();
        let within = |tenths: usize| spans.get(spans.len() * tenths / 10).copied();
        let all = self.recoveries.len();
        (all > 0).then(|| Recovery {
            needs_help: (all - spans.len()) as f64 / all as f64,
            takes: within(5).zip(within(9)),
        })
    }
}
