//! A session on the screen: played live, followed from another terminal, or replayed.

use std::{ops::Range, time::Duration};

use crossterm::event::{KeyCode, KeyEvent};

use super::{
    AnswerOption, Dialogue, Help, Input, KeyAction, KeyScope, Page, Panes, Preferences, Prompt,
    Replay, TerminalRequest, ViewAction,
    display::{
        pages,
        search::{Direction, Search},
    },
    file_watch::Alarms,
    input::{picker::Picker, sheet_form::SheetForm},
    requests::dice_call::CalledSoFar,
    seats::{LinksPage, Seats},
};
use crate::{
    host::{Host, QuestionId, Seat},
    narrate::{Lang, TextLine, Tone, say, shown},
    session::{
        SessionError,
        dates::{BREAK, wall_clock, wall_now},
    },
    simulate::{Simulation, prognosis::PrognosisRun},
    view::{Audience, View},
};

/// How often a follower looks at the file, and the screen at a simulation.
pub const POLL: Duration = Duration::from_millis(100);

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Access {
    Writer,
    Follower,
    Replayer,
}

/// What the keys are talking to.
pub enum Mode {
    Browse,
    /// A line is being typed, for this purpose.
    Typing(Prompt, Dialogue),
    Page(Page),
    /// A page that ends in a choice.
    Question(Page, Vec<AnswerOption>, QuestionId),
    Help(Help),
    Picking(Picker),
    /// The cursor in the list of chapters.
    Chapters(usize),
    Links(LinksPage),
}

pub struct GameScreen {
    pub host: Host,
    pub(super) seat: Seat,
    pub panes: Panes,
    pub mode: Mode,
    /// The sheet stays open under whatever prompt or page its keys bring up.
    pub sheet_form: Option<SheetForm>,
    pub replay: Option<Replay>,
    /// Shown until the next key.
    pub notice: Option<TextLine>,
    pub alarms: Alarms,
    pub(super) access: Access,
    /// Typed commands, oldest first; read from the log when first wanted.
    pub(super) history: Option<Vec<String>>,
    pub(super) called_dice: CalledSoFar,
    pub(super) sought: String,
    /// Goes on between keys, until one is pressed.
    pub(super) search: Option<Search>,
    /// Runs while its page is open.
    pub(super) simulation: Option<Simulation>,
    /// Runs while its page is open.
    pub(super) prognosis: Option<PrognosisRun>,
    /// From `invite` to `invite off`.
    pub(super) seats: Option<Box<Seats>>,
}

impl GameScreen {
    fn new(host: Host, access: Access, seat: Seat, lang: Lang) -> Self {
        let panes = Panes::new(host.view(seat), lang);
        let mut screen = Self {
            host,
            seat,
            panes,
            mode: Mode::Browse,
            sheet_form: None,
            replay: None,
            notice: None,
            alarms: Alarms::default(),
            access,
            history: None,
            called_dice: CalledSoFar::default(),
            sought: String::new(),
            search: None,
            simulation: None,
            prognosis: None,
            seats: None,
        };
        screen.check_damage();
        screen
    }

    /// After a break, it opens on what happened last time.
    pub fn live(host: impl Into<Host>, lang: Lang) -> Self {
        let mut screen = Self::new(host.into(), Access::Writer, Seat::Gm, lang);
        screen.notice = screen.host.torn().map(|aside| {
            TextLine::new(Tone::Warning, say!(lang, "notice-torn", file = shown(&aside)))
        });
        if screen.notice.is_none() {
            screen.notice = screen.seats_left_open().map(|text| TextLine::new(Tone::Note, text));
        }
        if let Some(copy) = screen.host.rescue_copy_with_more() {
            screen.alarms.rescue_copy = Some(say!(lang, "file-rescue-beside", copy = shown(&copy)));
        }
        if let Some(page) = screen.last_time() {
            screen.mode = Mode::Page(page);
        }
        screen
    }

    /// What happened at the last evening of a game that is on disk, if that evening is over.
    fn last_time(&self) -> Option<Page> {
        let session = self.view().unfiltered()?;
        let last = session.last_played()?;
        if wall_now().saturating_sub(last) < BREAK || session.path().is_none() {
            return None;
        }
        let parts = self.panes.narrator.previously(session).ok()?;
        let (date, _) = wall_clock(last);
        let title = say!(self.lang(), "page-previously", date = self.lang().real_date(date));
        Some(Page::new(title, pages::recap(parts)))
    }

    pub fn follow(host: impl Into<Host>, seat: Seat, lang: Lang) -> Self {
        Self::new(host.into(), Access::Follower, seat, lang)
    }

    pub fn replay(
        host: impl Into<Host>,
        seat: Seat,
        lang: Lang,
        bounds: Range<usize>,
    ) -> Result<Self, SessionError> {
        let mut screen = Self::new(host.into(), Access::Replayer, seat, lang);
        screen.panes.seek(screen.host.view(seat), bounds.start)?;
        screen.panes.rows_before = None;
        screen.replay = Some(Replay::new(screen.view(), bounds));
        Ok(screen)
    }

    /// All that this screen can read of the game.
    pub fn view(&self) -> View<'_> {
        self.host.view(self.seat)
    }

    pub fn lang(&self) -> Lang {
        self.panes.narrator.lang
    }

    /// The line that is being typed, if any is.
    pub fn prompt(&self) -> Option<&Prompt> {
        match &self.mode {
            Mode::Typing(prompt, _) => Some(prompt),
            Mode::Help(help) => help.search.as_ref(),
            Mode::Browse
            | Mode::Page(_)
            | Mode::Question(..)
            | Mode::Picking(_)
            | Mode::Links(_)
            | Mode::Chapters(_) => None,
        }
    }

    pub fn is_for_players(&self) -> bool {
        self.panes.audience() == Audience::Players
    }

    pub fn scope(&self) -> KeyScope {
        match (&self.replay, self.access) {
            (Some(_), _) => KeyScope::Replay,
            (None, Access::Writer) => KeyScope::Live,
            (None, Access::Follower | Access::Replayer) => KeyScope::Everywhere,
        }
    }

    /// Players are told that something is wrong, and not where or what.
    pub(super) fn explain(&self, error: &SessionError) -> String {
        if self.is_for_players() {
            say!(self.lang(), "notice-waiting")
        } else {
            self.lang().session_error(error, self.host.path().as_deref())
        }
    }

    pub(super) fn show_if_error<T>(&mut self, result: Result<T, SessionError>) {
        if let Err(error) = result {
            self.notice = Some(TextLine::new(Tone::Bad, self.explain(&error)));
        }
    }

    /// Moves the panes to a position in the story.
    pub(super) fn seek(&mut self, position: usize) {
        let moved = self.panes.seek(self.host.view(self.seat), position);
        self.show_if_error(moved);
    }

    pub(super) fn catch_up(&mut self) {
        self.seek(self.view().end());
    }

    pub(super) fn wakes_after(&self) -> Option<Duration> {
        // A replay moves too fast for a prognosis.
        let nursing = || self.panes.nursing_wakes_after().filter(|_| self.replay.is_none());
        self.foreground_wakes_after()
            .or_else(nursing)
            .or_else(|| self.seats.as_ref()?.pages.wakes_after())
    }

    /// For what the GM is waiting on.
    fn foreground_wakes_after(&self) -> Option<Duration> {
        match &self.replay {
            _ if self.search.is_some() => Some(Duration::ZERO),
            _ if self.simulation.is_some() || self.prognosis.is_some() => Some(POLL),
            _ if let Mode::Typing(prompt, Dialogue::Command) = &self.mode => {
                prompt.palette.wakes_after()
            }
            Some(replay) => replay.wakes_after(self.view(), &self.panes),
            None => (self.access == Access::Follower).then_some(POLL),
        }
    }

    fn tick(&mut self, preferences: &Preferences) {
        if self.replay.is_none() {
            self.panes.follow_the_nursing(self.host.view(self.seat));
        }
        if let Some(seats) = &mut self.seats {
            seats.pages.follow_the_nursing(&self.host);
        }
        if self.foreground_wakes_after().is_none() {
            return;
        }
        if let Mode::Typing(_, Dialogue::Command) = self.mode {
            return self.pause_at_the_prompt(preferences);
        }
        if self.search.is_some() {
            return self.search_on();
        }
        if self.simulation.is_some() {
            return self.show_simulation();
        }
        if self.prognosis.is_some() {
            return self.show_prognosis();
        }
        if let Some(replay) = &mut self.replay {
            let stepped =
                replay.step(self.host.view(self.seat), &mut self.panes, Direction::Forward);
            self.show_if_error(stepped);
        } else if self.access == Access::Follower {
            self.follow_the_file();
        }
    }

    pub(super) fn handle(
        &mut self,
        input: &Input,
        preferences: &Preferences,
    ) -> Option<TerminalRequest> {
        if *input == Input::Tick {
            self.tick(preferences);
            return None;
        }
        if *input == Input::Seats {
            self.receive_visits(preferences);
            return None;
        }
        self.notice = None;
        self.search = None;
        let request = self.handle_key(input, preferences);
        if self.prompt().is_none() {
            self.refresh_sheet_form();
        }
        if !matches!(self.mode, Mode::Page(_)) {
            self.simulation = None;
            self.prognosis = None;
        }
        request
    }

    fn handle_key(&mut self, input: &Input, preferences: &Preferences) -> Option<TerminalRequest> {
        let mode = std::mem::replace(&mut self.mode, Mode::Browse);
        let key = if let Input::Key(key) = input { Some(*key) } else { None };
        if key.is_some_and(|key| key.code == KeyCode::Esc) {
            // Esc closes whatever is open. With nothing open, it goes back to the present.
            match mode {
                Mode::Browse if self.sheet_form.is_some() => self.sheet_form = None,
                Mode::Browse => self.back(),
                Mode::Typing(_, Dialogue::Initiative(call)) => {
                    self.finish_scores(&call, preferences);
                }
                Mode::Typing(_, Dialogue::Dice(call)) => self.cancel_dice(&call, preferences),
                Mode::Typing(_, Dialogue::Overtaken) => self.hear_the_host(preferences),
                Mode::Question(.., id) => self.cancel(id, preferences),
                Mode::Typing(..)
                | Mode::Page(_)
                | Mode::Help(_)
                | Mode::Picking(_)
                | Mode::Links(_)
                | Mode::Chapters(_) => {}
            }
            return None;
        }
        match (mode, key) {
            (Mode::Typing(prompt, dialogue), _) => {
                self.typing(prompt, dialogue, input, preferences);
            }
            (Mode::Help(help), _) => self.read_help(help, input, preferences),
            (Mode::Picking(picker), Some(key)) => self.pick(picker, key, preferences),
            (Mode::Browse, Some(key)) if self.sheet_form.is_some() => {
                self.work_the_sheet(key, preferences);
            }
            (Mode::Browse, Some(key)) => {
                let action = preferences.keys.action(key, self.scope());
                return self
                    .perform(action.or_else(|| self.undo_key(key, preferences))?, preferences);
            }
            (Mode::Page(page), Some(key)) => self.read_page(page, key, preferences),
            (Mode::Question(page, answers, id), Some(key)) => {
                self.choose_an_answer(page, answers, id, key, preferences);
            }
            (Mode::Links(page), Some(key)) => self.read_the_links(page, key, preferences),
            (Mode::Chapters(cursor), Some(key)) => {
                self.choose_chapter(cursor, preferences.keys.action(key, KeyScope::Everywhere));
            }
            // A paste opens the prompt.
            (Mode::Browse | Mode::Page(_), None) if self.scope() == KeyScope::Live => {
                self.typing(Prompt::new(":", ""), Dialogue::Command, input, preferences);
            }
            (mode, None) => self.mode = mode,
        }
        None
    }

    /// Any key that does not scroll a page closes it. One that opens the prompt goes on to do so.
    fn read_page(&mut self, mut page: Page, key: KeyEvent, preferences: &Preferences) {
        if let Some(KeyAction::Move(movement)) = preferences.keys.action(key, KeyScope::Everywhere)
        {
            page.scroll(movement);
            self.mode = Mode::Page(page);
        } else {
            self.starts_a_line(key, preferences);
        }
    }

    /// Does what a key does if that is only to open the prompt, and says whether it is.
    pub(super) fn starts_a_line(&mut self, key: KeyEvent, preferences: &Preferences) -> bool {
        let action = preferences.keys.action(key, self.scope());
        let action =
            action.filter(|action| matches!(action, KeyAction::Play(play) if play.only_prefills()));
        action.map(|action| self.perform(action, preferences)).is_some()
    }

    pub(super) fn back(&mut self) {
        self.panes.release();
        if self.access != Access::Replayer && self.replay.take().is_some() {
            self.catch_up();
        }
    }

    fn choose_chapter(&mut self, cursor: usize, action: Option<KeyAction>) {
        let chapters = self.replay.as_ref().map_or(&[][..], |replay| &replay.chapters);
        match (action, chapters.get(cursor)) {
            (Some(KeyAction::View(ViewAction::Open)), Some(chapter)) => self.seek(chapter.position),
            (Some(KeyAction::View(ViewAction::Quit)) | None, _) => {}
            (Some(KeyAction::Move(movement)), _) => {
                self.mode = Mode::Chapters(movement.apply(cursor, chapters.len()));
            }
            (Some(_), _) => self.mode = Mode::Chapters(cursor),
        }
    }
}
