//! Naming a mistake, but only one that explains everything that a solution did.

use super::{first_difference, shrink};
use crate::error::NEVER;
use crate::problem::{Limits, Mistake, Prediction, Problem};

/// What a solution did on an input.
pub enum Behaviour<'a> {
    Printed(&'a str),
    Crashed,
    /// It broke a limit, which no mistake predicts.
    Stopped,
}

/// The forms of one mistake that fit.
pub struct Diagnosis<P>(Vec<Mistake<P>>);

impl<P: Problem> Diagnosis<P> {
    /// `None` if no mistake fits, or if two with different names do.
    pub fn of(runs: &[(&P, Behaviour)]) -> Option<Self> {
        let mut fitting = P::mistakes();
        fitting.retain(|mistake| explains(mistake, runs));
        let name = &fitting.first()?.name;
        fitting.iter().all(|mistake| mistake.name == *name).then_some(Self(fitting))
    }

    pub fn mistake(&self) -> &Mistake<P> {
        &self.0[0]
    }

    /// The smallest input on which the mistake `crashes`, or else prints a wrong answer. It takes
    /// no run of the solution, so it can afford a wide search, from several of the `known` inputs.
    pub fn smallest_failure(&self, mut known: Vec<&P>, crashes: bool) -> Option<P> {
        let fails = |input: &P| {
            self.0.iter().any(|mistake| match predict(mistake, input) {
                Prediction::Prints(output) => !crashes && is_wrong(input, &output),
                Prediction::Crashes => crashes,
                Prediction::Undefined => false,
            })
        };
        known.sort_by_key(|input| input.size());
        let starts = known.into_iter().filter(|input| fails(input)).take(10);
        let shrunk = |start: P, tries| shrink(start, tries, |input| Some(fails(input)));
        let best = starts.map(|start| shrunk(start.clone(), 0)).min_by_key(P::size)?;
        // What needs many numbers to show is rare among tiny inputs.
        let tries = if best.size().0 > 15 { 50_000 } else { 3000 };
        Some(shrunk(best, tries))
    }
}

/// Mistakes are modelled within the judge's limits only.
fn predict<P: Problem>(mistake: &Mistake<P>, input: &P) -> Prediction {
    if input.limits() == Limits::Judge {
        mistake.flaw.predict(input)
    } else {
        Prediction::Undefined
    }
}

fn is_wrong(input: &impl Problem, output: &str) -> bool {
    input.answer(NEVER).is_ok_and(|answer| answer != output)
}

fn explains<P: Problem>(mistake: &Mistake<P>, runs: &[(&P, Behaviour)]) -> bool {
    let mut explains_a_failure = false;
    for (input, behaviour) in runs {
        explains_a_failure |= match (predict(mistake, input), behaviour) {
            (Prediction::Undefined, _) => false,
            (Prediction::Crashes, Behaviour::Crashed) => true,
            (Prediction::Prints(predicted), Behaviour::Printed(output))
                if first_difference(&predicted, output).is_none() =>
            {
                is_wrong(*input, &predicted)
            }
            _ => return false,
        };
    }
    explains_a_failure
}
