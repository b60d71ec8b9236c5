//! The game's clock, and what falls due on it.

pub mod clock;
pub mod dating;
pub mod forecast;
pub mod reminders;
