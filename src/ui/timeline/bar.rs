//! One lane as a picture, a cell at a time.

use ratatui::{
    buffer::Buffer,
    layout::Rect,
    style::{Modifier, Style},
    widgets::Widget,
};

use super::axis::Axis;
use crate::{
    rules::{Cause, JobOutlook, Moment, Status},
    ui::{Theme, row::RowBuilder, text::width},
    view::{Lane, LaneKind, Patient},
};

pub fn status_glyph(status: Status) -> &'static str {
    match status {
        Status::Unhurt | Status::Scratched => " ",
        Status::Wounded => "░",
        Status::Severe => "▒",
        Status::Incapacitated | Status::Unconscious => "▓",
        Status::Dying => "█",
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
    pub axis: Axis,
    pub theme: &'a Theme,
}

impl Widget for LaneBar<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let mut pen = Pen { area, buffer, axis: self.axis, theme: self.theme };
        match &self.lane.kind {
            LaneKind::Patient(patient) => pen.patient(patient),
            LaneKind::Job(job) => pen.job(job),
            LaneKind::Effect { ends, .. } => pen.deadline(*ends, ["─", "│"], self.caption),
            LaneKind::Reminder { due, .. } => pen.deadline(*due, ["·", "!"], self.caption),
        }
    }
}

struct Pen<'a> {
    area: Rect,
    buffer: &'a mut Buffer,
    axis: Axis,
    theme: &'a Theme,
}

impl Pen<'_> {
    /// The past is dimmed, and what is off the axis is left out.
    fn paint(&mut self, column: i64, glyph: &str, mut style: Style) {
        if !(-self.axis.past..self.axis.future).contains(&column) {
            return;
        }
        if column < 0 {
            style = style.remove_modifier(Modifier::BOLD).add_modifier(Modifier::DIM);
        }
        let x = self.area.x + self.axis.offset(column) as u16;
        self.buffer[(x, self.area.y)].set_symbol(glyph).set_style(style);
    }

    fn paint_between(&mut self, from: Moment, to: Moment, glyph: &str, style: Style) {
        let axis = self.axis;
        for column in axis.column(from).max(-axis.past)..=axis.column(to).min(axis.future) {
            self.paint(column, glyph, style);
        }
    }

    fn job(&mut self, job: &JobOutlook) {
        let (soon, late) = job.likely.map_or((job.next, job.next), |(_, soon, late)| (soon, late));
        self.paint_between(job.began, soon, "═", self.theme.job);
        self.paint_between(soon, late, "~", self.theme.good);
    }

    fn deadline(&mut self, at: Moment, [trail, mark]: [&str; 2], caption: &str) {
        let axis = self.axis;
        let column = axis.column(at).min(axis.future - 1);
        for before in 0..column {
            self.paint(before, trail, self.theme.faint);
        }
        self.paint(column, if axis.column(at) > column { ">" } else { mark }, self.theme.note);

        // The words go after the mark if they fit there, or else on whichever side is longer.
        let after = usize::from(self.area.width).saturating_sub(axis.offset(column + 2));
        let before = (column - 1).max(0) as usize;
        let (start, room, text) = if after >= width(caption).min(before) {
            (axis.offset(column + 2), after, caption.to_owned())
        } else {
            let room = (width(caption) + 1).min(before);
            (axis.offset(0) + before - room, room, format!(" {caption}"))
        };
        let mut row = RowBuilder::new(room);
        row.push(text, self.theme.note);
        let area = Rect { x: self.area.x + start as u16, width: room as u16, ..self.area };
        row.render(area, self.buffer);
    }

    /// Each cell shows the worst of its stretch of time, so three hours of dying still show among weeks.
    fn patient(&mut self, patient: &Patient) {
        let axis = self.axis;
        let foreseen = &patient.prognosis.changes;
        let mut changes = patient.past.clone();
        changes.extend(foreseen.iter().map(|change| (change.at, change.status)));
        let likely =
            patient.outlook.likely_whole.map(|(soon, late)| (axis.column(soon), axis.column(late)));
        let mut next = changes.partition_point(|&(at, _)| at < axis.moment(-axis.past));
        let mut status = changes[..next].last().map_or(Status::Unhurt, |&(_, status)| status);
        for column in -axis.past..axis.future {
            let mut worst = status;
            while let Some(&(at, new)) = changes.get(next)
                && at < axis.moment(column + 1)
            {
                // A death to come gets a cell of its own, after the dying.
                let fills_the_cell = at <= axis.moment(column)
                    || patient.status == Status::Dead && new == Status::Dead;
                worst = if fills_the_cell { new } else { worst.max(new.min(Status::Dying)) };
                status = new;
                next += 1;
            }
            match likely {
                Some((_, late)) if column > late => return,
                Some((soon, _)) if column >= soon.max(0) => {
                    self.paint(column, "~", self.theme.good);
                }
                _ => self.paint(column, status_glyph(worst), status_style(self.theme, worst)),
            }
            if worst == Status::Dead {
                return;
            }
            let mut cures = foreseen.iter().filter(|change| change.cause == Cause::Treated);
            if cures.any(|cure| axis.column(cure.at) == column) {
                self.paint(column, "+", self.theme.good);
            }
        }
    }
}
