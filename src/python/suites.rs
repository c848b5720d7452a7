//! Making cases: the samples, a suite, and a random one.

use pyo3::exceptions::PyTypeError;
use pyo3::prelude::*;
use pyo3::types::PyDict;

use super::case::PyCase;
use super::convert::arguments::integer;
use super::errors::{quoted, wrong_type, wrong_value};
use super::input::{Kind, PythonProblem, for_kind};
use super::interrupts;
use crate::error::Result;
use crate::problem;
use crate::random::Random;

fn seed_of(value: &Bound<PyAny>) -> PyResult<u64> {
    const ALLOWED: &str = "an integer in 0..2**64 - 1";
    match value.hasattr("__index__")? && !value.is_instance_of::<pyo3::types::PyBool>() {
        true => value.extract().map_err(|_| wrong_value("the seed", value, ALLOWED)),
        false => Err(wrong_type("the seed", value, ALLOWED)),
    }
}

fn cases<P: PythonProblem>(py: Python, inputs: Result<Vec<(String, P)>>) -> PyResult<Vec<PyCase>> {
    inputs?.into_iter().map(|(name, input)| PyCase::of(py, name, input)).collect()
}

/// The judge's own samples.
#[pyfunction]
pub fn samples(problem: &Bound<PyAny>) -> PyResult<Vec<PyCase>> {
    for_kind!(Kind::of(problem)?, P => cases(problem.py(), problem::samples::<P>()))
}

/// The cases that `check` uses: the samples, then designed edges, then random cases.
///
/// A seed gives the same suite on every platform, but a later release may add edges.
#[pyfunction]
#[pyo3(signature = (problem, seed=None), text_signature = "(problem, seed=0)")]
pub fn suite(problem: &Bound<PyAny>, seed: Option<&Bound<PyAny>>) -> PyResult<Vec<PyCase>> {
    let seed = seed.map_or(Ok(0), seed_of)?;
    for_kind!(Kind::of(problem)?, P => cases(problem.py(), problem::suite::<P>(seed)))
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
    fn of<P: PythonProblem>(
        py: Python,
        seed: u64,
        given: Option<&Bound<PyDict>>,
    ) -> PyResult<PyCase> {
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
        let input =
            interrupts::run(py, heavy, |poll| P::random(&mut Random::new(seed), &sizes, poll))?;
        PyCase::of(py, format!("seed-{seed}"), input)
    }
    for_kind!(Kind::of(problem)?, P => of::<P>(problem.py(), seed_of(seed)?, sizes))
}
