//! The top row: the game, the clock, the round and the most urgent deadline.

use std::rc::Rc;

use ratatui::{buffer::Buffer, layout::Rect, widgets::Widget};

use super::{Theme, row::RowBuilder, text::width};
use crate::{
    app::GameScreen,
    narrate::Narrator,
    rules::Moment,
    view::{Situation, Timeline},
};

/// Past this width a deadline is cut, to leave room for the round.
const LONGEST_DEADLINE: usize = 34;

#[derive(PartialEq)]
pub struct Header<'a> {
    situation: Situation,
    /// How many seats are taken, while the server listens.
    seats: Option<String>,
    timeline: Rc<Timeline>,
    now: Moment,
    narrator: Narrator,
    theme: &'a Theme,
}

impl<'a> Header<'a> {
    pub fn new(screen: &GameScreen, theme: &'a Theme) -> Self {
        let panes = &screen.panes;
        Self {
            seats: screen.seats_in_the_header(),
            situation: panes.scene.situation(),
            timeline: panes.timeline.clone(),
            now: panes.scene.now,
            narrator: panes.narrator,
            theme,
        }
    }
}

impl Widget for &Header<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let Header { now, narrator, theme, .. } = *self;
        buffer.set_style(area, theme.header);
        let lang = narrator.lang;
        let Situation { title, chapter, clock, round } = &self.situation;
        let last: Vec<_> =
            self.seats.clone().into_iter().chain(round.map(|round| lang.round(round))).collect();
        // The parts of the header, each with its priority for when room is short.
        let mut parts = vec![
            (if chapter.is_some() { 1 } else { 2 }, title.to_string()),
            (2, chapter.as_deref().unwrap_or_default().into()),
            (0, narrator.system_name().into()),
            (3, lang.clock_with_weekday(clock)),
            (1, lang.moons(clock)),
            (if self.seats.is_some() { 5 } else { 4 }, last.join(" · ")),
        ];
        parts.retain(|(_, text)| !text.is_empty());
        let whole = usize::from(area.width);
        let mut room = whole;
        let mut deadline = None;
        if let Some(coming) = self.timeline.most_urgent(now) {
            let text = format!(" {} ", narrator.coming(coming, now));
            let round = parts.last().map_or(0, |(_, last)| width(last) + 2);
            let kept = round.min(whole.saturating_sub(width(&text).min(LONGEST_DEADLINE + 2)));
            room = whole.saturating_sub(width(&text)).max(kept);
            deadline = Some((text, if coming.lane.pc { theme.urgent } else { theme.header }));
        }
        let joined = |parts: &[(u8, String)]| {
            parts.iter().map(|(_, text)| &**text).collect::<Vec<_>>().join(" · ")
        };
        for least in 1..=5 {
            if width(&joined(&parts)) >= room {
                parts.retain(|&(rank, _)| rank >= least);
            }
        }
        let mut row = RowBuilder::new(whole);
        row.column(room, |left| {
            left.gap(1);
            left.push(joined(&parts), theme.header);
        });
        if let Some((text, style)) = deadline {
            row.push(text, style);
        }
        row.render(area, buffer);
    }
}
