//! The ways to change the past: correcting, striking, inserting and amending. Each sets up a
//! [`Rewrite`] and makes its own change, which leaves the later deeds to be carried over.

use super::{
    dice_supply::{CalledDice, GivenFor},
    draft::Draft,
    rewrite::Rewrite,
    summary::Landmark,
};
use crate::{
    rules::{Action, Amendment, Moment, Text, TimeSpan},
    session::{DeedId, Edit, NoSuchPoint, Operation, Point, Session, SessionError},
};

/// A point is spent on something recent, so a long evening need not be read for it.
const DEEDS_SEARCHED: usize = 200;

/// A rewrite that has made the change that was asked for, and the number of the entry it is about.
type Begun<'s> = Result<(Rewrite<'s>, u32), SessionError>;

/// A command for some point in the past.
#[derive(Debug, Clone)]
pub struct InThePast {
    pub point: Point,
    /// The command alone, without the words that say where it goes.
    pub text: Text,
    /// The word `secret` is part of that command.
    pub secret: bool,
}

impl Session {
    pub(in crate::session) fn act_in_the_past<'s>(
        &'s self,
        action: &Action,
        past: &InThePast,
        secret: bool,
        called: CalledDice<'s>,
    ) -> Begun<'s> {
        let text = Some(past.text.clone());
        let draft = Draft::new(action.clone(), secret || past.secret, text);
        match past.point {
            Point::InsteadOf(entry) => self.correct(entry, action, past, secret, called),
            Point::After(_) | Point::At(_) => self.insert(past.point, &draft, called),
        }
    }

    /// `secret` was said of the correction, and so leaves the deed as secret or as open as it was.
    fn correct<'s>(
        &'s self,
        entry: u32,
        action: &Action,
        past: &InThePast,
        secret: bool,
        called: CalledDice<'s>,
    ) -> Begun<'s> {
        let (first, last) = self.find(entry)?;
        let mut rewrite = Rewrite::new(self, last, called)?;
        let old = rewrite.take_old()?;
        let mut draft = old.draft.clone();
        draft.text = (past.text != self.typed(entry)?).then(|| past.text.clone());
        draft.secret = past.secret || secret && old.draft.secret;
        if *action != old.draft.action {
            // Forgetting the word `secret` must not give a secret away.
            draft.secret |= old.draft.secret && self.began_as_a_secret(entry)?;
            draft.action = action.clone();
            draft.is_new = !draft.meaning.change_action(&old.draft.action, action);
            if first != last {
                draft.meaning.until = Some(self.end_of_split_skip(first, action, old.game.now)?);
            }
        }
        rewrite.replace(&old, &draft, GivenFor::EveryThrow)?;
        Ok((rewrite, entry))
    }

    fn began_as_a_secret(&self, entry: u32) -> Result<bool, SessionError> {
        let is_its_own =
            |edit: &&Edit| matches!(edit, Edit::Insert { id, .. } if *id == DeedId::whole(entry));
        Ok(match &self.journal.entry(entry)?.operation {
            Operation::Do(deed) => deed.secret,
            Operation::Correct(correction) => correction
                .edits
                .iter()
                .find(is_its_own)
                .and_then(Edit::deed)
                .is_some_and(|deed| deed.secret),
            Operation::Amend(_) | Operation::Undo(_) | Operation::Redo(_) => false,
        })
    }

    /// A skip in pieces is still one skip to the GM, so its new length counts from its first piece.
    fn end_of_split_skip(
        &self,
        first: usize,
        action: &Action,
        last_piece_begins: Moment,
    ) -> Result<Moment, SessionError> {
        let begins = self.state_after(first)?.now;
        if let Action::Advance(span) = *action
            && begins + span >= last_piece_begins
        {
            return Ok(begins + span);
        }
        Err(NoSuchPoint::SkipHoldsOthers { entry: self.story()[first].id().entry }.into())
    }

    fn insert<'s>(&'s self, point: Point, draft: &Draft, called: CalledDice<'s>) -> Begun<'s> {
        let mut rewrite = Rewrite::new(self, self.deeds_before(point)?, called)?;
        match point {
            Point::At(moment) if self.is_inside_the_next_skip(&rewrite, moment)? => {
                self.insert_into_skip(&mut rewrite, moment, draft)?;
            }
            Point::At(_) | Point::After(_) | Point::InsteadOf(_) => rewrite.insert(draft)?,
        }
        Ok((rewrite, self.next_number()))
    }

    fn is_inside_the_next_skip(
        &self,
        rewrite: &Rewrite,
        moment: Moment,
    ) -> Result<bool, SessionError> {
        if rewrite.next_id().is_none() || moment == rewrite.new_game.now {
            return Ok(false);
        }
        Ok(self.deed(rewrite.next)?.skipped() > TimeSpan(0))
    }

    /// Cuts the next deed, a skip, in two. The second piece gets the dice that the first leaves.
    fn insert_into_skip(
        &self,
        rewrite: &mut Rewrite,
        moment: Moment,
        draft: &Draft,
    ) -> Result<(), SessionError> {
        let old = rewrite.take_old()?;
        let mut first_piece = old.draft.clone();
        first_piece.meaning.until = Some(moment);
        let first = rewrite.carry_out_with_its_own_dice(old.id, &first_piece)?;
        let mut deed = first.deed.clone();
        let dice = deed.revision.as_mut().map(|revision| std::mem::take(&mut revision.unused_dice));
        rewrite.edits.push(Edit::Replace { id: old.id, deed });

        rewrite.insert(draft)?;

        let mut second_piece = Draft { dice: dice.unwrap_or_default(), ..old.draft.clone() };
        second_piece.meaning.shift(rewrite.shift);
        let pieces = self.story().iter().filter(|deed| deed.id().is_known_as(old.id.entry));
        let piece = pieces.map(|deed| deed.id().piece).max().unwrap_or(0) + 1;
        let id = DeedId { piece, ..old.id };
        let new = rewrite.carry_out(id, &second_piece)?;
        let before = rewrite.next_id();
        rewrite.edits.push(Edit::Insert { id, before, deed: new.deed.clone() });
        rewrite.note_change(&old, new, Some(first));
        Ok(())
    }

    pub(in crate::session) fn strike<'s>(
        &'s self,
        entry: u32,
        called: CalledDice<'s>,
    ) -> Begun<'s> {
        let (first, last) = match self.find(entry) {
            Err(SessionError::NoSuchPoint(NoSuchPoint::ChangesAnother { other, .. })) => {
                return self.strike_amendment(entry, other, called);
            }
            found => found?,
        };
        let neighbours = first.checked_sub(1).zip(self.story().get(last + 1));
        if let Some((before, after)) = neighbours
            && first == last
            && self.story()[before].id().is_known_as(after.id().entry)
        {
            let mut rewrite = Rewrite::new(self, before, called)?;
            strike_from_skip(&mut rewrite)?;
            return Ok((rewrite, entry));
        }
        let mut rewrite = Rewrite::new(self, first, called)?;
        while rewrite.next <= last {
            if rewrite.next_id().is_some_and(|id| id.is_known_as(entry)) {
                rewrite.strike_next()?;
            } else {
                rewrite.carry_over_next()?;
            }
        }
        Ok((rewrite, entry))
    }

    /// Takes back the point that `entry` spent on `amended`.
    fn strike_amendment<'s>(
        &'s self,
        entry: u32,
        amended: u32,
        called: CalledDice<'s>,
    ) -> Begun<'s> {
        let is_no_amendment = NoSuchPoint::ChangesAnother { entry, other: amended };
        let (first, last) = self.find(amended).map_err(|_| is_no_amendment)?;
        let is_it = |amendment: &Amendment| amendment.entry() == Some(entry);
        for index in first..=last {
            let mut rewrite = Rewrite::new(self, index, called)?;
            let old = rewrite.take_old()?;
            if old.draft.meaning.amendments.iter().any(is_it) {
                let mut draft = old.draft.clone();
                draft.meaning.amendments.retain(|amendment| !is_it(amendment));
                rewrite.replace(&old, &draft, GivenFor::NewThrows)?;
                return Ok((rewrite, amended));
            }
        }
        Err(is_no_amendment.into())
    }

    /// The recent deeds that an amendment could change, among the first `count` and the latest first. Each
    /// is given by its index, with the amendment as it would be made to it.
    pub fn amendable(
        &self,
        amendment: Amendment,
        count: usize,
    ) -> impl Iterator<Item = (usize, Amendment)> {
        let earlier = &self.story()[..count];
        let evening = earlier.last().map(|last| last.place.evening);
        let recent = earlier
            .iter()
            .enumerate()
            .rev()
            .take_while(move |(_, summary)| Some(summary.place.evening) == evening);
        let eventful = recent.filter(|(_, summary)| summary.landmark != Landmark::Quiet);
        eventful.take(DEEDS_SEARCHED).filter_map(move |(index, _)| {
            let deed = self.deed(index).ok()?;
            Some((
                index,
                amendment.aimed_at(deed.dice.iter().map(|thrown| thrown.shape), &deed.events)?,
            ))
        })
    }

    /// Amends the latest deed that has anything for it, among the first `count`.
    pub(in crate::session) fn amend<'s>(
        &'s self,
        amendment: Amendment,
        count: usize,
        called: CalledDice<'s>,
    ) -> Begun<'s> {
        amendment.check(self.game())?;
        let latest = self.amendable(amendment, count).next();
        let (index, amendment) = latest.ok_or_else(|| amendment.nothing_to_change(self.game()))?;
        let mut rewrite = Rewrite::new(self, index, called)?;
        let old = rewrite.take_old()?;
        let mut draft = old.draft.clone();
        draft.meaning.amendments.push(amendment);
        rewrite.replace(&old, &draft, GivenFor::NewThrows).map_err(|error| {
            let SessionError::RefusedThen(why) = error else { return error };
            SessionError::NotAmended { entry: old.id.entry, why }
        })?;
        Ok((rewrite, old.id.entry))
    }
}

/// Strikes the only deed between two pieces of a skip, and joins those again.
fn strike_from_skip(rewrite: &mut Rewrite) -> Result<(), SessionError> {
    let first_piece = rewrite.take_old()?;
    rewrite.strike_next()?;
    let second_piece = rewrite.take_old()?;
    rewrite.edits.push(Edit::Strike(second_piece.id));

    let mut whole = second_piece.draft.clone();
    whole.dice = [&first_piece.deed.dice[..], &whole.dice].concat();
    whole.meaning.shift(rewrite.shift);
    let new = rewrite.carry_out(first_piece.id, &whole)?;
    rewrite.edits.insert(0, Edit::Replace { id: first_piece.id, deed: new.deed.clone() });
    rewrite.note_change(&second_piece, new, Some(first_piece.version()));
    Ok(())
}
