//! What `help` shows.

use super::{Spec, commands};
use crate::narrate::{Lang, Line, Narrator, Tone, say};

pub fn all_commands(narrator: Narrator) -> Vec<Line> {
    let lang = narrator.lang;
    let mut lines = vec![Line::new(Tone::Heading, say!(lang, "page-commands"))];
    for spec in commands(narrator.system) {
        lines.push(Line::new(Tone::Good, spec.usage(lang)));
        lines.push(Line::new(Tone::Detail, spec.help(lang)));
    }
    lines.push(Line::new(Tone::Heading, say!(lang, "page-dice")));
    lines.push(Line::new(Tone::Plain, say!(lang, narrator.advice().dice)));
    lines
}

pub fn one_command(spec: &Spec, lang: Lang) -> Vec<Line> {
    vec![
        Line::new(Tone::Good, spec.usage(lang)),
        Line::new(Tone::Plain, spec.help(lang)),
        Line::new(Tone::Plain, say!(lang, "page-example", example = spec.example(lang))),
    ]
}
