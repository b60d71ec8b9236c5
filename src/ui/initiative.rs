//! The initiative pane: who is up, and how everyone is.

use std::rc::Rc;

use ratatui::{
    buffer::Buffer,
    layout::{Margin, Rect},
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
    app::{GameScreen, Pane},
    narrate::{Lang, glossary, say},
    rules::{Readiness, Status, WoundGauge},
    view::{CharacterRow, Numbers},
};

/// Cells kept for the words at the end of a row.
const TAGS: usize = 8;
/// Turns left that are drawn as dots.
const PIPS: usize = 2;
/// The two marks before a name.
const MARKS: usize = 2;

/// The widths of the columns, which all rows share.
#[derive(PartialEq)]
struct Columns {
    name: usize,
    score: usize,
    pips: usize,
    /// Each row's first gauge goes in the first, and so on.
    gauges: Vec<usize>,
    /// Gauges with labels are drawn box by box only where there is room.
    boxes: bool,
}

impl Columns {
    fn new(rows: &[CharacterRow], room: usize, lang: Lang) -> Self {
        let numbers = || rows.iter().filter_map(|row| row.numbers.as_ref());
        let scores = numbers().filter_map(|numbers| numbers.score);
        let score = scores.map(|score| score.to_string().len().max(2) + 1).max().unwrap_or(0);
        let pips = if numbers().any(|numbers| numbers.actions.is_some()) { PIPS } else { 0 };
        let longest = rows.iter().map(|row| width(&row.name)).max().unwrap_or(0);
        let fixed = |gauges: &[usize]| MARKS + score + pips + gauges.iter().sum::<usize>();
        let mut gauges = gauge_columns(numbers(), true, lang);
        let boxes = fixed(&gauges) + longest.min(16) + 2 * TAGS <= room;
        if !boxes {
            gauges = gauge_columns(numbers(), false, lang);
        }
        let name = longest.min(room.saturating_sub(fixed(&gauges) + TAGS).max(8)).min(24);
        Self { name, score, pips, gauges, boxes }
    }
}

fn gauge_columns<'a>(
    rows: impl Iterator<Item = &'a Numbers>,
    boxes: bool,
    lang: Lang,
) -> Vec<usize> {
    let digits = |number: i32| number.max(1).ilog10() as usize + 1;
    // Most rows share their labels, which are then measured once.
    let mut labels = vec![];
    let mut columns = vec![];
    for numbers in rows {
        columns.resize(columns.len().max(numbers.gauges.len()), 0);
        for (column, gauge) in columns.iter_mut().zip(&numbers.gauges) {
            let Some(label) = gauge.label else {
                *column = (1 + gauge.size as usize).max(*column);
                continue;
            };
            let known = labels.iter().find(|(known, _)| *known == label).map(|&(_, width)| width);
            let label_width = known.unwrap_or_else(|| {
                labels.push((label, width(&lang.gauge_label(label))));
                labels[labels.len() - 1].1
            });
            let figures = 1 + digits(gauge.filled).max(2) + digits(gauge.size);
            let body = if boxes { gauge.size.max(gauge.filled) as usize } else { figures };
            *column = (1 + label_width + body).max(*column);
        }
    }
    columns
}

/// The border and any advice. The rows are widgets of their own, since most keys change only two.
pub struct InitiativePane<'s, 't> {
    pub screen: &'s GameScreen,
    pub theme: &'t Theme,
}

impl<'t> InitiativePane<'_, 't> {
    /// The rows that are in view in the pane's area, and where each goes.
    pub fn rows(&self, area: Rect) -> Vec<(InitiativeRow<'t>, Rect)> {
        let Self { screen, theme } = *self;
        let lang = screen.lang();
        let inner = area.inner(Margin::new(1, 1));
        let rows = &screen.panes.scene.rows;
        let cursor = screen.panes.row();
        let mut shown: Vec<_> = in_view(cursor, rows.len(), inner.height.into()).collect();
        if let Some(active) = rows.iter().position(|row| row.active) {
            keep_in_view(&mut shown, active, cursor);
        }
        let columns = Rc::new(Columns::new(rows, inner.width.into(), lang));
        let before = screen.replay.as_ref().and(screen.panes.rows_before.as_ref());
        let widget = |index: usize| {
            let row = rows[index].clone();
            InitiativeRow {
                columns: columns.clone(),
                is_selected: index == cursor && !row.active && !screen.is_for_players(),
                is_marked: screen.panes.marked.contains(&row.id),
                has_changed: before.is_some_and(|before| row.differs_from(before)),
                row,
                lang,
                theme,
            }
        };
        shown.into_iter().map(widget).zip(inner.rows()).collect()
    }
}

impl Widget for InitiativePane<'_, '_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let Self { screen, theme } = self;
        let panes = &screen.panes;
        let lang = screen.lang();
        let count = panes.scene.rows.len();
        let title = match panes.scene.round {
            Some((_, Some(pass))) => say!(lang, "pane-initiative-pass", pass),
            Some(_) => say!(lang, "pane-initiative"),
            None => say!(lang, "pane-cast"),
        };
        let border = Border::new(area, &title, panes.focus == Pane::Initiative, theme);
        let inner = border.inner();
        border.label_part(in_view(panes.row(), count, inner.height.into()), count).render(buffer);
        if count == 0 && !screen.is_for_players() {
            let text = say!(lang, panes.narrator.advice().empty_game);
            Remark { text: &text, theme }.render(inner, buffer);
        }
    }
}

/// The active character stays in view wherever the cursor goes, at the end that they are beyond.
fn keep_in_view(shown: &mut Vec<usize>, active: usize, cursor: usize) {
    if shown.len() < 2 || shown.contains(&active) {
        return;
    }
    let last = shown.len() - 1;
    let (near, far) = if active < shown[0] { (0, last) } else { (last, 0) };
    shown.remove(if shown[near] == cursor { far } else { near });
    shown.insert(near, active);
}

#[derive(PartialEq)]
pub struct InitiativeRow<'a> {
    row: CharacterRow,
    columns: Rc<Columns>,
    is_selected: bool,
    is_marked: bool,
    /// By the last step of a replay.
    has_changed: bool,
    lang: Lang,
    theme: &'a Theme,
}

impl Widget for &InitiativeRow<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let mut line = RowBuilder::new(area.width);
        self.marks(&mut line);
        let name = shorten(&self.row.name, self.columns.name);
        line.column(self.columns.name, |column| column.push(name, self.name_style()));
        if let Some(numbers) = &self.row.numbers {
            self.turns(&mut line, numbers);
            for (index, &width) in self.columns.gauges.iter().enumerate() {
                line.column(width, |column| {
                    if let Some(gauge) = numbers.gauges.get(index) {
                        self.gauge(column, *gauge);
                    }
                });
            }
        }
        for (tag, style) in self.tags(line.room()) {
            line.gap(1);
            line.push(tag, style);
        }
        line.render(area, buffer);
    }
}

impl InitiativeRow<'_> {
    fn marks(&self, line: &mut RowBuilder) {
        let theme = self.theme;
        match self.row.readiness {
            _ if self.row.active => line.push("▶", theme.heading),
            _ if self.row.status.is_fallen() => line.gap(1),
            Some(Readiness::Acted) => line.push("✓", theme.faint),
            Some(Readiness::Waiting) => line.push("…", theme.note),
            Some(Readiness::Ready) | None => line.gap(1),
        }
        if self.is_marked {
            line.push("+", theme.key);
        } else if self.has_changed {
            line.push("!", theme.warning);
        } else {
            line.push(if self.is_selected { "›" } else { " " }, Style::new());
        }
    }

    fn name_style(&self) -> Style {
        if self.row.active {
            self.theme.active
        } else if self.is_selected {
            self.theme.selected
        } else if self.row.status == Status::Dead {
            self.theme.faint
        } else if self.row.pc {
            self.theme.player
        } else {
            Style::new()
        }
    }

    /// The score, and a dot for each turn left.
    fn turns(&self, line: &mut RowBuilder, numbers: &Numbers) {
        let score = match numbers.score {
            Some(_) if self.row.status.is_fallen() => String::new(),
            // Where there are no passes, a score is a level, and has a sign.
            Some(score @ 1..) if numbers.actions.is_none() => format!("{score:+}"),
            Some(score) => score.to_string(),
            None => String::new(),
        };
        line.column(self.columns.score, |column| column.push_right(score, Style::new()));
        let turns = numbers.actions.unwrap_or(0) as usize;
        let pips = if turns > PIPS { format!("•{turns}") } else { "•".repeat(turns) };
        line.column(self.columns.pips, |column| column.push(pips, self.theme.good));
    }

    fn gauge(&self, column: &mut RowBuilder, gauge: WoundGauge) {
        let theme = self.theme;
        let style = if gauge.filled > 0 { theme.status(self.row.status) } else { theme.faint };
        column.gap(1);
        if let Some(label) = gauge.label {
            column.push(self.lang.gauge_label(label), theme.faint);
            if !self.columns.boxes {
                return column.push_right(format!("{}/{}", gauge.filled, gauge.size), style);
            }
        }
        let filled = gauge.filled as usize;
        let size = gauge.size as usize;
        column.repeat("x", filled.min(size), style);
        column.repeat("!", filled.saturating_sub(size), style);
        column.repeat("·", size.saturating_sub(filled), theme.faint);
    }

    /// The most important first, since the end may be cut off.
    fn tags(&self, room: usize) -> Vec<(String, Style)> {
        let Self { ref row, lang, theme, .. } = *self;
        let style = theme.status(row.status);
        let is_fallen = row.status.is_fallen();
        let mut tags = vec![];
        if row.is_stable {
            tags.push((lang.health(row.status, true), theme.down));
        } else if is_fallen && room < 2 * TAGS {
            tags.push((lang.status_tag(row.status), style));
        } else if !is_fallen && let Some(numbers) = &row.numbers {
            if numbers.penalty != 0 {
                tags.push((numbers.penalty.to_string(), style));
            }
            if numbers.foes.len() > 1 {
                tags.push((say!(lang, "tag-foes", count = numbers.foes.len()), theme.warning));
            }
        } else if row.status != Status::Unhurt {
            tags.push((lang.status(row.status), style));
        }
        if row.hidden {
            tags.push((say!(lang, "tag-hidden"), theme.note));
        }
        if let Some(side) = &row.side {
            tags.push((glossary::SIDES.name(lang, side).into(), theme.note));
        }
        if let Some(name) = &row.known_as {
            tags.push((say!(lang, "tag-known-as", name), theme.note));
        }
        if let Some(numbers) = &row.numbers
            && (!is_fallen || room >= 3 * TAGS)
        {
            let labels = numbers.effects.iter().take(room);
            tags.extend(
                labels.map(|label| (glossary::effect_name(lang, label).into(), theme.note)),
            );
        }
        tags
    }
}
