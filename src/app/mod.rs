//! What is on the screen, and what each key does to it. Nothing here touches the terminal: the
//! event loop hands in an [`Input`] and is handed back a [`TerminalRequest`].

mod display;
mod file_watch;
mod game_screen;
mod input;
mod requests;
mod seats;
mod start;

use std::{path::PathBuf, task::Waker, time::Duration};

use crossterm::event::{KeyCode, KeyEvent, KeyModifiers};
pub use display::{
    help::Help,
    list::{List, ListRow},
    log_cache::Told,
    pages::{Page, PagePart, PagePlace},
    panes::{Pane, Panes, Zoom},
    prognosis::Chart,
    replay::Replay,
    sheet::{Slot, sheet},
};
use file_watch::Alarms;
pub use game_screen::{GameScreen, Mode};
use input::keys;
pub use input::{
    bindings::{
        BINDINGS, Binding, CorrectAction, Jump, KeyAction, KeyScope, Movement, PlayAction,
        ReplayAction, SheetAction, ViewAction,
    },
    hex_cursor::{CursorTask, Highlight},
    keys::Keymap,
    prompt::{Cycle, Prompt, Suggestions},
    typing::Dialogue,
};
pub use requests::commands::{AnswerKey, AnswerOption};
#[cfg(test)]
pub use seats::Pages;
pub use seats::{LinksPage, SeatMode, SeatScreen};
use start::menu;
pub use start::{
    games_folder::{GamesFolder, demo},
    menu::Menu,
    new_game::NewGame,
};

use crate::{
    narrate::Lang,
    rules::{HouseRule, System},
    session::{Header, Writer},
    web,
};

#[derive(Debug, Clone, PartialEq)]
pub enum Input {
    Key(KeyEvent),
    Paste(String),
    /// The time that [`App::wakes_after`] asked for has passed.
    Tick,
    /// [`Preferences::waker`] has been woken: there is news from a seat, or for one.
    Seats,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum TerminalRequest {
    Quit,
    Suspend,
    Repaint,
}

#[derive(Debug, Clone)]
pub struct Preferences {
    pub lang: Lang,
    /// Whether players throw their own dice.
    pub ask_dice: bool,
    pub keys: Keymap,
    /// The house rules that new games start with.
    pub house_rules: Vec<HouseRule>,
    pub games: GamesFolder,
    /// The folder of foes that every game may copy.
    pub library: PathBuf,
    pub seats: web::Settings,
    /// By this, another thread has the event loop hand in [`Input::Seats`].
    pub waker: Waker,
}

impl Preferences {
    pub fn new(lang: Lang, games: GamesFolder, library: PathBuf) -> Self {
        Self {
            lang,
            ask_dice: true,
            keys: Keymap::default(),
            house_rules: vec![],
            games,
            library,
            seats: web::Settings::default(),
            waker: Waker::noop().clone(),
        }
    }

    /// The header of a new game. Any house rules of the other system are left out.
    pub fn header(&self, system: System, title: &str, rules: &[HouseRule]) -> Header {
        Header::new(system, title, &[&self.house_rules, rules].concat())
    }
}

pub enum Screen {
    Menu(Box<Menu>),
    Game(Box<GameScreen>),
    /// The players' screen, until there is a session at this path.
    Waiting(PathBuf),
    Seat(Box<SeatScreen>),
}

impl From<GameScreen> for Screen {
    fn from(screen: GameScreen) -> Self {
        Self::Game(screen.into())
    }
}

pub struct App {
    pub preferences: Preferences,
    pub screen: Screen,
}

impl App {
    pub fn handle(&mut self, input: &Input) -> Option<TerminalRequest> {
        let Input::Key(key) = *input else { return self.pass_on(input) };
        let is_typing = matches!(&self.screen, Screen::Game(screen) if screen.prompt().is_some());
        let control = key.modifiers.contains(KeyModifiers::CONTROL);
        match (control, keys::latin(key.code)) {
            (true, KeyCode::Char('l')) => Some(TerminalRequest::Repaint),
            // The players' screen has no way to a shell.
            (true, KeyCode::Char('z')) if self.is_for_players() => None,
            (true, KeyCode::Char('z')) => Some(TerminalRequest::Suspend),
            (true, KeyCode::Char('c')) => self.pass_on(&Input::Key(KeyCode::Esc.into())),
            (true, KeyCode::Char('j' | 'm')) => self.pass_on(&Input::Key(KeyCode::Enter.into())),
            // Through tmux, Esc and then a key can arrive as that key with Alt. At the prompt, though,
            // Alt-b, Alt-f and Alt-d move by a word or delete one.
            (false, KeyCode::Char(letter))
                if key.modifiers.contains(KeyModifiers::ALT)
                    && !(is_typing && "bfd".contains(letter)) =>
            {
                self.pass_on(&Input::Key(KeyCode::Esc.into()))
                    .or_else(|| self.pass_on(&Input::Key(key.code.into())))
            }
            _ => self.pass_on(input),
        }
    }

    fn is_for_players(&self) -> bool {
        match &self.screen {
            Screen::Menu(_) => false,
            Screen::Game(screen) => screen.is_for_players(),
            Screen::Waiting(_) | Screen::Seat(_) => true,
        }
    }

    fn pass_on(&mut self, input: &Input) -> Option<TerminalRequest> {
        match &mut self.screen {
            Screen::Waiting(path) => {
                if let Input::Key(key) = input {
                    let action = self.preferences.keys.action(*key, KeyScope::Everywhere);
                    return (action == Some(KeyAction::View(ViewAction::Quit)))
                        .then_some(TerminalRequest::Quit);
                }
                if let Ok(screen) = Screen::watch(path, self.preferences.lang) {
                    self.screen = screen;
                }
                None
            }
            Screen::Game(screen) => screen.handle(input, &self.preferences),
            Screen::Seat(screen) => screen.handle(input, &self.preferences),
            Screen::Menu(menu) => match menu.handle(input, &self.preferences)? {
                menu::Exit::Quit => Some(TerminalRequest::Quit),
                menu::Exit::To(screen) => {
                    self.screen = screen;
                    None
                }
            },
        }
    }

    /// How soon a [`Input::Tick`] is wanted. A live game wants none, and so costs nothing while idle.
    pub fn wakes_after(&self) -> Option<Duration> {
        match &self.screen {
            Screen::Menu(menu) => menu.wakes_after(),
            Screen::Game(screen) => screen.wakes_after(),
            Screen::Waiting(_) => Some(game_screen::POLL),
            Screen::Seat(screen) => screen.wakes_after(),
        }
    }

    /// The work that can wait until a frame has been sent: checking the file, telling the seats, and
    /// syncing. Says whether the screen has something new to tell.
    pub fn check_and_sync(&mut self) -> bool {
        let Screen::Game(screen) = &mut self.screen else { return false };
        let before = screen.alarms.text();
        let has_moved = screen.secure(&self.preferences);
        screen.tell_the_seats();
        screen.sync();
        has_moved || screen.alarms.text() != before
    }

    /// The writer of the game that is being played.
    pub fn writer(&self) -> Option<&Writer> {
        if let Screen::Game(screen) = &self.screen { screen.host.writer() } else { None }
    }

    /// Makes sure that the game is on disk. Returns where it is, if it has had to move, and fails
    /// with what to say if it may not be safe.
    pub fn close(mut self) -> Result<Option<String>, String> {
        let Screen::Game(screen) = &mut self.screen else { return Ok(None) };
        screen.notice = None;
        screen.secure(&self.preferences);
        screen.sync();
        let Alarms { relocation, unsaved, unsynced, .. } = std::mem::take(&mut screen.alarms);
        let renamed = screen.notice.take().map(|line| line.text);
        match unsaved.or(unsynced) {
            Some(danger) => Err(danger),
            None => Ok(relocation.or(renamed)),
        }
    }
}
