//! What came of a roll, in the few words that fit at the edge of a row.

use super::digest::{condition_of, contest_of};
use crate::{
    narrate::{Narrator, glossary, say, shadowrun},
    rules::{Contest, Damage, Event, Outcome, Role, Status},
    view::{Condition, Report},
};

/// Without what a blow's target passes on to another, as a machine does to its rigger.
fn about_the_target(reports: &[Report]) -> impl Iterator<Item = &Report> {
    let target = if let Some(Report::Glimpse(glimpse)) = reports.first() {
        glimpse.other.as_ref()
    } else if let Some(Report::Event { whom, .. }) = reports.first() {
        Some(whom)
    } else {
        None
    };
    let machine = target.filter(|target| target.is_a_machine);
    reports.iter().filter(move |report| {
        let who = if let Report::Event { who, .. } = report {
            Some(who)
        } else {
            condition_of(report).map(|one| &one.who)
        };
        machine.zip(who).is_none_or(|(machine, who)| machine.text == who.text)
    })
}

impl Narrator {
    /// `reports` begin with an attempt. `verdict` is what stands if no harm was done by it.
    pub(in crate::narrate) fn what_came_of_it(self, reports: &[Report], verdict: String) -> String {
        let is_drain = |report| contest_of(report).is_some_and(|roll| roll.kind.is_against_drain());
        let (deed, drain) =
            reports.split_at(reports.iter().position(is_drain).unwrap_or(reports.len()));
        let is_a_spell = deed
            .first()
            .and_then(contest_of)
            .is_some_and(|roll| roll.kind.role() == Role::CombatSpell);
        let harm = self.harm_done(deed);
        let first = deed.first().and_then(contest_of);
        let result = match self.toll(deed) {
            _ if first.is_some_and(|roll| roll.kind.role() == Role::Hack) => {
                self.what_a_hack_did(deed, verdict)
            }
            Some(toll) => toll,
            None if verdict.is_empty() || is_a_spell && !harm.is_empty() => harm,
            None => verdict,
        };
        let boxes = drain.iter().find_map(|report| {
            if let Report::Event { event: Event::Damage(damage), .. } = report
                && damage.total > 0
            {
                Some(self.amount(damage))
            } else {
                None
            }
        });
        match boxes {
            Some(boxes) if first.is_some_and(|roll| shadowrun::is_threading(&roll.kind)) => {
                format!("{result}, {}", say!(self.lang, "digest-fading", boxes))
            }
            Some(boxes) => format!("{result}, {}", say!(self.lang, "digest-drain", boxes)),
            None => result,
        }
    }

    /// "2 marks", "4M, 5P" or "failure, marked".
    fn what_a_hack_did(self, reports: &[Report], verdict: String) -> String {
        let Some(Report::Event { event: Event::Contest(contest), who, .. }) = reports.first()
        else {
            return verdict;
        };
        let mut facts = Vec::from_iter(shadowrun::marks_in_brief(self.lang, reports, who));
        facts.extend(reports.iter().filter_map(|report| {
            let Report::Event { event: Event::Damage(damage), .. } = report else { return None };
            Some(self.amount(damage))
        }));
        if facts.is_empty() {
            return verdict;
        }
        let hurts_the_hacker = reports.iter().any(|report| {
            matches!(report, Report::Event { event: Event::Damage(_), who: hurt, .. } if hurt == who)
        });
        if !matches!(contest.verdict, Some((Outcome::Success, _))) {
            facts.insert(0, say!(self.lang, "outcome-failure"));
        } else if hurts_the_hacker {
            facts.insert(0, say!(self.lang, "outcome-success"));
        }
        facts.join(", ")
    }

    pub(in crate::narrate) fn verdict_in_brief(self, contest: &Contest) -> String {
        let lang = self.lang;
        let verdict = match contest.verdict {
            _ if shadowrun::is_first_aid_that_heals_nothing(contest) => {
                say!(lang, "digest-heals-nothing")
            }
            _ if let Some(hits) = shadowrun::hits_of_a_spell(lang, contest) => hits,
            None => return self.result(&contest.roll),
            Some((Outcome::Success, 0)) => say!(lang, "outcome-success"),
            Some((Outcome::Success, by)) => format!("{} {by:+}", say!(lang, "outcome-success")),
            Some((Outcome::Tie, _)) => say!(lang, "outcome-tie"),
            Some((Outcome::Failure, by)) => format!("{} {by:+}", say!(lang, "outcome-failure")),
        };
        match self.natural_or_glitch(&contest.roll) {
            Some(omen) => format!("{verdict}, {omen}"),
            None => verdict,
        }
    }

    /// "2 hurt, 1 down", if several were struck at once and any was harmed.
    pub(in crate::narrate) fn toll(self, reports: &[Report]) -> Option<String> {
        let mut caught = None;
        let mut hurt = 0;
        let mut down = 0;
        for report in reports {
            if let Report::Event { event, who, .. } = report
                && event.caught().is_some()
            {
                caught = Some(who);
            } else if let Report::Condition(condition) = report
                && caught.take_if(|who| **who == condition.who).is_some()
            {
                if condition.blow().is_some_and(Status::is_fallen) { down += 1 } else { hurt += 1 }
            }
        }
        let mut facts = vec![];
        facts.extend((hurt > 0).then(|| say!(self.lang, "digest-hurt", count = hurt)));
        facts.extend((down > 0).then(|| say!(self.lang, "digest-down", count = down)));
        (!facts.is_empty()).then(|| facts.join(", "))
    }

    /// "out, 9P": the damage of a blow, and where it left its target.
    fn harm_done(self, reports: &[Report]) -> String {
        let mut damage = None;
        let mut state = None;
        for report in about_the_target(reports) {
            if let Report::Event { event: Event::Damage(dealt), .. } = report {
                // A bare number before a wound would read as a count of wounds.
                let amount = self.amount(dealt);
                let is_bare = dealt.track.is_none();
                damage =
                    Some(if is_bare { say!(self.lang, "digest-damage", amount) } else { amount });
            } else if let Report::Condition(condition) = report {
                state = Some(self.state_in_a_word(condition));
            } else if let Report::Event { event: Event::Effect { effect, .. }, .. } = report
                && reports.iter().filter_map(condition_of).all(|one| !one.status.is_fallen())
            {
                state = Some(glossary::effect_name(self.lang, &effect.label).into());
            }
        }
        let mut facts: Vec<_> =
            damage.into_iter().chain(state).filter(|fact| !fact.is_empty()).collect();
        // A pane may have room for only the first fact. Boxes say more than a penalty, but less than a fall.
        let is_told_by_its_state = |one: &Condition| {
            one.status.is_fallen() || one.gauges.iter().all(|gauge| gauge.label.is_none())
        };
        if reports.iter().filter_map(condition_of).any(is_told_by_its_state) {
            facts.reverse();
        }
        facts.join(", ")
    }

    fn state_in_a_word(self, condition: &Condition) -> String {
        let has_tracks = condition.gauges.iter().any(|gauge| gauge.label.is_some());
        match (condition.blow(), condition.penalty) {
            (Some(blow), _) if blow.is_fallen() || !has_tracks => {
                self.lang.status_tag(&condition.who, blow)
            }
            (None, _) if !has_tracks => say!(self.lang, "tag-hurt-again"),
            (_, 0) => String::new(),
            (_, _) if condition.status.is_fallen() => String::new(),
            (_, penalty) => say!(self.lang, "tag-hurt", penalty),
        }
    }

    pub(in crate::narrate) fn amount(self, damage: &Damage) -> String {
        let track = damage.track.map(|track| self.lang.track_code(track)).unwrap_or_default();
        format!("{}{track}", damage.total)
    }
}
