//! Pages of text that lie over the panes: help, an entry, a schedule, a recap.

use std::cell::Cell;

use super::sheet::sheet;
use crate::{
    app::{GameScreen, KeyScope, Keymap, Mode, Movement, Pane, Preferences},
    command::help,
    narrate::{Lang, RecapPart, TextLine, Tone, say},
};

#[derive(Debug, PartialEq)]
pub enum PagePart {
    Line(TextLine),
    /// Names with their values, in as many columns as fit.
    Grid(Vec<(String, String)>),
}

#[derive(Debug, Default, PartialEq)]
pub struct Page {
    pub title: String,
    pub parts: Vec<PagePart>,
    pub scroll: usize,
    /// How far it can scroll, which only the drawing knows.
    pub reach: Cell<usize>,
}

impl Page {
    pub fn new(title: impl Into<String>, lines: Vec<TextLine>) -> Self {
        let parts = lines.into_iter().map(PagePart::Line).collect();
        Self { title: title.into(), parts, ..Self::default() }
    }

    pub(in crate::app) fn scroll(&mut self, movement: Movement) {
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

pub(in crate::app) fn recap(parts: Vec<RecapPart>) -> Vec<TextLine> {
    let line = |part| match part {
        RecapPart::Title(text) | RecapPart::Heading(text) | RecapPart::Subheading(text) => {
            heading(text)
        }
        RecapPart::Paragraph(text) | RecapPart::Item(text) => TextLine::new(Tone::Plain, text),
        RecapPart::Quote(text) | RecapPart::Spoiler(text, _) => TextLine::new(Tone::Note, text),
    };
    parts.into_iter().map(line).collect()
}

impl GameScreen {
    pub(in crate::app) fn help(&mut self, preferences: &Preferences) {
        let lang = self.lang();
        let mut lines = keys(&preferences.keys, self.scope(), self.can_correct(), lang);
        lines.extend(self.whereabouts());
        if !self.is_for_players() {
            lines.push(heading(say!(lang, "page-house-rules")));
            let rules = self.panes.scene.house_rules.iter();
            lines.extend(rules.map(|rule| TextLine::new(Tone::Plain, lang.house_rule(rule))));
        }
        if self.scope() == KeyScope::Live
            && let Some(session) = self.view().unfiltered()
        {
            lines.extend(self.panes.narrator.tables(session.game()));
            lines.extend(help::all_commands(self.panes.narrator));
        }
        self.mode = Mode::Page(Page::new(say!(lang, "page-help"), lines));
    }

    /// Opens the selected entry, with all its arithmetic, or the selected schedule or sheet.
    pub(in crate::app) fn open(&mut self) {
        let page = match self.panes.focus {
            Pane::Log => self.entry_page(),
            Pane::Timeline => self.schedule_page(),
            Pane::Initiative | Pane::Field => self
                .panes
                .character_sheet(self.view())
                .map(|character_sheet| sheet(&character_sheet, self.lang())),
        };
        self.mode = page.map_or(Mode::Browse, Mode::Page);
    }

    /// Brings its page up to date, and lets go of it once it is done.
    pub(in crate::app) fn show_simulation(&mut self) {
        let (Some(simulation), Mode::Page(page)) = (&self.simulation, &mut self.mode) else {
            return;
        };
        // Asked first, so that no fight can end between the last look and this answer.
        let is_done = simulation.is_done();
        page.parts =
            self.panes.narrator.simulation(simulation).into_iter().map(PagePart::Line).collect();
        let lang = self.panes.narrator.lang;
        if is_done {
            page.title = say!(lang, "page-simulation");
            self.simulation = None;
        } else {
            page.title = say!(lang, "page-simulation-running");
        }
    }

    fn schedule_page(&self) -> Option<Page> {
        let narrator = self.panes.narrator;
        let present = self.panes.present();
        let row = self.panes.timeline.row(self.panes.lane);
        let lines = narrator.schedule(row.first()?, &present);
        Some(Page::new(narrator.row_name(row, present.now), lines))
    }

    fn entry_page(&self) -> Option<Page> {
        let (index, told) = self.panes.log(self.view()).next()?;
        let mut lines = told.lines.clone();
        let Some(session) = self.view().unfiltered() else { return Some(Page::new("", lines)) };
        let summary = session.story()[index];
        let entry = summary.id().entry;
        if summary.is_corrected
            && let Ok(text) = session.typed(entry)
        {
            lines.push(TextLine::new(Tone::Note, say!(self.lang(), "page-first-typed", text)));
        }
        for entry in session.amended_by(index).unwrap_or_default() {
            let text = session.typed(entry).unwrap_or_default();
            lines
                .push(TextLine::new(Tone::Note, say!(self.lang(), "page-amended-by", entry, text)));
        }
        let text = session.text_of(index).unwrap_or_default();
        Some(Page::new(format!("{entry}. {text}"), lines))
    }
}
