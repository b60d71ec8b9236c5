//! What a game system must answer. Nothing above `rules` needs to know which one it is asking.

use serde::{Deserialize, Serialize};

use super::{
    Amount, CharacterId, Game, HouseRule, Moment, Refusal, Roll, SettingKind, Sheet, Text, Value,
    clock::Strand,
    fudge::{self, Level},
    ruling::Ruling,
    shadowrun::{self, Track},
};

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum System {
    Fudge,
    Shadowrun,
}

impl System {
    pub const ALL: [Self; 2] = [Self::Fudge, Self::Shadowrun];

    pub fn id(self) -> &'static str {
        match self {
            Self::Fudge => "fudge",
            Self::Shadowrun => "shadowrun",
        }
    }

    pub fn facts(self) -> &'static dyn Facts {
        self.rules()
    }

    pub(super) fn rules(self) -> &'static dyn Ruleset {
        match self {
            Self::Fudge => &fudge::Fudge,
            Self::Shadowrun => &shadowrun::Shadowrun,
        }
    }
}

/// What a system tells the panes, as neutral rows.
pub trait Facts {
    fn house_rule_kinds(&self) -> &'static [(&'static str, SettingKind)];
    fn house_rules(&self, game: &Game) -> Vec<HouseRule>;
    /// The house rules that restore the published game.
    fn book_rules(&self) -> Vec<HouseRule>;
    /// Refuses a value that the trait cannot have.
    fn check_trait(&self, key: &Text, value: Value) -> Result<(), Refusal>;
    /// What everyone's score loses after a pass, if the system has passes.
    fn pass_cost(&self) -> Option<i32>;
    /// The weapons that anyone may use.
    fn common_weapons(&self) -> Vec<Text>;
    fn gauges(&self, game: &Game, who: CharacterId) -> Vec<Gauge>;
    /// Those whom a character is fighting hand to hand.
    fn foes(&self, game: &Game, who: CharacterId) -> Vec<CharacterId>;
    /// The one of those whom the character has chosen.
    fn target(&self, game: &Game, who: CharacterId) -> Option<CharacterId>;
    fn outlook(&self, game: &Game, who: CharacterId) -> Outlook;
    /// What follows from a sheet without being written on it.
    fn derived(&self, game: &Game, who: CharacterId) -> Vec<Fact>;
    /// The jobs that are running.
    fn jobs(&self, game: &Game) -> Vec<JobOutlook>;
}

/// What the shared rules leave to a system.
pub(super) trait Ruleset: Facts {
    /// Records a house rule, if it is one of this system's and well set.
    fn set_house_rule(&self, game: &mut Game, rule: &HouseRule) -> bool;
    /// What a trait counts as when it is not on the sheet.
    fn unset(&self, sheet: &Sheet, key: &str) -> i32;
    /// Traits that record play, and so outlive the loading of a new sheet.
    fn running_traits(&self) -> &'static [&'static str];
    fn initiative(&self, ruling: &mut Ruling, who: CharacterId) -> Result<Roll, Refusal>;
    /// What breaks a tie in initiative; the higher goes first.
    fn precedence(&self, sheet: &Sheet) -> [i32; 3];
    fn damage(&self, ruling: &mut Ruling, who: CharacterId, amount: Amount) -> Result<(), Refusal>;
    fn heal(&self, ruling: &mut Ruling, who: CharacterId, amount: Amount) -> Result<(), Refusal>;
    fn set_alive(&self, ruling: &mut Ruling, who: CharacterId, alive: bool) -> Result<(), Refusal>;
    fn heed(&self, ruling: &mut Ruling, cue: Cue) -> Result<(), Refusal>;
    /// When a character's wounds or jobs next need the clock.
    fn due(&self, game: &Game, who: CharacterId, strand: Strand) -> Option<Moment>;
    /// Runs what [`Ruleset::due`] announced.
    fn settle(&self, ruling: &mut Ruling, who: CharacterId, strand: Strand) -> Result<(), Refusal>;
}

/// A moment of the shared rules at which a system may have something to do.
#[derive(Debug, Clone, Copy)]
pub(super) enum Cue {
    /// Takes part in the present round for the first time.
    Joined(CharacterId),
    Left(CharacterId),
    RoundBegan,
    TurnBegan(CharacterId),
    FightEnding,
    TimePassing,
    SheetChanged(CharacterId),
    Removing(CharacterId),
}

/// A row of boxes. `filled` may pass `size`: that is overflow.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Gauge {
    pub track: Option<Track>,
    pub filled: i32,
    pub size: i32,
}

/// What would help a patient, and what may be hoped for.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Outlook {
    pub need: Option<Need>,
    pub treated_until: Option<Moment>,
    /// When they will be whole, eight times in ten, where that depends on dice.
    pub likely_whole: Option<(Moment, Moment)>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Need {
    Medicine(Level),
    Stabilising { hits: i32 },
    FirstAid,
    Rest,
}

/// A derived figure, under the id of the trait or term that names it.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Fact(pub &'static str, pub Value);

#[derive(Debug, Clone, PartialEq)]
pub struct JobOutlook {
    pub who: CharacterId,
    pub label: Text,
    pub hits: i32,
    pub threshold: i32,
    pub began: Moment,
    pub next: Moment,
    /// The chance that it gets done, and when, eight times in ten, if it does.
    pub likely: Option<(f64, Moment, Moment)>,
}
