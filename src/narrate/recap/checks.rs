//! A run of plain checks, told in one sentence for each skill.

use super::lists::and_list;
use crate::{
    narrate::{Lang, say},
    rules::{Name, Text},
};

struct Check {
    skill: String,
    passed: Vec<Name>,
    failed: Vec<Name>,
}

#[derive(Default)]
pub struct Checks(Vec<Check>);

fn texts(names: &[Name]) -> Vec<Text> {
    names.iter().map(|name| name.text.clone()).collect()
}

impl Checks {
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// Someone who tries again is told by their last try.
    pub fn note(&mut self, skill: &str, who: &Name, has_passed: bool) {
        let place = self.0.iter().position(|check| check.skill == skill).unwrap_or_else(|| {
            self.0.push(Check { skill: skill.into(), passed: vec![], failed: vec![] });
            self.0.len() - 1
        });
        let Check { passed, failed, .. } = &mut self.0[place];
        passed.retain(|name| name != who);
        failed.retain(|name| name != who);
        (if has_passed { passed } else { failed }).push(who.clone());
    }

    /// `party` is who "everyone" is.
    pub fn tell(&mut self, lang: Lang, party: &[Text]) -> Vec<String> {
        let sentence = |Check { skill, passed, failed }| {
            let rollers = texts(&[&passed[..], &failed].concat());
            let is_everyone = party.len() > 2
                && rollers.len() == party.len()
                && party.iter().all(|name| rollers.contains(name));
            let outcome = if failed.is_empty() { "success" } else { "failure" };
            let listed = |names: &[Name]| and_list(lang, &texts(names));
            match (&passed[..], &failed[..]) {
                ([who], []) | ([], [who]) => {
                    say!(lang, "story-check", who, skill, lower = skill.to_lowercase(), outcome)
                }
                (_, []) | ([], _) if is_everyone => say!(lang, "story-checks-all", skill, outcome),
                (names, []) | ([], names) => {
                    say!(lang, "story-checks-alike", skill, outcome, names = listed(names))
                }
                _ if is_everyone => say!(
                    lang,
                    "story-checks-only",
                    skill,
                    names = listed(&passed),
                    count = passed.len()
                ),
                _ => say!(
                    lang,
                    "story-checks-mixed",
                    skill,
                    passed = listed(&passed),
                    count = passed.len(),
                    failed = listed(&failed),
                    failures = failed.len()
                ),
            }
        };
        self.0.drain(..).map(sentence).collect()
    }
}
