//! Damage, and getting over it.

pub mod drugs;
pub mod healing;
pub mod monitor;
