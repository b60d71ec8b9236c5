//! What the GM would otherwise keep count of on paper, in words.

use super::glossary::{AMMUNITION, SPELLS};
use crate::{
    narrate::{Lang, say},
    rules::shadowrun::{CONVERGENCE, Counter},
};

impl Lang {
    fn counter(self, counter: &Counter) -> String {
        match counter {
            Counter::Rounds { weapon, count, ammunition } => {
                let mut words = vec![weapon.to_string()];
                words.extend(count.map(|(left, size)| format!("{left}/{size}")));
                words.extend(ammunition.as_ref().map(|kind| AMMUNITION.name(self, kind).into()));
                words.join(" ")
            }
            Counter::Recoil(rounds) => format!("{} {rounds}", say!(self, "part-recoil")),
            Counter::Aim(dice) => format!("{} {dice:+}", say!(self, "part-aim")),
            Counter::FullDefence => say!(self, "interrupt-full"),
            Counter::Drain(boxes) => format!("{} {boxes}", say!(self, "part-drain")),
            Counter::Sustaining(spells) => {
                let names: Vec<_> = spells.iter().map(|spell| SPELLS.name(self, spell)).collect();
                say!(self, "counter-sustaining", spells = names.join(" + "))
            }
            Counter::Counterspelling(left) => say!(self, "counter-counterspelling", left),
            Counter::Shielded(dice) => say!(self, "counter-shielded", dice),
            Counter::Services(count) => say!(self, "services", count),
            Counter::Overwatch(score) => say!(self, "overwatch-score", score),
            Counter::Marks(marks) => self.marks(marks),
            Counter::MatrixBoxes { filled, size } if filled >= size => say!(self, "tag-bricked"),
            Counter::MatrixBoxes { filled, size } => say!(self, "matrix-boxes", filled, size),
            Counter::JumpedInto(machine) => say!(self, "counter-jumped-into", machine),
            Counter::RiggedBy(rigger) => say!(self, "counter-rigged-by", rigger),
            Counter::Conditions(conditions) => self.conditions(*conditions),
        }
    }

    /// "Alpha 36/42, recoil 6".
    pub fn counters(self, counters: &[Counter]) -> String {
        counters.iter().map(|counter| self.counter(counter)).collect::<Vec<_>>().join(", ")
    }

    /// A word for a character's row, if the GM must not overlook it.
    pub fn counter_tag(self, counter: &Counter) -> Option<String> {
        match counter {
            Counter::Rounds { count: Some((0, _)), .. } => Some(say!(self, "tag-empty")),
            Counter::Overwatch(CONVERGENCE) => Some(say!(self, "tag-converged")),
            Counter::Overwatch(score) => Some(say!(self, "tag-overwatch", score)),
            Counter::MatrixBoxes { filled, size } if filled >= size => Some(self.counter(counter)),
            Counter::Aim(_)
            | Counter::JumpedInto(_)
            | Counter::RiggedBy(_)
            | Counter::FullDefence
            | Counter::Services(_)
            | Counter::Shielded(_) => Some(self.counter(counter)),
            Counter::Sustaining(spells) => Some(say!(self, "tag-sustaining", count = spells.len())),
            Counter::Rounds { .. }
            | Counter::Marks(_)
            | Counter::MatrixBoxes { .. }
            | Counter::Recoil(_)
            | Counter::Drain(_)
            | Counter::Counterspelling(_)
            | Counter::Conditions(_) => None,
        }
    }
}
