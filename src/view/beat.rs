//! One thing to tell, with the names as they were at the time.

use std::sync::Arc;

use super::Glimpse;
use crate::{
    rules::{Cause, Character, Event, Game, Gauge, Span, Status, Text, forecast::prognosis},
    session::calendar::{Calendar, Clock},
};

#[derive(Debug, Clone, PartialEq)]
pub enum Beat {
    /// An event in full. `who` and `whom` are its parties, or empty.
    Event {
        event: Event,
        who: Text,
        whom: Text,
    },
    Arrives(Text),
    Renamed {
        from: Text,
        to: Text,
    },
    Condition(Condition),
    /// The clock moved to here, outside a fight.
    Time(Clock),
    Glimpse(Glimpse),
    /// A hit did no damage; for those who are not shown its arithmetic.
    Unharmed(Text),
    /// What follows is kept from the players.
    Secret,
}

#[derive(Debug, Clone, PartialEq)]
pub struct Condition {
    pub who: Text,
    pub cause: Cause,
    pub was: Status,
    pub status: Status,
    pub gauges: Vec<Gauge>,
    pub penalty: i32,
    /// The next turn for the worse, if nobody acts.
    pub looming: Option<(Span, Status)>,
}

/// An event that has just been applied to `game`.
pub(super) struct Happening<'a> {
    pub event: &'a Event,
    /// The one before it in its entry.
    pub previous: Option<&'a Event>,
    pub game: &'a Game,
    pub calendar: Calendar,
    /// Its first party, before and after it.
    pub before: Option<Arc<Character>>,
    pub who: Option<Arc<Character>>,
    pub whom: Option<Arc<Character>>,
}

impl Happening<'_> {
    pub fn in_full(&self) -> Option<Beat> {
        let name = |party: &Option<Arc<Character>>| {
            party.as_ref().map(|it| it.name.clone()).unwrap_or_default()
        };
        Some(match *self.event {
            Event::Turn(_) | Event::Acted(_) => return None,
            Event::Added { .. } => Beat::Arrives(name(&self.who)),
            Event::Renamed { .. } => {
                Beat::Renamed { from: name(&self.before), to: name(&self.who) }
            }
            Event::Clock(_) if self.game.fight.is_some() => return None,
            Event::Clock(now) => Beat::Time(self.calendar.clock(now)),
            Event::Condition { who, cause, status, penalty } => {
                let steps = (status >= Status::Severe).then(|| prognosis(self.game, who).steps);
                let worse = steps.into_iter().flatten().find(|step| step.status > status);
                Beat::Condition(Condition {
                    who: name(&self.who),
                    cause,
                    was: self.before.as_ref()?.status,
                    status,
                    gauges: self.game.system.facts().gauges(self.game, who),
                    penalty,
                    looming: worse.map(|step| (step.at - self.game.now, step.status)),
                })
            }
            _ => Beat::Event {
                event: self.event.clone(),
                who: name(&self.who),
                whom: name(&self.whom),
            },
        })
    }
}
