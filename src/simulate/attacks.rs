//! Each fighter's best attack against each foe. It is chosen once, by the exact odds.

use std::{collections::BTreeMap, rc::Rc, sync::Arc};

use super::{Encounter, dice::Random, fudge, shadowrun};
use crate::rules::{Action, Character, CharacterId, Game, Rehearsal, System, mean, odds};

/// One way for someone to attack, in the terms of their system.
pub trait Attack {
    /// The attack, or what has to be done before it, such as reloading.
    fn action(&self, game: &Game, attacker: &Character, target: CharacterId) -> Action;

    /// How many hexes the attack reaches. `None` if any distance will do.
    fn reach(&self, game: &Game, attacker: &Character) -> Option<i32>;

    /// Whether they can get at the target for the others who are at it.
    fn has_room(&self, game: &Game, attacker: CharacterId, target: CharacterId) -> bool;

    /// Whether what is left of their turn pays for it.
    fn is_afforded(&self, game: &Game, attacker: &Character, has_attacked: bool) -> bool;
}

/// What tactics need to know of a system.
pub trait Style {
    fn attacks(&self, character: &Character) -> Vec<Rc<dyn Attack>>;

    /// The most that a move may cost them now. `None` if moves are not counted.
    fn stride(&self, game: &Game, character: &Character) -> Option<i32>;

    /// Whether their turn could pay for any attack after its first.
    fn may_attack_again(&self, game: &Game, character: &Character) -> bool;

    /// Higher is worse.
    fn harm(&self, game: &Game, character: &Character) -> i32;
}

pub fn style_of(system: System) -> &'static dyn Style {
    match system {
        System::Fudge => &fudge::Fudge,
        System::Shadowrun => &shadowrun::Shadowrun,
    }
}

/// By the attacker's place among the fighters, and then the target's.
pub struct BestAttacks(Vec<Vec<Option<Rc<dyn Attack>>>>);

/// The damage that it deals on average, once any reloading is done.
fn merit(
    game: &Game,
    attack: &dyn Attack,
    attacker: &Character,
    target: CharacterId,
) -> Option<f64> {
    let action = attack.action(game, attacker, target);
    let all_odds = odds(game, &action).ok().or_else(|| {
        let [mut dice, _] = Random::for_fight(0, 0);
        let mut table = Rehearsal::new(game, &mut dice);
        table.play(&action).ok()?;
        odds(table.game(), &attack.action(table.game(), attacker, target)).ok()
    })?;
    Some(mean(&all_odds.first()?.damage))
}

/// Of two as good as each other, the first. One whose odds cannot be counted comes last.
fn best(game: &Game, attacker: &Character, target: CharacterId) -> Option<Rc<dyn Attack>> {
    let attacks = style_of(game.system).attacks(attacker).into_iter();
    let rated =
        attacks.map(|attack| (merit(game, &*attack, attacker, target).unwrap_or(-1.0), attack));
    rated.rev().max_by(|one, other| one.0.total_cmp(&other.0)).map(|(_, attack)| attack)
}

impl BestAttacks {
    /// Only for the fighters who `will_attack`.
    pub fn of(encounter: &Encounter, will_attack: impl Fn(CharacterId) -> bool) -> Self {
        // They will close in, so the distance at the start says nothing.
        let game = Game { field: None, ..encounter.game.clone() };
        // A squad shares one sheet, and is worked out once.
        let mut known = BTreeMap::new();
        let mut between = |attacker: CharacterId, target: CharacterId| {
            let [attacker, target] =
                [attacker, target].map(|who| game.character(who).filter(|one| one.is_standing()));
            let (attacker, target) = attacker.zip(target)?;
            let key = (
                Arc::as_ptr(&attacker.sheet),
                attacker.in_hand.clone(),
                Arc::as_ptr(&target.sheet),
            );
            known.entry(key).or_insert_with(|| best(&game, attacker, target.id)).clone()
        };
        let mut rows = vec![];
        for attacker in &encounter.fighters {
            let row = encounter.fighters.iter().map(|target| {
                if target.side == attacker.side || !will_attack(attacker.who) {
                    None
                } else {
                    between(attacker.who, target.who)
                }
            });
            rows.push(row.collect());
        }
        Self(rows)
    }

    /// `None` for a friend, and for someone who has nothing to attack with.
    pub fn between(&self, attacker: usize, target: usize) -> Option<&dyn Attack> {
        self.0[attacker][target].as_deref()
    }
}
