//! Which players can be asked for their dice together.
//!
//! The rules ask for one throw at a time, and a later throw may hang on an earlier one, as a soak does
//! on the defence. So the action is tried with every missing throw at its worst, and again with each
//! at its best. A throw that is asked for alike in both does not have to wait for the others.

use super::dice_supply::{DeedDice, GivenFor};
use crate::{
    rules::{Action, Call, Dice, DiceKind, DiceRequest, Hindsight, Refusal, Throw, decide},
    session::{FullIntent, Intent, Session},
};

/// A five is a hit, and unlike a six is never thrown again.
const HIT: i32 = 5;

#[derive(Clone, Copy)]
enum Luck {
    Worst,
    Best,
}

/// Dice that make up whatever a player would be asked for.
struct StandIn<'a, 'new> {
    real: DeedDice<'a, 'new>,
    luck: Luck,
    /// The first missing throw of each character.
    missing: Vec<DiceRequest>,
}

impl Dice for StandIn<'_, '_> {
    fn throw(&mut self, request: &DiceRequest) -> Result<Throw, Refusal> {
        let thrown = self.real.throw(request);
        if !matches!(thrown, Err(Refusal::DiceNeeded(_))) {
            return thrown;
        }
        if self.missing.iter().all(|earlier| earlier.who != request.who) {
            self.missing.push(*request);
        }
        let (lowest, highest) = request.shape.faces();
        let face = match (self.luck, request.shape) {
            (Luck::Worst, _) => lowest,
            (Luck::Best, DiceKind::Pool { .. }) => HIT,
            (Luck::Best, DiceKind::Fudge { .. } | DiceKind::Sum { .. }) => highest,
        };
        Ok(Throw::Program(Call::Faces(vec![face; request.shape.count() as usize])))
    }
}

impl Session {
    /// The next throw of each player character who can make it now, in the order that the rules would
    /// ask for them. Empty for a change to the past, which asks for one at a time.
    pub fn awaited_throws(&self, request: FullIntent) -> Vec<DiceRequest> {
        let (Intent::Act(action), None) = (request.intent, request.past) else { return vec![] };
        let mut awaited = self.missing_throws(action, request, Luck::Worst);
        if awaited.len() > 1 {
            let at_best = self.missing_throws(action, request, Luck::Best);
            awaited.retain(|throw| at_best.contains(throw));
        }
        awaited
    }

    fn missing_throws(&self, action: &Action, request: FullIntent, luck: Luck) -> Vec<DiceRequest> {
        let mut new_dice = self.new_dice(request.dice);
        let real = DeedDice::new(&mut new_dice, vec![], GivenFor::NewThrows);
        let mut dice = StandIn { real, luck, missing: vec![] };
        let hindsight = Hindsight { is_secret: request.secret, ..self.hindsight() };
        // A refusal that comes of made-up dice only means that no more throws are found.
        _ = decide(self.game(), action, &mut dice, hindsight);
        dice.missing
    }
}
