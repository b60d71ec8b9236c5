//! Handing a command to `execute`, and showing its reply or its question.

use std::path::PathBuf;

use crossterm::event::{KeyCode, KeyEvent};

use super::{GameScreen, KeyAction, KeyScope, Mode, Page, Preferences};
use crate::{
    command::verb,
    host::{self, Caller, Committed, HostError, OnScreen, Pending, Question, Reply, Response},
    narrate::{TextLine, Tone, say, shown},
};

/// One of the answers under a page.
pub struct AnswerOption {
    pub key: AnswerKey,
    pub text: String,
    pub(super) effect: AnswerEffect,
}

/// No answer is a letter, since on a Russian layout the key of "yes" types the first letter of "no".
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum AnswerKey {
    /// Never for what kills: a digit may be dice or initiative, typed a moment too soon.
    Digit(u8),
    Enter,
    /// The exclamation mark.
    Deadly,
}

impl AnswerKey {
    pub fn code(self) -> KeyCode {
        match self {
            Self::Digit(digit) => KeyCode::Char((b'0' + digit).into()),
            Self::Enter => KeyCode::Enter,
            Self::Deadly => KeyCode::Char('!'),
        }
    }
}

pub(super) enum AnswerEffect {
    Proceed(Box<Pending>),
    /// Another command in its place, which needs no more confirming.
    Instead(String),
    Overwrite(PathBuf),
}

impl GameScreen {
    pub(super) fn caller(&self, preferences: &Preferences) -> Caller {
        let asks_for_dice = preferences.ask_dice;
        let selected = self.panes.selected().map(|row| row.id);
        Caller { lang: self.lang(), screen: Some(OnScreen { selected, asks_for_dice }) }
    }

    /// Carries out a line that a key stands for. With no prompt to keep it in, an error is a notice.
    pub(super) fn press(&mut self, line: &str, preferences: &Preferences) {
        let done = self.submit(line, preferences);
        self.show_any_error(done);
    }

    pub(super) fn show_any_error(&mut self, done: Result<(), HostError>) {
        if let Err(error) = done {
            self.notice =
                Some(TextLine::new(Tone::Bad, error.describe(&self.session, self.lang())));
        }
    }

    pub(super) fn submit(
        &mut self,
        line: &str,
        preferences: &Preferences,
    ) -> Result<(), HostError> {
        let caller = self.caller(preferences);
        let response = host::execute(&mut self.session, line, caller)?;
        self.show_response(response, line.trim());
        Ok(())
    }

    /// Goes on with a command whose question has been answered.
    pub(super) fn proceed(
        &mut self,
        pending: Pending,
        preferences: &Preferences,
    ) -> Result<(), HostError> {
        let line = pending.line.clone();
        let caller = self.caller(preferences);
        let response = host::carry_out(&mut self.session, pending, caller)?;
        self.show_response(response, &line);
        Ok(())
    }

    fn show_response(&mut self, response: Response, line: &str) {
        match response {
            Response::Done(reply) => self.show_reply(reply, line),
            Response::Asks(Question::Dice(pending, question)) => {
                self.ask_for_dice(pending, question, None);
            }
            Response::Asks(Question::Correction(pending, lines)) => {
                self.ask_to_accept(pending, lines, say!(self.lang(), "answer-correct"));
            }
            Response::Asks(Question::AsRead(pending, lines)) => {
                self.ask_to_accept(pending, lines, say!(self.lang(), "answer-paste"));
            }
            Response::Asks(Question::DeadlySkip(pending, perils)) => {
                self.ask_about_deadly_skip(*pending, &perils);
            }
            Response::Asks(Question::Overwrite(path)) => {
                let lang = self.lang();
                let warning =
                    TextLine::new(Tone::Warning, say!(lang, "ask-overwrite", file = shown(&path)));
                let answer = AnswerOption {
                    key: AnswerKey::Digit(1),
                    text: say!(lang, "answer-overwrite"),
                    effect: AnswerEffect::Overwrite(path),
                };
                self.mode =
                    Mode::Question(Page::new(verb(lang, "save"), vec![warning]), vec![answer]);
            }
        }
    }

    fn ask_to_accept(&mut self, pending: Box<Pending>, lines: Vec<TextLine>, text: String) {
        let page = Page::new(&pending.line, lines);
        self.mode = Mode::Question(
            page,
            vec![AnswerOption {
                key: AnswerKey::Enter,
                text,
                effect: AnswerEffect::Proceed(pending),
            }],
        );
    }

    /// Offers to take a paste as characters. Says whether it was anything of the kind.
    pub(super) fn paste_characters(&mut self, text: &str, preferences: &Preferences) -> bool {
        let Some(read) = host::paste(&self.session, text, self.caller(preferences)) else {
            return false;
        };
        let shown = read.map(|response| self.show_response(response, ""));
        self.show_any_error(shown);
        true
    }

    fn show_reply(&mut self, reply: Reply, line: &str) {
        match reply {
            Reply::Committed(committed) => {
                let Committed { mut lines, remarks, consequences, .. } = *committed;
                self.called_dice.forget(line);
                self.panes.marked.clear();
                self.show_new_story(consequences.map(|consequences| consequences.entry));
                lines.extend(remarks);
                if lines.len() > 1 {
                    self.mode = Mode::Page(Page::new(line, lines));
                } else if let Some(only) = lines.pop() {
                    self.notice = Some(only);
                }
            }
            Reply::Odds(_, lines) | Reply::Triage(_, lines) => {
                self.mode = Mode::Page(Page::new(line, lines));
            }
            Reply::Simulation(simulation) => {
                self.mode = Mode::Page(Page::default());
                self.simulation = Some(simulation);
                self.show_simulation();
            }
            Reply::Saved(text) => self.notice = Some(TextLine::new(Tone::Good, text)),
            Reply::Help(lines) => {
                self.mode = Mode::Page(Page::new(say!(self.lang(), "page-help"), lines));
            }
        }
    }

    pub(super) fn answer(
        &mut self,
        mut page: Page,
        mut answers: Vec<AnswerOption>,
        key: KeyEvent,
        preferences: &Preferences,
    ) {
        let Some(index) = answers.iter().position(|answer| answer.key.code() == key.code) else {
            if let Some(KeyAction::Move(movement)) =
                preferences.keys.action(key, KeyScope::Everywhere)
            {
                page.scroll(movement);
            }
            self.mode = Mode::Question(page, answers);
            return;
        };
        let done = self.act_on(answers.swap_remove(index).effect, preferences);
        self.show_any_error(done);
    }

    fn act_on(&mut self, effect: AnswerEffect, preferences: &Preferences) -> Result<(), HostError> {
        let mut pending = match effect {
            AnswerEffect::Proceed(pending) => *pending,
            AnswerEffect::Instead(line) => {
                Pending::parse(&self.session, &line, self.caller(preferences))?
            }
            AnswerEffect::Overwrite(path) => {
                let response = host::save(&self.session, &path, true, self.caller(preferences))?;
                self.show_response(response, "");
                return Ok(());
            }
        };
        pending.is_confirmed = true;
        self.proceed(pending, preferences)
    }
}
