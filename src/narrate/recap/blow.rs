//! An attack and what came of it, as one sentence.

use super::sentences::fate;
use crate::{
    narrate::{Narrator, fudge, say},
    rules::{Name, Status, Text, fudge::Maiming},
    view::Condition,
};

pub struct Blow {
    pub who: Name,
    pub whom: Name,
    /// `None` if this audience does not know it, or has been told it already.
    pub weapon: Option<Text>,
    /// The dice were four pluses.
    pub is_brilliant: bool,
    pub maiming: Option<Maiming>,
    pub harm: Option<Condition>,
}

impl Blow {
    /// A scratch is no part of the story, and nor is a hit that did nothing.
    pub fn is_notable(&self) -> bool {
        let is_a_scratch =
            |harm: &Condition| harm.blow().is_some_and(|wound| wound <= Status::Scratched);
        self.maiming.is_some() || self.harm.as_ref().is_some_and(|harm| !is_a_scratch(harm))
    }

    /// Which of the catalogue's verbs tells it.
    fn result(&self) -> &'static str {
        let Some(harm) = &self.harm else { return "nothing" };
        match harm.blow() {
            _ if harm.who.is_a_machine && harm.status == Status::Dead => "destroyed",
            _ if harm.who.is_a_machine => "damaged",
            _ if harm.status == Status::Dead => "killed",
            _ if harm.is_a_stunning() => "stunned",
            None => "again",
            Some(Status::Unhurt | Status::Scratched) => "scratched",
            Some(Status::Wounded) => "wounded",
            Some(Status::Severe) => "severe",
            Some(Status::Incapacitated) => "felled",
            Some(Status::Unconscious) => "unconscious",
            Some(Status::Dying | Status::Dead) => "dying",
        }
    }

    pub fn sentence(&self, narrator: Narrator) -> String {
        let (lang, Self { who, whom, .. }) = (narrator.lang, self);
        let means = self.weapon.as_ref().map(|weapon| narrator.means(weapon)).unwrap_or_default();
        let how = if self.is_brilliant { say!(lang, "story-brilliantly") } else { String::new() };
        let status = self.harm.as_ref().map(|harm| harm.blow().unwrap_or(harm.status));
        let fate = status.map_or_else(
            || say!(lang, "story-unharmed"),
            |status| say!(lang, fate(status), count = 1),
        );
        let text = if let Some(maiming) = self.maiming {
            let (injury, side) = fudge::maiming_ids(maiming);
            let text = say!(lang, "story-maiming", who, whom, means, how, injury, side);
            if status.is_some_and(Status::is_fallen) {
                say!(lang, "story-and-falls", text, whom, fate)
            } else {
                text
            }
        } else {
            say!(lang, "story-blow", who, whom, means, how, fate, result = self.result())
        };
        // A blank that is empty leaves a space too many.
        text.split(' ')
            .filter(|word| !word.is_empty())
            .collect::<Vec<_>>()
            .join(" ")
            .replace(" ,", ",")
    }
}

impl Narrator {
    /// "with the sword", «из лука».
    fn means(self, weapon: &str) -> String {
        let (lang, name) = (self.lang, self.weapon_name(weapon));
        if weapon == crate::narrate::glossary::UNARMED.id {
            return say!(lang, "story-bare-handed");
        }
        let is_common = say!(lang, "story-common-weapons")
            .split(' ')
            .any(|common| common.eq_ignore_ascii_case(name));
        say!(
            lang,
            "story-means",
            weapon = if is_common { name.to_lowercase() } else { name.into() }
        )
    }
}
