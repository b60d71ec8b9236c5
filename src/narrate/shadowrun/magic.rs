//! Spells and spirits in words.

use super::spell_name;
use crate::{
    narrate::{Narrator, TextLine, Tone, say},
    rules::{Name, shadowrun::magic::Event},
};

pub(super) fn event(narrator: Narrator, event: &Event, who: &Name) -> Option<TextLine> {
    let lang = narrator.lang;
    Some(match event {
        Event::Learned { spell, .. } => TextLine::new(
            Tone::Plain,
            say!(lang, "log-learned", who, spell = narrator.spell(spell)),
        ),
        Event::Sustains(kept) => TextLine::new(
            Tone::Detail,
            say!(lang, "log-sustains", who, spell = spell_name(lang, &kept.spell)),
        ),
        Event::Released(kept) => TextLine::new(
            Tone::Plain,
            say!(lang, "log-released", who, spell = spell_name(lang, &kept.spell)),
        ),
        Event::Counters { dice, .. } => {
            TextLine::new(Tone::Plain, say!(lang, "log-counters", who, dice))
        }
        Event::Shielded { dice, .. } => {
            TextLine::new(Tone::Plain, say!(lang, "log-shielded", who, dice))
        }
        Event::Serves { services, .. } => TextLine::new(
            Tone::Plain,
            say!(lang, "log-serves", who, services = say!(lang, "services", count = services)),
        ),
        Event::Departs(_) => TextLine::new(Tone::Note, say!(lang, "log-departs", who)),
        Event::Unshielded(_) | Event::CounterspellingRefilled => return None,
    })
}
