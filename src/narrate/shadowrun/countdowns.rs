//! A countdown's lane in words.

use crate::{
    narrate::{Lang, say},
    rules::{Countdown, Moment, shadowrun::CountdownKind},
};

impl Lang {
    /// The most pressing first.
    pub(in crate::narrate) fn countdown(self, countdown: &Countdown, now: Moment) -> Vec<String> {
        match countdown.kind {
            CountdownKind::Departure { services } => vec![
                say!(self, "leaves-in", span = self.span(countdown.next - now)),
                say!(self, "services", count = services),
            ],
        }
    }
}
