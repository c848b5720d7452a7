//! Makes a failing input as small as it will go, so that a learner can follow it by hand.
//!
//! A problem says through [`Shrink`] which inputs are worth trying. [`shrink`] needs only to be told
//! which of them fail, so it serves a real program and a model of one alike.

use rustc_hash::{FxBuildHasher, FxHashSet};
use std::hash::{BuildHasher, Hash};
use std::ops::Range;

use super::Problem;
use crate::random::Random;

/// The most inputs that are tried together. That is cheaper than one by one, but those after the
/// first that fails are wasted.
const MAX_BATCH: usize = 16;

/// How large an input is to a reader. Fewer numbers count first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Size {
    pub numbers: usize,
    /// How large those numbers are, by a measure of the problem's own.
    pub magnitude: u64,
}

/// An input that can be made smaller.
pub trait Shrink {
    fn size(&self) -> Size;

    /// Lists inputs like this one that may be smaller, and that keep the limits that it keeps.
    fn smaller(&self) -> impl Iterator<Item = Self>;
}

/// What came of trying a batch of inputs.
pub enum BatchResult {
    /// The input at this index is the first that fails.
    Fails(usize),
    AllPass,
    /// No more inputs can be tried.
    Stop,
}

impl BatchResult {
    /// Sums up a batch of `count` inputs from whether each one fails. If `failures` ends early with
    /// no failure in it, no more inputs can be tried.
    pub fn from_failures(failures: &[bool], count: usize) -> Self {
        match failures.iter().take(count).position(|&fails| fails) {
            Some(index) => Self::Fails(index),
            None if failures.len() < count => Self::Stop,
            None => Self::AllPass,
        }
    }
}

/// Finds a small failing input, starting from one that fails.
///
/// Cutting down alone gets stuck in a large input whose parts all matter, so `tiny_count` tiny
/// inputs go first, from the smallest up.
pub fn shrink<P: Problem>(
    start: P,
    tiny_count: usize,
    try_batch: impl FnMut(&[P]) -> BatchResult,
) -> P {
    let random = &mut Random::new(0);
    let tiny = (0..tiny_count).map(|_| P::tiny(random)).collect();
    let is_heavy = start.is_heavy();
    shrink_with(start, tiny, is_heavy, try_batch)
}

/// Does what [`shrink`] does for any kind of input. Heavy inputs are tried one at a time.
pub fn shrink_with<P: Shrink + Hash>(
    start: P,
    mut tiny: Vec<P>,
    is_heavy: bool,
    try_batch: impl FnMut(&[P]) -> BatchResult,
) -> P {
    tiny.sort_by_cached_key(P::size);
    let max_batch = if is_heavy { 1 } else { MAX_BATCH };
    let mut shrinker = Shrinker { try_batch, max_batch, tried: FxHashSet::default() };
    let mut best = shrinker.first_failure(tiny.into_iter(), start.size()).unwrap_or(start);
    loop {
        let Some(smaller) = shrinker.first_failure(best.smaller(), best.size()) else { break };
        best = smaller;
    }
    best
}

struct Shrinker<F> {
    try_batch: F,
    max_batch: usize,
    /// The hashes of the inputs that passed. Inputs past the judge's limits are too large to keep.
    tried: FxHashSet<u64>,
}

impl<F> Shrinker<F> {
    /// Finds the first untried candidate that is under a size and fails, in batches that double.
    fn first_failure<P>(
        &mut self,
        mut candidates: impl Iterator<Item = P>,
        under: Size,
    ) -> Option<P>
    where
        P: Shrink + Hash,
        F: FnMut(&[P]) -> BatchResult,
    {
        let hash = |input: &P| FxBuildHasher.hash_one(input);
        let mut batch_size = 1;
        loop {
            let is_new = |input: &P| input.size() < under && self.tried.insert(hash(input));
            let mut batch: Vec<_> = candidates.by_ref().filter(is_new).take(batch_size).collect();
            if batch.is_empty() {
                return None;
            }
            match (self.try_batch)(&batch) {
                BatchResult::Stop => return None,
                BatchResult::AllPass => batch_size = self.max_batch.min(2 * batch_size),
                BatchResult::Fails(index) => {
                    for untried in &batch[index..] {
                        self.tried.remove(&hash(untried));
                    }
                    return Some(batch.swap_remove(index));
                }
            }
        }
    }
}

/// Lists ranges to cut out of `length` items: halves, quarters and so on, each from the end.
pub fn cuts(length: usize) -> impl Iterator<Item = Range<usize>> {
    let sizes = std::iter::successors(Some(length / 2), |size| Some(size / 2));
    sizes.take_while(|&size| size > 0).flat_map(move |size| {
        (0..length).step_by(size).rev().map(move |start| start..length.min(start + size))
    })
}

#[cfg(test)]
mod tests {
    use super::cuts;

    #[test]
    fn cuts_get_finer_and_never_take_everything() {
        assert!(cuts(4).eq([2..4, 0..2, 3..4, 2..3, 1..2, 0..1]));
        assert_eq!(cuts(1).count(), 0);
    }
}
