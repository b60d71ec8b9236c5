//! The one clock. Moving it runs everything that is due, in time order, each at its own moment.

use std::collections::{BTreeMap, BTreeSet};

use crate::rules::{
    CharacterId, Effect, Event, Game, Moment, Refusal, SizeLimit, TimeSpan, care::tries,
    characters::effect, ledger::upkeep, ruleset::Hook, ruling::Ruling,
};

/// One of the things about a character that can fall due. At the same moment, they run in this order.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(in crate::rules) enum Timer {
    Effects,
    Wounds,
    Jobs,
    Edge,
    Overwatch,
    Departure,
    Upkeep,
}

/// At the same moment, characters go in the order added, then standing care, and reminders last.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(in crate::rules) enum Due {
    Character(CharacterId, Timer),
    Care,
    Reminder,
}

impl Due {
    pub fn at(self, game: &Game) -> Option<Moment> {
        match self {
            Self::Care => game.fight.is_none().then(|| tries::due(game)).flatten(),
            Self::Reminder => game.reminders.iter().next().map(|reminder| reminder.due),
            Self::Character(who, Timer::Effects) => {
                game.character(who)?.effects.iter().filter_map(Effect::ends_at).min()
            }
            Self::Character(who, Timer::Upkeep) => upkeep::due(game, who),
            Self::Character(who, timer) => game.system.rules().due(game, who, timer),
        }
    }

    /// Moves the clock to `at` and runs this.
    pub fn settle(self, ruling: &mut Ruling, at: Moment) -> Result<(), Refusal> {
        set(ruling, at);
        match self {
            Self::Care => tries::settle(ruling)?,
            Self::Reminder => {
                let soonest =
                    ruling.game.reminders.iter().next().map(|reminder| reminder.text.clone());
                if let Some(text) = soonest {
                    ruling.emit(Event::Reminded(text));
                }
            }
            Self::Character(who, Timer::Effects) => effect::end_on_the_clock(ruling, who)?,
            Self::Character(who, Timer::Upkeep) => upkeep::settle(ruling, who),
            Self::Character(who, timer) => {
                ruling.game.system.rules().settle(ruling, who, timer)?;
            }
        }
        ruling.check_size()
    }

    /// Everything that could fall due.
    fn all(game: &Game) -> impl Iterator<Item = Self> {
        let timers = game.characters.iter().flat_map(|character| Self::timers(character.id));
        timers.chain([Self::Care, Self::Reminder])
    }

    fn timers(who: CharacterId) -> [Self; 7] {
        [
            Timer::Effects,
            Timer::Wounds,
            Timer::Jobs,
            Timer::Edge,
            Timer::Overwatch,
            Timer::Departure,
            Timer::Upkeep,
        ]
        .map(|timer| Self::Character(who, timer))
    }
}

/// Everything that is due, kept in order while the clock runs.
#[derive(Default)]
struct Agenda {
    soonest_first: BTreeSet<(Moment, Due)>,
    moments: BTreeMap<Due, Moment>,
}

impl Agenda {
    fn of(game: &Game) -> Self {
        let mut agenda = Self::default();
        agenda.review(game, Due::all(game));
        agenda
    }

    fn next(&self) -> Option<(Moment, Due)> {
        self.soonest_first.first().copied()
    }

    /// Asks again when each of these is due.
    fn review(&mut self, game: &Game, dues: impl IntoIterator<Item = Due>) {
        for due in dues {
            let at = due.at(game);
            if self.moments.get(&due) == at.as_ref() {
                continue;
            }
            if let Some(old) = self.moments.remove(&due) {
                self.soonest_first.remove(&(old, due));
            }
            if let Some(at) = at {
                self.moments.insert(due, at);
                self.soonest_first.insert((at, due));
            }
        }
    }
}

fn set(ruling: &mut Ruling, to: Moment) {
    if to > ruling.game.now {
        ruling.emit(Event::Clock(to));
    }
}

/// The moment `span` from now, if the clock reaches that far.
pub(in crate::rules) fn after(game: &Game, span: TimeSpan) -> Result<Moment, Refusal> {
    let then = game.now + span;
    SizeLimit::Clock.check(then <= Moment::LAST).map(|()| then)
}

pub(in crate::rules) fn run(ruling: &mut Ruling, span: TimeSpan) -> Result<(), Refusal> {
    let until = after(&ruling.game, span)?;
    ruling.call_hook(Hook::TimePassing)?;
    // In most rounds of a fight nothing falls due, and there is no need to put anything in order.
    if Due::all(&ruling.game).filter_map(|due| due.at(&ruling.game)).any(|at| at <= until) {
        settle_in_order(ruling, until)?;
    }
    set(ruling, until);
    upkeep::take_all(ruling);
    Ok(())
}

fn settle_in_order(ruling: &mut Ruling, until: Moment) -> Result<(), Refusal> {
    let mut agenda = Agenda::of(&ruling.game);
    while let Some((at, due)) = agenda.next()
        && at <= until
    {
        let before = ruling.events.len();
        due.settle(ruling, at)?;
        // What befalls one character may change what is due for another.
        let mut touched = BTreeSet::new();
        for event in &ruling.events[before..] {
            let (first, second) = event.parties();
            touched.extend(first.into_iter().chain(second));
        }
        let others = [due].into_iter().chain((due != Due::Care).then_some(Due::Care));
        agenda.review(&ruling.game, touched.into_iter().flat_map(Due::timers).chain(others));
    }
    Ok(())
}

fn check_peace(game: &Game) -> Result<(), Refusal> {
    if game.fight.is_some() { Err(Refusal::InFight) } else { Ok(()) }
}

pub(in crate::rules) fn advance(ruling: &mut Ruling, span: TimeSpan) -> Result<(), Refusal> {
    check_peace(&ruling.game)?;
    ruling.emit(Event::Waited(span));
    ruling.skip = Some(span);
    run(ruling, span)
}

pub(in crate::rules) fn advance_to_next(ruling: &mut Ruling) -> Result<(), Refusal> {
    check_peace(&ruling.game)?;
    let (at, _) = Agenda::of(&ruling.game).next().ok_or(Refusal::NothingDue)?;
    advance(ruling, at - ruling.game.now)
}
