//! The runs of one program, and the means to run it on more inputs.
//!
//! Python hands over [`RawRun`]s. Each becomes a [`Run`], which also knows the right answer, and a
//! [`RunLog`] keeps them all.

use rustc_hash::FxHashSet;

use super::overrun::Overrun;
use super::rules::{Behaviour, BoundsStyle, Diagnosable, ModelRules};
use crate::problem::{Limits, suite};
use crate::random::Random;

/// The seed of the inputs that test a model. No suite that a user is likely to ask for has it.
const POOL_SEED: u64 = u64::MAX / 3;
/// How many probes there are to choose from. With fewer, rare mistakes often show on none.
const PROBE_COUNT: usize = 300;
/// How many inputs of any size there are to choose from. They show what only large inputs do.
const LARGE_COUNT: usize = 40;

/// A program that has had this share of a suite's cases has shown enough, though it was stopped.
const MIN_SUITE_PERCENT: usize = 66;

/// An input, and what a program did with it.
#[derive(Clone)]
pub struct RawRun<P> {
    pub input: P,
    /// What it printed, unless it crashed.
    pub output: Option<String>,
    /// What is known of its crash.
    pub overrun: Overrun,
}

impl<P> RawRun<P> {
    /// Makes a run whose [`Overrun`] is unknown.
    pub fn new(input: P, output: Option<String>) -> Self {
        Self { input, output, overrun: Overrun::default() }
    }
}

/// A run on an input within the judge's limits, which is where mistakes are modelled.
pub struct Run<P> {
    pub input: P,
    /// What the program printed, unless it crashed.
    pub output: Option<String>,
    pub overrun: Overrun,
    /// What a right program does.
    pub answer: Behaviour,
    /// What a prediction for this input costs.
    pub work: usize,
}

impl<P: Diagnosable> Run<P> {
    /// Adds the right answer to a run, unless its input is past the judge's limits.
    pub fn new(RawRun { input, output, overrun }: RawRun<P>) -> Option<Self> {
        if input.limits() != Limits::Judge {
            return None;
        }
        let right = P::Rules::default().predict(BoundsStyle::ANY, &input);
        Some(Self { input, output, overrun, answer: right.behaviour?, work: right.work })
    }

    /// Converts every run that is within the judge's limits.
    pub fn all(raw_runs: Vec<RawRun<P>>) -> Vec<Self> {
        raw_runs.into_iter().filter_map(Self::new).collect()
    }
}

/// Whether a right program does this on an input within the judge's limits.
pub fn is_right<P: Diagnosable>(input: &P, behaviour: &Behaviour) -> bool {
    P::Rules::default().predict(BoundsStyle::ANY, input).behaviour.as_ref() == Some(behaviour)
}

/// The inputs from which further runs are chosen. They are the same every time.
pub struct InputPool<P> {
    /// Inputs that are quick to run, yet large enough to show most faults.
    pub probes: Vec<P>,
    /// Inputs of any size within the judge's limits.
    pub large: Vec<P>,
}

impl<P: Diagnosable> InputPool<P> {
    pub fn new() -> Self {
        let random = &mut Random::new(POOL_SEED);
        let probes = (0..PROBE_COUNT).map(|_| P::probe(random)).collect();
        let large = (0..LARGE_COUNT).filter_map(|_| P::of_any_size(random).ok()).collect();
        Self { probes, large }
    }

    /// Returns the part of the pool that the program has not been given.
    pub fn untried(&self, log: &RunLog<P>) -> Self {
        let untried = |inputs: &[P]| -> Vec<P> {
            inputs.iter().filter(|input| log.is_untried(input)).cloned().collect()
        };
        Self { probes: untried(&self.probes), large: untried(&self.large) }
    }

    /// Lists the inputs, the probes first.
    pub fn iter(&self) -> impl Iterator<Item = &P> {
        self.probes.iter().chain(&self.large)
    }
}

/// Runs the program on some inputs. It may leave some out, as when its budget of runs is spent.
pub type Runner<'a, P> = &'a mut dyn FnMut(Vec<P>) -> Vec<RawRun<P>>;

/// All that is known of a program, with a way to learn more.
pub struct RunLog<'a, P> {
    pub runs: Vec<Run<P>>,
    tried: FxHashSet<P>,
    runner: Runner<'a, P>,
}

impl<'a, P: Diagnosable> RunLog<'a, P> {
    pub fn new(raw_runs: Vec<RawRun<P>>, runner: Runner<'a, P>) -> Self {
        let mut runs = Run::<P>::all(raw_runs);
        let mut tried = FxHashSet::default();
        // An input that was run twice is no more evidence, and is counted once.
        runs.retain(|run| tried.insert(run.input.clone()));
        Self { runs, tried, runner }
    }

    pub fn is_untried(&self, input: &P) -> bool {
        !self.tried.contains(input)
    }

    /// Runs those of the inputs that are untried, the smallest first. Returns how many were run.
    pub fn run(&mut self, mut inputs: Vec<P>) -> usize {
        inputs.retain(|input| self.tried.insert(input.clone()));
        if inputs.is_empty() {
            return 0;
        }
        inputs.sort_by_cached_key(P::size);
        let runs = Run::all((self.runner)(inputs));
        let count = runs.len();
        self.runs.extend(runs);
        count
    }

    /// Runs the default suite, if the program has had far fewer cases than that has.
    pub fn run_suite_if_few_runs(&mut self) {
        let Ok(suite) = suite::<P>(0) else { return };
        if 100 * self.runs.len() < MIN_SUITE_PERCENT * suite.len() {
            self.run(suite.into_iter().map(|(_, input)| input).collect());
        }
    }
}
