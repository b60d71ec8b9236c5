//! A prognosis in words.

use super::{Lang, Months, Present, TextLine, Tone, fudge::glossary::HERBS, name_list, say};
use crate::{
    rules::{Herb, Moment, TimeSpan},
    simulate::prognosis::{Chances, Change, Prognosis, WhatIf},
};

/// From this chance to live up, the news is good; below the second, it is grave.
const SAFE: f64 = 0.9;
const IN_DANGER: f64 = 0.5;

/// How good the news is for a patient who has this chance to live.
pub fn tone_of(lives: f64) -> Tone {
    match lives {
        SAFE.. => Tone::Good,
        IN_DANGER.. => Tone::Warning,
        _ => Tone::Bad,
    }
}

impl Lang {
    /// "9–16 Thaw", or within a day "in 2h–5h".
    fn between(self, soon: Moment, late: Moment, present: &Present, months: Months) -> String {
        if soon - present.now < TimeSpan::DAY {
            return say!(self, "due-in", span = self.range(soon - present.now, late - present.now));
        }
        let [first, last] = [soon, late].map(|at| self.when(at, present, months));
        let (day, month) = first.split_once(' ').unwrap_or_default();
        let (words, number) = last.rsplit_once(' ').unwrap_or_default();
        if first == last {
            first
        } else if number.parse::<i32>().is_ok() && first.starts_with(words) {
            format!("{first}–{number}")
        } else if last.split_once(' ').is_some_and(|(_, its_month)| its_month == month) {
            format!("{day}–{last}")
        } else {
            format!("{first} – {last}")
        }
    }

    fn what_if(self, chances: &Chances, what_if: &WhatIf, present: &Present) -> TextLine {
        let change = match &what_if.change {
            Change::NoCare => say!(self, "what-if-no-care"),
            Change::CareForAll => say!(self, "what-if-care-for-all"),
            Change::MoreDoses { herb, count } => {
                say!(self, "what-if-doses", count, herb = HERBS.name(self, herb))
            }
            Change::RestFirst { name, .. } => say!(self, "what-if-rest", who = name),
        };
        let outcome = match what_if.median {
            _ if chances.is_a_matter_of_life(what_if) => self.percent(what_if.lives),
            Some(at) => {
                say!(self, "prognosis-fit", when = self.when(at, present, Months::Abbreviated))
            }
            None => say!(self, "prognosis-never-fit"),
        };
        let is_a_gain = chances.is_a_matter_of_life(what_if) && what_if.lives > chances.lives();
        TextLine::new(
            if is_a_gain { Tone::Note } else { Tone::Detail },
            format!("{change}: {outcome}"),
        )
    }

    /// The chance to live; when they are fit, eight times in ten; and what would change that.
    pub fn chances_in_brief(
        self,
        chances: &Chances,
        present: &Present,
        months: Months,
    ) -> Vec<TextLine> {
        let lives = chances.lives();
        let range = |soon: Option<Moment>, late: Option<Moment>| {
            Some(self.between(soon?, late?, present, months))
        };
        let outlook = match (
            range(chances.whole_by(0.1), chances.whole_by(0.9)),
            range(chances.dead_by(0.1), chances.dead_by(0.9)),
        ) {
            (Some(when), _) => say!(self, "prognosis-fit", when),
            (None, Some(when)) if lives == 0.0 => say!(self, "brief-dies", when),
            (None, _) => say!(self, "prognosis-never-fit"),
        };
        let chance = TextLine::new(
            tone_of(lives),
            say!(self, "prognosis-lives", chance = self.percent(lives)),
        );
        let what_ifs =
            chances.what_ifs.iter().map(|what_if| self.what_if(chances, what_if, present));
        [chance, TextLine::new(Tone::Plain, outlook)].into_iter().chain(what_ifs).collect()
    }

    /// The same for one row of the infirmary. For someone in danger, what would save them comes second.
    pub fn chances_in_a_row(
        self,
        chances: &Chances,
        present: &Present,
        months: Months,
    ) -> Vec<String> {
        let mut facts = self.chances_in_brief(chances, present, months);
        if chances.lives() < SAFE && facts.get(2).is_some_and(|best| best.tone == Tone::Note) {
            facts.swap(1, 2);
        }
        facts.into_iter().map(|fact| fact.text).collect()
    }

    /// Who does the nursing, and what it uses up.
    pub fn prognosis_terms(self, prognosis: &Prognosis) -> Vec<TextLine> {
        let mut facts = vec![];
        facts.extend(
            (!prognosis.healers.is_empty())
                .then(|| say!(self, "prognosis-healers", names = name_list(&prognosis.healers))),
        );
        let dose = |(herb, mean): &(Herb, f64)| {
            let used = format!(
                "{} {}",
                HERBS.name(self, &herb.name),
                format!("{mean:.1}").replace('.', self.pick(".", ","))
            );
            herb.doses
                .map_or_else(|| used.clone(), |stock| say!(self, "prognosis-doses-of", used, stock))
        };
        let doses: Vec<_> =
            prognosis.doses.iter().filter(|&&(_, mean)| mean > 0.0).map(dose).collect();
        facts.extend(
            (!doses.is_empty()).then(|| say!(self, "prognosis-doses", doses = doses.join(", "))),
        );
        let mut lines = Vec::from_iter(
            (!facts.is_empty()).then(|| TextLine::new(Tone::Plain, facts.join(" "))),
        );
        lines.extend(
            prognosis
                .is_supposed
                .then(|| TextLine::new(Tone::Note, say!(self, "prognosis-supposed"))),
        );
        lines
    }

    /// With no picture, for a script.
    pub fn prognosis(self, prognosis: &Prognosis, present: &Present) -> Vec<TextLine> {
        if prognosis.patients.is_empty() {
            return vec![TextLine::new(Tone::Good, say!(self, "prognosis-nobody"))];
        }
        let line = |chances: &Chances| {
            let facts = self.chances_in_brief(chances, present, Months::InFull).into_iter();
            let facts: Vec<_> = facts.map(|fact| fact.text).collect();
            TextLine::new(Tone::Plain, format!("{}: {}", chances.name, facts.join("; ")))
        };
        prognosis.patients.iter().map(line).chain(self.prognosis_terms(prognosis)).collect()
    }
}
