//! An entry as the roll log's pane shows it: one row at a glance, or opened out with its arithmetic
//! in short. The whole of it is in [`super`].

use super::stakes::for_the_party;
use crate::{
    narrate::{
        Narrator, TextLine, Tone, name_list, say,
        shadowrun::{self, pools},
    },
    rules::{
        Against, Contest, Damage, Event, Name, Outcome, Part, PartSource, Role, Roll, RollKind,
        RollResult, Status,
    },
    view::{Condition, Report},
};

#[derive(Debug, Clone, PartialEq)]
pub struct Digest {
    /// One row, and a heading if the entry begins a round or moves the clock.
    pub closed: Vec<DigestRow>,
    pub open: Vec<DigestRow>,
}

#[derive(Debug, Clone, PartialEq)]
pub struct DigestRow {
    pub line: TextLine,
    /// What came of it, which stands at the right edge. It may be empty.
    pub result: String,
    /// The text says what came of it, and the result only adds to that.
    pub is_an_aside: bool,
}

impl DigestRow {
    pub(in crate::narrate) fn new(line: TextLine, result: String) -> Self {
        Self { line, result, is_an_aside: false }
    }
}

impl From<TextLine> for DigestRow {
    fn from(line: TextLine) -> Self {
        Self::new(line, String::new())
    }
}

fn small_print(text: String, result: String) -> DigestRow {
    DigestRow::new(TextLine::new(Tone::Detail, text), result)
}

pub(in crate::narrate) fn contest_of(report: &Report) -> Option<&Contest> {
    if let Report::Event { event: Event::Contest(contest), .. } = report {
        Some(contest)
    } else {
        None
    }
}

/// Whether a report is of something tried, and not of a roll that only follows from one.
fn is_an_attempt(report: &Report) -> bool {
    let is_tried = |contest: &Contest| contest.kind.role() != Role::Resistance;
    matches!(report, Report::Glimpse(_)) || contest_of(report).is_some_and(is_tried)
}

pub(in crate::narrate) fn condition_of(report: &Report) -> Option<&Condition> {
    if let Report::Condition(condition) = report { Some(condition) } else { None }
}

impl Narrator {
    /// `lines` are the same reports, told in full.
    pub fn digest(self, reports: &[Report], lines: &[TextLine]) -> Digest {
        let reports = &*shadowrun::with_bystanders_together(reports);
        let is_a_skip = reports.iter().any(|report| matches!(report, Report::Time(_)));
        let mut digest = match reports {
            _ if is_a_skip || !reports.iter().any(is_an_attempt) => self.of_lines(reports, lines),
            _ if let Some(digest) = self.of_blows(reports) => digest,
            [reports @ .., Report::ForSeveral]
                if !reports.iter().any(|one| self.blow_in(one).is_some()) =>
            {
                self.of_several(reports)
            }
            _ => self.of_an_attempt(reports),
        };
        if let (Some(Report::Secret), Some(row)) = (reports.first(), digest.closed.first_mut()) {
            row.line.text = format!("{} {}", say!(self.lang, "log-secret"), row.line.text);
        }
        digest
    }

    fn of_lines(self, reports: &[Report], lines: &[TextLine]) -> Digest {
        let lines = &lines[usize::from(reports.first() == Some(&Report::Secret))..];
        let is_news = |line: &TextLine| {
            !matches!(line.tone, Tone::Heading | Tone::Detail | Tone::Fine | Tone::Warning)
        };
        let mut places = Vec::from_iter(lines.iter().position(is_news));
        places.extend(lines.iter().rposition(|line| line.tone == Tone::Heading));
        places.sort_unstable();
        if places.is_empty() && !lines.is_empty() {
            places.push(0);
        }
        let mut closed: Vec<DigestRow> =
            places.iter().map(|&at| lines[at].clone().into()).collect();
        let more = lines.iter().filter(|line| is_news(line)).count().saturating_sub(1);
        let conditions = reports.iter().filter_map(condition_of);
        let deaths =
            conditions.filter(|one| one.status == Status::Dead && one.was != Status::Dead).count();
        if more > 0
            && let Some(row) = closed.iter_mut().find(|row| is_news(&row.line))
        {
            row.result = if let Some(toll) = self.toll(reports) {
                toll
            } else if deaths > 0 {
                say!(self.lang, "digest-dead", count = deaths)
            } else {
                "…".into()
            };
        }
        let is_all_small = lines.iter().all(|line| line.tone == Tone::Fine);
        let open = lines.iter().filter(|line| is_all_small || line.tone != Tone::Fine);
        let secret = reports.first().filter(|&first| *first == Report::Secret);
        let open = secret
            .into_iter()
            .flat_map(|report| self.rows_for(report))
            .chain(open.cloned().map(Into::into));
        Digest { closed, open: open.collect() }
    }

    fn of_several(self, reports: &[Report]) -> Digest {
        let (attempts, others): (Vec<_>, Vec<_>) = reports.iter().cloned().partition(is_an_attempt);
        let mut open: Vec<_> =
            attempts.iter().filter_map(|report| self.attempt_row(report)).collect();
        let mut others = self.lines_for_several(&others);
        others.retain(|line| line.tone != Tone::Fine);
        open.extend(others.into_iter().map(Into::into));

        let mut names = vec![];
        let mut successes = 0;
        for report in &attempts {
            let (who, outcome) = match (report, contest_of(report)) {
                (Report::Glimpse(glimpse), _) => (glimpse.actor.clone(), Some(glimpse.outcome)),
                (Report::Event { who, .. }, Some(contest)) => {
                    (Some(who.clone()), contest.verdict.map(|(outcome, _)| outcome))
                }
                _ => continue,
            };
            names.extend(who.map(|who| who.text));
            successes += usize::from(outcome == Some(Outcome::Success));
        }
        let names = Name::from(&*name_list(&names));
        let (text, result) = match attempts.first().and_then(contest_of) {
            Some(first) if first.verdict.is_none() => {
                (self.attempt(&first.kind, &first.roll.parts, &names, &Name::default()), "…".into())
            }
            first => {
                let text = first.map_or_else(
                    || names.to_string(),
                    |first| self.attempt(&first.kind, &first.roll.parts, &names, &Name::default()),
                );
                (text, say!(self.lang, "digest-successes", successes, count = attempts.len()))
            }
        };
        Digest { closed: vec![DigestRow::new(TextLine::new(Tone::Plain, text), result)], open }
    }

    /// The last thing tried leads, since helpers roll before the one whom they help.
    pub(super) fn of_an_attempt(self, reports: &[Report]) -> Digest {
        let lead = reports.iter().rposition(is_an_attempt).unwrap_or(0);
        let mut closed = vec![];
        let mut open = vec![];
        let mut costs = vec![];
        for (index, report) in reports.iter().enumerate() {
            let Some(mut row) = self.attempt_row(report) else {
                let is_a_cost = matches!(report, Report::Event { event: Event::Spent { .. }, .. });
                let rows = if is_a_cost { &mut costs } else { &mut open };
                rows.extend(self.rows_for(report));
                continue;
            };
            if index == lead {
                row.result = self.what_came_of_it(&reports[lead..], row.result);
                closed.push(self.in_short(row.clone(), report));
                // A row that may wrap has room for a sentence.
                if let Report::Event { event: Event::Contest(contest), who, whom, .. } = report
                    && let (RollKind::Attack { weapon }, Some((Outcome::Success, _))) =
                        (&contest.kind, contest.verdict)
                {
                    row.line.text = say!(
                        self.lang,
                        "digest-hit-open",
                        who,
                        whom,
                        weapon = self.weapon_name(weapon)
                    );
                }
            }
            open.push(row);
            if index == lead {
                open.extend(self.rows_for(report));
            }
        }
        open.append(&mut costs);
        Digest { closed, open }
    }

    /// A spell has two results to show, so its closed row leaves out the Force.
    fn in_short(self, mut row: DigestRow, report: &Report) -> DigestRow {
        if let Report::Event { event: Event::Contest(contest), who, whom, .. } = report
            && let Some(spell) = shadowrun::magic_in_short(self.lang, &contest.kind)
        {
            row.line.text = if whom.is_empty() {
                say!(self.lang, "digest-spell", who, spell)
            } else {
                say!(self.lang, "digest-spell-at", who, whom, spell)
            };
        }
        row
    }

    /// `None` for a report of anything but an attempt.
    fn attempt_row(self, report: &Report) -> Option<DigestRow> {
        let lang = self.lang;
        let (mut line, result) = if let Report::Glimpse(glimpse) = report {
            (self.glimpse_headline(glimpse), String::new())
        } else if let Report::Event { event: Event::Contest(contest), who, whom, .. } = report
            && is_an_attempt(report)
        {
            let (text, result) = match (&contest.kind, contest.verdict) {
                (RollKind::Attack { .. }, Some((Outcome::Success, _))) => {
                    (say!(lang, "digest-hit", who, whom), String::new())
                }
                (RollKind::Attack { .. }, _) => {
                    let omen = self.natural_or_glitch(&contest.roll);
                    (say!(lang, "digest-miss", who, whom), omen.unwrap_or_default())
                }
                (kind, _) => (
                    self.attempt(kind, &contest.roll.parts, who, whom),
                    self.verdict_in_brief(contest),
                ),
            };
            (TextLine::new(self.headline(contest, who, whom).tone, text), result)
        } else {
            return None;
        };
        line.tone = for_the_party(line.tone, report);
        let is_a_miss = |contest: &Contest| {
            contest.kind.role() == Role::Attack
                && !matches!(contest.verdict, Some((Outcome::Success, _)))
        };
        Some(DigestRow { line, result, is_an_aside: contest_of(report).is_some_and(is_a_miss) })
    }

    /// What a report adds when its entry is open.
    fn rows_for(self, report: &Report) -> Vec<DigestRow> {
        if let Report::Event { event: Event::Contest(contest), who, whom, .. } = report {
            return self.workings(contest, who, whom);
        }
        if let Report::Event {
            event: Event::Damage(damage @ Damage { turned_by: None, .. }), ..
        } = report
        {
            return vec![small_print(self.damage_sum(&damage.parts), self.amount(damage))];
        }
        if let Report::Glimpse(glimpse) = report {
            let own = |(who, roll): &(_, Roll)| {
                small_print(
                    format!("{who}: {}", self.working(roll, &RollKind::Test)),
                    self.result(roll),
                )
            };
            return glimpse.rolls.iter().map(own).collect();
        }
        let lines = self.lines(std::slice::from_ref(report)).into_iter();
        lines.filter(|line| line.tone != Tone::Fine).map(Into::into).collect()
    }

    fn workings(self, contest: &Contest, who: &Name, whom: &Name) -> Vec<DigestRow> {
        let against = |what| say!(self.lang, "against", what);
        let mut own = self.working(&contest.roll, &contest.kind);
        if contest.kind.role() == Role::Resistance {
            own = format!("{}: {own}", self.attempt(&contest.kind, &[], who, whom));
        }
        let result = self.result(&contest.roll);
        match &contest.against {
            Against::Nothing => vec![small_print(own, result)],
            Against::Level(level) => {
                vec![small_print(
                    own,
                    say!(
                        self.lang,
                        "against-ladder",
                        roll = result,
                        level = self.lang.level(*level)
                    ),
                )]
            }
            Against::Threshold(hits) => {
                vec![small_print(own, say!(self.lang, "against-threshold", roll = result, hits))]
            }
            Against::Roll(roll) => {
                let theirs = against(self.working(roll, &contest.kind));
                vec![small_print(own, result), small_print(theirs, self.result(roll))]
            }
        }
    }

    /// What was rolled, with every modifier named. A pool's traits are left as their sum.
    fn working(self, roll: &Roll, kind: &RollKind) -> String {
        let RollResult::Hits(hits) = roll.result else {
            let whole = self.arithmetic(roll, kind.has_only_plus_and_minus_dice());
            return whole.rsplit_once(" = ").map_or(&*whole, |(working, _)| working).into();
        };
        let mut facts = vec![say!(self.lang, "pool-dice", count = hits.pool)];
        for Part { source, value } in &roll.parts {
            if !matches!(source, PartSource::Base | PartSource::Trait(_)) {
                let name = self.source(source).map(|name| name + " ").unwrap_or_default();
                facts.push(format!("{name}{value:+}"));
            }
        }
        if let Some((_, limit)) = hits.limit
            && hits.scored > hits.counted
        {
            return say!(self.lang, "pool-limit", pool = facts.join(", "), limit);
        }
        facts.join(", ")
    }

    pub(in crate::narrate) fn result(self, roll: &Roll) -> String {
        match roll.result {
            RollResult::Ladder(level) => self.lang.level(level),
            RollResult::Sum(total) => total.to_string(),
            RollResult::Hits(hits) => {
                let mut facts = vec![say!(self.lang, "pool-hits", count = hits.counted)];
                facts.extend(pools::glitch(self.lang, hits.glitch));
                facts.join(", ")
            }
        }
    }
}
