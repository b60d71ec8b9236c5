//! Whether news is good or bad for the party. A foe's success is no good news.

use crate::{
    narrate::Tone,
    rules::{Cause, Event, Role},
    view::{Allegiance, Attempt, Report, Sides},
};

/// The tone that a line about a report takes, from the one that it has for those in it.
pub(in crate::narrate) fn for_the_party(tone: Tone, report: &Report) -> Tone {
    if !matches!(tone, Tone::Good | Tone::Bad | Tone::Grave) {
        return tone;
    }
    match report {
        Report::Event { event: Event::Contest(contest), sides, .. } if contest.actor.is_some() => {
            let role = contest.kind.role();
            success(
                *sides,
                role == Role::Treatment || role == Role::Spell && sides.who == Allegiance::Party,
            )
        }
        Report::Glimpse(glimpse) => success(glimpse.sides, glimpse.act == Attempt::Treat),
        Report::Event { who, sides, .. } if !who.is_empty() && sides.who != Allegiance::Party => {
            Tone::Plain
        }
        Report::Condition(condition) => match condition.side {
            Allegiance::Party => tone,
            Allegiance::Foe if condition.cause == Cause::Hurt => Tone::Good,
            Allegiance::Foe | Allegiance::Neutral if tone == Tone::Grave => Tone::Note,
            Allegiance::Foe | Allegiance::Neutral => Tone::Plain,
        },
        Report::Event { .. }
        | Report::Arrives(_)
        | Report::Prepared(_)
        | Report::Exits(_)
        | Report::Renamed { .. }
        | Report::Time(_)
        | Report::Today(_)
        | Report::Reminder { .. }
        | Report::Unharmed(_)
        | Report::FromASeat { .. }
        | Report::Secret
        | Report::ForSeveral
        | Report::Void { .. } => tone,
    }
}

fn success(sides: Sides, is_a_kindness: bool) -> Tone {
    if sides.whom == Allegiance::Party {
        if is_a_kindness { Tone::Good } else { Tone::Bad }
    } else if sides.who == Allegiance::Party {
        Tone::Good
    } else {
        Tone::Plain
    }
}
