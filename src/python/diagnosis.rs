//! What the inquiry after a failure asks of the core.

use pyo3::prelude::*;
use std::time::{Duration, Instant};

use super::case::PyCase;
use super::input::{Kind, PythonProblem, for_input, for_kind};
use crate::diagnosis::{self, Interview, Reply};
use crate::draw::Contrasted;
use crate::problem::{Describe, Problem, Variation};
use crate::translation::Phrase;

#[pymodule(submodule, name = "diagnosis")]
pub mod exports {
    #[pymodule_export]
    use super::{catalogue, contrast, diagnose, labels, observe, shrink, unpredicted, unsteady};
}

/// A case, and what a solution printed unless it crashed.
type Run<'py> = (Bound<'py, PyCase>, Option<String>);

/// A mistake's name, explanation, area and patch.
type Part = (String, Phrase, &'static str, String);

fn replies<P: PythonProblem>(runs: Vec<Run>) -> Vec<Reply<P>> {
    let reply = |(case, output): Run| Some((P::within(&case.get().input)?.clone(), output));
    runs.into_iter().filter_map(reply).collect()
}

fn case_of(py: Python, input: impl PythonProblem) -> PyResult<PyCase> {
    PyCase::of(py, "counterexample".into(), input)
}

/// Calls back into Python with some cases, until that raises.
struct Caller(PyResult<Py<PyAny>>);

impl Caller {
    fn call<P: PythonProblem, T>(
        &mut self,
        inputs: Vec<P>,
        read: impl FnOnce(Bound<PyAny>) -> PyResult<T>,
    ) -> Option<T> {
        let function = self.0.as_ref().ok()?;
        let result = Python::attach(|py| {
            let cases: PyResult<Vec<_>> = inputs.into_iter().map(|it| case_of(py, it)).collect();
            read(function.bind(py).call1((cases?,))?)
        });
        result.map_err(|error| self.0 = Err(error)).ok()
    }
}

/// Does some work that may `ask` for more runs, while other threads go on.
fn interviewed<P: PythonProblem, T: Send>(
    runs: Vec<Run>,
    ask: &Bound<PyAny>,
    work: impl FnOnce(&mut Interview<P>) -> T + Send,
) -> PyResult<T> {
    let (known, mut caller) = (replies::<P>(runs), Caller(Ok(ask.clone().unbind())));
    let result = ask.py().detach(|| {
        let mut ask =
            |inputs| caller.call(inputs, |runs| Ok(replies(runs.extract()?))).unwrap_or_default();
        work(&mut Interview::new(known, &mut ask))
    });
    caller.0.map(|_| result)
}

/// The mistakes that account for every run, and a small case on which they crash or else are wrong.
/// The search for them takes at most `seconds`.
#[pyfunction]
pub fn diagnose(
    problem: &Bound<PyAny>,
    runs: Vec<Run>,
    ask: &Bound<PyAny>,
    crashes: bool,
    seconds: f64,
) -> PyResult<(Vec<Part>, Option<PyCase>)> {
    let deadline = Instant::now() + Duration::try_from_secs_f64(seconds).unwrap_or_default();
    for_kind!(Kind::of(problem)?, P => {
        let found = interviewed::<P, _>(runs, ask, |it| diagnosis::diagnose(it, crashes, deadline))?;
        let Some(found) = found else { return Ok((Vec::new(), None)) };
        let parts = found.parts.into_iter().map(|it| (it.name, it.explanation, it.area, it.patch));
        Ok((parts.collect(), found.failure.map(|it| case_of(ask.py(), it)).transpose()?))
    })
}

/// What every input that fails has.
#[pyfunction]
pub fn observe(
    problem: &Bound<PyAny>,
    runs: Vec<Run>,
    ask: &Bound<PyAny>,
) -> PyResult<Vec<Phrase>> {
    for_kind!(Kind::of(problem)?, P => interviewed::<P, _>(runs, ask, diagnosis::observe))
}

/// A case that got two different answers, debug output aside.
#[pyfunction]
pub fn unsteady(problem: &Bound<PyAny>, runs: Vec<Run>) -> PyResult<Option<PyCase>> {
    for_kind!(Kind::of(problem)?, P => {
        diagnosis::unsteady::<P>(replies(runs)).map(|it| case_of(problem.py(), it)).transpose()
    })
}

/// None if a run contradicts the rules with these patches, or else how many they do not predict.
#[pyfunction]
pub fn unpredicted(
    problem: &Bound<PyAny>,
    patches: &str,
    runs: Vec<Run>,
) -> PyResult<Option<usize>> {
    for_kind!(Kind::of(problem)?, P => {
        Ok(diagnosis::unpredicted::<P>(patches, replies(runs)))
    })
}

/// The right run beside the one with these patches, as a title, text and HTML. None if they do not
/// reproduce the run.
#[pyfunction]
pub fn contrast(patches: &str, run: Run) -> Option<(Phrase, String, String)> {
    let (case, output) = run;
    let contrast = for_input!(&case.get().input, input => {
        let (rules, memory) = diagnosis::reproducing(patches, (input.clone(), output))?;
        input.contrast(&rules, memory)?
    });
    Some((contrast.title, contrast.plain, contrast.figure.to_html()))
}

/// What the numbers of a case mean, by line from 0.
#[pyfunction]
pub fn labels(case: &PyCase) -> Vec<(usize, Phrase)> {
    for_input!(&case.input, input => input.labels())
}

/// The smallest failing case found. `first_failing` takes some cases, and returns the place of the
/// first that fails, -1 if none does, or None to end the search.
#[pyfunction]
pub fn shrink(case: &PyCase, first_failing: &Bound<PyAny>) -> PyResult<PyCase> {
    fn of<P: PythonProblem>(input: &P, first_failing: &Bound<PyAny>) -> PyResult<PyCase> {
        let mut caller = Caller(Ok(first_failing.clone().unbind()));
        let best = diagnosis::shrink(input.clone(), 30, |inputs| {
            let place: i64 =
                caller.call(inputs.to_vec(), |place| place.extract::<Option<_>>())??;
            Some(usize::try_from(place).ok().filter(|&place| place < inputs.len()))
        });
        caller.0.and_then(|_| case_of(first_failing.py(), best))
    }
    for_input!(&case.input, input => of(input, first_failing))
}

/// Every form of every mistake that is listed, and not inferred.
#[pyfunction]
pub fn catalogue(problem: &Bound<PyAny>) -> PyResult<Vec<Part>> {
    for_kind!(Kind::of(problem)?, P => {
        let slips = <P as Problem>::Rules::catalogue().iter().cloned();
        Ok(slips.map(|it| (it.name, it.explanation, it.area, it.id)).collect())
    })
}
