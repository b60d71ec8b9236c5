//! The choices before a game is on the screen: the start screen, and a file that is missing,
//! held by another, or damaged.

use std::{
    fs, io,
    path::{Path, PathBuf},
    time::Duration,
};

use crossterm::event::KeyCode;

use crate::{
    app::{GameScreen, Input, KeyAction, KeyScope, NewGame, Preferences, Screen, ViewAction, demo},
    host::{Host, Seat},
    narrate::{Lang, Narrator, TextLine, Tone, name_list, say, shown},
    rules::System,
    session::{LockHolder, SessionError, dates::wall_clock, file_in_play, rescue_copy_with_more},
};

pub struct Menu {
    pub text: String,
    pub items: Vec<MenuItem>,
    choices: Vec<MenuChoice>,
    pub cursor: usize,
    /// Shown in place of the choices, while it is being filled in.
    pub form: Option<NewGame>,
    pub error: Option<String>,
    /// How many of the games have been read through. That is done between keys, one at a time.
    games_read: usize,
}

pub struct MenuItem {
    pub name: String,
    pub remark: String,
    /// A second row, for a game that has been played.
    pub details: Option<String>,
}

#[derive(Clone)]
enum MenuChoice {
    Open(PathBuf),
    New(System, Option<PathBuf>),
    Demo(System),
    Look(PathBuf),
    TakeOver(PathBuf, LockHolder),
    Quit,
}

pub(in crate::app) enum Exit {
    To(Screen),
    Quit,
}

impl Screen {
    /// Opens a file to play on, or asks what to do about it.
    pub fn open(path: &Path, preferences: &Preferences) -> Result<Self, SessionError> {
        let lang = preferences.lang;
        let file = shown(path);
        let look = || (say!(lang, "menu-look"), MenuChoice::Look(path.into()));
        let (text, mut choices) = match Host::open(path, &preferences.games.0) {
            Ok(host) => {
                preferences.games.remember(path);
                return Ok(GameScreen::live(host.with_library(&preferences.library), lang).into());
            }
            Err(SessionError::Io(error)) if error.kind() == io::ErrorKind::NotFound => {
                let create = |system| {
                    (
                        say!(lang, "menu-new", system = name(lang, system)),
                        MenuChoice::New(system, Some(path.into())),
                    )
                };
                let rescued = rescue_copy_with_more(path).map(|copy| {
                    (say!(lang, "menu-open-rescue", copy = shown(&copy)), MenuChoice::Open(copy))
                });
                let choices = rescued.into_iter().chain(System::ALL.map(create));
                (say!(lang, "menu-missing", file), choices.collect())
            }
            Err(SessionError::Held(Some(holder))) => {
                let text = say!(
                    lang,
                    "menu-held",
                    file,
                    pid = holder.pid,
                    host = holder.host,
                    since = lang.wall_time(holder.since)
                );
                let take = holder.is_here().then(|| {
                    (say!(lang, "menu-take-over"), MenuChoice::TakeOver(path.into(), holder))
                });
                (text, take.into_iter().chain([look()]).collect())
            }
            // With no header there is nothing to look at.
            Err(error @ SessionError::Damaged { line: 1 }) => return Err(error),
            Err(error @ (SessionError::Held(None) | SessionError::Damaged { .. })) => {
                (lang.session_error(&error, Some(path)), vec![look()])
            }
            Err(error) => return Err(error),
        };
        choices.push((say!(lang, "menu-quit"), MenuChoice::Quit));
        Ok(Self::Menu(
            Menu::new(
                text,
                choices.into_iter().map(|(name, choice)| (name, String::new(), choice)),
            )
            .into(),
        ))
    }

    /// The players' screen. It may be started before the GM has made the file.
    pub fn watch(path: &Path, lang: Lang) -> Result<Self, SessionError> {
        let in_play = file_in_play(path).unwrap_or_else(|| path.into());
        let is_to_come = match fs::metadata(&in_play) {
            Ok(file) => file.is_file() && file.len() == 0,
            Err(error) => error.kind() == io::ErrorKind::NotFound,
        };
        if is_to_come {
            return Ok(Self::Waiting(path.into()));
        }
        Ok(GameScreen::follow(Host::following(&in_play, path)?, Seat::Players, lang).into())
    }

    pub fn demo(system: System, preferences: &Preferences) -> Result<Self, SessionError> {
        let lang = preferences.lang;
        let host = demo(system, lang)?.with_library(&preferences.library);
        let mut screen = GameScreen::live(host, lang);
        screen.notice =
            Some(TextLine::new(Tone::Note, say!(lang, screen.panes.narrator.first_steps().demo)));
        Ok(screen.into())
    }
}

fn name(lang: Lang, system: System) -> &'static str {
    Narrator { lang, system }.system_name()
}

impl Menu {
    fn new(text: String, entries: impl Iterator<Item = (String, String, MenuChoice)>) -> Self {
        let (items, choices) = entries
            .map(|(name, remark, choice)| (MenuItem { name, remark, details: None }, choice))
            .unzip();
        Self { text, items, choices, cursor: 0, form: None, error: None, games_read: usize::MAX }
    }

    pub fn start(preferences: &Preferences) -> Self {
        let lang = preferences.lang;
        let recent = preferences.games.recent().into_iter().filter_map(|path| {
            let host = Host::read(&path, 0).ok()?;
            let view = host.view(Seat::Gm);
            Some((view.title().into(), name(lang, view.system()).into(), MenuChoice::Open(path)))
        });
        let new = System::ALL.map(|system| {
            (
                say!(lang, "menu-new", system = name(lang, system)),
                String::new(),
                MenuChoice::New(system, None),
            )
        });
        let demos = System::ALL.map(|system| {
            (
                say!(lang, "menu-demo", system = name(lang, system)),
                say!(lang, "menu-demo-remark"),
                MenuChoice::Demo(system),
            )
        });
        let mut menu = Self::new(say!(lang, "menu-welcome"), recent.chain(new).chain(demos));
        for (item, choice) in menu.items.iter_mut().zip(&menu.choices) {
            if let MenuChoice::Open(path) = choice {
                item.details = Some(shown(path));
            }
        }
        Self { games_read: 0, ..menu }
    }

    pub(in crate::app) fn wakes_after(&self) -> Option<Duration> {
        matches!(self.choices.get(self.games_read), Some(MenuChoice::Open(_)))
            .then_some(Duration::ZERO)
    }

    /// Gives the next game its present title, its date, its party and its last evening.
    fn read_a_game(&mut self, lang: Lang) {
        let Some(MenuChoice::Open(path)) = self.choices.get(self.games_read) else { return };
        let item = &mut self.items[self.games_read];
        self.games_read += 1;
        let Ok(host) = Host::read(path, usize::MAX) else { return };
        let view = host.view(Seat::Gm);
        let Some(session) = view.unfiltered() else { return };
        let game = session.game();
        let mut remarks = vec![name(lang, game.system).into(), lang.clock(&game.clock())];
        let evening = session.last_played().map(|last| lang.real_date(wall_clock(last).0));
        remarks.extend(evening.map(|date| say!(lang, "menu-last-played", date)));
        let party = game.characters.iter().filter(|character| character.pc);
        let party: Vec<_> = party.map(|character| character.name.clone()).collect();
        let details = [name_list(&party), shown(path)];
        let details = details.join(" · ").trim_start_matches([' ', '·']).to_owned();
        *item = MenuItem {
            name: view.title().into(),
            remark: remarks.join(" · "),
            details: Some(details),
        };
    }

    pub(in crate::app) fn handle(
        &mut self,
        input: &Input,
        preferences: &Preferences,
    ) -> Option<Exit> {
        if *input == Input::Tick {
            self.read_a_game(preferences.lang);
            return None;
        }
        self.error = None;
        let key = if let Input::Key(key) = input { *key } else { KeyCode::Null.into() };
        if let Some(form) = &mut self.form {
            if key.code == KeyCode::Enter {
                let created = form.create(preferences);
                return self.leave_or_complain(created);
            }
            form.edit(input, preferences.lang);
            self.form.take_if(|_| key.code == KeyCode::Esc);
            return None;
        }
        let choice = match preferences.keys.action(key, KeyScope::Everywhere)? {
            KeyAction::View(ViewAction::Quit) => MenuChoice::Quit,
            KeyAction::View(ViewAction::Open) => self.choices[self.cursor].clone(),
            KeyAction::Move(movement) => {
                self.cursor = movement.apply(self.cursor, self.items.len());
                return None;
            }
            KeyAction::Play(_)
            | KeyAction::Correct(_)
            | KeyAction::Sheet(_)
            | KeyAction::Replay(_)
            | KeyAction::Jump(_)
            | KeyAction::View(_) => return None,
        };
        self.choose(choice, preferences)
    }

    fn choose(&mut self, choice: MenuChoice, preferences: &Preferences) -> Option<Exit> {
        let lang = preferences.lang;
        let explain = |path: &Path, opened: Result<Screen, SessionError>| {
            opened.map_err(|error| lang.session_error(&error, Some(path)))
        };
        self.leave_or_complain(match choice {
            MenuChoice::Quit => return Some(Exit::Quit),
            MenuChoice::New(system, path) => {
                self.form = Some(NewGame::new(system, path, preferences));
                return None;
            }
            MenuChoice::Demo(system) => {
                Screen::demo(system, preferences).map_err(|error| lang.session_error(&error, None))
            }
            MenuChoice::Open(path) => explain(&path, Screen::open(&path, preferences)),
            MenuChoice::Look(path) => explain(
                &path,
                Host::read(&path, usize::MAX)
                    .map(|host| GameScreen::follow(host, Seat::Gm, lang).into()),
            ),
            MenuChoice::TakeOver(path, holder) => {
                explain(&path, holder.evict(&path).and_then(|()| Screen::open(&path, preferences)))
            }
        })
    }

    fn leave_or_complain(&mut self, outcome: Result<Screen, String>) -> Option<Exit> {
        outcome.map_err(|text| self.error = Some(text)).ok().map(Exit::To)
    }
}
