//! One command for several characters, told in as few lines as will do.

use super::stakes::for_the_party;
use crate::{
    narrate::{Narrator, TextLine, Tone, russian, say},
    rules::{Cause, Event, Text, Warning, text::split_number},
    view::{Condition, Report},
};

/// "Guard 1–4, Ann", «Гоблины 1–4»: namesakes whose numbers follow each other are given as a range.
pub fn name_list(names: &[Text]) -> String {
    ranges(names, |squad| russian::plural(squad).unwrap_or(squad.into())).join(", ")
}

/// Each name, or each range of them under what `called` makes of their squad's name.
pub fn ranges(names: &[Text], called: impl Fn(&str) -> String) -> Vec<String> {
    let follows = |earlier: &Text, later: &Text| {
        let (stem, number) = split_number(earlier);
        let (next_stem, next) = split_number(later);
        stem == next_stem
            && number.parse::<u64>().is_ok_and(|number| next.parse() == Ok(number + 1))
    };
    let run = |run: &[Text]| match run {
        [first, .., last] => {
            let squad = split_number(first).0.trim_end();
            format!("{}{}–{}", called(squad), &first[squad.len()..], split_number(last).1)
        }
        _ => run[0].to_string(),
    };
    names.chunk_by(follows).map(run).collect()
}

impl Narrator {
    /// What is said alike of several is said once, and arithmetic waits until the entry is opened.
    pub(in crate::narrate) fn lines_for_several(self, reports: &[Report]) -> Vec<TextLine> {
        let mut told: Vec<(Vec<Text>, TextLine)> = vec![];
        for report in reports {
            let Some((who, mut news)) = self.news_of_one(report) else {
                for mut line in self.lines(std::slice::from_ref(report)) {
                    if line.tone == Tone::Detail {
                        line.tone = Tone::Fine;
                    }
                    told.push((vec![], line));
                }
                continue;
            };
            news.tone = for_the_party(news.tone, report);
            match told.iter_mut().find(|(names, line)| !names.is_empty() && *line == news) {
                Some((names, _)) => names.push(who),
                None => told.push((vec![who], news)),
            }
        }
        let with_names = |(names, line): (Vec<Text>, TextLine)| {
            if names.is_empty() {
                return line;
            }
            TextLine::new(line.tone, format!("{}: {}", name_list(&names), line.text))
        };
        told.into_iter().map(with_names).collect()
    }

    /// A character, and what a report says of them in words that would suit several.
    fn news_of_one(self, report: &Report) -> Option<(Text, TextLine)> {
        if let Report::Condition(condition) = report {
            let &Condition { ref who, cause, status, is_stable, .. } = condition;
            let words = match condition.wound.filter(|_| cause == Cause::Hurt) {
                _ if condition.is_a_stunning() => say!(self.lang, "status-stunned"),
                Some(wound) => self.lang.health_of(who, wound, is_stable && wound == status),
                None => self.lang.health_of(who, status, is_stable),
            };
            return Some((who.text.clone(), self.condition_after(words, condition)));
        }
        let Report::Event { event, who, whom, .. } = report else { return None };
        if let Event::Armed { weapon, .. } = event {
            return Some((who.text.clone(), TextLine::new(Tone::Plain, self.weapon(weapon))));
        }
        if let Event::Warning { warning: Warning::LeftOut, .. } = event {
            return Some((
                who.text.clone(),
                TextLine::new(Tone::Warning, say!(self.lang, "warn-left-out-of-several")),
            ));
        }
        if matches!(event, Event::Contest(_)) {
            return None;
        }
        let [line] = &self.event(event, who, whom)[..] else { return None };
        let news = line.text.strip_prefix(&**who)?.strip_prefix(": ")?;
        Some((who.text.clone(), TextLine::new(line.tone, news)))
    }
}
