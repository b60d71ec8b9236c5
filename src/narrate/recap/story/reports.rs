//! What each report of a deed adds to the story.

use super::{Detail, Story, party};
use crate::narrate::recap::{
    RecapPart,
    blow::Blow,
    sentences::{Change, Harm},
};
use crate::{
    narrate::{Tone, fudge, message_id, say, shadowrun},
    rules::{
        Contest, Event, Game, Name, Outcome, Role, RollKind, SURPRISED, TimeSpan, care,
        fudge::{Event as FudgeEvent, Maiming, PointUse, checks},
        stage,
    },
    view::{Attempt, Condition, Glimpse, Report},
};

impl Story<'_> {
    pub(super) fn report(&mut self, report: &Report, game: &Game) {
        match report {
            Report::Time(clock) => {
                self.finish_item(game);
                self.item.time = Some(clock.clone());
            }
            Report::Condition(condition) => self.condition(condition),
            Report::Glimpse(glimpse) => self.glimpse(glimpse),
            Report::Event { event: Event::Ledger(event), who, whom, sides } => {
                self.takings.note(event, [who, whom], *sides);
            }
            Report::Event { event, who, whom, .. } => self.event(event, who, whom, game),
            Report::Arrives(who) if self.audience.round(game).is_some() => {
                self.item.change(Change::Arrived, who);
            }
            Report::Unharmed(who) => self.unharmed(who),
            Report::Arrives(_)
            | Report::Prepared(_)
            | Report::Exits(_)
            | Report::Today(_)
            | Report::Reminder { .. }
            | Report::Renamed { .. }
            | Report::FromASeat { .. }
            | Report::Secret
            | Report::ForSeveral
            | Report::Void { .. } => {}
        }
    }

    fn condition(&mut self, condition: &Condition) {
        match self.item.blow_at(&condition.who).filter(|blow| blow.harm.is_none()) {
            Some(blow) if self.harm == Harm::Told => blow.harm = Some(condition.clone()),
            Some(_) | None => {
                if let Some(change) = Change::of(condition, self.harm.clone()) {
                    self.item.change(change, &condition.who.text);
                }
            }
        }
    }

    fn unharmed(&mut self, who: &Name) {
        if self.item.blow_at(who).is_none() {
            self.sentence(say!(self.narrator.lang, "log-unharmed", who), false);
        }
    }

    fn glimpse(&mut self, glimpse: &Glimpse) {
        self.harm = Harm::Told;
        let (who, whom) = self.narrator.parties_of(glimpse);
        if glimpse.act == Attempt::Attack && glimpse.outcome == Outcome::Success {
            let own = glimpse.rolls.first().filter(|(roller, _)| *roller == who);
            let is_brilliant = own.is_some_and(|(_, roll)| fudge::is_brilliant(roll));
            return self.hit(&who, &whom, glimpse.own_kind.as_ref(), is_brilliant);
        }
        let (sentence, is_notable) = self.narrator.glimpse_told(glimpse);
        match &glimpse.other {
            Some(patient) if glimpse.act == Attempt::Treat => {
                self.treatment(sentence, patient, glimpse.outcome);
            }
            Some(_) | None => self.sentence(sentence, is_notable),
        }
    }

    fn hit(&mut self, who: &Name, whom: &Name, kind: Option<&RollKind>, is_brilliant: bool) {
        let weapon =
            if let Some(RollKind::Attack { weapon }) = kind { Some(weapon.clone()) } else { None };
        let blow = Blow {
            who: who.clone(),
            whom: whom.clone(),
            weapon,
            is_brilliant,
            maiming: None,
            harm: None,
        };
        self.item.strike(blow, self.narrator.lang);
    }

    #[expect(clippy::wildcard_enum_match_arm, reason = "what is not listed is bookkeeping")]
    fn event(&mut self, event: &Event, who: &Name, whom: &Name, game: &Game) {
        let lang = self.narrator.lang;
        match event {
            Event::Contest(contest) => self.contest(contest, who, whom, game),
            Event::Damage(damage) if damage.total == 0 && self.harm != Harm::Drain => {
                self.unharmed(who);
            }
            Event::Shadowrun(own) if shadowrun::is_only_a_count(own) => {}
            Event::Shadowrun(_) if event.caught().is_some() => self.harm = Harm::Told,
            Event::Fudge(FudgeEvent::Checks(checks::Event::PointSpent { on, .. })) => {
                let id = if *on == PointUse::Wound {
                    message_id!("story-point-on-a-wound")
                } else {
                    message_id!("story-fudge-point")
                };
                self.sentence(say!(lang, id, who), true);
            }
            Event::Left(_) if self.detail == Detail::WhatMatters => {
                self.item.change(Change::Left, &who.text);
            }
            Event::Shadowrun(_) | Event::Left(_) | Event::Delayed(_) | Event::Field(_) => {
                let is_notable =
                    matches!(event, Event::Shadowrun(own) if shadowrun::is_notable(own));
                for line in self.narrator.event(event, who, whom) {
                    if (is_notable || !who.is_empty())
                        && !matches!(line.tone, Tone::Detail | Tone::Fine)
                    {
                        self.sentence(line.text, is_notable);
                    }
                }
            }
            Event::Effect { effect, .. } if shadowrun::is_a_mode(effect) => {}
            Event::Effect { effect, .. } => {
                match (Maiming::of(&effect.label), self.item.blow_at(who)) {
                    (Some(maiming), Some(blow)) => blow.maiming = Some(maiming),
                    (maiming, _) => {
                        self.item.is_notable |=
                            maiming.is_some() || effect.by_the_rules && *effect.label == *SURPRISED;
                        self.item.change(Change::Effect(effect.label.clone()), &who.text);
                    }
                }
            }
            Event::Care(care::Event::Admitted(_)) => {
                self.sentence(say!(lang, "story-admitted", who), true);
            }
            Event::Reminded(text) => self.sentence(say!(lang, "story-due", text), true),
            Event::Note(text) => self.push(RecapPart::Quote(self.marked_if_secret(text))),
            Event::Stage(stage::Event::Scene(title)) => {
                self.push(RecapPart::Subheading(self.marked_if_secret(title)));
            }
            Event::Waited(span) => {
                self.tell_the_checks();
                self.waited = TimeSpan(self.waited.0 + span.0);
            }
            Event::FightBegan => self.begin_fight(game),
            Event::FightEnded { rounds } => {
                self.finish_item(game);
                self.catch_up();
                self.written.go_to(None);
                let ending = self.fight.ending(lang, *rounds);
                self.push(RecapPart::Paragraph(ending));
                self.tell_the_sides();
            }
            _ => {}
        }
    }

    fn contest(&mut self, contest: &Contest, who: &Name, whom: &Name, game: &Game) {
        let role = contest.kind.role();
        if contest.kind.is_against_drain() {
            self.harm = Harm::Drain;
        } else if matches!(
            role,
            Role::Attack | Role::Spell | Role::CombatSpell | Role::Hack | Role::Plain
        ) {
            self.harm = Harm::Told;
        }
        if matches!(role, Role::Resistance | Role::Recovery | Role::Work(_))
            || shadowrun::is_a_preliminary(&contest.kind)
        {
            return;
        }
        let outcome = contest.verdict.map(|(outcome, _)| outcome);
        if role == Role::Attack && outcome == Some(Outcome::Success) {
            return self.hit(who, whom, Some(&contest.kind), fudge::is_brilliant(&contest.roll));
        }
        let is_routine = role == Role::Test
            && whom.is_empty()
            && !who.is_empty()
            && !self.is_secret
            && self.narrator.natural_or_glitch(&contest.roll).is_none();
        let skill = self.narrator.what_is_tested(&contest.kind, &contest.roll.parts);
        if let (Some(skill), Some(outcome)) = (skill, outcome)
            && is_routine
            && self.detail == Detail::WhatMatters
        {
            return self.check(&skill, who, outcome, game);
        }
        let (sentence, is_notable) = self.narrator.contest_told(contest, who, whom);
        match outcome {
            Some(outcome) if role == Role::Treatment => self.treatment(sentence, whom, outcome),
            Some(_) | None => self.sentence(sentence, is_notable),
        }
    }

    fn check(&mut self, skill: &str, who: &Name, outcome: Outcome, game: &Game) {
        self.finish_item(game);
        if self.checks.is_empty() {
            self.tell_the_wait();
            self.written.go_to(self.audience.round(game));
            self.party = party(self.audience, self.session, game);
        }
        self.checks.note(skill, who, outcome == Outcome::Success);
    }

    /// Of a run of failures on one patient only the first is told, and then which try it was that worked.
    fn treatment(&mut self, sentence: String, patient: &Name, outcome: Outcome) {
        let failures = self.failed_tries.entry(patient.text.clone()).or_default();
        let tries = *failures + 1;
        *failures = if outcome == Outcome::Success { 0 } else { tries };
        match (outcome, tries) {
            (_, 1) => self.sentence(sentence, true),
            (Outcome::Success, _) => {
                self.sentence(say!(self.narrator.lang, "story-at-last", sentence, tries), true);
            }
            (Outcome::Tie | Outcome::Failure, _) => self.sentence(sentence, false),
        }
    }
}
