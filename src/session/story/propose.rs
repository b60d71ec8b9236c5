//! Working out what an entry would hold. Nothing here changes the session.

use super::{
    dice_supply::{DeedDice, GivenFor, NewDice},
    draft::Draft,
};
use crate::{
    rules::{Action, Amendment, Event, Game, Heard, Hindsight, Refusal, Warning, decide},
    session::{CalledDice, Consequences, Deed, InThePast, Operation, Session, SessionError},
};

/// What is to be done to a session.
#[derive(Debug, Clone, PartialEq)]
pub enum Intent {
    Act(Action),
    /// Changes the latest deed that has dice for it.
    Amend(Amendment),
    /// Takes out the entry with this number.
    Strike(u32),
    Undo,
    Redo,
}

/// An intent, and all that was said with it.
#[derive(Clone, Copy)]
pub struct FullIntent<'a> {
    pub intent: &'a Intent,
    pub secret: bool,
    /// Where in the story the command goes. `None` for now.
    pub past: Option<&'a InThePast>,
    pub dice: CalledDice<'a>,
    /// What its words showed of people's names. Only an open action in the present keeps that.
    pub heard: &'a [Heard],
}

/// An operation that has not been committed yet.
pub struct Proposal {
    pub operation: Operation,
    /// What else would change, if the command corrects the past.
    pub consequences: Option<Consequences>,
}

impl From<Operation> for Proposal {
    fn from(operation: Operation) -> Self {
        Self { operation, consequences: None }
    }
}

/// How much of the story a change to the past decides again.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Reach {
    ToTheEnd,
    /// Quick enough for a preview at every key. What comes of it must not be committed.
    OneDeed,
}

impl Session {
    pub fn propose(&self, request: FullIntent, reach: Reach) -> Result<Proposal, SessionError> {
        let FullIntent { intent, secret, past, dice, heard } = request;
        let (mut rewrite, entry) = match (intent, past) {
            (Intent::Act(action), None) => {
                return Ok(self.act(action, secret, dice, heard)?.into());
            }
            (Intent::Act(action), Some(past)) => {
                self.act_in_the_past(action, past, secret, dice)?
            }
            (Intent::Amend(amendment), _) => {
                let secret = secret || past.is_some_and(|past| past.secret);
                let count = match past {
                    Some(past) => self.deeds_before(past.point)?,
                    None => self.story().len(),
                };
                self.amend(amendment.made_by(self.next_number(), secret), count, dice)?
            }
            (Intent::Strike(entry), _) => self.strike(*entry, dice)?,
            (Intent::Undo, _) => {
                let entry = self.history.undoable().ok_or(SessionError::NothingToUndo)?;
                return Ok(Operation::Undo(entry).into());
            }
            (Intent::Redo, _) => {
                let entry = self.history.redoable().ok_or(SessionError::NothingToRedo)?;
                return Ok(Operation::Redo(entry).into());
            }
        };
        if reach == Reach::ToTheEnd {
            rewrite.carry_over_the_rest()?;
        }
        let (correction, consequences) = rewrite.finish(entry, reach, dice.is_for_several)?;
        Ok(Proposal { operation: Operation::Correct(correction), consequences: Some(consequences) })
    }

    fn act(
        &self,
        action: &Action,
        secret: bool,
        called: CalledDice,
        heard: &[Heard],
    ) -> Result<Operation, SessionError> {
        let mut new_dice = self.new_dice(called);
        let mut dice = DeedDice::new(&mut new_dice, vec![], GivenFor::NewThrows);
        let mut hindsight = Hindsight { is_secret: secret, ..self.hindsight() };
        hindsight.meaning.heard.extend(heard.iter().filter(|_| !secret).cloned());
        let events = decide(self.game(), action, &mut dice, hindsight)?;
        let mut deed =
            Deed { action: action.clone(), secret, dice: dice.used, events, revision: None };
        let count = new_dice.spare(called.is_for_several || deed.is_for_several())?;
        if count > 0 {
            deed.events.push(Event::Warning { who: None, warning: Warning::SpareDice { count } });
        }
        Ok(Operation::Do(deed))
    }

    /// Why the rules refuse a void deed in the game that it starts from.
    pub fn why_void(&self, game: &Game, deed: &Deed) -> Option<Refusal> {
        let mut dice = self.new_dice(CalledDice::default());
        Draft::of(deed, game).decide(game, &self.hindsight(), &mut dice, GivenFor::NewThrows).err()
    }

    pub(in crate::session) fn new_dice<'a>(&self, called: CalledDice<'a>) -> NewDice<'a> {
        NewDice::new(self.header.seed, self.next_number(), called)
    }

    pub(in crate::session) fn hindsight(&self) -> Hindsight {
        let mut taken = self.game().taken.clone();
        taken.take_id(self.history.highest_id);
        Hindsight { taken, entry: self.next_number(), ..Hindsight::default() }
    }
}
