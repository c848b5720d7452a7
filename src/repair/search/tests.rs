//! Tests of the search with a runner that runs nothing. It knows the right program, and gets a case
//! right if the line with that number is.

use std::time::Instant;

use super::{Ending, Failure, Outcome, Output, Run, Runner, Stop, Verification};
use crate::problem::Remedy;
use crate::repair::testing::distant_deadline;
use crate::repair::{NoAdditions, find_fix};
use crate::syntax::Language;

const RIGHT: &str = "a = 20\nb = 30\nc = 40\nd = 50\ne = 60\nprint(a, b, c, d, e)\n";
const CASES: usize = 6;

#[derive(Default)]
struct LineRunner {
    texts_tried: Vec<String>,
}

fn line(text: &str, case: usize) -> String {
    text.lines().nth(case).unwrap_or_default().into()
}

fn run_on(text: &str, case: usize) -> Run {
    Run { case, answer: line(RIGHT, case), output: Some(line(text, case)) }
}

impl Runner for LineRunner {
    fn try_candidates(
        &mut self,
        texts: &[String],
        cases: &[usize],
        _: usize,
    ) -> Result<Vec<Vec<Output>>, Stop> {
        self.texts_tried.extend_from_slice(texts);
        let outputs = |text: &String| cases.iter().map(|&case| run_on(text, case).output).collect();
        Ok(texts.iter().map(outputs).collect())
    }

    fn verify(&mut self, text: &str) -> Result<Verification, Stop> {
        let failing = (0..CASES).find(|&case| line(text, case) != line(RIGHT, case));
        Ok(failing.map_or(Verification::Passes, |case| Verification::Fails(run_on(text, case))))
    }

    fn remaining_remedies(&mut self, _: &[usize], _: &[Output]) -> Option<Vec<Remedy>> {
        None
    }

    fn guess_remedies(&mut self, _: &[usize], _: &[Output]) -> Vec<Remedy> {
        Vec::new()
    }
}

fn search(text: &str, deadline: Instant) -> Outcome {
    search_with(&mut LineRunner::default(), text, deadline)
}

fn search_with(runner: &mut LineRunner, text: &str, deadline: Instant) -> Outcome {
    let runs = (0..CASES).map(|case| run_on(text, case)).collect();
    let failure = Failure { runs, crash_line: None, is_too_slow: false, remedies: None };
    find_fix(Language::Python, text, &NoAdditions, failure, runner, deadline)
}

#[test]
fn a_chain_goes_on_while_each_edit_makes_progress() {
    let outcome = search(&RIGHT.replace("0\n", "1\n"), distant_deadline());
    assert_eq!(
        (outcome.ending, outcome.text.as_str(), outcome.steps.len()),
        (Ending::Fixed, RIGHT, 5)
    );
}

#[test]
fn a_search_that_finds_nothing_ends_after_the_same_work_every_time() {
    let text = RIGHT.replace("40", "len('no edit writes this')");
    let [first, second] = [(); 2].map(|()| {
        let mut runner = LineRunner::default();
        let outcome = search_with(&mut runner, &text, distant_deadline());
        assert_eq!((outcome.ending, &outcome.text), (Ending::Unfixed, &text));
        runner.texts_tried
    });
    assert_eq!(first, second);
}

#[test]
fn a_search_that_the_clock_ends_says_so() {
    assert_eq!(search(&RIGHT.replace("40", "41"), Instant::now()).ending, Ending::TimedOut);
}
