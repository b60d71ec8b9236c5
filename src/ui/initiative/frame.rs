//! What stands around the initiative pane's rows. The bottom edge changes with most turns and the rest
//! with few, so they are two widgets.

use std::{ops::Range, rc::Rc};

use ratatui::{buffer::Buffer, layout::Rect, widgets::Widget};

use super::columns::{Columns, MARKS};
use crate::{
    narrate::{Lang, MessageId, say},
    rules::Fatigue,
    ui::{
        Theme,
        border::Border,
        page::Remark,
        text::{first_facts, width},
    },
    view::CharacterRow,
};

/// The border, the headings, and whatever stands in the rows that no character has.
#[derive(PartialEq)]
pub struct InitiativeFrame<'t> {
    pub(super) title: MessageId,
    pub(super) is_focused: bool,
    pub(super) columns: Rc<Columns>,
    pub(super) has_a_heading_row: bool,
    /// How many rows the characters take. One that they give up has to be blanked.
    pub(super) rows_taken: usize,
    /// How many are offstage, if the last row is to say so.
    pub(super) offstage: Option<usize>,
    /// What to say if nobody is there.
    pub(super) advice: Option<MessageId>,
    pub(super) lang: Lang,
    pub(super) theme: &'t Theme,
}

impl Widget for &InitiativeFrame<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let InitiativeFrame { lang, theme, has_a_heading_row, .. } = *self;
        let title = say!(lang, self.title);
        let border = Border::new(area, &title, self.is_focused, theme);
        let inner = border.inner();
        border.render(buffer);
        if let Some(count) = self.offstage {
            let text = say!(lang, "offstage-count", count);
            let room = inner.width.saturating_sub(MARKS as u16).into();
            buffer.set_stringn(inner.x + MARKS as u16, inner.bottom() - 1, text, room, theme.faint);
        }
        let headings = if self.rows_taken > 0 { self.columns.headings(lang) } else { vec![] };
        for (start, heading) in headings {
            let is_clear = has_a_heading_row || start > width(&title) + 1;
            if is_clear && start + width(&heading) <= inner.width.into() {
                let (y, style) = if has_a_heading_row {
                    (inner.y, theme.faint)
                } else {
                    (area.y, theme.heading)
                };
                buffer.set_string(inner.x + start as u16, y, heading, style);
            }
        }
        if let Some(advice) = self.advice {
            Remark { text: &say!(lang, advice), theme }.render(inner, buffer);
        }
    }
}

#[derive(PartialEq)]
pub struct BottomEdge<'t> {
    pub(super) is_focused: bool,
    /// The characters in view, and how many there are.
    pub(super) part: (Range<usize>, usize),
    /// How many are offstage, if no row is spare to say so.
    pub(super) offstage: Option<usize>,
    pub(super) readout: Option<String>,
    pub(super) lang: Lang,
    pub(super) theme: &'t Theme,
}

impl Widget for &BottomEdge<'_> {
    fn render(self, row: Rect, buffer: &mut Buffer) {
        let theme = self.theme;
        let (shown, count) = self.part.clone();
        let mut border = Border::bottom_edge(row, self.is_focused, theme).label_part(shown, count);
        if let Some(count) = self.offstage {
            border = border.label_bottom(&say!(self.lang, "offstage-count", count), theme.faint);
        }
        if let Some(text) = &self.readout {
            border = border.legend(|edge| {
                let facts = first_facts(text, edge.room().saturating_sub(2));
                edge.push(format!(" {facts} "), theme.faint);
            });
        }
        border.render(buffer);
    }
}

/// What the bottom edge says of the selected character: what is counted for them, the rounds that they
/// have fought out of those after which they tire further, and whom they are going for, unless their
/// row has room to say so.
pub(super) fn readout(
    row: &CharacterRow,
    row_shows_the_opponent: bool,
    lang: Lang,
) -> Option<String> {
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
            .filter(|_| !row.status.is_fallen() && !row_shows_the_opponent)
            .map(|name| format!("→{name}")),
    );
    (!facts.is_empty()).then(|| format!("{}: {}", row.name, facts.join(", ")))
}
