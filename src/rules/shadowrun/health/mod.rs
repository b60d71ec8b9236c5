//! Damage, and getting over it.

pub mod healing;
pub mod monitor;
