//! The lines of a session file. `docs/files.md` describes them, and what may never change.

use serde::{Deserialize, Serialize};

use super::calendar::Calendar;
use crate::rules::{
    Action, CharacterId, DiceKind, Event, Format, Game, HouseRule, Occasion, Purpose, Stamped,
    System, Text, Throw,
};

/// The first line.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Header {
    /// The lowest that holds the header. An entry that needs a newer one says so itself.
    pub format: Format,
    pub system: System,
    pub title: Text,
    /// The date and time at which the game begins; without one, days are counted.
    pub start: Option<Text>,
    pub seed: u64,
    /// All of them, so that a change of defaults cannot reach an old game.
    pub rules: Vec<HouseRule>,
}

impl Header {
    /// `rules` are laid over the system's own, later over earlier.
    pub fn new(system: System, title: &str, rules: &[HouseRule]) -> Self {
        let start = system.facts().default_start().map(Text::from);
        let title = title.into();
        let seed = rand::random::<u32>().into();
        let rules = rules.to_vec();
        let header = Self { format: Format::ONE, system, title, start, seed, rules };
        let rules = system.facts().house_rules(&header.game());
        Self { format: rules.format(), rules, ..header }
    }

    /// Whether a game can be played under it, whatever its house rules.
    pub fn is_sound(&self) -> bool {
        (Format::ONE..=Format::NEWEST).contains(&self.format)
            && Calendar::new(self.start.as_deref()).is_some()
    }

    /// A house rule that this program would otherwise play without.
    pub fn unknown_rule(&self) -> Option<&HouseRule> {
        self.rules.iter().find(|rule| self.system.check_rule(rule).is_err())
    }

    /// The game before its first entry. A house rule that the header lacks keeps the value that
    /// [`Game::new`] gives it, which must be the one that old games were played by.
    pub fn game(&self) -> Game {
        let mut game = Game::new(self.system);
        for rule in &self.rules {
            game.apply(&Event::Rule(rule.clone()));
        }
        game
    }
}

/// Every later line: one command.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Entry {
    /// Set on an entry that needs a newer format than the header's, so that an older program
    /// refuses it, and does not take it for damage or read half of it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub format: Option<Format>,
    /// Counted from 1 without gaps, so that a lost or doubled line is noticed.
    pub n: u32,
    /// Wall time, in seconds since 1970.
    pub at: i64,
    /// As typed.
    pub text: Text,
    #[serde(rename = "step")]
    pub operation: Operation,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Operation {
    Do(Deed),
    /// Takes the place of as many of the latest surviving deeds as it holds.
    Amend(Vec<Deed>),
    /// Takes back the entry with this number.
    Undo(u32),
    Redo(u32),
}

impl Operation {
    pub fn deeds(&self) -> &[Deed] {
        match self {
            Self::Do(deed) => std::slice::from_ref(deed),
            Self::Amend(deeds) => deeds,
            Self::Undo(_) | Self::Redo(_) => &[],
        }
    }

    pub fn events(&self) -> impl Iterator<Item = &Event> {
        self.deeds().iter().flat_map(|deed| &deed.events)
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
}

impl Deed {
    /// The action, for deciding again: "the fallen" are those who had fallen the first time.
    pub fn action_as_meant(&self) -> Action {
        if self.action != Action::RemoveFallen {
            return self.action.clone();
        }
        let mut removed = vec![];
        for event in &self.events {
            if let Event::Removed(who) = event {
                removed.push(*who);
            }
        }
        Action::Remove(removed)
    }

    pub fn occasion(&self) -> Occasion {
        Occasion::of(&self.events, self.secret)
    }

    /// Records its events, and says whether they all could follow this state.
    pub fn play(&self, game: &mut Game) -> bool {
        let occasion = self.occasion();
        for event in &self.events {
            if !game.admits(event) {
                return false;
            }
            game.apply_in_view(event, occasion);
        }
        true
    }
}

/// Dice under the key they were asked for by, so that the deed can be decided again.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct RecordedThrow {
    pub who: Option<CharacterId>,
    pub purpose: Purpose,
    pub shape: DiceKind,
    pub throw: Throw,
}

impl Stamped for Operation {
    fn format(&self) -> Format {
        match self {
            Self::Do(deed) => deed.format(),
            Self::Amend(deeds) => deeds.format(),
            Self::Undo(_) | Self::Redo(_) => Format::ONE,
        }
    }
}

impl Stamped for Deed {
    fn format(&self) -> Format {
        let Self { action, secret: _, dice, events } = self;
        action.format().max(dice.format()).max(events.format())
    }
}

impl Stamped for RecordedThrow {
    fn format(&self) -> Format {
        self.purpose.format()
    }
}
