//! The roll log: beats as lines.

use super::{Line, Narrator, Tone, glossary, say};
use crate::{
    rules::{
        Cause, Event, Scoring, Source, Status, Warning, fudge,
        shadowrun::{self, EdgeUse, JobState},
    },
    view::{Beat, Condition},
};

impl Narrator {
    /// The lines for one deed.
    pub fn lines(self, beats: &[Beat]) -> Vec<Line> {
        let (mut lines, mut time) = (vec![], None);
        for group in beats.chunk_by(|a, b| matches!((a, b), (Beat::Arrives(_), Beat::Arrives(_)))) {
            // A time is told only where something happened at it, and at the end.
            if let [Beat::Time(clock)] = group {
                time = Some(Line::new(Tone::Heading, self.lang.clock(*clock)));
                continue;
            }
            let told = self.group(group);
            if !told.is_empty() {
                lines.extend(time.take().into_iter().chain(told));
            }
        }
        lines.extend(time);
        lines
    }

    fn group(self, beats: &[Beat]) -> Vec<Line> {
        let lang = self.lang;
        match &beats[0] {
            Beat::Arrives(_) => {
                let names: Vec<_> = beats
                    .iter()
                    .filter_map(
                        |it| if let Beat::Arrives(name) = it { Some(&**name) } else { None },
                    )
                    .collect();
                let names = match names[..] {
                    [first, _, _, _, _, _, .., last] => format!("{first} … {last}"),
                    _ => names.join(", "),
                };
                vec![Line::new(Tone::Plain, say!(lang, "log-arrives", names, count = beats.len()))]
            }
            Beat::Renamed { from, to } => {
                vec![Line::new(Tone::Plain, say!(lang, "log-renamed", from, to))]
            }
            Beat::Condition(condition) => vec![self.condition(condition)],
            Beat::Unharmed(who) => vec![Line::new(Tone::Plain, say!(lang, "log-unharmed", who))],
            Beat::Glimpse(glimpse) => self.glimpse(glimpse),
            Beat::Secret => vec![Line::new(Tone::Note, say!(lang, "log-secret"))],
            Beat::Time(_) => vec![],
            Beat::Event { event: Event::Contest(contest), who, whom } => {
                self.contest(contest, who, whom)
            }
            Beat::Event { event, who, whom } => self.event(event, who, whom).into_iter().collect(),
        }
    }

    /// "Ann is dying", and why if time or care did it.
    pub(super) fn change(self, condition: &Condition) -> String {
        let &Condition { ref who, cause, was, status, .. } = condition;
        let state = self.lang.word("is", &status);
        match cause {
            Cause::Worsened if status == Status::Dead => say!(self.lang, "change-dies", who),
            Cause::Worsened if status == was => say!(self.lang, "change-fades", who, state),
            Cause::Worsened => say!(self.lang, "change-worsens", who, state),
            Cause::Mended if status == was => say!(self.lang, "change-still", who, state),
            Cause::Mended | Cause::Treated if status != Status::Unhurt => {
                say!(self.lang, "change-mends", who, state)
            }
            Cause::Hurt if status == was => say!(self.lang, "change-again", who, state),
            Cause::Stabilised => say!(self.lang, "change-stable", who),
            _ => say!(self.lang, "change-is", who, state),
        }
    }

    fn condition(self, condition: &Condition) -> Line {
        let mut facts = vec![self.change(condition)];
        if condition.status != Status::Dead && condition.status != Status::Unhurt {
            let named: Vec<_> = condition
                .gauges
                .iter()
                .copied()
                .filter(|it| it.track.is_some() && it.filled > 0)
                .collect();
            facts.extend((!named.is_empty()).then(|| self.lang.gauges(&named)));
            facts.extend(
                (condition.penalty != 0 && !condition.status.is_fallen())
                    .then(|| condition.penalty.to_string()),
            );
        }
        facts.extend(condition.looming.map(|(span, status)| self.lang.becomes(status, span)));
        let tone = match condition.cause {
            Cause::Mended if condition.status == condition.was => Tone::Plain,
            Cause::Mended | Cause::Treated | Cause::Stabilised => Tone::Good,
            _ if condition.status < condition.was => Tone::Good,
            _ if condition.status.is_fallen() => Tone::Grave,
            _ => Tone::Bad,
        };
        Line::new(tone, facts.join(", "))
    }

    fn event(self, event: &Event, who: &str, whom: &str) -> Option<Line> {
        let lang = self.lang;
        let (tone, text) = match event {
            Event::FightBegan => (Tone::Heading, say!(lang, "log-fight")),
            Event::Round(round) => (Tone::Heading, say!(lang, "round", round)),
            Event::Pass { pass, .. } => (Tone::Heading, say!(lang, "pass", pass)),
            Event::FightEnded { rounds } => (Tone::Heading, say!(lang, "log-fight-ended", rounds)),
            Event::Note(text) => (Tone::Note, text.to_string()),
            Event::Reminded(text) => (Tone::Grave, say!(lang, "log-reminded", text)),
            // These only explain a result; nothing in them is frowned on.
            Event::Warning {
                warning: warning @ (Warning::DefaultHerb | Warning::AimMissed { .. }),
                ..
            } => (Tone::Detail, self.warning(warning, who)),
            Event::Warning { warning, .. } => (Tone::Warning, self.warning(warning, who)),
            Event::Damage(damage) => return Some(self.damage(damage)),
            Event::Scored { score, by, .. } => return self.score(who, *score, by),
            Event::Fudge(event) => return self.fudge_event(event, who, whom),
            Event::Shadowrun(event) => return self.shadowrun_event(event, who),
            Event::Trait { key, .. } if &**key == "edge-left" => {
                (Tone::Detail, self.bookkeeping(event, who)?)
            }
            event => (Tone::Plain, self.bookkeeping(event, who)?),
        };
        Some(Line::new(tone, text))
    }

    fn bookkeeping(self, event: &Event, who: &str) -> Option<String> {
        let lang = self.lang;
        Some(match event {
            Event::Template(template) => say!(lang, "log-template", name = template.name),
            Event::Rewritten { .. } => say!(lang, "log-rewritten", who),
            Event::Pc { pc: true, .. } => say!(lang, "log-pc", who),
            Event::Pc { .. } => say!(lang, "log-npc", who),
            Event::Hidden { hidden: true, .. } => say!(lang, "log-hidden", who),
            Event::Hidden { .. } => say!(lang, "log-shown", who),
            Event::Trait { key, value, .. } => {
                format!("{who}: {} {}", self.trait_name(key), lang.value(*value))
            }
            Event::Armed { weapon, .. } => {
                say!(lang, "log-armed", who, weapon = self.weapon(weapon))
            }
            Event::Removed(_) => say!(lang, "log-removed", who),
            Event::Left(_) => say!(lang, "log-left", who),
            Event::Delayed(_) => say!(lang, "log-delayed", who),
            Event::Effect { effect, .. } => format!("{who}: {}", lang.effect(effect, None)),
            Event::EffectEnded { label, .. } => {
                say!(lang, "log-effect-ended", who, label = glossary::EFFECTS.name(lang, label))
            }
            Event::Waited(span) => say!(lang, "log-waited", span = lang.long_span(*span)),
            Event::Reminder { text, .. } => say!(lang, "log-reminder", text),
            Event::Rule(rule) => say!(lang, "log-rule", rule = lang.house_rule(rule)),
            _ => return None,
        })
    }

    fn score(self, who: &str, score: i32, by: &Scoring) -> Option<Line> {
        let line =
            |tone, how: String| Some(Line::new(tone, say!(self.lang, "log-score", who, how)));
        match by {
            Scoring::Rolled(roll) => {
                line(Tone::Fine, self.arithmetic(roll, self.system.facts().pass_cost().is_none()))
            }
            Scoring::Called => line(Tone::Fine, score.to_string()),
            Scoring::Changed(why, by) => {
                let name = self.source(why).map(|name| format!(", {name}")).unwrap_or_default();
                line(
                    if *why == Source::Wounds { Tone::Fine } else { Tone::Plain },
                    format!("{score} ({by:+}{name})"),
                )
            }
            Scoring::Fallen => None,
        }
    }

    fn fudge_event(self, event: &fudge::Event, who: &str, whom: &str) -> Option<Line> {
        let lang = self.lang;
        Some(match event {
            fudge::Event::Treating { levels, takes, .. } => Line::new(
                Tone::Good,
                say!(lang, "log-treating", who, levels, span = lang.span(*takes)),
            ),
            fudge::Event::Herb(herb) => {
                let name = glossary::HERBS.name(lang, &herb.name);
                let text = say!(
                    lang,
                    "log-herb",
                    name,
                    level = lang.level(herb.level),
                    span = lang.span(herb.speed)
                );
                Line::new(
                    Tone::Plain,
                    herb.doses
                        .map_or(text.clone(), |doses| say!(lang, "log-doses", herb = text, doses)),
                )
            }
            fudge::Event::Engaged { .. } => {
                Line::new(Tone::Fine, say!(lang, "log-engaged", who, whom))
            }
            fudge::Event::Disengaged(_) => {
                Line::new(Tone::Plain, say!(lang, "log-disengaged", who))
            }
            fudge::Event::Wounds { .. }
            | fudge::Event::Fought { .. }
            | fudge::Event::StoodDown { .. } => return None,
        })
    }

    pub(super) fn shadowrun_event(self, event: &shadowrun::Event, who: &str) -> Option<Line> {
        let lang = self.lang;
        Some(match event {
            shadowrun::Event::Tended { dice, .. } => {
                Line::new(Tone::Good, say!(lang, "log-tended", who, dice))
            }
            shadowrun::Event::Edge { on, .. } => {
                let on = if let EdgeUse::Fix(fix) = on {
                    lang.word("edge", fix)
                } else {
                    lang.word("edge", on)
                };
                Line::new(Tone::Note, say!(lang, "log-edge", who, on))
            }
            shadowrun::Event::JobStarted(job) => {
                let (label, span) =
                    (self.trait_name(&job.test.label), lang.span(job.test.interval));
                Line::new(
                    Tone::Plain,
                    say!(lang, "log-job", who, label, span, threshold = job.test.threshold),
                )
            }
            shadowrun::Event::Worked { label, threshold, progress, .. } => {
                let (label, hits) = (self.trait_name(label), progress.hits);
                match progress.state {
                    JobState::Running => {
                        Line::new(Tone::Detail, say!(lang, "job-progress", hits, threshold))
                    }
                    JobState::Done => Line::new(Tone::Good, say!(lang, "log-job-done", who, label)),
                    JobState::Failed => Line::new(
                        Tone::Bad,
                        say!(lang, "log-job-failed", who, label, hits, threshold),
                    ),
                }
            }
            _ => return None,
        })
    }

    pub fn warning(self, warning: &Warning, who: &str) -> String {
        let lang = self.lang;
        match warning {
            Warning::Crowded { attackers } => say!(lang, "warn-crowded", who, attackers),
            Warning::Untrained { skill, nearest } => {
                let text = say!(lang, "warn-untrained", who, skill = self.trait_name(skill));
                lang.suggest(text, nearest.as_ref().map(|key| self.trait_name(key)))
            }
            Warning::AimMissed { needed } => {
                say!(lang, "warn-aim-missed", level = lang.level(*needed))
            }
            Warning::ScoreTooLow { cost } => say!(lang, "warn-score-too-low", who, cost),
            Warning::SpareDice { count } => say!(lang, "warn-spare-dice", count),
            plain => say!(lang, &format!("warn-{}", super::id(plain)), who),
        }
    }
}
