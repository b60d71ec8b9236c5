//! FUDGE's own events, rolls and refusals in words.

mod checks;
mod combat;
pub mod glossary;
mod health;
mod tables;

use super::{
    FirstSteps, Lang, Narrator, TextLine, Tone, glossary::Named, message, message_id, say,
};
use crate::rules::{
    self, Call, Name, System,
    fudge::{self, Event, OwnRefusal, PartSource, RollKind, Warning},
};

pub(super) use combat::weapon_facts;
pub(super) use health::need;
pub(super) use tables::tables;

pub(super) fn event(
    narrator: Narrator,
    event: &Event,
    who: &Name,
    whom: &Name,
) -> Option<TextLine> {
    match event {
        Event::Checks(event) => Some(checks::event(narrator, event, who)),
        Event::Combat(event) => combat::event(narrator, event, who, whom),
        Event::Health(event) => health::event(narrator, event, who),
    }
}

pub(super) fn source(lang: Lang, source: &PartSource) -> String {
    match source {
        PartSource::Herb(name) => glossary::HERBS.name(lang, name).into(),
        PartSource::Weapon(name) => super::glossary::weapons(System::Fudge).name(lang, name).into(),
        PartSource::Outnumbered => say!(lang, "part-outnumbered"),
        PartSource::Fatigue => say!(lang, "part-fatigue"),
        PartSource::Margin => say!(lang, "part-margin"),
        PartSource::Power => say!(lang, "part-power"),
        PartSource::Glancing => say!(lang, "part-glancing"),
        PartSource::Head => say!(lang, "part-head"),
        PartSource::FudgePoint => say!(lang, "part-fudge-point"),
        PartSource::TargetScale => say!(lang, "part-target-scale"),
    }
}

/// The injury and the side of the body, by which a message picks its wording.
pub(super) fn maiming_ids(maiming: fudge::Maiming) -> (&'static str, &'static str) {
    let injury = match maiming.injury {
        fudge::Injury::SeveredArm => "severed",
        fudge::Injury::BrokenArm => "broken",
        fudge::Injury::DisabledLeg => "leg",
    };
    let side = match maiming.flank {
        Some(fudge::Flank::Left) => "left",
        Some(fudge::Flank::Right) => "right",
        None => "either",
    };
    (injury, side)
}

/// Whether a roll's dice were four pluses.
pub(super) fn is_brilliant(roll: &rules::Roll) -> bool {
    let is_on_the_ladder = matches!(roll.result, rules::RollResult::Ladder(_));
    is_on_the_ladder && roll.throws.first().and_then(|throw| fudge::natural(throw.call())) > Some(0)
}

pub(super) fn halves(source: &rules::PartSource) -> bool {
    *source == PartSource::Glancing.into()
}

pub(super) fn attempt(lang: Lang, kind: &RollKind, who: &Name, whom: &Name) -> String {
    match kind {
        RollKind::Treat { herb } => {
            let herb = say!(lang, "with-herb", herb = glossary::HERBS.name(lang, herb));
            if who == whom {
                say!(lang, "try-herb-on-self", who, herb)
            } else {
                say!(lang, "try-herb", who, whom, herb)
            }
        }
    }
}

/// Four pluses or four minuses, if the dice showed them.
pub(super) fn natural(lang: Lang, call: &Call) -> Option<String> {
    Some(say!(lang, "natural", dice = if fudge::natural(call)? > 0 { "plus" } else { "minus" }))
}

pub(super) fn warning(narrator: Narrator, warning: &Warning, who: &Name) -> TextLine {
    let lang = narrator.lang;
    match warning {
        Warning::Crowded { attackers } => {
            TextLine::new(Tone::Warning, say!(lang, "warn-crowded", who, attackers))
        }
        Warning::Untrained { skill, nearest } => {
            let text = message!("warn-untrained", who, skill = narrator.trait_name(skill));
            let nearest = nearest.as_ref().map(|key| narrator.trait_name(key));
            TextLine::new(Tone::Warning, lang.word(&text.did_you_mean(nearest)))
        }
        Warning::PointNotSpent => {
            TextLine::new(Tone::Warning, say!(lang, "warn-point-not-spent", who))
        }
        Warning::TriedLately => TextLine::new(Tone::Warning, say!(lang, "warn-tried-lately", who)),
        Warning::MaimedLimb { label } => {
            let limb = super::glossary::effect_name(lang, label);
            TextLine::new(Tone::Warning, say!(lang, "warn-maimed-limb", who, limb))
        }
        // These two only explain a result. Nothing in them is frowned on.
        Warning::DefaultHerb => TextLine::new(Tone::Detail, say!(lang, "warn-default-herb")),
        Warning::AimMissed { needed } => {
            TextLine::new(Tone::Detail, say!(lang, "warn-aim-missed", level = lang.level(*needed)))
        }
    }
}

pub(super) fn refusal(lang: Lang, refusal: &OwnRefusal) -> String {
    match refusal {
        OwnRefusal::NoSuchWound { who, wound } => {
            say!(lang, "no-such-wound", who, wound = wound.term().name(lang))
        }
        OwnRefusal::NoPoints(who) => say!(lang, "no-fudge-points", who),
        OwnRefusal::NothingForAPoint { who, is_for_a_wound: true } => {
            say!(lang, "no-wound-for-a-point", who)
        }
        OwnRefusal::NothingForAPoint { who, is_for_a_wound: false } => {
            say!(lang, "no-roll-for-a-point", who)
        }
        OwnRefusal::NoDoses { herb } => {
            say!(lang, "no-doses", herb = glossary::HERBS.name(lang, herb))
        }
    }
}

pub(super) const FIRST_STEPS: FirstSteps = FirstSteps {
    dice: message_id!("page-rolled-fudge"),
    no_call: message_id!("bad-call-fudge"),
    empty_game: message_id!("empty-fudge"),
    demo: message_id!("demo-fudge"),
};

/// A line of advice for each house rule, by its id.
pub(super) const RULE_ADVICE: &[(&str, super::MessageId)] = &[
    ("wound-table", message_id!("rule-about-wound-table")),
    ("wound-week", message_id!("rule-about-wound-week")),
    ("dying", message_id!("rule-about-dying")),
    ("fatigue", message_id!("rule-about-fatigue")),
    ("fatigue-rest", message_id!("rule-about-fatigue-rest")),
    ("action-points", message_id!("rule-about-action-points")),
    ("limb-mend", message_id!("rule-about-limb-mend")),
    ("care-every", message_id!("rule-about-care-every")),
    ("initiative", message_id!("rule-about-initiative")),
];
