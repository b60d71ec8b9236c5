//! Commands that wait for players' dice, and proposals, in a form that outlives the GM's process.

use serde::{Deserialize, Serialize};

use super::{Caller, Host, Proposal, QuestionId, Seat, Topic, pending::Pending};
use crate::{
    rules::CharacterId,
    session::{AnsweredThrow, DiceKey},
};

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Unfinished {
    /// How many entries the game had. Once it has gone on, all this is out of date.
    entries: usize,
    commands: Vec<WaitingCommand>,
    proposals: Vec<Proposal>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
struct WaitingCommand {
    line: String,
    is_a_players: bool,
    selected: Option<CharacterId>,
    author: Option<CharacterId>,
    dice_key: DiceKey,
    answers: Vec<AnsweredThrow>,
    /// Kept, so that a player's page still shows the same question.
    questions: Vec<QuestionId>,
}

impl Host {
    pub fn unfinished(&self) -> Unfinished {
        let for_dice = self
            .waiting
            .iter()
            .filter(|waiting| matches!(waiting.questions[..], [(_, Topic::Dice(_)), ..]));
        let commands: Vec<_> = for_dice
            .map(|waiting| WaitingCommand {
                line: waiting.pending.line.clone(),
                is_a_players: waiting.asker.seat == Seat::Players,
                selected: waiting.asker.selected,
                author: waiting.pending.author,
                dice_key: waiting.pending.dice_key,
                answers: waiting.pending.answers.clone(),
                questions: waiting.questions.iter().map(|&(id, _)| id).collect(),
            })
            .collect();
        if commands.is_empty() && self.proposals.is_empty() {
            return Unfinished::default();
        }
        Unfinished {
            entries: self.session.entry_count(),
            commands,
            proposals: self.proposals.clone(),
        }
    }

    /// Whether the game is still where an earlier process left this.
    pub fn can_take_up(&self, unfinished: &Unfinished) -> bool {
        self.waiting.is_empty()
            && self.proposals.is_empty()
            && unfinished.entries == self.session.entry_count()
    }

    /// Asks again what an earlier process was asking, with the answers that it had.
    pub fn take_up(&mut self, unfinished: Unfinished, gm: Caller) {
        if !self.can_take_up(&unfinished) {
            return;
        }
        self.request_count += 1;
        self.proposals = unfinished.proposals;
        for command in unfinished.commands {
            let WaitingCommand {
                line,
                is_a_players,
                selected,
                author,
                dice_key,
                answers,
                questions,
            } = command;
            let asker = Caller {
                seat: if is_a_players { Seat::Players } else { gm.seat },
                selected,
                asks_for_dice: true,
                ..gm
            };
            let Ok(pending) = Pending::parse(&line, self.whole_context(asker), dice_key) else {
                continue;
            };
            if let Ok(Some(mut waiting)) = self.go_on(Pending { author, answers, ..pending }, asker)
            {
                for ((id, _), earlier) in waiting.questions.iter_mut().zip(questions) {
                    *id = earlier;
                }
                self.waiting.push(waiting);
            }
        }
    }
}
