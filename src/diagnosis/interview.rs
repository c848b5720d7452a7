//! The runs of one program, and the means to ask for more.

use rustc_hash::{FxHashMap, FxHashSet};

use super::noise::{Run, Sieve};
use crate::error::NEVER_INTERRUPT;
use crate::problem::{Behaviour, Limits, Prediction, Problem, Variation};
use crate::random::Random;

/// An input, and what the program printed unless it crashed.
pub type Reply<P> = (P, Option<String>);

/// Runs the program on some inputs, or on as many as there is time for.
pub type Ask<'a, P> = &'a mut dyn FnMut(Vec<P>) -> Vec<Reply<P>>;

const ON_THE_GRID: &str = "the right rules keep to the grid";

/// No suite that a user is likely to ask for has this seed.
const SEED: u64 = u64::MAX / 3;

pub struct Interview<'a, P> {
    pub runs: Vec<Run<P>>,
    asked: FxHashSet<P>,
    ask: Ask<'a, P>,
}

/// What the statement's rules do on an input within the judge's limits.
pub fn right<P: Problem>(input: &P) -> Behaviour {
    P::Rules::default().predict(0, input).behaviour.expect(ON_THE_GRID)
}

/// Mistakes are modelled within the judge's limits only.
pub fn runs_of<P: Problem>(replies: Vec<Reply<P>>) -> Vec<Run<P>> {
    let legal = replies.into_iter().filter(|(input, _)| input.limits() == Limits::Judge);
    let run = |(input, output)| {
        let Prediction { behaviour, work, .. } = P::Rules::default().predict(0, &input);
        Run { answer: behaviour.expect(ON_THE_GRID), work, input, output }
    };
    legal.map(run).collect()
}

/// An input that got two different answers, noise aside.
pub fn unsteady<P: Problem>(replies: Vec<Reply<P>>) -> Option<P> {
    let runs = runs_of(replies);
    let (sieve, mut earlier) = (Sieve::likely(&runs).remove(0), FxHashMap::default());
    let mut read = runs.iter().filter_map(|run| Some((&run.input, sieve.read(run)?)));
    let changed = read.find(|(input, seen)| earlier.entry(*input).or_insert(seen.clone()) != seen);
    changed.map(|(input, _)| input.clone())
}

/// Inputs to choose questions from: many probes, then some of any size.
pub fn pool<P: Problem>() -> (Vec<P>, Vec<P>) {
    let random = &mut Random::new(SEED);
    let probes = (0..300).map(|_| P::probe(random)).collect();
    let any = |_| P::random(random, &vec![None; P::SIZES.len()], NEVER_INTERRUPT).ok();
    (probes, (0..40).filter_map(any).collect())
}

impl<'a, P: Problem> Interview<'a, P> {
    pub fn new(replies: Vec<Reply<P>>, ask: Ask<'a, P>) -> Self {
        let runs = runs_of(replies);
        Self { asked: runs.iter().map(|run| run.input.clone()).collect(), runs, ask }
    }

    pub fn is_fresh(&self, input: &P) -> bool {
        !self.asked.contains(input)
    }

    /// Asks those of the questions that are fresh, the smallest first. Returns how many got a reply.
    pub fn ask(&mut self, mut questions: Vec<P>) -> usize {
        questions.retain(|input| self.asked.insert(input.clone()));
        questions.sort_by_cached_key(P::size);
        let runs = if questions.is_empty() { Vec::new() } else { runs_of((self.ask)(questions)) };
        let count = runs.len();
        self.runs.extend(runs);
        count
    }

    /// Makes up for a suite that was short, or was stopped early.
    pub fn catch_up(&mut self) {
        let Ok(suite) = super::suite::<P>(0) else { return };
        if 3 * self.runs.len() < 2 * suite.len() {
            self.ask(suite.into_iter().map(|(_, input)| input).collect());
        }
    }
}
