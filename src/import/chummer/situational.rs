//! Bonuses that count only now and then: to a limit, and against toxins and diseases. They go on the
//! sheet, where Tab offers them by name.

use std::collections::BTreeMap;

use super::SaveReader;
use crate::rules::shadowrun::{Trait, bonus_to};

fn limit_called(name: &str) -> Option<Trait> {
    Trait::with_id(&format!("{}-limit", name.to_lowercase()))
}

/// "Medkit (Only for First Aid)".
fn with_condition(name: &str, condition: &str) -> String {
    let condition = condition.trim_end_matches('.');
    if condition.is_empty() { name.into() } else { format!("{name} ({condition})") }
}

impl SaveReader<'_, '_> {
    /// New saves list limit modifiers apart, and may list one twice. Old ones have only improvements.
    pub(super) fn limit_bonuses(&mut self) {
        let mut best = BTreeMap::new();
        let mut add = |limit: Trait, name: String, bonus: i32| {
            let known = best.entry((limit.id(), name)).or_insert(bonus);
            *known = bonus.max(*known);
        };
        let mut listed = vec![];
        for modifier in self.root.all("limitmodifiers/limitmodifier") {
            match (limit_called(modifier.text("limit")), modifier.amount("bonus")) {
                (Some(limit), Some(bonus)) => {
                    add(limit, with_condition(modifier.name(), modifier.text("condition")), bonus);
                    listed.push(modifier.name());
                }
                _ => self.not_understood(modifier.name()),
            }
        }
        for improvement in self.improvements.of_kind("LimitModifier") {
            if listed.contains(&improvement.element.text("unique"))
                || listed.contains(&&*improvement.source)
            {
                improvement.mark_as_applied();
            } else if let Some(limit) = limit_called(improvement.target) {
                improvement.mark_as_applied();
                add(
                    limit,
                    with_condition(&improvement.source, improvement.when()),
                    improvement.value,
                );
            }
        }
        for ((limit, name), bonus) in best {
            self.add_bonus(&name, limit, bonus, true);
        }
    }

    /// `ToxinInhalationResist` and its like.
    pub(super) fn resistance_bonuses(&mut self) {
        for improvement in self.improvements.all() {
            let is_a_hazard = ["Toxin", "Pathogen", "Radiation"]
                .iter()
                .any(|start| improvement.kind.starts_with(start));
            if is_a_hazard && let Some(hazard) = improvement.kind_in_words().strip_suffix(" Resist")
            {
                improvement.mark_as_applied();
                let name = with_condition(&improvement.source, &hazard.to_lowercase());
                self.add_bonus(&name, bonus_to::RESISTANCE, improvement.value, true);
            }
        }
    }
}
