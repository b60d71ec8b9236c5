//! Pages of text that lie over the panes: help, a sheet, an entry, a recap.

use std::cell::Cell;

use super::{Keymap, Mode, Movement, Pane, Place, Preferences, Table};
use crate::{
    command::help,
    narrate::{Block, Lang, Line, Narrator, Tone, message_id, say},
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

    pub(super) fn scroll(&mut self, movement: Movement) {
        self.scroll = movement.apply(self.scroll, self.reach.get() + 1);
    }
}

fn heading(text: String) -> Line {
    Line::new(Tone::Heading, text)
}

/// The keys that work in a place, its own first.
fn keys(keymap: &Keymap, place: Place, lang: Lang) -> Vec<Line> {
    let mut lines = vec![];
    for group in
        Place::ALL.into_iter().filter(|&group| group == place || group == Place::Everywhere)
    {
        lines.push(heading(group.title(lang)));
        for binding in group.bindings() {
            let keys: Vec<_> = keymap.keys(binding.act, place, lang).collect();
            if !keys.is_empty() {
                let text = format!("{:<9} {}", keys.join(" "), say!(lang, binding.help));
                lines.push(Line::new(Tone::Plain, text));
            }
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
        .filter(|fact| character.sheet.value(fact.key).is_none())
        .map(|fact| pair(fact.key, fact.value))
        .collect();
    let sections = [
        (message_id!("sheet-traits"), vec![traits.join(", ")]),
        (message_id!("sheet-derived"), vec![derived.join(", ")]),
        (
            message_id!("sheet-weapons"),
            character.sheet.weapons.iter().map(|weapon| narrator.weapon(weapon)).collect(),
        ),
        (
            message_id!("sheet-effects"),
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

impl Table {
    pub(super) fn help(&mut self, preferences: &Preferences) {
        let lang = self.lang();
        let mut lines = keys(&preferences.keys, self.place(), lang);
        lines.extend(self.whereabouts());
        if !self.is_for_players() {
            lines.push(heading(say!(lang, "page-house-rules")));
            let rules = self.stage.scene.house_rules.iter();
            lines.extend(rules.map(|rule| Line::new(Tone::Plain, lang.house_rule(rule))));
        }
        if self.place() == Place::Live {
            lines.extend(help::all_commands(self.stage.narrator));
        }
        self.mode = Mode::Page(Page::new(say!(lang, "page-help"), lines));
    }

    /// Opens the selected entry, with all its arithmetic, or the selected sheet.
    pub(super) fn open(&mut self) {
        let page = if self.stage.focus == Pane::Log {
            self.entry_page()
        } else {
            self.stage.dossier().map(|dossier| sheet(&dossier, self.lang()))
        };
        self.mode = page.map_or(Mode::Browse, Mode::Page);
    }

    fn entry_page(&self) -> Option<Page> {
        let (index, lines) = self.stage.log(&self.session).next()?;
        let title = match self.session.record(index) {
            Ok(record) if !self.is_for_players() => {
                format!("{}. {}", record.entry.n, record.entry.text)
            }
            _ => String::new(),
        };
        Some(Page::new(title, lines.to_vec()))
    }
}
