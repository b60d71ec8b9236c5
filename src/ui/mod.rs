//! The screen as ratatui widgets. They decide nothing, and build only the rows that are in view.

mod ascii;
mod border;
mod colour;
mod field;
mod footer;
mod header;
mod help;
mod hints;
mod initiative;
mod layout;
mod links;
mod list;
mod menu;
mod meter;
mod page;
mod pane_cache;
mod prompt;
mod roll_log;
mod row;
mod scrub_bar;
mod seat;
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
    help::HelpView,
    hints::HintBar,
    initiative::{BottomEdge, InitiativeFrame, InitiativePane, InitiativeRow, TagCache},
    layout::Areas,
    links::LinksView,
    list::ListBox,
    page::{ChapterList, FloatingPage, PagePane, Remark},
    pane_cache::PaneCache,
    roll_log::RollLogPane,
    timeline::TimelinePane,
};
use crate::{
    app::{App, GameScreen, Mode, Page, PagePart, Pane, Preferences, Screen, sheet},
    narrate::say,
};

/// The rows of the palette that are in view at once.
const PALETTE_ROWS: usize = 8;

/// Draws each frame of the app in one theme.
pub struct Ui<'t> {
    theme: &'t Theme,
    field: PaneCache<FieldPane<'t>>,
    header: PaneCache<Header<'t>>,
    hint_bar: PaneCache<HintBar<'t>>,
    initiative: Vec<PaneCache<InitiativeRow<'t>>>,
    initiative_frame: PaneCache<InitiativeFrame<'t>>,
    initiative_edge: PaneCache<BottomEdge<'t>>,
    tags: TagCache,
    matrix: PaneCache<PagePane<'t>>,
    palette: PaneCache<ListBox<'t>>,
    /// Where the palette lay over the panes in the last frame.
    palette_area: Option<Rect>,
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
            initiative_frame: PaneCache::new(),
            initiative_edge: PaneCache::new(),
            tags: TagCache::default(),
            matrix: PaneCache::new(),
            palette: PaneCache::new(),
            palette_area: None,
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
            Screen::Seat(screen) => seat::draw(frame, screen, theme),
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
        let rows = pane.rows(area, &mut self.tags);
        let (around, edge) = pane.frame(area, &rows);
        self.initiative_frame.render(around, area, frame);
        if area.height > 1
            && let Some(last_row) = area.rows().next_back()
        {
            self.initiative_edge.render(edge, last_row, frame);
        }
        self.initiative.resize_with(rows.len(), PaneCache::new);
        for ((row, area), cache) in rows.into_iter().zip(&mut self.initiative) {
            cache.render(row, area, frame);
        }
    }

    fn draw_panes(&mut self, frame: &mut Frame, screen: &GameScreen, areas: &Areas) {
        let theme = self.theme;
        let panes = &screen.panes;
        self.header.render(Header::new(screen, theme), areas.header, frame);
        for &(pane, area) in &areas.panes {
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
        if let Some(area) = areas.matrix {
            let lang = screen.lang();
            let parts = panes.scene.matrix.iter().map(|row| PagePart::Line(lang.matrix_row(row)));
            let page = Page {
                title: say!(lang, "pane-matrix"),
                parts: parts.collect(),
                ..Page::default()
            };
            self.matrix.render(PagePane { page, theme }, area, frame);
        }
        if let Some(area) = areas.sheet {
            let page = panes.character_sheet(screen.view()).map(|one| sheet(&one, screen.lang()));
            self.sheet.render(PagePane { page: page.unwrap_or_default(), theme }, area, frame);
        }
    }

    /// Draws whatever page or menu is open, and says whether any is.
    fn draw_pages(&self, frame: &mut Frame, screen: &GameScreen, body: Rect) -> bool {
        let (theme, lang) = (self.theme, screen.lang());
        if let Some(form) = &screen.sheet_form {
            frame.render_widget(FloatingPage { page: &form.page, answers: &[], theme }, body);
        }
        match &screen.mode {
            Mode::Page(page) => {
                frame.render_widget(FloatingPage { page, answers: &[], theme }, body);
            }
            Mode::Question(page, answers, _) => {
                frame.render_widget(FloatingPage { page, answers, theme }, body);
            }
            Mode::Help(help) => frame.render_widget(HelpView { help, lang, theme }, body),
            Mode::Picking(picker) => {
                let list = ListBox { list: picker.list.clone(), theme };
                frame.render_widget(&list, list.area(body, usize::from(body.height)));
            }
            &Mode::Chapters(cursor) => {
                if let Some(replay) = &screen.replay {
                    frame.render_widget(ChapterList { replay, cursor, lang, theme }, body);
                }
            }
            Mode::Browse | Mode::Typing(..) | Mode::Links(_) => return screen.sheet_form.is_some(),
        }
        true
    }

    /// The palette, unless whole lines are being suggested, and where it goes above the footer.
    fn palette(
        &self,
        screen: &GameScreen,
        body: Rect,
        footer: Rect,
    ) -> Option<(ListBox<'t>, Rect)> {
        let prompt = screen.prompt().filter(|prompt| prompt.suggestions.is_none())?;
        let list = ListBox { list: prompt.palette.list()?.clone(), theme: self.theme };
        let above = Rect { height: footer.y.saturating_sub(body.y).min(body.height), ..body };
        let area = list.area(above, PALETTE_ROWS.max(usize::from(above.height) / 3));
        Some((list, area))
    }

    fn draw_game(&mut self, frame: &mut Frame, screen: &GameScreen, preferences: &Preferences) {
        let theme = self.theme;
        if let Mode::Links(page) = &screen.mode {
            frame.render_widget(LinksView { screen, page, theme }, frame.area());
            return self.forget();
        }
        let areas = Areas::new(frame.area(), screen);
        let footer = Footer::new(screen, preferences, theme, areas.footer);
        let palette = self.palette(screen, areas.body, footer.area);
        let palette_area = palette.as_ref().map(|&(_, area)| area);
        if palette_area != self.palette_area {
            self.forget();
        }
        self.draw_panes(frame, screen, &areas);
        let has_a_page = self.draw_pages(frame, screen, areas.body);
        if let Some((list, area)) = palette {
            self.palette.render(list, area, frame);
        }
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
        if has_a_page || area != areas.footer {
            self.forget();
        }
        self.palette_area = palette_area;
    }
}

/// Empties an area that has been drawn on, back to the theme's background.
fn clear(area: Rect, buffer: &mut Buffer, theme: &Theme) {
    Clear.render(area, buffer);
    buffer.set_style(area, theme.text);
}
