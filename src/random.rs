//! Makes the seeded choices behind random inputs, for each problem's `cases`.
//!
//! Users store seeds, so what each method draws must never change.

use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};

/// A source of random numbers that gives the same ones for a seed on every platform.
pub struct Random(ChaCha8Rng);

impl Random {
    pub fn new(seed: u64) -> Self {
        let mut key = [0; 32];
        key[..8].copy_from_slice(&seed.to_le_bytes());
        Self(ChaCha8Rng::from_seed(key))
    }

    /// Draws evenly from `low` to `high` inclusive, which are less than 2^32 apart.
    #[inline]
    pub fn between(&mut self, low: i64, high: i64) -> i64 {
        low + ((u64::from(self.0.next_u32()) * (high - low + 1) as u64) >> 32) as i64
    }

    /// Draws from `low` to `high`, but mostly at or near either end, where programs go wrong.
    pub fn extreme(&mut self, low: i64, high: i64) -> i64 {
        match self.between(0, 9) {
            0 => low,
            1 | 2 => high,
            3 | 4 => self.between(low, high.min(low + 3)),
            5 => self.between(low.max(high - 3), high),
            _ => self.between(low, high),
        }
    }

    /// Returns true `percent` times in a hundred.
    #[inline]
    pub fn chance(&mut self, percent: i64) -> bool {
        self.between(0, 99) < percent
    }

    #[inline]
    pub fn pick<T: Copy>(&mut self, choices: &[T]) -> T {
        choices[self.between(0, choices.len() as i64 - 1) as usize]
    }
}
