//! Guesses at a program's mistakes from the runs that there are, to guide the search for a fix.
//!
//! No further run confirms a guess, so it is never shown to anyone.

use super::budget::WorkBudget;
use super::evidence::Evidence;
use super::output_filter::OutputFilter;
use super::rules::Diagnosable;
use super::runs::{RawRun, Run};
use super::search::find_models;
use crate::problem::Remedy;

/// The work that a guess may do, which is about a fiftieth of a second's worth. A search makes dozens.
const GUESS_WORK: usize = 10_000_000;

/// Returns the remedies of the fewest mistakes that reproduce some runs, or none if no model does.
pub fn guess_remedies<P: Diagnosable>(raw_runs: Vec<RawRun<P>>) -> Vec<Remedy> {
    let runs = Run::all(raw_runs);
    let evidence = Evidence::new(&runs, &OutputFilter::NONE);
    // Some model fits any program that prints nearly the same for every input.
    if !evidence.has_varied_outputs() {
        return Vec::new();
    }
    let models = find_models(&evidence, WorkBudget::new(GUESS_WORK));
    let mistakes = models.iter().take(1).flat_map(|model| &model.mistakes);
    mistakes.map(|mistake| mistake.remedy).collect()
}
