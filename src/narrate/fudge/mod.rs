//! FUDGE's own events, rolls and refusals in words.

pub mod glossary;
mod tables;

use super::{FirstSteps, Lang, Narrator, TextLine, Tone, message, message_id, say};
use crate::rules::{
    self, Call, Level, Name, System,
    fudge::{self, Event, Need, OwnRefusal, PartSource, Profile, RollKind, Warning},
};
pub(super) use tables::tables;

impl Lang {
    pub fn level(self, level: Level) -> String {
        match level.rung() {
            (rung, 0) => glossary::LADDER[rung].name(self).into(),
            (rung, past) => format!("{}{past:+}", glossary::LADDER[rung].name(self)),
        }
    }
}

pub(super) fn event(
    narrator: Narrator,
    event: &Event,
    who: &Name,
    whom: &Name,
) -> Option<TextLine> {
    let lang = narrator.lang;
    Some(match event {
        Event::Treating { levels, takes, .. } => TextLine::new(
            Tone::Good,
            say!(lang, "log-treating", who, levels, span = lang.span(*takes)),
        ),
        Event::Herb(herb) if herb.doses == Some(0) => TextLine::new(
            Tone::Plain,
            say!(lang, "log-no-doses", herb = glossary::HERBS.name(lang, &herb.name)),
        ),
        Event::Herb(herb) => {
            let name = glossary::HERBS.name(lang, &herb.name);
            let level = lang.level(herb.level);
            let mut text = say!(lang, "log-herb", name, level, span = lang.span(herb.speed));
            if let Some(doses) = herb.doses {
                text = say!(lang, "log-doses", herb = text, doses);
            }
            TextLine::new(Tone::Plain, text)
        }
        Event::Engaged { .. } => TextLine::new(Tone::Fine, say!(lang, "log-engaged", who, whom)),
        Event::Disengaged(_) => TextLine::new(Tone::Plain, say!(lang, "log-disengaged", who)),
        Event::Hard(skills) => {
            let names: Vec<_> = skills.iter().map(|skill| narrator.trait_name(skill)).collect();
            TextLine::new(Tone::Plain, say!(lang, "log-hard", skills = names.join(", ")))
        }
        // Setting the trait has a line of its own.
        Event::Tired { .. }
        | Event::Wounds { .. }
        | Event::Fought { .. }
        | Event::StoodDown { .. } => return None,
    })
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
    }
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
            say!(lang, "no-such-wound", who, wound = glossary::WOUNDS[*wound as usize].name(lang))
        }
        OwnRefusal::NoDoses { herb } => {
            say!(lang, "no-doses", herb = glossary::HERBS.name(lang, herb))
        }
    }
}

pub(super) fn need(lang: Lang, need: Need) -> String {
    match need {
        Need::Medicine(level) => say!(lang, "need-medicine", level = lang.level(level)),
    }
}

pub(super) fn weapon_facts(lang: Lang, profile: Profile) -> Vec<String> {
    let mut facts = vec![say!(lang, "weapon-power", power = format!("{:+}", profile.power))];
    let signed = |by: i32| (by != 0).then(|| format!("{by:+}"));
    facts.extend(signed(profile.attack).map(|by| say!(lang, "weapon-attack", by)));
    facts.extend(signed(profile.defence).map(|by| say!(lang, "weapon-defence", by)));
    facts.extend(profile.cost.map(|points| say!(lang, "weapon-cost", points)));
    facts.extend(profile.agile.then(|| say!(lang, "weapon-agile")));
    facts.extend(profile.blade.then(|| say!(lang, "weapon-blade")));
    facts.extend(profile.long.then(|| say!(lang, "weapon-long")));
    facts.extend(profile.ranged.then(|| say!(lang, "weapon-ranged")));
    facts
}

pub(super) const FIRST_STEPS: FirstSteps = FirstSteps {
    dice: message_id!("page-rolled-fudge"),
    no_call: message_id!("bad-call-fudge"),
    empty_game: message_id!("empty-fudge"),
    demo: message_id!("demo-fudge"),
};

/// A line of advice for each house rule, in the order of the rules.
pub(super) const RULE_ADVICE: &[super::MessageId] = &[
    message_id!("rule-about-wound-table"),
    message_id!("rule-about-wound-week"),
    message_id!("rule-about-dying"),
    message_id!("rule-about-fatigue"),
    message_id!("rule-about-fatigue-rest"),
    message_id!("rule-about-action-points"),
    message_id!("rule-about-limb-mend"),
];
