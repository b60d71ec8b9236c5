//! Keeping a fight where the table had it, when its past has changed.
//!
//! A deed that is decided again does not ask who is next. It takes the turn to where it took it the
//! first time, so every later deed, and every round's initiative dice, stay in their own round.

use serde::{Deserialize, Serialize};

use super::turns;
use crate::rules::{CharacterId, Event, Game, Readiness, Refusal, ruling::Ruling};

/// A point in a fight.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct TurnMark {
    round: i32,
    pass: i32,
    turn: Option<CharacterId>,
    /// The fighters who had already had their turn in this pass.
    acted: Vec<CharacterId>,
    /// The fighters whose turn in this pass was still to come.
    to_act: Vec<CharacterId>,
}

impl TurnMark {
    pub(in crate::rules) fn of(game: &Game) -> Option<Self> {
        let fight = game.fight.as_ref()?;
        let mut acted = vec![];
        let mut to_act = vec![];
        for combatant in &fight.combatants {
            if combatant.readiness == Readiness::Acted {
                acted.push(combatant.who);
            } else if game.can_act(combatant) {
                to_act.push(combatant.who);
            }
        }
        Some(Self { round: fight.round, pass: fight.pass, turn: fight.turn, acted, to_act })
    }

    /// Whether the turn went to someone who could act.
    pub fn could_act(&self) -> bool {
        self.turn.is_some_and(|who| self.to_act.contains(&who))
    }

    /// Takes the fight on to this point. A fight that is past it already stays where it is.
    pub(in crate::rules) fn go_to(&self, ruling: &mut Ruling) -> Result<(), Refusal> {
        let Some(fight) = &ruling.game.fight else { return Ok(()) };
        if (fight.round, fight.pass) > (self.round, self.pass) {
            return Ok(());
        }
        while ruling.game.fight()?.round < self.round {
            turns::next_round(ruling)?;
            ruling.check_size()?;
        }
        while let Some(cost) = ruling.game.system.rules().pass_cost()
            && let pass = ruling.game.fight()?.pass
            && pass < self.pass
        {
            ruling.emit(Event::Pass { pass: pass + 1, cost });
            ruling.check_size()?;
        }
        let active = self.turn.filter(|&who| ruling.game.is_fighting(who));
        for who in self.passed_over(&ruling.game, active) {
            ruling.emit(Event::Acted(Some(who)));
        }
        match active {
            _ if ruling.events.contains(&Event::Turn(active)) => Ok(()),
            Some(who) => turns::pass_turn_to(ruling, who),
            None => {
                ruling.emit(Event::Turn(None));
                Ok(())
            }
        }
    }

    /// Those who could act now, but whose turn went by while they could not.
    fn passed_over(&self, game: &Game, active: Option<CharacterId>) -> Vec<CharacterId> {
        let Some(fight) = &game.fight else { return vec![] };
        let active = active.and_then(|who| fight.combatant(who));
        let mut passed_over = vec![];
        for combatant in &fight.combatants {
            let who = combatant.who;
            if !game.can_act(combatant) || self.to_act.contains(&who) {
                continue;
            }
            let is_ahead = active.is_some_and(|active| game.rank(combatant) < game.rank(active));
            if is_ahead || self.acted.contains(&who) {
                passed_over.push(who);
            }
        }
        passed_over
    }
}
