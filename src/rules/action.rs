//! What the GM can do, with every name already resolved.

use serde::{Deserialize, Serialize};

use super::{
    Bonus, CharacterId, DayName, DiceKind, HouseRule, Modifier, Moment, Period, Roster, Scope,
    SheetItem, SheetNote, Sum, Template, Text, TimeSpan, Together, Track, Value, Weapon, care,
    field, fudge, ledger, max, shadowrun, stage,
};

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Action {
    Add {
        name: Text,
        count: Option<i32>,
        like: Option<Model>,
        changes: Vec<Change>,
    },
    /// Makes a template, or changes the one of that name.
    Template {
        name: Text,
        like: Option<Model>,
        changes: Vec<Change>,
        weapon: Option<Weapon>,
    },
    /// One command for several characters: an action for each.
    Each(Vec<(CharacterId, Action)>),
    /// Rolls that all have the same opponent, who rolls once.
    AgainstOne(Vec<(CharacterId, Action)>),
    Together(Together),
    Set {
        who: CharacterId,
        changes: Vec<Change>,
    },
    Arm {
        who: CharacterId,
        weapon: Weapon,
    },
    Remove(Vec<CharacterId>),
    RemoveFallen,
    /// Makes a template of the first, and removes them all.
    Shelve(Vec<CharacterId>),
    Stage(stage::Action),
    Load(Roster),
    /// With `everyone`, all who are on their feet take part beside those named.
    Fight {
        everyone: bool,
        named: Vec<(CharacterId, Option<i32>)>,
    },
    Init(Vec<(CharacterId, Score)>),
    Join(Vec<(CharacterId, Option<i32>)>),
    Leave(Vec<CharacterId>),
    Surprise {
        who: Vec<CharacterId>,
        modifier: Modifier,
    },
    Next,
    Delay,
    Turn(CharacterId),
    End,
    Damage {
        who: Vec<CharacterId>,
        amount: Amount,
    },
    Heal {
        who: Vec<CharacterId>,
        amount: Amount,
    },
    Effect {
        who: CharacterId,
        label: Text,
        modifier: i32,
        on: Option<Scope>,
        lasts: Option<Lasting>,
    },
    Clear {
        who: CharacterId,
        label: Text,
    },
    Advance(TimeSpan),
    AdvanceToNext,
    Remind {
        after: TimeSpan,
        text: Text,
    },
    RemindEvery {
        every: Period,
        text: Text,
    },
    RemindAt {
        due: Moment,
        text: Text,
    },
    Forget(Text),
    /// Names today.
    Date(DayName),
    Note(Text),
    /// Gives the game a new title.
    Title(Text),
    /// One kind of dice and a number. Anything more is a `Sum`.
    Dice {
        shape: DiceKind,
        modifier: i32,
    },
    Sum(Sum),
    Rule(HouseRule),
    Field(field::Action),
    Care(care::Action),
    Ledger(ledger::Action),
    Fudge(fudge::Action),
    Shadowrun(shadowrun::Action),
}

/// Whose sheet a new character copies.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Model {
    Character(CharacterId),
    Template(Text),
    /// One from the library or the stock. It is held whole, so the log needs neither of those.
    Prepared(Template),
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Change {
    Name(Text),
    Pc(bool),
    Hidden(bool),
    /// Hidden until they first attack.
    HiddenUntilActs,
    Offstage(bool),
    Side(Text),
    Alive(bool),
    Trait(Text, Value),
    /// Adds to a trait that serves as a counter.
    Count(Text, i32),
    Note(SheetNote),
    Bonus(Bonus),
    Erase(SheetItem),
    /// Gives something on the sheet a new name.
    Relabel(SheetItem, Text),
}

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Score {
    To(i32),
    By(i32),
}

/// Damage or healing: points or levels in FUDGE, boxes in Shadowrun.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub struct Amount {
    pub size: i32,
    pub track: Option<Track>,
}

impl Amount {
    pub const ALL: Self = Self { size: max::NUMBER, track: None };
}

/// A span that remembers whether it was counted in rounds.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Lasting {
    Rounds(i32),
    Time(TimeSpan),
}

impl Lasting {
    pub fn span(self) -> TimeSpan {
        match self {
            Self::Rounds(rounds) => TimeSpan::ROUND * rounds,
            Self::Time(span) => span,
        }
    }
}
