//! Draws an [`App`] into a buffer. It decides nothing, and builds only the rows that are in view.

mod canvas;
mod colour;
mod footer;
mod header;
mod hints;
mod initiative;
mod layout;
mod menu;
mod page;
mod roll_log;
mod theme;
mod timeline;

use canvas::Canvas;
pub use canvas::to_ascii;
pub use colour::Depth;
use layout::Layout;
use ratatui::{buffer::Buffer, layout::Position};
pub use theme::{BUILT_IN, Theme};

use crate::{
    app::{App, GameScreen, Mode, Pane, Preferences, Screen, pages},
    narrate::say,
};

/// Draws the whole screen, and returns where the cursor should be if it should show.
pub fn draw(app: &App, theme: &Theme, buffer: &mut Buffer) -> Option<Position> {
    let area = buffer.area;
    let mut canvas = Canvas { buffer, theme, cursor: None };
    canvas.clear(area);
    match &app.screen {
        Screen::Menu(menu) => menu::draw(&mut canvas, area, menu, &app.preferences),
        Screen::Waiting(_) => {
            let (inner, ..) = canvas.frame(area, "Roundkeeper", false);
            page::remark(&mut canvas, inner, &say!(app.preferences.lang, "notice-waiting"));
        }
        Screen::Game(table) => draw_table(&mut canvas, table, &app.preferences),
    }
    canvas.finish()
}

fn draw_table(canvas: &mut Canvas, table: &GameScreen, preferences: &Preferences) {
    let layout = Layout::new(canvas.buffer.area, table);
    header::draw(canvas, layout.header, table);
    for (pane, area) in layout.panes {
        match pane {
            Pane::Initiative => initiative::draw(canvas, area, table),
            Pane::Log => roll_log::draw(canvas, area, table),
            Pane::Timeline => timeline::draw(canvas, area, &table.panes),
        }
    }
    if let Some((area, character_sheet)) =
        layout.sheet.and_then(|area| Some((area, table.panes.character_sheet()?)))
    {
        page::beside(canvas, area, &pages::sheet(&character_sheet, table.lang()));
    }
    match (&table.mode, &table.replay) {
        (Mode::Page(page), _) => page::over(canvas, layout.body, page, &[]),
        (Mode::Question(page, question), _) => page::question(canvas, layout.body, page, question),
        (Mode::Chapters(cursor), Some(replay)) => {
            page::chapters(canvas, layout.body, replay, *cursor, table.lang());
        }
        _ => {}
    }
    footer::draw(canvas, layout.footer, table, preferences);
}
