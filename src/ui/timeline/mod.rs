//! The timeline as an infirmary: a row for each patient, job and deadline, on a dated axis. With
//! only a row or two, as in a fight, it tells what is urgent in words.

mod axis;
mod bar;

use std::rc::Rc;

use axis::{Axis, Labels};
use bar::{LIKELY, LaneBar, NEEDS_A_ROLL, TREATED};
pub use bar::{status_glyph, status_style};
use ratatui::{
    buffer::Buffer,
    layout::{
        Constraint::{Fill, Length},
        Layout, Margin, Rect,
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
    app::{Pane, Panes, Zoom},
    narrate::{Narrator, Present, say},
    rules::Status,
    view::{Lane, LaneKind, Patient, Timeline},
};

/// The most rows inside the border that are used for words alone.
const BRIEF: u16 = 2;

#[derive(PartialEq)]
pub struct TimelinePane<'a> {
    timeline: Rc<Timeline>,
    present: Present,
    zoom: Zoom,
    /// The row under the cursor.
    cursor: usize,
    is_focused: bool,
    narrator: Narrator,
    theme: &'a Theme,
}

impl Widget for &TimelinePane<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let TimelinePane { is_focused, theme, .. } = *self;
        let lang = self.narrator.lang;
        let count = self.timeline.row_count();
        let mut border = Border::new(area, &say!(lang, "pane-timeline"), is_focused, theme);
        let inner = border.inner();
        if count == 0 {
            border.render(buffer);
            return Remark { text: &say!(lang, "empty-timeline"), theme }.render(inner, buffer);
        }
        if inner.height <= BRIEF {
            border.render(buffer);
            return self.urgent(inner.inner(Margin::new(1, 0)), buffer);
        }
        let stock = lang.herb_stock(&self.timeline.herbs);
        let fitness =
            self.timeline.fitness().map(|fitness| lang.fitness(fitness, self.present.now));
        let kept = fitness.as_deref().map_or(0, width) + 3;
        let fitting = (1..=stock.len()).rev().map(|count| stock[..count].join(" · "));
        let room = border.room_on_top().saturating_sub(kept + 2).max(border.room_on_top() / 2);
        let stock = fitting.into_iter().find(|stock| width(stock) <= room);
        for (label, style) in [(stock, theme.good), (fitness, theme.note)] {
            if let Some(label) = label {
                border = border.label_top(&label, style);
            }
        }
        // The first row is the axis.
        let window = in_view(self.cursor, count, usize::from(inner.height) - 1);
        border.label_part(window.clone(), count).legend(|edge| self.legend(edge)).render(buffer);
        self.rows(window, inner, buffer);
    }
}

/// The columns of names, the line of now, pictures and words. They depend on nothing but the width.
fn columns(area: Rect) -> [Rect; 4] {
    let names = (area.width * 2 / 13).clamp(9, 22);
    let words = (area.width * 13 / 40).clamp(14, 58);
    area.layout(&Layout::horizontal([Length(names), Length(1), Fill(1), Length(words)]))
}

impl<'t> TimelinePane<'t> {
    pub fn new(panes: &Panes, theme: &'t Theme) -> Self {
        Self {
            timeline: Rc::clone(&panes.timeline),
            present: panes.present(),
            zoom: panes.zoom,
            cursor: panes.lane,
            is_focused: panes.focus == Pane::Timeline,
            narrator: panes.narrator,
            theme,
        }
    }

    /// As many urgent things as fit, each whole unless it is alone on its row.
    fn urgent(&self, area: Rect, buffer: &mut Buffer) {
        let theme = self.theme;
        let rows = (0..self.timeline.row_count()).map(|index| self.timeline.row(index));
        let mut urgent = rows
            .filter_map(|row| Some((self.narrator.urgent(row, self.present.now)?, &row[0])))
            .peekable();
        if urgent.peek().is_none() {
            let text = say!(self.narrator.lang, "nothing-urgent");
            return Remark { text: &text, theme }.render(area.outer(Margin::new(1, 0)), buffer);
        }
        for area in area.rows() {
            let mut row = RowBuilder::new(area.width);
            while let Some((text, lane)) = urgent.next_if(|(text, _)| {
                width(text) <= row.room() || row.room() == usize::from(area.width)
            }) {
                row.push(
                    text,
                    if lane.patient().is_some() { self.style_of(lane) } else { theme.note },
                );
                row.gap(3);
            }
            row.render(area, buffer);
        }
    }

    /// A player character who will die stands out, unless they are in good hands for now.
    fn style_of(&self, lane: &Lane) -> Style {
        match lane.patient() {
            Some(patient) if lane.pc && patient.next_treatment().is_some() => self.theme.warning,
            Some(patient) if lane.pc && patient.dies().is_some() => self.theme.dying,
            Some(_) | None => Style::new(),
        }
    }

    fn rows(&self, window: std::ops::Range<usize>, area: Rect, buffer: &mut Buffer) {
        let TimelinePane { ref present, narrator, theme, .. } = *self;
        let [names, line, pictures, words] = columns(area);
        let axis = Axis::new(present, self.zoom, pictures.width.into());
        let row_of = |column: Rect, y| Rect { y, height: 1, ..column };
        let mut now = RowBuilder::new(names.width + line.width);
        now.push_right(say!(narrator.lang, "timeline-now"), theme.heading);
        now.render(row_of(names.union(line), area.y), buffer);
        Labels { axis: &axis, present, lang: narrator.lang, theme }
            .render(row_of(pictures.union(words), area.y), buffer);

        for (index, y) in window.zip(area.y + 1..) {
            let row = self.timeline.row(index);
            let lane = &row[0];
            self.name(row, index, names.width.into()).render(row_of(names, y), buffer);
            if line.width > 0 {
                buffer[(line.x, y)].set_symbol("┃").set_style(theme.heading);
            }
            let caption = narrator.caption(lane).unwrap_or_default();
            LaneBar { lane, caption, axis: &axis, theme }.render(row_of(pictures, y), buffer);
            self.words(lane, words.width).render(row_of(words, y), buffer);
        }
    }

    fn name(&self, lanes: &[Lane], index: usize, room: usize) -> RowBuilder<'_> {
        let is_selected = self.is_focused && index == self.cursor;
        let style = match &lanes[0] {
            _ if is_selected => self.theme.selected,
            Lane { kind: LaneKind::Reminder { .. }, .. } => self.theme.faint,
            Lane { pc: true, .. } => self.theme.player,
            Lane { .. } => Style::new(),
        };
        let mut row = RowBuilder::new(room);
        row.push(if is_selected { "›" } else { " " }, Style::new());
        row.push(shorten(&self.narrator.row_name(lanes, self.present.now), row.room()), style);
        row
    }

    /// The first fact always shows, and the others for as long as they fit whole.
    fn words(&self, lane: &Lane, room: u16) -> RowBuilder<'_> {
        let mut facts = self.narrator.lane_in_brief(lane, &self.present).into_iter();
        let mut row = RowBuilder::new(room);
        row.gap(1);
        row.push(facts.next().unwrap_or_default(), self.style_of(lane));
        for fact in facts {
            if width(&fact) + 2 > row.room() {
                break;
            }
            row.push(format!(", {fact}"), self.theme.faint);
        }
        row
    }

    /// Explains the glyphs that are in use, as far as there is room.
    fn legend(&self, edge: &mut RowBuilder) {
        let theme = self.theme;
        let lang = self.narrator.lang;
        let lanes = &self.timeline.lanes;
        let any = |has: &dyn Fn(&Patient) -> bool| lanes.iter().filter_map(Lane::patient).any(has);
        let mut explain = |glyph: &str, style, name: String| {
            if width(&name) + 4 <= edge.room() {
                edge.push(format!(" {glyph}"), style);
                edge.push(format!(" {name} "), theme.faint);
            }
        };
        if any(&|patient| patient.outlook.treated_until.is_some()) {
            explain(TREATED, theme.good, say!(lang, "under-treatment"));
        }
        if any(&|patient| patient.next_treatment().is_some()) {
            explain(NEEDS_A_ROLL, theme.warning, say!(lang, "legend-roll"));
        }
        for (status, name) in [
            (Status::Wounded, lang.status(Status::Wounded)),
            (Status::Severe, lang.status(Status::Severe)),
            (Status::Incapacitated, say!(lang, "legend-down")),
            (Status::Unconscious, lang.status(Status::Unconscious)),
            (Status::Dying, lang.status(Status::Dying)),
            (Status::Dead, lang.status(Status::Dead)),
        ] {
            if any(&|patient| {
                patient.status == status || patient.prognosis.reaches(status).is_some()
            }) {
                explain(status_glyph(status), status_style(theme, status), name);
            }
        }
        if any(&|patient| patient.outlook.likely_whole.is_some())
            || lanes.iter().any(|lane| matches!(lane.kind, LaneKind::Job(_)))
        {
            explain(LIKELY, theme.good, say!(lang, "legend-likely"));
        }
    }
}
