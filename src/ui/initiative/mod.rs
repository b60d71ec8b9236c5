//! The initiative pane: who is up, and how everyone is.

mod columns;
mod row;

use std::rc::Rc;

use columns::Columns;
use ratatui::{
    buffer::Buffer,
    layout::{Margin, Rect},
    widgets::Widget,
};
pub use row::InitiativeRow;

use super::{
    Theme,
    border::{Border, in_view},
    page::Remark,
    text::width,
};
use crate::{
    app::{GameScreen, Pane},
    narrate::{Lang, say},
    rules::Fatigue,
    view::CharacterRow,
};

/// The border and any advice. The rows are widgets of their own, since most keys change only two.
pub struct InitiativePane<'s, 't> {
    screen: &'s GameScreen,
    columns: Rc<Columns>,
    theme: &'t Theme,
}

impl<'s, 't> InitiativePane<'s, 't> {
    pub fn new(screen: &'s GameScreen, area: Rect, theme: &'t Theme) -> Self {
        let room = area.width.saturating_sub(2).into();
        Self { screen, columns: Rc::new(Columns::new(&screen.panes.scene.rows, room)), theme }
    }

    /// The rows that are in view in the pane's area, and where each goes.
    pub fn rows(&self, area: Rect) -> Vec<(InitiativeRow<'t>, Rect)> {
        let Self { screen, theme, .. } = *self;
        let lang = screen.lang();
        let inner = area.inner(Margin::new(1, 1));
        let rows = &screen.panes.scene.rows;
        let cursor = screen.panes.row();
        let mut shown: Vec<_> = in_view(cursor, rows.len(), inner.height.into()).collect();
        if let Some(active) = rows.iter().position(|row| row.active) {
            keep_in_view(&mut shown, active, cursor);
        }
        let before = screen.replay.as_ref().and(screen.panes.rows_before.as_ref());
        let widget = |index: usize| {
            let row = rows[index].clone();
            InitiativeRow {
                columns: self.columns.clone(),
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
        let Self { screen, theme, columns } = self;
        let panes = &screen.panes;
        let lang = screen.lang();
        let count = panes.scene.rows.len();
        let title = if panes.scene.round.is_some() {
            say!(lang, "pane-initiative")
        } else {
            say!(lang, "pane-cast")
        };
        let border = Border::new(area, &title, panes.focus == Pane::Initiative, theme);
        let inner = border.inner();
        let mut border = border.label_part(in_view(panes.row(), count, inner.height.into()), count);
        if let Some(text) = panes.selected().and_then(|row| readout(row, lang)) {
            border = border.legend(|edge| edge.push(format!(" {text} "), theme.faint));
        }
        border.render(buffer);
        for (start, heading) in columns.headings(lang) {
            if start > width(&title) + 1 && start + width(&heading) <= inner.width.into() {
                buffer.set_string(inner.x + start as u16, area.y, heading, theme.heading);
            }
        }
        if count == 0 && !screen.is_for_players() {
            let text = say!(lang, panes.narrator.first_steps().empty_game);
            Remark { text: &text, theme }.render(inner, buffer);
        }
    }
}

/// What the bottom edge says of the selected character: what is counted for them, or else the rounds
/// that they have fought, out of those after which they tire further.
fn readout(row: &CharacterRow, lang: Lang) -> Option<String> {
    let numbers = row.numbers.as_ref()?;
    if !numbers.counters.is_empty() {
        return Some(format!("{}: {}", row.name, lang.counters(&numbers.counters)));
    }
    let Fatigue { rounds, stamina, penalty } = numbers.fatigue?;
    let next = stamina.saturating_mul(1 - penalty);
    (rounds > 0).then(|| say!(lang, "readout-fatigue", who = &row.name, rounds, next))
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
