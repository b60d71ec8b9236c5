//! What is certain if nobody acts: the clock's own loop, on a copy of the game, with no dice.

use super::clock::{Due, Timer};
use crate::rules::{
    Cause, CharacterId, Event, Game, Moment, Outlook, Status, dice::NoDice, ruleset::Hook,
    ruling::Ruling,
};

/// The certain future of one character's wounds.
#[derive(Debug, Clone, Default, PartialEq)]
pub struct Forecast {
    pub changes: Vec<StatusChange>,
    /// The first roll that they need; nothing past it is certain.
    pub roll: Option<Moment>,
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub struct StatusChange {
    pub at: Moment,
    pub cause: Cause,
    pub status: Status,
}

impl Forecast {
    /// The soonest and the latest that they are likely to be whole. `None` if they need help for it.
    pub fn when_whole(&self, outlook: &Outlook) -> Option<(Moment, Moment)> {
        self.reaches(Status::Unhurt).map(|at| (at, at)).or(outlook.likely_whole)
    }

    /// When they first have this status.
    pub fn reaches(&self, status: Status) -> Option<Moment> {
        self.changes.iter().find(|change| change.status == status).map(|change| change.at)
    }
}

pub fn forecast(game: &Game, who: CharacterId) -> Forecast {
    forecasts(game, [who]).pop().unwrap_or_default()
}

/// The end of most effects does nothing to wounds, and a character may have very many.
fn timers_that_touch_wounds(game: &Game, who: CharacterId) -> Vec<Due> {
    let mut timers = vec![Timer::Wounds, Timer::Departure];
    let is_drugged = game.character(who).is_some_and(|one| {
        one.effects.iter().any(|effect| effect.boost.is_some() || effect.sequel.is_some())
    });
    timers.extend(is_drugged.then_some(Timer::Effects));
    timers.into_iter().map(|timer| Due::Character(who, timer)).collect()
}

/// One character's wounds never touch another's, so each is run alone on the same copy.
pub fn forecasts(game: &Game, those: impl IntoIterator<Item = CharacterId>) -> Vec<Forecast> {
    let mut dice = NoDice;
    let mut ruling = Ruling::new(game, &mut dice);
    // Any fight will be over, and time will have begun to pass. That hook rolls nothing.
    ruling.game.fight = None;
    _ = ruling.call_hook(Hook::TimePassing);
    let foresee = |who| {
        let timers = timers_that_touch_wounds(game, who);
        let mut forecast = Forecast::default();
        ruling.game.now = game.now;
        ruling.events.clear();
        while let Some((at, due)) =
            timers.iter().filter_map(|due| Some((due.at(&ruling.game)?, *due))).min()
        {
            let seen = ruling.events.len();
            // A pool of no dice asks for none, and is a roll all the same.
            let settled = due.settle(&mut ruling, at).is_ok();
            if !settled
                || ruling.events[seen..].iter().any(|event| matches!(event, Event::Contest(_)))
            {
                forecast.roll = Some(at);
                break;
            }
            for event in &ruling.events[seen..] {
                if let Event::Condition { who: patient, cause, status, .. } = *event
                    && patient == who
                {
                    forecast.changes.push(StatusChange { at, cause, status });
                }
            }
        }
        forecast
    };
    those.into_iter().map(foresee).collect()
}
