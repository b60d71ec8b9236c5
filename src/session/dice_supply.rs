//! Where an entry's dice come from.

use std::slice;

use rand::{Rng, SeedableRng, rngs::ChaCha8Rng};

use super::format::RecordedThrow;
use crate::rules::{Call, Dice, DiceRequest, Refusal, Throw};

/// Dice as people gave them. `None` leaves that throw to the program.
#[derive(Debug, Clone, Copy, Default)]
pub struct CalledDice<'a> {
    /// With `rolled`.
    pub given: &'a [Option<Call>],
    /// By players who were asked. Without it, nobody is asked.
    pub answers: Option<&'a [Option<Call>]>,
}

/// Serves, in this order: dice that fell earlier, dice given with `rolled`, a player's answer, and
/// the program's own.
pub struct DiceSupply<'a> {
    pub earlier: Vec<RecordedThrow>,
    given: slice::Iter<'a, Option<Call>>,
    /// Present only where there is someone to ask.
    answers: Option<slice::Iter<'a, Option<Call>>>,
    random: ChaCha8Rng,
    pub thrown: Vec<RecordedThrow>,
}

impl<'a> DiceSupply<'a> {
    /// The program's dice depend on the seed and the entry's number alone, so refusals, previews
    /// and restarts use up nothing.
    pub fn new(seed: u64, entry: u32, called: CalledDice<'a>) -> Self {
        let mut key = [0; 32];
        key[..8].copy_from_slice(&seed.to_le_bytes());
        key[8..12].copy_from_slice(&entry.to_le_bytes());
        let given = called.given.iter();
        let answers = called.answers.map(<[_]>::iter);
        Self { earlier: vec![], given, answers, random: ChaCha8Rng::from_seed(key), thrown: vec![] }
    }

    pub fn spare(&self) -> usize {
        self.given.len()
    }

    /// Sampled here, since rand's own ranges change between its versions.
    fn face(&mut self, (low, high): (i32, i32)) -> i32 {
        let sides = (high - low + 1).max(1) as u32;
        loop {
            let drawn = self.random.next_u32();
            if drawn < u32::MAX - u32::MAX % sides {
                return low + (drawn % sides) as i32;
            }
        }
    }

    fn fresh(&mut self, request: &DiceRequest) -> Result<Throw, Refusal> {
        let call = match (self.given.next(), &mut self.answers) {
            (Some(call), _) => call,
            (None, Some(answers)) if request.for_player => {
                answers.next().ok_or(Refusal::DiceNeeded(*request))?
            }
            (None, _) => &None,
        };
        if let Some(call) = call {
            return Ok(Throw::Called(call.clone()));
        }
        let faces = (0..request.shape.count()).map(|_| self.face(request.shape.faces()));
        Ok(Throw::Program(Call::Faces(faces.collect())))
    }
}

impl Dice for DiceSupply<'_> {
    fn throw(&mut self, request: &DiceRequest) -> Result<Throw, Refusal> {
        let DiceRequest { who, purpose, shape, .. } = *request;
        let throw = match self.earlier.iter().position(|earlier| {
            (earlier.who, earlier.purpose, earlier.shape) == (who, purpose, shape)
        }) {
            Some(index) => self.earlier.remove(index).throw,
            None => self.fresh(request)?,
        };
        self.thrown.push(RecordedThrow { who, purpose, shape, throw: throw.clone() });
        Ok(throw)
    }
}
