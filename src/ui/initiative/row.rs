//! One character's row.

use std::rc::Rc;

use ratatui::{buffer::Buffer, layout::Rect, style::Style, widgets::Widget};

use super::columns::{Columns, FIGURES, PIPS, TAGS};
use crate::{
    narrate::{Lang, glossary, say},
    rules::{Fatigue, Readiness, Status, WoundGauge, text::split_number},
    ui::{
        Theme,
        row::RowBuilder,
        text::{shorten, width},
    },
    view::{CharacterRow, Numbers},
};

#[derive(PartialEq)]
pub struct InitiativeRow<'a> {
    pub(super) row: CharacterRow,
    pub(super) columns: Rc<Columns>,
    pub(super) is_selected: bool,
    pub(super) is_marked: bool,
    /// The last step of a replay changed this row.
    pub(super) has_changed: bool,
    pub(super) lang: Lang,
    pub(super) theme: &'a Theme,
}

impl Widget for &InitiativeRow<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let mut line = RowBuilder::new(area.width);
        self.marks(&mut line);
        let name = shorten(&self.row.name, self.columns.name);
        line.column(self.columns.name, |column| column.push(name, self.name_style()));
        if let Some(numbers) = &self.row.numbers {
            self.turns(&mut line, numbers);
            for (index, &(width, _)) in self.columns.gauges.iter().enumerate() {
                line.column(width, |column| {
                    if let Some(gauge) = numbers.gauges.get(index) {
                        self.gauge(column, *gauge);
                    }
                });
            }
            if self.columns.points.is_some() {
                let left = numbers.points.map(|points| points.left.to_string()).unwrap_or_default();
                line.column(FIGURES, |column| column.push_right(left, self.theme.key));
            }
        }
        let mut is_after_a_word = false;
        for (tag, style) in self.tags(line.room()) {
            // Words are told apart by a comma. A penalty needs none.
            if tag.starts_with(char::is_alphabetic) && is_after_a_word {
                line.push(",", self.theme.faint);
            }
            is_after_a_word = tag.ends_with(char::is_alphabetic);
            line.gap(1);
            line.push(tag, style);
        }
        if let Some(opponent) = self.opponent(line.room()) {
            line.gap(1);
            line.push(opponent, self.theme.faint);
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
        line.push(if self.row.is_in_party { "▎" } else { " " }, theme.good);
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
        if !self.columns.has_boxes {
            let figure = if gauge.filled > 0 { gauge.filled.to_string() } else { "·".into() };
            return column.push_right(figure, style);
        }
        column.gap(1);
        let filled = gauge.filled as usize;
        let size = gauge.size as usize;
        column.repeat("x", filled.min(size), style);
        column.repeat("!", filled.saturating_sub(size), style);
        column.repeat("·", size.saturating_sub(filled), theme.faint);
    }

    /// "→Bandit 2", or as much of the name as fits before its number: "→Ba…2".
    fn opponent(&self, room: usize) -> Option<String> {
        let name = self.row.numbers.as_ref()?.opponent.as_ref()?;
        let least = split_number(name).1.len() + 5;
        let is_shown = room >= least.min(width(name) + 2) && !self.row.status.is_fallen();
        is_shown.then(|| format!("→{}", shorten(name, room - 2)))
    }

    /// A word for how they are, where no boxes or figures say it.
    fn state(&self, room: usize) -> Option<String> {
        let Self { ref row, lang, .. } = *self;
        let has_gauges = row.numbers.as_ref().is_some_and(|numbers| {
            self.columns.has_boxes || numbers.gauges.iter().any(|gauge| gauge.label.is_some())
        });
        if row.is_stable {
            Some(lang.health(row.status, true))
        } else if row.status.is_fallen() && room < 3 * TAGS {
            Some(lang.status_tag(&row.name, row.status))
        } else {
            let is_unsaid = row.status.is_fallen() || !has_gauges && row.status != Status::Unhurt;
            is_unsaid.then(|| lang.health_of(&row.name, row.status, false))
        }
    }

    /// The most important first, since the end may be cut off.
    fn tags(&self, room: usize) -> Vec<(String, Style)> {
        let Self { ref row, lang, theme, .. } = *self;
        let style = if row.is_stable { theme.down } else { theme.status(row.status) };
        let mut state = self.state(room);
        let mut tags = vec![];
        if let Some(numbers) = &row.numbers
            && !row.status.is_fallen()
        {
            if numbers.penalty != 0 {
                tags.push((numbers.penalty.to_string(), style));
            }
            if let Some(Fatigue { penalty: penalty @ ..0, .. }) = numbers.fatigue {
                tags.push((say!(lang, "tag-tired", penalty), theme.warning));
            }
            tags.extend(
                numbers
                    .counters
                    .iter()
                    .filter_map(|counter| Some((lang.counter_tag(counter)?, theme.warning))),
            );
            if numbers.foes.len() > 1 {
                tags.push((say!(lang, "tag-foes", count = numbers.foes.len()), theme.warning));
            }
        }
        if row.hidden {
            tags.push((say!(lang, "tag-hidden"), theme.note));
        }
        if let Some(numbers) = &row.numbers
            && (!row.status.is_fallen() || room >= 2 * TAGS)
        {
            let labels = numbers.effects.iter().take(room);
            tags.extend(
                labels.map(|label| (glossary::effect_name(lang, label).into(), theme.note)),
            );
        }
        if let Some(side) = &row.side
            && !row.is_in_party
        {
            tags.push((glossary::SIDES.name(lang, side).into(), theme.note));
        }
        if let Some(name) = &row.known_as {
            tags.push((say!(lang, "tag-known-as", name), theme.note));
        }
        // For someone on their feet the penalty says nearly as much, so the word gives way.
        let taken: usize = tags.iter().map(|(tag, _)| width(tag) + 1).sum();
        let has_an_opponent =
            row.numbers.as_ref().is_some_and(|numbers| numbers.opponent.is_some());
        let spare = room.saturating_sub(taken + if has_an_opponent { 7 } else { 0 });
        if !row.status.is_fallen() && row.numbers.is_some() {
            state = state.filter(|word| width(word) < spare);
        }
        tags.splice(0..0, state.map(|word| (word, style)));
        tags
    }
}
