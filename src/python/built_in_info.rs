//! `BuiltInInfo`, through which the package's own Python code learns about a built-in problem.

use pyo3::prelude::*;

use super::input::{Kind, PythonProblem, for_kind};
use crate::problem::{Generate, Problem};

/// Facts about a problem, for code that serves any.
#[pyclass(module = "dicedragon._native", frozen, get_all)]
pub struct BuiltInInfo {
    name: &'static str,
    /// Its number on Baekjoon Online Judge.
    number: i64,
    /// The judge's limits in seconds and in MB, before a language's allowance.
    time_limit: f64,
    memory_limit: f64,
    /// The names of the sizes that `generate` takes.
    sizes: Vec<&'static str>,
    /// The parameters that a solving function may have.
    signatures: Vec<&'static [&'static str]>,
}

impl From<Kind> for BuiltInInfo {
    fn from(kind: Kind) -> Self {
        for_kind!(kind, P => Self {
            name: P::NAME,
            number: P::NUMBER,
            time_limit: P::SECONDS,
            memory_limit: P::MEGABYTES,
            sizes: P::SIZES.iter().map(|size| size.name).collect(),
            signatures: P::SIGNATURES.into(),
        })
    }
}

#[pymethods]
impl BuiltInInfo {
    #[new]
    fn new(problem: &Bound<PyAny>) -> PyResult<Self> {
        Kind::of(problem).map(Self::from)
    }

    #[staticmethod]
    fn all() -> Vec<Self> {
        Kind::ALL.map(Self::from).into()
    }
}
