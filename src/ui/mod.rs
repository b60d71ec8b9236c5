//! The screen as ratatui widgets. They decide nothing, and build only the rows that are in view.

mod ascii;
mod border;
mod colour;
mod field;
mod footer;
mod header;
mod hints;
mod initiative;
mod layout;
mod menu;
mod page;
mod pane_cache;
mod prompt;
mod roll_log;
mod row;
mod scrub_bar;
mod text;
mod theme;
mod timeline;

pub use ascii::to_ascii;
pub use colour::Depth;
use ratatui::{
    Frame,
    buffer::{Buffer, Cell},
    layout::Rect,
    widgets::{Clear, Widget},
};
pub use theme::{BUILT_IN, Theme};

use self::{
    ascii::AsciiOnly,
    border::Border,
    field::FieldPane,
    footer::Footer,
    header::Header,
    hints::HintBar,
    initiative::{InitiativePane, InitiativeRow},
    layout::Areas,
    page::{ChapterList, FloatingPage, PagePane, Remark},
    pane_cache::PaneCache,
    roll_log::RollLogPane,
    timeline::TimelinePane,
};
use crate::{
    app::{App, GameScreen, Mode, Pane, Preferences, Screen, sheet},
    narrate::say,
};

/// Draws each frame of the app in one theme.
pub struct Ui<'t> {
    theme: &'t Theme,
    field: PaneCache<FieldPane<'t>>,
    header: PaneCache<Header<'t>>,
    hint_bar: PaneCache<HintBar<'t>>,
    initiative: Vec<PaneCache<InitiativeRow<'t>>>,
    roll_log: PaneCache<RollLogPane<'t>>,
    sheet: PaneCache<PagePane<'t>>,
    timeline: PaneCache<TimelinePane<'t>>,
}

impl<'t> Ui<'t> {
    pub fn new(theme: &'t Theme) -> Self {
        Self {
            theme,
            field: PaneCache::new(),
            header: PaneCache::new(),
            hint_bar: PaneCache::new(),
            initiative: vec![],
            roll_log: PaneCache::new(),
            sheet: PaneCache::new(),
            timeline: PaneCache::new(),
        }
    }

    /// Has the next frame drawn whole, since the panes are no longer on the terminal as they were.
    pub fn forget(&mut self) {
        *self = Self::new(self.theme);
    }

    pub fn draw(&mut self, frame: &mut Frame, app: &App) {
        let theme = self.theme;
        let area = frame.area();
        let blank = Cell::EMPTY.style();
        // The default theme keeps the terminal's own colours, which every cell has already.
        if blank.patch(theme.text) != blank {
            frame.buffer_mut().set_style(area, theme.text);
        }
        match &app.screen {
            Screen::Menu(menu) => menu::draw(frame, menu, &app.preferences, theme),
            Screen::Game(screen) => self.draw_game(frame, screen, &app.preferences),
            Screen::Waiting(_) => {
                let border = Border::new(area, "Roundkeeper", false, theme);
                let text = say!(app.preferences.lang, "notice-waiting");
                frame.render_widget(Remark { text: &text, theme }, border.inner());
                border.render(frame.buffer_mut());
            }
        }
        if theme.ascii {
            frame.render_widget(AsciiOnly, area);
        }
    }

    fn draw_initiative(&mut self, frame: &mut Frame, screen: &GameScreen, area: Rect) {
        let pane = InitiativePane::new(screen, area, self.theme);
        let rows = pane.rows(area);
        frame.render_widget(pane, area);
        self.initiative.resize_with(rows.len(), PaneCache::new);
        for ((row, area), cache) in rows.into_iter().zip(&mut self.initiative) {
            cache.render(row, area, frame);
        }
    }

    fn draw_game(&mut self, frame: &mut Frame, screen: &GameScreen, preferences: &Preferences) {
        let theme = self.theme;
        let areas = Areas::new(frame.area(), screen);
        let panes = &screen.panes;
        self.header.render(Header::new(panes, theme), areas.header, frame);
        for (pane, area) in areas.panes {
            match pane {
                Pane::Initiative => self.draw_initiative(frame, screen, area),
                Pane::Log => {
                    let pane = RollLogPane::new(screen, area, theme);
                    self.roll_log.render(pane, area, frame);
                }
                Pane::Field => {
                    if let Some(pane) = FieldPane::new(screen, area, theme) {
                        self.field.render(pane, area, frame);
                    }
                }
                Pane::Timeline => {
                    self.timeline.render(TimelinePane::new(panes, theme), area, frame);
                }
            }
        }
        if let Some(area) = areas.sheet {
            let page = panes.character_sheet(screen.view()).map(|one| sheet(&one, screen.lang()));
            self.sheet.render(PagePane { page: page.unwrap_or_default(), theme }, area, frame);
        }
        match &screen.mode {
            Mode::Page(page) => {
                frame.render_widget(FloatingPage { page, answers: &[], theme }, areas.body);
            }
            Mode::Question(page, answers, _) => {
                frame.render_widget(FloatingPage { page, answers, theme }, areas.body);
            }
            &Mode::Chapters(cursor) => {
                if let Some(replay) = &screen.replay {
                    frame.render_widget(
                        ChapterList { replay, cursor, lang: screen.lang(), theme },
                        areas.body,
                    );
                }
            }
            Mode::Browse | Mode::Typing(..) => {}
        }
        let footer = Footer::new(screen, theme, areas.footer);
        if let Some(cursor) = footer.cursor() {
            frame.set_cursor_position(cursor);
        }
        let area = footer.area;
        let hint_area = footer.hint_area();
        frame.render_widget(footer, area);
        if let Some(area) = hint_area {
            let hint_bar = HintBar::for_game(screen, preferences, theme);
            self.hint_bar.render(hint_bar, area, frame);
        }
        let has_a_page = !matches!(screen.mode, Mode::Browse | Mode::Typing(..));
        if has_a_page || area != areas.footer {
            self.forget();
        }
    }
}

/// Empties an area that has been drawn on, back to the theme's background.
fn clear(area: Rect, buffer: &mut Buffer, theme: &Theme) {
    Clear.render(area, buffer);
    buffer.set_style(area, theme.text);
}
