//! One thing to tell, with the names as they were at the time.

use std::sync::Arc;

use super::Glimpse;
use crate::rules::{
    Cause, Character, CharacterId, Clock, Event, Game, GaugeLabel, Name, Occasion, Part,
    PartSource, Period, Refusal, Status, Text, TimeSpan, WoundGauge, forecast::forecast, side,
    stage,
};

#[derive(Debug, Clone, PartialEq)]
pub enum Report {
    /// An event in full. `who` and `whom` are its parties, or empty.
    Event {
        event: Event,
        who: Name,
        whom: Name,
        sides: Sides,
    },
    Arrives(Text),
    /// Someone has been added offstage.
    Prepared(Text),
    Exits(Text),
    Renamed {
        from: Text,
        to: Text,
    },
    Condition(Condition),
    /// The clock moved to here, outside a fight.
    Time(Clock),
    /// Today has been given this name.
    Today(Clock),
    Reminder {
        text: Text,
        due: Clock,
        every: Option<Period>,
    },
    Glimpse(Glimpse),
    /// A hit did no damage; for those who are not shown its arithmetic.
    Unharmed(Name),
    /// A player gave dice from their own seat: what they threw, or leave for the program to roll.
    FromASeat {
        who: Text,
        is_called: bool,
    },
    /// What follows is kept from the players.
    Secret,
    /// Comes last: the reports before it are of one command for several characters.
    ForSeveral,
    /// Since a correction, the rules refuse this command.
    Void {
        command: Text,
        why: Option<Refusal>,
    },
}

/// What someone is to the party, which says whether news of them is good or bad.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub enum Allegiance {
    Party,
    Foe,
    /// Anyone else, and nobody.
    #[default]
    Neutral,
}

/// The allegiances of an event's two parties.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Sides {
    pub who: Allegiance,
    pub whom: Allegiance,
}

impl Allegiance {
    pub(super) fn of(character: Option<&Character>) -> Self {
        match character.map(Character::side) {
            Some(side::PARTY) => Self::Party,
            Some(side::FOES) => Self::Foe,
            _ => Self::Neutral,
        }
    }
}

#[derive(Debug, Clone, PartialEq)]
pub struct Condition {
    pub who: Name,
    pub side: Allegiance,
    pub cause: Cause,
    pub was: Status,
    pub status: Status,
    pub is_stable: bool,
    pub gauges: Vec<WoundGauge>,
    /// Of the gauges that a blow has just filled further, the gravest.
    pub deepened: Option<usize>,
    /// A blow has filled Stun boxes and no others, which anyone can see of it.
    pub is_only_stun: bool,
    /// How grave the new wound is, where wounds have levels. `status` goes by the worst of them.
    pub wound: Option<Status>,
    pub culprit: Option<Culprit>,
    pub penalty: i32,
    /// The next turn for the worse, if nobody acts.
    pub looming: Option<(TimeSpan, Status)>,
}

/// What changed someone's condition when no blow, no healer and no ruling did.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Culprit {
    /// A drug's crash, or an effect that began or ended, by its label.
    Effect(Text),
    /// An effect that this audience does not know of.
    Unknown,
}

impl Condition {
    /// Whether a blow filled only Stun boxes, and left them on their feet.
    pub fn is_a_stunning(&self) -> bool {
        self.is_only_stun && !self.status.is_fallen()
    }

    /// What a blow did: the wound that it dealt, or else the state that it brought them to. `None`
    /// if it only added to the state that they were in.
    pub fn blow(&self) -> Option<Status> {
        self.wound.or((self.status != self.was).then_some(self.status))
    }
}

/// An event that has just been applied to `game`.
pub(super) struct AppliedEvent<'a> {
    pub event: &'a Event,
    /// The events before it in its entry.
    pub earlier: &'a [Event],
    pub occasion: Occasion,
    pub game: &'a Game,
    /// Its first party's, before the last event that could have changed them.
    pub gauges_before: &'a [WoundGauge],
    /// If the event is a change of condition, the gauges as it left them. Otherwise empty.
    pub gauges: Vec<WoundGauge>,
    /// The event's first party, before and after the event.
    pub before: Option<Arc<Character>>,
    pub who: Option<Arc<Character>>,
    pub whom: Option<Arc<Character>>,
}

impl AppliedEvent<'_> {
    pub fn in_full(&self) -> Option<Report> {
        let name = |party: &Option<Arc<Character>>| {
            party.as_ref().map(|character| character.name_in_a_sentence()).unwrap_or_default()
        };
        let who = name(&self.who);
        let sides = Sides {
            who: Allegiance::of(self.who.as_deref()),
            whom: Allegiance::of(self.whom.as_deref()),
        };
        // A spirit's leaving has just been told in its own words.
        if matches!(self.event, Event::Removed(_))
            && self.earlier.last().is_some_and(Event::is_a_departure)
        {
            return None;
        }
        // The spending of a Fudge point has just said how many are left.
        if self.earlier.last().is_some_and(Event::spends_a_fudge_point) {
            return None;
        }
        if matches!(self.event, Event::Heard(_))
            || self.event.is_turn_taking()
            || self.event.forms_a_squad()
        {
            return None;
        }
        if let Event::Clock(_) = self.event {
            return self.game.fight.is_none().then(|| Report::Time(self.game.clock()));
        }
        if let Event::Calendar(_) | Event::Today(_) = self.event {
            return Some(Report::Today(self.game.clock()));
        }
        if let Event::Reminder(reminder) = self.event {
            let due = self.game.almanac.clock(reminder.due);
            return Some(Report::Reminder {
                text: reminder.text.clone(),
                due,
                every: reminder.every,
            });
        }
        if let Event::Added { offstage: true, .. } = self.event {
            return Some(Report::Prepared(who.text));
        }
        if let Event::Added { .. } | Event::Stage(stage::Event::Entered(_)) = self.event {
            return Some(Report::Arrives(who.text));
        }
        if let Event::Stage(stage::Event::Exited(_)) = self.event {
            return Some(Report::Exits(who.text));
        }
        // Whoever goes offstage leaves the field and the fight, and that goes without saying.
        if matches!(self.event, Event::Left(_) | Event::Field(_))
            && self.who.as_ref().is_some_and(|one| one.is_offstage())
        {
            return None;
        }
        if let Event::Renamed { .. } = self.event {
            return Some(Report::Renamed { from: name(&self.before).text, to: who.text });
        }
        if let Event::Condition { who: id, cause, status, penalty } = *self.event {
            let was = self.before.as_ref()?.status;
            if self.did_no_harm() {
                return Some(Report::Unharmed(who));
            }
            let looming = self.next_turn_for_the_worse(id, status);
            return Some(Report::Condition(Condition {
                who,
                side: sides.who,
                cause,
                was,
                status,
                is_stable: self.game.is_stable(id),
                wound: self.new_wound(),
                culprit: self.effect_at_work(id, cause).cloned().map(Culprit::Effect),
                gauges: self.gauges.clone(),
                deepened: self.deepened(),
                is_only_stun: self.is_only_stun(),
                penalty,
                looming,
            }));
        }
        Some(Report::Event { event: self.event.clone(), who, whom: name(&self.whom), sides })
    }

    fn deepened(&self) -> Option<usize> {
        self.gauges
            .iter()
            .zip(self.gauges_before)
            .rposition(|(now, before)| now.filled > before.filled)
    }

    pub fn is_only_stun(&self) -> bool {
        let deepened = self
            .gauges
            .iter()
            .zip(self.gauges_before)
            .filter(|(now, before)| now.filled > before.filled);
        deepened.map(|(gauge, _)| gauge.label).eq([Some(GaugeLabel::Stun)])
    }

    /// Whether it is a blow that filled no box and changed no status.
    pub fn did_no_harm(&self) -> bool {
        let Event::Condition { cause: Cause::Hurt, status, .. } = *self.event else {
            return false;
        };
        self.before.as_ref().is_some_and(|before| before.status == status)
            && self.deepened().is_none()
    }

    /// How grave a wound has just been marked, where wounds have levels.
    pub fn new_wound(&self) -> Option<Status> {
        self.gauges[self.deepened()?].level
    }

    /// The label of the effect that has just changed someone's condition, if one did.
    pub fn effect_at_work(&self, patient: CharacterId, cause: Cause) -> Option<&Text> {
        let is_settled = |event: &Event| matches!(event, Event::Condition { .. } | Event::Clock(_));
        let mut unsettled = self.earlier.iter().rev().take_while(|event| !is_settled(event));
        unsettled.find_map(|event| match (cause, event) {
            (Cause::Hurt, Event::Damage(damage)) if damage.who == patient => {
                let [Part { source: PartSource::Effect(label), .. }] = &damage.parts[..] else {
                    return None;
                };
                Some(label)
            }
            (Cause::Ruled, Event::Effect { who, effect }) if *who == patient => Some(&effect.label),
            (Cause::Ruled, Event::EffectEnded { who, label, .. }) if *who == patient => Some(label),
            _ => None,
        })
    }

    fn next_turn_for_the_worse(
        &self,
        who: CharacterId,
        status: Status,
    ) -> Option<(TimeSpan, Status)> {
        if status < Status::Severe {
            return None;
        }
        let worse =
            forecast(self.game, who).changes.into_iter().find(|change| change.status > status)?;
        Some((worse.at - self.game.now, worse.status))
    }
}

/// Whether reports are about more than one character.
pub(super) fn name_several(reports: &[Report]) -> bool {
    let mut names = reports.iter().filter_map(|report| match report {
        Report::Event { who, .. }
        | Report::Condition(Condition { who, .. })
        | Report::Unharmed(who) => Some(who),
        Report::Glimpse(glimpse) => glimpse.actor.as_ref(),
        Report::Arrives(_)
        | Report::Prepared(_)
        | Report::Exits(_)
        | Report::Renamed { .. }
        | Report::Time(_)
        | Report::Today(_)
        | Report::Reminder { .. }
        | Report::FromASeat { .. }
        | Report::Secret
        | Report::ForSeveral
        | Report::Void { .. } => None,
    });
    let first = names.find(|name| !name.is_empty());
    names.any(|name| !name.is_empty() && Some(name) != first)
}
