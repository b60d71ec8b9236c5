//! Pages of text that lie over the panes: help, a sheet, an entry, a recap.

use std::cell::Cell;

use super::{GameScreen, KeyScope, Keymap, Mode, Movement, Pane, Preferences};
use crate::{
    command::help,
    narrate::{Lang, Narrator, RecapPart, TextLine, Tone, message_id, say},
    rules::Status,
    view::CharacterSheet,
};

#[derive(Debug, Default)]
pub struct Page {
    pub title: String,
    pub lines: Vec<TextLine>,
    pub scroll: usize,
    /// How far it can scroll, which only the drawing knows.
    pub reach: Cell<usize>,
}

impl Page {
    pub fn new(title: impl Into<String>, lines: Vec<TextLine>) -> Self {
        Self { title: title.into(), lines, ..Self::default() }
    }

    pub(super) fn scroll(&mut self, movement: Movement) {
        self.scroll = movement.apply(self.scroll, self.reach.get() + 1);
    }
}

fn heading(text: String) -> TextLine {
    TextLine::new(Tone::Heading, text)
}

/// The keys that work in a place, its own first.
fn keys(keymap: &Keymap, scope: KeyScope, can_correct: bool, lang: Lang) -> Vec<TextLine> {
    let works = |&group: &KeyScope| match group {
        KeyScope::Everywhere => true,
        KeyScope::Correcting => can_correct,
        KeyScope::Live | KeyScope::Replay => group == scope,
    };
    let mut lines = vec![];
    for group in KeyScope::ALL.into_iter().filter(works) {
        lines.push(heading(group.title(lang)));
        for binding in group.bindings() {
            let keys: Vec<_> = keymap.keys(binding.action, scope, lang).collect();
            if !keys.is_empty() {
                let text = format!("{:<9} {}", keys.join(" "), say!(lang, binding.help));
                lines.push(TextLine::new(Tone::Plain, text));
            }
        }
    }
    lines
}

pub fn sheet(character_sheet: &CharacterSheet, lang: Lang) -> Page {
    let narrator = Narrator { lang, system: character_sheet.system };
    let character = &character_sheet.character;
    let mut state = vec![format!(
        "{} [{}]",
        lang.health(character.status, character_sheet.patient.is_stable()),
        lang.gauges(&character_sheet.gauges)
    )];
    state.extend(
        (character.penalty != 0).then(|| say!(lang, "sheet-penalty", penalty = character.penalty)),
    );
    state.extend(character.pc.then(|| say!(lang, "sheet-pc")));
    state.extend(character.hidden.then(|| say!(lang, "tag-hidden")));
    let mut lines = vec![TextLine::new(
        if character.is_standing() { Tone::Plain } else { Tone::Grave },
        state.join(", "),
    )];
    if !matches!(character.status, Status::Unhurt | Status::Scratched | Status::Dead) {
        lines.push(TextLine::new(
            Tone::Warning,
            lang.prospects(&character_sheet.patient, character_sheet.now).join("; "),
        ));
    }
    // No-break spaces keep a name and its value on one row.
    let pair = |key: &str, value| {
        format!("{} {}", narrator.trait_name(key), lang.value(value)).replace(' ', "\u{a0}")
    };
    let traits: Vec<_> =
        character.sheet.traits.iter().map(|(key, value)| pair(key, *value)).collect();
    let derived: Vec<_> = character_sheet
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
            character
                .effects
                .iter()
                .map(|effect| lang.effect(effect, Some(character_sheet.now)))
                .collect(),
        ),
    ];
    for (title, texts) in
        sections.into_iter().filter(|(_, texts)| texts.iter().any(|text| !text.is_empty()))
    {
        lines.push(heading(say!(lang, title)));
        lines.extend(texts.into_iter().map(|text| TextLine::new(Tone::Plain, text)));
    }
    Page::new(&*character.name, lines)
}

pub(super) fn recap(parts: Vec<RecapPart>) -> Vec<TextLine> {
    let line = |part| match part {
        RecapPart::Title(text) | RecapPart::Heading(text) | RecapPart::Subheading(text) => {
            heading(text)
        }
        RecapPart::Paragraph(text) | RecapPart::Item(text) => TextLine::new(Tone::Plain, text),
        RecapPart::Quote(text) => TextLine::new(Tone::Note, text),
    };
    parts.into_iter().map(line).collect()
}

impl GameScreen {
    pub(super) fn help(&mut self, preferences: &Preferences) {
        let lang = self.lang();
        let mut lines = keys(&preferences.keys, self.scope(), self.can_correct(), lang);
        lines.extend(self.whereabouts());
        if !self.is_for_players() {
            lines.push(heading(say!(lang, "page-house-rules")));
            let rules = self.panes.scene.house_rules.iter();
            lines.extend(rules.map(|rule| TextLine::new(Tone::Plain, lang.house_rule(rule))));
        }
        if self.scope() == KeyScope::Live {
            lines.extend(help::all_commands(self.panes.narrator));
        }
        self.mode = Mode::Page(Page::new(say!(lang, "page-help"), lines));
    }

    /// Opens the selected entry, with all its arithmetic, or the selected schedule or sheet.
    pub(super) fn open(&mut self) {
        let page = match self.panes.focus {
            Pane::Log => self.entry_page(),
            Pane::Timeline => self.schedule_page(),
            Pane::Initiative => self
                .panes
                .character_sheet()
                .map(|character_sheet| sheet(&character_sheet, self.lang())),
        };
        self.mode = page.map_or(Mode::Browse, Mode::Page);
    }

    fn schedule_page(&self) -> Option<Page> {
        let narrator = self.panes.narrator;
        let present = self.panes.present();
        let row = self.panes.timeline.row(self.panes.lane);
        let lines = narrator.schedule(row.first()?, &present);
        Some(Page::new(narrator.row_name(row, present.now), lines))
    }

    fn entry_page(&self) -> Option<Page> {
        let (index, lines) = self.panes.log(&self.session).next()?;
        let mut lines = lines.to_vec();
        if self.is_for_players() {
            return Some(Page::new("", lines));
        }
        let summary = self.session.story()[index];
        let entry = summary.id().entry;
        if summary.is_corrected
            && let Ok(text) = self.session.typed(entry)
        {
            lines.push(TextLine::new(Tone::Note, say!(self.lang(), "page-first-typed", text)));
        }
        for entry in self.session.amended_by(index).unwrap_or_default() {
            let text = self.session.typed(entry).unwrap_or_default();
            lines
                .push(TextLine::new(Tone::Note, say!(self.lang(), "page-amended-by", entry, text)));
        }
        let text = self.session.text_of(index).unwrap_or_default();
        Some(Page::new(format!("{entry}. {text}"), lines))
    }
}
