//! What a squad's attack is likely to do to each of its targets.
//!
//! Each blow changes the next, by wounds, lost defence and targets who fall. So unlike other odds
//! these are not counted: the attack is played many times over, by the rules of real play.

use std::collections::BTreeMap;

use super::dice::Random;
use crate::rules::{Action, CharacterId, Game, Refusal, Rehearsal, Together};

/// How many times an attack is played for `odds`, and for a preview, which a key waits for.
pub const PLAYS_FOR_A_PAGE: u32 = 4_000;
pub const PLAYS_FOR_A_PREVIEW: u32 = 300;

/// A squad of more steps than this is played fewer times, so that it takes no longer.
const USUAL_STEPS: u32 = 10;

#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Exposure {
    pub who: CharacterId,
    /// The chance that they take any damage, and that they fall.
    pub hurt: f64,
    pub falls: f64,
}

/// For each target who is on their feet, in the order of their ids. The same game gives the same answer.
pub fn exposure(game: &Game, together: &Together, plays: u32) -> Result<Vec<Exposure>, Refusal> {
    let plays = (plays * USUAL_STEPS / USUAL_STEPS.max(together.steps.len() as u32)).max(1);
    let action = Action::Together(together.clone());
    let facts = game.system.facts();
    let mut counts: BTreeMap<CharacterId, (u32, u32)> = BTreeMap::new();
    for play in 0..plays {
        let [mut dice, _] = Random::for_fight(0, play);
        let mut table = Rehearsal::new(game, &mut dice);
        table.play(&action)?;
        let after = table.game();
        for who in table.those_attacked() {
            let (hurt, falls) = counts.entry(who).or_default();
            *hurt += u32::from(facts.gauges(after, who) != facts.gauges(game, who));
            *falls += u32::from(!after.is_standing(who));
        }
    }
    let share = |count| f64::from(count) / f64::from(plays);
    let each = counts.into_iter().map(|(who, (hurt, falls))| Exposure {
        who,
        hurt: share(hurt),
        falls: share(falls),
    });
    Ok(each.collect())
}
