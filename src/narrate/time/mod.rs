//! Dates, spans and the timeline in words.

pub mod dates;
pub mod forecast;
pub mod infirmary;
pub mod spans;
pub mod triage;
