//! What is kept in memory of each deed, and reading the deed itself when it is wanted.

use std::rc::Rc;

use crate::{
    rules::{Event, Game, Moment},
    session::{Deed, DeedId, Entry, Operation, file::journal::Journal},
};

/// Where a deed of the story is, and enough about it to find one's way without reading it.
#[derive(Debug, Clone, Copy, PartialEq)]
#[expect(clippy::struct_excessive_bools, reason = "each holds or not, whatever the others are")]
pub struct DeedSummary {
    pub place: Place,
    /// Where it left the game clock, if it moved it.
    pub clock: Option<Moment>,
    /// The deed named today, or loaded a calendar.
    pub sets_the_date: bool,
    pub begins_a_scene: bool,
    pub landmark: Landmark,
    /// The fight or round that it began, as the players know it.
    pub players_landmark: Landmark,
    pub is_void: bool,
    /// The deed was given its command by `correct` or `insert`.
    pub is_corrected: bool,
}

/// A deed's place in the story and in the journal.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Place {
    pub id: DeedId,
    /// Wall time.
    pub at: i64,
    /// Deeds of one evening share this.
    pub evening: u32,
    /// The entry that last wrote it, and which of that entry's deeds it is.
    pub(in crate::session) written_in: u32,
    pub(in crate::session) index: u32,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Landmark {
    /// The deed only passed the turn on.
    Quiet,
    Plain,
    Round,
    Fight,
}

impl Landmark {
    fn of(event: &Event) -> Self {
        if *event == Event::FightBegan {
            Self::Fight
        } else if let Event::Round(_) = event {
            Self::Round
        } else if event.is_turn_taking() {
            Self::Quiet
        } else {
            Self::Plain
        }
    }
}

impl DeedSummary {
    /// Plays a deed and sums it up. `None` if its events do not fit the game.
    pub(in crate::session) fn play(place: Place, deed: &Deed, game: &mut Game) -> Option<Self> {
        let round_before = game.known_round();
        if !deed.play(game) {
            return None;
        }
        let players_landmark = match (round_before, game.known_round()) {
            (None, Some(_)) => Landmark::Fight,
            (Some(before), Some(after)) if before != after => Landmark::Round,
            (Some(_), Some(_)) | (_, None) => Landmark::Plain,
        };
        let moves_the_clock = deed.events.iter().any(|event| matches!(event, Event::Clock(_)));
        Some(Self {
            place,
            clock: moves_the_clock.then_some(game.now),
            sets_the_date: deed
                .events
                .iter()
                .any(|event| matches!(event, Event::Calendar(_) | Event::Today(_))),
            begins_a_scene: deed.scene().is_some(),
            landmark: deed.events.iter().map(Landmark::of).max().unwrap_or(Landmark::Plain),
            players_landmark,
            is_void: deed.is_void(),
            is_corrected: deed.corrected_text().is_some(),
        })
    }

    /// What stands for a deed until it is played.
    pub(in crate::session) fn unplayed(place: Place) -> Self {
        Self {
            place,
            clock: None,
            sets_the_date: false,
            begins_a_scene: false,
            landmark: Landmark::Plain,
            players_landmark: Landmark::Plain,
            is_void: false,
            is_corrected: false,
        }
    }

    /// The entry that wrote it, or the last correction that changed it.
    pub fn last_written_in(&self) -> u32 {
        self.place.written_in
    }

    pub fn id(&self) -> DeedId {
        self.place.id
    }
}

/// A deed that has been read from the journal.
#[derive(Clone)]
pub struct StoredDeed(Source);

#[derive(Clone)]
enum Source {
    Whole { entry: Rc<Entry>, index: usize },
    Patched(Rc<Deed>),
}

impl StoredDeed {
    /// `None` if the entry has no deed at that place.
    pub(in crate::session) fn new(
        entry: Rc<Entry>,
        place: Place,
        journal: &Journal,
    ) -> Option<Self> {
        let index = place.index as usize;
        if entry.operation.deed(index).is_some() {
            return Some(Self(Source::Whole { entry, index }));
        }
        let Operation::Correct(correction) = &entry.operation else { return None };
        let deed = correction.patches.deed(index.checked_sub(correction.edits.len())?, journal)?;
        Some(Self(Source::Patched(deed.into())))
    }
}

impl std::ops::Deref for StoredDeed {
    type Target = Deed;

    fn deref(&self) -> &Deed {
        match &self.0 {
            Source::Whole { entry, index } => {
                entry.operation.deed(*index).expect("`new` found it there")
            }
            Source::Patched(deed) => deed,
        }
    }
}
