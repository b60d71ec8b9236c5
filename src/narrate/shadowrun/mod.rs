//! Shadowrun's own events, rolls and refusals in words.

pub mod glossary;
pub mod pools;

use super::{Advice, Lang, Line, Narrator, Tone, message_id, say};
use crate::rules::{
    Track,
    shadowrun::{
        EdgeUse, Event, Fix, Interrupt, JobState, Kind, Need, OwnRefusal, Profile, Source, Trait,
        Warning,
    },
};

pub(super) const ADVICE: Advice = Advice {
    dice: message_id!("page-rolled-shadowrun"),
    empty_game: message_id!("empty-shadowrun"),
    demo: message_id!("demo-shadowrun"),
};

impl Lang {
    /// The letter after a number of boxes.
    pub fn track_code(self, track: Track) -> String {
        match track {
            Track::Physical => say!(self, "track-code-physical"),
            Track::Stun => say!(self, "track-code-stun"),
        }
    }
}

pub(super) fn event(narrator: Narrator, event: &Event, who: &str) -> Option<Line> {
    let lang = narrator.lang;
    Some(match event {
        Event::Tended { dice, .. } => Line::new(Tone::Good, say!(lang, "log-tended", who, dice)),
        Event::Edge { on, .. } => {
            Line::new(Tone::Note, say!(lang, "log-edge", who, on = edge_use(lang, *on)))
        }
        Event::JobStarted(job) => {
            let label = narrator.trait_name(&job.test.label);
            let span = lang.span(job.test.interval);
            let threshold = job.test.threshold;
            Line::new(Tone::Plain, say!(lang, "log-job", who, label, span, threshold))
        }
        Event::Worked { label, threshold, progress, .. } => {
            let label = narrator.trait_name(label);
            let hits = progress.hits;
            match progress.state {
                JobState::Running => {
                    Line::new(Tone::Detail, say!(lang, "job-progress", hits, threshold))
                }
                JobState::Done => Line::new(Tone::Good, say!(lang, "log-job-done", who, label)),
                JobState::Failed => {
                    Line::new(Tone::Bad, say!(lang, "log-job-failed", who, label, hits, threshold))
                }
            }
        }
        Event::Monitor { .. } | Event::Guard { .. } | Event::Fixed(_) | Event::Retry(_) => {
            return None;
        }
    })
}

fn edge_use(lang: Lang, on: EdgeUse) -> String {
    match on {
        EdgeUse::Push => say!(lang, "edge-push"),
        EdgeUse::Seize => say!(lang, "edge-seize"),
        EdgeUse::Blitz => say!(lang, "edge-blitz"),
        EdgeUse::Fix(Fix::Reroll) => say!(lang, "edge-reroll"),
        EdgeUse::Fix(Fix::CloseCall) => say!(lang, "edge-close-call"),
    }
}

/// Edge that is left follows the spending of it, and is small print.
pub(super) fn is_small_print(key: &str) -> bool {
    key == Trait::EdgeLeft.id()
}

pub(super) fn source(lang: Lang, source: &Source) -> String {
    match source {
        Source::Retries => say!(lang, "part-retries"),
        Source::Defences => say!(lang, "part-defences"),
        Source::Intervals => say!(lang, "part-intervals"),
        Source::Tending => say!(lang, "part-tending"),
        Source::DamageValue => say!(lang, "part-damage-value"),
        Source::Penetration => say!(lang, "part-penetration"),
        Source::NetHits => say!(lang, "part-net-hits"),
        Source::Soaked => say!(lang, "part-soaked"),
        Source::Drain => say!(lang, "part-drain"),
        Source::Interrupt(interrupt) => match interrupt {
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
pub(super) fn always_subtracts(source: &Source) -> bool {
    *source == Source::Soaked
}

pub(super) fn attempt(narrator: Narrator, kind: &Kind, who: &str, whom: &str) -> String {
    let lang = narrator.lang;
    match kind {
        Kind::FirstAid { .. } => say!(lang, "try-first-aid", who, whom),
        Kind::Stabilise => say!(lang, "try-stabilise", who, whom),
        Kind::Tend => say!(lang, "try-tend", who, whom),
        Kind::Cast { force } if whom.is_empty() => say!(lang, "try-cast", who, force),
        Kind::Cast { force } => say!(lang, "try-cast-at", who, whom, force),
        Kind::Soak => say!(lang, "try-soak", who),
        Kind::Drain => say!(lang, "try-drain", who),
        Kind::Recover(track) => {
            let track = match track {
                Track::Physical => say!(lang, "track-physical"),
                Track::Stun => say!(lang, "track-stun"),
            };
            say!(lang, "try-recover", who, track)
        }
        Kind::Work { label } => say!(lang, "try-work", who, label = narrator.trait_name(label)),
    }
}

pub(super) fn warning(lang: Lang, warning: &Warning, who: &str) -> Line {
    let text = match warning {
        Warning::OldWound => say!(lang, "warn-old-wound", who),
        Warning::TreatedAlready => say!(lang, "warn-treated-already", who),
        Warning::AlreadyOnFullDefence => say!(lang, "warn-already-on-full-defence", who),
        Warning::EdgeTwice => say!(lang, "warn-edge-twice", who),
        Warning::ScoreTooLow { cost } => say!(lang, "warn-score-too-low", who, cost),
    };
    Line::new(Tone::Warning, text)
}

pub(super) fn refusal(lang: Lang, refusal: &OwnRefusal) -> String {
    match refusal {
        OwnRefusal::NoEdge(who) => say!(lang, "no-edge", who),
        OwnRefusal::NoRollToAmend(who) => say!(lang, "no-roll-to-amend", who),
        OwnRefusal::NoGlitch(who) => say!(lang, "no-glitch", who),
        OwnRefusal::NothingToRetry => say!(lang, "no-retry"),
        OwnRefusal::JobRunning { label } => say!(lang, "no-job-running", label),
    }
}

pub(super) fn need(lang: Lang, need: Need) -> String {
    match need {
        Need::Stabilising { hits } => say!(lang, "need-stabilising", hits),
        Need::FirstAid => say!(lang, "need-first-aid"),
        Need::Rest => say!(lang, "need-rest"),
    }
}

pub(super) fn weapon_facts(narrator: Narrator, profile: Profile) -> Vec<String> {
    let lang = narrator.lang;
    let value = if profile.strength {
        format!("{}{:+}", narrator.trait_name(Trait::Strength.id()), profile.dv)
    } else {
        profile.dv.to_string()
    };
    let mut facts = vec![value + &lang.track_code(profile.track)];
    facts.extend((profile.ap != 0).then(|| say!(lang, "weapon-ap", ap = profile.ap)));
    facts.extend(profile.accuracy.map(|accuracy| say!(lang, "weapon-accuracy", accuracy)));
    facts
}
