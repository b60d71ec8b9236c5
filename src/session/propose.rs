//! Working out what an entry would hold. Nothing here changes the session.

use std::sync::Arc;

use super::{CalledDice, Deed, Operation, Session, SessionError, dice_supply::DiceSupply};
use crate::rules::{Action, Amendment, Event, Game, Warning, decide};

/// How many deeds back Edge can reach. Each of them is decided again, and written again.
const AMENDABLE: usize = 40;

/// What is to be done to a session.
#[derive(Debug, Clone)]
pub enum Intent {
    Act(Action),
    /// Changes the latest action that has dice.
    Amend(Arc<dyn Amendment>),
    Undo,
    Redo,
}

impl Session {
    pub fn propose(
        &self,
        intent: &Intent,
        secret: bool,
        called: CalledDice,
    ) -> Result<Operation, SessionError> {
        match intent {
            Intent::Act(action) => self.act(action, secret, called),
            Intent::Amend(amendment) => self.amend(&**amendment, secret, called),
            Intent::Undo => {
                self.history.undoable().map(Operation::Undo).ok_or(SessionError::NothingToUndo)
            }
            Intent::Redo => {
                self.history.redoable().map(Operation::Redo).ok_or(SessionError::NothingToRedo)
            }
        }
    }

    fn act(
        &self,
        action: &Action,
        secret: bool,
        called: CalledDice,
    ) -> Result<Operation, SessionError> {
        let mut supply = self.dice(called);
        let mut deed = perform(self.game(), action.clone(), secret, &mut supply)?;
        warn_of_spare_dice(&mut deed, &supply);
        Ok(Operation::Do(deed))
    }

    /// Decides the latest deed that has dice again, as amended, and then those after it.
    fn amend(
        &self,
        amendment: &dyn Amendment,
        secret: bool,
        called: CalledDice,
    ) -> Result<Operation, SessionError> {
        let story = self.story();
        let latest_evening = story.last().map(|summary| summary.evening);
        let first = (0..story.len())
            .rev()
            .take(AMENDABLE)
            .find(|&index| story[index].has_dice && Some(story[index].evening) == latest_evening)
            .ok_or(SessionError::NothingToAmend)?;
        let mut game = self.state_after(first)?;
        let mut supply = self.dice(called);
        let mut deeds = vec![];
        for index in first..story.len() {
            let old = self.record(index)?.deed().clone();
            let action = if index == first {
                amendment.amend(old.action, secret)
            } else {
                old.action_as_meant()
            };
            supply.earlier = old.dice;
            let deed = perform(&game, action, old.secret, &mut supply)?;
            deed.play(&mut game);
            deeds.push(deed);
        }
        warn_of_spare_dice(&mut deeds[0], &supply);
        Ok(Operation::Amend(deeds))
    }

    fn dice<'a>(&self, called: CalledDice<'a>) -> DiceSupply<'a> {
        DiceSupply::new(self.header.seed, self.next_number(), called)
    }
}

fn warn_of_spare_dice(deed: &mut Deed, supply: &DiceSupply) {
    let count = supply.spare();
    if count > 0 {
        deed.events.push(Event::Warning { who: None, warning: Warning::SpareDice { count } });
    }
}

fn perform(
    game: &Game,
    action: Action,
    secret: bool,
    supply: &mut DiceSupply,
) -> Result<Deed, SessionError> {
    let events = decide(game, &action, supply)?;
    Ok(Deed { action, secret, dice: std::mem::take(&mut supply.thrown), events })
}
