//! The timeline as an infirmary: a row for each patient, job and deadline, on a dated axis. With
//! only a row, as in a fight, it tells what is urgent in words.

mod axis;
mod bar;
mod chart;

use std::rc::Rc;

use axis::{Axis, Labels};
pub use bar::status_style;
use bar::{LIKELY, LaneBar, MENDING, NEEDS_A_ROLL, TREATED, status_glyph};
pub use chart::{ChartRow, chart_rows};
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
    app::{Pane, Panes, Zoom},
    narrate::{Months, Narrator, Present, name_list, prognosis::tone_of, say},
    rules::Status,
    simulate::prognosis::{Chances, Prognosis},
    view::{Lane, LaneKind, Patient, Timeline},
};

/// In fewer rows than this it has no border, and is one row of words.
const LEAST_WITH_PICTURES: u16 = 4;

#[derive(PartialEq)]
pub struct TimelinePane<'a> {
    timeline: Rc<Timeline>,
    prognosis: Option<Rc<Prognosis>>,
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
        if area.height < LEAST_WITH_PICTURES {
            return self.urgent(Rect { height: area.height.min(1), ..area }, buffer);
        }
        let mut border = Border::new(area, &say!(lang, "pane-timeline"), is_focused, theme);
        let inner = border.inner();
        if count == 0 {
            border.render(buffer);
            return Remark { text: &say!(lang, "empty-timeline"), theme }.render(inner, buffer);
        }
        let stock = lang.herb_stock(&self.timeline.herbs);
        let fitness =
            self.timeline.fitness().map(|fitness| lang.fitness(fitness, self.present.now));
        let healers =
            self.prognosis.as_ref().map(|all| &all.healers).filter(|names| !names.is_empty());
        let fitness =
            fitness.or_else(|| Some(say!(lang, "timeline-healers", names = name_list(healers?))));
        let kept = fitness.as_deref().map_or(0, width) + 3;
        let first = |count: usize| {
            let more = if count < stock.len() { " · …" } else { "" };
            say!(lang, "timeline-herbs", herbs = stock[..count].join(" · ") + more)
        };
        let fitting = (1..=stock.len()).rev().map(first);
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
    let words = (area.width * 2 / 5).clamp(14, 62);
    area.layout(&Layout::horizontal([Length(names), Length(1), Fill(1), Length(words)]))
}

impl<'t> TimelinePane<'t> {
    pub fn new(panes: &Panes, theme: &'t Theme) -> Self {
        Self {
            timeline: Rc::clone(&panes.timeline),
            prognosis: panes.prognosis.clone(),
            present: panes.present(),
            zoom: panes.zoom,
            cursor: panes.lane,
            is_focused: panes.focus == Pane::Timeline,
            narrator: panes.narrator,
            theme,
        }
    }

    /// As many urgent things as fit whole in one row, or else the start of the first.
    fn urgent(&self, area: Rect, buffer: &mut Buffer) {
        let Self { theme, narrator, .. } = *self;
        let lang = narrator.lang;
        let mut row = RowBuilder::new(area.width);
        let title = if self.is_focused { theme.active } else { theme.heading };
        row.push(format!("  {} ", say!(lang, "pane-timeline")), title);
        row.gap(1);
        let mut is_first = true;
        for group in self.timeline.groups() {
            let Some(text) = narrator.urgent(group, self.present.now) else { continue };
            if !is_first && width(&text) > row.room() {
                break;
            }
            is_first = false;
            row.push(
                text,
                if group[0].patient().is_some() { self.style_of(&group[0]) } else { theme.note },
            );
            row.gap(3);
        }
        if is_first && self.timeline.lanes.is_empty() {
            row.push(say!(lang, "empty-timeline"), theme.faint);
        } else if is_first {
            row.push(say!(lang, "nothing-urgent"), theme.faint);
        }
        row.render(area, buffer);
    }

    fn chances(&self, lane: &Lane) -> Option<&Chances> {
        lane.patient()?;
        self.prognosis.as_ref()?.of(lane.who?)
    }

    /// A player character who will die stands out, unless they are in good hands for now.
    fn style_of(&self, lane: &Lane) -> Style {
        match lane.patient() {
            _ if let Some(chances) = self.chances(lane) => {
                self.theme.tone(tone_of(chances.lives()))
            }
            Some(patient) if patient.is_cared_for && !patient.is_slipping_away() => Style::new(),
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
            let lane = &row[0][0];
            self.name(&row, index, names.width.into()).render(row_of(names, y), buffer);
            if line.width > 0 {
                buffer[(line.x, y)].set_symbol("┃").set_style(theme.heading);
            }
            let caption = narrator.caption(lane).unwrap_or_default();
            LaneBar { lane, caption, chances: self.chances(lane), axis: &axis, theme }
                .render(row_of(pictures, y), buffer);
            let whose = (row.len() > 1).then(|| narrator.group_name(row[0], present.now));
            self.words(lane, whose.as_deref(), words.width).render(row_of(words, y), buffer);
        }
    }

    fn name(&self, groups: &[&[Lane]], index: usize, room: usize) -> RowBuilder<'_> {
        let is_selected = self.is_focused && index == self.cursor;
        let style = match &groups[0][0] {
            _ if is_selected => self.theme.selected,
            Lane { kind: LaneKind::Reminder { .. }, .. } => self.theme.faint,
            Lane { pc: true, .. } => self.theme.player,
            Lane { .. } => Style::new(),
        };
        let mut row = RowBuilder::new(room);
        row.push(if is_selected { "›" } else { " " }, Style::new());
        row.push(shorten(&self.narrator.row_name(groups, self.present.now), row.room()), style);
        row
    }

    /// The first fact always shows, and the others for as long as they fit whole. A month is abbreviated
    /// only if the first two would not fit otherwise. `whose` is given where foes share the row.
    fn words(&self, lane: &Lane, whose: Option<&str>, room: u16) -> RowBuilder<'_> {
        let [in_full, abbreviated] = [Months::InFull, Months::Abbreviated].map(|months| {
            let mut facts = match self.chances(lane) {
                Some(chances) => {
                    self.narrator.lang.chances_in_a_row(chances, &self.present, months)
                }
                None => self.narrator.lane_in_brief(lane, &self.present, months),
            };
            if let (Some(whose), Some(first)) = (whose, facts.first_mut()) {
                *first = format!("{whose}: {first}");
            }
            facts
        });
        let fit = |facts: &[String]| {
            let counts = 1..=facts.len().min(2);
            counts.filter(|&count| width(&facts[..count].join(", ")) < room.into()).count()
        };
        let mut facts =
            if fit(&abbreviated) > fit(&in_full) { abbreviated } else { in_full }.into_iter();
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
            if width(glyph) + width(&name) + 3 <= edge.room() {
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
        if self.prognosis.is_some() {
            explain(&MENDING.concat(), theme.good, say!(lang, "legend-mending"));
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
                patient.status == status
                    || !patient.is_cared_for && patient.forecast.reaches(status).is_some()
            }) {
                explain(status_glyph(status), status_style(theme, status), name);
            }
        }
        if any(&|patient| patient.outlook.likely_whole.is_some() && !patient.is_cared_for)
            || lanes.iter().any(|lane| matches!(lane.kind, LaneKind::Job(_)))
        {
            explain(LIKELY, theme.good, say!(lang, "legend-likely"));
        }
    }
}
