//! The dice of one simulated fight. They have nothing to do with the game's own.

use rand::{RngExt, SeedableRng, rngs::ChaCha8Rng};

use crate::rules::{Call, Dice, DiceKind, DiceRequest, Purpose, Refusal, Throw};

pub struct Random(ChaCha8Rng);

impl Random {
    /// One stream for the dice of this fight, and one for the choices in it.
    pub fn for_fight(seed: u64, fight: u32) -> [Self; 2] {
        [0, 1].map(|which| Self::new(seed, 2 * u64::from(fight) + which))
    }

    pub fn new(seed: u64, stream: u64) -> Self {
        let mut random = ChaCha8Rng::seed_from_u64(seed);
        random.set_stream(stream);
        Self(random)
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

/// Dice with which every attack misses and nothing else goes wrong.
pub struct AllMiss;

impl Dice for AllMiss {
    fn throw(&mut self, request: &DiceRequest) -> Result<Throw, Refusal> {
        // In a pool, a 1 would glitch and a 6 might be thrown again.
        let (worst, best) =
            if let DiceKind::Pool { .. } = request.shape { (2, 5) } else { request.shape.faces() };
        let is_resisting =
            matches!(request.purpose, Purpose::Defence | Purpose::Soak | Purpose::Drain);
        let face = if is_resisting { best } else { worst };
        Ok(Throw::Program(Call::Faces(vec![face; request.shape.count() as usize])))
    }
}
