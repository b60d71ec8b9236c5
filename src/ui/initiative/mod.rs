//! The initiative pane: who is up, and how everyone is.

mod columns;
mod row;
mod tags;

use std::rc::Rc;

use columns::{Columns, MARKS};
use ratatui::{
    buffer::Buffer,
    layout::{Margin, Rect},
    widgets::Widget,
};
pub use row::InitiativeRow;
use row::RowKind;
pub use tags::TagCache;

use super::{
    Theme,
    border::{Border, in_view},
    page::Remark,
    text::{first_facts, width},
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

    /// The headings have a row of their own if one is spare, and otherwise stand in the border.
    fn has_a_heading_row(&self, inner: Rect) -> bool {
        let rows = &self.screen.panes.scene.rows;
        (1..usize::from(inner.height)).contains(&rows.len())
    }

    /// The offstage are counted in the last row if that is spare, and otherwise in the border.
    fn has_a_row_for_the_offstage(&self, inner: Rect) -> bool {
        let scene = &self.screen.panes.scene;
        scene.offstage > 0
            && (1..usize::from(inner.height).saturating_sub(1)).contains(&scene.rows.len())
    }

    /// The rows that are in view in the pane's area, and where each goes.
    pub fn rows(&self, area: Rect, cache: &mut TagCache) -> Vec<(InitiativeRow<'t>, Rect)> {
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
        let tags_of = |&index: &usize| {
            let row = &rows[index];
            let taken = if row.numbers.is_some() {
                self.columns.width()
            } else {
                MARKS + self.columns.name
            };
            cache.of(row, usize::from(inner.width).saturating_sub(taken + 1), lang, theme)
        };
        let tags: Vec<_> = shown.iter().map(tags_of).collect();
        let heading = usize::from(self.has_a_heading_row(inner));
        let mut overflowing: Vec<_> =
            (0..tags.len()).filter(|&place| !tags[place].rest.is_empty()).collect();
        let count = usize::from(self.has_a_row_for_the_offstage(inner));
        overflowing.truncate(usize::from(inner.height) - heading - shown.len() - count);

        let mut widgets = vec![];
        for (place, &index) in shown.iter().enumerate() {
            let row = &rows[index];
            let has_two = overflowing.contains(&place);
            for &kind in
                if has_two { &[RowKind::First, RowKind::Second][..] } else { &[RowKind::Alone] }
            {
                widgets.push(InitiativeRow {
                    columns: self.columns.clone(),
                    tags: tags[place].clone(),
                    kind,
                    is_selected: index == cursor && !row.active && !screen.is_for_players(),
                    is_marked: screen.panes.marked.contains(&row.id),
                    has_changed: before.is_some_and(|before| row.differs_from(before)),
                    row: row.clone(),
                    theme,
                });
            }
        }
        widgets.into_iter().zip(inner.rows().skip(heading)).collect()
    }
}

impl Widget for InitiativePane<'_, '_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let Self { screen, theme, ref columns } = self;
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
        let offstage = (panes.scene.offstage > 0)
            .then(|| say!(lang, "offstage-count", count = panes.scene.offstage));
        if let Some(text) = &offstage
            && self.has_a_row_for_the_offstage(inner)
        {
            let room = inner.width.saturating_sub(MARKS as u16).into();
            buffer.set_stringn(inner.x + MARKS as u16, inner.bottom() - 1, text, room, theme.faint);
        } else if let Some(text) = &offstage {
            border = border.label_bottom(text, theme.faint);
        }
        if let Some(text) = panes.selected().and_then(|row| readout(row, lang)) {
            border = border.legend(|edge| {
                edge.push(
                    format!(" {} ", first_facts(&text, edge.room().saturating_sub(2))),
                    theme.faint,
                );
            });
        }
        border.render(buffer);
        let has_a_row = self.has_a_heading_row(inner);
        for (start, heading) in columns.headings(lang).into_iter().filter(|_| count > 0) {
            let is_clear = has_a_row || start > width(&title) + 1;
            if is_clear && start + width(&heading) <= inner.width.into() {
                let (y, style) =
                    if has_a_row { (inner.y, theme.faint) } else { (area.y, theme.heading) };
                buffer.set_string(inner.x + start as u16, y, heading, style);
            }
        }
        if count == 0 && !screen.is_for_players() {
            let text = say!(lang, panes.narrator.first_steps().empty_game);
            Remark { text: &text, theme }.render(inner, buffer);
        }
    }
}

/// What the bottom edge says of the selected character: what is counted for them, the rounds that they
/// have fought out of those after which they tire further, and whom they are going for.
fn readout(row: &CharacterRow, lang: Lang) -> Option<String> {
    let numbers = row.numbers.as_ref()?;
    let mut facts =
        Vec::from_iter((!numbers.counters.is_empty()).then(|| lang.counters(&numbers.counters)));
    if let Some(Fatigue { rounds: rounds @ 1.., stamina, penalty }) = numbers.fatigue {
        facts.push(say!(
            lang,
            "readout-fatigue",
            rounds,
            next = stamina.saturating_mul(1 - penalty)
        ));
    }
    facts.extend(
        numbers
            .opponent
            .as_ref()
            .filter(|_| !row.status.is_fallen())
            .map(|name| format!("→{name}")),
    );
    (!facts.is_empty()).then(|| format!("{}: {}", row.name, facts.join(", ")))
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
