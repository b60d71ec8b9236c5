//! A squad's attacks as the log's pane shows them: one row, which opens into a row for each.

use super::digest::{Digest, DigestRow, condition_of, contest_of};
use crate::{
    narrate::{Narrator, TextLine, Tone, name_list, say},
    rules::{Outcome, Text},
    view::{Allegiance, Attempt, Report},
};

/// An attack or a combat spell with one target, as one audience knows it.
pub(in crate::narrate) struct Blow {
    pub who: Text,
    pub whom: Text,
    pub is_a_hit: bool,
}

impl Narrator {
    pub(in crate::narrate) fn blow_in(self, report: &Report) -> Option<Blow> {
        if let Report::Glimpse(glimpse) = report
            && matches!(glimpse.act, Attempt::Attack | Attempt::CastToHarm)
        {
            let (who, whom) = self.parties_of(glimpse);
            return Some(Blow {
                who: who.text,
                whom: whom.text,
                is_a_hit: glimpse.outcome == Outcome::Success,
            });
        }
        let contest = contest_of(report).filter(|contest| contest.kind.role().is_a_blow())?;
        let Report::Event { who, whom, .. } = report else { return None };
        let is_a_hit = matches!(contest.verdict, Some((Outcome::Success, _)));
        Some(Blow { who: who.text.clone(), whom: whom.text.clone(), is_a_hit })
    }

    /// `None` unless there are several blows.
    pub(super) fn of_blows(self, reports: &[Report]) -> Option<Digest> {
        let lang = self.lang;
        let blows: Vec<_> = reports.iter().filter_map(|report| self.blow_in(report)).collect();
        if blows.len() < 2 {
            return None;
        }
        let listed = |party: fn(&Blow) -> &Text| {
            let mut names: Vec<Text> = vec![];
            for name in blows.iter().map(party) {
                if !names.contains(name) {
                    names.push(name.clone());
                }
            }
            name_list(&names)
        };
        let text = format!("{} → {}", listed(|blow| &blow.who), listed(|blow| &blow.whom));
        let conditions = || reports.iter().filter_map(condition_of);
        let down =
            conditions().filter(|one| one.status.is_fallen() && !one.was.is_fallen()).count();
        let mut facts = Vec::from_iter((down > 0).then(|| say!(lang, "digest-down", count = down)));
        let hits = blows.iter().filter(|blow| blow.is_a_hit).count();
        facts.push(say!(lang, "digest-hits", hits, count = blows.len()));
        let tone =
            match conditions().map(|one| one.side).min_by_key(|&side| side != Allegiance::Party) {
                Some(Allegiance::Party) => Tone::Bad,
                Some(Allegiance::Foe) => Tone::Good,
                Some(Allegiance::Neutral) | None => Tone::Plain,
            };
        let mut open = vec![];
        for part in reports.chunk_by(|_, next| self.blow_in(next).is_none()) {
            if self.blow_in(&part[0]).is_some() {
                open.extend(self.of_an_attempt(part).closed);
            }
        }
        let warnings =
            self.lines_for_several(reports).into_iter().filter(|line| line.tone == Tone::Warning);
        open.extend(warnings.map(DigestRow::from));
        Some(Digest {
            closed: vec![DigestRow::new(TextLine::new(tone, text), facts.join(", "))],
            open,
        })
    }
}
