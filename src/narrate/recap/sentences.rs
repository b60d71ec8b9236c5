//! Rolls and wounds as a story tells them: whole sentences, with no figures.

use super::lists::and_list;

use crate::{
    narrate::{Lang, MessageId, Narrator, fudge, glossary, message_id, say, shadowrun},
    rules::{
        Cause, Contest, Name, Outcome, Role, SURPRISED, Status, Text,
        shadowrun::{
            PRONE,
            matrix::{DUMPSHOCK, LINK_LOCKED},
        },
    },
    view::{Attempt, Condition, Culprit, Glimpse},
};

/// What dealt a wound.
#[derive(Clone, PartialEq, Eq)]
pub enum Harm {
    /// The sentence before has said, or nothing does.
    Told,
    Drain,
    Toll(Culprit),
}

/// Something that happened to one character or to several alike.
#[derive(Clone, PartialEq, Eq)]
pub enum Change {
    /// With what the blow did, unless it only added to the state that they were in.
    Hurt(Harm, Option<Status>),
    Stunned(Harm),
    Worsened(Status),
    OutOfDanger,
    Better(Status),
    Stable,
    /// A machine's new status, whatever caused it.
    Machine(Status),
    Effect(Text),
    Arrived,
    Left,
}

impl Change {
    /// A wound or a change of status is news; the small steps of healing are not.
    pub fn of(condition: &Condition, harm: Harm) -> Option<Self> {
        let status = condition.status;
        let toll = condition.culprit.clone().map(Harm::Toll);
        Some(match condition.cause {
            _ if condition.who.is_a_machine => Self::Machine(status),
            Cause::Hurt if condition.is_a_stunning() => Self::Stunned(toll.unwrap_or(harm)),
            Cause::Hurt => Self::Hurt(toll.unwrap_or(harm), condition.blow()),
            Cause::Stabilised => Self::Stable,
            _ if status == condition.was || status.max(condition.was) <= Status::Scratched => {
                return None;
            }
            Cause::Worsened => Self::Worsened(status),
            Cause::Ruled if status > condition.was => {
                Self::Hurt(toll.unwrap_or(Harm::Told), Some(status))
            }
            _ if (condition.was, status) == (Status::Dying, Status::Incapacitated) => {
                Self::OutOfDanger
            }
            Cause::Mended | Cause::Treated | Cause::Ruled => Self::Better(status),
        })
    }

    /// Whether it is worth telling by itself.
    pub fn is_notable(&self) -> bool {
        !matches!(self, Self::Effect(_) | Self::Hurt(_, Some(Status::Unhurt | Status::Scratched)))
    }

    pub fn sentence(&self, lang: Lang, names: &[Text]) -> String {
        let who = and_list(lang, names);
        let count = names.len();
        let fate = |status| say!(lang, fate(status), count);
        let by = |harm: &Harm, fate: String| match harm {
            Harm::Told => format!("{who} {fate}"),
            Harm::Drain => say!(lang, "story-drain", who, fate),
            Harm::Toll(Culprit::Effect(label)) => {
                say!(lang, "story-toll", label = glossary::effect_name(lang, label), who, fate)
            }
            Harm::Toll(Culprit::Unknown) => say!(lang, "story-unknown-toll", who, fate),
        };
        match self {
            Self::Hurt(harm, blow) => {
                by(harm, blow.map_or_else(|| say!(lang, "story-hurt-again", count), fate))
            }
            Self::Stunned(harm) => by(harm, say!(lang, "story-stunned", count)),
            Self::OutOfDanger => say!(lang, "story-out-of-danger", who, count),
            Self::Worsened(Status::Dead) => say!(lang, "story-dies", who, count),
            Self::Worsened(status) if status.is_fallen() => {
                say!(lang, "story-neglected", who, fate = fate(*status))
            }
            Self::Worsened(_) => say!(lang, "story-worsens", who, count),
            Self::Better(Status::Unhurt | Status::Scratched) => {
                say!(lang, "story-whole", who, count)
            }
            Self::Better(status) => say!(
                lang,
                "story-mends",
                who,
                count,
                left = if *status == Status::Wounded { "light" } else { "grave" }
            ),
            Self::Machine(Status::Dead) => say!(lang, "story-destroyed", who, count),
            Self::Machine(Status::Unhurt) => say!(lang, "story-repaired", who, count),
            Self::Machine(_) => say!(lang, "story-damaged", who, count),
            Self::Stable => say!(lang, "story-stable", who, count),
            Self::Effect(label) if **label == *SURPRISED => {
                say!(lang, "story-surprised", who, count)
            }
            Self::Effect(label) if **label == *PRONE => say!(lang, "story-prone", who, count),
            Self::Effect(label) if **label == *LINK_LOCKED => {
                say!(lang, "story-locked", who, count)
            }
            Self::Effect(label) if **label == *DUMPSHOCK => say!(lang, "story-dumped", who, count),
            Self::Effect(label)
                if fudge::glossary::EFFECTS.iter().any(|limb| limb.id == &**label) =>
            {
                say!(lang, "story-limb", who, label = glossary::effect_name(lang, label))
            }
            Self::Effect(label) => {
                say!(lang, "story-effect", who, count, label = glossary::effect_name(lang, label))
            }
            Self::Left => say!(lang, "story-leaves", who, count),
            Self::Arrived => say!(lang, "story-arrives", who, count),
        }
    }
}

/// What follows the name of someone who has come to this.
pub fn fate(status: Status) -> MessageId {
    match status {
        Status::Unhurt | Status::Scratched => message_id!("story-scratched"),
        Status::Wounded => message_id!("story-wounded"),
        Status::Severe => message_id!("story-severe"),
        Status::Incapacitated => message_id!("story-incapacitated"),
        Status::Unconscious => message_id!("story-unconscious"),
        Status::Dying => message_id!("story-dying"),
        Status::Dead => message_id!("story-killed"),
    }
}

fn outcome_id(outcome: Outcome) -> &'static str {
    match outcome {
        Outcome::Success => "success",
        Outcome::Tie => "tie",
        Outcome::Failure => "failure",
    }
}

impl Narrator {
    fn test_told(self, who: &Name, whom: &Name, skill: Option<&str>, outcome: Outcome) -> String {
        let lang = self.lang;
        let outcome = outcome_id(outcome);
        match (whom.is_empty(), skill) {
            (true, Some(skill)) => {
                say!(lang, "story-check", who, skill, lower = skill.to_lowercase(), outcome)
            }
            (true, None) => say!(lang, "story-bare-test", who, outcome),
            (false, Some(skill)) => {
                format!("{} ({skill})", say!(lang, "story-opposed", who, whom, outcome))
            }
            (false, None) => say!(lang, "story-opposed", who, whom, outcome),
        }
    }

    /// A sentence, and whether the story needs it. An attack matters only by its wound.
    pub(super) fn contest_told(self, contest: &Contest, who: &Name, whom: &Name) -> (String, bool) {
        let omen = self.natural_or_glitch(&contest.roll);
        let (role, Some((outcome, _)), false) =
            (contest.kind.role(), contest.verdict, who.is_empty() && whom.is_empty())
        else {
            return (self.headline(contest, who, whom).text, false);
        };
        let (text, is_decisive) = match role {
            Role::Test => {
                let skill = self.what_is_tested(&contest.kind, &contest.roll.parts);
                let has_a_subject = skill.is_some() || !whom.is_empty();
                (self.test_told(who, whom, skill.as_deref(), outcome), has_a_subject)
            }
            // What an area spell did is told by its wounds, and so is a hit.
            Role::CombatSpell if contest.other.is_none() || outcome == Outcome::Success => {
                (self.attempt(&contest.kind, &[], who, whom), true)
            }
            Role::Treatment => return (self.treatment_told(contest, who, whom), true),
            Role::Hack if outcome == Outcome::Success => {
                (self.attempt(&contest.kind, &[], who, whom), true)
            }
            Role::Spell | Role::CombatSpell | Role::Summoning | Role::Hack => {
                let attempt = self.attempt(&contest.kind, &contest.roll.parts, who, whom);
                (self.attempt_told(&attempt, outcome == Outcome::Success), true)
            }
            Role::Suppression(_) | Role::Throw => {
                (self.attempt(&contest.kind, &[], who, whom), true)
            }
            Role::Attack => return (self.headline(contest, who, whom).text, omen.is_some()),
            Role::Plain | Role::Resistance | Role::Recovery | Role::Work(_) => {
                return (self.headline(contest, who, whom).text, false);
            }
        };
        match omen {
            Some(omen) => (format!("{text} — {omen}"), true),
            None => (text, is_decisive),
        }
    }

    fn treatment_told(self, contest: &Contest, who: &Name, whom: &Name) -> String {
        let lang = self.lang;
        let works = matches!(contest.verdict, Some((Outcome::Success, _)))
            && !shadowrun::is_first_aid_that_heals_nothing(contest);
        match contest.kind.herb() {
            _ if !works => self.treatment_in_vain(who, whom),
            _ if shadowrun::is_stabilising(contest) => say!(lang, "story-stabilises", who, whom),
            Some(herb) if fudge::is_brilliant(&contest.roll) && who != whom => {
                let herb = say!(lang, "with-herb", herb = fudge::glossary::HERBS.name(lang, herb));
                say!(lang, "story-treats-brilliantly", who, whom, herb)
            }
            Some(_) | None => self.attempt(&contest.kind, &contest.roll.parts, who, whom),
        }
    }

    fn treatment_in_vain(self, who: &Name, whom: &Name) -> String {
        if who == whom {
            say!(self.lang, "story-treats-self-in-vain", who)
        } else {
            say!(self.lang, "story-treats-in-vain", who, whom)
        }
    }

    fn attempt_told(self, attempt: &str, works: bool) -> String {
        if works {
            say!(self.lang, "story-works", attempt)
        } else {
            say!(self.lang, "story-in-vain", attempt)
        }
    }

    /// The same for what the players saw of a roll that was not theirs alone.
    pub(super) fn glimpse_told(self, glimpse: &Glimpse) -> (String, bool) {
        let lang = self.lang;
        let (who, whom) = self.parties_of(glimpse);
        let works = glimpse.outcome == Outcome::Success;
        match glimpse.act {
            Attempt::Attack => (self.glimpse_headline(glimpse).text, false),
            Attempt::Suppress => (say!(lang, "seen-suppress", who), true),
            Attempt::Throw => (say!(lang, "story-throws", who), true),
            Attempt::Treat if works => (say!(lang, "story-treats", who, whom), true),
            Attempt::Treat => (self.treatment_in_vain(&who, &whom), true),
            Attempt::CastToHarm if works || glimpse.other.is_none() => {
                (self.attempt_seen(glimpse), true)
            }
            Attempt::Hack if works => (self.attempt_seen(glimpse), true),
            Attempt::Cast | Attempt::CastToHarm | Attempt::Summon | Attempt::Hack => {
                (self.attempt_told(&self.attempt_seen(glimpse), works), true)
            }
            Attempt::Test => {
                let own = glimpse.rolls.first().filter(|(name, _)| *name == who);
                let skill = own.and_then(|(_, roll)| self.skill_in(&roll.parts));
                let whom = glimpse.other.clone().unwrap_or_default();
                (
                    self.test_told(&who, &whom, skill, glimpse.outcome),
                    skill.is_some() || !whom.is_empty(),
                )
            }
        }
    }
}
