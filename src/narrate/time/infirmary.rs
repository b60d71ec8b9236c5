//! The timeline's rows in a few words each, with dates; and one lane's whole schedule.

use std::collections::BTreeSet;

use crate::{
    narrate::{Lang, Narrator, TextLine, Tone, fudge::glossary::HERBS, name_list, say},
    rules::{Almanac, Cause, Herb, Moment, Status, TimeSpan, text::split_number},
    view::{Lane, LaneKind, Patient, TriageAdvice},
};

/// The present, and how moments are named.
#[derive(Debug, Clone, PartialEq)]
pub struct Present {
    pub now: Moment,
    pub almanac: Almanac,
}

/// How a date names its month.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Months {
    InFull,
    Abbreviated,
}

impl Lang {
    /// "in 3h" within a day, and later the date.
    pub(in crate::narrate) fn when(self, at: Moment, present: &Present, months: Months) -> String {
        let clock = present.almanac.clock(at);
        if at - present.now < TimeSpan::DAY {
            say!(self, "due-in", span = self.span(at - present.now))
        } else if months == Months::InFull && clock.date().is_some() {
            self.day(&clock)
        } else {
            self.short_day(&clock)
        }
    }

    /// The healer and the chance, and then any herb.
    pub fn advice_in_brief(self, advice: &TriageAdvice) -> Vec<String> {
        let mut facts = vec![format!("{} {}", advice.healer, self.percent(advice.chance))];
        facts.extend(advice.herb.as_ref().map(|herb| HERBS.name(self, herb).into()));
        facts
    }

    /// "Marshwort 2 · Forest Herb": those that are in stock, the counted ones first.
    pub fn herb_stock(self, herbs: &[Herb]) -> Vec<String> {
        let mut herbs: Vec<_> = herbs.iter().filter(|herb| herb.doses != Some(0)).collect();
        herbs.sort_by_key(|herb| herb.doses.is_none());
        let with_doses = |herb: &Herb| match herb.doses {
            Some(doses) => format!("{} {doses}", HERBS.name(self, &herb.name)),
            None => HERBS.name(self, &herb.name).into(),
        };
        herbs.into_iter().map(with_doses).collect()
    }

    fn patient_in_brief(self, patient: &Patient, present: &Present, months: Months) -> Vec<String> {
        let when = |at| self.when(at, present, months);
        if patient.is_cared_for {
            return vec![
                say!(self, "under-care"),
                self.health(patient.status, patient.is_stable()),
            ];
        }
        let mut facts = vec![];
        facts.extend(
            patient.next_treatment().map(|at| say!(self, "brief-roll-again", when = when(at))),
        );
        if let Some(at) = patient.dies() {
            facts.push(say!(self, "brief-dies", when = when(at)));
        } else if let Some(at) = patient.forecast.reaches(Status::Unhurt) {
            facts.push(say!(self, "brief-whole", when = when(at)));
        } else {
            facts.extend(self.prospects(patient, present.now).into_iter().take(1));
        }
        facts.extend(patient.advice.iter().flat_map(|advice| self.advice_in_brief(advice)));
        facts.extend(patient.outlook.need.map(|need| self.need(need)));
        facts
    }
}

impl Narrator {
    /// What a row is called: "4 foes", if several groups share it.
    pub fn row_name(self, row: &[&[Lane]], now: Moment) -> String {
        if let [group] = row {
            return self.group_name(group, now);
        }
        let everyone: BTreeSet<_> = row.iter().copied().flatten().map(|lane| lane.who).collect();
        match row.first() {
            Some(first) if everyone.len() == 1 => self.group_name(first, now),
            Some(_) | None => say!(self.lang, "timeline-foes", count = everyone.len()),
        }
    }

    /// "Bandit 2,5" for namesakes whose lanes look the same.
    pub fn group_name(self, row: &[Lane], now: Moment) -> String {
        if let [lane] = row {
            return self.lane(lane, now).0;
        }
        let mut names: Vec<_> = row.iter().map(|lane| lane.name.clone()).collect();
        names.sort_by_key(|name| split_number(name).1.parse::<u64>().ok());
        let stem = names.first().map_or("", |name| split_number(name).0);
        crate::narrate::ranges(&names, str::to_owned).join(", ").replace(&format!(", {stem}"), ",")
    }

    /// What there is to say of a lane, the most pressing first.
    pub fn lane_in_brief(self, lane: &Lane, present: &Present, months: Months) -> Vec<String> {
        let lang = self.lang;
        match &lane.kind {
            LaneKind::Patient(patient) => lang.patient_in_brief(patient, present, months),
            LaneKind::Job(_) | LaneKind::Countdown(_) | LaneKind::Limb { .. } => {
                self.lane(lane, present.now).1
            }
            LaneKind::Effect { ends, sequel, .. } => {
                let mut facts =
                    vec![say!(lang, "brief-ends", when = lang.when(*ends, present, months))];
                facts.extend(sequel.map(|sequel| lang.sequel(sequel)));
                facts
            }
            LaneKind::Shortage(shortage) => vec![
                say!(lang, "brief-runs-out", when = lang.when(shortage.at, present, months)),
                name_list(&shortage.owners),
            ],
            LaneKind::Reminder { due, every, .. } => {
                let mut facts = vec![lang.when(*due, present, months)];
                facts.extend(every.map(|every| lang.every(every)));
                facts
            }
        }
    }

    /// A row in a sentence, if something will come of it within a day.
    pub fn urgent(self, row: &[Lane], now: Moment) -> Option<String> {
        let lang = self.lang;
        let lane = row.first()?;
        let at = lane.patient().map_or(lane.horizon(), Patient::dies)?;
        if at - now > TimeSpan::DAY {
            return None;
        }
        let who = self.group_name(row, now);
        let span = lang.span(at - now);
        Some(match &lane.kind {
            LaneKind::Patient(patient) => {
                let death = say!(lang, "coming-death", who, span, count = row.len());
                match &patient.advice {
                    Some(advice) if lane.pc => {
                        format!("{death} ({})", lang.advice_in_brief(advice).join(", "))
                    }
                    Some(_) | None => death,
                }
            }
            LaneKind::Reminder { text, .. } => {
                format!("! {}", say!(lang, "coming-reminder", text, span))
            }
            LaneKind::Job(_) | LaneKind::Countdown(_) | LaneKind::Shortage(_) => {
                format!("{who}: {}", self.lane(lane, now).1[0])
            }
            LaneKind::Effect { .. } | LaneKind::Limb { .. } => lang.and_then(
                say!(lang, "coming-effect", who, span, label = self.caption(lane)?),
                lane,
            ),
        })
    }

    /// Everything that is known of a lane's future, each thing with its date.
    pub fn schedule(self, lane: &Lane, present: &Present) -> Vec<TextLine> {
        let lang = self.lang;
        let plain = |text| TextLine::new(Tone::Plain, text);
        let dated = |at, tone, what: &str| {
            let clock = lang.clock_with_weekday(&present.almanac.clock(at));
            let span = say!(lang, "due-in", span = lang.span(at - present.now));
            TextLine::new(tone, format!("{clock} ({span}): {what}"))
        };
        let Some(patient) = lane.patient() else {
            let mut facts = self.lane(lane, present.now).1;
            return match (self.caption(lane), lane.horizon()) {
                (Some(caption), Some(at)) => {
                    vec![dated(at, Tone::Plain, &lang.and_then(caption.into(), lane))]
                }
                (caption, _) => {
                    facts.splice(0..0, caption.map(String::from));
                    vec![plain(facts.join("; "))]
                }
            };
        };
        let mut state = vec![lang.health(patient.status, patient.is_stable())];
        state.extend(lang.prospects(patient, present.now));
        state.dedup();
        let mut lines = vec![plain(say!(lang, "schedule-now", state = state.join("; ")))];
        if let Some(advice) = &patient.advice {
            let advice = lang.advice_in_brief(advice).join(", ");
            lines.push(TextLine::new(Tone::Good, say!(lang, "schedule-advice", advice)));
        }
        if !patient.forecast.changes.is_empty() {
            lines.push(TextLine::new(Tone::Heading, say!(lang, "schedule-if-nobody")));
        }
        let mut status = patient.status;
        for change in &patient.forecast.changes {
            if change.status != status {
                let tone = if change.status > status { Tone::Bad } else { Tone::Good };
                lines.push(dated(change.at, tone, &lang.status(change.status)));
            }
            if change.cause == Cause::Treated && patient.next_treatment() == Some(change.at) {
                lines.push(dated(change.at, Tone::Note, &say!(lang, "schedule-roll-again")));
            }
            status = change.status;
        }
        lines
    }
}
