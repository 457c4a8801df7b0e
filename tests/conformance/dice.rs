//! Seeded choices, in the forms that the generator needs.

use std::ops::RangeInclusive;

use serde_json::Value;

pub struct Dice(fastrand::Rng);

impl Dice {
    pub fn new(seed: u64) -> Self {
        Self(fastrand::Rng::with_seed(seed))
    }

    pub fn chance(&mut self, percent: usize) -> bool {
        self.number(0..=99) < percent
    }

    /// Draws 64 bits on every platform, so that a seed means the same everywhere.
    pub fn number(&mut self, range: RangeInclusive<usize>) -> usize {
        self.0.u64(*range.start() as u64..=*range.end() as u64) as usize
    }

    pub fn pick<T: Clone>(&mut self, choices: &[T]) -> T {
        choices[self.number(0..=choices.len() - 1)].clone()
    }

    /// Some of the choices, none of them twice.
    pub fn several<T: Clone>(&mut self, count: RangeInclusive<usize>, choices: &[T]) -> Vec<T> {
        let mut left = choices.to_vec();
        (0..self.number(count).min(left.len())).map(|_| left.swap_remove(self.number(0..=left.len() - 1))).collect()
    }

    pub fn list(&mut self, count: RangeInclusive<usize>, mut make: impl FnMut(&mut Self) -> Value) -> Value {
        (0..self.number(count)).map(|_| make(self)).collect()
    }

    /// With the given chance, sets a field of `object` to one of the choices.
    pub fn maybe_set<T: Clone + Into<Value>>(&mut self, percent: usize, object: &mut Value, key: &str, choices: &[T]) {
        if self.chance(percent) {
            object[key] = self.pick(choices).into();
        }
    }
}
