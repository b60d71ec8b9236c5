//! Sides, and who joins a fight unasked (D).

use crate::rules::{Character, Text, shadowrun::BodyType};

/// Where player characters start.
pub const PARTY: &str = "party";
/// Where everyone else starts.
pub const FOES: &str = "foes";
/// Prisoners and bystanders, who join a fight only by name.
pub const NONE: &str = "none";

impl Character {
    pub fn side(&self) -> &str {
        self.side.as_deref().unwrap_or(self.usual_side())
    }

    fn usual_side(&self) -> &'static str {
        if self.pc { PARTY } else { FOES }
    }

    /// Their side, if it is not the one that they would have anyway.
    pub fn unusual_side(&self) -> Option<&Text> {
        self.side.as_ref().filter(|side| ***side != *self.usual_side())
    }

    pub fn joins_fights_unasked(&self) -> bool {
        let is_a_fixture = self.sheet.body_type().is_some_and(BodyType::is_a_fixture);
        self.is_standing() && self.side() != NONE && !self.is_offstage() && !is_a_fixture
    }
}
