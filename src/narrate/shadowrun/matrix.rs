//! The Matrix in words.

use crate::{
    narrate::{Narrator, TextLine, Tone, say},
    rules::{
        Name,
        shadowrun::{CONVERGENCE, matrix::Event},
    },
};

pub(super) fn event(narrator: Narrator, event: &Event, who: &Name) -> TextLine {
    let lang = narrator.lang;
    match event {
        Event::Overwatch { overwatch, .. } => match overwatch.score {
            0 => TextLine::new(Tone::Plain, say!(lang, "log-overwatch-reset", who)),
            CONVERGENCE => TextLine::new(Tone::Note, say!(lang, "log-converges", who)),
            score => TextLine::new(
                Tone::Plain,
                format!("{who}: {}", say!(lang, "overwatch-score", score)),
            ),
        },
    }
}
