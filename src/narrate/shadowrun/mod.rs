//! Shadowrun's own rolls and their terms in words.

mod combat;
mod countdowns;
mod counters;
mod dice_tests;
mod effects;
mod events;
mod extras;
pub mod glossary;
mod health;
mod magic;
mod matrix;
mod meanings;
pub mod pools;
mod warnings;

pub(super) use combat::weapon_facts;
pub(super) use events::{event, is_notable, is_only_a_count};
pub(super) use matrix::marks_in_brief;
pub(super) use meanings::meaning;
pub(super) use warnings::{refusal, warning, with_bystanders_together};

use super::{FirstSteps, Lang, Narrator, glossary::Named, message_id, say};
use crate::rules::{
    self, Contest, Name, OfSystem, Outcome, Track,
    shadowrun::{Interrupt, Need, PartSource, RollKind, Trait},
};

pub(super) const FIRST_STEPS: FirstSteps = FirstSteps {
    dice: message_id!("page-rolled-shadowrun"),
    no_call: message_id!("bad-call-shadowrun"),
    empty_game: message_id!("empty-shadowrun"),
    demo: message_id!("demo-shadowrun"),
};

impl Lang {
    fn track_name(self, track: Track) -> String {
        match track {
            Track::Physical => say!(self, "track-physical"),
            Track::Stun => say!(self, "track-stun"),
            Track::Matrix => say!(self, "track-matrix"),
        }
    }

    /// The letter after a number of boxes.
    pub fn track_code(self, track: Track) -> String {
        match track {
            Track::Physical => say!(self, "track-code-physical"),
            Track::Stun => say!(self, "track-code-stun"),
            Track::Matrix => say!(self, "track-code-matrix"),
        }
    }
}

fn spell_name(lang: Lang, spell: &str) -> &str {
    glossary::SPELLS.name(lang, spell)
}

/// Edge that is left follows the spending of it, and is small print.
pub(super) fn is_small_print(key: &str) -> bool {
    key == Trait::EdgeLeft.id()
}

pub(super) fn source(lang: Lang, source: &PartSource) -> String {
    match source {
        PartSource::Retries => say!(lang, "part-retries"),
        PartSource::Defences => say!(lang, "part-defences"),
        PartSource::Intervals => say!(lang, "part-intervals"),
        PartSource::Tending => say!(lang, "part-tending"),
        PartSource::DamageValue => say!(lang, "part-damage-value"),
        PartSource::Penetration => say!(lang, "part-penetration"),
        PartSource::NetHits => say!(lang, "part-net-hits"),
        PartSource::Surprise => say!(lang, "part-surprise"),
        PartSource::Teamwork => say!(lang, "part-teamwork"),
        PartSource::Hardened => say!(lang, "part-hardened"),
        PartSource::Stopped => say!(lang, "part-stopped"),
        PartSource::Weapon => say!(lang, "part-weapon"),
        PartSource::Aim => say!(lang, "part-aim"),
        PartSource::Recoil => say!(lang, "part-recoil"),
        PartSource::Burst => say!(lang, "part-burst"),
        PartSource::Cover => say!(lang, "part-cover"),
        PartSource::Reach => say!(lang, "part-reach"),
        PartSource::Prone => say!(lang, "part-prone"),
        PartSource::TargetProne => say!(lang, "part-target-prone"),
        PartSource::Conditions(tied) => {
            tied.iter().map(|&what| lang.hindrance(what)).collect::<Vec<_>>().join("+")
        }
        PartSource::Ammunition(kind) => glossary::AMMUNITION.name(lang, kind).into(),
        PartSource::Falloff => say!(lang, "part-falloff"),
        PartSource::Medkit => say!(lang, "part-medkit"),
        PartSource::Resisted => say!(lang, "part-resisted"),
        PartSource::Sustaining(spell) => {
            say!(lang, "part-sustaining", spell = spell_name(lang, spell))
        }
        PartSource::Counterspelling => say!(lang, "part-counterspelling"),
        PartSource::LostEssence => say!(lang, "part-lost-essence"),
        PartSource::AwakenedPatient => say!(lang, "part-awakened-patient"),
        PartSource::Hits => say!(lang, "part-hits"),
        PartSource::Noise => say!(lang, "part-noise"),
        PartSource::Silent => say!(lang, "part-silent"),
        PartSource::Marks => say!(lang, "part-marks"),
        PartSource::Backlash => say!(lang, "part-backlash"),
        PartSource::Fading => say!(lang, "part-fading"),
        PartSource::ControlRig => say!(lang, "part-control-rig"),
        PartSource::Soaked => say!(lang, "part-soaked"),
        PartSource::Drain => say!(lang, "part-drain"),
        PartSource::Interrupt(interrupt) => match interrupt {
            Interrupt::Full => say!(lang, "interrupt-full"),
            Interrupt::Dodge => say!(lang, "interrupt-dodge"),
            Interrupt::Block => say!(lang, "interrupt-block"),
            Interrupt::Parry => say!(lang, "interrupt-parry"),
            Interrupt::Intercept => say!(lang, "interrupt-intercept"),
            Interrupt::Dirt => say!(lang, "interrupt-dirt"),
        },
    }
}

/// Whether a term is taken away even when it is nothing: "- soaked 0".
pub(super) fn always_subtracts(source: &PartSource) -> bool {
    matches!(source, PartSource::Soaked | PartSource::Resisted)
}

/// So that the log reads "initiative 10 + [2 4]", and does not say the word twice.
pub(super) fn with_initiative_unnamed(roll: &rules::Roll) -> rules::Roll {
    let mut roll = roll.clone();
    for part in &mut roll.parts {
        if part.source == rules::PartSource::Trait(Trait::Initiative.id().into()) {
            part.source = rules::PartSource::Base;
        }
    }
    roll
}

/// Net hits are the boxes that first aid heals, up to the healer's skill or else their medkit's rating.
pub(super) fn is_first_aid_that_heals_nothing(contest: &Contest) -> bool {
    let parts = &contest.roll.parts;
    let is_unskilled = parts.first().is_some_and(|skill| skill.value <= 0)
        && parts.iter().all(|part| part.source != PartSource::Medkit.into());
    contest.kind == RollKind::FirstAid { herb: () }.into()
        && matches!(contest.verdict, Some((Outcome::Success, margin)) if margin == 0 || is_unskilled)
}

pub(super) fn is_stabilising(contest: &Contest) -> bool {
    contest.kind == RollKind::Stabilise.into()
}

/// Whether an effect only records that someone is in VR or the astral.
pub(super) fn is_a_mode(effect: &rules::Effect) -> bool {
    effect.by_the_rules
        && rules::shadowrun::Mode::ALL.iter().any(|mode| *effect.label == *mode.id())
}

pub(super) fn named_test(lang: Lang, kind: &rules::RollKind) -> Option<&'static str> {
    let rules::RollKind::System(OfSystem::Shadowrun(RollKind::Named(test))) = kind else {
        return None;
    };
    Some(test.term().name(lang))
}

/// A roll that a story knows only by what comes of it.
pub(super) fn is_a_preliminary(kind: &rules::RollKind) -> bool {
    *kind == RollKind::Surprise.into() || *kind == RollKind::Help.into()
}

/// The hits of a spell that needed only one, since those are what it works by.
pub(super) fn hits_of_a_spell(lang: Lang, contest: &Contest) -> Option<String> {
    let is_unopposed = (spell_cast(lang, &contest.kind).is_some() || is_threading(&contest.kind))
        && contest.against == rules::Against::Threshold(1);
    is_unopposed.then(|| say!(lang, "pool-hits", count = contest.roll.number()))
}

/// Whether what follows it is fading, and not drain.
pub(super) fn is_threading(kind: &rules::RollKind) -> bool {
    matches!(kind, rules::RollKind::System(OfSystem::Shadowrun(RollKind::Thread { .. })))
}

/// What a spell or a summoning is called in a row that has little room.
pub(super) fn magic_in_short(lang: Lang, kind: &rules::RollKind) -> Option<String> {
    if let rules::RollKind::System(OfSystem::Shadowrun(RollKind::Summon { kind, .. })) = kind {
        return Some(lang.spirit_name(*kind));
    }
    spell_cast(lang, kind).map(String::from)
}

/// The name of the spell that a roll casts.
fn spell_cast(lang: Lang, kind: &rules::RollKind) -> Option<&str> {
    let rules::RollKind::System(OfSystem::Shadowrun(RollKind::Spell { spell, .. })) = kind else {
        return None;
    };
    Some(spell_name(lang, spell))
}

pub(super) fn attempt(narrator: Narrator, kind: &RollKind, who: &Name, whom: &Name) -> String {
    let lang = narrator.lang;
    match kind {
        RollKind::FirstAid { .. } | RollKind::Stabilise | RollKind::Tend if who.is_empty() => {
            attempt(narrator, kind, &say!(lang, "the-doctor").as_str().into(), whom)
        }
        RollKind::FirstAid { .. } => say!(lang, "try-first-aid", who, whom),
        RollKind::Stabilise => say!(lang, "try-stabilise", who, whom),
        RollKind::Tend => say!(lang, "try-tend", who, whom),
        RollKind::Cast { force } if whom.is_empty() => say!(lang, "try-cast", who, force),
        RollKind::Cast { force } => say!(lang, "try-cast-at", who, whom, force),
        RollKind::Spell { spell, force, is_combat } => {
            let id = match (whom.is_empty(), is_combat) {
                (true, _) => message_id!("try-spell"),
                (false, true) => message_id!("try-spell-at"),
                (false, false) => message_id!("try-spell-on"),
            };
            say!(lang, id, who, whom, spell = spell_name(lang, spell), force)
        }
        RollKind::Summon { kind, force } => {
            say!(lang, "try-summon", who, kind = kind.term().name(lang), force)
        }
        RollKind::Hack(action) => lang.hack_tried(*action, who, whom),
        RollKind::Ice(kind) => lang.ice_tried(*kind, who, whom),
        RollKind::JackOut => say!(lang, "try-jack-out", who),
        RollKind::Thread { form: Some(form), level } => {
            say!(lang, "try-thread-form", who, form, level)
        }
        RollKind::Thread { form: None, level } => say!(lang, "try-thread", who, level),
        RollKind::MatrixSoak => say!(lang, "try-matrix-soak", who),
        RollKind::Biofeedback => say!(lang, "try-biofeedback", who),
        RollKind::Dumpshock => say!(lang, "try-dumpshock", who),
        RollKind::Fading => say!(lang, "try-fading", who),
        RollKind::Overwatch => say!(lang, "try-overwatch"),
        RollKind::Surprise => say!(lang, "try-surprise", who),
        RollKind::Help => say!(lang, "try-help", who),
        RollKind::Named(test) => {
            let attempt = format!("{who}, {}", test.term().name(lang));
            if whom.is_empty() { attempt } else { say!(lang, "try-opposed", test = attempt, whom) }
        }
        RollKind::Suppress { weapon } => say!(lang, "try-suppress", who, weapon),
        RollKind::Avoid => say!(lang, "try-avoid", who),
        RollKind::Throw { weapon } => say!(lang, "try-throw", who, whom, weapon),
        RollKind::Scatter => say!(lang, "try-scatter"),
        RollKind::InitiativeDice { are_lost: false } => say!(lang, "try-initiative-gained", who),
        RollKind::InitiativeDice { are_lost: true } => say!(lang, "try-initiative-lost", who),
        RollKind::Duration => say!(lang, "try-duration"),
        RollKind::Resist => say!(lang, "try-resist", who),
        RollKind::Soak => say!(lang, "try-soak", who),
        RollKind::Drain => say!(lang, "try-drain", who),
        RollKind::Recover(track) => say!(lang, "try-recover", who, track = lang.track_name(*track)),
        RollKind::Work { label } => say!(lang, "try-work", who, label = narrator.trait_name(label)),
    }
}

pub(super) fn need(lang: Lang, need: Need) -> String {
    match need {
        Need::Stabilising { hits, .. } => say!(lang, "need-stabilising", hits),
        Need::FirstAid => say!(lang, "need-first-aid"),
        Need::Rest => say!(lang, "need-rest"),
    }
}

/// A line of advice for each house rule, by its id.
pub(super) const RULE_ADVICE: &[(&str, super::MessageId)] = &[
    ("glitch", message_id!("rule-about-glitch")),
    ("extended", message_id!("rule-about-extended")),
    ("limits", message_id!("rule-about-limits")),
    ("brackets", message_id!("rule-about-brackets")),
    ("edge-rest", message_id!("rule-about-edge-rest")),
];
