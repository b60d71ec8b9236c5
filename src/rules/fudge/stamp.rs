//! The lowest session format that can hold each of FUDGE's actions and events.

use super::{Action, Event};
use crate::rules::{Format, Stamped};

impl Stamped for Action {
    fn format(&self) -> Format {
        match self {
            Self::Roll { .. }
            | Self::Attack(_)
            | Self::Engage { .. }
            | Self::Disengage(_)
            | Self::Treat(_)
            | Self::Herb(_) => Format::ONE,
        }
    }
}

impl Stamped for Event {
    fn format(&self) -> Format {
        match self {
            Self::Wounds { .. }
            | Self::Treating { .. }
            | Self::Herb(_)
            | Self::Engaged { .. }
            | Self::Disengaged(_)
            | Self::Fought { .. }
            | Self::StoodDown { .. } => Format::ONE,
        }
    }
}
