//! The timeline as a picture: a row for each patient, job and deadline, with the past to the left
//! of now and the forecast to the right.

use ratatui::{
    layout::Rect,
    style::{Modifier, Style},
};

use super::{
    Theme,
    canvas::{Canvas, Strip, shorten, width, window},
};
use crate::{
    app::{Pane, Panes, SCALES},
    narrate::say,
    rules::{Cause, Moment, Status, TimeSpan},
    view::{Lane, LaneKind, Patient},
};

/// Maps columns to moments. Column 0 is the first to the right of now.
#[derive(Clone, Copy)]
struct Axis {
    now: Moment,
    tick: TimeSpan,
    /// Columns from one tick to the next.
    spacing: i64,
    past: i64,
    future: i64,
}

impl Axis {
    fn new(now: Moment, tick: TimeSpan, room: usize) -> Self {
        let past = room as i64 / 7;
        let future = (room as i64 - past - 1).max(0);
        Self { now, tick, spacing: ((future - 3) / 4).max(1), past, future }
    }

    /// The moment at a column's left edge.
    fn moment(self, column: i64) -> Moment {
        self.now + TimeSpan(self.tick.0 * column / self.spacing)
    }

    fn column(self, at: Moment) -> i64 {
        (at - self.now).0.saturating_mul(self.spacing).div_euclid(self.tick.0)
    }

    /// The cells from a column to the end of the picture.
    fn strip(self, mut picture: Strip, column: i64) -> Strip {
        picture
            .take((self.past + column + i64::from(column >= 0)).clamp(0, u16::MAX.into()) as usize);
        picture
    }
}

fn glyph(status: Status) -> &'static str {
    match status {
        Status::Unhurt | Status::Scratched => " ",
        Status::Wounded => "░",
        Status::Severe => "▒",
        Status::Incapacitated | Status::Unconscious => "▓",
        Status::Dying => "█",
        Status::Dead => "X",
    }
}

pub fn draw(canvas: &mut Canvas, area: Rect, stage: &Panes) {
    let (theme, narrator, lang, now) =
        (canvas.theme, stage.narrator, stage.narrator.lang, stage.scene.now);
    let (lanes, focused) = (&stage.timeline.lanes, stage.focus == Pane::Timeline);
    let (inner, mut top, mut bottom) = canvas.frame(area, &say!(lang, "pane-timeline"), focused);
    if lanes.is_empty() {
        return super::page::remark(canvas, inner, &say!(lang, "empty-timeline"));
    }
    if let Some(fitness) = stage.timeline.fitness() {
        canvas.label(&mut top, &lang.fitness(fitness, now), theme.note);
    }
    let height = usize::from(inner.height).saturating_sub(1);
    let pitch = if height >= 2 * lanes.len() && height > 8 { 2 } else { 1 };
    let first = window(stage.lane, lanes.len(), height);
    let shown: Vec<_> = lanes
        .iter()
        .enumerate()
        .skip(first)
        .take(height)
        .map(|(index, lane)| (index, lane, narrator.lane(lane, now)))
        .collect();
    if lanes.len() > height {
        canvas.label(
            &mut bottom,
            &format!("{}–{}/{}", first + 1, first + shown.len(), lanes.len()),
            theme.faint,
        );
    }
    legend(canvas, bottom, stage);

    let room = usize::from(inner.width);
    let names = shown.iter().map(|it| width(&it.2.0)).max().unwrap_or(0).min((room / 7).max(8)) + 2;
    let facts = if room > 110 { 4 } else { 2 };
    let words = shown
        .iter()
        .map(|it| it.2.1.iter().take(facts).map(|fact| width(fact) + 2).sum())
        .max()
        .unwrap_or(0);
    let words = words.min(room * if room < 60 { 58 } else { 50 } / 100);
    let picture = room.saturating_sub(names + words);
    let axis = Axis::new(now, SCALES[stage.scale()], picture);
    let mut strips = Strip::rows(inner);
    if let Some(mut strip) = strips.next() {
        strip.take(names);
        ticks(canvas, strip, axis, stage);
    }
    for (row, mut strip) in strips.enumerate().take(shown.len() * pitch - (pitch - 1)) {
        let (mut name, picture) = (strip.take(names), strip.take(picture));
        let mut now_line = picture;
        now_line.take(axis.past as usize);
        canvas.put(&mut now_line, "┃", theme.heading);
        let Some((index, lane, (label, facts))) =
            shown.get(row / pitch).filter(|_| row % pitch == 0)
        else {
            continue;
        };
        let selected = focused && *index == stage.lane;
        canvas.put(&mut name, if selected { "›" } else { " " }, Style::new());
        let style = if selected {
            theme.selected
        } else if lane.pc {
            theme.player
        } else {
            Style::new()
        };
        canvas.put(&mut name.take(names - 2), &shorten(label, names - 2), style);
        plot(canvas, picture, axis, lane, narrator.caption(lane));
        words_of(canvas, strip, lane, facts);
    }
}

fn words_of(canvas: &mut Canvas, mut strip: Strip, lane: &Lane, facts: &[String]) {
    let grave = lane.pc && lane.patient().is_some_and(|it| it.dies().is_some());
    let style = if grave { canvas.theme.dying } else { Style::new() };
    strip.take(1);
    for (index, fact) in facts.iter().enumerate() {
        if index == 0 {
            canvas.put(&mut strip, fact, style);
        } else if width(fact) + 2 <= strip.width {
            canvas.put(&mut strip, &format!("; {fact}"), canvas.theme.faint);
        }
    }
}

fn legend(canvas: &mut Canvas, mut edge: Strip, stage: &Panes) {
    let (theme, lang) = (canvas.theme, stage.narrator.lang);
    let patients = || stage.timeline.lanes.iter().filter_map(Lane::patient);
    let occurs =
        |status| patients().any(|it| it.status == status || it.prognosis.reaches(status).is_some());
    let statuses = [
        Status::Wounded,
        Status::Severe,
        Status::Incapacitated,
        Status::Unconscious,
        Status::Dying,
        Status::Dead,
    ];
    let mut keys: Vec<_> = statuses
        .into_iter()
        .filter(|&it| occurs(it))
        .map(|it| (glyph(it), style(theme, it), lang.status(it)))
        .collect();
    let by_dice = patients().any(|it| it.outlook.likely_whole.is_some())
        || stage.timeline.lanes.iter().any(|it| matches!(it.kind, LaneKind::Job(_)));
    keys.extend(by_dice.then(|| ("~", theme.good, say!(lang, "legend-likely"))));
    keys.extend(
        patients()
            .any(|it| it.outlook.treated_until.is_some())
            .then(|| ("+", theme.good, say!(lang, "under-treatment"))),
    );
    for (glyph, style, name) in keys {
        if width(&name) + 4 <= edge.width {
            canvas.put(&mut edge, &format!(" {glyph}"), style);
            canvas.put(&mut edge, &format!(" {name} "), theme.faint);
        }
    }
}

fn style(theme: &Theme, status: Status) -> Style {
    theme.status(status.min(Status::Dying))
}

fn ticks(canvas: &mut Canvas, strip: Strip, axis: Axis, stage: &Panes) {
    let (lang, now) = (stage.narrator.lang, say!(stage.narrator.lang, "timeline-now"));
    let mut start = strip;
    start.take((axis.past as usize).saturating_sub(width(&now) / 2));
    canvas.put(&mut start, &now, canvas.theme.heading);
    let mut free = start.x;
    for tick in 1..=4 {
        let span = axis.tick * tick;
        let weeks = (span.0 % TimeSpan::WEEK.0 == 0)
            .then(|| format!("{}{}", span.0 / TimeSpan::WEEK.0, say!(lang, "unit-week")));
        let (label, mut at) = (
            format!("+{}", weeks.unwrap_or_else(|| lang.exact_span(span))),
            axis.strip(strip, i64::from(tick) * axis.spacing),
        );
        if at.x > free && width(&label) <= at.width {
            canvas.put(&mut at, &label, canvas.theme.faint);
            free = at.x;
        }
    }
}

fn plot(canvas: &mut Canvas, picture: Strip, axis: Axis, lane: &Lane, caption: Option<&str>) {
    let theme = canvas.theme;
    let mut paint = |column: i64, glyph: &str, style: Style| {
        if (-axis.past..axis.future).contains(&column) {
            let style = if column < 0 {
                style.remove_modifier(Modifier::BOLD).add_modifier(Modifier::DIM)
            } else {
                style
            };
            canvas.repeat(&mut axis.strip(picture, column), glyph, 1, style);
        }
    };
    let columns = |from: Moment, to: Moment| {
        axis.column(from).max(-axis.past)..=axis.column(to).min(axis.future)
    };
    match &lane.kind {
        LaneKind::Patient(patient) => course(&mut paint, theme, axis, patient),
        LaneKind::Job(job) => {
            let (soon, late) =
                job.likely.map_or((job.next, job.next), |(_, soon, late)| (soon, late));
            columns(job.began, soon).for_each(|column| paint(column, "═", theme.job));
            columns(soon, late).for_each(|column| paint(column, "~", theme.good));
        }
        &(LaneKind::Effect { ends: at, .. } | LaneKind::Reminder { due: at, .. }) => {
            let is_effect = matches!(lane.kind, LaneKind::Effect { .. });
            let (caption, column) =
                (caption.unwrap_or_default(), axis.column(at).min(axis.future - 1));
            (0..column)
                .for_each(|column| paint(column, if is_effect { "─" } else { "·" }, theme.faint));
            paint(
                column,
                if axis.column(at) > column {
                    ">"
                } else if is_effect {
                    "│"
                } else {
                    "!"
                },
                theme.note,
            );
            // The words go after the mark if they fit there, or else on whichever side is longer.
            let (mut after, mut before) = (
                axis.strip(picture, column + 2),
                axis.strip(picture, 0).take((column - 1).max(0) as usize),
            );
            if after.width >= width(caption).min(before.width) {
                canvas.put(&mut after, caption, theme.note);
            } else {
                canvas.put_right(&mut before, &format!(" {caption}"), theme.note);
            }
        }
    }
}

/// Each cell shows the worst of its stretch of time, so three hours of dying still show among weeks.
fn course(paint: &mut impl FnMut(i64, &str, Style), theme: &Theme, axis: Axis, patient: &Patient) {
    let foreseen = patient.prognosis.changes.iter().map(|step| (step.at, step.status));
    let changes: Vec<_> = patient.past.iter().copied().chain(foreseen).collect();
    let likely =
        patient.outlook.likely_whole.map(|(soon, late)| (axis.column(soon), axis.column(late)));
    let mut next = changes.partition_point(|&(at, _)| at < axis.moment(-axis.past));
    let mut status = next.checked_sub(1).map_or(Status::Unhurt, |last| changes[last].1);
    for column in -axis.past..axis.future {
        let (from, to) = (axis.moment(column), axis.moment(column + 1));
        let mut worst = status;
        while let Some(&(at, new)) = changes.get(next).filter(|&&(at, _)| at < to) {
            worst = if at <= from || patient.status == Status::Dead && new == Status::Dead {
                new
            } else {
                worst.max(new.min(Status::Dying))
            };
            (status, next) = (new, next + 1);
        }
        match likely {
            Some((_, late)) if column > late => return,
            Some((soon, _)) if column >= soon.max(0) => paint(column, "~", theme.good),
            _ => paint(column, glyph(worst), style(theme, worst)),
        }
        if worst == Status::Dead {
            return;
        }
        if patient
            .prognosis
            .changes
            .iter()
            .any(|step| step.cause == Cause::Treated && axis.column(step.at) == column)
        {
            paint(column, "+", theme.good);
        }
    }
}
