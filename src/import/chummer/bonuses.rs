//! Chummer's "improvements": what qualities, ware and powers add.

use std::collections::{BTreeMap, HashMap};

use super::Element;
use crate::rules::max;

/// These change a roll in play, and have no place on our sheet.
const LEFT_TO_THE_GM: [(&str, &str); 8] = [
    ("Skill", "dice"),
    ("SkillGroup", "dice"),
    ("SkillCategory", "dice"),
    ("Dodge", "defence"),
    ("DamageResistance", "soak"),
    ("CMThreshold", "boxes per wound penalty"),
    ("CMThresholdOffset", "boxes before wound penalties"),
    ("CMOverflow", "overflow"),
];

struct Bonus<'a> {
    target: &'a str,
    unique: &'a str,
    value: i32,
}

/// By kind; without those that are disabled or conditional.
pub struct Bonuses<'a>(BTreeMap<&'a str, Vec<Bonus<'a>>>);

impl<'a> Bonuses<'a> {
    pub fn of(root: Element<'a>) -> Self {
        let mut kinds = BTreeMap::<_, Vec<_>>::new();
        for improvement in root.all("improvements/improvement") {
            if improvement.flag("enabled") != Some(false)
                && improvement.text("condition").is_empty()
            {
                let bonus = Bonus {
                    target: improvement.text("improvedname"),
                    unique: improvement.text("unique"),
                    value: improvement.number("val").unwrap_or(0),
                };
                kinds.entry(improvement.text("improvementttype")).or_default().push(bonus);
            }
        }
        Self(kinds)
    }

    /// The bonuses of a kind, to one `target` or, if that is empty, to any. Of those that share a
    /// `unique` only the highest counts, and `precedence0` stacks with nothing.
    pub fn total(&self, kind: &str, target: &str) -> i32 {
        let mut sum = 0_i64;
        let mut best = HashMap::new();
        for bonus in self
            .0
            .get(kind)
            .into_iter()
            .flatten()
            .filter(|bonus| target.is_empty() || bonus.target == target)
        {
            match bonus.unique {
                "" => sum += i64::from(bonus.value),
                unique => {
                    _ = best
                        .entry(unique)
                        .and_modify(|best: &mut i32| *best = bonus.value.max(*best))
                        .or_insert(bonus.value);
                }
            }
        }
        let alone = best.remove("precedence0").map_or(i64::MIN, i64::from);
        let total = alone.max(sum + best.into_values().map(i64::from).sum::<i64>());
        total.clamp((-max::NUMBER).into(), max::NUMBER.into()) as i32
    }

    pub fn left_to_the_gm(&self) -> Vec<String> {
        let of_kind = |(kind, name): (&'static str, &'static str)| {
            let bonuses = self
                .0
                .get(kind)
                .into_iter()
                .flatten()
                .filter(|bonus| bonus.value != 0)
                .take(max::SHEET);
            bonuses.map(move |bonus| {
                format!(
                    "{} {:+}",
                    if bonus.target.is_empty() { name } else { bonus.target },
                    bonus.value
                )
            })
        };
        LEFT_TO_THE_GM.into_iter().flat_map(of_kind).collect()
    }
}
