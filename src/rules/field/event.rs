//! What can happen on the field. It is part of the session file's format.

use serde::{Deserialize, Serialize};

use super::{Ground, Size};
use crate::rules::{CharacterId, Hex};

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Event {
    /// There is a field of this size, or none.
    Laid(Option<Size>),
    Drawn {
        ground: Ground,
        hexes: Vec<Hex>,
    },
    /// Put there for nothing, or taken off.
    Placed {
        who: CharacterId,
        at: Option<Hex>,
    },
    Moved {
        who: CharacterId,
        to: Hex,
        cost: i32,
    },
}

impl Event {
    pub fn who(&self) -> Option<CharacterId> {
        match *self {
            Self::Placed { who, .. } | Self::Moved { who, .. } => Some(who),
            Self::Laid(_) | Self::Drawn { .. } => None,
        }
    }
}
