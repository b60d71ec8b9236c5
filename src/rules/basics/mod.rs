//! The small types that everything else is made of. Nothing here knows a game or a system.

pub mod almanac;
pub mod calendar;
pub mod hex;
pub mod ids;
pub mod level;
pub mod max;
pub mod name;
pub mod period;
pub mod text;
pub mod time;
pub mod track;
