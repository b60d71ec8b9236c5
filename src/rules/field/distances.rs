//! How far each hex is from a goal, round the walls. With these a search for a way goes almost
//! straight, so they are worth keeping where the same field is crossed again and again.

use std::{cell::RefCell, collections::HashMap, rc::Rc};

use pathfinding::prelude::dijkstra_reach;

use super::{Field, Size};
use crate::rules::Hex;

/// The most hexes that are remembered, over all goals: 16 MB of them.
const MOST_KEPT: usize = 2 << 20;

/// The distances on one field, whose ground must not change.
#[derive(Default)]
pub struct Distances(RefCell<HashMap<(Hex, i32), Rc<DistancesTo>>>);

/// Each hex's distance to one goal, in steps on open ground, as if nobody stood in the way.
pub(super) struct DistancesTo {
    size: Size,
    /// Row by row.
    steps: Vec<Option<i32>>,
}

impl Distances {
    /// The distances to the nearest hex that is within `near_enough` of the goal.
    pub(super) fn to(&self, field: &Field, goal: Hex, near_enough: i32) -> Rc<DistancesTo> {
        let mut known = self.0.borrow_mut();
        if known.len() * field.ground.len() > MOST_KEPT {
            known.clear();
        }
        let measure = || Rc::new(DistancesTo::measure(field, goal, near_enough));
        known.entry((goal, near_enough)).or_insert_with(measure).clone()
    }
}

impl DistancesTo {
    /// The search goes backwards, from a place off the field that leads to every hex that will do.
    fn measure(field: &Field, goal: Hex, near_enough: i32) -> Self {
        let steps_to = |hex: &Option<Hex>| -> Vec<(Option<Hex>, i32)> {
            let Some(hex) = *hex else {
                let ends = field.size.hexes().filter(|end| end.distance(goal) <= near_enough);
                return ends.map(|end| (Some(end), 0)).collect();
            };
            let Some(cost) = field.steps_to_enter(hex) else { return vec![] };
            let earlier = hex.neighbours().filter(|&earlier| field.size.holds(earlier));
            earlier.map(|earlier| (Some(earlier), cost)).collect()
        };
        let mut steps = vec![None; field.ground.len()];
        for reached in dijkstra_reach(&None, steps_to) {
            if let Some(index) = reached.node.and_then(|hex| field.size.index(hex)) {
                steps[index] = Some(reached.total_cost);
            }
        }
        Self { size: field.size, steps }
    }

    /// `None` if walls leave no way.
    pub fn steps_from(&self, hex: Hex) -> Option<i32> {
        self.steps[self.size.index(hex)?]
    }
}
