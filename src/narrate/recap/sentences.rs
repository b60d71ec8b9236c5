//! Rolls and wounds as a story tells them: whole sentences, with no figures but damage.

use crate::{
    narrate::{Lang, MessageId, Narrator, fudge, glossary, message_id, name_list, say, shadowrun},
    rules::{Cause, Contest, Name, Outcome, Role, SURPRISED, Status, Text, shadowrun::PRONE},
    view::{Attempt, Condition, Culprit, Glimpse},
};

/// What dealt a wound.
#[derive(Clone, PartialEq, Eq)]
pub enum Harm {
    /// The sentence before has said.
    Told,
    /// The GM, or something that could only be soaked. With the amount, if that may be told.
    Damage(Option<String>),
    Drain,
    Toll(Culprit),
}

/// Something that happened to one character or to several alike.
#[derive(Clone, PartialEq, Eq)]
pub enum Change {
    /// With what the blow did, unless it only added to the state that they were in.
    Hurt(Harm, Option<Status>),
    Worsened(Status),
    Better(Status),
    Stable,
    Ruled(Status),
    /// A machine's new status, whatever caused it.
    Machine(Status),
    Effect(Text),
    Arrived,
}

impl Change {
    /// A wound or a change of status is news; the small steps of healing are not.
    pub fn of(condition: &Condition, harm: Harm) -> Option<Self> {
        let status = condition.status;
        let toll = condition.culprit.clone().map(Harm::Toll);
        Some(match condition.cause {
            _ if condition.who.is_a_machine => Self::Machine(status),
            Cause::Hurt => Self::Hurt(toll.unwrap_or(harm), condition.blow()),
            Cause::Stabilised => Self::Stable,
            _ if status == condition.was || status.max(condition.was) <= Status::Scratched => {
                return None;
            }
            Cause::Worsened => Self::Worsened(status),
            Cause::Ruled if status > condition.was => {
                toll.map_or(Self::Ruled(status), |toll| Self::Hurt(toll, Some(status)))
            }
            Cause::Mended | Cause::Treated | Cause::Ruled => Self::Better(status),
        })
    }

    /// Whether it is worth telling by itself.
    pub fn is_notable(&self) -> bool {
        !matches!(self, Self::Effect(_) | Self::Hurt(_, Some(Status::Unhurt | Status::Scratched)))
    }

    pub fn sentence(&self, lang: Lang, names: &[Text]) -> String {
        let who = name_list(names);
        let count = names.len();
        let fate = |status| say!(lang, fate(status), count);
        match self {
            Self::Hurt(harm, blow) => {
                let fate = blow.map_or_else(|| say!(lang, "story-hurt-again", count), fate);
                match harm {
                    Harm::Told => format!("{who} {fate}"),
                    Harm::Damage(Some(damage)) => {
                        say!(lang, "story-damage", who, count, damage, fate)
                    }
                    Harm::Damage(None) => say!(lang, "story-harm", who, count, fate),
                    Harm::Drain => say!(lang, "story-drain", who, fate),
                    Harm::Toll(Culprit::Effect(label)) => {
                        let label = glossary::effect_name(lang, label);
                        say!(lang, "story-toll", label, who, fate)
                    }
                    Harm::Toll(Culprit::Unknown) => say!(lang, "story-unknown-toll", who, fate),
                }
            }
            Self::Worsened(Status::Dead) => say!(lang, "story-dies", who, count),
            Self::Worsened(status) if status.is_fallen() => {
                say!(lang, "story-neglected", who, fate = fate(*status))
            }
            Self::Worsened(_) => say!(lang, "story-worsens", who, count),
            Self::Better(Status::Unhurt | Status::Scratched) => {
                say!(lang, "story-whole", who, count)
            }
            Self::Better(status) => {
                say!(lang, "story-mends", who, count, status = lang.status(*status))
            }
            Self::Machine(Status::Dead) => say!(lang, "story-destroyed", who, count),
            Self::Machine(Status::Unhurt) => say!(lang, "story-repaired", who, count),
            Self::Machine(_) => say!(lang, "story-damaged", who, count),
            Self::Stable => say!(lang, "story-stable", who, count),
            Self::Ruled(status) => say!(lang, "story-ruled", who, fate = fate(*status)),
            Self::Effect(label) if **label == *SURPRISED => {
                say!(lang, "story-surprised", who, count)
            }
            Self::Effect(label) if **label == *PRONE => say!(lang, "story-prone", who, count),
            Self::Effect(label)
                if fudge::glossary::EFFECTS.iter().any(|limb| limb.id == &**label) =>
            {
                say!(lang, "story-limb", who, label = glossary::effect_name(lang, label))
            }
            Self::Effect(label) => {
                say!(lang, "story-effect", who, count, label = glossary::effect_name(lang, label))
            }
            Self::Arrived => say!(lang, "story-arrives", who, count),
        }
    }
}

/// What follows the name of someone who has come to this.
fn fate(status: Status) -> MessageId {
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
            (true, Some(skill)) => say!(lang, "story-test", who, skill, outcome),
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
            Role::Treatment | Role::Spell | Role::CombatSpell | Role::Summoning => {
                let attempt = self.attempt(&contest.kind, &contest.roll.parts, who, whom);
                let is_in_vain = outcome != Outcome::Success
                    || shadowrun::is_first_aid_that_heals_nothing(contest);
                (self.attempt_told(&attempt, !is_in_vain), true)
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
            Attempt::Treat => {
                (self.attempt_told(&say!(lang, "story-treats", who, whom), works), true)
            }
            Attempt::CastToHarm if works || glimpse.other.is_none() => {
                (self.magic_seen(glimpse), true)
            }
            Attempt::Cast | Attempt::CastToHarm | Attempt::Summon => {
                (self.attempt_told(&self.magic_seen(glimpse), works), true)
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
