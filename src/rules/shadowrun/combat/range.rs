//! How far a weapon carries (B).

use serde::{Deserialize, Serialize};

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Range {
    /// Where short, medium, long and extreme range end.
    pub metres: [i32; 4],
    /// The bands are given for each point of Strength, as a bow's are.
    pub by_strength: bool,
}

const fn fired(metres: [i32; 4]) -> Range {
    Range { metres, by_strength: false }
}

const fn thrown(metres: [i32; 4]) -> Range {
    Range { metres, by_strength: true }
}

impl Range {
    pub const GRENADE: Self = thrown([2, 4, 6, 10]);

    /// The range bands of each class of weapon, by the id of its name.
    pub const CLASSES: [(&str, Self); 21] = [
        ("taser", fired([5, 10, 15, 20])),
        ("light pistol", fired([5, 15, 30, 50])),
        ("heavy pistol", fired([5, 20, 40, 60])),
        ("smg", fired([10, 40, 80, 150])),
        ("flechette shotgun", fired([15, 30, 45, 60])),
        ("assault rifle", fired([25, 150, 350, 550])),
        ("sporting rifle", fired([50, 250, 500, 750])),
        ("sniper rifle", fired([50, 350, 800, 1500])),
        ("light machine gun", fired([25, 200, 400, 800])),
        ("heavy machine gun", fired([40, 250, 750, 1200])),
        ("assault cannon", fired([50, 300, 750, 1500])),
        ("grenade launcher", fired([50, 100, 150, 500])),
        ("missile launcher", fired([70, 150, 450, 1500])),
        ("light crossbow", fired([6, 24, 60, 120])),
        ("medium crossbow", fired([9, 36, 90, 150])),
        ("heavy crossbow", fired([15, 45, 120, 180])),
        ("bow", thrown([1, 10, 30, 60])),
        ("thrown knife", thrown([1, 2, 3, 5])),
        ("shuriken", thrown([1, 2, 5, 7])),
        ("grenade", Self::GRENADE),
        ("aerodynamic grenade", thrown([2, 4, 8, 15])),
    ];

    pub fn of_class(id: &str) -> Option<Self> {
        Self::CLASSES.iter().find(|(class, _)| *class == id).map(|&(_, range)| range)
    }

    /// The end of extreme range, in centimetres.
    pub fn farthest(self, strength: i32) -> i32 {
        let [.., extreme] = self.metres;
        extreme.saturating_mul(if self.by_strength { strength } else { 1 }).saturating_mul(100)
    }

    /// 0 for short range, up to 3 for extreme. `None` past that.
    pub fn step(self, centimetres: i32, strength: i32) -> Option<usize> {
        let scale = if self.by_strength { i64::from(strength.max(1)) * 100 } else { 100 };
        self.metres.iter().position(|&end| i64::from(centimetres) <= i64::from(end) * scale)
    }
}

#[cfg(test)]
mod tests {
    use super::Range;

    #[test]
    fn a_range_ends_on_its_last_metre() {
        let steps =
            [800, 801, 2400, 4000, 4001].map(|centimetres| Range::GRENADE.step(centimetres, 4));
        assert_eq!(steps, [Some(0), Some(1), Some(2), Some(3), None]);
    }
}
