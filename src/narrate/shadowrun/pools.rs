//! A pool of dice and its hits in words.

use crate::{
    narrate::{Lang, Narrator, glossary::Named, say},
    rules::{
        Part,
        shadowrun::{Glitch, Hits, InherentLimit, Limit, Trait},
    },
};

/// "Pistols 6 + Agility 6 = 12 dice, limit 5 (Accuracy)".
pub fn pool(narrator: Narrator, parts: &[Part], hits: Hits) -> String {
    let lang = narrator.lang;
    let dice = say!(lang, "pool-dice", count = hits.pool);
    let pool = match parts {
        [] => dice,
        [Part { source, value: 0.. }] => match narrator.source(source) {
            Some(name) => format!("{name}, {dice}"),
            None => dice,
        },
        _ => format!("{} = {dice}", narrator.sum(parts, false)),
    };
    let Some((origin, limit)) = hits.limit else { return pool };
    let limited = say!(lang, "pool-limit", pool, limit);
    let origin = match origin {
        Limit::Given(_) => return limited,
        Limit::Accuracy(_) => say!(lang, "cap-accuracy"),
        Limit::Force(_) => say!(lang, "cap-force"),
        Limit::Level(_) => say!(lang, "cap-level"),
        Limit::Handling(_) => narrator.trait_name(Trait::Handling.id()).into(),
        Limit::Matrix(attribute, _) => attribute.term().name(lang).into(),
        Limit::Inherent(InherentLimit::Physical) => say!(lang, "cap-physical"),
        Limit::Inherent(InherentLimit::Mental) => say!(lang, "cap-mental"),
        Limit::Inherent(InherentLimit::Social) => say!(lang, "cap-social"),
        Limit::Inherent(InherentLimit::Astral) => say!(lang, "cap-astral"),
    };
    format!("{limited} ({origin})")
}

/// "5 hits, 1 lost to the limit, GLITCH".
pub fn hits(lang: Lang, hits: Hits) -> String {
    let mut facts = vec![say!(lang, "pool-hits", count = hits.counted)];
    let lost = hits.scored.saturating_sub(hits.counted);
    facts.extend((lost > 0).then(|| say!(lang, "pool-lost", count = lost)));
    facts.extend(glitch(lang, hits.glitch));
    facts.join(", ")
}

pub fn glitch(lang: Lang, glitch: Glitch) -> Option<String> {
    match glitch {
        Glitch::None => None,
        Glitch::Ordinary => Some(say!(lang, "glitch-glitch")),
        Glitch::Critical => Some(say!(lang, "glitch-critical")),
    }
}
