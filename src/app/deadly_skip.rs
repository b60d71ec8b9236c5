//! A time skip that would leave a player character dying or dead asks first.

use super::{
    Answer, GameScreen, Mode, Page,
    commands::{AnswerEffect, as_secret_as},
};
use crate::{
    command::verb,
    execute::{Pending, Peril},
    narrate::{TextLine, Tone, say},
    rules::{Status, TimeSpan},
    view::ComingKind,
};

impl GameScreen {
    pub(super) fn ask_about_deadly_skip(&mut self, pending: Pending, perils: &[Peril]) {
        let lang = self.lang();
        let page = Page::new(&pending.line, self.forecast_for(perils));
        let mut answers = self.shorter_skips(&pending, perils);
        answers.push(Answer {
            text: say!(lang, "answer-go-on"),
            effect: AnswerEffect::Proceed(pending.into()),
        });
        self.mode = Mode::Question(page, answers);
    }

    fn forecast_for(&self, perils: &[Peril]) -> Vec<TextLine> {
        let mut lines = vec![TextLine::new(Tone::Warning, say!(self.lang(), "ask-peril"))];
        for coming in self.panes.timeline.coming() {
            let is_involved = perils.iter().any(|peril| Some(peril.who) == coming.lane.who);
            if is_involved && matches!(coming.what, ComingKind::Becomes(_)) {
                lines.push(TextLine::new(
                    Tone::Grave,
                    self.panes.narrator.coming(coming, self.panes.scene.now),
                ));
            }
        }
        lines
    }

    /// Stopping when someone starts dying, and stopping a minute before the first death.
    fn shorter_skips(&self, pending: &Pending, perils: &[Peril]) -> Vec<Answer> {
        let lang = self.lang();
        let name = |peril: &Peril| self.session.game().name(Some(peril.who));
        let skip = |span| {
            let line = format!("{} {}", verb(lang, "advance"), lang.exact_span(span));
            AnswerEffect::Instead(as_secret_as(pending, &line, lang))
        };
        let first = |status| {
            perils.iter().find(|peril| peril.status == status && peril.after > TimeSpan(0))
        };
        let death = first(Status::Dead);
        let mut answers = vec![];
        if let Some(dying) = first(Status::Dying)
            && death.is_none_or(|death| dying.after < death.after)
        {
            let text = say!(lang, "answer-dying", who = name(dying), span = lang.span(dying.after));
            answers.push(Answer { text, effect: skip(dying.after) });
        }
        if let Some(death) = death
            && death.after > TimeSpan::MINUTE
        {
            let text = say!(lang, "answer-minute", who = name(death));
            answers
                .push(Answer { text, effect: skip(TimeSpan(death.after.0 - TimeSpan::MINUTE.0)) });
        }
        answers
    }
}
