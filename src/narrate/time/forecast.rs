//! The timeline in words.

use crate::{
    narrate::{Lang, Narrator, fudge, glossary, name_list, say, shadowrun},
    rules::{Cause, Moment, Need, OfSystem, Status, TimeSpan, fudge::Maiming},
    session::dates::wall_clock,
    view::{ChapterTitle, Coming, ComingKind, Fitness, Lane, LaneKind, Patient, Shortage},
};

impl Lang {
    /// "dead in 3h".
    pub fn becomes(self, status: Status, span: TimeSpan) -> String {
        let span = self.span(span);
        match status {
            Status::Unhurt => say!(self, "becomes-unhurt", span),
            Status::Scratched => say!(self, "becomes-scratched", span),
            Status::Wounded => say!(self, "becomes-wounded", span),
            Status::Severe => say!(self, "becomes-severe", span),
            Status::Incapacitated => say!(self, "becomes-incapacitated", span),
            Status::Unconscious => say!(self, "becomes-unconscious", span),
            Status::Dying => say!(self, "becomes-dying", span),
            Status::Dead => say!(self, "becomes-dead", span),
        }
    }

    pub fn fitness(self, fitness: Fitness, now: Moment) -> String {
        match fitness {
            Fitness::At(at) => say!(self, "fit-in", span = self.span(at - now)),
            Fitness::Likely(soon, late) => {
                say!(self, "fit-likely", range = self.range(soon - now, late - now))
            }
            Fitness::NotUnaided => say!(self, "fit-never"),
        }
    }

    pub(in crate::narrate) fn need(self, need: Need) -> String {
        match need {
            OfSystem::Fudge(need) => fudge::need(self, need),
            OfSystem::Shadowrun(need) => shadowrun::need(self, need),
        }
    }

    /// What comes next for a patient, and what would help: the most pressing first.
    pub fn prospects(self, patient: &Patient, now: Moment) -> Vec<String> {
        if patient.is_cared_for && !patient.is_slipping_away() {
            return vec![say!(self, "under-care")];
        }
        let mut facts = vec![];
        match (patient.next_change(), patient.outlook.likely_whole) {
            (Some((at, status)), _) if Status::Unhurt < status && status < patient.status => {
                facts.push(say!(self, "becomes-better", span = self.span(at - now)));
            }
            (Some((at, status)), _) => facts.push(self.becomes(status, at - now)),
            (None, Some((soon, late))) => {
                facts.push(say!(self, "whole-likely", range = self.range(soon - now, late - now)));
            }
            (None, None) => facts.push(self.status(patient.status)),
        }
        facts.extend(patient.outlook.need.map(|need| self.need(need)));
        facts.extend(patient.outlook.treated_until.map(|_| say!(self, "under-treatment")));
        // A death that is not the next change is told last.
        if let (Some(death), Some((_, next))) = (patient.dies(), patient.next_change())
            && next != Status::Dead
        {
            facts.push(self.becomes(Status::Dead, death - now));
        }
        facts
    }

    /// Adds what follows the effect of a lane, if anything does.
    pub(in crate::narrate) fn and_then(self, text: String, lane: &Lane) -> String {
        if let LaneKind::Effect { sequel: Some(sequel), .. } = lane.kind {
            return format!("{text}, {}", self.sequel(sequel));
        }
        text
    }

    pub fn chapter(self, heading: &ChapterTitle) -> String {
        match *heading {
            ChapterTitle::Scene(ref title) => title.to_string(),
            ChapterTitle::Evening(number, at) => {
                say!(self, "chapter-evening", number, date = self.real_date(wall_clock(at).0))
            }
            ChapterTitle::Fight(number) => say!(self, "chapter-fight", number),
            ChapterTitle::Day => say!(self, "chapter-day"),
        }
    }
}

impl Narrator {
    /// What a lane is called, and what there is to say about it.
    pub fn lane(self, lane: &Lane, now: Moment) -> (String, Vec<String>) {
        let lang = self.lang;
        let name = lane.name.to_string();
        match &lane.kind {
            LaneKind::Patient(patient) => (name, lang.prospects(patient, now)),
            LaneKind::Job(job) => {
                let mut facts =
                    vec![say!(lang, "job-progress", hits = job.hits, threshold = job.threshold)];
                if let Some((chance, soon, late)) = job.likely {
                    let range = lang.range(soon - now, late - now);
                    facts.extend([
                        say!(lang, "job-likely", range),
                        say!(lang, "job-chance", chance = lang.percent(chance)),
                    ]);
                }
                facts.push(name);
                (self.trait_name(&job.label).into(), facts)
            }
            LaneKind::Effect { ends, sequel, .. } => {
                let mut facts = vec![say!(lang, "ends-in", span = lang.span(*ends - now))];
                facts.extend(sequel.map(|sequel| lang.sequel(sequel)));
                (name, facts)
            }
            LaneKind::Countdown(countdown) => (name, lang.countdown(countdown, now)),
            LaneKind::Shortage(Shortage { at, owners }) => (
                lang.thing(&name).into(),
                vec![say!(
                    lang,
                    "runs-out-in",
                    span = lang.span(*at - now),
                    who = name_list(owners)
                )],
            ),
            LaneKind::Limb { label } if Maiming::of(label).is_some_and(Maiming::is_for_good) => {
                (name, vec![say!(lang, "limb-lost")])
            }
            LaneKind::Limb { .. } => (name, vec![say!(lang, "limb-lasts")]),
            LaneKind::Reminder { due, .. } => {
                (say!(lang, "reminder"), vec![say!(lang, "due-in", span = lang.span(*due - now))])
            }
        }
    }

    /// The words that are written on a lane itself.
    pub fn caption(self, lane: &Lane) -> Option<&str> {
        match &lane.kind {
            LaneKind::Effect { label, .. } | LaneKind::Limb { label } => {
                Some(glossary::effect_name(self.lang, label))
            }
            LaneKind::Reminder { text, .. } => Some(text),
            LaneKind::Patient(_)
            | LaneKind::Job(_)
            | LaneKind::Countdown(_)
            | LaneKind::Shortage(_) => None,
        }
    }

    /// "Rurik dies in 2h 59m".
    pub fn coming(self, Coming { lane, at, what }: Coming, now: Moment) -> String {
        let lang = self.lang;
        let who = &lane.name;
        let span = lang.span(at - now);
        match (what, &lane.kind) {
            (ComingKind::Becomes(Status::Dead), _) => {
                say!(lang, "coming-death", who, span, count = 1)
            }
            (ComingKind::Becomes(status), _) => {
                format!("{who}: {}", lang.becomes(status, at - now))
            }
            (ComingKind::Shifts(Cause::Worsened | Cause::Hurt), _) => {
                say!(lang, "coming-worse", who, span)
            }
            (ComingKind::Shifts(Cause::Mended), _) => say!(lang, "coming-light-wound", who, span),
            (ComingKind::Shifts(_), _) => say!(lang, "coming-better", who, span),
            (ComingKind::Due, LaneKind::Patient(_)) => say!(lang, "coming-recovery", who, span),
            (ComingKind::Due, LaneKind::Countdown(countdown)) => {
                format!("{who}: {}", lang.countdown(countdown, now)[0])
            }
            (ComingKind::Due, LaneKind::Shortage(_)) => {
                let (thing, facts) = self.lane(lane, now);
                format!("{thing}: {}", facts[0])
            }
            (ComingKind::Due, LaneKind::Job(job)) => {
                say!(lang, "coming-work", who, span, label = self.trait_name(&job.label))
            }
            (ComingKind::Due, LaneKind::Effect { label, .. } | LaneKind::Limb { label }) => {
                let label = glossary::effect_name(lang, label);
                lang.and_then(say!(lang, "coming-effect", who, span, label), lane)
            }
            (ComingKind::Due, LaneKind::Reminder { text, .. }) => {
                say!(lang, "coming-reminder", text, span)
            }
        }
    }
}
