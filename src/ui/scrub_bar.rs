//! Where a replay is, and where its chapters are.

use ratatui::{buffer::Buffer, layout::Rect, widgets::Widget};

use super::{Theme, row::RowBuilder, text::width};
use crate::{
    app::{GameScreen, Replay},
    narrate::say,
    view::ChapterTitle,
};

pub struct ScrubBar<'a> {
    pub screen: &'a GameScreen,
    pub replay: &'a Replay,
    pub theme: &'a Theme,
}

impl Widget for ScrubBar<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let Self { screen, replay, theme } = self;
        let lang = screen.lang();
        let here = replay.progress(screen.panes.position());
        let length = replay.progress(replay.bounds.end);
        let state = if replay.playing {
            say!(lang, "replay-playing", speed = replay.speed())
        } else {
            say!(lang, "replay-paused", speed = replay.speed())
        };
        // Players are not told how many entries there are, since some are secret.
        let digits = length.to_string().len();
        let count = if screen.is_for_players() {
            String::new()
        } else {
            format!(" {here:>digits$}/{length} ")
        };

        let mut row = RowBuilder::new(area.width);
        row.push(format!(" {state} "), theme.active);
        row.gap(1);
        let left = area.right() - row.room() as u16;
        let track = row.room().saturating_sub(width(&count));
        let cell = |progress: usize| progress * track.saturating_sub(1) / length.max(1);
        row.column(track, |track| {
            track.repeat("━", cell(here), theme.heading);
            track.repeat("─", usize::MAX, theme.border);
        });
        row.push(count, theme.faint);
        row.render(area, buffer);
        if track == 0 {
            return;
        }

        let chapters = replay.chapters.iter().map(|chapter| {
            let glyph = match chapter.heading {
                ChapterTitle::Evening(..) => "│",
                ChapterTitle::Scene(_) => "◆",
                ChapterTitle::Fight(_) => "x",
                ChapterTitle::Day => "·",
            };
            (replay.progress(chapter.position), glyph)
        });
        for (progress, glyph) in chapters.chain([(here, "█")]) {
            let style = if progress <= here { theme.heading } else { theme.faint };
            buffer[(left + cell(progress) as u16, area.y)].set_symbol(glyph).set_style(style);
        }
    }
}
