//! Trying every single slip on the cheapest runs, to learn what the search should try first.

use super::interview::right;
use super::model::{Evidence, is_like, patched};
use crate::problem::{Behaviour, Effort, Problem, Rarity, Slip, Stage, USUAL, Variation};

/// A sample has the cheapest runs, and then a few more failures.
const RUNS: usize = 32;
const FAILURES: usize = 4;
/// So many of the slips that explain the most runs are taken for usual ones.
const PROMISING: usize = 6;

/// A slip, and how rare the search takes it to be.
pub type Candidate<R> = (Rarity, &'static Slip<R>);

/// A sample of the runs, with those first that refute the most for their cost, and the slips, the
/// likeliest first.
pub fn survey<'a, P: Problem>(
    whole: &Evidence<'a, P>,
    effort: &mut Effort,
) -> (Evidence<'a, P>, Vec<Candidate<P::Rules>>) {
    let count = whole.0.len().min(RUNS);
    let (runs, rest) = whole.0.split_at(count);
    let (mut refuted, mut work) = (vec![1; count], vec![0; count]);
    let mut score = |rules: P::Rules| {
        let mut score = 0;
        for (run, (input, seen)) in runs.iter().enumerate() {
            let prediction = rules.predict(P::Rules::MEMORIES - 1, input);
            effort.spend(prediction.work);
            work[run] += prediction.work;
            match prediction.behaviour {
                None => score += usize::from(*seen == Behaviour::Crashes),
                Some(it) if is_like(&it, seen, P::Rules::share_an_outline) => score += 1,
                Some(_) => refuted[run] += 1,
            }
        }
        score
    };
    let unpatched = score(P::Rules::default());
    let scored = |slip: &'static Slip<P::Rules>| {
        (if slip.stage == Stage::Outline { score(patched([slip])) } else { 0 }, slip)
    };
    let mut slips: Vec<_> = P::Rules::catalogue().iter().map(scored).collect();
    slips.sort_by_key(|&(score, slip)| (RUNS - score, slip.rarity));

    let mut order: Vec<_> = (0..count).collect();
    order.sort_by_key(|&run| work[run] * 1000 / (refuted[run] * refuted[run]));
    let failures = rest.iter().filter(|(input, seen)| *seen != right(*input)).take(FAILURES);
    let sample = order.into_iter().map(|run| &runs[run]).chain(failures).cloned().collect();

    let candidate = |(place, (score, slip)): (usize, (usize, &'static Slip<P::Rules>))| {
        (if place < PROMISING && score > unpatched { USUAL } else { slip.rarity }, slip)
    };
    let mut candidates: Vec<_> = slips.into_iter().enumerate().map(candidate).collect();
    candidates.sort_by_key(|&(rarity, _)| rarity);
    (Evidence(sample), candidates)
}
