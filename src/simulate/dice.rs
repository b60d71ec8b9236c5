//! The dice of one simulated fight. They have nothing to do with the game's own.

use rand::{RngExt, SeedableRng, rngs::ChaCha8Rng};

use crate::rules::{Call, Dice, DiceRequest, Refusal, Throw};

pub struct Random(ChaCha8Rng);

impl Random {
    /// One stream for the dice of this fight, and one for the choices in it.
    pub fn for_fight(seed: u64, fight: u32) -> [Self; 2] {
        [0, 1].map(|which| {
            let mut random = ChaCha8Rng::seed_from_u64(seed);
            random.set_stream(2 * u64::from(fight) + which);
            Self(random)
        })
    }

    pub fn choose<T: Copy>(&mut self, items: &[T]) -> Option<T> {
        (!items.is_empty()).then(|| items[self.0.random_range(0..items.len() as u32) as usize])
    }
}

impl Dice for Random {
    fn throw(&mut self, request: &DiceRequest) -> Result<Throw, Refusal> {
        let (low, high) = request.shape.faces();
        let faces = (0..request.shape.count()).map(|_| self.0.random_range(low..=high));
        Ok(Throw::Program(Call::Faces(faces.collect())))
    }
}
