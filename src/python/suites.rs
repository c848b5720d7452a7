//! The functions that make cases: `samples`, `suite` and `generate`.

use pyo3::IntoPyObjectExt;
use pyo3::exceptions::PyTypeError;
use pyo3::prelude::*;
use pyo3::types::PyDict;

use super::case::PyCase;
use super::convert::arguments::integer;
use super::errors::{quote, wrong_type, wrong_value};
use super::input::{Kind, PythonProblem, for_kind, is_problem_object};
use super::interrupts;
use crate::error::{Field, Result};
use crate::problem;
use crate::random::Random;

/// With no size above this, a case is made too quickly for releasing the GIL to pay.
const MAX_LIGHT_SIZE: i64 = 1000;

/// Check a seed that a user gave.
#[pyfunction]
pub fn read_seed(value: &Bound<PyAny>) -> PyResult<u64> {
    const ALLOWED: &str = "an integer in 0..2**64 - 1";
    match value.hasattr("__index__")? && !value.is_instance_of::<pyo3::types::PyBool>() {
        true => value.extract().map_err(|_| wrong_value("the seed", value, ALLOWED)),
        false => Err(wrong_type("the seed", value, ALLOWED)),
    }
}

/// Makes a list of the cases of some inputs.
fn solve_all<P: PythonProblem>(
    py: Python<'_>,
    inputs: Result<Vec<(String, P)>>,
) -> PyResult<Bound<'_, PyAny>> {
    let cases = inputs?.into_iter().map(|(name, input)| PyCase::of(py, name, input));
    cases.collect::<PyResult<Vec<_>>>()?.into_bound_py_any(py)
}

/// The cases that a problem's statement shows.
#[pyfunction]
pub fn samples<'py>(problem: &Bound<'py, PyAny>) -> PyResult<Bound<'py, PyAny>> {
    if is_problem_object(problem)? {
        return problem.call_method0("samples");
    }
    for_kind!(Kind::of(problem)?, P => solve_all(problem.py(), problem::samples::<P>()))
}

/// The cases that `check` uses: the samples, then edge cases, then random cases.
///
/// A seed gives the same suite on every platform, but a later release may add edge cases.
#[pyfunction]
#[pyo3(signature = (problem, seed=None), text_signature = "(problem, seed=0)")]
pub fn suite<'py>(
    problem: &Bound<'py, PyAny>,
    seed: Option<&Bound<PyAny>>,
) -> PyResult<Bound<'py, PyAny>> {
    let seed = seed.map_or(Ok(0), read_seed)?;
    if is_problem_object(problem)? {
        return problem.call_method1("suite", (seed,));
    }
    for_kind!(Kind::of(problem)?, P => solve_all(problem.py(), problem::suite::<P>(seed)))
}

/// A random case, biased to borders and extremes. A seed gives the same case in every release.
///
/// The sizes are `rows`, `columns` and `commands` for dice, and `curves` and `generation` for
/// dragon. They may exceed the judge's limits; one left out is drawn within them. A course's own
/// generator has the one size `size`.
#[pyfunction]
#[pyo3(signature = (problem, seed, **sizes))]
pub fn generate<'py>(
    problem: &Bound<'py, PyAny>,
    seed: &Bound<'py, PyAny>,
    sizes: Option<&Bound<'py, PyDict>>,
) -> PyResult<Bound<'py, PyAny>> {
    fn generate_for<P: PythonProblem>(
        py: Python,
        seed: u64,
        given: Option<&Bound<PyDict>>,
    ) -> PyResult<PyCase> {
        let mut sizes = vec![None; P::SIZES.len()];
        for (name, value) in given.into_iter().flatten() {
            let has_name = |size: &Field| name.eq(size.name).unwrap_or(false);
            let Some(index) = P::SIZES.iter().position(has_name) else {
                let known = P::SIZES.iter().map(|size| size.name).collect::<Vec<_>>().join(", ");
                let name = quote(&name);
                return Err(PyTypeError::new_err(format!(
                    "{name} is not a size of {}: they are {known}",
                    P::NAME
                )));
            };
            sizes[index] = Some(integer(&value, P::SIZES[index])?);
        }
        let is_heavy = sizes.iter().flatten().any(|&size| size > MAX_LIGHT_SIZE);
        let input =
            interrupts::run(py, is_heavy, |poll| P::random(&mut Random::new(seed), &sizes, poll))?;
        PyCase::of(py, format!("seed-{seed}"), input)
    }
    if is_problem_object(problem)? {
        return problem.call_method("generate", (seed,), sizes);
    }
    let py = problem.py();
    for_kind!(Kind::of(problem)?, P => generate_for::<P>(py, read_seed(seed)?, sizes))?
        .into_bound_py_any(py)
}
