//! One fight, played to its end.

use std::sync::atomic::{AtomicBool, Ordering};

use super::{
    Encounter, Lineup, MOST_ROUNDS, Options, SimulateError, Tactic, Tally,
    attacks::{Attack, BestAttacks, style_of},
    dice::{AllMiss, Random},
};
use crate::rules::{
    Action, Character, CharacterId, Game, Refusal, Rehearsal,
    field::{self, Destination, Distances, Route, Walker},
    shadowrun::matrix,
};

/// An encounter that one thread can play again and again.
pub struct Arena {
    encounter: Encounter,
    attacks: BestAttacks,
    distances: Distances,
    tactic: Tactic,
    seed: u64,
}

/// A fight that is being played.
struct Bout<'a> {
    arena: &'a Arena,
    table: Rehearsal<'a>,
    choices: Random,
    /// What each fighter has done, if that is being written down.
    steps: Option<Vec<(CharacterId, Action)>>,
}

/// Someone who can be attacked, and how.
type Target<'a> = (CharacterId, &'a dyn Attack);

impl Arena {
    pub fn new(encounter: &Encounter, options: Options) -> Self {
        let attacks = BestAttacks::of(encounter, |_| true);
        let encounter = encounter.unshared();
        Self {
            encounter,
            attacks,
            distances: Distances::default(),
            tactic: options.tactic,
            seed: options.seed,
        }
    }

    /// Plays the fight with this number, and counts it in. Once `is_stopped` is set, the fight ends
    /// with the turn, and the tally is of no use.
    pub fn play(&self, number: u32, tally: &mut Tally, is_stopped: &AtomicBool) {
        let [mut dice, choices] = Random::for_fight(self.seed, number);
        let mut bout = Bout {
            arena: self,
            table: Rehearsal::new(&self.encounter.game, &mut dice),
            choices,
            steps: None,
        };
        let first = round(&self.encounter.game);
        // If the rules refuse to go on, as at the end of the clock, it is a draw as it stands.
        _ = bout.play_until(first + MOST_ROUNDS, is_stopped);
        let game = bout.table.game();
        tally.count(&self.encounter, game, number, (round(game) - first + 1).min(MOST_ROUNDS));
    }
}

/// What the tactic `spread` would do with the present turn, for the whole squad that shares it. It
/// plans as if every attack missed, so it has one for each chance that the turn gives.
pub fn suggested_turn(game: &Game) -> Result<Vec<(CharacterId, Action)>, SimulateError> {
    let active = game.active().and_then(|who| game.character(who));
    if let Some(hack) = active.and_then(|guard| matrix::suggested_hack(game, guard)) {
        return Ok(vec![(hack.who, matrix::Action::Hack(hack).into())]);
    }
    let squad: Vec<_> =
        game.squad_with_the_turn().into_iter().map(|who| game.body_of(who)).collect();
    let encounter = Encounter::of(game, &Lineup::default())?;
    let attacks = BestAttacks::of(&encounter, |who| squad.contains(&who));
    let arena = Arena {
        encounter,
        attacks,
        distances: Distances::default(),
        tactic: Tactic::Spread,
        seed: 0,
    };
    // The same turn is suggested for as long as the fight is at the same point.
    let [_, choices] = Random::for_fight(round(game) as u64, game.active().map_or(0, |who| who.0));
    let mut dice = AllMiss;
    let mut bout = Bout {
        arena: &arena,
        table: Rehearsal::new(game, &mut dice),
        choices,
        steps: Some(vec![]),
    };
    for (place, fighter) in arena.encounter.fighters.iter().enumerate() {
        // A step that the rules refuse ends that fighter's turn, and is not written down.
        if squad.contains(&fighter.who) && bout.table.play(&Action::Turn(fighter.who)).is_ok() {
            _ = bout.take_turn(place);
        }
    }
    Ok(bout.steps.unwrap_or_default())
}

fn round(game: &Game) -> usize {
    game.fight.as_ref().map_or(1, |fight| fight.round as usize)
}

impl<'a> Bout<'a> {
    fn play_until(&mut self, too_late: usize, is_stopped: &AtomicBool) -> Result<(), Refusal> {
        let encounter = &self.arena.encounter;
        for action in &encounter.opening {
            self.table.play(action)?;
        }
        while round(self.table.game()) < too_late && !is_stopped.load(Ordering::Relaxed) {
            let game = self.table.game();
            let active = if game.is_turn_wasted() {
                None
            } else {
                game.active().map(|who| game.body_of(who))
            };
            if let Some(place) =
                encounter.fighters.iter().position(|fighter| Some(fighter.who) == active)
            {
                self.take_turn(place)?;
            }
            if !encounter.is_contested(self.table.game()) {
                break;
            }
            self.table.play(&Action::Next)?;
        }
        Ok(())
    }

    /// `place` is theirs among the fighters. Someone who can reach nobody closes in first.
    fn take_turn(&mut self, place: usize) -> Result<(), Refusal> {
        let who = self.arena.encounter.fighters[place].who;
        let mut has_attacked = false;
        let mut has_moved = false;
        while let Some(fighter) =
            self.table.game().character(who).filter(|one| one.is_standing()).cloned()
        {
            let game = self.table.game();
            let mut targets = self.targets(place, &fighter, has_attacked);
            if targets.iter().any(|&target| is_in_reach(game, &fighter, target)) {
                if game.field.is_some() {
                    targets.retain(|&target| is_in_reach(game, &fighter, target));
                }
                let Some(attack) = self.attack_one_of(targets, &fighter) else { break };
                has_attacked = true;
                self.table.play(&attack)?;
                if let Some(steps) = &mut self.steps {
                    steps.push((who, attack));
                }
                let game = self.table.game();
                if !style_of(game.system).may_attack_again(game, &fighter) {
                    break;
                }
            } else if !has_moved && let Some(route) = self.way_to_close_in(&fighter, targets) {
                has_moved = true;
                self.table.walk(who, &route)?;
                if let (Some(steps), Some(&hex)) = (&mut self.steps, route.hexes.last()) {
                    steps.push((
                        who,
                        Action::Field(field::Action::Move { who, to: Destination::Hex(hex) }),
                    ));
                }
            } else {
                break;
            }
        }
        Ok(())
    }

    /// Their foes who are on their feet, with the best attack on each if the turn pays for it.
    fn targets(&self, place: usize, fighter: &Character, has_attacked: bool) -> Vec<Target<'a>> {
        let game = self.table.game();
        let arena = self.arena;
        let mut targets = Vec::with_capacity(arena.encounter.fighters.len());
        for (other_place, other) in arena.encounter.fighters.iter().enumerate() {
            if let Some(attack) = arena.attacks.between(place, other_place)
                && game.is_standing(other.who)
                && attack.is_afforded(game, fighter, has_attacked)
                && attack.has_room(game, fighter.id, other.who)
            {
                targets.push((other.who, attack));
            }
        }
        targets
    }

    fn attack_one_of(&mut self, mut targets: Vec<Target>, fighter: &Character) -> Option<Action> {
        let game = self.table.game();
        let appeal = |&(who, _): &Target| {
            Some(self.arena.tactic.appeal(game, fighter.id, game.character(who)?))
        };
        if self.arena.tactic != Tactic::Random {
            let highest = targets.iter().map(appeal).max()?;
            targets.retain(|target| appeal(target) == highest);
        }
        let (target, attack) = self.choices.choose(&targets)?;
        Some(attack.action(game, fighter, target))
    }

    /// Towards the nearest target that there is a way to.
    fn way_to_close_in(&self, fighter: &Character, mut targets: Vec<Target>) -> Option<Route> {
        if targets.is_empty() {
            return None;
        }
        let game = self.table.game();
        let walker = Walker::new(game, fighter.id).ok()?;
        let stride = style_of(game.system).stride(game, fighter).unwrap_or(i32::MAX);
        targets.sort_by_key(|&(target, _)| game.distance(fighter.id, target));
        targets.into_iter().find_map(|(target, attack)| {
            let reach = attack.reach(game, fighter)?;
            walker.approach(&self.arena.distances, game.hex_of(target)?, reach, stride)
        })
    }
}

/// Off the field, everyone is.
fn is_in_reach(game: &Game, fighter: &Character, (target, attack): Target) -> bool {
    game.distance(fighter.id, target)
        .is_none_or(|hexes| attack.reach(game, fighter).is_none_or(|reach| hexes <= reach))
}
