//! What `help` shows.

use super::{CommandSpec, commands};
use crate::narrate::{Lang, Narrator, TextLine, Tone, say};

pub fn all_commands(narrator: Narrator) -> Vec<TextLine> {
    let lang = narrator.lang;
    let mut lines = vec![TextLine::new(Tone::Heading, say!(lang, "page-commands"))];
    for spec in commands(narrator.system) {
        lines.push(TextLine::new(Tone::Good, spec.usage(lang)));
        lines.push(TextLine::new(Tone::Detail, spec.help(lang)));
    }
    lines.push(TextLine::new(Tone::Heading, say!(lang, "page-several")));
    lines.push(TextLine::new(Tone::Plain, say!(lang, "page-several-text")));
    lines.push(TextLine::new(Tone::Heading, say!(lang, "page-dice")));
    lines.push(TextLine::new(Tone::Plain, say!(lang, narrator.first_steps().dice)));
    lines
}

pub fn one_command(spec: &CommandSpec, lang: Lang) -> Vec<TextLine> {
    vec![
        TextLine::new(Tone::Good, spec.usage(lang)),
        TextLine::new(Tone::Plain, spec.help(lang)),
        TextLine::new(Tone::Plain, say!(lang, "page-example", example = spec.example(lang))),
    ]
}
