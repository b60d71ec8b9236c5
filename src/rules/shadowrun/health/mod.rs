//! Damage, and getting over it.

pub mod drugs;
pub mod first_aid;
pub mod healing;
pub mod monitor;
pub mod resistance;
