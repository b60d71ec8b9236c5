//! A rating that is said as a word.

use serde::{Deserialize, Serialize};

/// Steps above or below average. A system that uses levels gives them their words.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Level(pub i32);
