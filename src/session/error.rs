//! What can go wrong with a session.

use std::io;

use super::{Format, LockHolder, NoSuchPoint};
use crate::rules::{CharacterId, DiceRequest, Refusal, Text};

#[derive(Debug)]
pub enum SessionError {
    Io(io::Error),
    Exists,
    NotASession,
    Newer {
        format: Format,
    },
    Damaged {
        line: usize,
    },
    Held(Option<LockHolder>),
    ReadOnly,
    /// Something else replaced or wrote to the file while it was being read.
    Changed,
    /// The file is gone or changed, and no folder would take a rescue copy.
    NotRescued(io::Error),
    /// The header has a house rule that this program does not know, or sets one as it cannot be.
    UnknownRule(Text),
    /// An entry did not survive being read back and played on a copy, so it was not written.
    Unsound,
    LineTooLong,
    NothingToUndo,
    NothingToRedo,
    Refused(Refusal),
    /// Values after `rolled` were left over, so the others may have gone to the wrong throws.
    SpareDice {
        count: usize,
        /// Who took each value that was not left over.
        throwers: Vec<Option<CharacterId>>,
    },
    /// The rules refuse a command at the point in the past that it was meant for.
    RefusedThen(Refusal),
    /// An amendment is of no use on the entry that it would change.
    NotAmended {
        entry: u32,
        why: Refusal,
    },
    /// Not a mistake: a change to the past calls for a throw that a player never made.
    PastDiceNeeded {
        request: DiceRequest,
        who: Text,
        entry: u32,
    },
    NoSuchPoint(NoSuchPoint),
}

impl From<io::Error> for SessionError {
    fn from(error: io::Error) -> Self {
        if error.kind() == io::ErrorKind::AlreadyExists { Self::Exists } else { Self::Io(error) }
    }
}

impl From<Refusal> for SessionError {
    fn from(refusal: Refusal) -> Self {
        Self::Refused(refusal)
    }
}

impl From<NoSuchPoint> for SessionError {
    fn from(why: NoSuchPoint) -> Self {
        Self::NoSuchPoint(why)
    }
}
