//! Initiative, attacks and defence.

pub mod ammunition;
pub mod area;
pub mod attack;
pub mod attack_roll;
pub mod blast;
pub mod blow;
pub mod conditions;
pub mod defence;
pub mod firing;
pub mod initiative;
pub mod modes;
pub mod movement;
pub mod range;
pub mod suppression;
pub mod weapon;
