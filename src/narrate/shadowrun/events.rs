//! Shadowrun's own events in words.

use super::{glossary, spell_name};
use crate::{
    narrate::{Lang, Narrator, TextLine, Tone, say},
    rules::{
        Name,
        shadowrun::{
            CONVERGENCE, EdgeUse, Event, Explosive, Fix, JobProgress, JobState, Overwatch,
        },
    },
};

pub(in crate::narrate) fn event(narrator: Narrator, event: &Event, who: &Name) -> Option<TextLine> {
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
            work(lang, who, narrator.trait_name(label), *threshold, *progress)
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
            TextLine::new(Tone::Plain, say!(lang, "log-shielded", who, dice))
        }
        Event::Serves { services, .. } => TextLine::new(
            Tone::Plain,
            say!(lang, "log-serves", who, services = say!(lang, "services", count = services)),
        ),
        Event::Departs(_) => TextLine::new(Tone::Note, say!(lang, "log-departs", who)),
        Event::Overwatch { overwatch, .. } => match overwatch.score {
            0 => TextLine::new(Tone::Plain, say!(lang, "log-overwatch-reset", who)),
            CONVERGENCE => TextLine::new(Tone::Note, say!(lang, "log-converges", who)),
            score => TextLine::new(
                Tone::Plain,
                format!("{who}: {}", say!(lang, "overwatch-score", score)),
            ),
        },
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

fn work(lang: Lang, who: &Name, label: &str, threshold: i32, progress: JobProgress) -> TextLine {
    let hits = progress.hits;
    match progress.state {
        JobState::Running => {
            TextLine::new(Tone::Detail, say!(lang, "job-progress", hits, threshold))
        }
        JobState::Done => TextLine::new(Tone::Good, say!(lang, "log-job-done", who, label)),
        JobState::Failed => {
            TextLine::new(Tone::Bad, say!(lang, "log-job-failed", who, label, hits, threshold))
        }
    }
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

/// Whether a story tells of it even if nothing else happened.
pub(in crate::narrate) fn is_notable(event: &Event) -> bool {
    matches!(
        event,
        Event::Edge { .. }
            | Event::Exploded(_)
            | Event::Departs(_)
            | Event::Overwatch { overwatch: Overwatch { score: CONVERGENCE, .. }, .. }
            | Event::JobStarted(_)
            | Event::Worked { .. }
    )
}
