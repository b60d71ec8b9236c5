//! What things are known by, whatever they are called.

use serde::{Deserialize, Serialize};

/// Given out in the order characters are added, and never reused.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct CharacterId(pub u32);
