//! The ladder and hard skills in words.

use super::glossary;
use crate::{
    narrate::{Lang, Narrator, TextLine, Tone, say},
    rules::{
        Level, Name,
        fudge::{PointUse, checks::Event},
    },
};

impl Lang {
    pub fn point_use(self, on: PointUse) -> String {
        match on {
            PointUse::Raise => say!(self, "point-raise"),
            PointUse::Reroll => say!(self, "point-reroll"),
            PointUse::Wound => say!(self, "point-wound"),
        }
    }
    pub fn level(self, level: Level) -> String {
        match level.rung() {
            (rung, 0) => glossary::LADDER[rung].name(self).into(),
            (rung, past) => format!("{}{past:+}", glossary::LADDER[rung].name(self)),
        }
    }
}

pub(super) fn event(narrator: Narrator, event: &Event, who: &Name) -> TextLine {
    let lang = narrator.lang;
    match event {
        Event::PointSpent { on, left, secret, .. } => {
            let text = say!(lang, "log-fudge-point", who, on = lang.point_use(*on), left);
            TextLine::new(
                Tone::Note,
                if *secret { format!("{} {text}", say!(lang, "log-secret")) } else { text },
            )
        }
        Event::Hard(skills) => {
            let names: Vec<_> = skills.iter().map(|skill| narrator.trait_name(skill)).collect();
            TextLine::new(Tone::Plain, say!(lang, "log-hard", skills = names.join(", ")))
        }
    }
}
