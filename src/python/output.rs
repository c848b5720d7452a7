//! Compares output with an answer as the judge does, for the code that gives verdicts.

use pyo3::prelude::*;

use crate::problem;

/// Find the index of the first word at which an output differs from an answer.
#[pyfunction]
pub fn first_difference(answer: &str, output: &str) -> Option<usize> {
    problem::first_difference(answer, output)
}

/// Whether all the answer's words are in an output, in order, with any others between them.
#[pyfunction]
pub fn contains_answer(answer: &str, output: &str) -> bool {
    problem::contains_answer(answer, output)
}

/// Take up to `most` words from the start of a text, as the judge splits it.
#[pyfunction]
pub fn first_words(text: &str, most: usize) -> Vec<&str> {
    problem::words(text).take(most).collect()
}
