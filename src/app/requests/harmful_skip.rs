//! A time skip that would kill anyone, or leave a player character worse off, asks first.

use crate::{
    app::{AnswerKey, AnswerOption, GameScreen},
    command::verb,
    host::{Answer, Peril},
    narrate::{TextLine, Tone, name_list, say},
    rules::{Status, TimeSpan},
    view::{ComingKind, Lane},
};

impl GameScreen {
    pub(in crate::app) fn answers_to_a_skip(&self, perils: &[Peril]) -> Vec<AnswerOption> {
        let mut answers = self.shorter_skips(perils);
        let text = say!(self.lang(), "answer-go-on");
        answers.push(AnswerOption { key: AnswerKey::Deadly, text, answer: Answer::Confirm });
        answers
    }

    pub(in crate::app) fn forecast_for(&self, perils: &[Peril]) -> Vec<TextLine> {
        let lang = self.lang();
        let (players, others): (Vec<&Peril>, _) = perils.iter().partition(|peril| peril.is_a_pc);
        let mut lines = vec![];
        let mut lanes = self.panes.timeline.lanes.iter();
        let is_nursed = |lane: &Lane| {
            players.iter().any(|peril| Some(peril.who) == lane.who)
                && lane.patient().is_some_and(|patient| patient.is_cared_for)
        };
        if lanes.any(is_nursed) {
            lines.push(TextLine::new(Tone::Warning, say!(lang, "ask-despite-care")));
        } else if players.iter().any(|peril| peril.status >= Status::Dying) {
            lines.push(TextLine::new(Tone::Warning, say!(lang, "ask-peril")));
        } else if !players.is_empty() {
            lines.push(TextLine::new(Tone::Warning, say!(lang, "ask-worse-off")));
        }
        let mut foretold = vec![];
        for coming in self.panes.timeline.coming() {
            let is_involved = players.iter().any(|peril| Some(peril.who) == coming.lane.who);
            let is_neglected = coming.lane.patient().is_some_and(|patient| !patient.is_cared_for);
            if is_involved
                && is_neglected
                && let ComingKind::Becomes(status) = coming.what
            {
                foretold.push((coming.lane.who, status));
                let text = self.panes.narrator.coming(coming, self.panes.scene.now);
                lines.push(TextLine::new(Tone::Grave, text));
            }
        }
        // The timeline does not foresee what a drug's crash will do, or how nursing will go.
        for &&Peril { after, who, ref name, status, .. } in &players {
            if after > TimeSpan(0) && !foretold.contains(&(Some(who), status)) {
                let text = format!("{name}: {}", lang.becomes(status, after));
                lines.push(TextLine::new(Tone::Grave, text));
            }
        }
        if let Some(first) = others.first() {
            let names: Vec<_> = others.iter().map(|peril| peril.name.clone()).collect();
            let text = say!(
                lang,
                "ask-others-die",
                names = name_list(&names),
                span = lang.span(first.after)
            );
            lines.push(TextLine::new(Tone::Warning, text));
        }
        lines
    }

    /// Stopping when someone starts dying, and stopping a minute before the first death. If it comes
    /// to neither, stopping a minute before the first turn for the worse.
    fn shorter_skips(&self, perils: &[Peril]) -> Vec<AnswerOption> {
        let lang = self.lang();
        let skip =
            |span| Answer::Instead(format!("{} {}", verb(lang, "advance"), lang.exact_span(span)));
        let dying =
            perils.iter().find(|peril| peril.status == Status::Dying && peril.after > TimeSpan(0));
        let death = perils.iter().find(|peril| peril.status == Status::Dead);
        let mut answers = vec![];
        if let Some(dying) = dying
            && death.is_none_or(|death| dying.after < death.after)
        {
            let text = say!(lang, "answer-dying", who = dying.name, span = lang.span(dying.after));
            answers.push(AnswerOption {
                key: AnswerKey::Digit(1),
                text,
                answer: skip(dying.after),
            });
        }
        if let Some(death) = death
            && death.after > TimeSpan::MINUTE
        {
            let text = say!(lang, "answer-minute", who = death.name);
            let key = AnswerKey::Digit(answers.len() as u8 + 1);
            answers.push(AnswerOption {
                key,
                text,
                answer: skip(TimeSpan(death.after.0 - TimeSpan::MINUTE.0)),
            });
        }
        if let Some(first) = perils.first()
            && perils.iter().all(|peril| peril.status < Status::Dying)
            && first.after > TimeSpan::MINUTE
        {
            answers.push(AnswerOption {
                key: AnswerKey::Digit(1),
                text: say!(lang, "answer-before-worse", who = first.name),
                answer: skip(TimeSpan(first.after.0 - TimeSpan::MINUTE.0)),
            });
        }
        answers
    }
}
