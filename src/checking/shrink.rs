//! Making a failing input as small as it will go.

use rustc_hash::FxHashSet;

use crate::problem::Problem;
use crate::random::Random;

/// The smallest failing input found, starting from one that fails. `fails` gives `None` when there
/// is no more time.
///
/// Cutting down alone gets stuck in a large input whose parts all matter, so `tries` tiny inputs
/// go first, from the smallest up.
pub fn shrink<P: Problem>(
    mut best: P,
    tries: usize,
    mut fails: impl FnMut(&P) -> Option<bool>,
) -> P {
    let random = &mut Random::new(0);
    let mut tiny: Vec<P> = (0..tries).map(|_| P::tiny(random)).collect();
    tiny.sort_by_cached_key(P::size);

    let mut tried = FxHashSet::default();
    let mut first_failing = |candidates: &mut dyn Iterator<Item = P>, than| {
        for candidate in candidates.filter(|candidate| candidate.size() < than) {
            // Hashes, since inputs past the judge's limits can be too large to keep.
            if tried
                .insert(std::hash::BuildHasher::hash_one(&rustc_hash::FxBuildHasher, &candidate))
                && fails(&candidate)?
            {
                return Some(candidate);
            }
        }
        None
    };
    best = first_failing(&mut tiny.into_iter(), best.size()).unwrap_or(best);
    loop {
        let Some(smaller) = first_failing(&mut best.smaller(), best.size()) else { break };
        best = smaller;
    }
    best
}
