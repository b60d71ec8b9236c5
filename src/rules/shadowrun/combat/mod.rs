//! Initiative, attacks and defence.

pub mod attack;
pub mod initiative;
