//! The cheapest way across the field.

use std::collections::{BTreeMap, HashMap};

use pathfinding::prelude::{astar, dijkstra_reach};

use super::{Destination, Distances, Field, FieldRefusal, Ground};
use crate::rules::{CharacterId, Game, Hex, Refusal};

/// Someone who is about to move, and what is in their way.
pub struct Walker<'g> {
    game: &'g Game,
    field: &'g Field,
    who: CharacterId,
    start: Hex,
    /// Everyone else who is on their feet.
    others: HashMap<Hex, CharacterId>,
    /// What a step costs on open ground.
    step: i32,
}

#[derive(Debug, Clone, PartialEq)]
pub struct Route {
    /// The hexes that are entered. There is at least one.
    pub hexes: Vec<Hex>,
    pub cost: i32,
}

/// Who blocks each hex. The fallen can be stepped over.
pub(super) fn standing(game: &Game, field: &Field) -> HashMap<Hex, CharacterId> {
    field.places().filter(|&(who, _)| game.is_standing(who)).map(|(who, hex)| (hex, who)).collect()
}

/// Refuses a hex that nobody more can stand on.
pub(super) fn check_free(
    game: &Game,
    field: &Field,
    taken: &HashMap<Hex, CharacterId>,
    hex: Hex,
) -> Result<(), FieldRefusal> {
    match (field.ground(hex), taken.get(&hex)) {
        (None, _) => Err(FieldRefusal::OffTheField(hex, field.size)),
        (Some(Ground::Wall), _) => Err(FieldRefusal::Wall(hex)),
        (_, Some(&who)) => Err(FieldRefusal::Occupied(hex, game.name(Some(who)))),
        (Some(Ground::Open | Ground::Rough), None) => Ok(()),
    }
}

impl<'g> Walker<'g> {
    pub fn new(game: &'g Game, who: CharacterId) -> Result<Self, Refusal> {
        let field = game.field.as_ref().ok_or(FieldRefusal::NoField)?;
        let character = game.get(who)?;
        let start = field.place(who).ok_or(FieldRefusal::NotPlaced(character.name.clone()))?;
        let mut others = standing(game, field);
        others.retain(|_, other| *other != who);
        let step = game.system.rules().step_cost(&character);
        Ok(Self { game, field, who, start, others, step })
    }

    fn cost_to_enter(&self, hex: Hex) -> Option<i32> {
        Some(self.field.steps_to_enter(hex)? * self.step)
    }

    fn steps_from(&self, from: Hex) -> impl Iterator<Item = (Hex, i32)> + use<'_, 'g> {
        from.neighbours()
            .filter(|hex| !self.others.contains_key(hex))
            .filter_map(|hex| Some((hex, self.cost_to_enter(hex)?)))
    }

    pub fn route(&self, to: Destination) -> Result<Route, Refusal> {
        let (goal, near_enough) = match to {
            Destination::Hex(hex) => {
                check_free(self.game, self.field, &self.others, hex)?;
                (hex, 0)
            }
            Destination::Beside(other) => {
                let name = self.game.get(other)?.name.clone();
                let hex = self.field.place(other).ok_or(FieldRefusal::NotPlaced(name))?;
                (hex, self.game.system.rules().reach(&*self.game.get(self.who)?))
            }
        };
        let name = || self.game.name(Some(self.who));
        let least_steps = |hex: Hex| (hex.distance(goal) - near_enough).max(0);
        if least_steps(self.start) == 0 {
            return Err(FieldRefusal::ThereAlready(name()).into());
        }
        Ok(self.search(least_steps).ok_or_else(|| FieldRefusal::NoWay(name(), goal))?)
    }

    /// The cheapest way to a hex from which no steps are left. `least_steps` must never count too
    /// many, and the nearer it is to the truth the shorter the search.
    fn search(&self, least_steps: impl Fn(Hex) -> i32) -> Option<Route> {
        let (hexes, cost) = astar(
            &self.start,
            |&hex| self.steps_from(hex),
            |&hex| least_steps(hex) * self.step,
            |&hex| least_steps(hex) == 0,
        )?;
        Some(Route { hexes: hexes[1..].into(), cost })
    }

    /// As much of the way to within `near_enough` of a hex as costs at most `budget`. `None` if there
    /// is no way, or they cannot afford a step.
    pub fn approach(
        &self,
        distances: &Distances,
        goal: Hex,
        near_enough: i32,
        budget: i32,
    ) -> Option<Route> {
        let is_free = |hex| !self.others.contains_key(&hex) && self.cost_to_enter(hex).is_some();
        // Only a search of the whole field would show that there is no room beside them.
        if near_enough == 1 && !goal.neighbours().any(is_free) {
            return None;
        }
        let distances = distances.to(self.field, goal, near_enough);
        distances.steps_from(self.start)?;
        let whole = self.search(|hex| distances.steps_from(hex).unwrap_or(0))?;
        let mut route = Route { hexes: vec![], cost: 0 };
        for hex in whole.hexes {
            let cost = route.cost + self.cost_to_enter(hex)?;
            if cost > budget {
                break;
            }
            route.hexes.push(hex);
            route.cost = cost;
        }
        (!route.hexes.is_empty()).then_some(route)
    }

    /// The cost of each hex that they can afford. Empty where moves are not counted.
    pub fn within_reach(&self) -> BTreeMap<Hex, i32> {
        let Some(most) = self.game.system.rules().allowance(self.game, self.who) else {
            return BTreeMap::new();
        };
        let reached = dijkstra_reach(&self.start, |hex| self.steps_from(*hex)).skip(1);
        let affordable = reached.take_while(|reached| reached.total_cost <= most);
        affordable.map(|reached| (reached.node, reached.total_cost)).collect()
    }
}
