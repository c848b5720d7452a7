//! `shrink_choices`, through which `problems.generator` shrinks an input of a course's generator.

use pyo3::prelude::*;
use std::cell::RefCell;

use crate::problem::BatchResult;
use crate::problem::choices::{self, Choice, Recording};

/// An input, with the site and the value of each choice that made it.
type PyRecording = (String, Vec<(usize, u64)>);

fn read_recording((text, choices): PyRecording) -> Recording {
    let choices = choices.into_iter().map(|(site, value)| Choice { site, value }).collect();
    Recording { text, choices }
}

/// Find a small failing input, starting from one that fails and trying the `tiny` ones first.
///
/// `replay` runs the generator on some choices, and gives a recording or None. `try_inputs` says of
/// each of some inputs in turn whether it fails. If it stops before any does, the search ends.
#[pyfunction]
pub fn shrink_choices(
    start: PyRecording,
    tiny: Vec<PyRecording>,
    replay: &Bound<PyAny>,
    try_inputs: &Bound<PyAny>,
) -> PyResult<String> {
    // After an exception, such as that of Ctrl-C, neither function is called again.
    let raised = RefCell::new(None);
    let replay = |choices: &[Choice]| {
        let pairs: Vec<_> = choices.iter().map(|choice| (choice.site, choice.value)).collect();
        let recording =
            unless_raised(&raised, || replay.call1((pairs,))?.extract::<Option<PyRecording>>());
        recording.flatten().map(read_recording)
    };
    let tiny = tiny.into_iter().map(read_recording).collect();
    let smallest = choices::shrink(read_recording(start), tiny, &replay, |texts| {
        let failures =
            unless_raised(&raised, || try_inputs.call1((&texts,))?.extract::<Vec<bool>>());
        BatchResult::from_failures(&failures.unwrap_or_default(), texts.len())
    });
    raised.take().map_or(Ok(smallest), Err)
}

/// Makes a call unless an earlier one has raised, and keeps the exception if this one does.
fn unless_raised<T>(
    raised: &RefCell<Option<PyErr>>,
    call: impl FnOnce() -> PyResult<T>,
) -> Option<T> {
    if raised.borrow().is_some() {
        return None;
    }
    call().map_err(|error| raised.replace(Some(error))).ok()
}
