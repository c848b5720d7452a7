//! What can be said of a program that no model fits.
//!
//! An observation only counts runs that were made, such as "all 40 inputs with K up to 100 pass".
//! It says nothing of other inputs, so no further run can refute it.

use rustc_hash::FxHashSet;

use super::output_filter::OutputFilter;
use super::rules::Diagnosable;
use super::runs::{InputPool, Run, RunLog};
use crate::translation::{Phrase, phrase};

/// With fewer passes than this, an observation is more likely an accident than a clue.
const MIN_PASSES: usize = 6;
/// A program that prints no answer at all may have a 0 or a 1 among its debug prints, so it must be
/// right on this many different answers before any of its output is taken for one.
const MIN_DIFFERENT_ANSWERS: usize = 3;
/// A threshold is tested on this many inputs just below it. A failure among them lowers it, so
/// that is done up to `MAX_ROUNDS` times.
const TESTS_PER_ROUND: usize = 8;
const MAX_ROUNDS: usize = 3;

/// How large an input is in one respect, such as its number of commands.
pub struct Measure {
    /// States a threshold of this measure, given the arguments `passed`, `most` and `least`.
    pub observation: Phrase,
    pub amount: i64,
    /// A threshold at or below this amount is not reported, since almost any wrong program passes
    /// inputs that small.
    pub max_trivial: i64,
}

impl Measure {
    pub fn new(observation: Phrase, amount: impl Into<i64>, max_trivial: i64) -> Self {
        Self { observation, amount: amount.into(), max_trivial }
    }
}

/// An amount of one measure, below which every run has passed.
struct Threshold {
    /// The measure's place in `Diagnosable::measures`.
    index: usize,
    /// The least amount that a failed run has.
    least_failing: Measure,
    /// The amounts of the runs that have less than that, all of which passed.
    passing: Vec<i64>,
}

/// States the most telling fact about the runs, if there is one.
pub fn observe<P: Diagnosable>(log: &mut RunLog<P>) -> Option<Phrase> {
    let filter = OutputFilter::likely(&log.runs).remove(0);
    if filter != OutputFilter::NONE {
        return observe_with_debug_prints(&filter, &log.runs);
    }
    let pool = InputPool::<P>::new();
    for _ in 0..MAX_ROUNDS {
        let Threshold { index, least_failing, .. } = best_threshold(&log.runs)?;
        let amount = |input: &P| input.measures()[index].amount;
        let is_test = |input: &&P| amount(input) < least_failing.amount && log.is_untried(input);
        let mut tests: Vec<_> = pool.iter().filter(is_test).cloned().collect();
        tests.sort_by_cached_key(|input| -amount(input));
        tests.truncate(TESTS_PER_ROUND);
        let first_new = log.runs.len();
        log.run(tests);
        if log.runs[first_new..].iter().all(passes) {
            return best_threshold(&log.runs).filter(|it| it.index == index)?.into_observation();
        }
    }
    None
}

/// Says that a program has debug prints, where they are not all that is wrong with it.
fn observe_with_debug_prints<P: Diagnosable>(
    filter: &OutputFilter,
    runs: &[Run<P>],
) -> Option<Phrase> {
    let readable = runs.iter().filter_map(|run| Some((filter.read(run)?, &run.answer)));
    let (right, wrong): (Vec<_>, Vec<_>) =
        readable.partition(|(reading, answer)| reading == *answer);
    let answers: FxHashSet<_> = right.iter().map(|&(_, answer)| answer).collect();
    (right.len() >= MIN_PASSES && answers.len() >= MIN_DIFFERENT_ANSWERS && !wrong.is_empty())
        .then(|| phrase!("seen-extra-output"))
}

fn passes<P: Diagnosable>(run: &Run<P>) -> bool {
    OutputFilter::NONE.read(run).as_ref() == Some(&run.answer)
}

/// Finds the threshold that has the most passes below it.
fn best_threshold<P: Diagnosable>(runs: &[Run<P>]) -> Option<Threshold> {
    let measures_of = |run: &Run<P>| run.input.measures();
    let lesser = |one: Vec<Measure>, other: Vec<Measure>| {
        let pairs = one.into_iter().zip(other);
        pairs.map(|(one, other)| std::cmp::min_by_key(one, other, |it| it.amount)).collect()
    };
    let least = runs.iter().filter(|run| !passes(run)).map(measures_of).reduce(lesser)?;
    let all: Vec<_> = runs.iter().map(measures_of).collect();
    let threshold = |(index, least_failing): (usize, Measure)| {
        let amounts = all.iter().map(|measures| measures[index].amount);
        let passing = amounts.filter(|&amount| amount < least_failing.amount).collect();
        Threshold { index, least_failing, passing }
    };
    let nontrivial =
        least.into_iter().enumerate().filter(|(_, least)| least.amount > least.max_trivial);
    nontrivial.map(threshold).max_by_key(|threshold| threshold.passing.len())
}

impl Threshold {
    /// Puts the threshold into words, if enough runs passed below it.
    fn into_observation(self) -> Option<Phrase> {
        let Measure { mut observation, amount: least, .. } = self.least_failing;
        let passed = self.passing.len();
        let most = *self.passing.iter().max()?;
        observation.arguments.extend([
            ("passed".into(), passed.into()),
            ("most".into(), most.into()),
            ("least".into(), least.into()),
        ]);
        (passed >= MIN_PASSES).then_some(observation)
    }
}
