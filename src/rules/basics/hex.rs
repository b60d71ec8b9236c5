//! A place on a field of hexes. Columns and rows count from 1 at the top left, and even rows sit
//! half a hex to the right.

use std::fmt;

use serde::{Deserialize, Serialize};

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(from = "(u8, u8)", into = "(u8, u8)")]
pub struct Hex {
    pub column: u8,
    pub row: u8,
}

impl From<(u8, u8)> for Hex {
    fn from((column, row): (u8, u8)) -> Self {
        Self { column, row }
    }
}

impl From<Hex> for (u8, u8) {
    fn from(hex: Hex) -> Self {
        (hex.column, hex.row)
    }
}

impl fmt::Display for Hex {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{},{}", self.column, self.row)
    }
}

impl Hex {
    pub const FIRST: Self = Self { column: 1, row: 1 };

    /// How many half hexes its centre is from the left edge.
    pub fn across(self) -> i32 {
        2 * i32::from(self.column) - i32::from(self.row % 2)
    }

    /// The least number of steps to another.
    pub fn distance(self, other: Self) -> i32 {
        let down = i32::from(self.row.abs_diff(other.row));
        let across = (self.across() - other.across()).abs();
        down + (across - down).max(0) / 2
    }

    /// The six that touch it, whether they are on the field or not.
    pub fn neighbours(self) -> impl Iterator<Item = Self> {
        let slant = if self.row.is_multiple_of(2) { 1 } else { -1 };
        let steps = [(1, 0), (-1, 0), (0, 1), (0, -1), (slant, 1), (slant, -1)];
        steps.into_iter().filter_map(move |(right, down)| {
            let column = self.column.checked_add_signed(right)?;
            Some(Self { column, row: self.row.checked_add_signed(down)? })
        })
    }
}

#[cfg(test)]
mod tests {
    use super::Hex;

    #[test]
    fn a_hex_touches_six_and_each_is_one_step_away() {
        let mut around: Vec<(u8, u8)> = Hex::from((3, 3)).neighbours().map(Into::into).collect();
        around.sort_unstable();
        assert_eq!(around, [(2, 2), (2, 3), (2, 4), (3, 2), (3, 4), (4, 3)]);
        for centre in [Hex::from((3, 3)), Hex::from((3, 4))] {
            assert!(centre.neighbours().all(|hex| hex.distance(centre) == 1));
        }
        assert_eq!(Hex::FIRST.distance((5, 4).into()), 6);
    }
}
