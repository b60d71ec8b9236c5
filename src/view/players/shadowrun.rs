//! What players see of Shadowrun's own events and rolls.

use super::catches_someone_in_sight;
use crate::{
    rules::{
        self, Appearance, CharacterId, Game, Part, Secret,
        shadowrun::{Event, Explosive, PartSource, Sustained},
    },
    session::Deed,
};

/// An open event with whatever they may not know taken out of it. `seen` is whom it is about.
#[expect(clippy::wildcard_enum_match_arm, reason = "what is not listed is not shown")]
pub fn as_told(
    game: &Game,
    deed: &Deed,
    event: &Event,
    seen: Option<&Appearance>,
) -> Option<Event> {
    let is_pc = seen.is_some_and(|seen| seen.pc);
    let is_open = |what| seen.is_some_and(|seen| seen.pc && !game.known.is_secret(seen.id, what));
    // Whom a spell is on may be hidden.
    let open_spell = |kept: &Sustained| {
        is_open(Secret::Spell(kept.spell.to_string()))
            .then(|| Sustained { on: vec![], ..kept.clone() })
    };
    let allowed = match event {
        // The size of an explosion is the GM's to tell.
        Event::Exploded(explosive) if catches_someone_in_sight(game, deed) => {
            return Some(Event::Exploded(Explosive { damage: 0, ap: 0, ..*explosive }));
        }
        &Event::Caught { who, .. } => {
            return seen.map(|_| Event::Caught { who, centimetres: None });
        }
        Event::Sustains(kept) => return open_spell(kept).map(Event::Sustains),
        Event::Released(kept) => return open_spell(kept).map(Event::Released),
        Event::Conditions(_) => !game.known.is_secret(CharacterId::default(), Secret::Conditions),
        Event::Departs(_) => seen.is_some(),
        Event::Aimed { .. } => is_open(Secret::Stance),
        Event::Worked { label, .. } => is_open(Secret::label(label)),
        Event::JobStarted(job) => is_open(Secret::label(&job.test.label)),
        Event::Edge { secret: false, .. }
        | Event::EdgeRefreshed { .. }
        | Event::Loaded { .. }
        | Event::Counters { .. }
        | Event::Shielded { .. } => is_pc,
        _ => false,
    };
    allowed.then(|| event.clone())
}

/// Whether a term of someone's pool comes from a secret.
#[expect(clippy::wildcard_enum_match_arm, reason = "the rest come from the entry itself")]
pub fn is_secret(game: &Game, who: CharacterId, source: &PartSource) -> bool {
    let what = match source {
        PartSource::Conditions(_) => {
            return game.known.is_secret(CharacterId::default(), Secret::Conditions);
        }
        PartSource::Defences | PartSource::Interrupt(_) => Secret::Defence,
        PartSource::Aim | PartSource::Recoil => Secret::Stance,
        PartSource::Sustaining(spell) => Secret::Spell(spell.to_string()),
        PartSource::Counterspelling => Secret::Counterspelling,
        _ => return false,
    };
    game.known.is_secret(who, what)
}

/// What belongs to the other party goes unnamed: a weapon's AP, or a target's lost Essence.
pub fn unnamed(part: &Part) -> Part {
    let is_theirs = part.source == PartSource::Penetration.into()
        || part.source == PartSource::LostEssence.into();
    if is_theirs { Part { source: rules::PartSource::Given, ..*part } } else { part.clone() }
}

pub fn spent_edge_in_secret(deed: &Deed, spender: CharacterId) -> bool {
    let is_theirs = |event: &rules::Event| matches!(event, rules::Event::Shadowrun(Event::Edge { who, secret: true, .. }) if *who == spender);
    deed.events.iter().any(is_theirs)
}
