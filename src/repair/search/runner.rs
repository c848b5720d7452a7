//! What the search is told, and what it needs of whatever runs programs for it.

use crate::problem::Remedy;

/// What a run printed, or `None` if it crashed or broke a limit.
pub type Output = Option<String>;

/// A program's run on one case.
pub struct Run {
    /// The number by which the runner knows the case.
    pub case: usize,
    pub answer: String,
    pub output: Output,
}

/// How the program fails as it is.
pub struct Failure {
    /// Its run on each case, from the smallest up.
    pub runs: Vec<Run>,
    pub crash_line: Option<usize>,
    /// Whether it breaks the time limit, so that its candidates probably will too.
    pub is_too_slow: bool,
    /// The remedy of each diagnosed mistake, if there is a diagnosis.
    pub remedies: Option<Vec<Remedy>>,
}

/// Why a search ends without a fix.
#[derive(Clone, Copy, PartialEq)]
pub enum Stop {
    /// It has tried all that its work allows, or every edit.
    Exhausted,
    /// The wall-clock deadline has passed.
    OutOfTime,
    /// The runner has raised an exception, or the chosen fix has failed a hidden case.
    Aborted,
}

pub enum Verification {
    Passes,
    Fails(Run),
}

/// Runs edited texts of a program on cases that it knows by number.
pub trait Runner {
    /// Returns each text's outputs, until `max_failures` were wrong or one broke a limit. A text that
    /// does not compile has none. The list ends with the first text that gets every case right.
    fn try_candidates(
        &mut self,
        texts: &[String],
        cases: &[usize],
        max_failures: usize,
    ) -> Result<Vec<Vec<Output>>, Stop>;

    /// Runs a text on every case, as strictly as the learner's own program.
    fn verify(&mut self, text: &str) -> Result<Verification, Stop>;

    /// The remedies of those diagnosed mistakes that explain these outputs, if any do.
    fn remaining_remedies(&mut self, cases: &[usize], outputs: &[Output]) -> Option<Vec<Remedy>>;

    /// The remedies of any known mistakes that would give these outputs, though nothing confirms them.
    fn guess_remedies(&mut self, cases: &[usize], outputs: &[Output]) -> Vec<Remedy>;
}
