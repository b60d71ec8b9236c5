//! Carrying a command from the prompt to the log, with whatever must be asked on the way: a
//! player's dice, their initiative, or whether the GM means to let someone die.

use std::path::PathBuf;

use crossterm::event::{KeyCode, KeyEvent};

use super::{Input, Mode, Page, Preferences, Prompt, Table, desk::Task};
use crate::{
    command::{self, Mistake, quote, verb},
    narrate::{Lang, Line, Tone, id, say, shown},
    rules::{Call, Purpose, Refusal, Request, Shape, Text},
    session::{Aim, Fault, Order, calendar::wall_now},
};

/// Entries read back into the prompt's history.
const RECALLED: usize = 300;

/// What a typed line is for.
pub enum Dialogue {
    Command,
    Search,
    Dice(Box<Pending>, Request),
    /// The players still to be asked, the present one last, and the scores they have called.
    Initiative(Vec<(Text, i32)>, Vec<String>),
}

/// A command on its way to the log. However many dice are asked for, it is one entry.
#[derive(Clone)]
pub struct Pending {
    pub(super) line: String,
    pub(super) order: Order,
    pub(super) remarks: Vec<Line>,
    pub(super) answers: Vec<Option<Call>>,
    /// The GM has seen the forecast.
    pub(super) warned: bool,
}

impl Pending {
    /// A command that arises from this one, and is as secret as it is.
    pub(super) fn alongside(&self, lang: Lang, line: &str) -> String {
        if self.order.secret { format!("{} {line}", verb(lang, "secret")) } else { line.into() }
    }
}

/// What each answer is called, and what it does. They are picked by number, since on a Russian
/// layout the key of "yes" types the first letter of "no".
pub struct Question(pub Vec<(String, Answer)>);

pub enum Answer {
    Proceed(Box<Pending>),
    /// Another command in its place.
    Instead(String),
    Overwrite(PathBuf),
}

impl Table {
    pub(super) fn prefill(&mut self, text: &str) {
        self.show_prompt(Prompt::new(":", text));
    }

    fn show_prompt(&mut self, mut prompt: Prompt) {
        let (reading, flaw) = self.desk().preview(prompt.text());
        (prompt.reading, prompt.flaw) = (Some(reading), flaw);
        self.mode = Mode::Typing(prompt, Dialogue::Command);
    }

    /// Submits a hotkey's command.
    pub(super) fn press(&mut self, line: &str, preferences: &Preferences) {
        if let Err(mistake) = self.submit(line, false, preferences) {
            self.notice = Some(Line::new(Tone::Bad, mistake.text));
        }
    }

    fn history(&mut self) -> &mut Vec<String> {
        let session = &self.session;
        self.history.get_or_insert_with(|| {
            let last = session.entries();
            let typed = (last.saturating_sub(RECALLED)..last)
                .filter_map(|index| session.typed(index as u32 + 1).ok());
            let mut lines: Vec<_> =
                typed.filter(|text| text.contains(' ')).map(|text| text.to_string()).collect();
            lines.dedup();
            lines
        })
    }

    pub(super) fn typing(
        &mut self,
        mut prompt: Prompt,
        dialogue: Dialogue,
        input: &Input,
        preferences: &Preferences,
    ) {
        let code = if let Input::Key(key) = input { key.code } else { KeyCode::Null };
        if code == KeyCode::Enter {
            return self.enter(prompt, dialogue, preferences);
        }
        match (code, &dialogue) {
            (KeyCode::Tab | KeyCode::BackTab, Dialogue::Command) => {
                prompt.complete(self.desk().context(), code == KeyCode::BackTab);
            }
            (KeyCode::Up | KeyCode::Down, Dialogue::Command) => {
                prompt.recall(self.history(), code == KeyCode::Up);
            }
            _ => prompt.edit(input),
        }
        match dialogue {
            Dialogue::Command => self.show_prompt(prompt),
            dialogue => self.mode = Mode::Typing(prompt, dialogue),
        }
    }

    /// A refused line stays in the prompt, to be mended.
    fn enter(&mut self, mut prompt: Prompt, mut dialogue: Dialogue, preferences: &Preferences) {
        let (lang, text) = (self.lang(), prompt.text().trim().to_owned());
        let whole = |text| Mistake { text, at: 0..0 };
        let mistake = match &mut dialogue {
            Dialogue::Search => return self.search(&text),
            Dialogue::Command if text.is_empty() => return,
            Dialogue::Command => {
                self.history();
                let Err(mistake) = self.submit(prompt.text(), false, preferences) else {
                    self.history().retain(|line| *line != text);
                    return self.history().push(text);
                };
                mistake
            }
            Dialogue::Dice(pending, request) => {
                match self.take_dice(Pending::clone(pending), request, &text, preferences) {
                    Ok(()) => return,
                    Err(text) => {
                        // A few keys are quicker to type again than to mend.
                        prompt = Prompt::new(prompt.label, "");
                        whole(text)
                    }
                }
            }
            Dialogue::Initiative(waiting, called) => match command::number(&text) {
                Some(Err(limit)) => whole(lang.limit(limit)),
                None if !text.is_empty() => {
                    whole(say!(lang, "bad-word", text, what = say!(lang, "want-number")))
                }
                score => {
                    let score = waiting.pop().zip(score.and_then(Result::ok));
                    called.extend(
                        score.map(|((name, _), score)| format!("{}={score}", quote(&name))),
                    );
                    let line = (waiting.is_empty() && !called.is_empty())
                        .then(|| format!("{} {}", verb(lang, "init"), called.join(" ")));
                    return match line {
                        Some(line) => self.press(&line, preferences),
                        None => self.ask_initiative(dialogue),
                    };
                }
            },
        };
        (prompt.reading, prompt.flaw) = (Some(Line::new(Tone::Bad, mistake.text)), mistake.at);
        self.mode = Mode::Typing(prompt, dialogue);
    }

    fn submit(
        &mut self,
        line: &str,
        warned: bool,
        preferences: &Preferences,
    ) -> Result<(), Mistake> {
        let (desk, whole) = (self.desk(), |text| Mistake { text, at: 0..0 });
        match desk.prepare(line)? {
            Task::Order { order, remarks } => {
                let pending =
                    Pending { line: line.trim().into(), order, remarks, answers: vec![], warned };
                self.proceed(pending, preferences).map_err(whole)?;
            }
            Task::Odds { odds, reading } => {
                let lines = desk.narrator().odds_page(&odds, reading);
                self.mode = Mode::Page(Page::new(line.trim(), lines));
            }
            Task::Save { path, overwrite } => self.save(path, overwrite).map_err(whole)?,
            Task::Help(lines) => {
                self.mode = Mode::Page(Page::new(say!(desk.lang, "page-help"), lines));
            }
        }
        Ok(())
    }

    fn save(&mut self, path: PathBuf, overwrite: bool) -> Result<(), String> {
        let lang = self.lang();
        if let Some(done) = self.desk().save(&path, overwrite)? {
            self.notice = Some(Line::new(Tone::Good, done));
        } else {
            let page = Page::new(
                verb(lang, "save"),
                vec![Line::new(Tone::Warning, say!(lang, "ask-overwrite", file = shown(&path)))],
            );
            self.mode = Mode::Question(
                page,
                Question(vec![(say!(lang, "answer-overwrite"), Answer::Overwrite(path))]),
            );
        }
        Ok(())
    }

    /// If this fails, the dice that were called out before it are kept, and it can be tried again.
    fn take_dice(
        &mut self,
        mut pending: Pending,
        request: &Request,
        text: &str,
        preferences: &Preferences,
    ) -> Result<(), String> {
        match self.read_call(text, request) {
            Ok(call) => pending.answers.push(call),
            Err(advice) => {
                // A defender may answer "full" or "dodge", which is an entry of its own, and is asked again.
                let (lang, who) = (self.lang(), quote(&self.session.game().name(request.who)));
                let line =
                    pending.alongside(lang, &format!("{} {who} {text}", verb(lang, "interrupt")));
                if request.purpose != Purpose::Defence
                    || self.submit(&line, false, preferences).is_err()
                {
                    return Err(advice);
                }
            }
        }
        self.proceed(pending, preferences)
    }

    fn proceed(&mut self, pending: Pending, preferences: &Preferences) -> Result<(), String> {
        let step = match self
            .session
            .propose(&pending.order, preferences.ask_dice.then_some(&pending.answers))
        {
            Ok(step) => step,
            Err(Fault::Refused(Refusal::DiceNeeded(request))) => {
                self.mode = Mode::Typing(
                    self.dice_prompt(&request),
                    Dialogue::Dice(pending.into(), request),
                );
                return Ok(());
            }
            Err(fault) => return Err(self.desk().fault(&fault)),
        };
        if let Some(peril) = self.peril(&step).filter(|_| !pending.warned) {
            self.warn(&peril, pending);
            return Ok(());
        }
        let moves_the_head = matches!(pending.order.aim, Aim::Undo | Aim::Redo);
        let mut remarks = if moves_the_head {
            self.desk().tell(&step).unwrap_or_default()
        } else {
            pending.remarks
        };
        self.session
            .commit(&pending.line, step, wall_now())
            .map_err(|fault| self.desk().fault(&fault))?;
        self.catch_up();
        if remarks.len() > 1 {
            self.mode = Mode::Page(Page::new(pending.line, remarks));
        } else if let Some(remark) = remarks.pop() {
            self.notice = Some(remark);
        }
        Ok(())
    }

    fn dice_prompt(&self, request: &Request) -> Prompt {
        let (lang, who) = (self.lang(), self.session.game().name(request.who));
        let (dice, how) = match request.shape {
            Shape::Pool { count, .. }
                if request.purpose == Purpose::Defence && self.stage.scene.round.is_some() =>
            {
                (say!(lang, "pool-dice", count), "ask-how-defence")
            }
            Shape::Pool { count, .. } => (say!(lang, "pool-dice", count), "ask-how-pool"),
            shape @ Shape::Fudge { .. } => (self.stage.narrator.dice(shape), "ask-how-fudge"),
            shape @ Shape::Sum { .. } => (self.stage.narrator.dice(shape), "ask-how-score"),
        };
        let purpose = if wants_score(request) { "score".into() } else { id(&request.purpose) };
        let mut prompt = Prompt::new(say!(lang, &format!("ask-{purpose}"), who, dice) + " ", "");
        prompt.reading = Some(Line::new(Tone::Detail, say!(lang, how)));
        prompt
    }

    fn read_call(&self, text: &str, request: &Request) -> Result<Option<Call>, String> {
        // What is no throw at all gets the advice that suits these dice.
        let advice = |_| self.lang().refusal(&Refusal::ImpossibleDice(request.shape));
        let call = match command::call(if text.is_empty() { "?" } else { text }, self.lang())
            .map_err(advice)?
        {
            Some(Call::Number(score)) if wants_score(request) => Some(Call::Score(score)),
            call => call,
        };
        call.as_ref()
            .map(|call| request.check(call))
            .transpose()
            .map_err(|refusal| self.lang().refusal(&refusal))?;
        Ok(call)
    }

    pub(super) fn call_initiative(&mut self) {
        let players = self.stage.scene.rows.iter().filter(|row| row.pc && !row.status.is_fallen());
        let mut waiting: Vec<_> = players
            .filter_map(|row| Some((row.id, row.name.clone(), row.numbers.as_ref()?.score?)))
            .collect();
        // In the order they were added, which does not change from round to round.
        waiting.sort_by_key(|(id, ..)| std::cmp::Reverse(*id));
        if waiting.is_empty() {
            self.notice = Some(Line::new(Tone::Bad, say!(self.lang(), "notice-no-players")));
        }
        self.ask_initiative(Dialogue::Initiative(
            waiting.into_iter().map(|(_, name, score)| (name, score)).collect(),
            vec![],
        ));
    }

    fn ask_initiative(&mut self, dialogue: Dialogue) {
        if let Dialogue::Initiative(waiting, _) = &dialogue
            && let Some((who, score)) = waiting.last()
        {
            let mut prompt = Prompt::new(say!(self.lang(), "ask-new-score", who) + " ", "");
            prompt.reading =
                Some(Line::new(Tone::Detail, say!(self.lang(), "ask-how-keep", score)));
            self.mode = Mode::Typing(prompt, dialogue);
        }
    }

    pub(super) fn answer(
        &mut self,
        page: Page,
        mut question: Question,
        key: KeyEvent,
        preferences: &Preferences,
    ) {
        let number = key.code.as_char().and_then(|digit| digit.to_digit(10)?.checked_sub(1));
        let Some(chosen) = number.map(|it| it as usize).filter(|&it| it < question.0.len()) else {
            self.mode = Mode::Question(page, question);
            return;
        };
        let done = match question.0.swap_remove(chosen).1 {
            Answer::Proceed(pending) => self.proceed(*pending, preferences),
            Answer::Instead(line) => self.submit(&line, true, preferences).map_err(|it| it.text),
            Answer::Overwrite(path) => self.save(path, true),
        };
        if let Err(text) = done {
            self.notice = Some(Line::new(Tone::Bad, text));
        }
    }
}

/// Players who add up their own initiative call out the finished score.
fn wants_score(request: &Request) -> bool {
    request.purpose == Purpose::Initiative && matches!(request.shape, Shape::Sum { .. })
}
