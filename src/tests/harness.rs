//! A game in memory, driven by commands or by keys.

use std::path::Path;

use crossterm::event::{KeyCode, KeyEvent, KeyModifiers};
use ratatui::{Terminal, backend::TestBackend, buffer::Buffer, layout::Position};
use serde_json::Value;
use unicode_width::UnicodeWidthStr;

use crate::{
    app::{App, GameScreen, GamesFolder, Input, Preferences, Screen, TerminalRequest},
    cli::{json, script::Runner},
    command::{self, Command},
    host::{Caller, HostError},
    narrate::{Lang, TextLine},
    rules::{Action, System},
    session::{Header, Intent, Session},
    terminal::TerseBackend,
    ui::{self, Depth, Theme},
};

pub fn header(system: System) -> Header {
    Header { seed: 1, ..Header::new(system, "Test", &[]) }
}

/// A session after these commands, one to a line.
pub fn played(system: System, commands: &str) -> Session {
    let mut session = Session::blank(&header(system)).unwrap();
    play(&mut session, commands);
    session
}

pub fn play(session: &mut Session, commands: &str) {
    for line in commands.lines().filter(|line| !line.trim().is_empty()) {
        run(session, line).unwrap_or_else(|refusal| panic!("{line}: {refusal}"));
    }
}

/// Lends a session to a host for one command of a script.
pub fn execute(
    session: &mut Session,
    line: &str,
) -> Result<(Vec<TextLine>, Option<Value>), HostError> {
    let stand_in = Session::blank(&session.header).unwrap();
    let host = std::mem::replace(session, stand_in).into();
    let mut runner = Runner { host, lang: Lang::En, json: true };
    let executed = runner.execute(line);
    *session = runner.host.into_session();
    executed
}

pub fn run(session: &mut Session, line: &str) -> Result<Value, String> {
    let executed = execute(session, line);
    executed.map(|(_, json)| json.unwrap()).map_err(|error| error.describe(session, Lang::En))
}

pub fn state(session: &Session) -> Value {
    json::state(session, Lang::En)
}

pub fn root() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR"))
}

pub fn theme(name: &str) -> Theme {
    Theme::load(Path::new(name), Lang::En).unwrap().fitted(Depth::True, false)
}

pub struct Gm {
    pub app: App,
    pub theme: Theme,
    pub size: (u16, u16),
}

impl Gm {
    pub fn at(screen: impl Into<Screen>, lang: Lang) -> Self {
        let preferences =
            Preferences::new(lang, GamesFolder("/nonexistent".into()), "/nonexistent".into());
        Self {
            app: App { preferences, screen: screen.into() },
            theme: theme("default"),
            size: (80, 24),
        }
    }

    pub fn after(system: System, commands: &str) -> Self {
        Self::at(GameScreen::live(played(system, commands), Lang::En), Lang::En)
    }

    pub fn demo(system: System, lang: Lang) -> Self {
        Self::at(GameScreen::live(crate::app::demo(system, lang).unwrap(), lang), lang)
    }

    pub fn game(&self) -> &GameScreen {
        let Screen::Game(screen) = &self.app.screen else { panic!("no game is open") };
        screen
    }

    pub fn state(&self) -> Value {
        state(self.game().host.session())
    }

    /// `⏎ ⇥ ⎋ ⌫ ← → ↑ ↓ ⇞ ⇟` are those keys, and `⌃` holds Ctrl for the next.
    pub fn press(&mut self, keys: &str) -> Option<TerminalRequest> {
        let mut request = None;
        let mut modifiers = KeyModifiers::NONE;
        for key in keys.chars() {
            let code = match key {
                '⌃' => {
                    modifiers = KeyModifiers::CONTROL;
                    continue;
                }
                '⏎' => KeyCode::Enter,
                '⇥' => KeyCode::Tab,
                '⎋' => KeyCode::Esc,
                '⌫' => KeyCode::Backspace,
                '←' => KeyCode::Left,
                '→' => KeyCode::Right,
                '↑' => KeyCode::Up,
                '↓' => KeyCode::Down,
                '⇞' => KeyCode::PageUp,
                '⇟' => KeyCode::PageDown,
                letter => KeyCode::Char(letter),
            };
            request = self.app.handle(&Input::Key(KeyEvent::new(
                code,
                std::mem::replace(&mut modifiers, KeyModifiers::NONE),
            )));
            if request != Some(TerminalRequest::Quit) {
                self.app.check_and_sync();
            }
            // A search goes on until it is done, and an open palette catches up.
            while self.app.wakes_after().is_some_and(|after| after.as_millis() < 50) {
                self.app.handle(&Input::Tick);
            }
        }
        request
    }

    /// Waits for as long as a hotkey's palette is withheld.
    pub fn hesitate(&mut self) {
        for _ in 0..2 {
            self.app.handle(&Input::Tick);
        }
    }

    /// Waits until nothing more is being worked out on other threads.
    pub fn wait(&mut self) {
        while let Some(pause) = self.app.wakes_after() {
            std::thread::sleep(pause);
            self.app.handle(&Input::Tick);
        }
    }

    pub fn buffer(&self) -> Buffer {
        let mut ui = ui::Ui::new(&self.theme);
        let mut terminal = Terminal::new(TestBackend::new(self.size.0, self.size.1)).unwrap();
        terminal.draw(|frame| ui.draw(frame, &self.app)).unwrap().buffer.clone()
    }

    pub fn screen(&self) -> String {
        let row = |cells: &[ratatui::buffer::Cell]| {
            let mut text = String::new();
            let mut covered = 0;
            for cell in cells {
                if covered == 0 {
                    text += cell.symbol();
                    covered = cell.symbol().width().max(1);
                }
                covered -= 1;
            }
            text.trim_end().to_owned()
        };
        self.buffer()
            .content
            .chunks(usize::from(self.size.0).max(1))
            .map(row)
            .collect::<Vec<_>>()
            .join("\n")
    }

    #[track_caller]
    pub fn sees(&self, text: &str) {
        assert!(self.screen().contains(text), "{text:?} is not in:\n{}", self.screen());
    }
}

/// Opens a file to play on. A rescue copy that cannot go beside it goes to the folder above.
pub fn open(path: &Path) -> Result<Session, crate::session::SessionError> {
    Session::open(path, path.ancestors().nth(2).unwrap())
}

/// The action that a line stands for, and whether it is secret.
pub fn action(session: &Session, line: &str) -> Option<(Action, bool)> {
    let parsed = command::parse(line, Caller::script(Lang::En).context(session)).ok()?;
    let Command::Intent(Intent::Act(action)) = parsed.command else { return None };
    Some((action, parsed.secret))
}

/// An emulated terminal that is sent one frame after another, as a real one is.
pub struct Display<'t> {
    ui: ui::Ui<'t>,
    terminal: Terminal<TerseBackend<vt100::Parser>>,
}

impl<'t> Display<'t> {
    pub fn new(theme: &'t Theme, (width, height): (u16, u16)) -> Self {
        // The spare row and column keep the emulator from wrapping, which the program turns off.
        let [rows, columns] = [height, width].map(|cells| (cells + 2).try_into().unwrap());
        let mut backend = TerseBackend::new(vt100::Parser::new(rows, columns, 0));
        backend.set_size((width, height));
        Self { ui: ui::Ui::new(theme), terminal: Terminal::new(backend).unwrap() }
    }

    /// Sends a frame, and returns every cell that then shows anything.
    pub fn show(&mut self, app: &App) -> Vec<(u16, u16, vt100::Cell)> {
        let area = self.terminal.draw(|frame| self.ui.draw(frame, app)).unwrap().area;
        let screen = self.terminal.backend_mut().terminal().screen();
        let cell = |at: Position| (at.x, at.y, screen.cell(at.y, at.x).unwrap().clone());
        let shows = |cell: &vt100::Cell| cell.contents() != " " || cell.inverse();
        area.positions().map(cell).filter(|(.., cell)| cell.has_contents() && shows(cell)).collect()
    }
}

pub fn whole_story(audience: crate::view::Audience) -> crate::narrate::RecapRequest {
    crate::narrate::RecapRequest { audience, evenings: 0..usize::MAX, since: None, has_dice: false }
}

/// The initiative pane's rows for two characters, each with two gauges of 10 boxes.
pub fn rows_with_two_gauges() -> Vec<crate::view::CharacterRow> {
    Gm::after(System::Shadowrun, "add Ann\nadd Bob").game().panes.scene.rows.clone()
}
