//! Shadowrun's own events, rolls and refusals in words.

mod countdowns;
mod counters;
mod effects;
mod extras;
pub mod glossary;
mod guns;
pub mod pools;

pub(super) use guns::weapon_facts;

use super::{Advice, Lang, Narrator, TextLine, Tone, message_id, say};
use crate::rules::{
    self, Contest, Name, OfSystem, Outcome, Track,
    shadowrun::{
        EdgeUse, Event, Explosive, Fix, Interrupt, JobState, Need, OwnRefusal, PartSource,
        RollKind, Trait, Warning,
    },
};

pub(super) const ADVICE: Advice = Advice {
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
        }
    }

    /// The letter after a number of boxes.
    pub fn track_code(self, track: Track) -> String {
        match track {
            Track::Physical => say!(self, "track-code-physical"),
            Track::Stun => say!(self, "track-code-stun"),
        }
    }
}

pub(super) fn event(narrator: Narrator, event: &Event, who: &Name) -> Option<TextLine> {
    let lang = narrator.lang;
    Some(match event {
        Event::Tended { dice, .. } => {
            TextLine::new(Tone::Good, say!(lang, "log-tended", who, dice))
        }
        Event::Edge { on, .. } => TextLine::new(Tone::Note, edge_use(lang, *on, who)),
        Event::EdgeRefreshed { left, rating, .. } => {
            TextLine::new(Tone::Good, say!(lang, "log-edge-refreshed", who, left, rating))
        }
        Event::JobStarted(job) => {
            let label = narrator.trait_name(&job.test.label);
            let span = lang.span(job.test.interval);
            let threshold = job.test.threshold;
            TextLine::new(Tone::Plain, say!(lang, "log-job", who, label, span, threshold))
        }
        Event::Worked { label, threshold, progress, .. } => {
            let label = narrator.trait_name(label);
            let hits = progress.hits;
            match progress.state {
                JobState::Running => {
                    TextLine::new(Tone::Detail, say!(lang, "job-progress", hits, threshold))
                }
                JobState::Done => TextLine::new(Tone::Good, say!(lang, "log-job-done", who, label)),
                JobState::Failed => TextLine::new(
                    Tone::Bad,
                    say!(lang, "log-job-failed", who, label, hits, threshold),
                ),
            }
        }
        Event::Learned { spell, .. } => TextLine::new(
            Tone::Plain,
            say!(lang, "log-learned", who, spell = narrator.spell(spell)),
        ),
        Event::Sustains(kept) => TextLine::new(
            Tone::Detail,
            say!(lang, "log-sustains", who, spell = spell_name(lang, &kept.spell)),
        ),
        Event::Released(kept) => TextLine::new(
            Tone::Plain,
            say!(lang, "log-released", who, spell = spell_name(lang, &kept.spell)),
        ),
        Event::Counters { dice, .. } => {
            TextLine::new(Tone::Plain, say!(lang, "log-counters", who, dice))
        }
        Event::Shielded { dice, .. } => {
            TextLine::new(Tone::Detail, say!(lang, "log-shielded", who, dice))
        }
        Event::Serves { services, .. } => TextLine::new(
            Tone::Plain,
            say!(lang, "log-serves", who, services = say!(lang, "services", count = services)),
        ),
        Event::Departs(_) => TextLine::new(Tone::Note, say!(lang, "log-departs", who)),
        Event::Aimed { dice, .. } => TextLine::new(Tone::Plain, say!(lang, "log-aimed", who, dice)),
        Event::Fired { weapon, left: 0, .. } => {
            TextLine::new(Tone::Note, say!(lang, "log-empty", who, weapon))
        }
        Event::Fired { weapon, rounds, left, .. } => {
            TextLine::new(Tone::Fine, say!(lang, "log-fired", weapon, rounds, left))
        }
        Event::Loaded { weapon, clip, .. } => {
            let kind = clip
                .ammunition
                .as_ref()
                .map(|kind| format!(" ({})", glossary::AMMUNITION.name(lang, &kind.name)));
            TextLine::new(
                Tone::Plain,
                say!(lang, "log-reloaded", who, weapon) + &kind.unwrap_or_default(),
            )
        }
        Event::Exploded(Explosive { damage: 0, .. }) => {
            TextLine::new(Tone::Plain, say!(lang, "log-explosion"))
        }
        Event::Exploded(Explosive { damage, track, .. }) => {
            let damage = format!("{damage}{}", lang.track_code(*track));
            TextLine::new(Tone::Plain, say!(lang, "log-blast", damage))
        }
        Event::Caught { centimetres: Some(far @ 1..), .. } => {
            TextLine::new(Tone::Fine, say!(lang, "log-caught", who, length = lang.metres(*far)))
        }
        Event::Conditions(conditions) => match lang.conditions(*conditions) {
            none if none.is_empty() => TextLine::new(Tone::Plain, say!(lang, "log-conditions-off")),
            conditions => TextLine::new(Tone::Plain, say!(lang, "log-conditions", conditions)),
        },
        Event::Caught { .. }
        | Event::Stance { .. }
        | Event::Unshielded(_)
        | Event::CounterspellingRefilled
        | Event::Squad { .. }
        | Event::Monitor { .. }
        | Event::Defence { .. }
        | Event::Fixed(_)
        | Event::Retry(_) => {
            return None;
        }
    })
}

fn spell_name(lang: Lang, spell: &str) -> &str {
    glossary::SPELLS.name(lang, spell)
}

fn edge_use(lang: Lang, on: EdgeUse, who: &Name) -> String {
    let on = match on {
        EdgeUse::Burn => return say!(lang, "log-edge-burnt", who),
        EdgeUse::Push | EdgeUse::Fix(Fix::Push) => say!(lang, "edge-push"),
        EdgeUse::Seize => say!(lang, "edge-seize"),
        EdgeUse::Blitz => say!(lang, "edge-blitz"),
        EdgeUse::Fix(Fix::Reroll) => say!(lang, "edge-reroll"),
        EdgeUse::Fix(Fix::CloseCall) => say!(lang, "edge-close-call"),
    };
    say!(lang, "log-edge", who, on)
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
        PartSource::Hits => say!(lang, "part-hits"),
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

/// Net hits are the boxes that first aid heals, up to the healer's skill.
pub(super) fn is_first_aid_that_heals_nothing(contest: &Contest) -> bool {
    let is_unskilled = contest.roll.parts.first().is_some_and(|skill| skill.value <= 0);
    contest.kind == RollKind::FirstAid { herb: () }.into()
        && matches!(contest.verdict, Some((Outcome::Success, margin)) if margin == 0 || is_unskilled)
}

pub(super) fn named_test(lang: Lang, kind: &rules::RollKind) -> Option<&'static str> {
    let rules::RollKind::System(OfSystem::Shadowrun(RollKind::Named(test))) = kind else {
        return None;
    };
    Some(glossary::NAMED_TESTS[*test as usize].name(lang))
}

/// A roll that a story knows only by what comes of it.
pub(super) fn is_a_preliminary(kind: &rules::RollKind) -> bool {
    *kind == RollKind::Surprise.into() || *kind == RollKind::Help.into()
}

/// The name of the spell that a roll casts.
pub(super) fn spell_cast(lang: Lang, kind: &rules::RollKind) -> Option<&str> {
    let rules::RollKind::System(OfSystem::Shadowrun(RollKind::Spell { spell, .. })) = kind else {
        return None;
    };
    Some(spell_name(lang, spell))
}

/// Whether a story tells of it even if nothing else happened.
pub(super) fn is_notable(event: &Event) -> bool {
    matches!(
        event,
        Event::Edge { .. }
            | Event::Exploded(_)
            | Event::Departs(_)
            | Event::JobStarted(_)
            | Event::Worked { .. }
    )
}

pub(super) fn attempt(narrator: Narrator, kind: &RollKind, who: &Name, whom: &Name) -> String {
    let lang = narrator.lang;
    match kind {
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
        RollKind::Summon { kind, force } => say!(
            lang,
            "try-summon",
            who,
            kind = glossary::SPIRIT_KINDS[*kind as usize].name(lang),
            force
        ),
        RollKind::Surprise => say!(lang, "try-surprise", who),
        RollKind::Help => say!(lang, "try-help", who),
        RollKind::Named(test) => {
            let attempt = format!("{who}, {}", glossary::NAMED_TESTS[*test as usize].name(lang));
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

pub(super) fn warning(lang: Lang, warning: &Warning, who: &Name) -> TextLine {
    let text = match warning {
        Warning::OldWound => say!(lang, "warn-old-wound", who),
        Warning::TreatedAlready => say!(lang, "warn-treated-already", who),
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
        Warning::OnlyDrain => say!(lang, "warn-only-drain", who),
        Warning::ForceTooHigh { most } => say!(lang, "warn-force-too-high", who, most),
        Warning::ImmuneToSpell => say!(lang, "warn-immune-to-spell", who),
        Warning::SpellScatters => say!(lang, "warn-spell-scatters"),
        Warning::HealedAlready => say!(lang, "warn-healed-already", who),
        Warning::NotDying => say!(lang, "warn-not-dying", who),
        Warning::ForceUnderOverflow { overflow } => {
            say!(lang, "warn-force-under-overflow", who, overflow)
        }
        Warning::SecondDose => say!(lang, "warn-second-dose", who),
        Warning::InTheWay => say!(lang, "warn-in-the-way", who),
        Warning::EdgeTwice => say!(lang, "warn-edge-twice", who),
        Warning::BurntWhileSafe => say!(lang, "warn-burnt-while-safe", who),
        Warning::EdgeNotSpent => say!(lang, "warn-edge-not-spent", who),
        Warning::ScoreTooLow { cost } => say!(lang, "warn-score-too-low", who, cost),
    };
    TextLine::new(Tone::Warning, text)
}

pub(super) fn refusal(lang: Lang, refusal: &OwnRefusal) -> String {
    match refusal {
        OwnRefusal::NoEdge(who) => say!(lang, "no-edge", who),
        OwnRefusal::NoRollToAmend(who) => say!(lang, "no-roll-to-amend", who),
        OwnRefusal::NoEdgeToBurn(who) => say!(lang, "no-edge-to-burn", who),
        OwnRefusal::NoMisses(who) => say!(lang, "no-misses", who),
        OwnRefusal::NoGlitch(who) => say!(lang, "no-glitch", who),
        OwnRefusal::Machine(who) => say!(lang, "no-medicine-for-machines", who),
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
        OwnRefusal::NothingToRetry => say!(lang, "no-retry"),
        OwnRefusal::JobRunning { label } => say!(lang, "no-job-running", label),
    }
}

pub(super) fn need(lang: Lang, need: Need) -> String {
    match need {
        Need::Stabilising { hits, .. } => say!(lang, "need-stabilising", hits),
        Need::FirstAid => say!(lang, "need-first-aid"),
        Need::Rest => say!(lang, "need-rest"),
    }
}

/// In the order of its house rules.
pub(super) const RULE_ADVICE: &[super::MessageId] = &[
    message_id!("rule-about-glitch"),
    message_id!("rule-about-extended"),
    message_id!("rule-about-limits"),
    message_id!("rule-about-brackets"),
];
