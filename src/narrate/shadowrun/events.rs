//! Shadowrun's own events in words. Each subsystem words its own.

use super::{combat, dice_tests, health, magic, matrix};
use crate::{
    narrate::{Narrator, TextLine},
    rules::{
        Name,
        shadowrun::{self, Event},
    },
};

pub(in crate::narrate) fn event(
    narrator: Narrator,
    event: &Event,
    who: &Name,
    whom: &Name,
) -> Option<TextLine> {
    match event {
        Event::DiceTests(event) => dice_tests::event(narrator, event, who),
        Event::Combat(event) => combat::event(narrator, event, who),
        Event::Magic(event) => magic::event(narrator, event, who),
        Event::Health(event) => health::event(narrator, event, who),
        Event::Matrix(event) => matrix::event(narrator.lang, event, who, whom),
    }
}

/// Whether a story tells of it even if nothing else happened.
pub(in crate::narrate) fn is_notable(event: &Event) -> bool {
    use shadowrun::dice_tests::Event::{Edge, JobStarted, Worked};
    match event {
        Event::DiceTests(event) => matches!(event, Edge { .. } | JobStarted(_) | Worked { .. }),
        Event::Combat(event) => matches!(event, shadowrun::combat::Event::Exploded(_)),
        Event::Magic(event) => matches!(event, shadowrun::magic::Event::Departs(_)),
        Event::Health(_) => false,
        Event::Matrix(event) => matrix::is_notable(event),
    }
}

/// Whether it is a running score, which has no place in a story.
pub(in crate::narrate) fn is_only_a_count(event: &Event) -> bool {
    use shadowrun::matrix::Event::{Marks, MatrixBoxes, Overwatch};
    matches!(event, Event::Matrix(Overwatch { .. } | Marks { .. } | MatrixBoxes { .. }))
        && !is_notable(event)
}
