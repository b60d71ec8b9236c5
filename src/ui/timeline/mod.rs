//! The timeline as a picture: a row for each patient, job and deadline, with the past to the left
//! of now and the forecast to the right.

mod axis;
mod bar;

use std::rc::Rc;

use axis::{Axis, Ticks};
use bar::{LaneBar, status_glyph, status_style};
use ratatui::{
    buffer::Buffer,
    layout::{
        Constraint::{Fill, Length},
        Layout, Rect,
    },
    style::Style,
    widgets::Widget,
};

use super::{
    Theme,
    border::{Border, in_view},
    page::Remark,
    row::RowBuilder,
    text::{shorten, width},
};
use crate::{
    app::{Pane, Panes, SCALES},
    narrate::{Narrator, say},
    rules::{Moment, Status, TimeSpan},
    view::{Lane, LaneKind, Timeline},
};

#[derive(PartialEq)]
pub struct TimelinePane<'a> {
    timeline: Rc<Timeline>,
    now: Moment,
    scale: TimeSpan,
    /// The lane under the cursor.
    cursor: usize,
    is_focused: bool,
    narrator: Narrator,
    theme: &'a Theme,
}

/// A lane that is in view, with its words.
struct ShownLane<'a> {
    lane: &'a Lane,
    is_selected: bool,
    name: String,
    facts: Vec<String>,
}

impl Widget for &TimelinePane<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let TimelinePane { now, is_focused, theme, .. } = *self;
        let lang = self.narrator.lang;
        let lanes = &self.timeline.lanes;
        let mut border = Border::new(area, &say!(lang, "pane-timeline"), is_focused, theme);
        let inner = border.inner();
        if lanes.is_empty() {
            border.render(buffer);
            return Remark { text: &say!(lang, "empty-timeline"), theme }.render(inner, buffer);
        }
        if let Some(fitness) = self.timeline.fitness() {
            border = border.label_top(&lang.fitness(fitness, now), theme.note);
        }
        // The first row is the axis.
        let window = in_view(self.cursor, lanes.len(), usize::from(inner.height).saturating_sub(1));
        border
            .label_part(window.clone(), lanes.len())
            .legend(|edge| self.legend(edge))
            .render(buffer);
        let show = |index: usize| {
            let (name, facts) = self.narrator.lane(&lanes[index], now);
            ShownLane {
                lane: &lanes[index],
                is_selected: is_focused && index == self.cursor,
                name,
                facts,
            }
        };
        let shown: Vec<_> = window.map(show).collect();
        if !inner.is_empty() {
            self.lanes(&shown, inner, buffer);
        }
    }
}

/// The columns of names, pictures and words.
fn columns(shown: &[ShownLane], area: Rect) -> [Rect; 3] {
    let room = usize::from(area.width);
    let longest = shown.iter().map(|lane| width(&lane.name)).max().unwrap_or(0);
    let names = (longest.min((room / 7).max(8)) + 2).min(room);
    let facts = if room > 110 { 4 } else { 2 };
    let width_of_words =
        |lane: &ShownLane| lane.facts.iter().take(facts).map(|fact| width(fact) + 2).sum();
    let percent = if room < 60 { 58 } else { 50 };
    let words = shown.iter().map(width_of_words).max().unwrap_or(0).min(room * percent / 100);
    let words = words.min(room - names);
    area.layout(&Layout::horizontal([Length(names as u16), Fill(1), Length(words as u16)]))
}

impl<'t> TimelinePane<'t> {
    pub fn new(panes: &Panes, theme: &'t Theme) -> Self {
        Self {
            timeline: Rc::clone(&panes.timeline),
            now: panes.scene.now,
            scale: SCALES[panes.scale()],
            cursor: panes.lane,
            is_focused: panes.focus == Pane::Timeline,
            narrator: panes.narrator,
            theme,
        }
    }

    fn lanes(&self, shown: &[ShownLane], area: Rect, buffer: &mut Buffer) {
        let theme = self.theme;
        let [names, pictures, words] = columns(shown, area);
        let axis = Axis::new(self.now, self.scale, pictures.width.into());
        let row_of = |column: Rect, y| Rect { y, height: 1, ..column };
        Ticks { axis, lang: self.narrator.lang, theme }
            .render(row_of(pictures.union(words), area.y), buffer);

        // A tall pane leaves a row between lanes.
        let height = usize::from(area.height) - 1;
        let pitch = if height >= 2 * self.timeline.lanes.len() && height > 8 { 2 } else { 1 };
        let rows = (shown.len() * pitch).saturating_sub(pitch - 1);
        for (row, y) in (area.y + 1..area.bottom()).enumerate().take(rows) {
            if pictures.width > 0 {
                buffer[(pictures.x + axis.past as u16, y)].set_symbol("┃").set_style(theme.heading);
            }
            if row % pitch == 0 {
                let shown = &shown[row / pitch];
                let caption = self.narrator.caption(shown.lane).unwrap_or_default();
                self.name(shown, names.width.into()).render(row_of(names, y), buffer);
                LaneBar { lane: shown.lane, caption, axis, theme }
                    .render(row_of(pictures, y), buffer);
                self.words(shown, words.width).render(row_of(words, y), buffer);
            }
        }
    }

    fn name(&self, shown: &ShownLane, room: usize) -> RowBuilder<'_> {
        let style = if shown.is_selected {
            self.theme.selected
        } else if shown.lane.pc {
            self.theme.player
        } else {
            Style::new()
        };
        let mut row = RowBuilder::new(room.saturating_sub(1));
        row.push(if shown.is_selected { "›" } else { " " }, Style::new());
        row.push(shorten(&shown.name, row.room()), style);
        row
    }

    /// The first fact always shows, and each other one if all of it fits.
    fn words<'a>(&self, shown: &'a ShownLane, room: u16) -> RowBuilder<'a> {
        let is_grave =
            shown.lane.pc && shown.lane.patient().is_some_and(|patient| patient.dies().is_some());
        let mut row = RowBuilder::new(room);
        row.gap(1);
        for (index, fact) in shown.facts.iter().enumerate() {
            if index == 0 {
                row.push(fact, if is_grave { self.theme.dying } else { Style::new() });
            } else if width(fact) + 2 <= row.room() {
                row.push(format!("; {fact}"), self.theme.faint);
            }
        }
        row
    }

    /// Explains the glyphs that are in use, as far as there is room.
    fn legend(&self, edge: &mut RowBuilder) {
        let theme = self.theme;
        let lang = self.narrator.lang;
        let lanes = &self.timeline.lanes;
        let patients = || lanes.iter().filter_map(Lane::patient);
        let mut explain = |glyph: &str, style, name: String| {
            if width(&name) + 4 <= edge.room() {
                edge.push(format!(" {glyph}"), style);
                edge.push(format!(" {name} "), theme.faint);
            }
        };
        for status in [
            Status::Wounded,
            Status::Severe,
            Status::Incapacitated,
            Status::Unconscious,
            Status::Dying,
            Status::Dead,
        ] {
            if patients().any(|patient| {
                patient.status == status || patient.prognosis.reaches(status).is_some()
            }) {
                explain(status_glyph(status), status_style(theme, status), lang.status(status));
            }
        }
        if patients().any(|patient| patient.outlook.likely_whole.is_some())
            || lanes.iter().any(|lane| matches!(lane.kind, LaneKind::Job(_)))
        {
            explain("~", theme.good, say!(lang, "legend-likely"));
        }
        if patients().any(|patient| patient.outlook.treated_until.is_some()) {
            explain("+", theme.good, say!(lang, "under-treatment"));
        }
    }
}
