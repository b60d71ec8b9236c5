//! What can go wrong with a session, short of a refusal by the rules.

use std::io;

use super::Holder;
use crate::rules::{Format, Refusal};

#[derive(Debug)]
pub enum Fault {
    Io(io::Error),
    Exists,
    NotASession,
    Newer {
        format: Format,
    },
    Damaged {
        line: usize,
    },
    Held(Option<Holder>),
    ReadOnly,
    /// Something else moved, replaced or wrote to the file while it was open.
    Changed,
    LineTooLong,
    NothingToUndo,
    NothingToRedo,
    NothingToAmend,
    Refused(Refusal),
}

impl From<io::Error> for Fault {
    fn from(error: io::Error) -> Self {
        if error.kind() == io::ErrorKind::AlreadyExists { Self::Exists } else { Self::Io(error) }
    }
}

impl From<Refusal> for Fault {
    fn from(refusal: Refusal) -> Self {
        Self::Refused(refusal)
    }
}
