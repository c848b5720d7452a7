//! Making cases, and what the Python side of `check` asks of the core.

use pyo3::exceptions::PyTypeError;
use pyo3::prelude::*;
use pyo3::types::PyDict;

use super::arguments::integer;
use super::case::PyCase;
use super::errors::{quoted, wrong_type, wrong_value};
use super::input::{Exposed, Kind, for_input, for_kind};
use super::work;
use crate::checking::{self, Behaviour, Diagnosis};
use crate::error::Result;
use crate::problem::Problem;
use crate::random::Random;

fn seed_of(value: &Bound<PyAny>) -> PyResult<u64> {
    const ALLOWED: &str = "an integer in 0..2**64 - 1";
    match value.hasattr("__index__")? && !value.is_instance_of::<pyo3::types::PyBool>() {
        true => value.extract().map_err(|_| wrong_value("the seed", value, ALLOWED)),
        false => Err(wrong_type("the seed", value, ALLOWED)),
    }
}

fn cases<P: Exposed>(py: Python, inputs: Result<Vec<(String, P)>>) -> PyResult<Vec<PyCase>> {
    inputs?.into_iter().map(|(name, input)| PyCase::of(py, name, input)).collect()
}

/// The judge's own samples.
#[pyfunction]
pub fn samples(problem: &Bound<PyAny>) -> PyResult<Vec<PyCase>> {
    for_kind!(Kind::of(problem)?, P => cases(problem.py(), checking::samples::<P>()))
}

/// The cases that `check` uses: the samples, then designed edges, then random cases.
///
/// A seed gives the same suite on every platform, but a later release may add edges.
#[pyfunction]
#[pyo3(signature = (problem, seed=None), text_signature = "(problem, seed=0)")]
pub fn suite(problem: &Bound<PyAny>, seed: Option<&Bound<PyAny>>) -> PyResult<Vec<PyCase>> {
    let seed = seed.map_or(Ok(0), seed_of)?;
    for_kind!(Kind::of(problem)?, P => cases(problem.py(), checking::suite::<P>(seed)))
}

/// A random case, biased to borders and extremes. A seed gives the same case in every release.
///
/// The sizes are `rows`, `columns` and `commands` for dice, and `curves` and `generation` for
/// dragon. They may exceed the judge's limits; one left out is drawn within them.
#[pyfunction]
#[pyo3(signature = (problem, seed, **sizes))]
pub fn generate(
    problem: &Bound<PyAny>,
    seed: &Bound<PyAny>,
    sizes: Option<&Bound<PyDict>>,
) -> PyResult<PyCase> {
    fn of<P: Exposed>(py: Python, seed: u64, given: Option<&Bound<PyDict>>) -> PyResult<PyCase> {
        let mut sizes = vec![None; P::SIZES.len()];
        for (name, value) in given.into_iter().flatten() {
            let Some(i) = P::SIZES.iter().position(|size| name.eq(size.name).unwrap_or(false))
            else {
                let known = P::SIZES.iter().map(|size| size.name).collect::<Vec<_>>().join(", ");
                let name = quoted(&name);
                return Err(PyTypeError::new_err(format!(
                    "{name} is not a size of {}: they are {known}",
                    P::NAME
                )));
            };
            sizes[i] = Some(integer(&value, P::SIZES[i])?);
        }
        let heavy = sizes.iter().flatten().any(|&size| size > 1000);
        let input = work::run(py, heavy, |poll| P::random(&mut Random::new(seed), &sizes, poll))?;
        PyCase::of(py, format!("seed-{seed}"), input)
    }
    for_kind!(Kind::of(problem)?, P => of::<P>(problem.py(), seed_of(seed)?, sizes))
}

/// Facts about a problem, for code that serves any.
#[pyclass(module = "dicedragon._native", frozen, get_all)]
pub struct Statement {
    name: &'static str,
    number: i64,
    /// In seconds and MB, before a language's allowance.
    time_limit: f64,
    memory_limit: f64,
    sizes: Vec<&'static str>,
    /// The parameters that a solving function may have.
    signatures: Vec<&'static [&'static str]>,
    /// What it returns, in words.
    returns: &'static str,
}

impl From<Kind> for Statement {
    fn from(kind: Kind) -> Self {
        for_kind!(kind, P => Self {
            name: P::NAME,
            number: P::NUMBER,
            time_limit: P::SECONDS,
            memory_limit: P::MEGABYTES,
            sizes: P::SIZES.iter().map(|size| size.name).collect(),
            signatures: P::SIGNATURES.into(),
            returns: P::RETURNS,
        })
    }
}

#[pymethods]
impl Statement {
    #[new]
    fn new(problem: &Bound<PyAny>) -> PyResult<Self> {
        Kind::of(problem).map(Self::from)
    }

    #[staticmethod]
    fn all() -> Vec<Self> {
        Kind::ALL.map(Self::from).into()
    }
}

/// The place of the first word at which an output differs from an answer.
#[pyfunction]
pub fn first_difference(answer: &str, output: &str) -> Option<usize> {
    checking::first_difference(answer, output)
}

/// Whether the whole answer is in an output, in order.
#[pyfunction]
pub fn surrounds(answer: &str, output: &str) -> bool {
    checking::surrounds(answer, output)
}

/// A case, its verdict and its output.
type Run<'py> = (Bound<'py, PyCase>, String, String);

fn diagnosis<P: Exposed>(runs: &[Run]) -> Option<Diagnosis<P>> {
    let runs = runs.iter().filter_map(|(case, verdict, output)| {
        let behaviour = match verdict.as_str() {
            "AC" | "WA" => Behaviour::Printed(output),
            "RE" => Behaviour::Crashed,
            _ => Behaviour::Stopped,
        };
        Some((P::within(&case.get().input)?, behaviour))
    });
    Diagnosis::of(&runs.collect::<Vec<_>>())
}

/// The name and the explanation of the one mistake that accounts for all the runs.
#[pyfunction]
pub fn diagnose(problem: &Bound<PyAny>, runs: Vec<Run>) -> PyResult<Option<(String, String)>> {
    for_kind!(Kind::of(problem)?, P => Ok(diagnosis::<P>(&runs).map(|found| {
        (found.mistake().name.to_string(), found.mistake().explanation.to_string())
    })))
}

/// A small case on which that mistake, if there is one, crashes or else is wrong.
#[pyfunction]
pub fn foresee(problem: &Bound<PyAny>, runs: Vec<Run>, crashes: bool) -> PyResult<Option<PyCase>> {
    for_kind!(Kind::of(problem)?, P => {
        let known = runs.iter().filter_map(|(case, ..)| P::within(&case.get().input)).collect();
        let smallest = diagnosis::<P>(&runs).and_then(|found| found.smallest_failure(known, crashes));
        smallest.map(|input| PyCase::of(problem.py(), "counterexample".into(), input)).transpose()
    })
}

/// The smallest case found for which `fails` returns True. None from it ends the search.
#[pyfunction]
pub fn shrink(case: &PyCase, fails: &Bound<PyAny>) -> PyResult<PyCase> {
    fn of<P: Exposed>(input: &P, fails: &Bound<PyAny>) -> PyResult<PyCase> {
        let named = |input| PyCase::of(fails.py(), "counterexample".into(), input);
        let mut raised = Ok(());
        let best = checking::shrink(input.clone(), 30, |input| {
            raised.as_ref().ok()?;
            let verdict = named(input.clone()).and_then(|case| fails.call1((case,))?.extract());
            verdict.unwrap_or_else(|error| {
                raised = Err(error);
                None
            })
        });
        raised.and_then(|()| named(best))
    }
    for_input!(&case.input, input => of(input, fails))
}
