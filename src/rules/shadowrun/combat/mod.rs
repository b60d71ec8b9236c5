//! Initiative, attacks and defence.

pub mod attack;
pub mod initiative;
pub mod movement;
