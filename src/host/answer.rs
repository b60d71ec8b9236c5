//! Taking an answer to an open question.

use super::{Answer, Host, HostError, QuestionId, Seat, Topic, pending::Pending};
use crate::{
    command::{quote, verb},
    rules::Purpose,
    session::{AnsweredThrow, SessionError},
};

impl Host {
    pub(super) fn answer(
        &mut self,
        seat: Seat,
        id: QuestionId,
        answer: Answer,
    ) -> Result<(), HostError> {
        let found = self.waiting.iter().enumerate().find_map(|(index, waiting)| {
            let mut shown = waiting.shown_to(seat, self.session.game()).into_iter();
            Some((index, shown.find(|question| question.id == id)?.topic))
        });
        let (index, topic) = found.ok_or(HostError::NotAllowed)?;
        let asker = self.waiting[index].asker;
        let mut pending = Pending::clone(&self.waiting[index].pending);
        match (answer, topic) {
            (Answer::Dice(call), Topic::Dice(dice)) => {
                let request = dice.request;
                if let Some(call) = &call {
                    request.check(call).map_err(SessionError::from)?;
                }
                let author = request.who.filter(|_| seat == Seat::Players);
                pending.answers.push(AnsweredThrow { request, call, author });
            }
            (Answer::Cancel, _) if seat == asker.seat => {
                self.waiting.remove(index);
                return Ok(());
            }
            (Answer::Interrupt(id), Topic::Dice(dice)) if seat == Seat::Players => {
                let keyword = dice
                    .interrupts
                    .iter()
                    .find(|keyword| keyword.id() == id)
                    .ok_or(HostError::NotAllowed)?;
                let name = quote(&self.session.game().name(dice.request.who));
                let line = format!(
                    "{} {name} {}",
                    verb(asker.lang, "interrupt"),
                    keyword.name(asker.lang)
                );
                self.command(&line, dice.request.who, asker)
                    .map_err(|error| error.told_to(seat))?;
            }
            _ if seat == Seat::Players => return Err(HostError::NotAllowed),
            (Answer::Interrupt(text), Topic::Dice(dice))
                if dice.request.purpose == Purpose::Defence && dice.entry.is_none() =>
            {
                let line = format!("{} {} {text}", verb(asker.lang, "interrupt"), quote(&dice.who));
                return self.command(&pending.as_secret(&line, asker.lang), None, asker);
            }
            (Answer::OnStage, Topic::Paste(_)) => pending.bring_the_paste_on(),
            (Answer::Dice(_) | Answer::Interrupt(_) | Answer::Cancel | Answer::OnStage, _)
            | (Answer::Confirm, Topic::Dice(_)) => return Err(HostError::NotAllowed),
            (Answer::RollTheRest, _) => pending.asks_no_more = true,
            (Answer::Back, _) => _ = pending.answers.pop(),
            (Answer::AskAgain, _) => {}
            (Answer::Confirm, _) => pending.is_confirmed = true,
            (Answer::Instead(line), _) => {
                let line = pending.as_secret(&line, asker.lang);
                // What the players have thrown stands, or a shorter skip would be a free second try.
                pending = Pending {
                    answers: pending.answers,
                    asks_no_more: pending.asks_no_more,
                    is_confirmed: true,
                    ..Pending::parse(&line, self.whole_context(asker), pending.dice_key)?
                };
            }
        }
        let next = self.go_on(pending, asker).map_err(|error| error.told_to(seat))?;
        let mut before = self.waiting.remove(index);
        before.questions.retain(|&(its_id, _)| its_id != id);
        if let Some(mut next) = next {
            // Whoever has not answered yet is still looking at the same question.
            for (id, topic) in &mut next.questions {
                *id = before.id_of(topic).unwrap_or(*id);
            }
            self.waiting.insert(index, next);
        }
        Ok(())
    }
}
