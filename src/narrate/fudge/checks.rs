//! The ladder and hard skills in words.

use super::glossary;
use crate::{
    narrate::{Lang, Narrator, TextLine, Tone, say},
    rules::{Level, fudge::checks::Event},
};

impl Lang {
    pub fn level(self, level: Level) -> String {
        match level.rung() {
            (rung, 0) => glossary::LADDER[rung].name(self).into(),
            (rung, past) => format!("{}{past:+}", glossary::LADDER[rung].name(self)),
        }
    }
}

pub(super) fn event(narrator: Narrator, event: &Event) -> TextLine {
    let lang = narrator.lang;
    match event {
        Event::Hard(skills) => {
            let names: Vec<_> = skills.iter().map(|skill| narrator.trait_name(skill)).collect();
            TextLine::new(Tone::Plain, say!(lang, "log-hard", skills = names.join(", ")))
        }
    }
}
