//! A session on the screen: played live, followed from another terminal, or replayed.

use std::{ops::Range, time::Duration};

use crossterm::event::{KeyCode, KeyEvent};

use super::{
    Act, Input, Page, Pane, Place, Preferences, Prompt, Replay, Request, Stage,
    desk::Desk,
    dialogue::{Dialogue, Question},
    pages,
    search::{Direction, Progress, Search},
    stage::shift,
};
use crate::{
    narrate::{Lang, Line, Narrator, Tone, say, shown},
    session::{
        Disturbance, Fault, News, Session,
        calendar::{BREAK, wall_clock, wall_now},
        newer_rescue_copy,
    },
    view::Audience,
};

/// How often a follower looks at the file.
pub const POLL: Duration = Duration::from_millis(100);

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Role {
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
    Question(Page, Question),
    /// The cursor in the list of chapters.
    Chapters(usize),
}

/// Warnings that stay on the screen.
#[derive(Default)]
pub struct Alarms {
    /// The file is lost, and no rescue copy could be written.
    pub(super) unsaved: Option<String>,
    pub(super) unsynced: Option<String>,
    /// The game has gone on in a rescue copy.
    pub(super) relocation: Option<String>,
    /// The file is damaged or was edited.
    reading: Option<String>,
}

impl Alarms {
    /// The gravest first.
    pub fn text(&self) -> Option<String> {
        let all = [&self.unsaved, &self.unsynced, &self.relocation, &self.reading];
        all.into_iter().flatten().cloned().reduce(|text, more| format!("{text} · {more}"))
    }
}

pub struct Table {
    pub session: Session,
    pub stage: Stage,
    pub mode: Mode,
    pub replay: Option<Replay>,
    /// Shown until the next key.
    pub notice: Option<Line>,
    pub alarms: Alarms,
    pub(super) role: Role,
    /// Typed commands, oldest first; read from the log when first wanted.
    pub(super) history: Option<Vec<String>>,
    pub(super) sought: String,
    /// Goes on between keys, until one is pressed.
    search: Option<Search>,
}

impl Table {
    fn new(session: Session, role: Role, audience: Audience, lang: Lang) -> Self {
        let stage =
            Stage::new(&session, audience, Narrator { lang, system: session.header.system });
        let (mode, sought) = (Mode::Browse, String::new());
        let mut table = Self {
            session,
            stage,
            mode,
            replay: None,
            notice: None,
            alarms: Alarms::default(),
            role,
            history: None,
            sought,
            search: None,
        };
        table.check_damage();
        table
    }

    /// After a break, it opens on what happened last time.
    pub fn live(session: Session, lang: Lang) -> Self {
        let mut table = Self::new(session, Role::Writer, Audience::Gm, lang);
        let session = &table.session;
        table.notice = session
            .torn()
            .map(|aside| Line::new(Tone::Warning, say!(lang, "notice-torn", file = shown(&aside))));
        if let Some(copy) = session.path().and_then(|path| newer_rescue_copy(&path)) {
            let text = say!(lang, "file-rescue-beside", copy = shown(&copy));
            table.notice = Some(Line::new(Tone::Warning, text));
        }
        let last = session
            .last_played()
            .filter(|last| wall_now().saturating_sub(*last) >= BREAK && session.path().is_some());
        if let (Some(last), Some(Ok(blocks))) =
            (last, last.map(|_| table.stage.narrator.previously(session)))
        {
            let title = say!(lang, "page-previously", date = wall_clock(last).0.to_string());
            table.mode = Mode::Page(Page::new(title, pages::recap(blocks)));
        }
        table
    }

    pub fn follow(session: Session, audience: Audience, lang: Lang) -> Self {
        Self::new(session, Role::Follower, audience, lang)
    }

    pub fn replay(
        session: Session,
        audience: Audience,
        lang: Lang,
        bounds: Range<usize>,
    ) -> Result<Self, Fault> {
        let mut table = Self::new(session, Role::Replayer, audience, lang);
        table.stage.seek(&table.session, bounds.start)?;
        table.stage.changed.clear();
        table.replay = Some(Replay::new(&table.session, audience, bounds));
        Ok(table)
    }

    pub fn lang(&self) -> Lang {
        self.stage.narrator.lang
    }

    pub fn is_for_players(&self) -> bool {
        self.stage.audience() == Audience::Players
    }

    pub fn place(&self) -> Place {
        match (&self.replay, self.role) {
            (Some(_), _) => Place::Replay,
            (None, Role::Writer) => Place::Live,
            (None, _) => Place::Everywhere,
        }
    }

    pub(super) fn desk(&self) -> Desk<'_> {
        Desk {
            session: &self.session,
            lang: self.lang(),
            selected: self.stage.selected().map(|row| row.id),
        }
    }

    /// Players are told that something is wrong, and not where or what.
    fn explain(&self, fault: &Fault) -> String {
        if self.is_for_players() {
            say!(self.lang(), "notice-waiting")
        } else {
            self.desk().fault(fault)
        }
    }

    fn check_damage(&mut self) {
        self.alarms.reading = match self.session.damaged {
            Some(line) => Some(self.explain(&Fault::Damaged { line })),
            None if self.is_for_players() => None,
            None => self.lang().edited_lines(self.session.edited_lines()),
        };
    }

    pub(super) fn report<T>(&mut self, result: Result<T, Fault>) {
        if let Err(fault) = result {
            self.notice = Some(Line::new(Tone::Bad, self.explain(&fault)));
        }
    }

    pub(super) fn catch_up(&mut self) {
        let moved = self.stage.seek(&self.session, self.session.chain().len());
        self.report(moved);
    }

    /// A sync that fails leaves a lasting warning. Says whether it did.
    pub(super) fn sync(&mut self) -> bool {
        let Err(fault) = self.session.sync() else { return false };
        let cause = self.explain(&fault);
        self.alarms.unsynced = Some(say!(self.lang(), "notice-unsynced", cause));
        true
    }

    /// Notices what other programs have done to the file, and tells where the game has gone.
    pub(super) fn secure(&mut self, preferences: &Preferences) {
        let Some(writer) = self.session.writer() else { return };
        self.alarms.unsaved = writer.secure().err().map(|fault| self.explain(&fault));
        let Some(relocation) = writer.take_relocation() else { return };
        preferences.library.remember(&relocation.to);
        let text = self.lang().relocation(&relocation);
        if relocation.cause == Disturbance::Renamed {
            self.alarms.relocation = None;
            self.notice = Some(Line::new(Tone::Note, text));
        } else {
            self.notice = None;
            self.alarms.relocation = Some(text);
        }
    }

    pub(super) fn wakes_after(&self) -> Option<Duration> {
        match &self.replay {
            _ if self.search.is_some() => Some(Duration::ZERO),
            Some(replay) => replay.wakes_after(&self.session, &self.stage),
            None => (self.role == Role::Follower).then_some(POLL),
        }
    }

    fn tick(&mut self) {
        if self.search.is_some() {
            return self.search_on();
        }
        if let Some(replay) = &mut self.replay {
            let stepped = replay.step(&self.session, &mut self.stage, true);
            return self.report(stepped);
        }
        match self.session.follow() {
            Ok(News::None) => {}
            Ok(News::More) => self.catch_up(),
            Ok(News::Replaced) => {
                let narrator = Narrator { lang: self.lang(), system: self.session.header.system };
                self.stage = Stage::new(&self.session, self.stage.audience(), narrator);
            }
            Err(fault) => return self.alarms.reading = Some(self.explain(&fault)),
        }
        self.check_damage();
    }

    pub(super) fn handle(&mut self, input: &Input, preferences: &Preferences) -> Option<Request> {
        if *input == Input::Tick {
            self.tick();
            return None;
        }
        self.notice = None;
        self.search = None;
        let request = self.handle_key(input, preferences);
        // On the way out it is done after the screen is gone, where it can still be told.
        if request != Some(Request::Quit) {
            self.secure(preferences);
        }
        request
    }

    fn handle_key(&mut self, input: &Input, preferences: &Preferences) -> Option<Request> {
        let act = |key: &KeyEvent, place| preferences.keys.act(*key, place);
        match (std::mem::replace(&mut self.mode, Mode::Browse), input) {
            (Mode::Browse, Input::Key(KeyEvent { code: KeyCode::Esc, .. })) => self.back(),
            (_, Input::Key(KeyEvent { code: KeyCode::Esc, .. })) => {}
            (Mode::Typing(prompt, dialogue), _) => {
                self.typing(prompt, dialogue, input, preferences);
            }
            (Mode::Question(page, question), Input::Key(key)) => {
                self.answer(page, question, *key, preferences);
            }
            (Mode::Browse, Input::Key(key)) => {
                return self.act(act(key, self.place())?, preferences);
            }
            (Mode::Browse | Mode::Page(_), Input::Paste(text)) if self.place() == Place::Live => {
                self.prefill("");
                return self.handle_key(&Input::Paste(text.clone()), preferences);
            }
            (Mode::Page(mut page), Input::Key(key)) => {
                match (act(key, Place::Everywhere), act(key, self.place())) {
                    (
                        Some(
                            act @ (Act::Down
                            | Act::Up
                            | Act::PageDown
                            | Act::PageUp
                            | Act::Top
                            | Act::Bottom),
                        ),
                        _,
                    ) => {
                        page.scroll(act);
                        self.mode = Mode::Page(page);
                    }
                    // Any other key closes the page; one that opens the prompt goes on to do so.
                    (
                        _,
                        Some(
                            act @ (Act::Prompt
                            | Act::Attack
                            | Act::Damage
                            | Act::Roll
                            | Act::Treat
                            | Act::Effect
                            | Act::Add),
                        ),
                    ) => {
                        return self.act(act, preferences);
                    }
                    _ => {}
                }
            }
            (Mode::Chapters(cursor), Input::Key(key)) => {
                self.choose_chapter(cursor, act(key, Place::Everywhere));
            }
            (mode, _) => self.mode = mode,
        }
        None
    }

    pub(super) fn back(&mut self) {
        self.stage.release();
        if self.role != Role::Replayer && self.replay.take().is_some() {
            self.catch_up();
        }
    }

    fn choose_chapter(&mut self, cursor: usize, act: Option<Act>) {
        let chapters = self.replay.as_ref().map_or(&[][..], |replay| &replay.chapters);
        match (act, chapters.get(cursor)) {
            (Some(Act::Open), Some(chapter)) => {
                let moved = self.stage.seek(&self.session, chapter.position);
                self.report(moved);
            }
            (Some(Act::Quit) | None, _) => {}
            (Some(act), _) => self.mode = Mode::Chapters(shift(cursor, act, chapters.len())),
        }
    }

    /// Where the file is, for `watch` and `export`.
    pub(super) fn whereabouts(&self) -> Option<Line> {
        let file = shown(&self.session.path().filter(|_| !self.is_for_players())?);
        Some(Line::new(Tone::Note, say!(self.lang(), "notice-kept-in", file)))
    }

    pub(super) fn help(&mut self, preferences: &Preferences) {
        let (lang, place) = (self.lang(), self.place());
        let mut lines = pages::keys(&preferences.keys, place, lang);
        lines.extend(self.whereabouts());
        lines.extend(
            (!self.is_for_players())
                .then(|| Line::new(Tone::Heading, say!(lang, "page-house-rules"))),
        );
        lines.extend(
            self.stage
                .scene
                .house_rules
                .iter()
                .map(|rule| Line::new(Tone::Plain, lang.house_rule(rule))),
        );
        lines.extend(if place == Place::Live {
            pages::commands(self.stage.narrator)
        } else {
            vec![]
        });
        self.mode = Mode::Page(Page::new(say!(lang, "page-help"), lines));
    }

    /// Opens the selected entry, with all its arithmetic, or the selected sheet.
    pub(super) fn open(&mut self) {
        let page = if self.stage.focus == Pane::Log {
            self.stage.log(&self.session).next().map(|(index, lines)| {
                let typed = self.session.record(index).ok().filter(|_| !self.is_for_players());
                Page::new(
                    typed
                        .map(|it| format!("{}. {}", it.entry.n, it.entry.text))
                        .unwrap_or_default(),
                    lines.to_vec(),
                )
            })
        } else {
            self.stage.dossier().map(|dossier| pages::sheet(&dossier, self.lang()))
        };
        self.mode = page.map_or(Mode::Browse, Mode::Page);
    }

    /// Live, it looks back from the cursor; in a replay, on from here. Both go round the ends.
    pub(super) fn search(&mut self, text: &str) {
        if !text.is_empty() {
            self.sought = text.into();
        }
        let position = self.stage.position;
        self.search = Some(if let Some(replay) = &self.replay {
            Search::new(&self.sought, replay.bounds.clone(), position, Direction::Forward)
        } else {
            let here = self.stage.entry.unwrap_or(position);
            Search::new(&self.sought, 0..position, here, Direction::Back)
        });
        self.search_on();
    }

    fn search_on(&mut self) {
        let Some(mut search) = self.search.take() else { return };
        self.notice = None;
        match search.go_on(&self.session, &self.stage.transcript) {
            Progress::Searching(percent) => {
                // Players are not told how long the log is, since some of it is secret.
                let percent =
                    if self.is_for_players() { String::new() } else { format!("{percent}%") };
                let text = say!(self.lang(), "notice-searching", percent);
                self.notice = Some(Line::new(Tone::Detail, text));
                self.search = Some(search);
            }
            Progress::NotFound => {
                let text = say!(self.lang(), "notice-not-found", text = self.sought);
                self.notice = Some(Line::new(Tone::Bad, text));
            }
            Progress::Found(index) if self.replay.is_some() => {
                let moved = self.stage.seek(&self.session, index + 1);
                self.report(moved);
            }
            Progress::Found(index) => {
                (self.stage.entry, self.stage.focus) = (Some(index), Pane::Log);
                self.notice = Some(Line::new(Tone::Detail, say!(self.lang(), "notice-found")));
            }
        }
    }
}
