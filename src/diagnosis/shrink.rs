//! Making a failing input as small as it will go.

use rustc_hash::{FxBuildHasher, FxHashSet};
use std::hash::BuildHasher;

use crate::problem::Problem;
use crate::random::Random;

/// Inputs are cheaper to run together, but those after the first that fails are wasted.
const MOST_AT_ONCE: usize = 16;

/// The smallest failing input found, starting from one that fails. `first_failing` gives the place
/// of the first of some inputs that fails, if one does, or `None` when there is no more time.
///
/// Cutting down alone gets stuck in a large input whose parts all matter, so `tries` tiny inputs
/// go first, from the smallest up.
pub fn shrink<P: Problem>(
    mut best: P,
    tries: usize,
    mut first_failing: impl FnMut(&[P]) -> Option<Option<usize>>,
) -> P {
    let random = &mut Random::new(0);
    let mut tiny: Vec<P> = (0..tries).map(|_| P::tiny(random)).collect();
    tiny.sort_by_cached_key(P::size);

    // Hashes, since inputs past the judge's limits can be too large to keep.
    let (mut passed, hash) = (FxHashSet::default(), |input: &P| FxBuildHasher.hash_one(input));
    let most = if best.is_heavy() { 1 } else { MOST_AT_ONCE };
    let mut first_among = |candidates: &mut dyn Iterator<Item = P>, than| {
        let mut count = 1;
        loop {
            let is_new = |input: &P| input.size() < than && passed.insert(hash(input));
            let mut batch: Vec<_> = (&mut *candidates).filter(is_new).take(count).collect();
            if batch.is_empty() {
                return None;
            }
            if let Some(place) = first_failing(&batch)? {
                batch[place..].iter().for_each(|untried| _ = passed.remove(&hash(untried)));
                return Some(batch.swap_remove(place));
            }
            count = most.min(2 * count);
        }
    };
    best = first_among(&mut tiny.into_iter(), best.size()).unwrap_or(best);
    loop {
        let Some(smaller) = first_among(&mut best.smaller(), best.size()) else { break };
        best = smaller;
    }
    best
}
