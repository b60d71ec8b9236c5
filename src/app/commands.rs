//! Handing a command to `execute`, and showing its reply or its question.

use std::path::PathBuf;

use crossterm::event::KeyEvent;

use super::{GameScreen, Mode, Page, Preferences};
use crate::{
    command::verb,
    execute::{self, Caller, ExecuteError, OnScreen, Outcome, Pending, Question, Reply},
    narrate::{Lang, TextLine, Tone, say, shown},
};

/// One of the answers under a page. They are picked by number, since on a Russian layout the key of
/// "yes" types the first letter of "no".
pub struct Answer {
    pub text: String,
    pub(super) effect: AnswerEffect,
}

pub(super) enum AnswerEffect {
    Proceed(Box<Pending>),
    /// Another command in its place, which needs no more confirming.
    Instead(String),
    Overwrite(PathBuf),
}

/// A command that arises from another, and is as secret as it is.
pub(super) fn as_secret_as(pending: &Pending, line: &str, lang: Lang) -> String {
    if pending.is_secret() { format!("{} {line}", verb(lang, "secret")) } else { line.into() }
}

impl GameScreen {
    pub(super) fn caller(&self, asks_for_dice: bool) -> Caller {
        let selected = self.panes.selected().map(|row| row.id);
        Caller { lang: self.lang(), screen: Some(OnScreen { selected, asks_for_dice }) }
    }

    /// Gives a hotkey's command.
    pub(super) fn press(&mut self, line: &str, preferences: &Preferences) {
        let done = self.submit(line, preferences);
        self.show_any_error(done);
    }

    fn show_any_error(&mut self, done: Result<(), ExecuteError>) {
        if let Err(error) = done {
            self.notice =
                Some(TextLine::new(Tone::Bad, error.describe(&self.session, self.lang())));
        }
    }

    pub(super) fn submit(
        &mut self,
        line: &str,
        preferences: &Preferences,
    ) -> Result<(), ExecuteError> {
        let pending = Pending::parse(&self.session, line, self.caller(false))?;
        self.proceed(pending, preferences)
    }

    pub(super) fn proceed(
        &mut self,
        pending: Pending,
        preferences: &Preferences,
    ) -> Result<(), ExecuteError> {
        let line = pending.line.clone();
        let caller = self.caller(preferences.ask_dice);
        let outcome = execute::resume(&mut self.session, pending, caller)?;
        self.show_outcome(outcome, &line);
        Ok(())
    }

    fn show_outcome(&mut self, outcome: Outcome, line: &str) {
        match outcome {
            Outcome::Done(reply) => self.show_reply(reply, line),
            Outcome::Asks(Question::Dice(pending, request)) => {
                self.ask_for_dice(pending, request, None);
            }
            Outcome::Asks(Question::DeadlySkip(pending, declines)) => {
                self.ask_about_deadly_skip(*pending, &declines);
            }
            Outcome::Asks(Question::Overwrite(path)) => {
                let lang = self.lang();
                let warning =
                    TextLine::new(Tone::Warning, say!(lang, "ask-overwrite", file = shown(&path)));
                let answer = Answer {
                    text: say!(lang, "answer-overwrite"),
                    effect: AnswerEffect::Overwrite(path),
                };
                self.mode =
                    Mode::Question(Page::new(verb(lang, "save"), vec![warning]), vec![answer]);
            }
        }
    }

    fn show_reply(&mut self, reply: Reply, line: &str) {
        match reply {
            Reply::Logged { mut lines, remarks, .. } => {
                self.catch_up();
                lines.extend(remarks);
                if lines.len() > 1 {
                    self.mode = Mode::Page(Page::new(line, lines));
                } else if let Some(only) = lines.pop() {
                    self.notice = Some(only);
                }
            }
            Reply::Odds(_, lines) => self.mode = Mode::Page(Page::new(line, lines)),
            Reply::Saved(text) => self.notice = Some(TextLine::new(Tone::Good, text)),
            Reply::Help(lines) => {
                self.mode = Mode::Page(Page::new(say!(self.lang(), "page-help"), lines));
            }
        }
    }

    pub(super) fn answer(
        &mut self,
        page: Page,
        mut answers: Vec<Answer>,
        key: KeyEvent,
        preferences: &Preferences,
    ) {
        let number = key.code.as_char().and_then(|digit| digit.to_digit(10)).unwrap_or(0) as usize;
        if !(1..=answers.len()).contains(&number) {
            self.mode = Mode::Question(page, answers);
            return;
        }
        let done = self.carry_out(answers.swap_remove(number - 1).effect, preferences);
        self.show_any_error(done);
    }

    fn carry_out(
        &mut self,
        effect: AnswerEffect,
        preferences: &Preferences,
    ) -> Result<(), ExecuteError> {
        let mut pending = match effect {
            AnswerEffect::Proceed(pending) => *pending,
            AnswerEffect::Instead(line) => {
                Pending::parse(&self.session, &line, self.caller(false))?
            }
            AnswerEffect::Overwrite(path) => {
                let outcome = execute::save(&self.session, &path, true, self.caller(false))?;
                self.show_outcome(outcome, "");
                return Ok(());
            }
        };
        pending.is_confirmed = true;
        self.proceed(pending, preferences)
    }
}
