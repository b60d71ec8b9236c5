//! What passes between a seat and the host, as JSON. `page/messages.js` has the same types.

use serde::{Deserialize, Serialize};

use crate::{
    command::proposals::{Offer, Proposed},
    host::QuestionId,
    narrate::{Lang, TextLine, say},
    rules::{Call, DiceKind, Text},
};

/// All that a seat shows, in words. Each field is a section, and is sent only when it changes. A
/// character is known by their place in the order in which the players met them.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Page {
    pub title: String,
    /// The scene, the clock and the round.
    pub situation: String,
    /// Whose turn it is. Its tone is good for the seat's own, and a warning if that is next.
    pub turn: Option<TextLine>,
    /// What the seat's next request must carry. It starts at random, so none from an earlier run is taken.
    pub number: u64,
    pub questions: Vec<Question>,
    pub proposals: Vec<ProposalNote>,
    /// These four have an item for each of the seat's characters. The television has none.
    pub characters: Vec<Vitals>,
    pub rolls: Vec<Vec<Pool>>,
    pub offers: Vec<Vec<Offer>>,
    pub sheets: Vec<Vec<Section>>,
    pub order: Vec<Row>,
    /// The latest entries, oldest first.
    pub log: Vec<LogEntry>,
    pub ground: Option<Ground>,
    pub pieces: Vec<Piece>,
}

/// A throw that the seat's player is to make.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Question {
    pub id: QuestionId,
    /// Who throws how many dice, and why.
    pub text: String,
    /// The skill, or whom it is against.
    pub occasion: Option<String>,
    pub dice: DiceKind,
    /// What a defender may do first: its id, its name and what it does.
    pub interrupts: Vec<[String; 3]>,
    pub can_cancel: bool,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct ProposalNote {
    pub who: u32,
    pub text: String,
    pub is_declined: bool,
}

/// How a character is.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Vitals {
    pub who: u32,
    pub name: String,
    pub state: TextLine,
    /// Each with its label, its filled boxes and its size.
    pub gauges: Vec<(String, i32, i32)>,
    /// Edge, ammunition, effects, the prognosis and the purse.
    pub facts: Vec<TextLine>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Pool {
    pub name: String,
    pub value: String,
    /// What [`Act::Roll`] takes, if it can be rolled by itself.
    pub key: Option<Text>,
}

/// A part of a sheet: names with their values, or lines with none.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Section {
    pub title: String,
    pub items: Vec<(String, String)>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Row {
    pub name: String,
    pub state: TextLine,
    pub score: Option<i32>,
    /// A glyph for having the turn, having acted or waiting.
    pub mark: String,
    pub is_a_player: bool,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct LogEntry {
    pub summary: Vec<TextLine>,
    /// What the summary leaves out.
    pub details: Vec<TextLine>,
}

/// Columns and rows count from 1, and even rows sit half a hex to the right.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Ground {
    /// A letter for each hex of each row: `.` open, `~` rough or `#` a wall.
    pub rows: Vec<String>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Piece {
    pub who: u32,
    pub name: String,
    pub label: String,
    pub at: (u8, u8),
    pub is_a_player: bool,
    pub has_fallen: bool,
}

/// A seat never sends command text.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct SeatRequest {
    /// The page's. It goes up with each request that is carried out, so a retry does nothing.
    pub number: u64,
    pub act: Act,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
pub enum Act {
    /// With no call, the program rolls.
    Throw {
        question: QuestionId,
        call: Option<Call>,
    },
    Interrupt {
        question: QuestionId,
        with: String,
    },
    /// Drops a roll that the player began.
    Cancel {
        question: QuestionId,
    },
    Roll {
        who: u32,
        key: Text,
    },
    Propose {
        who: u32,
        what: Proposed,
    },
    Withdraw {
        who: u32,
    },
}

/// Why a seat is refused. It never says more than this.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Denial {
    UnknownLink,
    /// The request has been made before, or its question is closed.
    Stale,
    NotAllowed,
    ImpossibleDice,
    Malformed,
    TooLarge,
    TooSlow,
    TooMany,
    /// Its Host or its Origin is not ours.
    FromElsewhere,
    NotFound,
}

impl Denial {
    pub fn word(self, lang: Lang) -> String {
        match self {
            Self::UnknownLink => say!(lang, "denial-unknown-link"),
            Self::Stale => say!(lang, "denial-stale"),
            Self::NotAllowed => say!(lang, "denial-not-allowed"),
            Self::ImpossibleDice => say!(lang, "denial-impossible-dice"),
            Self::Malformed => say!(lang, "denial-malformed"),
            Self::TooLarge => say!(lang, "denial-too-large"),
            Self::TooSlow => say!(lang, "denial-too-slow"),
            Self::TooMany => say!(lang, "denial-too-many"),
            Self::FromElsewhere => say!(lang, "denial-from-elsewhere"),
            Self::NotFound => say!(lang, "denial-not-found"),
        }
    }
}
