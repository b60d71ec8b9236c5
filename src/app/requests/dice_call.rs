//! Asking a player what they threw.

use std::collections::BTreeMap;

use crate::{
    app::{Dialogue, GameScreen, Mode, Preferences, Prompt},
    command,
    host::{Answer, DiceQuestion, QuestionId, Request},
    narrate::{MessageId, Narrator, TextLine, Tone, message_id, say},
    rules::{Call, DiceKind, DiceRequest, Purpose, Refusal},
};

/// The answer that leaves this throw, and every other of the command, to the program.
const ROLL_THE_REST: &str = "*";

/// Players who add up their own initiative call out the finished score.
fn wants_score(request: &DiceRequest) -> bool {
    request.purpose == Purpose::Initiative && matches!(request.shape, DiceKind::Sum { .. })
}

fn wording(purpose: Purpose) -> MessageId {
    match purpose {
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

fn dice_in_words(dice: DiceKind, narrator: Narrator) -> String {
    if let DiceKind::Pool { count, .. } = dice {
        say!(narrator.lang, "pool-dice", count)
    } else {
        narrator.dice(dice)
    }
}

/// Who throws which dice, and why.
pub(in crate::app) fn asked_for(question: &DiceQuestion, narrator: Narrator) -> String {
    let dice = dice_in_words(question.request.shape, narrator);
    if let Some(whom) = &question.patient {
        return say!(narrator.lang, "ask-treatment-of", who = question.who, whom, dice);
    }
    say!(narrator.lang, wording(question.request.purpose), who = question.who, dice)
}

/// The throw that the prompt is asking for.
pub struct DiceCall {
    pub id: QuestionId,
    /// The command that it is for.
    pub line: String,
    pub dice: DiceQuestion,
}

/// What has been typed in answer to the questions of one command. If the GM steps back, or cancels
/// and gives the command again, each question comes with its answer filled in.
#[derive(Default)]
pub struct CalledSoFar {
    line: String,
    answers: BTreeMap<usize, (DiceRequest, String)>,
}

impl CalledSoFar {
    fn keep(&mut self, call: &DiceCall, text: &str) {
        if self.line != call.line {
            *self = Self { line: call.line.clone(), ..Self::default() };
        }
        self.answers.insert(call.dice.answered, (call.dice.request, text.into()));
    }

    fn text_for(&self, call: &DiceCall) -> &str {
        match self.answers.get(&call.dice.answered) {
            Some((asked, text)) if self.line == call.line && *asked == call.dice.request => text,
            Some(_) | None => "",
        }
    }

    /// An answer that was refused, or that has been acted on, is not offered again.
    fn drop_answer(&mut self, call: &DiceCall) {
        self.answers.remove(&call.dice.answered);
    }

    pub(in crate::app) fn forget(&mut self, line: &str) {
        if self.line == line {
            self.answers.clear();
        }
    }
}

impl GameScreen {
    /// Asks the question before this one again.
    pub(in crate::app) fn previous_dice(
        &mut self,
        call: DiceCall,
        text: &str,
        preferences: &Preferences,
    ) {
        self.called_dice.keep(&call, text);
        self.answer_for_dice(call, Answer::Back, preferences);
    }

    /// Asks the next of those who are to throw at once.
    pub(in crate::app) fn next_thrower(&mut self, call: &DiceCall) {
        let mut open = self.host.questions_for(self.seat);
        let place = open.iter().position(|question| question.id == call.id).unwrap_or(0);
        self.show_question(open.swap_remove((place + 1) % open.len()));
    }

    pub(in crate::app) fn cancel_dice(&mut self, call: &DiceCall, preferences: &Preferences) {
        self.cancel(call.id, preferences);
        if call.dice.answered > 0 {
            self.notice = Some(TextLine::new(Tone::Note, say!(self.lang(), "notice-dice-kept")));
        }
    }

    /// `complaint` is what was wrong with the last answer.
    pub(in crate::app) fn ask_for_dice(&mut self, call: DiceCall, complaint: Option<String>) {
        let lang = self.lang();
        let DiceQuestion { request, ref who, entry, ref interrupts, .. } = call.dice;
        let narrator = self.panes.narrator;
        let interrupts =
            interrupts.iter().map(|keyword| keyword.name(lang)).collect::<Vec<_>>().join(", ");
        let how = match request.shape {
            _ if let Some(awaited) = self.awaited_at_their_seats(&call) => awaited,
            DiceKind::Pool { .. } if !interrupts.is_empty() => {
                say!(lang, "ask-how-defence", interrupts)
            }
            DiceKind::Pool { .. } => say!(lang, "ask-how-pool"),
            DiceKind::Fudge { .. } => say!(lang, "ask-how-fudge"),
            DiceKind::Sum { .. } if wants_score(&request) => say!(lang, "ask-how-score"),
            DiceKind::Sum { .. } => say!(lang, "ask-how-sum"),
        };
        let mut label = if wants_score(&request) {
            say!(lang, "ask-score", who, dice = narrator.dice(request.shape))
        } else {
            asked_for(&call.dice, narrator)
        };
        if let Some(entry) = entry {
            label = say!(lang, "ask-in-entry", entry, question = label);
        }
        let mut prompt = Prompt::offering(label + " ", self.called_dice.text_for(&call));
        let advice = complaint.map_or_else(
            || TextLine::new(Tone::Detail, how),
            |text| TextLine::new(Tone::Bad, text),
        );
        prompt.preview = Some(advice.into());
        self.mode = Mode::Typing(prompt, Dialogue::Dice(call));
    }

    pub(in crate::app) fn enter_dice(
        &mut self,
        call: DiceCall,
        text: &str,
        preferences: &Preferences,
    ) {
        self.called_dice.keep(&call, text);
        let answer = match read_call(text, &call.dice.request) {
            _ if text == ROLL_THE_REST => Answer::RollTheRest,
            Ok(dice) => Answer::Dice(dice),
            Err(refusal) => {
                self.called_dice.drop_answer(&call);
                // A defender may answer "full" or "dodge" before they throw.
                let interrupt = Request::Answer(call.id, Answer::Interrupt(text.into()));
                if self.send(interrupt, preferences).is_err() {
                    return self.ask_for_dice(call, Some(self.lang().refusal(&refusal)));
                }
                Answer::AskAgain
            }
        };
        self.answer_for_dice(call, answer, preferences);
    }

    /// If the answer fails, the dice that were called out before it are kept, and it is asked again.
    fn answer_for_dice(&mut self, call: DiceCall, answer: Answer, preferences: &Preferences) {
        self.mode = Mode::Browse;
        if let Err(error) = self.send(Request::Answer(call.id, answer), preferences) {
            self.called_dice.drop_answer(&call);
            let complaint = self.host.describe(&error, self.lang());
            self.ask_for_dice(call, Some(complaint));
        }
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
