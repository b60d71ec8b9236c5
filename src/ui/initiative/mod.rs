//! The initiative pane: who is up, and how everyone is.

mod columns;
mod frame;
mod row;
mod tags;

use std::rc::Rc;

use columns::{Columns, MARKS};
pub use frame::{BottomEdge, InitiativeFrame};
use ratatui::layout::{Margin, Rect};
pub use row::InitiativeRow;
use row::RowKind;
pub use tags::TagCache;

use super::{Theme, border::in_view};
use crate::{
    app::{GameScreen, Pane},
    narrate::message_id,
};

/// Makes the pane's widgets. Each row is one of its own, since most keys change only two.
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

    /// What stands around these rows in the pane's area.
    pub fn frame(
        &self,
        area: Rect,
        rows: &[(InitiativeRow, Rect)],
    ) -> (InitiativeFrame<'t>, BottomEdge<'t>) {
        let Self { screen, theme, .. } = *self;
        let (panes, lang) = (&screen.panes, screen.lang());
        let inner = area.inner(Margin::new(1, 1));
        let count = panes.scene.rows.len();
        let is_focused = panes.focus == Pane::Initiative;
        let offstage = Some(panes.scene.offstage).filter(|&count| count > 0);
        let has_a_row = self.has_a_row_for_the_offstage(inner);
        let is_fighting = panes.scene.round.is_some();
        let frame = InitiativeFrame {
            title: if is_fighting {
                message_id!("pane-initiative")
            } else {
                message_id!("pane-cast")
            },
            is_focused,
            columns: self.columns.clone(),
            has_a_heading_row: self.has_a_heading_row(inner),
            rows_taken: rows.len(),
            offstage: offstage.filter(|_| has_a_row),
            advice: (count == 0 && !screen.is_for_players())
                .then(|| panes.narrator.first_steps().empty_game),
            lang,
            theme,
        };
        let readout = panes.selected().and_then(|selected| {
            let mut its_rows = rows.iter().filter(|(one, _)| one.row.id == selected.id);
            frame::readout(selected, its_rows.any(|(one, _)| one.tags.shows_the_opponent), lang)
        });
        let edge = BottomEdge {
            is_focused,
            part: (in_view(panes.row(), count, inner.height.into()), count),
            offstage: offstage.filter(|_| !has_a_row),
            readout,
            lang,
            theme,
        };
        (frame, edge)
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
