//! The roll log: reports as lines.

pub mod digest;
pub mod gist;
pub mod rolls;
pub mod several;
mod squad;
pub mod stakes;

use std::{borrow::Cow, mem::discriminant};

use super::{
    Lang, Narrator, TextLine, Tone, fudge, glossary, log::stakes::for_the_party, message_id,
    name_list, say, shadowrun,
};
use crate::{
    rules::{
        Cause, Event, Name, OfSystem, PartSource, Scoring, Status, Text, Warning, WoundGauge, stage,
    },
    view::{Condition, Culprit, Report},
};

/// Whom a report brings into the game, or onto the stage, or off it.
fn mover(report: &Report) -> Option<&Text> {
    let (Report::Arrives(name) | Report::Prepared(name) | Report::Exits(name)) = report else {
        return None;
    };
    Some(name)
}

/// When one wound heals at the very moment that another heals or worsens, only the last state is told.
fn without_passing_states(mut reports: Cow<[Report]>) -> Cow<[Report]> {
    let passing: Vec<_> = (0..reports.len())
        .filter(|&place| starts_with_a_passing_state(&reports[place..]))
        .collect();
    for place in passing.into_iter().rev() {
        reports.to_mut().remove(place);
    }
    reports
}

fn starts_with_a_passing_state(reports: &[Report]) -> bool {
    let [Report::Condition(first), later @ ..] = reports else { return false };
    let next = later.iter().find(|report| matches!(report, Report::Condition(_) | Report::Time(_)));
    let Some(Report::Condition(next)) = next else { return false };
    first.cause == Cause::Mended && first.status == first.was && first.who == next.who
}

impl Narrator {
    /// The lines for one deed.
    pub fn lines(self, reports: &[Report]) -> Vec<TextLine> {
        if let [reports @ .., Report::ForSeveral] = reports {
            return self.lines_for_several(reports);
        }
        let reports = without_passing_states(shadowrun::with_bystanders_together(reports));
        let mut lines = vec![];
        let mut time = None;
        for group in
            reports.chunk_by(|a, b| mover(a).is_some() && discriminant(a) == discriminant(b))
        {
            // A time is told only where something happened at it, and at the end.
            if let [Report::Time(clock)] = group {
                time = Some(TextLine::new(Tone::Heading, self.lang.clock(clock)));
                continue;
            }
            let mut told = self.group(group);
            for line in &mut told {
                line.tone = for_the_party(line.tone, &group[0]);
            }
            if !told.is_empty() {
                lines.extend(time.take().into_iter().chain(told));
            }
        }
        lines.extend(time);
        lines
    }

    fn group(self, reports: &[Report]) -> Vec<TextLine> {
        let lang = self.lang;
        let comings_and_goings = |id| {
            let names = name_list(&reports.iter().filter_map(mover).cloned().collect::<Vec<_>>());
            vec![TextLine::new(Tone::Plain, say!(lang, id, names, count = reports.len()))]
        };
        match &reports[0] {
            Report::Arrives(_) => comings_and_goings(message_id!("log-arrives")),
            Report::Prepared(_) => comings_and_goings(message_id!("log-prepared")),
            Report::Exits(_) => comings_and_goings(message_id!("log-exits")),
            Report::Renamed { from, to } => {
                vec![TextLine::new(Tone::Plain, say!(lang, "log-renamed", from, to))]
            }
            Report::Condition(condition) => {
                vec![self.condition_after(self.change(condition), condition)]
            }
            Report::Unharmed(who) => {
                vec![TextLine::new(Tone::Plain, say!(lang, "log-unharmed", who))]
            }
            Report::Today(clock) => {
                let parts = [lang.clock_with_weekday(clock), lang.moons(clock)];
                let date = parts.join(" · ");
                let date = date.trim_end_matches([' ', '·']);
                vec![TextLine::new(Tone::Plain, say!(lang, "log-today", date))]
            }
            Report::Reminder { text, due, every } => {
                let clock = lang.clock(due);
                let when = if let Some(every) = every {
                    say!(lang, "log-due-every", clock, span = lang.period(*every, Lang::long_span))
                } else {
                    say!(lang, "log-due", clock)
                };
                let set = TextLine::new(Tone::Plain, say!(lang, "log-reminder", text));
                vec![set, TextLine::new(Tone::Detail, when)]
            }
            Report::Glimpse(glimpse) => self.glimpse(glimpse),
            Report::FromASeat { who, is_called } => {
                let id = if *is_called {
                    message_id!("log-seat-called")
                } else {
                    message_id!("log-seat-rolled")
                };
                vec![TextLine::new(Tone::Detail, say!(lang, id, who))]
            }
            Report::Secret => vec![TextLine::new(Tone::Note, say!(lang, "log-secret"))],
            Report::Void { command, why } => {
                let void = TextLine::new(Tone::Warning, say!(lang, "log-void", command));
                let why = why.as_ref().map(|why| TextLine::new(Tone::Detail, lang.refusal(why)));
                [void].into_iter().chain(why).collect()
            }
            Report::Time(_) | Report::ForSeveral => vec![],
            Report::Event { event, who, whom, .. } => self.event(event, who, whom),
        }
    }

    /// "Ann is dying", and why if time, care or an effect did it.
    pub(super) fn change(self, condition: &Condition) -> String {
        let change = self.change_alone(condition);
        match &condition.culprit {
            Some(Culprit::Effect(label)) => {
                format!("{change} ({})", glossary::effect_name(self.lang, label))
            }
            Some(Culprit::Unknown) | None => change,
        }
    }

    fn change_alone(self, condition: &Condition) -> String {
        let &Condition { ref who, cause, was, status, .. } = condition;
        let lang = self.lang;
        if who.is_a_machine {
            return say!(lang, "change-is", who, state = lang.health_of(who, status, false));
        }
        let state =
            if condition.is_stable { lang.health(status, true) } else { lang.state(who, status) };
        match cause {
            Cause::Worsened if status == Status::Dead => say!(lang, "change-dies", who),

            Cause::Worsened => say!(lang, "change-worsens", who, state),
            Cause::Mended if status == was => say!(lang, "change-still", who, state),
            Cause::Treated if status == was && status != Status::Unhurt => {
                say!(lang, "change-mends-a-little", who, state)
            }
            Cause::Mended | Cause::Treated
                if (was, status) == (Status::Dying, Status::Incapacitated) =>
            {
                say!(lang, "change-out-of-danger", who)
            }
            Cause::Mended | Cause::Treated if status != Status::Unhurt => {
                say!(lang, "change-mends", who, state)
            }
            // A bare "is scratched" would read as a new scratch.
            Cause::Ruled if status < was && was != Status::Dead && status != Status::Unhurt => {
                say!(lang, "change-mends", who, state)
            }
            Cause::Ruled if status == was && !matches!(status, Status::Unhurt | Status::Dead) => {
                say!(lang, "change-still", who, state)
            }
            Cause::Hurt if condition.is_a_stunning() => say!(lang, "change-stunned", who),
            Cause::Hurt if status == was => self.hurt_again(condition),
            Cause::Hurt if !condition.is_stable => {
                lang.hurt(who, condition.blow().unwrap_or(status))
            }
            Cause::Stabilised => say!(lang, "change-stable", who),
            Cause::Hurt | Cause::Mended | Cause::Treated | Cause::Ruled => {
                say!(lang, "change-is", who, state)
            }
        }
    }

    /// "Ann takes another scratch (2 of 3)", where wounds have levels.
    fn hurt_again(self, condition: &Condition) -> String {
        let lang = self.lang;
        let who = &condition.who;
        match condition.deepened.map(|place| condition.gauges[place]) {
            Some(WoundGauge { label: None, level: Some(level), filled, size }) if size > 1 => {
                let wound = lang.wound_level(level);
                say!(lang, "change-deepens", who, wound, filled, size)
            }
            _ if let Some(wound) = condition.wound => lang.hurt(who, wound),
            Some(_) | None => say!(lang, "change-again", who),
        }
    }

    /// Some words about a change of condition, and then its figures.
    pub(super) fn condition_after(self, words: String, condition: &Condition) -> TextLine {
        let mut facts = vec![words];
        if condition.status != Status::Dead && condition.status != Status::Unhurt {
            let named: Vec<_> = condition
                .gauges
                .iter()
                .copied()
                .filter(|gauge| gauge.label.is_some() && gauge.filled > 0)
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
            Cause::Hurt | Cause::Worsened | Cause::Ruled => {
                if condition.status < condition.was {
                    Tone::Good
                } else if condition.status.is_fallen() {
                    Tone::Grave
                } else {
                    Tone::Bad
                }
            }
        };
        TextLine::new(tone, facts.join(", "))
    }

    pub(super) fn event(self, event: &Event, who: &Name, whom: &Name) -> Vec<TextLine> {
        let lang = self.lang;
        let plain = |text| Some(TextLine::new(Tone::Plain, text));
        let heading = |text| Some(TextLine::new(Tone::Heading, text));
        let line = match event {
            Event::Contest(contest) => return self.contest(contest, who, whom),
            Event::FightBegan => heading(say!(lang, "log-fight")),
            Event::Round(round) => heading(say!(lang, "round", round)),
            Event::Pass { pass, .. } => heading(say!(lang, "pass", pass)),
            Event::FightEnded { rounds } => heading(say!(lang, "log-fight-ended", rounds)),
            Event::Note(text) => Some(TextLine::new(Tone::Note, text.to_string())),
            Event::Reminded(text) => {
                Some(TextLine::new(Tone::Grave, say!(lang, "log-reminded", text)))
            }
            Event::Warning { warning, .. } => Some(self.warning(warning, who)),
            Event::Damage(damage) => Some(self.damage(damage)),
            Event::Scored { score, by, .. } => self.score(who, *score, by),
            Event::Field(event) => Some(lang.field_event(event, who)),
            Event::Care(event) => plain(lang.care_event(event, who)),
            Event::Ledger(event) => Some(lang.ledger_event(event, who, whom)),
            Event::Spent { points, left, .. } => {
                Some(TextLine::new(Tone::Detail, say!(lang, "log-spent", points, left)))
            }
            Event::Fudge(event) => fudge::event(self, event, who, whom),
            Event::Shadowrun(event) => shadowrun::event(self, event, who, whom),
            Event::Trait { key, value, .. } => {
                let tone = if shadowrun::is_small_print(key) { Tone::Detail } else { Tone::Plain };
                let text = format!("{who}: {} {}", self.trait_name(key), lang.value(*value));
                Some(TextLine::new(tone, text))
            }
            Event::Template(template) => plain(say!(lang, "log-template", name = template.name)),
            Event::Rewritten { .. } => plain(say!(lang, "log-rewritten", who)),
            Event::Pc { pc: true, .. } => plain(say!(lang, "log-pc", who)),
            Event::Pc { pc: false, .. } => plain(say!(lang, "log-npc", who)),
            Event::Hidden { hidden: true, .. } => plain(say!(lang, "log-hidden", who)),
            Event::Hidden { hidden: false, .. } => plain(say!(lang, "log-shown", who)),
            Event::LiesInWait(_) => plain(say!(lang, "log-lies-in-wait", who)),
            Event::Side { side, .. } => {
                plain(say!(lang, "log-side", who, side = glossary::SIDES.name(lang, side)))
            }
            Event::Armed { weapon, .. } => {
                let facts = self.weapon_facts(weapon);
                plain(say!(lang, "log-armed", who, weapon = self.weapon_name(&weapon.name), facts))
            }
            Event::Noted { note, .. } => plain(format!("{who}, {}: {}", note.label, note.text)),
            Event::Bonus { bonus, .. } => plain(format!("{who}: {}", self.bonus(bonus))),
            Event::Erased { item, .. } => {
                plain(say!(lang, "log-erased", who, item = self.item_name(item)))
            }
            Event::Relabelled { item, name, .. } => {
                let new = self.item_glossary(item).name(lang, name);
                plain(say!(lang, "log-relabelled", who, old = self.item_name(item), new))
            }
            Event::Stage(stage::Event::Scene(title)) => heading(title.to_string()),
            Event::Titled(title) => plain(say!(lang, "log-titled", title)),
            Event::Removed(_) => plain(say!(lang, "log-removed", who)),
            Event::Left(_) => plain(say!(lang, "log-left", who)),
            Event::Delayed(_) => plain(say!(lang, "log-delayed", who)),
            Event::Effect { effect, .. } => plain(format!("{who}: {}", lang.effect(effect, None))),
            Event::EffectEnded { label, .. } => {
                let label = glossary::effect_name(lang, label);
                plain(say!(lang, "log-effect-ended", who, label))
            }
            Event::Waited(span) => plain(lang.time_passes(*span)),
            Event::Forgotten(text) => plain(say!(lang, "log-forgotten", text)),
            Event::Rule(rule) => plain(say!(lang, "log-rule", rule = lang.house_rule(rule))),
            // The view reports these in forms of its own, but for the first, which the sheet shows, and the
            // last three, which the initiative pane does.
            Event::Heard(_)
            | Event::Added { .. }
            | Event::Stage(stage::Event::Entered(_) | stage::Event::Exited(_))
            | Event::Renamed { .. }
            | Event::Condition { .. }
            | Event::Clock(_)
            | Event::Calendar(_)
            | Event::Today(_)
            | Event::Reminder(_)
            | Event::Seized(_)
            | Event::Turn(_)
            | Event::Acted(_) => None,
        };
        line.into_iter().collect()
    }

    fn score(self, who: &Name, score: i32, by: &Scoring) -> Option<TextLine> {
        let line =
            |tone, how: String| Some(TextLine::new(tone, say!(self.lang, "log-score", who, how)));
        match by {
            Scoring::Rolled(roll) => {
                let roll = shadowrun::with_initiative_unnamed(roll);
                line(Tone::Fine, self.arithmetic(&roll, self.system.facts().pass_cost().is_none()))
            }
            Scoring::Called => line(Tone::Fine, score.to_string()),
            Scoring::Changed(why, by) => {
                let name = self.source(why).map(|name| format!(", {name}")).unwrap_or_default();
                line(
                    if *why == PartSource::Wounds { Tone::Fine } else { Tone::Plain },
                    format!("{score} ({by:+}{name})"),
                )
            }
            Scoring::Fallen => None,
        }
    }

    fn warning(self, warning: &Warning, who: &Name) -> TextLine {
        let lang = self.lang;
        let text = match warning {
            Warning::Fallen => say!(lang, "warn-fallen", who),
            Warning::ActsAgain => say!(lang, "warn-acts-again", who),
            Warning::NotHurt => say!(lang, "warn-not-hurt", who),
            Warning::SpareDice { count } => say!(lang, "warn-spare-dice", count),
            Warning::Overspent { by } => say!(lang, "warn-overspent", who, by),
            Warning::OutOfReach { hexes } => say!(lang, "warn-out-of-reach", who, hexes),
            Warning::LeftOut => say!(lang, "warn-left-out", who),
            Warning::CallCut { called, counted } => say!(lang, "warn-call-cut", called, counted),
            Warning::ToppedUp { count } => say!(lang, "warn-topped-up", count),
            Warning::System(OfSystem::Fudge(own)) => return fudge::warning(self, own, who),
            Warning::System(OfSystem::Shadowrun(own)) => return shadowrun::warning(lang, own, who),
        };
        TextLine::new(Tone::Warning, text)
    }
}
