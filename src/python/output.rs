//! Comparing output with an answer.

use pyo3::prelude::*;

use crate::diagnosis;

/// The place of the first word at which an output differs from an answer.
#[pyfunction]
pub fn first_difference(answer: &str, output: &str) -> Option<usize> {
    diagnosis::first_difference(answer, output)
}

/// Whether the whole answer is in an output, in order.
#[pyfunction]
pub fn surrounds(answer: &str, output: &str) -> bool {
    diagnosis::surrounds(answer, output)
}

/// The first words of a text, as the judge splits it.
#[pyfunction]
pub fn first_words(text: &str, most: usize) -> Vec<&str> {
    diagnosis::words(text).take(most).collect()
}
