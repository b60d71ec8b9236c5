//! Treatment and herbs in words.

use super::glossary;
use crate::{
    narrate::{Lang, Narrator, TextLine, Tone, glossary::Named, say},
    rules::{
        Name, Status,
        fudge::{Need, Severity, health::Event},
    },
};

impl Lang {
    /// The name of the wound that leaves someone with this status.
    pub(in crate::narrate) fn wound_level(self, level: Status) -> &'static str {
        let wound = Severity::ALL.into_iter().find(|wound| wound.status_and_penalty().0 == level);
        wound.map_or("", |wound| wound.term().name(self))
    }
}

pub(super) fn event(narrator: Narrator, event: &Event, who: &Name) -> Option<TextLine> {
    let lang = narrator.lang;
    Some(match event {
        Event::Treating { levels, takes, .. } => TextLine::new(
            Tone::Good,
            say!(lang, "log-treating", who, levels, span = lang.span(*takes)),
        ),
        Event::Herb(herb) if herb.doses == Some(0) => TextLine::new(
            Tone::Plain,
            say!(lang, "log-no-doses", herb = glossary::HERBS.name(lang, &herb.name)),
        ),
        Event::Herb(herb) => {
            let name = glossary::HERBS.name(lang, &herb.name);
            let level = lang.level(herb.level);
            let mut text = say!(lang, "log-herb", name, level, span = lang.span(herb.speed));
            if let Some(doses) = herb.doses {
                text = say!(lang, "log-doses", herb = text, doses);
            }
            TextLine::new(Tone::Plain, text)
        }
        Event::Wounds { .. } => return None,
    })
}

pub(in crate::narrate) fn need(lang: Lang, need: Need) -> String {
    match need {
        Need::Medicine(level) => say!(lang, "need-medicine", level = lang.level(level)),
    }
}
