//! The lines of a session file, as the [parent module](super) describes them. Every released format
//! must stay readable.

use serde::{Deserialize, Serialize};

use super::patch::Patches;
use crate::{
    rules::{
        Action, CharacterId, DiceKind, DiceRequest, Event, Game, HouseRule, Meaning, Occasion,
        Purpose, Role, Scoring, System, Text, Throw, TimeSpan, stage,
    },
    session::dates::almanac,
};

/// A version of the session file's format.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Format(pub u32);

impl Format {
    const OLDEST: Self = Self(1);
    pub const NEWEST: Self = Self(3);
}

/// The first line.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Header {
    /// The format that the game was begun in. Each entry names its own.
    pub format: Format,
    pub system: System,
    pub title: Text,
    /// The date and time at which the game begins; without one, days are counted.
    pub start: Option<Text>,
    pub seed: u64,
    /// A change of defaults cannot reach an old game: one that is missing plays as it did before
    /// it existed.
    pub rules: Vec<HouseRule>,
}

impl Header {
    /// `rules` are laid over the system's own, later over earlier.
    pub fn new(system: System, title: &str, rules: &[HouseRule]) -> Self {
        let start = system.facts().default_start().map(Text::from);
        let title = title.into();
        let seed = rand::random::<u32>().into();
        let rules = rules.to_vec();
        let header = Self { format: Format::NEWEST, system, title, start, seed, rules };
        Self { rules: system.facts().house_rules(&header.game()), ..header }
    }

    /// Whether a game can be played under it, whatever its house rules.
    pub fn is_sound(&self) -> bool {
        (Format::OLDEST..=Format::NEWEST).contains(&self.format)
            && almanac(self.start.as_deref()).is_some()
    }

    /// A house rule that this program would otherwise play without.
    pub fn unknown_rule(&self) -> Option<&HouseRule> {
        self.rules.iter().find(|rule| self.system.check_rule(rule).is_err())
    }

    /// The game before its first entry. A house rule that the header lacks keeps the value that
    /// [`Game::new`] gives it, which must be the one that old games were played by.
    pub fn game(&self) -> Game {
        let mut game = Game::new(self.system);
        game.almanac = almanac(self.start.as_deref()).unwrap_or_default();
        for rule in &self.rules {
            game.apply(&Event::Rule(rule.clone()));
        }
        game
    }
}

/// Every later line: one command.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Entry {
    /// The format of the program that wrote it, so that an older program refuses the entry by name,
    /// and does not take it for damage or read half of it. Formats 1 and 2 could leave this out.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub format: Option<Format>,
    /// Counted from 1 without gaps, so that a lost or doubled line is noticed.
    pub n: u32,
    /// Wall time, in seconds since 1970.
    pub at: i64,
    /// The character whose player gave it from their own seat. `None` for the GM.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub author: Option<CharacterId>,
    /// The command as it was typed.
    pub text: Text,
    #[serde(rename = "step")]
    pub operation: Operation,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Operation {
    Do(Deed),
    Correct(Correction),
    /// How format 1 wrote Edge after the fact: it takes the place of as many of the latest deeds as
    /// it holds. It is no longer written.
    Amend(Vec<Deed>),
    /// Takes back the entry with this number.
    Undo(u32),
    Redo(u32),
}

impl Operation {
    /// The deeds that it writes whole.
    pub fn deeds(&self) -> impl Iterator<Item = &Deed> {
        let (deeds, edits): (&[Deed], &[Edit]) = match self {
            Self::Do(deed) => (std::slice::from_ref(deed), &[]),
            Self::Correct(correction) => (&[], &correction.edits),
            Self::Amend(deeds) => (deeds, &[]),
            Self::Undo(_) | Self::Redo(_) => (&[], &[]),
        };
        deeds.iter().chain(edits.iter().filter_map(Edit::deed))
    }

    /// The deed at an index that a [`crate::session::DeedSummary`] gives, if it is written whole. A
    /// correction's patches are counted after its edits.
    pub fn deed(&self, index: usize) -> Option<&Deed> {
        match self {
            Self::Do(deed) => Some(deed),
            Self::Correct(correction) => correction.edits.get(index)?.deed(),
            Self::Amend(deeds) => deeds.get(index),
            Self::Undo(_) | Self::Redo(_) => None,
        }
    }
}

/// A change to the past. It holds only the deeds that differ.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Correction {
    /// The number of the entry that was corrected, struck, inserted or amended.
    pub of: u32,
    /// The edits, in the order of the story.
    pub edits: Vec<Edit>,
    /// More deeds that it replaces.
    #[serde(default, skip_serializing_if = "Patches::is_empty")]
    pub patches: Patches,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Edit {
    Replace {
        id: DeedId,
        deed: Deed,
    },
    Strike(DeedId),
    /// Puts a deed before another, or at the end of the story if `before` is `None`.
    Insert {
        id: DeedId,
        before: Option<DeedId>,
        deed: Deed,
    },
}

impl Edit {
    pub fn deed(&self) -> Option<&Deed> {
        match self {
            Self::Replace { deed, .. } | Self::Insert { deed, .. } => Some(deed),
            Self::Strike(_) => None,
        }
    }

    /// The deed of the old story at which it is made, or `None` for the end.
    pub fn place(&self) -> Option<DeedId> {
        match *self {
            Self::Replace { id, .. } | Self::Strike(id) => Some(id),
            Self::Insert { before, .. } => before,
        }
    }
}

/// Names one deed for good, however often it is decided again.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct DeedId {
    /// The entry that first brought it into the story. The GM knows it by this number.
    pub entry: u32,
    /// A skip of time is in several pieces once something has been inserted into it.
    #[serde(default, skip_serializing_if = "is_zero")]
    pub piece: u32,
}

#[expect(clippy::trivially_copy_pass_by_ref, reason = "serde passes a reference")]
fn is_zero(number: &u32) -> bool {
    *number == 0
}

impl DeedId {
    /// The piece of a correction that passes the turn on, when it has felled whoever had the turn.
    pub const TURN_PASSED: u32 = u32::MAX;

    pub fn whole(entry: u32) -> Self {
        Self { entry, piece: 0 }
    }

    /// Whether the GM means this deed by that number.
    pub fn is_known_as(self, number: u32) -> bool {
        self.entry == number && self.piece != Self::TURN_PASSED
    }
}

/// An action, the dice it used, and what came of it.
///
/// An unknown key is damage: it may be a garbled `secret`, and the deed must not then pass as open.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Deed {
    pub action: Action,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub secret: bool,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub dice: Vec<RecordedThrow>,
    pub events: Vec<Event>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub revision: Option<Box<Revision>>,
}

/// What a deed carries once a correction has written it.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Revision {
    /// The command, if it is not the one that its entry was typed as.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub text: Option<Text>,
    /// The rules now refuse it, so it has no events. It comes back if they stop refusing.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub void: bool,
    /// Dice that fell for it once, and that a further correction may need again.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub unused_dice: Vec<RecordedThrow>,
    pub meaning: Meaning,
}

impl Deed {
    /// How much time it skips.
    pub fn skipped(&self) -> TimeSpan {
        let span = |event: &Event| if let Event::Waited(span) = event { Some(*span) } else { None };
        self.events.iter().find_map(span).unwrap_or_default()
    }

    /// The title of the scene that it begins, if it begins one.
    pub fn scene(&self) -> Option<&Text> {
        let Event::Stage(stage::Event::Scene(title)) = self.events.first()? else { return None };
        Some(title)
    }

    pub fn moves_the_turn(&self) -> bool {
        self.events.iter().any(|event| matches!(event, Event::Turn(_)))
    }

    /// Whether its dice are those of several characters, beyond the two sides of one roll.
    pub fn is_for_several(&self) -> bool {
        let mut actors = vec![];
        for event in &self.events {
            if event.caught().is_some()
                || matches!(event, Event::Scored { by: Scoring::Rolled(_), .. })
            {
                return true;
            }
            if let Event::Contest(contest) = event
                && contest.kind.role() != Role::Resistance
            {
                actors.extend(contest.actor);
            }
        }
        self.action.several().is_some() || actors.iter().any(|&actor| actor != actors[0])
    }

    pub fn is_void(&self) -> bool {
        self.revision.as_ref().is_some_and(|revision| revision.void)
    }

    /// The deed's command, if a correction changed it.
    pub fn corrected_text(&self) -> Option<&Text> {
        self.revision.as_ref()?.text.as_ref()
    }

    pub fn occasion(&self) -> Occasion {
        Occasion::of(&self.action, self.secret)
    }

    /// Records its events, and says whether they all could follow this state.
    pub fn play(&self, game: &mut Game) -> bool {
        let mut occasion = self.occasion();
        for event in &self.events {
            if !game.admits(event) {
                return false;
            }
            game.apply_in_view(event, &mut occasion);
        }
        true
    }
}

/// Dice under the key they were asked for by, so that the deed can be decided again.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct RecordedThrow {
    pub who: Option<CharacterId>,
    pub purpose: Purpose,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub amends: Option<Purpose>,
    pub shape: DiceKind,
    pub throw: Throw,
    /// The character whose player gave it from their own seat. `None` for the GM.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub author: Option<CharacterId>,
}

impl RecordedThrow {
    pub fn new(request: &DiceRequest, throw: Throw) -> Self {
        let DiceRequest { who, purpose, amends, shape, .. } = *request;
        Self { who, purpose, amends, shape, throw, author: None }
    }
}
