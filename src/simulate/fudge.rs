//! How a simulated FUDGE character fights.

use std::rc::Rc;

use super::attacks::{Attack, Style};
use crate::rules::{
    Action, Character, CharacterId, Game, Modifier, Text,
    fudge::{self, Defence, Profile},
};

pub struct Fudge;

/// Never an aimed one.
struct Blow {
    weapon: Text,
    profile: Profile,
}

/// `None` if they are not counted.
fn action_points(game: &Game, character: &Character) -> Option<i32> {
    game.system.facts().points(game, character).map(|points| points.left)
}

impl Style for Fudge {
    fn attacks(&self, character: &Character) -> Vec<Rc<dyn Attack>> {
        let blow = |(weapon, profile)| -> Rc<dyn Attack> { Rc::new(Blow { weapon, profile }) };
        fudge::weapons_at_hand(character).into_iter().map(blow).collect()
    }

    fn stride(&self, game: &Game, character: &Character) -> Option<i32> {
        action_points(game, character)
    }

    fn may_attack_again(&self, game: &Game, character: &Character) -> bool {
        action_points(game, character) > Some(0)
    }

    /// One wound outweighs any number of lighter ones.
    fn harm(&self, game: &Game, character: &Character) -> i32 {
        game.fudge
            .health
            .wounds(character.id)
            .iter()
            .rev()
            .fold(0, |harm, &count| harm * 10 + count.min(9))
    }
}

impl Attack for Blow {
    fn action(&self, _: &Game, attacker: &Character, target: CharacterId) -> Action {
        Action::from(fudge::combat::Action::Attack(fudge::Attack {
            attacker: attacker.id,
            defender: target,
            weapon: Some(self.weapon.clone()),
            modifier: Modifier::default(),
            defence_modifier: Modifier::default(),
            damage: 0,
            aim: None,
            flank: None,
            defence: Defence::Usual,
        }))
    }

    fn reach(&self, _: &Game, _: &Character) -> Option<i32> {
        (!self.profile.ranged).then(|| self.profile.reach())
    }

    fn has_room(&self, game: &Game, attacker: CharacterId, target: CharacterId) -> bool {
        self.profile.ranged || fudge::has_room(game, attacker, target, self.profile.long)
    }

    /// A whole turn always pays for one attack, however slow the weapon.
    fn is_afforded(&self, game: &Game, attacker: &Character, has_attacked: bool) -> bool {
        let Some(left) = action_points(game, attacker) else { return !has_attacked };
        let spent = game
            .fight
            .as_ref()
            .and_then(|fight| fight.combatant(attacker.id))
            .map_or(0, |one| one.spent);
        !has_attacked && spent == 0 || (1..=left).contains(&self.profile.action_points())
    }
}
