//! Pages of text that lie over the panes: an entry, a schedule, a recap.

use std::cell::Cell;

use unicode_width::UnicodeWidthStr;

use super::sheet::sheet;
use crate::{
    app::{Chart, GameScreen, KeyScope, Mode, Movement, Pane},
    narrate::{Months, RecapPart, TextLine, Tone, say},
};

#[derive(Debug, PartialEq)]
pub enum PagePart {
    Line(TextLine),
    /// Names with their values, in as many columns as fit.
    Grid(Vec<(String, String)>),
    Chart(Box<Chart>),
}

/// The least width of a grid's cell.
const LEAST_CELL: usize = 11;

impl PagePart {
    /// The cells of the screen between two of a grid's.
    pub const CELL_GAP: usize = 3;

    /// How many of a grid's cells stand in a row of this width, and the width of each.
    pub fn columns(cells: &[(String, String)], room: usize) -> (usize, usize) {
        let widest = cells.iter().map(|(name, value)| name.width() + 1 + value.width()).max();
        let widest = widest.unwrap_or(0).clamp(LEAST_CELL.min(room), room);
        ((room + Self::CELL_GAP) / (widest + Self::CELL_GAP), widest)
    }
}

/// A line of a page, or one cell of a grid.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct PagePlace {
    pub part: usize,
    pub cell: usize,
}

#[derive(Debug, Default, PartialEq)]
pub struct Page {
    pub title: String,
    pub parts: Vec<PagePart>,
    pub scroll: usize,
    /// How far it can scroll, which only the drawing knows.
    pub reach: Cell<usize>,
    /// The width that it was last drawn in.
    pub room: Cell<usize>,
    /// A page with a cursor scrolls to keep that in view.
    pub selected: Option<PagePlace>,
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

pub(in crate::app) fn recap(parts: Vec<RecapPart>) -> Vec<TextLine> {
    let line = |part| match part {
        RecapPart::Title(text)
        | RecapPart::Heading(text)
        | RecapPart::Subheading(text)
        | RecapPart::MinorHeading(text) => heading(text),
        RecapPart::Paragraph(text) | RecapPart::Item(text) => TextLine::new(Tone::Plain, text),
        RecapPart::Code(lines) => TextLine::new(Tone::Plain, lines.join("\n")),
        RecapPart::Quote(text) | RecapPart::Spoiler(text, _) => TextLine::new(Tone::Note, text),
    };
    parts.into_iter().map(line).collect()
}

impl GameScreen {
    /// Opens the selected entry, with all its arithmetic, or the selected schedule or sheet.
    pub(in crate::app) fn open(&mut self) {
        let page = match self.panes.focus {
            Pane::Log => self.entry_page(),
            Pane::Timeline => self.schedule_page(),
            Pane::Initiative | Pane::Field if self.scope() == KeyScope::Live => {
                if let Some(who) = self.panes.selected().map(|row| row.id) {
                    self.show_sheet_form(who);
                }
                None
            }
            Pane::Initiative | Pane::Field => self
                .panes
                .character_sheet(self.view())
                .map(|character_sheet| sheet(&character_sheet, self.lang()))
                .or_else(|| self.purse_page()),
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

    /// What the players get in place of a sheet.
    fn purse_page(&self) -> Option<Page> {
        let (owner, purse) = self.panes.selected_purse(self.view())?;
        let lang = self.lang();
        let facts = [lang.holdings(purse), lang.upkeeps(purse)].concat();
        let lines: Vec<_> =
            facts.into_iter().map(|fact| TextLine::new(Tone::Plain, fact)).collect();
        (!lines.is_empty()).then(|| Page::new(&**owner, lines))
    }

    fn schedule_page(&self) -> Option<Page> {
        let narrator = self.panes.narrator;
        let present = self.panes.present();
        let row = self.panes.timeline.row(self.panes.lane);
        let mut lines = vec![];
        for group in &row {
            lines.extend((row.len() > 1).then(|| heading(narrator.group_name(group, present.now))));
            let mut schedule = narrator.schedule(&group[0], &present);
            if let Some(chances) =
                self.panes.prognosis.as_ref().and_then(|all| all.of(group[0].who?))
            {
                schedule.splice(
                    1..1,
                    narrator.lang.chances_in_brief(chances, &present, Months::InFull),
                );
            }
            // Of a crowd, each gets one line.
            schedule.truncate(if row.len() > 1 { 1 } else { usize::MAX });
            lines.extend(schedule);
        }
        (!row.is_empty()).then(|| Page::new(narrator.row_name(&row, present.now), lines))
    }

    fn entry_page(&self) -> Option<Page> {
        let (index, told) = self.panes.log(self.view()).next()?;
        let mut lines = told.lines.clone();
        let Some(session) = self.view().unfiltered() else { return Some(Page::new("", lines)) };
        let summary = session.story()[index];
        let entry = summary.id().entry;
        if let Ok(Some(author)) = session.author_of(entry) {
            let who = session.game().name(Some(author));
            lines.push(TextLine::new(Tone::Note, say!(self.lang(), "page-given-by", who)));
        }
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
