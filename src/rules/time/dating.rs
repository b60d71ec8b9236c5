//! Naming today, and giving a game its world's calendar.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use crate::rules::{
    Calendar, Date, Event, Game, Naming, Refusal, Text, max, ruling::Ruling, text::same,
};

/// A calendar as a file brings it.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct WorldCalendar {
    pub calendar: Arc<Calendar>,
    /// The number of the day that it calls today.
    pub today: i64,
}

/// A day, named so that it means the same if an earlier entry is corrected.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum DayName {
    Counted(i32),
    Dated { year: i32, month: Text, day: i32 },
}

impl WorldCalendar {
    pub(in crate::rules) fn is_sound(&self) -> bool {
        self.calendar.check().is_ok() && is_within_reach(&self.calendar, self.today)
    }
}

fn is_within_reach(calendar: &Calendar, day: i64) -> bool {
    (calendar.first_day_of(-max::NUMBER)..calendar.first_day_of(max::NUMBER + 1)).contains(&day)
}

impl DayName {
    /// How days are named once today is called this, and its number then. A date gives a game that
    /// has only counted its days our own calendar.
    pub(in crate::rules) fn in_game(&self, game: &Game) -> Option<(Naming, i64)> {
        match (self, game.almanac.naming()) {
            (&Self::Counted(day), _) => Some((Naming::Counted, day.into())),
            (&Self::Dated { year, ref month, day }, naming) => {
                let naming = if *naming == Naming::Counted { Naming::Real } else { naming.clone() };
                let calendar = naming.calendar()?;
                let month = calendar.months.iter().position(|own| same(&own.name, month))?;
                let is_a_year = year.saturating_abs() <= max::NUMBER;
                let day = is_a_year.then(|| calendar.day_of(Date { year, month, day }))??;
                Some((naming, day))
            }
        }
    }
}

pub(in crate::rules) fn name_today(ruling: &mut Ruling, name: &DayName) -> Result<(), Refusal> {
    name.in_game(&ruling.game).ok_or(Refusal::NoSuchDate)?;
    ruling.emit(Event::Today(name.clone()));
    Ok(())
}

/// A calendar that is loaded again leaves today as it is, as a sheet leaves the wounds.
pub(in crate::rules) fn load(ruling: &mut Ruling, world: &WorldCalendar) -> Result<(), Refusal> {
    if !world.is_sound() {
        return Err(Refusal::NoSuchDate);
    }
    let mut world = world.clone();
    let clock = ruling.game.clock();
    if let (Naming::World(old), Some((date, _))) = (&clock.naming, clock.date())
        && old.months == world.calendar.months
    {
        world.today = world.calendar.day_of(date).unwrap_or(world.today);
    }
    ruling.emit(Event::Calendar(world));
    Ok(())
}
