//! The ladder (T). Nothing is clamped: +6 is Legendary+2.

use crate::rules::Level;

impl Level {
    pub const NONEXISTENT: Self = Self(-4);
    pub const POOR: Self = Self(-2);
    pub const FAIR: Self = Self(0);
    pub const GREAT: Self = Self(2);
    pub const SUPERB: Self = Self(3);
    pub const LEGENDARY: Self = Self(4);

    /// The nearest rung, counted from the bottom, and how far past it this level is.
    pub fn rung(self) -> (usize, i32) {
        let named = self.clamp(Self::NONEXISTENT, Self::LEGENDARY).0;
        ((named - Self::NONEXISTENT.0) as usize, self.0 - named)
    }

    pub fn of_rung(rung: usize) -> Self {
        Self(Self::NONEXISTENT.0 + rung as i32)
    }
}
