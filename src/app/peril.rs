//! A time skip that would leave a player character dying or dead asks first.

use super::{
    Mode, Page, Question, Table,
    dialogue::{Answer, Pending},
};
use crate::{
    command::verb,
    narrate::{Line, Tone, say},
    rules::{CharacterId, Event, Span, Status},
    session::Step,
    view::What,
};

impl Table {
    /// If a time skip would leave a player character dying or dead: how far into it each of their
    /// turns for the worse comes.
    pub(super) fn peril(&self, step: &Step) -> Option<Vec<(Span, CharacterId, Status)>> {
        let (Step::Do(_), Some(Event::Waited(_))) = (step, step.events().next()) else {
            return None;
        };
        let game = self.session.game();
        let players = game.cast.iter().filter(|it| it.pc);
        let mut turns: Vec<_> = players
            .filter(|it| it.status == Status::Dying)
            .map(|it| (Span(0), it.id, it.status))
            .collect();
        let mut now = game.now;
        for event in step.events() {
            match *event {
                Event::Clock(to) => now = to,
                Event::Condition { who, status, .. } if status < Status::Dying => {
                    turns.retain(|it| it.1 != who);
                }
                Event::Condition { who, status, .. }
                    if game.character(who)?.pc
                        && !turns.iter().any(|it| (it.1, it.2) == (who, status)) =>
                {
                    turns.push((now - game.now, who, status));
                }
                _ => {}
            }
        }
        (!turns.is_empty()).then_some(turns)
    }

    pub(super) fn warn(&mut self, peril: &[(Span, CharacterId, Status)], pending: Pending) {
        let lang = self.lang();
        let involved = |who| peril.iter().any(|it| Some(it.1) == who);
        let coming = self
            .stage
            .timeline
            .coming()
            .into_iter()
            .filter(|it| involved(it.lane.who) && it.lane.patient().is_some());
        let changes = coming.filter(|it| matches!(it.what, What::Becomes(_)));
        let mut lines = vec![Line::new(Tone::Warning, say!(lang, "ask-peril"))];
        lines.extend(changes.map(|it| {
            Line::new(Tone::Grave, self.stage.narrator.coming(it, self.stage.scene.now))
        }));
        let first = |status, early: Span| {
            let (span, who, _) = peril.iter().find(|it| it.2 == status && it.0 > Span(0))?;
            Some((Span(span.0 - early.0), self.session.game().name(Some(*who))))
                .filter(|it| it.0 > Span(0))
        };
        let death = peril.iter().find(|it| it.2 == Status::Dead).map(|it| it.0);
        let dying = first(Status::Dying, Span(0))
            .filter(|(span, _)| death.is_none_or(|death| *span < death));
        let shorter =
            |span| {
                Answer::Instead(pending.alongside(
                    lang,
                    &format!("{} {}", verb(lang, "advance"), lang.exact_span(span)),
                ))
            };
        let mut answers = vec![];
        answers.extend(dying.map(|(span, who)| {
            (say!(lang, "answer-dying", who, span = lang.span(span)), shorter(span))
        }));
        answers.extend(
            first(Status::Dead, Span::MINUTE)
                .map(|(span, who)| (say!(lang, "answer-minute", who), shorter(span))),
        );
        let page = Page::new(&pending.line, lines);
        answers.push((
            say!(lang, "answer-go-on"),
            Answer::Proceed(Pending { warned: true, ..pending }.into()),
        ));
        self.mode = Mode::Question(page, Question(answers));
    }
}
