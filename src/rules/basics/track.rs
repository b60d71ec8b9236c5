//! The kinds of harm, where a system tells them apart.

use serde::{Deserialize, Serialize};

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Track {
    Physical,
    Stun,
    /// A device's, and no part of a body.
    Matrix,
}
