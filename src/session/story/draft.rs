//! A deed that is waiting to be decided, for the first time or again.

use super::dice_supply::{DeedDice, GivenFor, NewDice};
use crate::{
    rules::{Action, Amendment, Game, Hindsight, Meaning, Refusal, Text, decide},
    session::{
        Deed,
        file::format::{RecordedThrow, Revision},
    },
};

#[derive(Debug, Clone, PartialEq)]
pub struct Draft {
    pub action: Action,
    pub secret: bool,
    /// The command, if it is not the one that its entry was typed as.
    pub text: Option<Text>,
    /// Every throw that has ever been made for it.
    pub dice: Vec<RecordedThrow>,
    pub meaning: Meaning,
    /// Its action has not been decided before, so what that means is still open.
    pub is_new: bool,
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
        Self { action: action.clone(), secret: deed.secret, text, dice, meaning, is_new: false }
    }

    pub fn new(action: Action, secret: bool, text: Option<Text>) -> Self {
        Self { action, secret, text, dice: vec![], meaning: Meaning::default(), is_new: true }
    }

    /// What comes of it in `game`.
    pub fn decide(
        &self,
        game: &Game,
        hindsight: &Hindsight,
        new_dice: &mut NewDice,
        given_for: GivenFor,
    ) -> Result<Deed, Refusal> {
        let mut dice = DeedDice::new(new_dice, self.dice.clone(), given_for);
        let hindsight = Hindsight {
            meaning: self.meaning.clone(),
            is_secret: self.secret,
            ..hindsight.clone()
        };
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

    /// Plays the deed that came of it, which takes on whatever that settles of its meaning.
    pub fn play(&self, deed: &mut Deed, game: &mut Game) {
        deed.play(game);
        let Some(revision) = &mut deed.revision else { return };
        let decided = Meaning::of(&deed.action, &deed.events, game);
        revision.meaning.learn_newcomers(&decided);
        if self.is_new {
            revision.meaning.settle(decided);
        }
    }

    /// Whether it gave the turn to someone who could act when it was first decided, and who cannot
    /// in the game `after` it. `None` if it did not move the turn.
    pub fn has_lost_its_turn(&self, after: &Game) -> Option<bool> {
        Some(self.meaning.turn.as_ref()?.could_act() && after.is_turn_wasted())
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
