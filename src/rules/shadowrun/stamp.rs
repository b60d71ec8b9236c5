//! The lowest session format that can hold each of Shadowrun's actions and events.

use super::{Action, Event};
use crate::rules::{Format, Stamped};

impl Stamped for Action {
    fn format(&self) -> Format {
        match self {
            Self::WithEdge { of, .. } => of.format().max(Format::TWO),
            Self::Amend { of, .. } => of.format(),
            Self::Roll(_)
            | Self::Retry
            | Self::Extended(_)
            | Self::Stop(_)
            | Self::Attack(_)
            | Self::Soak { .. }
            | Self::Treat { .. }
            | Self::Tend { .. }
            | Self::Interrupt { .. }
            | Self::Seize(_)
            | Self::Blitz(_)
            | Self::Cast(_) => Format::ONE,
        }
    }
}

impl Stamped for Event {
    fn format(&self) -> Format {
        match self {
            Self::Edge { secret: true, .. } => Format::TWO,
            Self::Edge { secret: false, .. }
            | Self::Monitor { .. }
            | Self::Tended { .. }
            | Self::Guard { .. }
            | Self::Fixed(_)
            | Self::Retry(_)
            | Self::JobStarted(_)
            | Self::Worked { .. } => Format::ONE,
        }
    }
}
