//! A countdown's lane in words.

use crate::{
    narrate::{Lang, say},
    rules::{
        Moment,
        shadowrun::{Countdown, CountdownKind},
    },
};

impl Lang {
    /// The most pressing first.
    pub(in crate::narrate) fn countdown(self, countdown: &Countdown, now: Moment) -> Vec<String> {
        match countdown.kind {
            CountdownKind::Overwatch { score } => {
                let (soon, late) = countdown.likely;
                vec![
                    say!(self, "converges-in", range = self.range(soon - now, late - now)),
                    say!(self, "overwatch-score", score),
                ]
            }
            CountdownKind::Departure { services } => vec![
                say!(self, "leaves-in", span = self.span(countdown.next - now)),
                say!(self, "services", count = services),
            ],
        }
    }
}
