//! Pages of text that lie over the panes: help, a sheet, an entry, a recap.

use std::cell::Cell;

use super::{Act, BINDINGS, Keymap, Place, stage::shift};
use crate::{
    command::{self, Spec},
    narrate::{Block, Lang, Line, Narrator, Tone, say},
    rules::Status,
    view::Dossier,
};

#[derive(Debug, Default)]
pub struct Page {
    pub title: String,
    pub lines: Vec<Line>,
    pub scroll: usize,
    /// How far it can scroll, which only the drawing knows.
    pub reach: Cell<usize>,
}

impl Page {
    pub fn new(title: impl Into<String>, lines: Vec<Line>) -> Self {
        Self { title: title.into(), lines, ..Self::default() }
    }

    pub(super) fn scroll(&mut self, act: Act) {
        self.scroll = shift(self.scroll, act, self.reach.get() + 1);
    }
}

fn heading(text: String) -> Line {
    Line::new(Tone::Heading, text)
}

pub fn commands(narrator: Narrator) -> Vec<Line> {
    let lang = narrator.lang;
    let entry = |spec: &Spec| {
        [Line::new(Tone::Good, spec.usage(lang)), Line::new(Tone::Detail, spec.help(lang))]
    };
    let mut lines = vec![heading(say!(lang, "page-commands"))];
    lines.extend(command::commands(narrator.system).flat_map(entry));
    lines.extend([
        heading(say!(lang, "page-dice")),
        Line::new(Tone::Plain, lang.word("page-rolled", &narrator.system)),
    ]);
    lines
}

pub fn command(spec: &Spec, lang: Lang) -> Vec<Line> {
    let example = say!(lang, "page-example", example = spec.example(lang));
    vec![
        Line::new(Tone::Good, spec.usage(lang)),
        Line::new(Tone::Plain, spec.help(lang)),
        Line::new(Tone::Plain, example),
    ]
}

/// The keys that work in a place, its own first.
pub(super) fn keys(keymap: &Keymap, place: Place, lang: Lang) -> Vec<Line> {
    let mut lines = vec![];
    for group in BINDINGS
        .chunk_by(|a, b| a.1 == b.1)
        .filter(|group| [place, Place::Everywhere].contains(&group[0].1))
    {
        lines.push(heading(lang.word("place", &group[0].1)));
        for (keys, act) in group
            .iter()
            .map(|&(act, ..)| (keymap.keys(act, place, lang).collect::<Vec<_>>(), act))
            .filter(|it| !it.0.is_empty())
        {
            lines.push(Line::new(Tone::Plain, format!("{:<9} {}", keys.join(" "), act.help(lang))));
        }
    }
    lines
}

pub fn sheet(dossier: &Dossier, lang: Lang) -> Page {
    let (narrator, character) = (Narrator { lang, system: dossier.system }, &dossier.character);
    let mut state =
        vec![format!("{} [{}]", lang.status(character.status), lang.gauges(&dossier.gauges))];
    state.extend(
        (character.penalty != 0).then(|| say!(lang, "sheet-penalty", penalty = character.penalty)),
    );
    state.extend(character.pc.then(|| say!(lang, "sheet-pc")));
    state.extend(character.hidden.then(|| say!(lang, "tag-hidden")));
    let mut lines = vec![Line::new(
        if character.is_standing() { Tone::Plain } else { Tone::Grave },
        state.join(", "),
    )];
    if !matches!(character.status, Status::Unhurt | Status::Scratched | Status::Dead) {
        lines.push(Line::new(
            Tone::Warning,
            lang.prospects(&dossier.patient, dossier.now).join("; "),
        ));
    }
    // No-break spaces keep a name and its value on one row.
    let pair = |key: &str, value| {
        format!("{} {}", narrator.trait_name(key), lang.value(value)).replace(' ', "\u{a0}")
    };
    let traits: Vec<_> =
        character.sheet.traits.iter().map(|(key, value)| pair(key, *value)).collect();
    let derived: Vec<_> = dossier
        .derived
        .iter()
        .filter(|it| character.sheet.value(it.0).is_none())
        .map(|it| pair(it.0, it.1))
        .collect();
    let sections = [
        ("sheet-traits", vec![traits.join(", ")]),
        ("sheet-derived", vec![derived.join(", ")]),
        (
            "sheet-weapons",
            character.sheet.weapons.iter().map(|weapon| narrator.weapon(weapon)).collect(),
        ),
        (
            "sheet-effects",
            character.effects.iter().map(|effect| lang.effect(effect, Some(dossier.now))).collect(),
        ),
    ];
    for (title, texts) in
        sections.into_iter().filter(|(_, texts)| texts.iter().any(|text| !text.is_empty()))
    {
        lines.push(heading(say!(lang, title)));
        lines.extend(texts.into_iter().map(|text| Line::new(Tone::Plain, text)));
    }
    Page::new(&*character.name, lines)
}

pub(super) fn recap(blocks: Vec<Block>) -> Vec<Line> {
    let line = |block| match block {
        Block::Title(text) | Block::Heading(text) | Block::Subheading(text) => heading(text),
        Block::Paragraph(text) | Block::Item(text) => Line::new(Tone::Plain, text),
        Block::Quote(text) => Line::new(Tone::Note, text),
    };
    blocks.into_iter().map(line).collect()
}
