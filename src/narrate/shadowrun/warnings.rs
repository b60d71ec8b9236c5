//! Shadowrun's own warnings and refusals in words.

use std::borrow::Cow;

use super::spell_name;
use crate::{
    narrate::{
        Lang, TextLine, Tone,
        glossary::{self, Named},
        name_list, say,
    },
    rules::{
        Event, Name, System,
        shadowrun::{OwnRefusal, Warning},
    },
    view::Report,
};

/// One warning names all the friends whom an area will catch.
pub(in crate::narrate) fn with_bystanders_together(reports: &[Report]) -> Cow<'_, [Report]> {
    let names: Vec<_> = reports.iter().filter_map(bystander).map(|who| who.text.clone()).collect();
    if names.len() < 2 {
        return reports.into();
    }
    let mut everyone = Some(Name::from(&*name_list(&names)));
    let mut together = vec![];
    for report in reports {
        if bystander(report).is_none() {
            together.push(report.clone());
        } else if let Some(who) = everyone.take()
            && let Report::Event { event, whom, sides, .. } = report.clone()
        {
            together.push(Report::Event { event, who, whom, sides });
        }
    }
    together.into()
}

fn bystander(report: &Report) -> Option<&Name> {
    let Report::Event { event: Event::Warning { warning, .. }, who, .. } = report else {
        return None;
    };
    (*warning == Warning::InTheWay.into()).then_some(who)
}

pub(in crate::narrate) fn warning(lang: Lang, warning: &Warning, who: &Name) -> TextLine {
    let text = match warning {
        Warning::OldWound => say!(lang, "warn-old-wound", who),
        Warning::TreatedAlready => say!(lang, "warn-treated-already", who),
        Warning::AidAfterHeal => say!(lang, "warn-aid-after-heal", who),
        Warning::NeedsTraining { skill } => {
            let skill = glossary::traits(System::Shadowrun).name(lang, skill);
            say!(lang, "warn-needs-training", who, skill)
        }
        Warning::AlreadyOnFullDefence => say!(lang, "warn-already-on-full-defence", who),
        Warning::AimedFully => say!(lang, "warn-aimed-fully", who),
        Warning::NoSuchMode { weapon, fire } => {
            say!(lang, "warn-no-such-mode", weapon, modes = lang.modes_for(*fire))
        }
        Warning::ShortOfRounds { rounds } => say!(lang, "warn-short-of-rounds", who, rounds),
        Warning::OutOfRange { centimetres } => {
            say!(lang, "warn-out-of-range", length = lang.metres(*centimetres))
        }
        Warning::InThatMode => say!(lang, "warn-in-that-mode", who),
        Warning::NoDataProcessing => say!(lang, "warn-no-data-processing", who),
        Warning::NoServicesLeft => say!(lang, "warn-no-services-left", who),
        Warning::OnlyDrain => say!(lang, "warn-only-drain", who),
        Warning::ForceTooHigh { most } => say!(lang, "warn-force-too-high", who, most),
        Warning::ImmuneToSpell => say!(lang, "warn-immune-to-spell", who),
        Warning::SpellScatters => say!(lang, "warn-spell-scatters"),
        Warning::HealedAlready => say!(lang, "warn-healed-already", who),
        Warning::NotDying => say!(lang, "warn-not-dying", who),
        Warning::ForceUnderOverflow { overflow } => {
            say!(lang, "warn-force-under-overflow", who, overflow)
        }
        Warning::TrackIsClear(track) => {
            say!(lang, "warn-track-is-clear", who, track = lang.track_name(*track))
        }
        Warning::TooFewMarks { held, needed } => {
            say!(lang, "warn-too-few-marks", who, held, needed)
        }
        Warning::HostTakesNoDamage => say!(lang, "warn-host-takes-no-damage", who),
        Warning::OutOfBody => say!(lang, "warn-out-of-body", who),
        Warning::SecondDose => say!(lang, "warn-second-dose", who),
        Warning::InTheWay => say!(lang, "warn-in-the-way", who),
        Warning::EdgeTwice => say!(lang, "warn-edge-twice", who),
        Warning::BurntWhileSafe => say!(lang, "warn-burnt-while-safe", who),
        Warning::EdgeNotSpent => say!(lang, "warn-edge-not-spent", who),
        Warning::ScoreTooLow { cost } => say!(lang, "warn-score-too-low", who, cost),
    };
    TextLine::new(Tone::Warning, text)
}

pub(in crate::narrate) fn refusal(lang: Lang, refusal: &OwnRefusal) -> String {
    match refusal {
        OwnRefusal::NoEdge(who) => say!(lang, "no-edge", who),
        OwnRefusal::NoRollToAmend(Some(who)) => say!(lang, "no-roll-to-amend", who),
        OwnRefusal::NoPoolLately => say!(lang, "no-pool-lately"),
        OwnRefusal::NoRollToAmend(None) => say!(lang, "no-roll-before-arriving"),
        OwnRefusal::NoEdgeToBurn(who) => say!(lang, "no-edge-to-burn", who),
        OwnRefusal::NoMisses(who) => say!(lang, "no-misses", who),
        OwnRefusal::NoGlitch(who) => say!(lang, "no-glitch", who),
        OwnRefusal::Machine(who) => say!(lang, "no-medicine-for-machines", who),
        OwnRefusal::TendingTheDying(who) => say!(lang, "no-tending-the-dying", who),
        OwnRefusal::Empty { who, weapon } => say!(lang, "no-rounds", who, weapon),
        OwnRefusal::NothingToLoad(who) => say!(lang, "no-gun", who),
        OwnRefusal::NothingToFire(who) => say!(lang, "no-gun-to-fire", who),
        OwnRefusal::OneTarget(name) => say!(lang, "no-second-target", name),
        OwnRefusal::SpellHasNoArea(spell) => {
            say!(lang, "no-second-target", name = spell_name(lang, spell))
        }
        OwnRefusal::SpellNeedsATarget(spell) => {
            say!(lang, "no-target-for-spell", spell = spell_name(lang, spell))
        }
        OwnRefusal::NotSustaining(who) => say!(lang, "no-spell-sustained", who),
        OwnRefusal::ShortOfCounterspelling { who, left } => {
            say!(lang, "no-counterspelling", who, left)
        }
        OwnRefusal::NoLimitToChange => say!(lang, "no-limit-to-change"),
        OwnRefusal::NoDataProcessing(who) => say!(lang, "no-data-processing", who),
        OwnRefusal::MeleeWeaponCannotFire(weapon) => {
            let weapon = glossary::weapons(System::Shadowrun).name(lang, weapon);
            say!(lang, "no-fire-from-melee", weapon)
        }
        OwnRefusal::NoPersona(who) => say!(lang, "no-persona", who),
        OwnRefusal::NoDeviceRating(who) => say!(lang, "no-device-rating", who),
        OwnRefusal::NoDeck { who, lacks } => {
            say!(lang, "no-deck", who, lacks = lacks.term().name(lang))
        }
        OwnRefusal::NothingToSwap(who) => say!(lang, "no-array-to-swap", who),
        OwnRefusal::Bricked(who) => say!(lang, "no-bricked", who),
        OwnRefusal::LinkLocked(who) => say!(lang, "no-link-locked", who),
        OwnRefusal::NotAHost(who) => say!(lang, "no-host", who),
        OwnRefusal::NoBody(who) => say!(lang, "no-body", who),
        OwnRefusal::NoResonance(who) => say!(lang, "no-resonance", who),
        OwnRefusal::NotAVehicle(who) => say!(lang, "no-vehicle", who),
        OwnRefusal::NotARigger(who) => say!(lang, "no-rigger", who),
        OwnRefusal::Occupied { machine, by } => say!(lang, "no-second-rigger", machine, by),
        OwnRefusal::JumpedIn { who, machine } => say!(lang, "no-blow-from-vr", who, machine),
        OwnRefusal::NotJumpedIn(who) => say!(lang, "no-jump-out", who),
        OwnRefusal::NothingToRetry => say!(lang, "no-retry"),
        OwnRefusal::JobRunning { label } => say!(lang, "no-job-running", label),
    }
}
