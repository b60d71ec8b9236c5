//! A deed that is waiting to be decided, for the first time or again.

use super::{
    Deed,
    dice_supply::{DeedDice, GivenFor, NewDice},
    format::{RecordedThrow, Revision},
};
use crate::rules::{Action, Amendment, Game, Hindsight, Meaning, Refusal, Text, TimeSpan, decide};

#[derive(Debug, Clone, PartialEq)]
pub struct Draft {
    pub action: Action,
    pub secret: bool,
    /// The command, if it is not the one that its entry was typed as.
    pub text: Option<Text>,
    /// Every throw that has ever been made for it.
    pub dice: Vec<RecordedThrow>,
    pub meaning: Meaning,
}

impl Draft {
    /// `after` is the game that the deed led to.
    pub fn of(deed: &Deed, after: &Game) -> Self {
        let (action, amendments) = Amendment::take_from(&deed.action);
        let mut dice = deed.dice.clone();
        let meaning = match &deed.revision {
            Some(revision) => {
                dice.extend_from_slice(&revision.unused_dice);
                revision.meaning.clone()
            }
            None => Meaning { amendments, ..Meaning::of(action, &deed.events, after) },
        };
        let text = deed.corrected_text().cloned();
        Self { action: action.clone(), secret: deed.secret, text, dice, meaning }
    }

    pub fn new(action: Action, secret: bool, text: Option<Text>) -> Self {
        Self { action, secret, text, dice: vec![], meaning: Meaning::default() }
    }

    /// Moves the end of a skip of time.
    pub fn shift(&mut self, by: TimeSpan) {
        self.meaning.until = self.meaning.until.map(|until| until + by);
    }

    /// What comes of it in `game`. Its meaning is what it was: see [`Meaning::learn`].
    pub fn decide(
        &self,
        game: &Game,
        hindsight: &Hindsight,
        new_dice: &mut NewDice,
        given_for: GivenFor,
    ) -> Result<Deed, Refusal> {
        let mut dice = DeedDice::new(new_dice, self.dice.clone(), given_for);
        let hindsight = Hindsight { meaning: self.meaning.clone(), ..hindsight.clone() };
        let action = self.meaning.restate(&self.action, game);
        let mut events = decide(game, &action, &mut dice, hindsight)?;
        events.append(&mut dice.warnings);
        Ok(Deed { dice: dice.used, events, ..self.deed(dice.unused, false) })
    }

    /// The deed that this was drafted from, with this meaning.
    pub fn with_outcome_of(&self, deed: &Deed) -> Deed {
        let unused_dice = self.dice[deed.dice.len()..].to_vec();
        let events = deed.events.clone();
        Deed { dice: deed.dice.clone(), events, ..self.deed(unused_dice, deed.is_void()) }
    }

    pub fn void(&self) -> Deed {
        self.deed(self.dice.clone(), true)
    }

    fn deed(&self, unused_dice: Vec<RecordedThrow>, void: bool) -> Deed {
        let revision =
            Revision { text: self.text.clone(), void, unused_dice, meaning: self.meaning.clone() };
        Deed {
            action: self.action.clone(),
            secret: self.secret,
            dice: vec![],
            events: vec![],
            revision: Some(revision.into()),
        }
    }
}
