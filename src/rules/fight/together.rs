//! Several characters acting in one entry, as a squad does on its turn (D).

use serde::{Deserialize, Serialize};

use super::turns;
use crate::rules::{
    Action, CharacterId, Event, Game, Refusal, Warning, ruleset::Hook, ruling::Ruling, several,
    text::split_number,
};

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Together {
    /// Who does what, in order. A character may have several steps.
    pub steps: Vec<(CharacterId, Action)>,
    /// The attacks are dealt round these. With none, each attack keeps its own target.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub targets: Vec<CharacterId>,
}

impl Game {
    /// Whoever has the turn, and those of their squad who share their score and have yet to act.
    pub fn squad_with_the_turn(&self) -> Vec<CharacterId> {
        let Some(fight) = &self.fight else { return vec![] };
        let Some(leader) = fight.turn.and_then(|who| fight.combatant(who)) else { return vec![] };
        let kind_of = |who| self.character(who).map(|one| (split_number(&one.name).0, one.side()));
        let alike = fight.combatants.iter().filter(|other| {
            other.score == leader.score
                && kind_of(other.who) == kind_of(leader.who)
                && self.can_act(other)
        });
        alike.map(|member| member.who).collect()
    }
}

impl Together {
    /// Everyone who acts, once each.
    pub fn actors(&self) -> Vec<CharacterId> {
        let mut actors: Vec<_> = self.steps.iter().map(|&(who, _)| who).collect();
        actors.sort_unstable();
        actors.dedup();
        actors
    }

    /// Each step as it would be taken if nobody fell.
    pub(in crate::rules) fn as_dealt(&self, game: &Game) -> Vec<Action> {
        let mut next = 0;
        let able = self.steps.iter().filter(|&&(who, _)| self.is_able(game, who));
        able.filter_map(|(_, action)| self.aimed(action, game, &mut next)).collect()
    }

    fn has_the_turn(&self, game: &Game) -> Option<CharacterId> {
        game.active().filter(|&active| self.steps.iter().any(|&(who, _)| who == active))
    }

    /// On the squad's own turn, a member who has had theirs in this pass does not get another.
    fn is_able(&self, game: &Game, who: CharacterId) -> bool {
        let has_no_turn_left = || {
            let combatant = game.fight.as_ref().and_then(|fight| fight.combatant(who));
            combatant.is_some_and(|combatant| !game.can_act(combatant))
        };
        game.is_standing(who)
            && !game.system.rules().has_no_turns(game, who)
            && self.has_the_turn(game).is_none_or(|active| active == who || !has_no_turn_left())
    }

    /// An attack with the next target who is on their feet, or `None` if it has none. Any other action
    /// is as it was. `next` is the place in `targets` to look from.
    fn aimed(&self, action: &Action, game: &Game, next: &mut usize) -> Option<Action> {
        let mut action = action.clone();
        let Some((&mut attacker, target)) = action.parties_to_a_blow() else { return Some(action) };
        let count = self.targets.len();
        let has_a_body = |who| game.character(who).is_some_and(|one| one.sheet.has_a_body());
        let is_fair_game = |who| who != attacker && game.is_standing(who) && has_a_body(who);
        if count > 0 {
            let place =
                (*next..*next + count).find(|place| is_fair_game(self.targets[place % count]))?;
            *target = self.targets[place % count];
            *next = place + 1;
        }
        is_fair_game(*target).then_some(action)
    }

    /// Whoever cannot act is left out, is named at the end, and keeps their turn.
    pub(in crate::rules) fn decide(&self, ruling: &mut Ruling) -> Result<(), Refusal> {
        let leader = self.has_the_turn(&ruling.game);
        let mut able = self.actors();
        able.retain(|&who| self.is_able(&ruling.game, who));
        let mut acted = vec![];
        let mut first_refusal = None;
        let mut next = 0;
        for &(who, ref action) in self.steps.iter().filter(|(who, _)| able.contains(who)) {
            let mut after = next;
            let Some(action) = self.aimed(action, &ruling.game, &mut after) else {
                first_refusal.get_or_insert(Refusal::NoTargetStanding);
                continue;
            };
            let refusal = several::attempt(ruling, |ruling| {
                // Each has a turn of their own, since that is when action points and defences come back.
                if leader.is_some()
                    && ruling.game.is_fighting(who)
                    && ruling.game.active() != Some(who)
                {
                    turns::pass_turn_to(ruling, who)?;
                }
                ruling.carry_out(&action)
            })?;
            if let Some(refusal) = refusal {
                first_refusal.get_or_insert(refusal);
            } else {
                acted.push(who);
                next = after;
            }
        }
        if acted.is_empty() {
            return Err(first_refusal.unwrap_or(Refusal::NobodyAble));
        }
        for who in self.actors() {
            if !acted.contains(&who) && ruling.game.character(who).is_some() {
                ruling.warn(who, Warning::LeftOut);
            } else if leader.is_some_and(|leader| leader != who) && ruling.game.is_fighting(who) {
                ruling.emit(Event::Acted(Some(who)));
                ruling.call_hook(Hook::TurnEnded(who))?;
            }
        }
        if leader.is_some() && ruling.game.active() != leader {
            ruling.emit(Event::Turn(leader));
        }
        Ok(())
    }
}
