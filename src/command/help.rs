//! What `help` shows.

use std::path::Path;

use super::{CommandSpec, commands};
use crate::narrate::{Lang, Narrator, TextLine, Tone, say, shown};

/// The commands, and how they are typed, each topic with its title.
pub fn topics(narrator: Narrator) -> [(String, Vec<TextLine>); 3] {
    let lang = narrator.lang;
    let mut listed = vec![];
    for spec in commands(narrator.system) {
        listed.push(TextLine::new(Tone::Good, spec.usage(lang)));
        listed.push(TextLine::new(Tone::Detail, spec.help(lang)));
    }
    let plain = |text| vec![TextLine::new(Tone::Plain, text)];
    [
        (say!(lang, "page-commands"), listed),
        (say!(lang, "page-several"), plain(say!(lang, "page-several-text"))),
        (say!(lang, "page-dice"), plain(say!(lang, narrator.first_steps().dice))),
    ]
}

pub fn all_commands(narrator: Narrator) -> Vec<TextLine> {
    let with_its_heading =
        |(title, lines)| [vec![TextLine::new(Tone::Heading, title)], lines].concat();
    topics(narrator).map(with_its_heading).concat()
}

/// How to open the players' screen on a game, which may not be on disk.
pub fn how_to_watch(path: Option<&Path>, lang: Lang) -> String {
    say!(lang, "help-players", file = path.map_or_else(|| say!(lang, "help-file"), shown))
}

pub fn one_command(spec: &CommandSpec, lang: Lang) -> Vec<TextLine> {
    vec![
        TextLine::new(Tone::Good, spec.usage(lang)),
        TextLine::new(Tone::Plain, spec.help(lang)),
        TextLine::new(Tone::Plain, say!(lang, "page-example", example = spec.example(lang))),
    ]
}
