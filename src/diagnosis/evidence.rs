//! What a program did, in the form in which rules are tested against it.

use rustc_hash::FxHashSet;

use super::budget::WorkBudget;
use super::output_filter::OutputFilter;
use super::overrun::Overrun;
use super::rules::{Behaviour, BoundsStyle, Diagnosable, ModelRules, TEXT, Word};
use super::runs::Run;

/// With fewer answers than this, a program has shown nothing of its rules.
const MIN_ANSWERS: usize = 4;
/// Outputs are varied if there are this many different ones for every hundred different answers.
const MIN_VARIETY_PERCENT: usize = 60;
/// Facts are sorted by their cost. That of a passing run is multiplied by this, since it refutes
/// far fewer rules than a failing one does.
const PASS_COST_FACTOR: usize = 6;
/// Rules are too vague if more runs than this have no prediction, for each run that has one.
const UNPREDICTED_PER_PREDICTED: usize = 2;
/// A test's *allowance* is how many further runs may have no prediction. The quick test uses the
/// unknown bounds style, and the full test uses each bounds style in turn.
const QUICK_ALLOWANCE: usize = 2;
const FULL_ALLOWANCE: usize = 8;

/// What a program did on one input, debug prints aside.
#[derive(Clone)]
pub struct Fact<'a, P> {
    pub input: &'a P,
    pub seen: Behaviour,
    pub overrun: Overrun,
}

/// The facts of every run that can be read. Those that refute the most for their cost come first.
pub struct Evidence<'a, P> {
    pub facts: Vec<Fact<'a, P>>,
}

/// How closely a prediction must match what was seen.
#[derive(Clone, Copy)]
pub enum Match {
    Exact,
    /// Only the shape of the output must be the same.
    Shape,
}

impl Match {
    pub fn holds<R: ModelRules>(self, predicted: &Behaviour, seen: &Behaviour) -> bool {
        match (self, predicted, seen) {
            (Self::Shape, Behaviour::Prints(one), Behaviour::Prints(other)) => {
                R::have_same_shape(one, other)
            }
            _ => predicted == seen,
        }
    }
}

/// How well some rules agree with the evidence.
#[derive(PartialEq)]
enum Fit {
    Refuted,
    /// No fact refutes them, but too many have no prediction.
    TooVague,
    Fits {
        left_bounds: bool,
    },
}

impl<'a, P: Diagnosable> Evidence<'a, P> {
    pub fn new(runs: &'a [Run<P>], filter: &OutputFilter) -> Self {
        let mut readings: Vec<_> =
            runs.iter().filter_map(|run| Some((run, filter.read(run)?))).collect();
        readings.sort_by_cached_key(|(run, seen)| {
            if run.answer == *seen { PASS_COST_FACTOR * run.work } else { run.work }
        });
        let fact =
            |(run, seen): (&'a Run<P>, _)| Fact { input: &run.input, seen, overrun: run.overrun };
        Self { facts: readings.into_iter().map(fact).collect() }
    }

    /// Whether the program got far enough, often enough, to show anything of its rules.
    pub fn shows_rules(&self) -> bool {
        let answers = self.outputs().filter(|(_, words)| !words.contains(&TEXT));
        answers.count() >= MIN_ANSWERS
    }

    /// Whether the program tells inputs apart nearly as well as a right one does.
    ///
    /// If it does not, some mistake has wiped out most of its work. Further mistakes could then be
    /// chosen to fit what little is left, without being in its source.
    pub fn has_varied_outputs(&self) -> bool {
        let right = P::Rules::default();
        let (mut outputs, mut answers) = (FxHashSet::default(), FxHashSet::default());
        for (input, words) in self.outputs() {
            outputs.insert(words);
            answers.insert(right.predict(BoundsStyle::ANY, input).behaviour);
        }
        100 * outputs.len() >= MIN_VARIETY_PERCENT * answers.len()
    }

    /// Lists each input on which the program did not crash, with what it printed.
    pub fn outputs(&self) -> impl Iterator<Item = (&'a P, &[Word])> {
        self.facts.iter().filter_map(|fact| match &fact.seen {
            Behaviour::Prints(words) => Some((fact.input, words.as_slice())),
            Behaviour::Crashes => None,
        })
    }

    /// Whether no fact refutes the rules, however few of the facts they predict.
    pub fn allows(&self, rules: &P::Rules, bounds_style: BoundsStyle) -> bool {
        let budget = &mut WorkBudget::unlimited();
        self.test(rules, bounds_style, Match::Exact, usize::MAX, budget) != Fit::Refuted
    }

    /// Lists the bounds styles with which the rules match every fact, and predict enough of them.
    pub fn fitting_bounds_styles(
        &self,
        rules: &P::Rules,
        matching: Match,
        budget: &mut WorkBudget,
    ) -> impl Iterator<Item = BoundsStyle> {
        // What refutes the rules within the bounds does so for every bounds style, and rules that
        // never leave the bounds fit with any. So one test usually settles all of them.
        let quick_fit = self.test(rules, BoundsStyle::Unknown, matching, QUICK_ALLOWANCE, budget);
        rules.bounds_styles().filter(move |&bounds_style| match quick_fit {
            Fit::Refuted => false,
            Fit::Fits { left_bounds: false } => bounds_style == BoundsStyle::ANY,
            Fit::Fits { left_bounds: true } | Fit::TooVague => {
                let fit = self.test(rules, bounds_style, matching, FULL_ALLOWANCE, budget);
                matches!(fit, Fit::Fits { .. })
            }
        })
    }

    /// Compares the rules' predictions with the facts, until one refutes them or too many are
    /// missing.
    fn test(
        &self,
        rules: &P::Rules,
        bounds_style: BoundsStyle,
        matching: Match,
        allowance: usize,
        budget: &mut WorkBudget,
    ) -> Fit {
        let (mut predicted, mut unpredicted, mut left_bounds) = (0, 0, false);
        for Fact { input, seen, overrun } in &self.facts {
            let prediction = rules.predict(bounds_style, input);
            budget.spend(prediction.work);
            left_bounds |= prediction.left_bounds;
            match prediction.behaviour {
                None => unpredicted += 1,
                Some(_) if prediction.overrun.contradicts(*overrun) => return Fit::Refuted,
                Some(behaviour) if matching.holds::<P::Rules>(&behaviour, seen) => predicted += 1,
                Some(_) => return Fit::Refuted,
            }
            if unpredicted > allowance.saturating_add(UNPREDICTED_PER_PREDICTED * predicted) {
                return Fit::TooVague;
            }
        }
        Fit::Fits { left_bounds }
    }
}
