//! House rules, in a form that can be listed, typed and stored without knowing the system.

use serde::{Deserialize, Serialize};

use super::{Game, Refusal, System, Text, TimeSpan};

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct HouseRule {
    pub name: Text,
    pub setting: Setting,
}

impl HouseRule {
    pub fn new(name: &str, setting: Setting) -> Self {
        Self { name: name.into(), setting }
    }
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Setting {
    Word(Text),
    Span(TimeSpan),
    Numbers(Vec<i32>),
    /// A count; or off, for any rule that can be.
    Count(Option<i32>),
}

/// What a house rule may be set to.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum SettingKind {
    /// The table's way, or the other.
    Either([&'static str; 2]),
    Span,
    RisingNumbers,
    /// A count, off, or perhaps this word.
    Count(Option<&'static str>),
    SpanOrOff,
}

/// A set of house rules that a new game can start with.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Preset {
    /// The house rules of the two Russian texts.
    Table,
    /// The house rules of the published game.
    Book,
    /// With all that the FUDGE text asks for, and leaves to a lost chapter.
    Full,
}

impl Preset {
    pub const ALL: [Self; 3] = [Self::Table, Self::Book, Self::Full];

    pub fn id(self) -> &'static str {
        match self {
            Self::Table => "table",
            Self::Book => "book",
            Self::Full => "full",
        }
    }
}

impl System {
    /// The house rules that a preset sets. One that is not this system's sets none.
    pub fn preset(self, preset: Preset) -> Vec<HouseRule> {
        if preset == Preset::Table {
            self.facts().house_rules(&Game::new(self))
        } else if self.facts().presets().contains(&preset) {
            self.rules().other_preset()
        } else {
            vec![]
        }
    }

    /// Refuses a house rule that is not this system's, or is badly set.
    pub fn check_rule(self, rule: &HouseRule) -> Result<(), Refusal> {
        let fits = self.rules().set_house_rule(&mut Game::new(self), rule);
        if fits { Ok(()) } else { Err(Refusal::BadRule { rule: rule.name.clone() }) }
    }
}
