//! Care of the hurt in words.

use crate::{
    narrate::{Narrator, TextLine, Tone, say},
    rules::{Name, shadowrun::health::Event},
};

pub(super) fn event(narrator: Narrator, event: &Event, who: &Name) -> Option<TextLine> {
    let lang = narrator.lang;
    Some(match event {
        Event::Tended { dice, .. } => {
            TextLine::new(Tone::Good, say!(lang, "log-tended", who, dice))
        }
        Event::Monitor { .. } => return None,
    })
}
