//! A prognosis as a picture. Each patient has a band of rows that stands for all the plays: those in
//! which they are fit rise from the bottom, those in which they are dead hang from the top, and between
//! the two they are still hurt.

use ratatui::{
    buffer::Buffer,
    layout::{
        Constraint::{Fill, Length},
        Layout, Rect,
    },
    style::{Modifier, Style},
    widgets::Widget,
};

use super::axis::{Axis, Labels};
use crate::{
    app::Chart,
    narrate::{Months, say},
    simulate::prognosis::Chances,
    ui::{
        Theme,
        row::RowBuilder,
        text::{shorten, width},
    },
};

/// A cell that is filled from the bottom by so many eighths.
const EIGHTHS: [&str; 9] = [" ", "▁", "▂", "▃", "▄", "▅", "▆", "▇", "█"];
const HURT: &str = "░";
const DEAD: &str = "×";
/// The rows that the patients share, with a gap after each, if they are few enough. It fills 80x24.
const ROWS: usize = 14;

/// One row of a chart: its axis, a row of a patient's band, the gap after that, or last its legend.
#[derive(Clone, Copy)]
pub struct ChartRow<'a> {
    chart: &'a Chart,
    index: usize,
    theme: &'a Theme,
}

fn band_height(chart: &Chart) -> usize {
    (ROWS / chart.prognosis.patients.len().max(1)).clamp(3, 7) - 1
}

pub fn chart_rows<'a>(chart: &'a Chart, theme: &'a Theme) -> impl Iterator<Item = ChartRow<'a>> {
    let count = 2 + chart.prognosis.patients.len() * (band_height(chart) + 1);
    (0..count).map(move |index| ChartRow { chart, index, theme })
}

/// The glyph of a cell, from the eighths of it that are fit and that are alive.
fn cell(fit: usize, alive: usize, theme: &Theme) -> (&'static str, Style) {
    let dead = theme.bad.add_modifier(Modifier::REVERSED);
    let over = |lower: Style, upper: Style| upper.fg.map_or(lower, |colour| lower.bg(colour));
    let has_colour = theme.wounded.fg.is_some();
    match (fit, alive) {
        (0, 8) if has_colour => (HURT, theme.wounded.add_modifier(Modifier::REVERSED)),
        (0, 8) => (HURT, theme.wounded),
        (0, 0) => (DEAD, dead),
        // Reversed, a block shows the part of the cell that lies above it.
        (0, _) => (EIGHTHS[alive], over(dead, theme.wounded)),
        (_, 8) => (EIGHTHS[fit], over(theme.good, theme.wounded)),
        (_, _) => (EIGHTHS[usize::midpoint(fit, alive)], over(theme.good, theme.bad)),
    }
}

impl ChartRow<'_> {
    fn legend(self, area: Rect, buffer: &mut Buffer) {
        let Self { chart: &Chart { lang, .. }, theme, .. } = self;
        let mut row = RowBuilder::new(area.width);
        for ((glyph, style), name) in [
            (cell(8, 8, theme), say!(lang, "legend-fit")),
            (cell(0, 8, theme), say!(lang, "legend-hurt")),
            (cell(0, 0, theme), say!(lang, "legend-dead")),
        ] {
            row.push(glyph, style);
            row.push(format!(" {name}   "), theme.faint);
        }
        let scale = say!(lang, "legend-height");
        if width(&scale) <= row.room() {
            row.push(scale, theme.faint);
        }
        row.render(area, buffer);
    }

    /// `row` counts from the top of the band.
    fn picture(self, chances: &Chances, row: usize, axis: &Axis, area: Rect, buffer: &mut Buffer) {
        let height = band_height(self.chart);
        let in_this_row = |share: f64| {
            let eighths = (share * (8 * height) as f64).round() as usize;
            eighths.saturating_sub(8 * (height - 1 - row)).min(8)
        };
        for (column, position) in area.positions().enumerate() {
            let at = axis.moment(column + 1);
            let (glyph, style) = cell(
                in_this_row(chances.whole_at(at)),
                in_this_row(1.0 - chances.dead_at(at)),
                self.theme,
            );
            buffer[position].set_symbol(glyph).set_style(style);
        }
    }

    /// A fact to a row. Where rows are short the first two share one, and a low band's go on into the gap.
    fn words(self, chances: &Chances, row: usize, area: Rect, buffer: &mut Buffer) {
        let Chart { present, lang, .. } = self.chart;
        let height = band_height(self.chart).max(3);
        if row >= height {
            return;
        }
        let room = usize::from(area.width).saturating_sub(1);
        let mut facts = lang.chances_in_brief(chances, present, Months::InFull);
        if width(&facts[1].text) > room || facts.len() > height {
            facts = lang.chances_in_brief(chances, present, Months::Abbreviated);
        }
        let what_ifs = facts.split_off(2);
        facts.extend(what_ifs.into_iter().filter(|what_if| width(&what_if.text) <= room));
        let is_doubled =
            facts.len() > height && width(&facts[0].text) + 2 + width(&facts[1].text) <= room;
        let shown = match (is_doubled, row) {
            (true, 0) => &facts[..2],
            (true, _) => facts.get(row + 1..=row + 1).unwrap_or_default(),
            (false, _) => facts.get(row..=row).unwrap_or_default(),
        };
        let mut line = RowBuilder::new(area.width);
        for (place, fact) in shown.iter().enumerate() {
            line.push(if place == 0 { " " } else { ", " }, Style::new());
            line.push(shorten(&fact.text, line.room()), self.theme.tone(fact.tone));
        }
        line.render(area, buffer);
    }
}

impl Widget for ChartRow<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let Self { chart, index, theme } = self;
        let Chart { prognosis, present, lang } = chart;
        let longest =
            prognosis.patients.iter().map(|chances| width(&chances.name)).max().unwrap_or(0);
        let names = (longest as u16 + 1).clamp(7, (area.width / 6).max(7));
        let [names, line, picture, words] = area.layout(&Layout::horizontal([
            Length(names),
            Length(1),
            Fill(1),
            Length((area.width * 2 / 5).min(36)),
        ]));
        let axis = Axis::even(present, prognosis.horizon(), picture.width.into());
        let Some(index) = index.checked_sub(1) else {
            let mut now = RowBuilder::new(names.width + line.width);
            now.push_right(say!(*lang, "timeline-now") + " ", theme.heading);
            now.render(names.union(line), buffer);
            return Labels { axis: &axis, present, lang: *lang, theme }.render(picture, buffer);
        };
        let height = band_height(chart);
        let (place, row) = (index / (height + 1), index % (height + 1));
        let Some(chances) = prognosis.patients.get(place) else {
            return self.legend(picture.union(words), buffer);
        };
        self.words(chances, row, words, buffer);
        if row == height {
            return;
        }
        if row == 0 {
            let mut name = RowBuilder::new(names.width);
            name.push(shorten(&chances.name, name.room()), theme.player);
            name.render(names, buffer);
        }
        if line.width > 0 {
            buffer[(line.x, line.y)].set_symbol("┃").set_style(theme.heading);
        }
        self.picture(chances, row, &axis, picture, buffer);
    }
}
