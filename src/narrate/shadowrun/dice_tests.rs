//! Jobs and Edge in words.

use crate::{
    narrate::{Lang, Narrator, TextLine, Tone, say},
    rules::{
        Name,
        shadowrun::{EdgeUse, Fix, JobProgress, JobState, dice_tests::Event},
    },
};

pub(super) fn event(narrator: Narrator, event: &Event, who: &Name) -> Option<TextLine> {
    let lang = narrator.lang;
    Some(match event {
        Event::Edge { on, .. } => TextLine::new(Tone::Note, edge_use(lang, *on, who)),
        Event::EdgeRefreshed { left, rating, .. } | Event::EdgeRested { left, rating, .. } => {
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
        Event::AwaitsEdge { .. } | Event::Fixed(_) | Event::Retry(_) => return None,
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
