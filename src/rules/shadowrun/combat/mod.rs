//! Initiative, attacks and defence.

pub mod attack;
pub mod blow;
pub mod defence;
pub mod initiative;
pub mod movement;
pub mod weapon;
