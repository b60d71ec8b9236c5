//! One fight, played to its end.

use super::{
    Encounter, MOST_ROUNDS, Options, Tactic, Tally,
    attacks::{Attack, BestAttacks, style_of},
    dice::Random,
};
use crate::rules::{
    Action, Character, CharacterId, Game, Refusal, Rehearsal,
    field::{self, Destination, Walker},
};

/// An encounter that one thread can play again and again.
pub struct Arena {
    encounter: Encounter,
    attacks: BestAttacks,
    tactic: Tactic,
    seed: u64,
}

/// A fight that is being played.
struct Bout<'a> {
    arena: &'a Arena,
    table: Rehearsal<'a>,
    choices: Random,
}

/// Someone who can be attacked, and how.
type Target<'a> = (CharacterId, &'a dyn Attack);

impl Arena {
    pub fn new(encounter: &Encounter, options: Options) -> Self {
        let attacks = BestAttacks::of(encounter);
        let encounter = encounter.unshared();
        Self { encounter, attacks, tactic: options.tactic, seed: options.seed }
    }

    /// Plays the fight with this number, and counts it in.
    pub fn play(&self, number: u32, tally: &mut Tally) {
        let [mut dice, choices] = Random::for_fight(self.seed, number);
        let mut bout =
            Bout { arena: self, table: Rehearsal::new(&self.encounter.game, &mut dice), choices };
        let first = round(&self.encounter.game);
        // If the rules refuse to go on, as at the end of the clock, it is a draw as it stands.
        _ = bout.play_until(first + MOST_ROUNDS);
        let game = bout.table.game();
        tally.count(&self.encounter, game, number, (round(game) - first + 1).min(MOST_ROUNDS));
    }
}

fn round(game: &Game) -> usize {
    game.fight.as_ref().map_or(1, |fight| fight.round as usize)
}

impl<'a> Bout<'a> {
    fn play_until(&mut self, too_late: usize) -> Result<(), Refusal> {
        let encounter = &self.arena.encounter;
        for action in &encounter.opening {
            self.table.play(action)?;
        }
        while round(self.table.game()) < too_late {
            let game = self.table.game();
            let active = if game.is_turn_wasted() { None } else { game.active() };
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
            let action = if targets.iter().any(|&target| is_in_reach(game, &fighter, target)) {
                targets.retain(|&target| is_in_reach(game, &fighter, target));
                has_attacked = true;
                self.attack_one_of(targets, &fighter)
            } else if std::mem::replace(&mut has_moved, true) {
                None
            } else {
                close_in(game, &fighter, targets)
            };
            let Some(action) = action else { break };
            self.table.play(&action)?;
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
        let highest = targets.iter().map(appeal).max()?;
        targets.retain(|target| appeal(target) == highest);
        let (target, attack) = self.choices.choose(&targets)?;
        Some(attack.action(game, fighter, target))
    }
}

/// Off the field, everyone is.
fn is_in_reach(game: &Game, fighter: &Character, (target, attack): Target) -> bool {
    game.distance(fighter.id, target)
        .is_none_or(|hexes| attack.reach(game, fighter).is_none_or(|reach| hexes <= reach))
}

/// A move towards the nearest target that there is a way to.
fn close_in(game: &Game, fighter: &Character, mut targets: Vec<Target>) -> Option<Action> {
    if targets.is_empty() {
        return None;
    }
    let walker = Walker::new(game, fighter.id).ok()?;
    let stride = style_of(game.system).stride(game, fighter).unwrap_or(i32::MAX);
    targets.sort_by_key(|&(target, _)| game.distance(fighter.id, target));
    let hex = targets.into_iter().find_map(|(target, attack)| {
        walker.approach(game.hex_of(target)?, attack.reach(game, fighter)?, stride)
    })?;
    Some(Action::Field(field::Action::Move { who: fighter.id, to: Destination::Hex(hex) }))
}
