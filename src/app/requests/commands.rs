//! Sending the host a request, and showing its reply or its question.

use crossterm::event::{KeyCode, KeyEvent};

use super::dice_call::DiceCall;
use crate::{
    app::{GameScreen, KeyAction, KeyScope, Mode, Page, Preferences},
    command::verb,
    host::{Answer, Caller, Committed, HostError, Question, QuestionId, Reply, Request, Topic},
    narrate::{TextLine, Tone, say, shown},
};

/// One of the answers under a page.
pub struct AnswerOption {
    pub key: AnswerKey,
    pub text: String,
    pub(in crate::app) answer: Answer,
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

impl GameScreen {
    pub(in crate::app) fn caller(&self, preferences: &Preferences) -> Caller {
        let asks_for_dice =
            preferences.ask_dice || self.seats.as_ref().is_some_and(|seats| seats.has_had_a_player);
        let selected = self.panes.selected().map(|row| row.id);
        Caller { seat: self.seat, lang: self.lang(), selected, asks_for_dice }
    }

    /// Carries out a line that a key stands for. With no prompt to keep it in, an error is a notice.
    pub(in crate::app) fn press(&mut self, line: &str, preferences: &Preferences) {
        let done = self.submit(line, preferences);
        self.show_any_error(done);
    }

    pub(in crate::app) fn show_any_error(&mut self, done: Result<(), HostError>) {
        if let Err(error) = done {
            self.notice = Some(TextLine::new(Tone::Bad, self.host.describe(&error, self.lang())));
        }
    }

    pub(in crate::app) fn submit(
        &mut self,
        line: &str,
        preferences: &Preferences,
    ) -> Result<(), HostError> {
        self.send(Request::Command(line), preferences)
    }

    /// Makes a request, and shows whatever the host then has for this seat.
    pub(in crate::app) fn send(
        &mut self,
        request: Request,
        preferences: &Preferences,
    ) -> Result<(), HostError> {
        self.host.request(self.caller(preferences), request)?;
        self.hear_the_host(preferences);
        Ok(())
    }

    pub(in crate::app) fn hear_the_host(&mut self, preferences: &Preferences) {
        while let Some((line, reply)) = self.host.take_reply(self.seat) {
            self.show_reply(reply, &line, preferences);
        }
        if let Some(question) = self.host.questions_for(self.seat).into_iter().next() {
            self.show_question(question);
        }
    }

    /// Drops the command that waits at a question.
    pub(in crate::app) fn cancel(&mut self, id: QuestionId, preferences: &Preferences) {
        let cancelled = self.send(Request::Answer(id, Answer::Cancel), preferences);
        self.show_any_error(cancelled);
    }

    pub(super) fn show_question(&mut self, question: Question) {
        let lang = self.lang();
        let Question { id, line, topic } = question;
        let confirming = |key, text| vec![AnswerOption { key, text, answer: Answer::Confirm }];
        let (page, answers) = match topic {
            Topic::Dice(dice) => {
                return self.ask_for_dice(DiceCall { id, line, dice }, None);
            }
            Topic::Correction(lines) => {
                (Page::new(line, lines), confirming(AnswerKey::Enter, say!(lang, "answer-correct")))
            }
            Topic::AsRead(lines) => {
                (Page::new(line, lines), confirming(AnswerKey::Enter, say!(lang, "answer-paste")))
            }
            Topic::Paste(lines) => {
                let mut answers = confirming(AnswerKey::Enter, say!(lang, "answer-offstage"));
                let text = say!(lang, "answer-on-stage");
                answers.push(AnswerOption {
                    key: AnswerKey::Digit(1),
                    text,
                    answer: Answer::OnStage,
                });
                (Page::new(line, lines), answers)
            }
            Topic::HarmfulSkip { perils, remarks } => {
                let lines = [remarks, self.forecast_for(&perils)].concat();
                (Page::new(line, lines), self.answers_to_a_skip(&perils))
            }
            Topic::Overwrite(path) => {
                let warning = say!(lang, "ask-overwrite", file = shown(&path));
                let page =
                    Page::new(verb(lang, "save"), vec![TextLine::new(Tone::Warning, warning)]);
                (page, confirming(AnswerKey::Digit(1), say!(lang, "answer-overwrite")))
            }
        };
        self.mode = Mode::Question(page, answers, id);
    }

    /// Offers to take a paste as characters. Says whether it was anything of the kind.
    pub(in crate::app) fn paste_characters(
        &mut self,
        text: &str,
        preferences: &Preferences,
    ) -> bool {
        let read = self.send(Request::Paste(text), preferences);
        if matches!(read, Err(HostError::NoCharactersInPaste)) {
            return false;
        }
        self.show_any_error(read);
        true
    }

    fn show_reply(&mut self, reply: Reply, line: &str, preferences: &Preferences) {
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
            Reply::Odds(_, lines)
            | Reply::Exposure(_, lines)
            | Reply::Triage(_, lines)
            | Reply::Ledger(lines) => {
                self.mode = Mode::Page(Page::new(line, lines));
            }
            Reply::Simulation(simulation) => {
                self.mode = Mode::Page(Page::default());
                self.simulation = Some(simulation);
                self.show_simulation();
            }
            Reply::Prognosis(run) => {
                self.mode = Mode::Page(Page::default());
                self.prognosis = Some(run);
                self.show_prognosis();
            }
            Reply::Invitation(invitation) => self.invite(&invitation, preferences),
            Reply::Saved(text) => self.notice = Some(TextLine::new(Tone::Good, text)),
            Reply::AllHelp(_) => self.help(preferences),
            Reply::Help(lines) => {
                self.mode = Mode::Page(Page::new(say!(self.lang(), "page-help"), lines));
            }
        }
    }

    pub(in crate::app) fn choose_an_answer(
        &mut self,
        mut page: Page,
        mut answers: Vec<AnswerOption>,
        id: QuestionId,
        key: KeyEvent,
        preferences: &Preferences,
    ) {
        let Some(index) = answers.iter().position(|answer| answer.key.code() == key.code) else {
            if let Some(KeyAction::Move(movement)) =
                preferences.keys.action(key, KeyScope::Everywhere)
            {
                page.scroll(movement);
            }
            self.mode = Mode::Question(page, answers, id);
            return;
        };
        let done = self.send(Request::Answer(id, answers.swap_remove(index).answer), preferences);
        if done.is_err() {
            self.cancel(id, preferences);
        }
        self.show_any_error(done);
    }
}
