//! Deciding the story again from some point on, beside the story as it stands.
//!
//! The old game and the new are played side by side. Each later deed is decided on both, and where
//! the two agree it keeps its recorded events, so a change in our rules never rewrites an old
//! evening. A deed that is now refused becomes void.

use super::{
    dice_supply::{CalledDice, GivenFor, NewDice},
    draft::Draft,
};
use crate::{
    rules::{Action, Game, Hindsight, Refusal, TimeSpan},
    session::{
        Correction, Deed, DeedId, Edit, Reach, Session, SessionError, StoredDeed,
        file::patch::Patches,
    },
};

/// How often the two games are compared. Once they are equal, no later deed can differ.
const COMPARED_EVERY: usize = 32;

/// What a correction would do, for telling the GM.
pub struct Consequences {
    /// The number of the entry that the GM asked about.
    pub entry: u32,
    /// The deed that was corrected, inserted or amended, as it now is.
    pub subject: Option<DeedVersion>,
    /// That deed as it was, if it was there.
    pub replaced: Option<StoredDeed>,
    /// The other deeds whose events differ.
    pub changes: Vec<ChangedDeed>,
    /// The game at the end of the corrected story.
    pub game: Game,
    /// The program had to roll dice that had not fallen before.
    pub has_rolled: bool,
    /// Throws that were given, and not wanted.
    pub spare_dice: usize,
}

/// A deed, and the game that it starts from.
pub struct DeedVersion {
    pub game: Game,
    pub deed: Deed,
}

pub struct ChangedDeed {
    pub id: DeedId,
    pub old: DeedVersion,
    pub new: DeedVersion,
    /// If a skip was cut in two or joined again: its first piece, which only one of the two includes.
    pub other_piece: Option<DeedVersion>,
}

/// A deed of the story as it stands.
pub(in crate::session) struct OldDeed {
    pub id: DeedId,
    pub deed: StoredDeed,
    /// The game that it started from.
    pub game: Game,
    pub draft: Draft,
}

impl OldDeed {
    pub fn version(&self) -> DeedVersion {
        DeedVersion { game: self.game.clone(), deed: Deed::clone(&self.deed) }
    }
}

pub(in crate::session) struct Rewrite<'s> {
    session: &'s Session,
    dice: NewDice<'s>,
    hindsight: Hindsight,
    /// The index in the old story at which it began.
    start: usize,
    /// The index of the next deed of the old story.
    pub next: usize,
    old_game: Game,
    pub new_game: Game,
    /// How much later skips end, since a skip before them was changed.
    pub shift: TimeSpan,
    /// Whether the latest deed to move the turn gave it to someone who could act then, and cannot
    /// now. `None` until such a deed has been carried over.
    is_last_turn_lost: Option<bool>,
    pub edits: Vec<Edit>,
    subject: Option<DeedVersion>,
    replaced: Option<StoredDeed>,
    changes: Vec<ChangedDeed>,
}

impl<'s> Rewrite<'s> {
    /// Starts before the deed at `index`.
    pub fn new(
        session: &'s Session,
        index: usize,
        called: CalledDice<'s>,
    ) -> Result<Self, SessionError> {
        let game = session.state_after(index)?;
        Ok(Self {
            session,
            dice: session.new_dice(called),
            hindsight: session.hindsight(),
            start: index,
            next: index,
            old_game: game.clone(),
            new_game: game,
            shift: TimeSpan(0),
            is_last_turn_lost: None,
            edits: vec![],
            subject: None,
            replaced: None,
            changes: vec![],
        })
    }

    /// The next deed of the old story, or `None` at its end.
    pub fn next_id(&self) -> Option<DeedId> {
        self.session.story().get(self.next).map(crate::session::DeedSummary::id)
    }

    /// Moves past the next deed of the old story.
    pub fn take_old(&mut self) -> Result<OldDeed, SessionError> {
        let id = self.session.story()[self.next].id();
        let deed = self.session.deed(self.next)?;
        let game = self.old_game.clone();
        deed.play(&mut self.old_game);
        self.next += 1;
        let draft = Draft::of(&deed, &self.old_game);
        Ok(OldDeed { id, deed, game, draft })
    }

    /// Decides a draft on the new game, which does not move yet. A refusal is the inner error, and
    /// dice that are missing or wrong are the outer one, since those stop the whole correction.
    fn decide(
        &mut self,
        id: DeedId,
        draft: &Draft,
        given_for: GivenFor,
    ) -> Result<Result<Deed, Refusal>, SessionError> {
        match draft.decide(&self.new_game, &self.hindsight, &mut self.dice, given_for) {
            Err(Refusal::DiceNeeded(request)) => {
                let who = self.new_game.name(request.who);
                Err(SessionError::PastDiceNeeded { request, who, entry: id.entry })
            }
            Err(why @ (Refusal::WrongDiceCount { .. } | Refusal::ImpossibleDice(_))) => {
                Err(why.into())
            }
            decided => Ok(decided),
        }
    }

    /// Decides a deed that has to be carried out, or else the correction is refused.
    fn insist(
        &mut self,
        id: DeedId,
        draft: &Draft,
        given_for: GivenFor,
    ) -> Result<Deed, SessionError> {
        self.decide(id, draft, given_for)?.map_err(SessionError::RefusedThen)
    }

    /// Plays what came of a draft on the new game.
    fn play(&mut self, draft: &Draft, mut deed: Deed) -> DeedVersion {
        let game = self.new_game.clone();
        draft.play(&mut deed, &mut self.new_game);
        if deed.moves_the_turn() {
            self.is_last_turn_lost = Some(draft.has_lost_its_turn(&self.new_game) == Some(true));
        }
        DeedVersion { game, deed }
    }

    /// Puts the deed that the GM asked for in the place of an old one.
    pub fn replace(
        &mut self,
        old: &OldDeed,
        draft: &Draft,
        given_for: GivenFor,
    ) -> Result<(), SessionError> {
        let mut old_dice = self.dice.program_only();
        let deed = self.insist(old.id, draft, given_for)?;
        if given_for == GivenFor::EveryThrow {
            self.dice.drop_those_of(&old.draft.dice);
        }
        // The same command in other words is no change.
        let is_as_it_was = Draft { text: old.draft.text.clone(), ..draft.clone() } == old.draft
            && !old.deed.is_void()
            && self.decide_as_it_was(old, &mut old_dice).is_ok_and(|as_it_was| {
                as_it_was.events == deed.events && as_it_was.dice == deed.dice
            });
        let subject = self.play(draft, if is_as_it_was { Deed::clone(&old.deed) } else { deed });
        if !is_as_it_was {
            self.edits.push(Edit::Replace { id: old.id, deed: subject.deed.clone() });
        }
        self.shift = self.shift + subject.deed.skipped() - old.deed.skipped();
        self.subject = Some(subject);
        self.replaced = Some(old.deed.clone());
        Ok(())
    }

    /// Adds the deed that the GM asked for, before the next old one.
    pub fn insert(&mut self, draft: &Draft) -> Result<(), SessionError> {
        let id = DeedId::whole(self.hindsight.entry);
        let deed = self.insist(id, draft, GivenFor::NewThrows)?;
        let subject = self.play(draft, deed);
        self.shift = self.shift + subject.deed.skipped();
        self.edits.push(Edit::Insert { id, before: self.next_id(), deed: subject.deed.clone() });
        self.subject = Some(subject);
        Ok(())
    }

    pub fn strike_next(&mut self) -> Result<(), SessionError> {
        let old = self.take_old()?;
        self.shift = self.shift - old.deed.skipped();
        self.edits.push(Edit::Strike(old.id));
        Ok(())
    }

    fn decide_as_it_was(&self, old: &OldDeed, dice: &mut NewDice) -> Result<Deed, Refusal> {
        old.draft.decide(&old.game, &self.hindsight, dice, GivenFor::NewThrows)
    }

    /// Decides a draft that may turn out void, and plays it.
    pub fn carry_out(&mut self, id: DeedId, draft: &Draft) -> Result<DeedVersion, SessionError> {
        let deed = self.decide(id, draft, GivenFor::NewThrows)?;
        Ok(self.play(draft, deed.unwrap_or_else(|_| draft.void())))
    }

    /// The same for a deed that comes before the GM's own, and so must leave it the given dice.
    pub fn carry_out_with_its_own_dice(
        &mut self,
        id: DeedId,
        draft: &Draft,
    ) -> Result<DeedVersion, SessionError> {
        let program_only = self.dice.program_only();
        let all_dice = std::mem::replace(&mut self.dice, program_only);
        let version = self.carry_out(id, draft);
        self.dice = all_dice;
        version
    }

    /// Brings the next deed of the old story into the new one.
    pub fn carry_over_next(&mut self) -> Result<(), SessionError> {
        let old = self.take_old()?;
        let mut draft = old.draft.clone();
        draft.meaning.shift(self.shift);
        let mut old_dice = self.dice.program_only();
        let decided = self.decide(old.id, &draft, GivenFor::NewThrows)?;
        let events = decided.as_ref().ok().map(|deed| &deed.events);
        let recorded = if old.deed.is_void() { None } else { Some(&old.deed.events) };
        let keeps_its_events = events == recorded || {
            let as_it_was = self.decide_as_it_was(&old, &mut old_dice);
            events == as_it_was.as_ref().ok().map(|deed| &deed.events)
                && old.deed.play(&mut self.new_game.clone())
        };
        if keeps_its_events {
            self.keep(&old, &draft);
        } else {
            let new = self.play(&draft, decided.unwrap_or_else(|_| draft.void()));
            self.edits.push(Edit::Replace { id: old.id, deed: new.deed.clone() });
            self.note_change(&old, new, None);
        }
        self.is_last_turn_lost = draft.has_lost_its_turn(&self.new_game).or(self.is_last_turn_lost);
        Ok(())
    }

    /// A deed with the same events is written again only if its meaning could no longer be read
    /// off the story.
    fn keep(&mut self, old: &OldDeed, draft: &Draft) {
        old.deed.play(&mut self.new_game);
        if Draft::of(&old.deed, &self.new_game).meaning != draft.meaning {
            let deed = draft.with_outcome_of(&old.deed);
            self.edits.push(Edit::Replace { id: old.id, deed });
        }
    }

    pub fn note_change(
        &mut self,
        old: &OldDeed,
        new: DeedVersion,
        other_piece: Option<DeedVersion>,
    ) {
        self.changes.push(ChangedDeed { id: old.id, old: old.version(), new, other_piece });
    }

    /// Carries over the rest of the story.
    pub fn carry_over_the_rest(&mut self) -> Result<(), SessionError> {
        let story = self.session.story();
        let ends_in_a_passed_turn =
            story.last().is_some_and(|last| last.id().piece == DeedId::TURN_PASSED);
        let end = story.len() - usize::from(ends_in_a_passed_turn);
        let start = self.next;
        while self.next < end {
            if (self.next - start).is_multiple_of(COMPARED_EVERY)
                && self.shift == TimeSpan(0)
                && self.new_game == self.old_game
            {
                self.new_game = self.session.game().clone();
                return Ok(());
            }
            self.carry_over_next()?;
        }
        self.pass_a_wasted_turn()
    }

    /// If the turn is now with someone who could not have had it, it moves on, as a deed of its
    /// own. While that deed is the last, a further correction can take it back.
    fn pass_a_wasted_turn(&mut self) -> Result<(), SessionError> {
        let is_lost = self.new_game.is_turn_wasted()
            && match self.is_last_turn_lost {
                Some(is_lost) => is_lost,
                None => self.was_turn_lost_before_the_start()?,
            };
        if self.next_id().is_some() {
            return if is_lost { self.pass_the_turn_again() } else { self.strike_next() };
        }
        if is_lost {
            let id = DeedId { entry: self.hindsight.entry, piece: DeedId::TURN_PASSED };
            let deed = self.carry_out(id, &Draft::new(Action::Next, false, None))?.deed;
            self.edits.push(Edit::Insert { id, before: None, deed });
        }
        Ok(())
    }

    fn was_turn_lost_before_the_start(&self) -> Result<bool, SessionError> {
        for index in (0..self.start).rev() {
            let deed = self.session.deed(index)?;
            if deed.moves_the_turn() {
                let after = self.session.state_after(index + 1)?;
                return Ok(Draft::of(&deed, &after).has_lost_its_turn(&after) == Some(true));
            }
        }
        Ok(false)
    }

    /// Who is next may have changed, so this deed is not held to where it took the turn before.
    fn pass_the_turn_again(&mut self) -> Result<(), SessionError> {
        let old = self.take_old()?;
        let draft = Draft { dice: old.draft.dice.clone(), ..Draft::new(Action::Next, false, None) };
        let new = self.carry_out(old.id, &draft)?;
        if new.deed != *old.deed {
            self.edits.push(Edit::Replace { id: old.id, deed: new.deed });
        }
        Ok(())
    }

    pub fn finish(
        self,
        of: u32,
        reach: Reach,
        names_several: bool,
    ) -> Result<(Correction, Consequences), SessionError> {
        let Self { edits, subject, replaced, changes, new_game: game, dice, .. } = self;
        let has_rolled = dice.has_rolled();
        let is_for_several = subject.as_ref().is_some_and(|subject| subject.deed.is_for_several());
        let spare_dice = match reach {
            Reach::ToTheEnd => dice.spare(names_several || is_for_several)?,
            // A later deed may yet want them.
            Reach::OneDeed => 0,
        };
        let consequences =
            Consequences { entry: of, subject, replaced, changes, game, has_rolled, spare_dice };
        Ok((Correction { of, edits, patches: Patches::default() }, consequences))
    }
}
