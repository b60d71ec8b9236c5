//! What players see of Shadowrun's own events and rolls.

use super::reports::catches_someone_in_sight;
use crate::{
    rules::{
        self, Appearance, CharacterId, Game, Part, Secret,
        shadowrun::{Event, Explosive, PartSource, Sustained, combat, dice_tests, magic},
    },
    session::Deed,
};

/// An open event with whatever they may not know taken out of it. `seen` is whom it is about.
pub fn as_told(
    game: &Game,
    deed: &Deed,
    event: &Event,
    seen: Option<&Appearance>,
) -> Option<Event> {
    let subject = Subject { game, seen };
    match event {
        Event::DiceTests(own) => subject.may_show(own).then(|| event.clone()),
        Event::Combat(event) => subject.combat(event, deed).map(Event::Combat),
        Event::Magic(event) => subject.magic(event).map(Event::Magic),
        Event::Health(_) | Event::Matrix(_) => None,
    }
}

/// Whom an event is about, as far as the players can see them.
#[derive(Clone, Copy)]
struct Subject<'a> {
    game: &'a Game,
    seen: Option<&'a Appearance>,
}

#[expect(clippy::wildcard_enum_match_arm, reason = "what is not listed is not shown")]
impl Subject<'_> {
    fn is_pc(self) -> bool {
        self.seen.is_some_and(|seen| seen.pc)
    }

    /// Whether they are a player character, and this about them is no secret.
    fn is_open(self, what: Secret) -> bool {
        self.seen.is_some_and(|seen| seen.pc && !self.game.known.is_secret(seen.id, what))
    }

    fn may_show(self, event: &dice_tests::Event) -> bool {
        use dice_tests::Event;
        match event {
            Event::Worked { label, .. } => self.is_open(Secret::label(label)),
            Event::JobStarted(job) => self.is_open(Secret::label(&job.test.label)),
            Event::Edge { secret: false, .. } | Event::EdgeRefreshed { .. } => self.is_pc(),
            _ => false,
        }
    }

    fn combat(self, event: &combat::Event, deed: &Deed) -> Option<combat::Event> {
        use combat::Event;
        let is_allowed = match event {
            // The size of an explosion is the GM's to tell.
            Event::Exploded(explosive) if catches_someone_in_sight(self.game, deed) => {
                return Some(Event::Exploded(Explosive { damage: 0, ap: 0, ..*explosive }));
            }
            &Event::Caught { who, .. } => {
                return self.seen.map(|_| Event::Caught { who, centimetres: None });
            }
            Event::Conditions(_) => {
                !self.game.known.is_secret(CharacterId::default(), Secret::Conditions)
            }
            Event::Aimed { .. } => self.is_open(Secret::Stance),
            Event::Loaded { .. } => self.is_pc(),
            _ => false,
        };
        is_allowed.then(|| event.clone())
    }

    fn magic(self, event: &magic::Event) -> Option<magic::Event> {
        use magic::Event;
        // Whom a spell is on may be hidden.
        let open_spell = |kept: &Sustained| {
            self.is_open(Secret::Spell(kept.spell.to_string()))
                .then(|| Sustained { on: vec![], ..kept.clone() })
        };
        let is_allowed = match event {
            Event::Sustains(kept) => return open_spell(kept).map(Event::Sustains),
            Event::Released(kept) => return open_spell(kept).map(Event::Released),
            Event::Departs(_) => self.seen.is_some(),
            Event::Counters { .. } | Event::Shielded { .. } => self.is_pc(),
            _ => false,
        };
        is_allowed.then(|| event.clone())
    }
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

/// What belongs to the other party goes unnamed: a weapon's AP, or what makes a patient hard to heal.
pub fn unnamed(part: &Part) -> Part {
    let theirs = [PartSource::Penetration, PartSource::LostEssence, PartSource::AwakenedPatient];
    let is_theirs = theirs.into_iter().any(|source| part.source == source.into());
    if is_theirs { Part { source: rules::PartSource::Given, ..*part } } else { part.clone() }
}

pub fn spent_edge_in_secret(deed: &Deed, spender: CharacterId) -> bool {
    let is_theirs = |event: &rules::Event| {
        let rules::Event::Shadowrun(Event::DiceTests(event)) = event else { return false };
        matches!(event, dice_tests::Event::Edge { who, secret: true, .. } if *who == spender)
    };
    deed.events.iter().any(is_theirs)
}
