//! The GM's own deadlines.

use rpds::RedBlackTreeMapSync;
use serde::{Deserialize, Serialize};

use super::clock;
use crate::rules::{Almanac, Event, Moment, Period, Refusal, Text, TimeSpan, ruling::Ruling};

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Reminder {
    pub due: Moment,
    pub text: Text,
    /// For a reminder that repeats, the time from each one to the next.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub every: Option<Period>,
    /// For one that comes each month, when it was set.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub since: Option<Moment>,
}

#[derive(Debug, Clone, Default, PartialEq)]
pub struct Reminders {
    /// The reminders to come, ordered by when they are due and then by when they were set.
    pending: RedBlackTreeMapSync<(Moment, u64), Reminder>,
    ever_set: u64,
}

impl Reminders {
    /// Soonest first.
    pub fn iter(&self) -> impl Iterator<Item = &Reminder> {
        self.pending.values()
    }

    pub(in crate::rules) fn add(&mut self, reminder: Reminder) {
        self.pending.insert_mut((reminder.due, self.ever_set), reminder);
        self.ever_set += 1;
    }

    /// Takes out the soonest that has this text.
    pub(in crate::rules) fn remove(&mut self, text: &Text) -> Option<Reminder> {
        let (&key, reminder) = self.pending.iter().find(|(_, pending)| pending.text == *text)?;
        let reminder = reminder.clone();
        self.pending.remove_mut(&key);
        Some(reminder)
    }

    pub(in crate::rules) fn fall_due(&mut self, text: &Text, almanac: &Almanac) {
        if let Some(reminder) = self.remove(text)
            && let Some(every @ (Period::Month | Period::Span(TimeSpan(1..)))) = reminder.every
        {
            let due = every.next(reminder.since.unwrap_or(reminder.due), reminder.due, almanac);
            self.add(Reminder { due, ..reminder });
        }
    }
}

pub(in crate::rules) fn remind(
    ruling: &mut Ruling,
    after: TimeSpan,
    text: &Text,
    every: Option<Period>,
) -> Result<(), Refusal> {
    if after < TimeSpan(0) {
        return Err(Refusal::Past);
    }
    let due = clock::after(&ruling.game, after)?;
    let since = (every == Some(Period::Month)).then_some(ruling.game.now);
    ruling.emit(Event::Reminder(Reminder { due, text: text.clone(), every, since }));
    Ok(())
}

pub(in crate::rules) fn forget(ruling: &mut Ruling, text: &Text) -> Result<(), Refusal> {
    if ruling.game.reminders.iter().all(|reminder| reminder.text != *text) {
        return Err(Refusal::NoSuch { name: text.clone() });
    }
    ruling.emit(Event::Forgotten(text.clone()));
    Ok(())
}
