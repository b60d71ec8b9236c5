//! Asking a player what they threw.

use std::collections::BTreeMap;

use super::{Dialogue, GameScreen, Mode, Preferences, Prompt};
use crate::{
    command::{self, quote, verb},
    host::{DiceQuestion, Pending},
    narrate::{MessageId, TextLine, Tone, message_id, say},
    rules::{Call, DiceKind, DiceRequest, Purpose, Refusal},
};

/// The answer that leaves this throw, and every other of the command, to the program.
const ROLL_THE_REST: &str = "*";

/// Players who add up their own initiative call out the finished score.
fn wants_score(request: &DiceRequest) -> bool {
    request.purpose == Purpose::Initiative && matches!(request.shape, DiceKind::Sum { .. })
}

fn wording(request: &DiceRequest) -> MessageId {
    match request.purpose {
        Purpose::Initiative if wants_score(request) => message_id!("ask-score"),
        Purpose::Initiative => message_id!("ask-initiative"),
        Purpose::InitiativeChange => message_id!("ask-initiative-change"),
        Purpose::Duration => message_id!("ask-duration"),
        Purpose::Attack => message_id!("ask-attack"),
        Purpose::Defence => message_id!("ask-defence"),
        Purpose::Soak => message_id!("ask-soak"),
        Purpose::Resistance => message_id!("ask-resistance"),
        Purpose::Drain => message_id!("ask-drain"),
        Purpose::Treatment => message_id!("ask-treatment"),
        Purpose::Reroll => message_id!("ask-reroll"),
        Purpose::Work => message_id!("ask-work"),
        Purpose::Push => message_id!("ask-push"),
        Purpose::Rethrow => message_id!("ask-rethrow"),
        Purpose::Test | Purpose::Plain | Purpose::Recovery | Purpose::Mishap => {
            message_id!("ask-test")
        }
    }
}

/// What has been typed in answer to the questions of one command. If the GM steps back, or cancels
/// and gives the command again, each question comes with its answer filled in.
#[derive(Default)]
pub struct CalledSoFar {
    line: String,
    answers: BTreeMap<usize, (DiceRequest, String)>,
}

impl CalledSoFar {
    pub(super) fn keep(&mut self, pending: &Pending, request: DiceRequest, text: &str) {
        if self.line != pending.line {
            *self = Self { line: pending.line.clone(), ..Self::default() };
        }
        self.answers.insert(pending.answers.len(), (request, text.into()));
    }

    fn text_for(&self, pending: &Pending, request: DiceRequest) -> &str {
        match self.answers.get(&pending.answers.len()) {
            Some((asked, text)) if self.line == pending.line && *asked == request => text,
            Some(_) | None => "",
        }
    }

    /// An answer that was refused, or that has been acted on, is not offered again.
    fn drop_answer(&mut self, pending: &Pending) {
        self.answers.remove(&pending.answers.len());
    }

    pub(super) fn forget(&mut self, line: &str) {
        if self.line == line {
            self.answers.clear();
        }
    }
}

impl GameScreen {
    /// Asks the question before this one again.
    pub(super) fn previous_dice(
        &mut self,
        mut pending: Pending,
        question: &DiceQuestion,
        text: &str,
        preferences: &Preferences,
    ) {
        self.called_dice.keep(&pending, question.request, text);
        pending.answers.pop();
        let asked = self.proceed(pending, preferences);
        self.show_any_error(asked);
    }

    /// `complaint` is what was wrong with the last answer.
    pub(super) fn ask_for_dice(
        &mut self,
        pending: Box<Pending>,
        question: DiceQuestion,
        complaint: Option<String>,
    ) {
        let lang = self.lang();
        let DiceQuestion { request, ref who, entry } = question;
        let interrupts = match request.who {
            Some(defender) if request.purpose == Purpose::Defence && entry.is_none() => {
                pending.interrupts_for(defender, self.session.game(), lang).join(", ")
            }
            Some(_) | None => String::new(),
        };
        let (dice, how) = match request.shape {
            DiceKind::Pool { count, .. } if !interrupts.is_empty() => {
                (say!(lang, "pool-dice", count), say!(lang, "ask-how-defence", interrupts))
            }
            DiceKind::Pool { count, .. } => {
                (say!(lang, "pool-dice", count), say!(lang, "ask-how-pool"))
            }
            DiceKind::Fudge { .. } => {
                (self.panes.narrator.dice(request.shape), say!(lang, "ask-how-fudge"))
            }
            DiceKind::Sum { .. } if wants_score(&request) => {
                (self.panes.narrator.dice(request.shape), say!(lang, "ask-how-score"))
            }
            DiceKind::Sum { .. } => {
                (self.panes.narrator.dice(request.shape), say!(lang, "ask-how-sum"))
            }
        };
        let mut label = say!(lang, wording(&request), who, dice);
        if let Some(entry) = entry {
            label = say!(lang, "ask-in-entry", entry, question = label);
        }
        let mut prompt =
            Prompt::offering(label + " ", self.called_dice.text_for(&pending, request));
        let advice = complaint.map_or_else(
            || TextLine::new(Tone::Detail, how),
            |text| TextLine::new(Tone::Bad, text),
        );
        prompt.preview = Some(advice.into());
        self.mode = Mode::Typing(prompt, Dialogue::Dice(pending, question));
    }

    /// If this answer fails, the dice that were called out before it are kept, and it is asked again.
    pub(super) fn enter_dice(
        &mut self,
        pending: Pending,
        question: DiceQuestion,
        text: &str,
        preferences: &Preferences,
    ) {
        let request = question.request;
        self.called_dice.keep(&pending, request, text);
        let mut answered = pending.clone();
        match read_call(text, &request) {
            _ if text == ROLL_THE_REST => answered.asks_no_more = true,
            Ok(call) => answered.answers.push(call),
            Err(_)
                if question.entry.is_none()
                    && self.interrupts(&pending, &request, text, preferences) =>
            {
                self.called_dice.drop_answer(&pending);
            }
            Err(refusal) => {
                self.called_dice.drop_answer(&pending);
                return self.ask_for_dice(
                    pending.into(),
                    question,
                    Some(self.lang().refusal(&refusal)),
                );
            }
        }
        if let Err(error) = self.proceed(answered, preferences) {
            self.called_dice.drop_answer(&pending);
            let complaint = error.describe(&self.session, self.lang());
            self.ask_for_dice(pending.into(), question, Some(complaint));
        }
    }

    /// A defender may answer "full" or "dodge". That is an entry of its own, and they are asked again.
    fn interrupts(
        &mut self,
        pending: &Pending,
        request: &DiceRequest,
        text: &str,
        preferences: &Preferences,
    ) -> bool {
        let lang = self.lang();
        let who = quote(&self.session.game().name(request.who));
        let line = pending.as_secret(&format!("{} {who} {text}", verb(lang, "interrupt")), lang);
        request.purpose == Purpose::Defence && self.submit(&line, preferences).is_ok()
    }
}

/// An empty answer leaves the throw to the program.
fn read_call(text: &str, request: &DiceRequest) -> Result<Option<Call>, Refusal> {
    if text.is_empty() {
        return Ok(None);
    }
    // What is no throw at all gets the advice that suits these dice.
    let call =
        command::call(text).and_then(Result::ok).ok_or(Refusal::ImpossibleDice(request.shape))?;
    let call = match call {
        None => return Ok(None),
        Some(Call::Number(score)) if wants_score(request) => Call::Score(score),
        Some(call) => call,
    };
    request.check(&call)?;
    Ok(Some(call))
}
