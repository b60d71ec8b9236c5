//! Which of a character's effects, jobs and other traces a secret entry left.

use super::{Known, Occasion};
use crate::rules::{CharacterId, Effect, Event, Game, RollKind, shadowrun::Sequel, text::fold};

/// Something about a character that a secret entry brought about.
#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord)]
pub enum Secret {
    Status,
    /// An effect or a job, by its folded label.
    Label(String),
    /// A bonus on their sheet, by its folded name.
    Bonus(String),
    /// What earlier attacks and interrupts do to their defence.
    Defence,
    /// Whom they are fighting.
    Target,
    /// The character's recoil and aim.
    Stance,
    /// A spell that they sustain, by its name.
    Spell(String),
    /// The dice that they have been lent.
    Counterspelling,
    /// Light, visibility and wind. They are kept under the default id, which is nobody's.
    Conditions,
}

impl Secret {
    pub fn label(label: &str) -> Self {
        Self::Label(fold(label))
    }

    pub fn bonus(name: &str) -> Self {
        Self::Bonus(fold(name))
    }
}

/// What an event does to something that may be a secret.
pub(in crate::rules) enum Trace {
    /// The thing becomes secret if the entry is, and open if the entry is open.
    Sets(Secret),
    /// A secret entry makes it secret, and an open one leaves it as it was.
    AddsTo(Secret),
    Clears(Secret),
}

impl Known {
    pub fn is_secret(&self, who: CharacterId, secret: Secret) -> bool {
        self.secrets.contains(&(who, secret))
    }

    pub(super) fn set_secret(&mut self, who: CharacterId, what: Secret, secret: bool) {
        if secret {
            self.secrets.insert_mut((who, what));
        } else if !self.secrets.is_empty() {
            self.secrets.remove_mut(&(who, what));
        }
    }
}

impl Game {
    /// A crash comes with the clock, and is as secret as its drug was. So is what it does to one of
    /// the GM's characters. Called while the effect that is ending is still there.
    pub(super) fn keep_a_crash_secret(&mut self, who: CharacterId, drug: &str, occasion: Occasion) {
        let Some(taker) = self.character(who).cloned() else { return };
        let Some(Sequel::Crash(crash)) = taker.ruled_effect(drug).and_then(|dose| dose.sequel)
        else {
            return;
        };
        let is_secret = occasion.secret || self.known.is_secret(who, Secret::label(drug));
        self.known.set_secret(who, Secret::label(&crash.label()), is_secret);
        if is_secret && crash.stun > 0 && occasion.time_passes {
            self.known.set_secret(who, Secret::Status, true);
        }
    }

    fn trace_of_effect(
        &self,
        who: CharacterId,
        effect: &Effect,
        occasion: Occasion,
    ) -> Option<Trace> {
        let bearer = self.character(who)?;
        let label = Secret::label(&effect.label);
        if effect.by_the_rules && occasion.time_passes {
            // A crash comes by itself, and stays as secret as the end of its drug has made it.
            None
        } else if bearer.pc && self.system.facts().is_a_limb(&effect.label) {
            Some(Trace::Clears(label))
        } else if !effect.by_the_rules && bearer.ruled_effect(&effect.label).is_some() {
            // An open label must not give away a secret drug or spell of the same name.
            Some(Trace::AddsTo(label))
        } else {
            Some(Trace::Sets(label))
        }
    }

    pub(super) fn keep_secrets(&mut self, event: &Event, occasion: Occasion) {
        let trace = if let Event::Effect { who, effect } = event {
            self.trace_of_effect(*who, effect, occasion)
        } else if let Event::Bonus { bonus, .. } = event {
            Some(Trace::AddsTo(Secret::bonus(&bonus.name)))
        } else if let Event::Contest(contest) = event {
            let is_open_attack =
                !occasion.secret && matches!(contest.kind, RollKind::Attack { .. });
            is_open_attack.then_some(Trace::Clears(Secret::Target))
        } else if let Event::Fudge(event) = event {
            event.trace()
        } else if let Event::Shadowrun(event) = event {
            event.trace()
        } else {
            None
        };
        let Some(trace) = trace else { return };
        let who = event.parties().0.unwrap_or_default();
        match trace {
            Trace::Sets(what) => self.known.set_secret(who, what, occasion.secret),
            Trace::AddsTo(what) if occasion.secret => self.known.set_secret(who, what, true),
            Trace::AddsTo(_) => {}
            Trace::Clears(what) => self.known.set_secret(who, what, false),
        }
    }
}
