//! One lane as a picture, a cell at a time.

use ratatui::{buffer::Buffer, layout::Rect, style::Style, widgets::Widget};

use super::axis::Axis;
use crate::{
    narrate::prognosis::tone_of,
    rules::{JobOutlook, Moment, Status},
    simulate::prognosis::Chances,
    ui::{Theme, row::RowBuilder, text::width},
    view::{Lane, LaneKind, Patient},
};

pub const TREATED: &str = "+";
pub const NEEDS_A_ROLL: &str = "◆";
pub const LIKELY: &str = "~";
const WHOLE: &str = "✓";
/// Stands before a mark that lies beyond the axis.
const FURTHER: &str = "…";
const LASTING: &str = "┄";
/// Under care: the survivors are seldom fit by then, often, and mostly.
pub const MENDING: [&str; 3] = ["░", "▒", "▓"];

pub fn status_glyph(status: Status) -> &'static str {
    match status {
        Status::Unhurt | Status::Scratched => " ",
        Status::Wounded => "·",
        Status::Severe => "─",
        Status::Incapacitated | Status::Unconscious => "═",
        Status::Dying => "■",
        Status::Dead => "X",
    }
}

/// A death is marked as brightly as the dying before it.
pub fn status_style(theme: &Theme, status: Status) -> Style {
    theme.status(status.min(Status::Dying))
}

pub struct LaneBar<'a> {
    pub lane: &'a Lane,
    /// Written beside a deadline's mark.
    pub caption: &'a str,
    /// Those of a patient who is under care, once they are known.
    pub chances: Option<&'a Chances>,
    pub axis: &'a Axis,
    pub theme: &'a Theme,
}

impl Widget for LaneBar<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let mut pen = Pen { area, buffer, axis: self.axis, theme: self.theme };
        match &self.lane.kind {
            LaneKind::Patient(patient)
                if patient.is_cared_for
                    && self.chances.is_none_or(|chances| chances.lives() > 0.0) =>
            {
                pen.nursed(patient, self.chances);
            }
            LaneKind::Patient(patient) => pen.patient(patient),
            LaneKind::Job(job) => pen.job(job),
            LaneKind::Countdown(countdown) => pen.countdown(countdown.likely),
            LaneKind::Effect { ends, .. } => pen.deadline(*ends, [LASTING, "│"], self.caption),
            LaneKind::Limb { .. } => pen.deadline(Moment(i64::MAX), [LASTING; 2], self.caption),
            LaneKind::Shortage(shortage) => pen.deadline(shortage.at, [LASTING, "!"], ""),
            LaneKind::Reminder { due, .. } => pen.deadline(*due, [" ", "!"], self.caption),
        }
    }
}

struct Pen<'a> {
    area: Rect,
    buffer: &'a mut Buffer,
    axis: &'a Axis,
    theme: &'a Theme,
}

impl Pen<'_> {
    fn paint(&mut self, column: usize, glyph: &str, style: Style) {
        if column < self.axis.width {
            let cell = &mut self.buffer[(self.area.x + column as u16, self.area.y)];
            cell.reset();
            cell.set_symbol(glyph).set_style(self.theme.text.patch(style));
        }
    }

    fn last_column(&self) -> usize {
        self.axis.width.saturating_sub(1)
    }

    fn column(&self, at: Moment) -> usize {
        self.axis.column(at).unwrap_or(self.last_column())
    }

    /// A mark never slides off the edge. Returns its column.
    fn mark(&mut self, at: Moment, least: usize, glyph: &str, style: Style) -> usize {
        let column = self.column(at).max(least).min(self.last_column());
        if self.axis.column(at).is_none() {
            self.paint(column.saturating_sub(1), FURTHER, self.theme.faint);
        }
        self.paint(column, glyph, style);
        column
    }

    fn job(&mut self, job: &JobOutlook) {
        let (soon, late) = job.likely.map_or((job.next, job.next), |(_, soon, late)| (soon, late));
        for column in 0..=self.column(late) {
            if column < self.column(soon) {
                self.paint(column, "›", self.theme.job);
            } else {
                self.paint(column, LIKELY, self.theme.good);
            }
        }
    }

    fn countdown(&mut self, (soon, late): (Moment, Moment)) {
        self.deadline(late, [LASTING, "│"], "");
        for column in self.column(soon)..self.column(late) {
            self.paint(column, LIKELY, self.theme.note);
        }
    }

    fn deadline(&mut self, at: Moment, [trail, mark]: [&str; 2], caption: &str) {
        for column in 0..self.column(at) {
            self.paint(column, trail, self.theme.faint);
        }
        let column = self.mark(at, 0, mark, self.theme.note);

        // The words go after the mark if they fit there, or else on whichever side is longer.
        let after = usize::from(self.area.width).saturating_sub(column + 2);
        let before = column.saturating_sub(2);
        let (start, room, text) = if after >= width(caption).min(before) {
            (column + 2, after, caption.to_owned())
        } else {
            let room = (width(caption) + 1).min(before);
            (before - room, room, format!(" {caption}"))
        };
        let mut row = RowBuilder::new(room);
        row.push(text, self.theme.note.remove_modifier(self.theme.faint.add_modifier));
        let area = Rect { x: self.area.x + start as u16, width: room as u16, ..self.area };
        row.render(area, self.buffer);
    }

    /// The shade is the chance of being fit, and the colour that of living.
    fn nursed(&mut self, patient: &Patient, chances: Option<&Chances>) {
        let theme = self.theme;
        let whole = chances.and_then(|chances| chances.whole_by(0.9));
        self.paint(0, status_glyph(patient.status), status_style(theme, patient.status));
        for column in 0..=whole.map_or(self.last_column(), |at| self.column(at)) {
            let (from, to) = (self.axis.moment(column), self.axis.moment(column + 1));
            if patient.outlook.treated_until.is_some_and(|until| from < until) {
                self.paint(column, TREATED, theme.good);
            } else if let Some(chances) = chances.filter(|_| column > 0) {
                let fit = chances.whole_at(to) / chances.lives();
                let shade = MENDING[usize::from(fit >= 0.1) + usize::from(fit >= 0.5)];
                self.paint(column, shade, theme.tone(tone_of(chances.lives())));
            }
        }
        if let Some(at) = patient.next_treatment() {
            self.mark(at, 1, NEEDS_A_ROLL, theme.warning);
        }
        if let Some(at) = whole {
            self.mark(at, 1, WHOLE, theme.good);
        }
    }

    /// Each cell shows the worst of its stretch of time, so three hours of dying show among weeks.
    fn patient(&mut self, patient: &Patient) {
        let theme = self.theme;
        let changes = &patient.forecast.changes;
        let dies = patient.dies();
        let whole = patient.forecast.reaches(Status::Unhurt);
        let likely = patient.outlook.likely_whole;
        let ends = dies.or(whole).or(likely.map(|(_, late)| late));
        let last = ends.map_or(self.last_column(), |at| self.column(at));
        for column in 0..=last {
            let from = self.axis.moment(column);
            let to = self.axis.moment(column + 1);
            let within = changes.iter().filter(|change| (from..to).contains(&change.at));
            let worst =
                within.map(|change| change.status).fold(patient.status_at(from), Status::max);
            let worst = worst.min(Status::Dying);
            if patient.outlook.treated_until.is_some_and(|until| from < until) {
                self.paint(column, TREATED, theme.good);
            } else if likely.is_some_and(|(soon, _)| column >= self.column(soon)) {
                self.paint(column, LIKELY, theme.good);
            } else {
                self.paint(column, status_glyph(worst), status_style(theme, worst));
            }
        }
        let mut least = 1;
        if let Some(at) = patient.next_treatment() {
            least += self.mark(at, 1, NEEDS_A_ROLL, theme.warning);
        }
        if let Some(at) = dies {
            self.mark(at, least, status_glyph(Status::Dead), theme.dying);
        } else if let Some(at) = whole {
            self.mark(at, least, WHOLE, theme.good);
        }
    }
}
